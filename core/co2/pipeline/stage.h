#pragma once

#include "co2/pipeline/runs.h"
#include "co2/surrogate/forecast.h"

namespace stratarank::co2 {

/// What every stage is handed.
struct Context {
  const Site& site;
  std::uint64_t seed;
  Store& store;
  const Job& job;

  /// A stream of its own for each purpose, apart from those of the numbered cases.
  [[nodiscard]] Random random_for(std::string_view purpose) const;

  /// Runs what the store lacks. Failed runs are left out, with a remark; if they are more than
  /// `failures_allowed` of them all, it throws RunFailed.
  [[nodiscard]] Simulated simulate(std::vector<Case> cases, const Message& task,
                                   double failures_allowed = 0.1) const;
  /// The cases of the seed with these numbers.
  [[nodiscard]] std::vector<Case> draw(int first, int count) const;
};

}  // namespace stratarank::co2
