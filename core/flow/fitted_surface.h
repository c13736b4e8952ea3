#pragma once

#include "base/geometry.h"

#include <Eigen/Core>

namespace stratarank {

/// The smooth surface from which all fitted heads and stages are taken. Its coefficients are a
/// level in m, two gradients, and then bends, each with the same variance beforehand.
class FittedSurface {
 public:
  static constexpr int plane_terms = 3;

  /// No surface, and no coefficients.
  FittedSurface() = default;
  /// For heads at `points`, on a site of the given area.
  FittedSurface(std::span<const Point> points, const Extent& extent, double area);

  [[nodiscard]] int size() const;
  /// One row for each point, one column for each coefficient.
  [[nodiscard]] Eigen::MatrixXd basis(std::span<const Point> points) const;

  struct Prior {
    Eigen::VectorXd mean;
    Eigen::VectorXd sd;

    /// The most likely coefficients, if `slopes` times them gives `heads`, with an error as large
    /// as the misfit that is left.
    [[nodiscard]] Eigen::VectorXd fit(const Eigen::MatrixXd& slopes,
                                      const Eigen::VectorXd& heads) const;
  };
  /// Broad enough to hold any plane that the heads suggest, and independent of their datum.
  [[nodiscard]] Prior prior(std::span<const Point> wells, const Eigen::VectorXd& heads) const;
  /// The coefficients of the surface through the heads themselves, with no flow model.
  [[nodiscard]] Eigen::VectorXd through(std::span<const Point> wells,
                                        const Eigen::VectorXd& heads) const;

 private:
  [[nodiscard]] Eigen::MatrixXd correlation_with_knots(std::span<const Point> points) const;

  Point centre_;
  double bend_length_m_ = 0;
  std::vector<Point> knots_;
  Eigen::MatrixXd whitening_;
};

}  // namespace stratarank
