#include "flow/gridding.h"

#include "base/limits.h"

#include <algorithm>
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace stratarank {
namespace {

/// Activates edge cells along the cheapest routes between the active cells of one part.
void bridge_gaps(const Grid& grid, const Shape& part, const std::vector<int>& inside,
                 std::vector<bool>& active) {
  std::vector<int> members = inside;
  for (const auto& ring : part.paths) {
    for (const auto& crossing : trace(grid, ring)) members.push_back(crossing.index);
  }
  const auto start = std::ranges::find_if(members, [&](int index) { return active[index]; });
  if (start == members.end()) return;
  const std::unordered_set<int> usable(members.begin(), members.end());

  // Breadth first, with steps through active cells free.
  std::unordered_map<int, int> came_from{{*start, *start}};
  for (std::deque<int> open{*start}; !open.empty();) {
    const int index = open.front();
    open.pop_front();
    for (const int next : grid.neighbours(index)) {
      if (!usable.contains(next) || !came_from.try_emplace(next, index).second) continue;
      if (!active[next]) {
        open.push_back(next);
        continue;
      }
      for (int back = index; !active[back]; back = came_from[back]) active[back] = true;
      open.push_front(next);
    }
  }
}

struct Attempt {
  Domain domain;
  bool is_faithful;
};

Attempt lay_grid(const Grid& grid, const Site& site, const Observations& observations) {
  std::vector<bool> active(grid.size());
  for (const auto& probe : observations.probes) {
    if (probe.kind != ObservationKind::flow) active[grid.index_at(probe.position)] = true;
  }
  int centres = 0;
  int parts = 0;
  for (const auto& part : site.outline) {
    const auto inside = cells_inside(grid, part);
    for (const int index : inside) active[index] = true;
    centres += static_cast<int>(inside.size());
    parts += inside.empty() ? 0 : 1;
    if (site.has_own_outline) bridge_gaps(grid, part, inside, active);
  }
  Domain domain(grid, active);
  const bool few_added = domain.size() - centres <= centres / 100;
  const bool none_merged = centres > 0 && std::ranges::max(domain.parts()) + 1 >= parts;
  return {std::move(domain), few_added && none_merged};
}

Result<Grid> grid_of(const Site& site, double columns, double rows) {
  columns = std::max(1.0, std::round(columns));
  rows = std::max(1.0, std::round(rows));
  const double filled = area(site.outline) / (site.extent.width() * site.extent.height());
  if (columns * rows > limits::grid_cells || columns * rows * filled > limits::active_cells) {
    return refuse({"A grid of {} x {} is past the limit of {} cells, or of {} active ones.",
                   columns, rows, limits::grid_cells, limits::active_cells});
  }
  return Grid{site.extent, static_cast<int>(columns), static_cast<int>(rows)};
}

}  // namespace

Result<Domain> build_domain(const Site& site, const Observations& observations, int cells) {
  const double width = site.extent.width();
  const double height = site.extent.height();
  const auto lay = [&](double columns, double rows) {
    return grid_of(site, columns, rows).transform([&](const Grid& grid) {
      return lay_grid(grid, site, observations);
    });
  };
  Result<Attempt> attempt;
  if (site.columns_and_rows) {
    attempt = lay((*site.columns_and_rows)[0], (*site.columns_and_rows)[1]);
  } else if (site.cell_size_m) {
    attempt = lay(width / *site.cell_size_m, height / *site.cell_size_m);
  } else {
    // A section is far longer than high, and needs flat cells to show its beds.
    const double aspect = site.view == View::map ? width / height : std::min(width / height, 2.0);
    for (const double refinement : {1, 2, 4}) {
      const double rows =
          std::sqrt(refinement * cells * width * height / area(site.outline) / aspect);
      attempt = lay(rows * aspect, rows);
      if (!attempt || attempt->is_faithful) break;
    }
  }
  if (!attempt) return std::unexpected(attempt.error());
  if (attempt->domain.size() == 0)
    return refuse("The grid is too coarse: no cell lies in the outline.");
  return std::move(attempt->domain);
}

}  // namespace stratarank
