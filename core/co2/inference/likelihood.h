#pragma once

#include "base/random.h"

#include <Eigen/Core>

#include <functional>

namespace stratarank::co2 {

/// What some data say of points whose prior is simple: the first `shares` coordinates are uniform
/// from 0 to 1, and the others are standard normal. Points are columns.
struct Likelihood {
  struct Values {
    Eigen::ArrayXd logs;
    Eigen::MatrixXd slopes;  ///< of the logs; empty unless they were asked for
  };

  int shares = 0;
  int size = 0;
  std::function<Values(const Eigen::MatrixXd& points, bool with_slopes)> at;

  [[nodiscard]] Eigen::MatrixXd draw_from_prior(int count, Random& random) const;
};

[[nodiscard]] inline Eigen::MatrixXd draw_normals(Eigen::Index rows, Eigen::Index columns,
                                                  Random& random) {
  Eigen::MatrixXd normals(rows, columns);
  for (double& normal : normals.reshaped()) normal = random.normal();
  return normals;
}

inline Eigen::MatrixXd Likelihood::draw_from_prior(int count, Random& random) const {
  Eigen::MatrixXd points = draw_normals(size, count, random);
  for (double& share : points.topRows(shares).reshaped()) share = random.uniform();
  return points;
}

}  // namespace stratarank::co2
