#pragma once

#include <Eigen/Core>

namespace stratarank {

/// What an ensemble would show at the probes, for any coefficients of the fitted surface. No
/// observed value goes into it. Each column is one realisation that has a steady state.
struct Responses {
  /// The readings with all coefficients zero, then their derivatives by each, one below the other.
  Eigen::MatrixXd terms;
  Eigen::MatrixXd quantiles;
  Eigen::VectorXi members;  ///< the realisations' numbers in their ensemble
  int probe_count = 0;

  [[nodiscard]] int size() const { return static_cast<int>(terms.cols()); }
  [[nodiscard]] int coefficient_count() const {
    return static_cast<int>(terms.rows()) / probe_count - 1;
  }

  /// Probes by realisations.
  [[nodiscard]] Eigen::MatrixXd at(const Eigen::VectorXd& coefficients) const {
    Eigen::MatrixXd readings = terms.topRows(probe_count);
    for (int k = 0; k < coefficients.size(); ++k) {
      readings += coefficients[k] * terms.middleRows((k + 1) * probe_count, probe_count);
    }
    return readings;
  }

  /// One realisation's terms, or a weighted mean of them, as probes by 1 + coefficients.
  [[nodiscard]] Eigen::MatrixXd combined(const Eigen::VectorXd& weights) const {
    return (terms * weights).eval().reshaped(probe_count, 1 + coefficient_count());
  }
};

}  // namespace stratarank
