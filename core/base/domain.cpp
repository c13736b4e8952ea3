#include "base/domain.h"

#include <algorithm>

namespace stratarank {

Domain::Domain(const Grid& grid, const std::vector<bool>& active)
    : grid_(grid), cells_(grid.size(), -1) {
  for (int index = 0; index < grid.size(); ++index) {
    if (!active[index]) continue;
    cells_[index] = size();
    indices_.push_back(index);
    centres_.push_back(grid.centre(index));
  }
}

std::array<int, 4> Domain::neighbours(int cell) const {
  auto around = grid_.neighbours(indices_[cell]);
  for (int& neighbour : around) neighbour = cell_of(neighbour);
  return around;
}

int Domain::cell_near(Point point) const {
  int nearest = -1;
  double least = 1.5 * std::max(grid_.dx(), grid_.dy());
  for (const double east : {0, -1, 1}) {
    for (const double north : {0, -1, 1}) {
      const int cell =
          cell_of(grid_.index_at(point + Point{east * grid_.dx(), north * grid_.dy()}));
      if (cell >= 0 && norm(centres_[cell] - point) < least) {
        nearest = cell;
        least = norm(centres_[cell] - point);
      }
    }
  }
  return nearest;
}

std::vector<CellWeight> Domain::interpolation(Point point) const {
  const Point at = grid_.locate(point) - Point{0.5, 0.5};
  const Point corner{std::floor(at.x), std::floor(at.y)};
  std::vector<CellWeight> weights;
  double total = 0;
  for (const double column : {corner.x, corner.x + 1}) {
    for (const double row : {corner.y, corner.y + 1}) {
      if (column < 0 || row < 0 || column >= grid_.columns || row >= grid_.rows) continue;
      const int cell = cell_of(static_cast<int>(row * grid_.columns + column));
      const double weight = (1 - std::abs(at.x - column)) * (1 - std::abs(at.y - row));
      if (cell < 0 || weight <= 0) continue;
      weights.push_back({cell, weight});
      total += weight;
    }
  }
  for (auto& entry : weights) entry.weight /= total;
  return weights;
}

std::vector<int> Domain::parts() const {
  std::vector<int> part(size(), -1);
  int count = 0;
  for (int seed = 0; seed < size(); ++seed) {
    if (part[seed] >= 0) continue;
    part[seed] = count;
    for (std::vector<int> open{seed}; !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      for (const int neighbour : neighbours(cell)) {
        if (neighbour < 0 || part[neighbour] >= 0) continue;
        part[neighbour] = count;
        open.push_back(neighbour);
      }
    }
    ++count;
  }
  return part;
}

std::vector<double> Domain::spread(const Eigen::VectorXd& values, double outside) const {
  std::vector<double> all(grid_.size(), outside);
  for (int cell = 0; cell < size(); ++cell) all[indices_[cell]] = values[cell];
  return all;
}

}  // namespace stratarank
