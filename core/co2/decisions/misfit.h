#pragma once

#include "co2/inference/error_model.h"
#include "co2/inference/likelihood.h"
#include "co2/observation/measurements.h"
#include "co2/surrogate/surrogate.h"

namespace stratarank::co2 {

/// The cases that a sampler's points stand for: shares of the prior's ranges, then latent weights.
[[nodiscard]] std::vector<Case> cases_at(const Eigen::MatrixXd& points, const Prior& prior,
                                         const Strategy& strategy);

/// The entry of a forecast that each measurement is of.
[[nodiscard]] std::vector<int> entries_of(std::span<const Measurement> measurements);
/// The count of reports up to the last measurement.
[[nodiscard]] int reports_in(std::span<const Measurement> measurements);

/// The paper's equation 11, whose covariance is that of the measurements plus the surrogate's. Its
/// log is minus half the squared misfit. It refers to the site and the surrogate.
[[nodiscard]] Likelihood likelihood_of(std::span<const Measurement> measurements, const Site& site,
                                       const Prior& prior, const Surrogate& surrogate,
                                       const ErrorModel& errors);

/// The mean squared misfit for each measurement, which is about 1 for data that the model explains.
[[nodiscard]] inline double mean_misfit(const Eigen::ArrayXd& logs, std::size_t measurements) {
  return -2 * logs.mean() / static_cast<double>(measurements);
}
[[nodiscard]] inline bool is_explained(double misfit, std::size_t measurements) {
  return misfit <= std::max(2.0, 1 + 4 * std::sqrt(2.0 / static_cast<double>(measurements)));
}

}  // namespace stratarank::co2
