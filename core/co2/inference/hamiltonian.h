#pragma once

#include "co2/inference/likelihood.h"

#include <vector>

namespace stratarank::co2 {

/// Points, with the log-likelihood of each and its slopes.
struct Swarm {
  Swarm(const Likelihood& likelihood, Eigen::MatrixXd at);
  /// Keeps these columns, in this order.
  void select(const std::vector<int>& columns);

  Eigen::MatrixXd points;
  Eigen::ArrayXd logs;
  Eigen::MatrixXd slopes;
};

/// Hamiltonian Monte Carlo for a batch of points, on the prior times the likelihood to the power
/// `heat`. Data inform a few of the hundreds of directions, so the mass matrix is the prior's,
/// stiffened along those alone. Shares bounce off their bounds: mapping them onto the whole line
/// would bend the narrow ridges that data make among them.
class Hamiltonian {
 public:
  Hamiltonian(const Likelihood& likelihood, Random random);

  /// Gives each point one trajectory, and accepts or rejects its end. A standard normal's orbit
  /// lasts 2 pi.
  void move(const Likelihood& likelihood, Swarm& swarm, double heat, double duration);
  /// Fits the step to the last move's acceptance.
  void tune_step();
  /// Fits the mass matrix to the slopes of this swarm, and of those given just before it.
  void tune_masses(const Swarm& swarm, double heat);

 private:
  /// The mass matrix to the power -1/2, in prior deviations, times some columns.
  [[nodiscard]] Eigen::MatrixXd soften(const Eigen::MatrixXd& columns) const;
  /// Lets a point coast for a time. False if it was caught in a corner.
  bool drift(Eigen::Ref<Eigen::VectorXd> point, Eigen::Ref<Eigen::VectorXd> momentum,
             Eigen::VectorXd velocity, double time) const;

  int shares_;
  Eigen::VectorXd deviations_;  ///< of the prior
  Random random_;
  double step_ = 0.2;
  double acceptance_ = 1;
  Eigen::MatrixXd recent_slopes_;
  Eigen::MatrixXd informed_;   ///< orthonormal directions
  Eigen::VectorXd shrinkage_;  ///< along each: 1 less the posterior's deviation
};

}  // namespace stratarank::co2
