#include "panels/base_map.h"

#include "report/wording.h"

#include <QImageReader>

namespace stratarank::ui {

MapPanel base_map_of(const Site& site) {
  constexpr double longest_side = 2400;
  if (!site.picture) return {};
  QImageReader reader(qt(site.picture->file));
  reader.setAllocationLimit(0);
  const QImage picture = reader.read();
  if (picture.isNull()) return {};

  const Placement& place = site.picture->placement;
  MapPanel panel;
  for (const Point corner : Extent{{0, 0}, Point(picture.width(), picture.height())}.ring())
    panel.image_extent.include(place.to_ground(corner));
  const auto [low, high] = panel.image_extent;
  const double shrink = std::min(1.0, longest_side / std::max(picture.width(), picture.height()));
  const QTransform to_ground(place.across.x, place.across.y, place.down.x, place.down.y,
                             place.origin.x - low.x, place.origin.y - high.y);
  panel.image = QImage(picture.size() * shrink, QImage::Format_ARGB32_Premultiplied);
  panel.image.fill(Qt::transparent);
  QPainter painter(&panel.image);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setTransform(to_ground * QTransform::fromScale(panel.image.width() / (high.x - low.x),
                                                         panel.image.height() / (low.y - high.y)));
  painter.fillRect(picture.rect(), Qt::white);
  painter.setOpacity(0.6);
  painter.drawImage(0, 0, picture);
  painter.end();
  return panel;
}

}  // namespace stratarank::ui
