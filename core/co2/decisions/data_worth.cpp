#include "co2/decisions/data_worth.h"

#include <Eigen/Cholesky>

namespace stratarank::co2 {

using Eigen::MatrixXd;

double share_explained(const MatrixXd& readings, const MatrixXd& quantities) {
  const Eigen::Index runs = readings.cols();
  const MatrixXd signals = readings.colwise() - readings.rowwise().mean();
  const MatrixXd targets = (quantities.colwise() - quantities.rowwise().mean()).transpose();
  // The noise acts as the ridge of a regression, and the constant lets each fit find its own mean.
  MatrixXd kernel = (signals.transpose() * signals / (runs - 1)).array() + 1e4;
  kernel.diagonal().array() += 1;
  const MatrixXd inverse = kernel.llt().solve(MatrixXd::Identity(runs, runs));
  const MatrixXd slopes = signals * inverse * targets / (runs - 1);
  const MatrixXd left_out = inverse.diagonal().cwiseInverse().asDiagonal() * inverse * targets;
  // The runs' readings are clean, so the error that noise would pass on is added.
  const Eigen::ArrayXd errors =
      left_out.colwise().squaredNorm() + runs * slopes.colwise().squaredNorm();
  const Eigen::ArrayXd variances = targets.colwise().squaredNorm();
  return (1 - errors / variances.max(1e-12))
      .max(0)
      .cwiseProduct((variances > 1e-12).cast<double>())
      .mean();
}

}  // namespace stratarank::co2
