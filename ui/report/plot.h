#pragma once

#include "report/figure.h"

namespace stratarank::ui {

/// Axes inside an area, leaving room for their labels.
struct Plot {
  QRectF box;
  Range x;
  Range y;

  Plot(const QRectF& area, Range x_range, Range y_range, int title_lines = 1)
      : box(area.adjusted(54, title_lines * line_height + 5, -14, -2 * line_height - 4)),
        x(x_range),
        y(y_range) {}

  [[nodiscard]] QPointF at(double across, double up) const {
    return {box.left() + x.fraction_of(across) * box.width(),
            box.bottom() - y.fraction_of(up) * box.height()};
  }

  /// An axis with a null label has no ticks.
  void draw_axes(QPainter& painter, const Ink& ink, const QString& x_label,
                 const QString& y_label) const;
};

}  // namespace stratarank::ui
