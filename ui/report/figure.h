#pragma once

#include "base/range.h"
#include "report/colours.h"

#include <QImage>
#include <QPainter>

#include <functional>

namespace stratarank::ui {

/// A drawing that serves the window, the report and the exported files alike.
struct Figure {
  QString name;  ///< for its file
  QString caption;
  QSizeF size;  ///< on a page, in pixels
  std::function<void(QPainter&, const QRectF&, const Ink&)> draw;
  /// The well drawn at a point of the figure, or -1.
  std::function<int(const QRectF&, QPointF)> well_at;

  void paint(QPainter& painter, const QRectF& area, const Ink& ink = {}) const;
  [[nodiscard]] QImage to_image() const;
  [[nodiscard]] QByteArray to_svg() const;
};

inline constexpr double line_height = 17;

/// One of `count` equal parts of an area, side by side.
[[nodiscard]] QRectF column_of(const QRectF& area, std::size_t number, std::size_t count);
/// Text that keeps to its box.
void draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QColor& colour, bool bold = false);
void draw_dot(QPainter& painter, QPointF centre, double radius, const QColor& fill,
              const QColor& edge);
/// The ring round the well that the user has picked.
void draw_pick(QPainter& painter, QPointF centre, const Ink& ink);

using Key = std::vector<std::pair<QString, QColor>>;
/// Names beside their colours, along one line.
void draw_key(QPainter& painter, QRectF line, const Key& entries, const Ink& ink);

/// A step of 1, 2 or 5 times a power of ten that cuts a span into at most `count` parts.
[[nodiscard]] double round_step(double span, double count);
[[nodiscard]] std::vector<double> ticks(Range range, double count);
/// A bar of colours with its label and the values at its ends.
void draw_colour_bar(QPainter& painter, const QRectF& area, const QString& label, Range range,
                     QColor (*colour_at)(double), const Ink& ink);

}  // namespace stratarank::ui
