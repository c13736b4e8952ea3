#pragma once

#include "co2/geomodel/layout.h"

#include <Eigen/Core>

namespace stratarank::co2 {

/// The principal components of a standard Gaussian field over the target. Its covariance is a
/// product of one along each axis, so the components are products too: they are exact, where
/// those of a sample of realisations are not. They are found on the study's lattice and averaged
/// over the cells, so a latent vector is the same geology on every grid.
struct FieldBasis {
  FieldBasis(const Study& study, const Layout& layout);

  [[nodiscard]] int size() const { return static_cast<int>(components.size()); }
  /// The field for standard normal weights, numbered like the cells of a grid of the target alone.
  [[nodiscard]] Eigen::VectorXd field(const Eigen::VectorXd& latent) const;

  /// What each latent weight adds to the mean of the field over a box of the plan, at each of some
  /// equal levels from the top. A box is cut off at the target's sides.
  [[nodiscard]] Eigen::MatrixXd means_over(const Layout& layout, Range x_m, Range y_m,
                                           int levels) const;

  /// Along x, y and z: a row for each cell and a column for each mode, scaled by its deviation.
  std::array<Eigen::MatrixXd, 3> modes;
  /// The three modes of each component, from the most energy to the least.
  std::vector<std::array<int, 3>> components;
  double kept_energy = 0;
};

}  // namespace stratarank::co2
