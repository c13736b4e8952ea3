#include "panels/base_map.h"

#include "report/wording.h"

#include <QImageReader>

namespace stratarank::ui {

void BaseMap::put_under(MapPanel& panel, const Study& study) {
  const auto& picture = study.site.picture;
  if (!picture) return;
  const auto& [origin, across, down] = picture->placement;
  const Source source{picture->file, study.inputs.at(picture->file), {origin, across, down}};
  if (std::exchange(source_, source) != source) read(*picture);
  panel.image = image_;
  panel.image_extent = extent_;
}

void BaseMap::read(const SitePicture& given) {
  constexpr double longest_side = 2400;
  image_ = {};
  extent_ = {};
  QImageReader reader(qt(given.file));
  reader.setAllocationLimit(0);
  const QImage picture = reader.read();
  if (picture.isNull()) return;

  const Placement& place = given.placement;
  for (const Point corner : Extent{{0, 0}, Point(picture.width(), picture.height())}.ring())
    extent_.include(place.to_ground(corner));
  const auto [low, high] = extent_;
  const double shrink = std::min(1.0, longest_side / std::max(picture.width(), picture.height()));
  const QTransform to_ground(place.across.x, place.across.y, place.down.x, place.down.y,
                             place.origin.x - low.x, place.origin.y - high.y);
  image_ = QImage(picture.size() * shrink, QImage::Format_ARGB32_Premultiplied);
  image_.fill(Qt::transparent);
  QPainter painter(&image_);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setTransform(to_ground * QTransform::fromScale(image_.width() / (high.x - low.x),
                                                         image_.height() / (low.y - high.y)));
  painter.fillRect(picture.rect(), Qt::white);
  painter.setOpacity(0.6);
  painter.drawImage(0, 0, picture);
}

}  // namespace stratarank::ui
