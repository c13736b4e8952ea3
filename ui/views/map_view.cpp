#include "views/map_view.h"

#include "theme.h"

#include <QMouseEvent>

namespace stratarank::ui {

MapView::MapView(const QString& name) : canvas_(this), overlay_(new QWidget(this)) {
  setAccessibleName(name);
  setAccessibleDescription(tr(
      "Arrows move the map, finely with Shift; + and − zoom; Page Up and Page Down pick wells."));
  setMinimumSize(240, 200);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
  overlay_->installEventFilter(this);
}

void MapView::show_panels(std::vector<MapPanel> panels, const Site& site, const Extent& extent) {
  follows_extent_ = follows_extent_ || !extent.overlaps(extent_) || site.view != site_.view;
  panels_ = std::move(panels);
  site_ = {.frame = site.frame, .view = site.view};
  extent_ = extent;
  canvas_.show_panels(panels_, extent.centre());
  look();
}

void MapView::pick(int well) {
  picked_ = well;
  update_overlay();
}

void MapView::fit() {
  follows_extent_ = true;
  look();
}

void MapView::look() {
  const Camera fitted = Camera::fitting(extent_, site_, area(0).size());
  camera_.unit_m = fitted.unit_m;
  if (follows_extent_) camera_ = fitted;
  canvas_.look(camera_, ink_of(*this));
  update_overlay();
}

QRectF MapView::area_at(QPointF point) const {
  const auto count = static_cast<double>(std::max<std::size_t>(1, panels_.size()));
  return area(static_cast<std::size_t>(std::clamp(point.x() / width() * count, 0.0, count - 1)));
}

int MapView::well_at(QPointF point) const {
  int nearest = -1;
  double least = 9;
  for (const auto& marker : panels_.empty() ? std::vector<MapMarker>{} : panels_.front().markers) {
    const double distance =
        QLineF(point, camera_.to_screen(marker.position, area_at(point))).length();
    if (marker.well >= 0 && distance < least)
      std::tie(nearest, least) = std::pair(marker.well, distance);
  }
  return nearest;
}

void MapView::paint_overlay(QPainter& painter) {
  for (std::size_t panel = 0; panel < panels_.size(); ++panel)
    annotate(painter, area(panel), panels_[panel], camera_, picked_, ink_of(*this));
  if (!shows_crosshair_) return;
  const Ink ink = ink_of(*this);
  for (const QPen& pen : {QPen(ink.paper, 3), QPen(ink.text, 1)}) {
    painter.setPen(pen);
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
      painter.drawLine(crosshair() + 5 * arm, crosshair() + 18 * arm);
  }
  const QRectF room = QRectF(rect()).adjusted(10, line_height + 8, -30, 0);
  painter.fillRect(painter.boundingRect(room, Qt::TextWordWrap, accessibleDescription()),
                   ink.paper);
  painter.drawText(room, Qt::TextWordWrap, accessibleDescription());
}

void MapView::show_crosshair(bool is_shown) {
  if (std::exchange(shows_crosshair_, is_shown) != is_shown) update_overlay();
}

void MapView::focusInEvent(QFocusEvent* event) {
  if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
    show_crosshair(true);
}

void MapView::focusOutEvent(QFocusEvent*) { show_crosshair(false); }

bool MapView::eventFilter(QObject*, QEvent* event) {
  if (event->type() != QEvent::Paint) return false;
  QPainter painter(overlay_);
  Figure{.draw = [this](QPainter& prepared, const QRectF&, const Ink&) {
    paint_overlay(prepared);
  }}.paint(painter, rect());
  return true;
}

void MapView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) look();
}

void MapView::resizeEvent(QResizeEvent*) {
  canvas_.widget().setGeometry(rect());
  overlay_->setGeometry(rect());
  look();
}

void MapView::move_camera(QPointF by_pixels, double zoom, QPointF about) {
  hold_camera();
  const Point anchor = to_ground(about);
  camera_.metres_a_pixel = std::clamp(camera_.metres_a_pixel / zoom, extent_.width() * 1e-6,
                                      extent_.width() + extent_.height());
  camera_.centre = camera_.centre + (anchor - camera_.to_ground(about + by_pixels, area_at(about)));
  look();
}

void MapView::mousePressEvent(QMouseEvent* event) {
  dragged_from_ = event->position();
  if (const int well = well_at(event->position()); well >= 0) emit well_picked(well);
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
  show_crosshair(false);
  emit pointed_at(to_ground(event->position()));
  if (!dragged_from_) return;
  move_camera(event->position() - *dragged_from_, 1, *dragged_from_);
  dragged_from_ = event->position();
}

void MapView::mouseReleaseEvent(QMouseEvent*) { dragged_from_.reset(); }

void MapView::wheelEvent(QWheelEvent* event) {
  move_camera({}, std::pow(1.0015, event->angleDelta().y()), event->position());
}

int MapView::turned(const QKeyEvent& event, int from, std::size_t count) {
  const auto size = static_cast<int>(count);
  return (event.key() == Qt::Key_PageDown ? from + 1 : std::max(from, 0) + size - 1) % size;
}

void MapView::pick_next_well(const QKeyEvent& event) {
  auto wells = panels_.empty() ? std::vector<MapMarker>{} : panels_.front().markers;
  std::erase_if(wells, [](const MapMarker& marker) { return marker.well < 0; });
  if (wells.empty()) return;
  const auto now = std::ranges::find(wells, picked_, &MapMarker::well);
  const MapMarker& next = wells[turned(
      event, now == wells.end() ? -1 : static_cast<int>(now - wells.begin()), wells.size())];
  centre_on(next.position);
  emit well_picked(next.well);
}

void MapView::keyPressEvent(QKeyEvent* event) {
  const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 40;
  switch (event->key()) {
    case Qt::Key_Left: move_camera({step, 0}, 1, crosshair()); break;
    case Qt::Key_Right: move_camera({-step, 0}, 1, crosshair()); break;
    case Qt::Key_Up: move_camera({0, step}, 1, crosshair()); break;
    case Qt::Key_Down: move_camera({0, -step}, 1, crosshair()); break;
    case Qt::Key_Plus: move_camera({}, 1.3, crosshair()); break;
    case Qt::Key_Minus: move_camera({}, 1 / 1.3, crosshair()); break;
    case Qt::Key_Home: fit(); break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: pick_next_well(*event); break;
    default: return QWidget::keyPressEvent(event);
  }
  show_crosshair(true);
  emit pointed_at(to_ground(crosshair()));
}

}  // namespace stratarank::ui
