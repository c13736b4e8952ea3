#pragma once

#include "views/map_canvas.h"

namespace stratarank::ui {

/// Maps side by side under one camera. Drag to pan, scroll to zoom, click a well to pick it.
/// The keyboard moves the map under a crosshair, which stands in for the mouse.
class MapView : public QWidget {
  Q_OBJECT

 public:
  explicit MapView(const QString& name);

  /// The camera follows `extent` until the user moves it.
  void show_panels(std::vector<MapPanel> panels, const Site& site, const Extent& extent);
  void pick(int well);
  void fit();
  void warm_up() { canvas_.warm_up(); }

  [[nodiscard]] const std::vector<MapPanel>& panels() const { return panels_; }
  [[nodiscard]] int picked() const { return picked_; }
  [[nodiscard]] QPointF to_screen(Point point) const { return camera_.to_screen(point, area(0)); }

 signals:
  void well_picked(int well);
  void pointed_at(stratarank::Point point);

 protected:
  [[nodiscard]] Point to_ground(QPointF point) const {
    return camera_.to_ground(point, area_at(point));
  }
  [[nodiscard]] int well_at(QPointF point) const;
  [[nodiscard]] QPointF crosshair() const { return area(0).center(); }
  void show_crosshair(bool is_shown);
  void centre_on(Point point) { move_camera(crosshair() - to_screen(point), 1, crosshair()); }
  /// One on for Page Down, or back for Page Up, in a ring. `from` is -1 at first.
  [[nodiscard]] static int turned(const QKeyEvent& event, int from, std::size_t count);
  void hold_camera() { follows_extent_ = false; }
  void update_overlay() { overlay_->update(); }
  virtual void paint_overlay(QPainter& painter);

  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] QRectF area(std::size_t panel) const {
    return panel_area(rect(), panel, std::max<std::size_t>(1, panels_.size()));
  }
  [[nodiscard]] QRectF area_at(QPointF point) const;
  void move_camera(QPointF by_pixels, double zoom, QPointF about);
  void look();
  void pick_next_well(const QKeyEvent& event);

  MapCanvas canvas_;
  QWidget* overlay_;
  std::vector<MapPanel> panels_;
  Site site_;
  Extent extent_{{0, 0}, {1, 1}};
  Camera camera_;
  bool follows_extent_ = true;
  bool shows_crosshair_ = false;
  int picked_ = -1;
  std::optional<QPointF> dragged_from_;
};

}  // namespace stratarank::ui
