#include "report/figure.h"

#include "report/wording.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace stratarank::ui {

void Figure::paint(QPainter& painter, const QRectF& area, const Ink& ink) const {
  if (!draw) return;
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  QFont font;
  font.setPixelSize(12);
  painter.setFont(font);
  draw(painter, area, ink);
  painter.restore();
}

QImage Figure::to_image() const {
  constexpr double for_print = 3;
  QImage image((size * for_print).toSize(), QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.scale(for_print, for_print);
  paint(painter, {{}, size});
  return image;
}

QByteArray Figure::to_svg() const {
  QBuffer buffer;
  QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
  svg.setOutputDevice(&buffer);
  svg.setViewBox(QRectF({}, size));
  QPainter painter(&svg);
  paint(painter, {{}, size});
  painter.end();
  return buffer.data();
}

QRectF column_of(const QRectF& area, std::size_t number, std::size_t count) {
  const double width = area.width() / static_cast<double>(count);
  return {area.left() + static_cast<double>(number) * width, area.top(), width, area.height()};
}

void draw_text(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               const QColor& colour, bool bold) {
  QFont font = painter.font();
  font.setBold(bold);
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(
      box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
      QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

void draw_dot(QPainter& painter, QPointF centre, double radius, const QColor& fill,
              const QColor& edge) {
  painter.setPen(QPen(edge, 1));
  painter.setBrush(fill);
  painter.drawEllipse(centre, radius, radius);
}

void draw_pick(QPainter& painter, QPointF centre, const Ink& ink) {
  painter.setBrush(Qt::NoBrush);
  for (const QPen& pen : {QPen(ink.paper, 5), QPen(ink.text, 2)}) {
    painter.setPen(pen);
    painter.drawEllipse(centre, 9, 9);
  }
}

void draw_key(QPainter& painter, QRectF line, const Key& entries, const Ink& ink) {
  for (const auto& [name, colour] : entries) {
    painter.fillRect(QRectF(line.left(), line.center().y() - 1.5, 14, 3), colour);
    line.setLeft(line.left() + 19);
    draw_text(painter, line, Qt::AlignLeft, name, ink.text);
    line.setLeft(line.left() + QFontMetricsF(painter.font()).horizontalAdvance(name) + 16);
  }
}

double round_step(double span, double count) {
  const double least = std::max(span, 1e-12) / std::max(count, 1.0);
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * decade >= least) return multiple * decade;
  }
  return 10 * decade;
}

std::vector<double> ticks(Range range, double count) {
  const double step = round_step(range.span(), count);
  const double first = std::ceil(range.low / step);
  std::vector<double> values;
  for (int i = 0; i <= count + 1 && (first + i) * step <= range.high; ++i)
    values.push_back((first + i) * step + 0.0);
  return values;
}

void draw_colour_bar(QPainter& painter, const QRectF& area, const QString& label, Range range,
                     QColor (*colour_at)(double), const Ink& ink) {
  constexpr int steps = 48;
  const QRectF bar(area.left(), area.top() + line_height + 1, area.width(), 9);
  for (int i = 0; i < steps; ++i) {
    const double left = bar.left() + bar.width() * i / steps;
    painter.fillRect(QRectF(QPointF(left, bar.top()), bar.bottomRight()),
                     colour_at((i + 0.5) / steps));
  }
  const QRectF words(area.topLeft(), QSizeF(area.width(), line_height));
  draw_text(painter, words, Qt::AlignLeft, number(range.low), ink.faint());
  draw_text(painter, words.adjusted(36, 0, -36, 0), Qt::AlignHCenter, label, ink.text);
  draw_text(painter, words, Qt::AlignRight, number(range.high), ink.faint());
}

}  // namespace stratarank::ui
