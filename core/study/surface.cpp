#include "study/surface.h"

#include "base/text.h"

#include <memory>

namespace stratarank {

Surface lay_on_site(Raster raster, const Site& site) {
  if (raster.is_image) raster.grid.extent = site.extent;
  return [source = std::make_shared<const Raster>(std::move(raster)),
          frame = site.frame](std::span<const Point> points) {
    Path places(points.begin(), points.end());
    const bool located = source->is_image || frame.from_metres(places, source->crs).has_value();
    std::vector<double> values;
    for (const Point place : places) values.push_back(located ? source->at(place) : std::nan(""));
    return values;
  };
}

Result<Surface> read_surface(const std::filesystem::path& path, const Site& site) {
  return read_raster(path).and_then([&](Raster raster) -> Result<Surface> {
    if (raster.is_image)
      return refuse("This is a picture, and a raster of values is needed.", path);
    return lay_on_site(std::move(raster), site);
  });
}

Result<Eigen::VectorXd> sample(const Surface& surface, std::span<const Point> points,
                               double reach_m, const Site& site) {
  auto values = surface(points);
  for (int attempt = 0;; ++attempt) {
    std::vector<std::size_t> gaps;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (std::isnan(values[i])) gaps.push_back(i);
    }
    if (gaps.empty()) return Eigen::Map<Eigen::VectorXd>(values.data(), std::ssize(values));

    constexpr int directions = 8;
    if (attempt == 2 * directions) {
      Point first = points[gaps.front()];
      or_throw(site.frame.from_metres({&first, 1}));
      return refuse({"The raster has no data at {} of {} cells, the first at ({}, {}).",
                     gaps.size(), points.size(), rounded(first.x), rounded(first.y)});
    }
    const Point shift = (attempt < directions ? 0.5 : 1) * reach_m * heading(45.0 * attempt);
    Path shifted;
    for (const auto gap : gaps) shifted.push_back(points[gap] + shift);
    const auto nearby = surface(shifted);
    for (std::size_t i = 0; i < gaps.size(); ++i) values[gaps[i]] = nearby[i];
  }
}

Result<Field> read_field(const std::filesystem::path& path, const Site& site,
                         const FieldScale& scale, const Domain& domain) {
  auto raster = read_raster(path);
  if (!raster) return std::unexpected(raster.error());
  const bool is_image = raster->is_image;
  const auto values = sample(lay_on_site(std::move(*raster), site), domain.centres(),
                             1.5 * domain.grid().cell_size(), site);
  if (!values) return refuse(values.error().front().message, path);
  if (is_image) return scale.log10_range.low + scale.log10_range.span() * values->array();
  if (values->minCoeff() > 0) return values->array().log10();
  if (values->maxCoeff() <= 0 && values->minCoeff() > -30) return *values;
  return refuse({"The values run from {} to {}. They must all be above zero, or all be logarithms "
                 "below it.",
                 rounded(values->minCoeff()), rounded(values->maxCoeff())},
                path);
}

}  // namespace stratarank
