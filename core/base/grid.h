#pragma once

#include "base/geometry.h"

#include <array>
#include <vector>

namespace stratarank {

/// Equal rectangular cells over an extent, numbered by rows from the north-west corner.
struct Grid {
  Extent extent;
  int columns = 0;
  int rows = 0;

  [[nodiscard]] int size() const { return columns * rows; }
  [[nodiscard]] double dx() const { return extent.width() / columns; }
  [[nodiscard]] double dy() const { return extent.height() / rows; }
  [[nodiscard]] double cell_size() const { return std::sqrt(dx() * dy()); }
  [[nodiscard]] Point centre(int index) const;
  /// A point as (column, row), where cell (c, r) spans c to c + 1 and r to r + 1.
  [[nodiscard]] Point locate(Point point) const;
  /// The cell that holds the point, or the nearest cell to a point outside.
  [[nodiscard]] int index_at(Point point) const;
  /// West, east, north and south; -1 past the edge.
  [[nodiscard]] std::array<int, 4> neighbours(int index) const;
};

struct Crossing {
  int index;      ///< of the cell in the grid
  double length;  ///< of the path inside the cell
  Point middle;   ///< of this piece of the path
  double along;   ///< from the start of the path to `middle`
};

/// The cells that a path runs through, in order. Each shares a face with the one before, so a
/// thin barrier has no gaps and a thin conduit no breaks.
[[nodiscard]] std::vector<Crossing> trace(const Grid& grid, const Path& path);

/// The cells whose centres a polygon holds, in ascending order.
[[nodiscard]] std::vector<int> cells_inside(const Grid& grid, const Shape& polygon);

}  // namespace stratarank
