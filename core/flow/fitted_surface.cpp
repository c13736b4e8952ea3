#include "flow/fitted_surface.h"

#include "base/statistics.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace stratarank {
namespace {

/// Each knot costs one more back-substitution for every realisation.
constexpr std::size_t most_knots = 29;

/// Picks the point farthest from all knots, until none is farther than `spacing`.
std::vector<Point> spread_knots(std::span<const Point> points, double spacing) {
  std::vector<Point> knots;
  std::vector<double> distances(points.size(), Extent::far);
  while (knots.size() < most_knots) {
    const auto farthest = std::ranges::max_element(distances);
    if (*farthest < spacing) break;
    knots.push_back(points[farthest - distances.begin()]);
    for (std::size_t i = 0; i < points.size(); ++i) {
      distances[i] = std::min(distances[i], norm(points[i] - knots.back()));
    }
  }
  return knots;
}

}  // namespace

FittedSurface::FittedSurface(std::span<const Point> points, const Extent& extent, double area)
    : centre_(extent.centre()),
      bend_length_m_(norm(extent.high - extent.low) / 2),
      knots_(spread_knots(points, std::max(std::sqrt(area) / 6, bend_length_m_ / 50))) {
  const Eigen::LLT<Eigen::MatrixXd> factor(correlation_with_knots(knots_));
  const auto count = std::ssize(knots_);
  whitening_ = factor.matrixU().solve(Eigen::MatrixXd::Identity(count, count));
}

int FittedSurface::size() const {
  return knots_.empty() ? 0 : plane_terms + static_cast<int>(knots_.size());
}

Eigen::MatrixXd FittedSurface::correlation_with_knots(std::span<const Point> points) const {
  return Eigen::MatrixXd::NullaryExpr(std::ssize(points), std::ssize(knots_), [&](auto i, auto k) {
    return smooth_correlation(norm(points[i] - knots_[k]) / bend_length_m_);
  });
}

Eigen::MatrixXd FittedSurface::basis(std::span<const Point> points) const {
  Eigen::MatrixXd basis(points.size(), size());
  for (int i = 0; i < basis.rows(); ++i) {
    basis.row(i).head<plane_terms>() << 1, points[i].x - centre_.x, points[i].y - centre_.y;
  }
  basis.rightCols(std::ssize(knots_)) = correlation_with_knots(points) * whitening_;
  return basis;
}

FittedSurface::Prior FittedSurface::prior(std::span<const Point> wells,
                                          const Eigen::VectorXd& heads) const {
  if (size() == 0) return {};
  const Eigen::MatrixXd offsets = basis(wells).middleCols(1, 2);
  const Eigen::RowVector2d centroid = offsets.colwise().mean();
  const double radius = (offsets.rowwise() - centroid).norm() / std::sqrt(wells.size());
  const double spread = std::max(standard_deviation(heads), 1e-6);
  const double gradient = 1.5 * spread / std::max(radius, bend_length_m_ / 1000);

  Prior prior{Eigen::VectorXd::Zero(size()), Eigen::VectorXd::Constant(size(), spread / 2)};
  prior.mean[0] = heads.mean();
  prior.sd.head<plane_terms>() << 3 * spread + gradient * centroid.norm(), gradient, gradient;
  return prior;
}

Eigen::VectorXd FittedSurface::through(std::span<const Point> wells,
                                       const Eigen::VectorXd& heads) const {
  if (size() == 0) return {};
  return prior(wells, heads).fit(basis(wells), heads);
}

Eigen::VectorXd FittedSurface::Prior::fit(const Eigen::MatrixXd& slopes,
                                          const Eigen::VectorXd& heads) const {
  const Eigen::MatrixXd design = slopes * sd.asDiagonal();
  const Eigen::MatrixXd normal = design.transpose() * design;
  const Eigen::VectorXd unexplained = heads - slopes * mean;
  // Starting from a loose fit keeps wild boundary heads from making up for a poor field.
  Eigen::VectorXd shift = Eigen::VectorXd::Zero(mean.size());
  for (int pass = 0; pass < 4; ++pass) {
    const double error =
        std::max(root_mean_square(unexplained - design * shift), sd[plane_terms] / 10);
    shift = (normal + error * error * Eigen::MatrixXd::Identity(mean.size(), mean.size()))
                .llt()
                .solve(design.transpose() * unexplained);
  }
  return mean + sd.cwiseProduct(shift);
}

}  // namespace stratarank
