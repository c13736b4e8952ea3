#pragma once

#include "bench/figures.h"
#include "co2/pipeline/runs.h"

namespace stratarank::co2 {

/// How far a run is from another engine's: the largest difference at any report, over the other's
/// value at that report. At a monitoring well it is over the largest rise that any of them saw.
struct Disagreement {
  Disagreement(const Site& site, const Outputs& own, const Outputs& other);

  double injected;
  double free_co2;
  double pressure_rise;
  double monitored_rise;
};

/// Runs cases 1 to `count` in both engines, one at a time, and gives the worst disagreements and
/// the mean processor times. Throws RunFailed if either engine fails.
[[nodiscard]] Figures compare_with_flow(const Site& site, std::uint64_t seed, int count,
                                        const Job& job = {});

/// The same for the example on its two coarsest grids. `vs_flow` is the lesser gain in speed.
[[nodiscard]] Figures bench_simulator(std::uint64_t seed, int count, const Job& job = {});

}  // namespace stratarank::co2
