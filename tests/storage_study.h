#pragma once

namespace stratarank::testing {

/// A storage study whose runs take a few hundredths of a second.
inline constexpr const char* small_storage_study = R"(kind = "co2"
[grid]
cells = [11, 7]
target_cells = [9, 5]
layers = [1, 1, 1, 1, 1, 3, 1]
[target]
lattice = [8, 8, 3]
[schedule]
longest_step_years = 5
[outputs]
every_years = 25
[surrogate]
runs = 240
test_runs = 30
epochs = 20
[monitoring]
file = "monitoring.csv"
stage_years = [10, 15, 25]
check_runs = 16
[[interpretation]]
name = "<b>Sealed"
text = "Neither fault leaks."
[[interpretation]]
name = "=Leaky"
text = "Fault 2 leaks."
)";

}  // namespace stratarank::testing
