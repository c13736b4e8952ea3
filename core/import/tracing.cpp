#include "import/tracing.h"

#include "base/domain.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using Mask = std::vector<bool>;

constexpr int longest_side = 1200;
constexpr double least_zone_share = 0.002;  // of the picture
constexpr double least_line_share = 0.1;
constexpr double widest_stroke_share = 0.03;
constexpr double tolerance_pixels = 1.5;

Mask mask_of(const Grid& grid, const auto& holds) {
  return {std::from_range, std::views::iota(0, grid.size()) | std::views::transform(holds)};
}

/// A large scan on a smaller grid, keeping the darkest value so that no line is lost.
std::vector<float> shrunk(const Raster& picture, const Grid& grid) {
  std::vector<float> gray(grid.size(), 1);
  for (int index = 0; index < picture.grid.size(); ++index) {
    float& darkest = gray[grid.index_at(picture.grid.centre(index))];
    darkest = std::fmin(darkest, picture.values[index]);
  }
  return gray;
}

/// Ink is nearer to the darkest strokes than to the paper, whose gray is the 90th percentile.
Mask ink_of(const Grid& grid, const std::vector<float>& gray) {
  auto sorted = gray;
  std::ranges::sort(sorted);
  const float darkest = sorted[sorted.size() / 2000];
  const float paper = sorted[sorted.size() * 9 / 10];
  return mask_of(grid, [&](int index) {
    return gray[index] < std::min((darkest + paper) / 2, paper - 0.15F);
  });
}

/// Spreads from the seeds in steps between neighbours, within `allowed`.
struct Flood {
  std::vector<int> steps;
  std::vector<int> came_from;
  std::vector<int> order;

  Flood(const Grid& grid, std::vector<int> seeds, const Mask& allowed)
      : steps(grid.size(), INT_MAX), came_from(grid.size(), -1), order(std::move(seeds)) {
    for (const int seed : order) steps[seed] = 0;
    for (std::size_t done = 0; done < order.size(); ++done) {
      const int index = order[done];
      for (const int next : grid.neighbours(index)) {
        if (next < 0 || steps[next] != INT_MAX || !allowed[next]) continue;
        steps[next] = steps[index] + 1;
        came_from[next] = index;
        order.push_back(next);
      }
    }
  }
  Flood(const Grid& grid, const Mask& seeds)
      : Flood(grid, Domain(grid, seeds).indices(), Mask(grid.size(), true)) {}
};

std::vector<std::vector<int>> pieces_of(const Grid& grid, const Mask& mask) {
  const Domain domain(grid, mask);
  std::vector<std::vector<int>> pieces;
  for (const auto& [index, part] : std::views::zip(domain.indices(), domain.parts())) {
    if (part == std::ssize(pieces)) pieces.emplace_back();
    pieces[part].push_back(index);
  }
  return pieces;
}

/// For each pixel its region from 1, or 0 outside. Paper far from any ink seeds the regions, which
/// closes small gaps; they then grow until they meet in the middles of the lines.
std::vector<int> find_regions(const Grid& grid, const Mask& ink, const Flood& from_ink,
                              double gap) {
  const Flood from_paper(grid, mask_of(grid, [&](int index) { return !ink[index]; }));
  const double solid = widest_stroke_share * std::max(grid.columns, grid.rows) / 2;
  const auto is_on_border = [&](int index) {
    return std::ranges::contains(grid.neighbours(index), -1);
  };

  std::vector<int> regions(grid.size(), -1);
  for (int index = 0; index < grid.size(); ++index) {
    if (is_on_border(index)) regions[index] = 0;
  }
  int count = 0;
  for (const auto& piece : pieces_of(
           grid, mask_of(grid, [&](int index) { return from_ink.steps[index] > gap / 2 + 1; }))) {
    const bool is_outside = std::ranges::any_of(piece, is_on_border);
    if (!is_outside && static_cast<double>(piece.size()) < least_zone_share * grid.size()) continue;
    count += is_outside ? 0 : 1;
    for (const int index : piece) regions[index] = is_outside ? 0 : count;
  }
  // A filled shape is a region as it stands.
  for (const auto& piece : pieces_of(grid, ink)) {
    const auto deep =
        std::ranges::count_if(piece, [&](int index) { return from_paper.steps[index] > solid; });
    if (3 * deep < std::ssize(piece)) continue;
    ++count;
    for (const int index : piece) regions[index] = count;
    for (int index = 0; index < grid.size(); ++index) {
      if (regions[index] < 0 && !ink[index] && count == 1) regions[index] = 0;
    }
  }
  const Flood growth(grid, mask_of(grid, [&](int index) { return regions[index] >= 0; }));
  for (const int index : growth.order) {
    if (regions[index] < 0) regions[index] = regions[growth.came_from[index]];
  }
  return regions;
}

