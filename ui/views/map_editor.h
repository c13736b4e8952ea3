#pragma once

#include "views/map_view.h"

namespace stratarank::ui {

/// A map on which shapes are drawn, and their corners moved, added and removed.
class MapEditor : public MapView {
  Q_OBJECT

 public:
  enum class Gesture { select, point, two_points, line, polygon };

  explicit MapEditor(const QString& name);

  void set_gesture(Gesture gesture);
  /// Shows the selected thing. If `is_editable`, its one path gets handles.
  void select(Shapes shapes, bool is_editable);
  /// Also lets go of a corner that is held.
  void deselect();

 signals:
  void drawn(const stratarank::Path& points);
  void reshaped(const stratarank::Path& points);
  /// A click on no handle and no well. `reach` is a few pixels, in metres.
  void clicked(stratarank::Point point, double reach);
  void cancelled();

 protected:
  void paint_overlay(QPainter& painter) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  [[nodiscard]] int handle_at(QPointF point) const;
  [[nodiscard]] bool is_near(Point corner, QPointF point) const;
  [[nodiscard]] bool is_idle() const { return gesture_ == Gesture::select && held_ < 0; }
  void finish();
  /// Adds a point to the sketch, takes hold of a corner, or selects. False if it only selected.
  bool press(QPointF at);
  void point_at(QPointF at);
  void let_go();
  void put_back();
  void add_corner(QPointF at);
  void remove_corner(QPointF at);

  Gesture gesture_ = Gesture::select;
  Path sketch_;
  QPointF pointer_;
  Shapes selected_;
  Path handles_;
  int held_ = -1;
  int visited_ = -1;  ///< the handle that the crosshair last jumped to
  bool has_moved_ = false;
};

}  // namespace stratarank::ui
