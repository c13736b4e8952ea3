#pragma once

#include "co2/surrogate/surrogate.h"

namespace stratarank::co2 {

/// Draws of the rock, all equally likely.
struct Belief {
  std::vector<Case> cases;  ///< under the strategy that is being followed
  int known_reports = 0;    ///< up to the last measurement
  Fingerprint fingerprint;
};

/// Forecasts for some cases, each with the error of one of the runs in `errors` added.
[[nodiscard]] Eigen::MatrixXd predict_with_errors(const Site& site, const Surrogate& surrogate,
                                                  std::span<const Case> cases,
                                                  const Eigen::MatrixXd& errors);

/// A row for each metaparameter, and a column for each case.
[[nodiscard]] Eigen::MatrixXd metaparameters_of(std::span<const Case> cases);

}  // namespace stratarank::co2
