#pragma once

#include "base/domain.h"

namespace stratarank {

/// The lines along which the cells' values equal `level`, by marching squares over their centres.
[[nodiscard]] std::vector<Path> contour(const Domain& domain, const Eigen::VectorXd& values,
                                        double level);

}  // namespace stratarank
