#pragma once

#include <Eigen/Core>

namespace stratarank::co2 {

/// How the simulator's values differ from the surrogate's, as a normal distribution.
struct ErrorModel {
  /// From the differences in some runs, which are columns.
  explicit ErrorModel(const Eigen::MatrixXd& errors);

  /// The model of some runs near the posterior. They are fewer than the measurements, so this
  /// model's covariance stays on with the weight of a few runs.
  [[nodiscard]] ErrorModel updated_by(const Eigen::MatrixXd& errors) const;

  Eigen::VectorXd bias;
  Eigen::MatrixXd covariance;
};

}  // namespace stratarank::co2
