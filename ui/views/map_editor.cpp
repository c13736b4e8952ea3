#include "views/map_editor.h"

#include <QMouseEvent>

namespace stratarank::ui {
namespace {

constexpr double grip_pixels = 7;

}  // namespace

void MapEditor::set_gesture(Gesture gesture) {
  gesture_ = gesture;
  sketch_.clear();
  setCursor(gesture == Gesture::select ? Qt::ArrowCursor : Qt::CrossCursor);
  update_overlay();
}

void MapEditor::select(Shapes shapes, bool is_editable) {
  if (held_ >= 0) return;
  selected_ = std::move(shapes);
  handles_.clear();
  for (const auto& shape : is_editable ? selected_ : Shapes{}) {
    handles_.append_range(shape.paths[0]);
    if (shape.kind == Shape::Kind::polygon) handles_.pop_back();
  }
  update_overlay();
}

bool MapEditor::is_near(Point corner, QPointF point) const {
  return QLineF(to_screen(corner), point).length() <= grip_pixels;
}

int MapEditor::handle_at(QPointF point) const {
  const auto found =
      std::ranges::find_if(handles_, [&](Point corner) { return is_near(corner, point); });
  return found == handles_.end() ? -1 : static_cast<int>(found - handles_.begin());
}

void MapEditor::paint_overlay(QPainter& painter) {
  const auto on_screen = [&](const Path& path) {
    QPolygonF points;
    for (const Point point : path) points << to_screen(point);
    return points;
  };
  QColor glow = colour::orange;
  glow.setAlpha(110);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(glow, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  for (const auto& shape : has_moved_ ? Shapes{} : selected_) {
    for (const auto& path : shape.paths) {
      path.size() == 1 ? painter.drawEllipse(to_screen(path[0]), 6, 6)
                       : painter.drawPolyline(on_screen(path));
    }
  }
  painter.setPen(QPen(colour::blue, 1.5, Qt::DashLine));
  if (has_moved_ && selected_[0].kind == Shape::Kind::polygon)
    painter.drawPolygon(on_screen(handles_));
  if (has_moved_ && selected_[0].kind == Shape::Kind::line)
    painter.drawPolyline(on_screen(handles_));
  if (!sketch_.empty() && gesture_ != Gesture::two_points)
    painter.drawPolyline(on_screen(sketch_) << pointer_);
  painter.setPen(QPen(colour::blue, 1.5));
  painter.setBrush(Qt::white);
  for (const QPointF corner : on_screen(gesture_ == Gesture::select ? handles_ : sketch_))
    painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
  MapView::paint_overlay(painter);
}

void MapEditor::finish() {
  const std::size_t fewest = gesture_ == Gesture::polygon ? 3 : gesture_ == Gesture::point ? 1 : 2;
  if (sketch_.size() >= fewest) emit drawn(std::exchange(sketch_, {}));
  update_overlay();
}

void MapEditor::mousePressEvent(QMouseEvent* event) {
  const QPointF at = pointer_ = event->position();
  if (gesture_ != Gesture::select && event->button() == Qt::LeftButton) {
    hold_camera();
    const bool closes =
        gesture_ == Gesture::polygon && sketch_.size() >= 3 && is_near(sketch_.front(), at);
    if (!closes) sketch_.push_back(to_ground(at));
    if (closes || gesture_ == Gesture::point || gesture_ == Gesture::two_points) finish();
    return update_overlay();
  }
  const int handle = gesture_ == Gesture::select ? handle_at(at) : -1;
  if (handle < 0) {
    if (gesture_ == Gesture::select && well_at(at) < 0)
      emit clicked(to_ground(at), norm(to_ground(at + QPointF(grip_pixels, 0)) - to_ground(at)));
    return MapView::mousePressEvent(event);
  }
  hold_camera();
  if (event->button() == Qt::LeftButton) held_ = handle;
  const std::size_t fewest = selected_[0].kind == Shape::Kind::polygon ? 3
                             : selected_[0].kind == Shape::Kind::line  ? 2
                                                                       : 1;
  if (event->button() == Qt::RightButton && handles_.size() > fewest) {
    handles_.erase(handles_.begin() + handle);
    emit reshaped(handles_);
  }
}

void MapEditor::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->position();
  if (held_ >= 0) {
    handles_[held_] = to_ground(pointer_);
    has_moved_ = true;
  }
  if (held_ >= 0 || !sketch_.empty()) update_overlay();
  MapView::mouseMoveEvent(event);
}

void MapEditor::mouseReleaseEvent(QMouseEvent* event) {
  held_ = -1;
  if (std::exchange(has_moved_, false)) emit reshaped(handles_);
  MapView::mouseReleaseEvent(event);
}

void MapEditor::mouseDoubleClickEvent(QMouseEvent* event) {
  if (gesture_ != Gesture::select) {
    const bool is_on_last = !sketch_.empty() && is_near(sketch_.back(), event->position());
    return is_on_last ? finish() : mousePressEvent(event);
  }
  if (handles_.empty() || selected_[0].kind == Shape::Kind::point ||
      handle_at(event->position()) >= 0)
    return;
  const Foot foot = nearest_on(selected_[0].paths[0], to_ground(event->position()));
  if (!is_near(foot.point, event->position())) return;
  handles_.insert(handles_.begin() + std::min(static_cast<std::ptrdiff_t>(foot.position) + 1,
                                              std::ssize(handles_)),
                  foot.point);
  emit reshaped(handles_);
}

void MapEditor::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return finish();
  if (event->key() == Qt::Key_Escape) {
    emit cancelled();
  } else if (event->key() == Qt::Key_Backspace && !sketch_.empty()) {
    sketch_.pop_back();
    update_overlay();
  } else {
    MapView::keyPressEvent(event);
  }
}

}  // namespace stratarank::ui
