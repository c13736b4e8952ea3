#pragma once

#include "base/domain.h"
#include "study/site.h"

namespace stratarank {

/// The lengths, east and north, that count as "the size of the site". A map has one such length.
/// A section has two, and geologists describe it as it is drawn, with its height stretched.
[[nodiscard]] Point site_scale(const Site& site);

/// A line or region that places can refer to.
struct Anchor {
  Shapes shapes;
  Eigen::ArrayXd depth;  ///< by cell: the distance from it, positive inside it and negative outside
};

/// The site as it is drawn: centred, and in units of `site_scale`.
struct Picture {
  Picture(const Site& site, const Domain& cells);

  [[nodiscard]] Shapes draw(Shapes shapes) const;
  [[nodiscard]] Anchor anchor(Shapes drawn_shapes) const;
  [[nodiscard]] Eigen::ArrayXd along(Point direction) const {
    return direction.x * x + direction.y * y;
  }
  [[nodiscard]] double diagonal() const {
    return norm(domain.grid().extent.high - domain.grid().extent.low);
  }

  bool is_section;
  Point scale;
  Point origin;
  Domain domain;
  Eigen::ArrayXd x;
  Eigen::ArrayXd y;
};

}  // namespace stratarank
