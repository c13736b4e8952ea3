#pragma once

#include "base/domain.h"
#include "import/raster.h"
#include "study/aquifer.h"
#include "study/site.h"

namespace stratarank {

/// Lays a raster on the site: by its own coordinates, or, for an image, over the extent.
[[nodiscard]] Surface lay_on_site(Raster raster, const Site& site);

/// A georeferenced raster, such as one of elevations.
[[nodiscard]] Result<Surface> read_surface(const std::filesystem::path& path, const Site& site);

/// A surface at the points. A point just past the edge of its data takes the nearest value within
/// `reach_m`, because a grid's outermost centres often miss a raster cut to the same outline.
[[nodiscard]] Result<Eigen::VectorXd> sample(const Surface& surface, std::span<const Point> points,
                                             double reach_m, const Site& site);

/// A field from a gray image, which spans the extent and `log10_range`, or from a georeferenced
/// raster of values in SI, or of their log10 if none is above zero.
[[nodiscard]] Result<Field> read_field(const std::filesystem::path& path, const Site& site,
                                       const FieldScale& scale, const Domain& domain);

}  // namespace stratarank
