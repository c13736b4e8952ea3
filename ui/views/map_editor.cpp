#include "views/map_editor.h"

#include <QMouseEvent>

namespace stratarank::ui {
namespace {

constexpr double grip_pixels = 7;

}  // namespace

MapEditor::MapEditor(const QString& name) : MapView(name) {
  setAccessibleDescription(
      accessibleDescription() + ' ' +
      tr("Space clicks. On a selected shape, Page Up and Page Down go to corners, Space takes and "
         "drops one, Insert adds and Delete removes."));
}

void MapEditor::set_gesture(Gesture gesture) {
  put_back();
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

void MapEditor::deselect() {
  put_back();
  select({}, false);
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

bool MapEditor::press(QPointF at) {
  pointer_ = at;
  if (gesture_ != Gesture::select) {
    hold_camera();
    const bool closes =
        gesture_ == Gesture::polygon && sketch_.size() >= 3 && is_near(sketch_.front(), at);
    if (!closes) sketch_.push_back(to_ground(at));
    if (closes || gesture_ == Gesture::point || gesture_ == Gesture::two_points) finish();
    update_overlay();
    return true;
  }
  held_ = handle_at(at);
  if (held_ >= 0) {
    hold_camera();
  } else if (well_at(at) < 0) {
    emit clicked(to_ground(at), norm(to_ground(at + QPointF(grip_pixels, 0)) - to_ground(at)));
  }
  return held_ >= 0;
}

void MapEditor::point_at(QPointF at) {
  pointer_ = at;
  if (held_ >= 0) {
    handles_[held_] = to_ground(at);
    has_moved_ = true;
  }
  if (held_ >= 0 || !sketch_.empty()) update_overlay();
}

void MapEditor::let_go() {
  held_ = -1;
  if (std::exchange(has_moved_, false)) emit reshaped(handles_);
}

void MapEditor::put_back() {
  has_moved_ = false;
  if (std::exchange(held_, -1) >= 0) select(selected_, true);
}

void MapEditor::add_corner(QPointF at) {
  if (handles_.empty() || selected_[0].kind == Shape::Kind::point || handle_at(at) >= 0) return;
  const Foot foot = nearest_on(selected_[0].paths[0], to_ground(at));
  if (!is_near(foot.point, at)) return;
  handles_.insert(handles_.begin() + std::min(static_cast<std::ptrdiff_t>(foot.position) + 1,
                                              std::ssize(handles_)),
                  foot.point);
  emit reshaped(handles_);
}

void MapEditor::remove_corner(QPointF at) {
  const int handle = handle_at(at);
  if (handle < 0) return;
  const std::size_t fewest = selected_[0].kind == Shape::Kind::polygon ? 3
                             : selected_[0].kind == Shape::Kind::line  ? 2
                                                                       : 1;
  if (handles_.size() <= fewest) return;
  hold_camera();
  handles_.erase(handles_.begin() + handle);
  emit reshaped(handles_);
}

void MapEditor::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && press(event->position())) return;
  if (event->button() == Qt::RightButton && is_idle()) remove_corner(event->position());
  MapView::mousePressEvent(event);
}

void MapEditor::mouseMoveEvent(QMouseEvent* event) {
  point_at(event->position());
  MapView::mouseMoveEvent(event);
}

void MapEditor::mouseReleaseEvent(QMouseEvent* event) {
  let_go();
  MapView::mouseReleaseEvent(event);
}

void MapEditor::mouseDoubleClickEvent(QMouseEvent* event) {
  if (gesture_ == Gesture::select) return add_corner(event->position());
  const bool is_on_last = !sketch_.empty() && is_near(sketch_.back(), event->position());
  is_on_last ? finish() : mousePressEvent(event);
}

void MapEditor::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool is_enter = key == Qt::Key_Return || key == Qt::Key_Enter;
  if (held_ >= 0 && (is_enter || key == Qt::Key_Space)) {
    let_go();
  } else if (is_enter) {
    finish();
  } else if (key == Qt::Key_Escape) {
    emit cancelled();
  } else if (key == Qt::Key_Space) {
    show_crosshair(true);
    press(crosshair());
  } else if (key == Qt::Key_Backspace && !sketch_.empty()) {
    sketch_.pop_back();
    update_overlay();
  } else if (is_idle() && (key == Qt::Key_Insert || key == Qt::Key_Delete)) {
    key == Qt::Key_Insert ? add_corner(crosshair()) : remove_corner(crosshair());
  } else if (is_idle() && !handles_.empty() && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
    visited_ = turned(*event, visited_, handles_.size());
    centre_on(handles_[visited_]);
    show_crosshair(true);
  } else {
    MapView::keyPressEvent(event);
    if (event->isAccepted()) point_at(crosshair());
  }
}

void MapEditor::focusOutEvent(QFocusEvent* event) {
  put_back();
  MapView::focusOutEvent(event);
}

}  // namespace stratarank::ui
