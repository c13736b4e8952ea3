#include "geology/picture.h"

#include <algorithm>

namespace stratarank {

Point site_scale(const Site& site) {
  if (site.view == View::section) return {site.extent.width(), site.extent.height()};
  const double side = std::sqrt(area(site.outline));
  return {side, side};
}

Picture::Picture(const Site& site, const Domain& cells)
    : is_section(site.view == View::section),
      scale(site_scale(site)),
      origin(site.extent.centre()) {
  Grid grid = cells.grid();
  grid.extent = bounds(draw({polygon(grid.extent.ring())}));
  std::vector<bool> active(grid.size());
  for (const int index : cells.indices()) active[index] = true;
  domain = Domain(grid, active);
  x = Eigen::ArrayXd::NullaryExpr(domain.size(),
                                  [&](auto cell) { return domain.centres()[cell].x; });
  y = Eigen::ArrayXd::NullaryExpr(domain.size(),
                                  [&](auto cell) { return domain.centres()[cell].y; });
}

Shapes Picture::draw(Shapes shapes) const {
  constexpr double finest_detail = 0.001;
  for (auto& shape : shapes) {
    for (auto& path : shape.paths) {
      for (Point& point : path)
        point = {(point.x - origin.x) / scale.x, (point.y - origin.y) / scale.y};
      path = simplified(path, finest_detail);
    }
  }
  return shapes;
}

Anchor Picture::anchor(Shapes drawn_shapes) const {
  Eigen::ArrayXd depth = Eigen::ArrayXd::NullaryExpr(domain.size(), [&](auto cell) {
    return -nearest_on(drawn_shapes, domain.centres()[cell]).distance;
  });
  for (const auto& shape : drawn_shapes) {
    if (shape.kind != Shape::Kind::polygon) continue;
    for (const int index : cells_inside(domain.grid(), shape)) {
      if (const int cell = domain.cell_of(index); cell >= 0) depth[cell] = std::abs(depth[cell]);
    }
  }
  return {std::move(drawn_shapes), std::move(depth)};
}

}  // namespace stratarank
