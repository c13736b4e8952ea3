#pragma once

#include "co2/inference/likelihood.h"

#include <vector>

namespace stratarank::co2 {

/// Points in the coordinates whose prior is standard normal, with the log-likelihood of each.
struct Swarm {
  Swarm(const Likelihood& likelihood, Eigen::MatrixXd at);
  /// Keeps these columns, in this order.
  void select(const std::vector<int>& columns);

  Eigen::MatrixXd normals;
  Eigen::ArrayXd logs;
  Eigen::MatrixXd slopes;
};

/// Hamiltonian Monte Carlo for a batch of points, on the prior times the likelihood to the power
/// `heat`. Data inform a few of the hundreds of directions, so the mass matrix is the prior's,
/// stiffened along those alone.
class Hamiltonian {
 public:
  explicit Hamiltonian(Random random) : random_(random) {}

  /// Gives each point one trajectory of at most `most_steps`, and accepts or rejects its end.
  void move(const Likelihood& likelihood, Swarm& swarm, double heat, int most_steps);
  /// Fits the step to the last move's acceptance.
  void tune_step();
  /// Fits the mass matrix to the slopes of this swarm, and of those given just before it.
  void tune_masses(const Swarm& swarm, double heat);

 private:
  /// The mass matrix to the power -1/2, times some columns.
  [[nodiscard]] Eigen::MatrixXd soften(const Eigen::MatrixXd& columns) const;

  Random random_;
  double step_ = 0.2;
  double acceptance_ = 1;
  Eigen::MatrixXd recent_slopes_;
  Eigen::MatrixXd informed_;   ///< orthonormal directions
  Eigen::VectorXd shrinkage_;  ///< along each: 1 less the posterior's deviation
};

}  // namespace stratarank::co2
