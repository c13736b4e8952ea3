#pragma once

#include "base/random.h"
#include "co2/study/study.h"

#include <Eigen/Core>

namespace stratarank::co2 {

/// All that differs between the runs of one site.
struct Case {
  Metaparameters metaparameters;
  Eigen::VectorXd latent;
  Strategy strategy;
};

[[nodiscard]] Strategy draw_strategy(const Study& study, Random random);
/// Whether a strategy could have been drawn.
[[nodiscard]] bool is_within_training(const Study& study, const Strategy& strategy);

/// The same rocks under another strategy.
[[nodiscard]] std::vector<Case> under(const Strategy& strategy, std::span<const Case> cases);

/// Number 0 is the base case, with a random field. The others are drawn from the prior, each with a
/// random strategy. A case depends on its number and the seed, and not on the grid.
[[nodiscard]] Case draw_case(const Study& study, int latent_size, std::uint64_t seed, int number);

}  // namespace stratarank::co2
