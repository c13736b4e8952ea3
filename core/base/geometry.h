#pragma once

#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <span>
#include <string>
#include <vector>

namespace stratarank {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
  bool operator==(const Point&) const = default;
};

[[nodiscard]] inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline double norm(Point a) { return std::sqrt(dot(a, a)); }
[[nodiscard]] inline Point turned_left(Point a) { return {-a.y, a.x}; }
[[nodiscard]] inline double radians(double degrees) { return degrees * std::numbers::pi / 180; }
/// The unit vector of an azimuth, which runs clockwise from north.
[[nodiscard]] inline Point heading(double azimuth_deg) {
  return {std::sin(radians(azimuth_deg)), std::cos(radians(azimuth_deg))};
}

struct Extent {
  static constexpr double far = std::numeric_limits<double>::infinity();
  Point low{far, far};
  Point high{-far, -far};

  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] Point centre() const { return 0.5 * (low + high); }
  [[nodiscard]] bool contains(Point point) const;
  [[nodiscard]] bool overlaps(const Extent& other) const;
  [[nodiscard]] std::vector<Point> ring() const;
  void include(Point point);
};

using Path = std::vector<Point>;

/// One point, line or polygon, with the attributes that its file gave it.
struct Shape {
  enum class Kind { point, line, polygon };
  Kind kind = Kind::point;
  std::vector<Path> paths;  ///< a polygon's closed outer ring comes first, then its holes
  std::map<std::string, std::string> attributes;  ///< by name, in lower case
};

using Shapes = std::vector<Shape>;

[[nodiscard]] Shape polygon(Path ring);
[[nodiscard]] Extent bounds(std::span<const Shape> shapes);
[[nodiscard]] double length(const Path& path);
[[nodiscard]] double area(std::span<const Shape> shapes);
/// Whether one of the polygons among `shapes` holds the point.
[[nodiscard]] bool contains(std::span<const Shape> shapes, Point point);

struct Foot {
  Point point;
  double distance = Extent::far;
  double position = 0;  ///< along its path: the segment's number plus the fraction of it
};

/// The nearest point on a path, or on any line or edge of the shapes.
[[nodiscard]] Foot nearest_on(const Path& path, Point point);
[[nodiscard]] Foot nearest_on(std::span<const Shape> shapes, Point point);

/// With the fewest points that keep it within `tolerance` (Douglas and Peucker).
[[nodiscard]] Path simplified(const Path& path, double tolerance);

/// The shorter of the two ways round a closed ring, between the points of it nearest to two others.
[[nodiscard]] Path shorter_stretch(const Path& ring, Point from, Point to);

}  // namespace stratarank
