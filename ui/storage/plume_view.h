#pragma once

#include "co2/geomodel/site.h"

#include <QWidget>

#include <memory>

namespace stratarank::ui {

/// The site in three dimensions, with the cells that hold CO2. The mouse and the arrow keys turn
/// it.
class PlumeView : public QWidget {
  Q_OBJECT

 public:
  static constexpr double exaggeration = 3;
  /// The saturations at the ends of the scale of colours.
  static constexpr Range saturations{0.02, 0.7};

  PlumeView();
  ~PlumeView() override;

  void show_site(std::shared_ptr<const co2::Site> site);
  /// For each cell of the site's grid, or none.
  void show_saturation(std::span<const float> saturation);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void redraw();

  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::shared_ptr<const co2::Site> site_;
};

}  // namespace stratarank::ui
