#include "report/plot.h"

#include "report/wording.h"

namespace stratarank::ui {

void Plot::draw_axes(QPainter& painter, const Ink& ink, const QString& x_label,
                     const QString& y_label) const {
  const auto label = [](double value) { return number(value, 'g', 7); };
  for (const double tick : x_label.isNull() ? std::vector<double>() : ticks(x, box.width() / 48)) {
    painter.setPen(ink.rule());
    painter.drawLine(at(tick, y.low), at(tick, y.high));
    draw_text(painter, {at(tick, y.low) + QPointF(-30, 2), QSizeF(60, line_height)},
              Qt::AlignHCenter, label(tick), ink.faint());
  }
  for (const double tick :
       y_label.isNull() ? std::vector<double>() : ticks(y, std::max(3.0, box.height() / 32))) {
    painter.setPen(ink.rule());
    painter.drawLine(at(x.low, tick), at(x.high, tick));
    draw_text(painter, {at(x.low, tick) - QPointF(54, line_height / 2), QSizeF(50, line_height)},
              Qt::AlignRight, label(tick), ink.faint());
  }
  draw_text(painter,
            {box.left() - 30, box.bottom() + line_height + 2, box.width() + 44, line_height},
            Qt::AlignHCenter, x_label, ink.text);
  painter.save();
  painter.translate(box.left() - 54, box.center().y());
  painter.rotate(-90);
  draw_text(painter, {-box.height() / 2 - 20, 0, box.height() + 40, line_height}, Qt::AlignHCenter,
            y_label, ink.text);
  painter.restore();
}

}  // namespace stratarank::ui
