#pragma once

#include "base/grid.h"

#include <Eigen/Core>

namespace stratarank {

/// log10 of conductivity (m/s) or transmissivity (m2/s) in each active cell.
using Field = Eigen::VectorXd;

struct CellWeight {
  int cell;
  double weight;
};

/// The active cells of a grid. A *cell* is numbered among the active ones, an *index* in the grid.
class Domain {
 public:
  Domain() = default;
  Domain(const Grid& grid, const std::vector<bool>& active);
  explicit Domain(const Grid& grid) : Domain(grid, std::vector<bool>(grid.size(), true)) {}

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] int size() const { return static_cast<int>(indices_.size()); }
  [[nodiscard]] double area() const { return size() * grid_.dx() * grid_.dy(); }
  [[nodiscard]] const std::vector<int>& indices() const { return indices_; }
  [[nodiscard]] const std::vector<Point>& centres() const { return centres_; }
  /// -1 for an inactive index, and for the index -1.
  [[nodiscard]] int cell_of(int index) const { return index < 0 ? -1 : cells_[index]; }
  /// West, east, north and south; -1 where there is no active cell.
  [[nodiscard]] std::array<int, 4> neighbours(int cell) const;
  /// The active cell at the point, or else the nearest of the eight around it, or else -1.
  [[nodiscard]] int cell_near(Point point) const;
  /// Bilinear weights over the active cells around a point.
  [[nodiscard]] std::vector<CellWeight> interpolation(Point point) const;
  /// Calls `visit` with each active cell that the box around `middle` touches.
  void for_cells_around(Point middle, Point half_size, const auto& visit) const {
    const int first = grid_.index_at({middle.x - half_size.x, middle.y + half_size.y});
    const int last = grid_.index_at({middle.x + half_size.x, middle.y - half_size.y});
    for (int row = first / grid_.columns; row <= last / grid_.columns; ++row) {
      for (int column = first % grid_.columns; column <= last % grid_.columns; ++column) {
        if (const int cell = cells_[row * grid_.columns + column]; cell >= 0) visit(cell);
      }
    }
  }
  /// For each cell, the number (from 0) of the connected part that it belongs to.
  [[nodiscard]] std::vector<int> parts() const;
  /// Values of the cells over the whole grid, with `outside` elsewhere.
  [[nodiscard]] std::vector<double> spread(const Eigen::VectorXd& values, double outside) const;

 private:
  Grid grid_;
  std::vector<int> indices_;
  std::vector<int> cells_;
  std::vector<Point> centres_;
};

}  // namespace stratarank
