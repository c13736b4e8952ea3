#pragma once

#include <Eigen/Cholesky>

namespace stratarank {

/// The density of some vectors under one normal distribution, and what leaving out each entry does.
struct GaussianFit {
  /// `residuals` has a column for each vector, less the mean. Leaving out costs twice as much.
  GaussianFit(const Eigen::MatrixXd& covariance, const Eigen::MatrixXd& residuals, bool leave_out);

  Eigen::RowVectorXd log_density;
  Eigen::MatrixXd weighted;  ///< the inverse covariance times the residuals
  double log_determinant = 0;
  Eigen::MatrixXd held_out;             ///< each entry less its prediction from all the others
  Eigen::MatrixXd log_density_without;  ///< of all entries but one
};

}  // namespace stratarank
