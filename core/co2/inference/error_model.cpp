#include "co2/inference/error_model.h"

namespace stratarank::co2 {

ErrorModel::ErrorModel(const Eigen::MatrixXd& errors) : bias(errors.rowwise().mean()) {
  const auto count = static_cast<double>(errors.cols());
  const Eigen::MatrixXd centred = errors.colwise() - bias;
  // The second factor is for the uncertainty of the bias.
  covariance = centred * centred.transpose() / (count - 1) * (1 + 1 / count);
  // Few runs show few patterns of error, and the next run will have a new one.
  covariance.diagonal() *= 1 + 4 / count;
}

ErrorModel ErrorModel::updated_by(const Eigen::MatrixXd& errors) const {
  constexpr double own_weight_in_runs = 5;
  const double kept =
      own_weight_in_runs / (own_weight_in_runs + static_cast<double>(errors.cols()));
  ErrorModel near(errors);
  near.covariance = kept * covariance + (1 - kept) * near.covariance;
  return near;
}

}  // namespace stratarank::co2
