#pragma once

#include "base/geometry.h"
#include "base/problem.h"

namespace stratarank {

/// Where a picture lies on the ground. Pixels count from its top left corner.
struct Placement {
  Point origin;
  Point across{1, 0};
  Point down{0, -1};

  [[nodiscard]] static Placement over(const Extent& extent, Point pixels);
  /// Two points fix its position, size and rotation; more are fitted by least squares, with skew.
  [[nodiscard]] static Result<Placement> through(const Path& pixels, const Path& ground);

  [[nodiscard]] Point to_ground(Point pixel) const {
    return origin + pixel.x * across + pixel.y * down;
  }
  [[nodiscard]] Point to_pixel(Point ground) const;
};

}  // namespace stratarank
