#pragma once

#include "report/map.h"

#include <QWidget>

#include <memory>

namespace stratarank::ui {

/// Draws map panels side by side with VTK. It keeps VTK's headers out of sight.
class MapCanvas {
 public:
  explicit MapCanvas(QWidget* parent);
  ~MapCanvas();

  [[nodiscard]] QWidget& widget() const;
  void show_panels(const std::vector<MapPanel>& panels, Point origin);
  void look(const Camera& camera, const Ink& ink);
  /// Compiles the shaders now, so that the first real map does not hold up the window.
  void warm_up();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// To be called before the application is made.
void choose_surface_format();

}  // namespace stratarank::ui
