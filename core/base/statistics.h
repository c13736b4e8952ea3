#pragma once

#include <Eigen/Core>

#include <cmath>

namespace stratarank {

[[nodiscard]] inline double root_mean_square(const Eigen::Ref<const Eigen::VectorXd>& values) {
  return std::sqrt(values.squaredNorm() / static_cast<double>(values.size()));
}

[[nodiscard]] inline double standard_deviation(const Eigen::Ref<const Eigen::VectorXd>& values) {
  return root_mean_square(values.array() - values.mean());
}

[[nodiscard]] inline double log_sum_exp(const Eigen::Ref<const Eigen::VectorXd>& logs) {
  const double largest = logs.maxCoeff();
  return largest + std::log((logs.array() - largest).exp().sum());
}

[[nodiscard]] inline Eigen::VectorXd softmax(const Eigen::Ref<const Eigen::VectorXd>& logs) {
  return (logs.array() - log_sum_exp(logs)).exp();
}

/// The Matern correlation of smoothness 3/2, at a distance given in correlation lengths.
[[nodiscard]] inline double smooth_correlation(double distance) {
  const double scaled = std::sqrt(3.0) * distance;
  return (1 + scaled) * std::exp(-scaled);
}

}  // namespace stratarank
