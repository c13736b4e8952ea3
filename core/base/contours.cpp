#include "base/contours.h"

#include <set>

namespace stratarank {

std::vector<Path> contour(const Domain& domain, const Eigen::VectorXd& values, double level) {
  // A line enters each square where the values rise round its edge, and leaves where they next
  // fall. A gate is named by its cell below the level and its cell above.
  using Gate = std::pair<int, int>;
  std::map<Gate, Gate> next;
  std::set<Gate> entered;
  for (int cell = 0; cell < domain.size(); ++cell) {
    const auto [west, east, north, south] = domain.neighbours(cell);
    if (east < 0 || south < 0 || domain.neighbours(east)[3] < 0) continue;
    const std::array corners{cell, east, domain.neighbours(east)[3], south};
    const auto is_above = [&](int corner) { return values[corners[corner % 4]] > level; };
    for (int rise = 0; rise < 4; ++rise) {
      if (is_above(rise) || !is_above(rise + 1)) continue;
      int fall = rise + 1;
      while (is_above(fall + 1)) ++fall;
      entered.insert(next[{corners[rise], corners[(rise + 1) % 4]}] = {corners[(fall + 1) % 4],
                                                                       corners[fall % 4]});
    }
  }

  std::vector<Path> paths;
  const auto follow = [&](Gate at) {
    for (Path& path = paths.emplace_back();;) {
      const auto [below, above] = at;
      const double fraction = (level - values[below]) / (values[above] - values[below]);
      path.push_back(domain.centres()[below] +
                     fraction * (domain.centres()[above] - domain.centres()[below]));
      const auto step = next.extract(at);
      if (step.empty()) return;
      at = step.mapped();
    }
  };
  for (const auto& [start, second] : std::map(next)) {
    if (!entered.contains(start)) follow(start);
  }
  while (!next.empty()) follow(next.begin()->first);
  return paths;
}

}  // namespace stratarank