Shapes polygons_of(const Grid& grid, const Mask& mask) {
  return outline_of({.grid = grid, .values = {mask.begin(), mask.end()}}).shapes;
}

/// The longest path through each stroke that lies well inside a region.
Shapes find_lines(const Grid& grid, const Flood& from_ink, const std::vector<int>& regions,
                  double gap) {
  const Flood from_edges(grid, mask_of(grid, [&](int index) {
                           return std::ranges::any_of(grid.neighbours(index), [&](int other) {
                             return other >= 0 && regions[other] != regions[index];
                           });
                         }));
  const Mask strokes = mask_of(grid, [&](int index) {
    return regions[index] > 0 && from_ink.steps[index] <= 1 &&
           from_edges.steps[index] > gap / 2 + 4;
  });
  const double side = std::max(grid.columns, grid.rows);
  Shapes lines;
  for (const auto& piece : pieces_of(grid, strokes)) {
    if (static_cast<double>(piece.size()) < least_line_share * side) continue;
    const Flood along(grid, {Flood(grid, {piece.front()}, strokes).order.back()}, strokes);
    Path path;
    for (int index = along.order.back(); index >= 0; index = along.came_from[index])
      path.push_back(grid.centre(index));
    const bool is_slender = static_cast<double>(piece.size()) <
                            widest_stroke_share * side * static_cast<double>(path.size()) / 3;
    if (is_slender && norm(path.back() - path.front()) > least_line_share * side * grid.dx())
      lines.push_back({Shape::Kind::line, {path}});
  }
  return lines;
}

}  // namespace

Result<Tracing> trace_drawing(const Raster& picture, const Placement& placement,
                              std::optional<double> gap) {
  const int factor =
      (std::max(picture.grid.columns, picture.grid.rows) + longest_side - 1) / longest_side;
  const Grid grid{picture.grid.extent, std::max(1, picture.grid.columns / factor),
                  std::max(1, picture.grid.rows / factor)};
  const double gap_cells = gap ? *gap / factor : std::max(grid.columns, grid.rows) / 50.0;
  const Mask ink = ink_of(grid, shrunk(picture, grid));
  const Flood from_ink(grid, ink);
  const auto regions = find_regions(grid, ink, from_ink, gap_cells);
  const int count = std::ranges::max(regions);
  if (count == 0)
    return refuse("The picture has no closed line. If it has gaps, raise gap, in pixels.");

  Tracing drawing{polygons_of(grid, mask_of(grid, [&](int index) { return regions[index] > 0; })),
                  {},
                  find_lines(grid, from_ink, regions, gap_cells)};
  for (int region = 1; count > 1 && region <= count; ++region) {
    drawing.zones.append_range(
        polygons_of(grid, mask_of(grid, [&](int index) { return regions[index] == region; })) |
        std::views::take(1));
  }
  for (auto* shapes : {&drawing.outline, &drawing.zones, &drawing.lines}) {
    for (auto& shape : *shapes) {
      for (auto& path : shape.paths) {
        path =
            simplified(path, tolerance_pixels * factor * (shape.kind == Shape::Kind::line ? 3 : 1));
        for (Point& point : path)
          point = placement.to_ground({point.x, grid.extent.height() - point.y});
      }
    }
  }
  return drawing;
}

}  // namespace stratarank
