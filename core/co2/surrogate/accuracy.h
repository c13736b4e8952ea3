#pragma once

#include "co2/surrogate/forecast.h"

namespace stratarank::co2 {

/// The paper's six measures of error, in order.
inline constexpr std::array error_names{"saturation", "pressure",    "injected",
                                        "mobile",     "footprint_1", "footprint_2"};

/// The paper divides the error of a mass or a footprint by a range, and does not say which.
enum class ErrorScale { across_cases, over_time };

/// A row for each measure and a column for each case, as fractions. docs/co2-surrogate.md defines
/// them.
[[nodiscard]] Eigen::MatrixXd measure_errors(const Site& site, const Eigen::MatrixXd& simulated,
                                             const Eigen::MatrixXd& predicted,
                                             ErrorScale scale = ErrorScale::across_cases);

}  // namespace stratarank::co2
