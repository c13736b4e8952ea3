#pragma once

#include <Eigen/Core>

namespace stratarank::co2 {

/// The share of the variance of some quantities that some readings would remove, on average. Runs
/// are columns, and readings are in units of their noise. Each run is predicted linearly from the
/// others, so a few runs cannot flatter many readings.
[[nodiscard]] double share_explained(const Eigen::MatrixXd& readings,
                                     const Eigen::MatrixXd& quantities);

}  // namespace stratarank::co2
