#pragma once

#include "co2/inference/annealing.h"

#include <span>

namespace stratarank::co2 {

inline constexpr int chain_count = 20;
inline constexpr double r_hat_limit = 1.05;

struct Chains {
  std::vector<Eigen::MatrixXd> draws;  ///< after burn-in; each has a column for each chain
  Eigen::VectorXd r_hat;               ///< of each share
  long iterations = 0;

  [[nodiscard]] bool has_converged() const { return (r_hat.array() < r_hat_limit).all(); }
  /// At most `count` points, spread evenly over the draws and the chains.
  [[nodiscard]] Eigen::MatrixXd thinned(int count) const;
};

/// Gelman and Rubin's factor for the first `rows` coordinates, with each chain cut in two so that a
/// drift shows too.
[[nodiscard]] Eigen::VectorXd split_r_hat(std::span<const Eigen::MatrixXd> draws, int rows);

/// Starts from annealed points, which may be those of a somewhat different likelihood. Each of the
/// samplers ends when every share has converged, or after `most_iterations`.
[[nodiscard]] Chains sample_by_hamiltonian(const Likelihood& likelihood, Annealed start,
                                           int most_iterations, const Job& job);

/// The paper's non-centred preconditioned Crank-Nicolson within Gibbs, from the prior.
[[nodiscard]] Chains sample_by_pcn(const Likelihood& likelihood, Random random, int most_iterations,
                                   const Job& job);

}  // namespace stratarank::co2
