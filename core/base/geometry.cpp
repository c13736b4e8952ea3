#include "base/geometry.h"

#include <algorithm>

namespace stratarank {
namespace {

bool encloses(const Path& ring, Point point) {
  bool inside = false;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    const Point a = ring[i - 1];
    const Point b = ring[i];
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
      inside = !inside;
    }
  }
  return inside;
}

double ring_area(const Path& ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    twice += dot(turned_left(ring[i - 1] - ring[0]), ring[i] - ring[0]);
  }
  return std::abs(twice) / 2;
}

Path stretch_forward(const Path& ring, const Foot& from, const Foot& to) {
  const auto corners = ring.size() - 1;
  const double end = to.position + (to.position < from.position ? corners : 0);
  Path stretch{from.point};
  for (auto i = static_cast<std::size_t>(from.position) + 1; i < end; ++i) {
    stretch.push_back(ring[i % corners]);
  }
  stretch.push_back(to.point);
  return stretch;
}

}  // namespace

bool Extent::contains(Point point) const { return overlaps({point, point}); }

bool Extent::overlaps(const Extent& other) const {
  return other.high.x >= low.x && other.low.x <= high.x && other.high.y >= low.y &&
         other.low.y <= high.y;
}

Path Extent::ring() const { return {low, {high.x, low.y}, high, {low.x, high.y}, low}; }

void Extent::include(Point point) {
  low = {std::min(low.x, point.x), std::min(low.y, point.y)};
  high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Shape polygon(Path ring) {
  if (ring.front() != ring.back()) ring.push_back(ring.front());
  return {Shape::Kind::polygon, {std::move(ring)}};
}

Extent bounds(std::span<const Shape> shapes) {
  Extent extent;
  for (const auto& shape : shapes) {
    for (const Point point : shape.paths.front()) extent.include(point);
  }
  return extent;
}

double length(const Path& path) {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total += norm(path[i] - path[i - 1]);
  return total;
}

double area(std::span<const Shape> shapes) {
  double total = 0;
  for (const auto& shape : shapes) {
    if (shape.kind != Shape::Kind::polygon) continue;
    total += ring_area(shape.paths.front());
    for (const auto& hole : std::span(shape.paths).subspan(1)) total -= ring_area(hole);
  }
  return total;
}

bool contains(std::span<const Shape> shapes, Point point) {
  return std::ranges::any_of(shapes, [&](const Shape& shape) {
    const auto around = [&](const Path& ring) { return encloses(ring, point); };
    return shape.kind == Shape::Kind::polygon &&
           std::ranges::count_if(shape.paths, around) % 2 == 1;
  });
}

Foot nearest_on(const Path& path, Point point) {
  Foot foot{path.front()};
  double least = dot(point - foot.point, point - foot.point);
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Point step = path[i] - path[i - 1];
    const double reach = dot(point - path[i - 1], step);
    if (reach <= 0) continue;
    const double fraction = std::min(1.0, reach / dot(step, step));
    const Point candidate = path[i - 1] + fraction * step;
    if (const double squared = dot(point - candidate, point - candidate); squared < least) {
      least = squared;
      foot = {.point = candidate, .position = static_cast<double>(i - 1) + fraction};
    }
  }
  foot.distance = std::sqrt(least);
  return foot;
}

Foot nearest_on(std::span<const Shape> shapes, Point point) {
  Foot nearest;
  for (const auto& shape : shapes) {
    for (const auto& path : shape.paths) {
      nearest = std::ranges::min(nearest, nearest_on(path, point), {}, &Foot::distance);
    }
  }
  return nearest;
}

Path simplified(const Path& path, double tolerance) {
  Path kept{path.front()};
  std::size_t start = 0;
  for (std::vector ends{path.size() - 1}; !ends.empty() && path.size() > 1;) {
    const Path chord{path[start], path[ends.back()]};
    const auto between = std::span(path).subspan(start + 1, ends.back() - start - 1);
    const auto distance = [&](Point point) { return nearest_on(chord, point).distance; };
    const auto farthest = std::ranges::max_element(between, {}, distance);
    if (farthest != between.end() && distance(*farthest) > tolerance) {
      ends.push_back(start + 1 + (farthest - between.begin()));
    } else {
      kept.push_back(path[start = ends.back()]);
      ends.pop_back();
    }
  }
  // A ring smaller than the tolerance must still be a ring.
  return kept.size() < 4 && path.front() == path.back() ? path : kept;
}

Path shorter_stretch(const Path& ring, Point from, Point to) {
  const Foot first = nearest_on(ring, from);
  const Foot second = nearest_on(ring, to);
  auto forward = stretch_forward(ring, first, second);
  auto backward = stretch_forward(ring, second, first);
  std::ranges::reverse(backward);
  return length(forward) <= length(backward) ? forward : backward;
}

}  // namespace stratarank
