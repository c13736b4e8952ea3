#include "study/site.h"

#include "base/text.h"

#include <algorithm>

namespace stratarank {
namespace {

Shape line(Path path) { return {Shape::Kind::line, {std::move(path)}}; }

}  // namespace

const Feature* Site::find_feature(std::string_view name) const {
  const auto found = std::ranges::find(
      features, lower_case(name), [](const Feature& feature) { return lower_case(feature.name); });
  return found == features.end() ? nullptr : &*found;
}

std::vector<std::string> Site::feature_names() const {
  std::vector<std::string> names;
  for (const auto& feature : features) names.push_back(feature.name);
  return names;
}

bool Site::holds(Point point) const {
  const double slack = 1e-9 * (extent.width() + extent.height());
  const Extent around{point - Point{slack, slack}, point + Point{slack, slack}};
  return extent.overlaps(around) &&
         (contains(outline, point) || nearest_on(outline, point).distance <= slack);
}

Shapes Site::edge(Side side) const {
  if (side == Side::all) {
    Shapes rings;
    for (const auto& part : outline) rings.push_back(line(part.paths.front()));
    return rings;
  }
  const auto& main =
      *std::ranges::max_element(outline, {}, [](const Shape& part) { return area({&part, 1}); });
  const Path& ring = main.paths.front();
  const Extent box = bounds({&main, 1});
  // The corners are the points that reach farthest along the diagonals of the bounding box.
  const auto corner = [&](double east, double north) {
    return std::ranges::max_element(ring, {},
                                    [&](Point point) {
                                      return east * point.x / box.width() +
                                             north * point.y / box.height();
                                    }) -
           ring.begin();
  };
  const bool across = side == Side::north || side == Side::south;
  const double sign = side == Side::north || side == Side::east ? 1 : -1;
  const auto first = across ? corner(-1, sign) : corner(sign, 1);
  const auto last = across ? corner(1, sign) : corner(sign, -1);
  const auto corners = std::ssize(ring) - 1;
  const auto walk = [&](std::ptrdiff_t step) {
    Path path{ring[first]};
    for (auto i = first; i != last;) path.push_back(ring[i = (i + step + corners) % corners]);
    return path;
  };
  // Of the two ways round, the side is the one that stays farther from the opposite side.
  const auto reach = [&](const Path& path) {
    double least = Extent::far;
    for (const Point point : path) least = std::min(least, sign * (across ? point.y : point.x));
    return std::pair(least, -length(path));
  };
  return {line(std::ranges::max({walk(1), walk(-1)}, {}, reach))};
}

Shape Site::edge_between(Point from, Point to) const {
  const Path* nearest = nullptr;
  for (const auto& part : outline) {
    for (const auto& ring : part.paths) {
      if (!nearest || nearest_on(ring, from).distance < nearest_on(*nearest, from).distance) {
        nearest = &ring;
      }
    }
  }
  return line(shorter_stretch(*nearest, from, to));
}

Shapes Site::edge_within(const Shapes& polygons) const {
  const Extent box = bounds(polygons);
  const double step =
      std::max(box.width() + box.height(), (extent.width() + extent.height()) / 100) / 200;
  Shapes stretches;
  for (const auto& part : outline) {
    for (const auto& ring : part.paths) {
      for (std::size_t i = 1; i < ring.size(); ++i) {
        const Point along = ring[i] - ring[i - 1];
        const int pieces = static_cast<int>(norm(along) / step) + 1;
        const auto at = [&](double piece) { return ring[i - 1] + piece / pieces * along; };
        for (int piece = 0; piece < pieces; ++piece) {
          if (!contains(polygons, at(piece + 0.5))) continue;
          if (stretches.empty() ||
              norm(stretches.back().paths[0].back() - at(piece)) > step / 100) {
            stretches.push_back(line({at(piece)}));
          }
          stretches.back().paths[0].push_back(at(piece + 1));
        }
      }
    }
  }
  return stretches;
}

}  // namespace stratarank
