#include "co2/decisions/belief.h"

namespace stratarank::co2 {

Eigen::MatrixXd predict_with_errors(const Site& site, const Surrogate& surrogate,
                                    std::span<const Case> cases, const Eigen::MatrixXd& errors) {
  Eigen::MatrixXd forecasts = surrogate.predict(cases);
  for (Eigen::Index index = 0; index < forecasts.cols(); ++index)
    forecasts.col(index) += errors.col(index % errors.cols());
  return within_bounds(site, std::move(forecasts));
}

Eigen::MatrixXd metaparameters_of(std::span<const Case> cases) {
  return Eigen::MatrixXd::NullaryExpr(
      meta::count, std::ssize(cases),
      [&](Eigen::Index name, Eigen::Index index) { return cases[index].metaparameters[name]; });
}

}  // namespace stratarank::co2
