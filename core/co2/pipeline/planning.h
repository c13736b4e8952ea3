#pragma once

#include "co2/decisions/schedule_search.h"
#include "co2/pipeline/training.h"

namespace stratarank::co2 {

struct Optimum {
  /// A strategy, and what the simulator makes of it on rocks that the search did not see.
  struct Checked {
    Strategy strategy;
    Outcome outcome;
  };
  Checked best;
  Checked present;         ///< the base case's, or the one that is being followed
  double fixed_years = 0;  ///< the past, which both share
  Outcome estimated;       ///< by the surrogate, for the best

  [[nodiscard]] bool is_better(const Study& study) const {
    return cost_of(study, best.outcome) < cost_of(study, present.outcome);
  }
};

inline constexpr int searched_rocks = 8;
inline constexpr int checked_rocks = 16;

/// The draws that the search works on, and others to check it on.
[[nodiscard]] std::vector<Case> rocks_to_search(const Belief& belief);
[[nodiscard]] std::vector<Case> rocks_to_check(const Belief& belief);

[[nodiscard]] Outcome simulate_outcome(const Context& context, std::span<const Case> rocks,
                                       const Strategy& strategy, const Message& task);

/// Keeps the years up to the last measurement as they were, unless it is to plan `from_start`.
[[nodiscard]] Optimum optimise_schedule(const Context& context, const Training& training,
                                        const Belief& belief, bool from_start);

}  // namespace stratarank::co2
