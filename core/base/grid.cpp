#include "base/grid.h"

#include "base/range.h"

#include <algorithm>
#include <optional>

namespace stratarank {
namespace {

int cell_number(double position, int count) {
  return position > 0 ? static_cast<int>(std::min(position, count - 0.5)) : 0;  // also for NaN
}

/// The fractions of the step between which it lies inside [0, count] on both axes.
std::optional<Range> part_inside(Point start, Point step, Point count) {
  constexpr double slack = 1e-9;  // a line drawn on the edge of the grid is inside it
  Range inside{0, 1};
  for (const auto axis : {&Point::x, &Point::y}) {
    const double to_low = -slack - start.*axis;
    const double to_high = count.*axis + slack - start.*axis;
    if (step.*axis == 0) {
      if (to_low > 0 || to_high < 0) return std::nullopt;
      continue;
    }
    const auto between = Range::between(to_low / step.*axis, to_high / step.*axis);
    inside = {std::max(inside.low, between.low), std::min(inside.high, between.high)};
  }
  return inside.span() > 0 ? std::optional(inside) : std::nullopt;
}

void trace_segment(const Grid& grid, Point from, Point to, double along,
                   std::vector<Crossing>& crossings) {
  const Point start = grid.locate(from);
  const Point step = grid.locate(to) - start;
  const auto inside = part_inside(start, step, Point(grid.columns, grid.rows));
  if (!inside) return;

  int index = grid.index_at(from + inside->low * (to - from));
  const int last = grid.index_at(from + inside->high * (to - from));
  const double segment_length = norm(to - from);
  for (double entered = inside->low;;) {
    const int column = index % grid.columns;
    const int row = index / grid.columns;
    const double next_column = column == last % grid.columns
                                   ? Extent::far
                                   : (column + (step.x > 0 ? 1 : 0) - start.x) / step.x;
    const double next_row =
        row == last / grid.columns ? Extent::far : (row + (step.y > 0 ? 1 : 0) - start.y) / step.y;
    const double left = std::max(entered, std::min({next_column, next_row, inside->high}));
    const double middle = (entered + left) / 2;
    crossings.push_back({index, (left - entered) * segment_length, from + middle * (to - from),
                         along + middle * segment_length});
    if (index == last) return;
    if (next_column <= next_row) {
      index += column < last % grid.columns ? 1 : -1;
    } else {
      index += row < last / grid.columns ? grid.columns : -grid.columns;
    }
    entered = left;
  }
}

}  // namespace

Point Grid::centre(int index) const {
  const int row = index / columns;
  return {extent.low.x + (index % columns + 0.5) * dx(), extent.high.y - (row + 0.5) * dy()};
}

Point Grid::locate(Point point) const {
  return {(point.x - extent.low.x) / dx(), (extent.high.y - point.y) / dy()};
}

int Grid::index_at(Point point) const {
  const Point at = locate(point);
  return cell_number(at.y, rows) * columns + cell_number(at.x, columns);
}

std::array<int, 4> Grid::neighbours(int index) const {
  const int column = index % columns;
  return {column > 0 ? index - 1 : -1, column + 1 < columns ? index + 1 : -1,
          index >= columns ? index - columns : -1, index + columns < size() ? index + columns : -1};
}

std::vector<Crossing> trace(const Grid& grid, const Path& path) {
  std::vector<Crossing> crossings;
  double along = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    trace_segment(grid, path[i - 1], path[i], along, crossings);
    along += norm(path[i] - path[i - 1]);
  }
  return crossings;
}

std::vector<int> cells_inside(const Grid& grid, const Shape& polygon) {
  const auto first_centre_past = [](double position, int count) {
    return static_cast<int>(std::clamp(std::ceil(position - 0.5), 0.0, static_cast<double>(count)));
  };
  std::map<int, std::vector<double>> cuts_by_row;
  for (const auto& ring : polygon.paths) {
    for (std::size_t i = 1; i < ring.size(); ++i) {
      const Point a = grid.locate(ring[i - 1]);
      const Point b = grid.locate(ring[i]);
      const int end = first_centre_past(std::max(a.y, b.y), grid.rows);
      for (int row = first_centre_past(std::min(a.y, b.y), grid.rows); row < end; ++row) {
        cuts_by_row[row].push_back(a.x + (row + 0.5 - a.y) / (b.y - a.y) * (b.x - a.x));
      }
    }
  }
  std::vector<int> inside;
  for (auto& [row, cuts] : cuts_by_row) {
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); i += 2) {
      const int end = first_centre_past(cuts[i], grid.columns);
      for (int column = first_centre_past(cuts[i - 1], grid.columns); column < end; ++column) {
        inside.push_back(row * grid.columns + column);
      }
    }
  }
  return inside;
}

}  // namespace stratarank
