#pragma once

#include "base/job.h"
#include "co2/inference/hamiltonian.h"

namespace stratarank::co2 {

/// Groups of points that never trade members, so that their disagreement measures the error.
inline constexpr int island_count = 4;

struct Annealed {
  Swarm swarm;                   ///< one island after another
  Hamiltonian mover;             ///< tuned to the posterior
  Eigen::VectorXd log_evidence;  ///< by each island
};

/// Sequential Monte Carlo: takes points from the prior to the posterior, turning the likelihood up
/// in steps small enough that most of them survive each.
[[nodiscard]] Annealed anneal(const Likelihood& likelihood, int points_an_island, Random random,
                              const Message& task, const Job& job);

}  // namespace stratarank::co2
