#include "import/placement.h"

#include <Eigen/QR>

namespace stratarank {

Placement Placement::over(const Extent& extent, Point pixels) {
  return {{extent.low.x, extent.high.y},
          {extent.width() / pixels.x, 0},
          {0, -extent.height() / pixels.y}};
}

Result<Placement> Placement::through(const Path& pixels, const Path& ground) {
  Path from = pixels;
  Path to = ground;
  if (from.size() == 2) {
    // A third point at a right angle. Rows run down, so the turn is mirrored.
    from.push_back(from[0] - turned_left(from[1] - from[0]));
    to.push_back(to[0] + turned_left(to[1] - to[0]));
  }
  Eigen::MatrixXd design(from.size(), 3);
  Eigen::MatrixXd targets(from.size(), 2);
  for (int i = 0; i < design.rows(); ++i) {
    design.row(i) << 1, from[i].x, from[i].y;
    targets.row(i) << to[i].x, to[i].y;
  }
  const auto factors = design.colPivHouseholderQr();
  const Eigen::MatrixXd fit = factors.solve(targets);
  const Placement placement{{fit(0, 0), fit(0, 1)}, {fit(1, 0), fit(1, 1)}, {fit(2, 0), fit(2, 1)}};
  const double spread = std::abs(dot(turned_left(placement.across), placement.down));
  if (factors.rank() < 3 || spread <= 1e-6 * norm(placement.across) * norm(placement.down)) {
    return refuse("The control points must be apart, and three or more must not be in one line.");
  }
  return placement;
}

Point Placement::to_pixel(Point ground) const {
  const Point offset = ground - origin;
  return 1 / dot(turned_left(across), down) *
         Point{dot(turned_left(offset), down), dot(turned_left(across), offset)};
}

}  // namespace stratarank
