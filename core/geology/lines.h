#pragma once

#include "geology/bodies.h"

namespace stratarank {

struct Stroke {
  Path path;
  double width;
};

[[nodiscard]] std::vector<Stroke> lay_channels(const Drawing& drawing);
[[nodiscard]] std::vector<Stroke> lay_fractures(const Drawing& drawing);
[[nodiscard]] std::vector<Stroke> lay_faults(const Drawing& drawing);
[[nodiscard]] std::vector<Stroke> lay_along(const Drawing& drawing, const Shapes& course);

/// The fraction of every cell that the strokes fill. Even the thinnest leaves a chain of cells that
/// share faces.
[[nodiscard]] Eigen::ArrayXd cover_of(const std::vector<Stroke>& strokes, const Domain& domain,
                                      const Eigen::ArrayXd& taper);

}  // namespace stratarank
