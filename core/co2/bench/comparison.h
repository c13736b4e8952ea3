#pragma once

#include "bench/figures.h"
#include "co2/pipeline/runs.h"

namespace stratarank::co2 {

/// Runs cases 1 to `count` in both engines, one at a time, and gives the worst disagreements and
/// the mean processor times. Throws RunFailed if either engine fails.
[[nodiscard]] Figures compare_with_flow(const Site& site, std::uint64_t seed, int count,
                                        const Job& job = {});

/// The same for the example on its two coarsest grids. `vs_flow` is the lesser gain in speed.
[[nodiscard]] Figures bench_simulator(std::uint64_t seed, int count, const Job& job = {});

}  // namespace stratarank::co2
