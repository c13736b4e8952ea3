#include "import/frame.h"

#include "import/gdal_access.h"

#include <ogr_spatialref.h>

#include <algorithm>

namespace stratarank {
namespace {

void scale(std::span<Point> points, double factor) {
  for (Point& point : points) point = factor * point;
}

bool distorts_lengths(const OGRSpatialReference& system) {
  const char* projection = system.GetAttrValue("PROJECTION");
  return system.IsGeographic() ||
         (projection != nullptr && std::string_view(projection).starts_with("Mercator"));
}

std::string utm_zone_of(Point degrees) {
  const int zone = static_cast<int>(std::clamp((degrees.x + 180) / 6, 0.0, 59.0)) + 1;
  return fmt::format("EPSG:{}", (degrees.y >= 0 ? 32600 : 32700) + zone);
}

}  // namespace

Result<void> reproject(std::span<Point> points, const std::string& from, const std::string& to) {
  if (from == to || points.empty()) return {};
  const auto source = parse_crs(from);
  const auto target = parse_crs(to);
  if (!source || !target) return std::unexpected(source ? target.error() : source.error());
  const std::unique_ptr<OGRCoordinateTransformation> transformation(
      OGRCreateCoordinateTransformation(&*source, &*target));
  for (Point& point : points) {
    const Point given = point;
    if (!transformation || !transformation->Transform(1, &point.x, &point.y)) {
      return refuse({"The point ({}, {}) is not valid in {}. Are the axes swapped?", given.x,
                     given.y, source->GetName()});
    }
  }
  return {};
}

bool could_be_degrees(const Extent& extent) {
  constexpr double widest_site_deg = 15;
  const Extent world{{-180, -90}, {180, 90}};
  return world.contains(extent.low) && world.contains(extent.high) &&
         std::max(extent.width(), extent.height()) < widest_site_deg;
}

bool is_in_degrees(const std::string& crs) {
  const auto system = parse_crs(crs);
  return system && system->IsGeographic();
}

Result<Frame> Frame::create(const std::string& crs, std::optional<double> unit_m, Point inside) {
  Frame frame;
  frame.stated_crs_ = frame.working_crs_ = crs;
  if (!crs.empty()) {
    const auto system = parse_crs(crs);
    if (!system) return std::unexpected(system.error());
    if (distorts_lengths(*system)) {
      const auto located = reproject({&inside, 1}, crs, longitude_latitude);
      if (!located) return std::unexpected(located.error());
      frame.working_crs_ = utm_zone_of(inside);
    } else {
      frame.working_unit_m_ = system->GetLinearUnits();
    }
  }
  // "ft" beside a system in survey feet means that system's foot.
  const bool same_unit = unit_m && std::abs(*unit_m / frame.working_unit_m_ - 1) < 1e-5;
  frame.unit_m_ = unit_m && !same_unit ? *unit_m : frame.working_unit_m_;
  return frame;
}

Result<void> Frame::to_metres(std::span<Point> points, const std::string& crs) const {
  constexpr double farthest = 1e12;  // squares and differences of coordinates must stay finite
  for (const Point point : points) {
    if (!(norm(point) < farthest))
      return refuse({"The point ({}, {}) is too far from the origin.", point.x, point.y});
  }
  if (working_crs_.empty() || (crs.empty() && !is_reprojected())) {
    scale(points, unit_m_);
    return {};
  }
  auto moved = reproject(points, crs.empty() ? stated_crs_ : crs, working_crs_);
  scale(points, working_unit_m_);
  return moved;
}

Result<void> Frame::to_metres(Shapes& shapes, const std::string& crs) const {
  Path all;
  for (const auto& shape : shapes) {
    for (const auto& path : shape.paths) all.append_range(path);
  }
  auto moved = to_metres(all, crs);
  auto next = all.begin();
  for (auto& shape : shapes) {
    for (auto& path : shape.paths) std::ranges::generate(path, [&] { return *next++; });
  }
  return moved;
}

Result<void> Frame::from_metres(std::span<Point> points, const std::string& crs) const {
  if (working_crs_.empty() || (crs.empty() && !is_reprojected())) {
    scale(points, 1 / unit_m_);
    return {};
  }
  scale(points, 1 / working_unit_m_);
  return reproject(points, working_crs_, crs.empty() ? stated_crs_ : crs);
}

}  // namespace stratarank
