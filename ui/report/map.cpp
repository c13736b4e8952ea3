#include "report/map.h"

#include "report/wording.h"

#include <QPainterPath>

#include <ranges>

namespace stratarank::ui {
namespace {

constexpr std::size_t most_well_names = 60;
constexpr double flattest_section = 2;  // width over height, as drawn

/// Text with a rim of the paper's colour, so that it can be read on any field.
void draw_rimmed(QPainter& painter, QPointF baseline, const QString& text, const QColor& colour,
                 const Ink& ink) {
  QPainterPath outline;
  outline.addText(baseline, painter.font(), text);
  painter.strokePath(outline, QPen(ink.paper, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setPen(colour);
  painter.drawText(baseline, text);
}

/// The places for a name, the best first: on its point if `is_centred`, or else `gap` to one side.
std::vector<QRectF> places_for_name(QPointF at, QSizeF size, double gap, bool is_centred) {
  const QRectF on_it(at - QPointF(size.width(), size.height()) / 2, size);
  const double across = size.width() / 2 + gap;
  const double up = size.height() / 2 + gap + 0.5;  // clear of a name on the same point
  const QRectF right = on_it.translated(across, 0);
  const QRectF left = on_it.translated(-across, 0);
  const QRectF above = on_it.translated(0, -up);
  const QRectF below = on_it.translated(0, up);
  if (is_centred) return {on_it, above, below, right, left};
  return {right, left, above, below};
}

void draw_names(QPainter& painter, const QRectF& area, const MapPanel& panel, const Camera& camera,
                int picked, const Ink& ink) {
  const QFontMetricsF metrics(painter.font());
  std::vector<QRectF> taken{
      {area.left(), area.bottom() - 34, area.width() / 4 + 20, 34}};  // by the scale bar
  const auto is_free = [&](const QRectF& box) {
    return area.contains(box) &&
           std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
  };
  const auto is_picked = [&](const MapMarker& marker) {
    return picked >= 0 && marker.well == picked;
  };
  const auto place = [&](const MapMarker& marker, bool is_centred, const QColor& colour) {
    const QPointF at = camera.to_screen(marker.position, area);
    if (marker.label.isEmpty() || !area.contains(at)) return;
    const auto boxes = places_for_name(at, {metrics.horizontalAdvance(marker.label), 14},
                                       is_picked(marker) ? 13 : 7, is_centred);
    const auto box = std::ranges::find_if(boxes, is_free);
    if (box == boxes.end()) return;
    taken.push_back(*box);
    draw_rimmed(painter, box->bottomLeft() - QPointF(0, 3), marker.label, colour, ink);
  };
  for (const auto& marker : panel.markers) {
    const QPointF at = camera.to_screen(marker.position, area);
    if (!is_picked(marker) || !area.contains(at)) continue;
    draw_pick(painter, at, ink);
    place(marker, false, ink.text);
  }
  for (const auto& label : panel.labels)
    place(label, true, label.colour.isValid() ? label.colour : ink.text);
  if (!panel.title.isEmpty() || panel.markers.size() > most_well_names) return;
  for (const auto& marker : panel.markers)
    taken.emplace_back(camera.to_screen(marker.position, area) - QPointF(3, 3), QSizeF(6, 6));
  for (const auto& marker : panel.markers) {
    if (!is_picked(marker)) place(marker, false, ink.faint());
  }
}

void draw_coordinates(QPainter& painter, const QRectF& area, const Camera& camera, const Ink& ink) {
  const Point low = 1 / camera.unit_m * camera.to_ground(area.bottomLeft(), area);
  const Point high = 1 / camera.unit_m * camera.to_ground(area.topRight(), area);
  painter.setPen(ink.rule());
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(area);
  const auto draw_ticks = [&](Range range, double length) {
    for (const double tick : ticks(range, length / 85)) {
      const double along = range.fraction_of(tick) * length;
      painter.setPen(ink.faint());
      painter.drawLine(QLineF(along, -2, along, 2));
      if (along > 22 && along < length - 22)
        draw_text(painter, {along - 45, 1, 90, line_height}, Qt::AlignHCenter,
                  number(tick, 'g', 10), ink.faint());
    }
  };
  painter.save();
  painter.translate(area.bottomLeft());
  draw_ticks({low.x, high.x}, area.width());
  painter.translate(area.width(), 0);
  painter.rotate(-90);
  draw_ticks({low.y, high.y}, area.height());
  painter.restore();
}

void draw_scale_bar(QPainter& painter, const QRectF& area, const Camera& camera, const Ink& ink) {
  const double length = round_step(area.width() * camera.metres_a_pixel / camera.unit_m, 8);
  const bool in_kilometres = camera.unit_m == 1 && length >= 1000;
  QString text = in_kilometres ? number(length / 1000) + " km"
                               : number(length) + ' ' + length_unit(camera.unit_m);
  if (camera.exaggeration > 1.05)
    text += QObject::tr(", height × %1").arg(number(camera.exaggeration));
  const QRectF bar(area.left() + 10, area.bottom() - 13,
                   length * camera.unit_m / camera.metres_a_pixel, 3);
  painter.fillRect(bar.adjusted(-1.5, -1.5, 1.5, 1.5), ink.paper);
  painter.fillRect(bar, ink.text);
  draw_rimmed(painter, bar.topLeft() - QPointF(0, 5), text, ink.text, ink);
}

}  // namespace

Camera Camera::fitting(const Extent& extent, const Site& site, QSizeF area) {
  constexpr double margin = 1.06;
  const double across = margin * extent.width() / std::max(area.width(), 1.0);
  const double exaggeration =
      site.view == View::section
          ? std::max(1.0, extent.width() / extent.height() / flattest_section)
          : 1;
  const double up = margin * exaggeration * extent.height() / std::max(area.height(), 1.0);
  return {extent.centre(), std::max(across, up), exaggeration,
          site.frame.is_reprojected() ? 1 : site.frame.unit_m()};
}

QPointF Camera::to_screen(Point point, const QRectF& area) const {
  return area.center() +
         QPointF(point.x - centre.x, (centre.y - point.y) * exaggeration) / metres_a_pixel;
}

Point Camera::to_ground(QPointF point, const QRectF& area) const {
  const QPointF offset = (point - area.center()) * metres_a_pixel;
  return centre + Point{offset.x(), -offset.y() / exaggeration};
}

QRectF panel_area(const QRectF& whole, std::size_t number, std::size_t count) {
  return column_of(whole, number, count)
      .adjusted(4, line_height + 3, -line_height - 4, -line_height - 2);
}

void annotate(QPainter& painter, const QRectF& area, const MapPanel& panel, const Camera& camera,
              int picked, const Ink& ink) {
  draw_text(painter, {area.left(), area.top() - line_height - 2, area.width(), line_height},
            Qt::AlignLeft, panel.title, ink.text, true);
  QFont small = painter.font();
  small.setBold(false);
  small.setPixelSize(11);
  painter.save();
  painter.setFont(small);
  draw_key(painter, {area.left(), area.top() - line_height - 2, area.width(), line_height},
           panel.key, ink);
  draw_coordinates(painter, area, camera, ink);
  draw_names(painter, area, panel, camera, picked, ink);
  draw_scale_bar(painter, area, camera, ink);
  painter.restore();
}

void draw_map(QPainter& painter, const QRectF& area, const MapPanel& panel, const Camera& camera,
              const Ink& ink) {
  painter.save();
  painter.setClipRect(area, Qt::IntersectClip);
  if (!panel.image.isNull()) {
    const QRectF place = QRectF(camera.to_screen(panel.image_extent.low, area),
                                camera.to_screen(panel.image_extent.high, area))
                             .normalized();
    painter.drawImage(place, panel.image);
  }
  for (const auto& line : panel.lines) {
    QPolygonF points;
    for (const Point point : line.path) points << camera.to_screen(point, area);
    painter.setPen(QPen(line.colour, 0.7 * line.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
  }
  for (const auto& marker : panel.markers) {
    draw_dot(painter, camera.to_screen(marker.position, area),
             panel.markers.size() > 90 ? 2.2 : 3.2, marker.colour, Ink().text);
  }
  painter.restore();
  annotate(painter, area, panel, camera, -1, ink);
}

Range bulk_of(const std::vector<Field>& fields) {
  std::vector<double> values(std::from_range, fields | std::views::join);
  const auto at = [&](double share) {
    const auto place = values.begin() +
                       static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
  };
  return {std::floor(2 * at(0.002)) / 2, std::floor(2 * at(0.998) + 1) / 2};
}

QImage image_of(const Domain& domain, const Eigen::VectorXd& values, Range scale) {
  const Grid& grid = domain.grid();
  QImage image(grid.columns, grid.rows, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  for (int cell = 0; cell < domain.size(); ++cell) {
    const int index = domain.indices()[cell];
    image.setPixel(index % grid.columns, index / grid.columns,
                   field_colour(scale.fraction_of(values[cell])).rgb());
  }
  return image;
}

double drawn_aspect(const Site& site) {
  const double aspect = site.extent.width() / site.extent.height();
  return site.view == View::section ? std::min(aspect, flattest_section) : aspect;
}

Figure gallery(std::vector<QImage> images, QStringList titles, double aspect,
               const QString& scale_label, Range scale) {
  const auto count = static_cast<int>(images.size());
  const double below = scale_label.isEmpty() ? 0 : 34;
  const double above = titles.isEmpty() ? 0 : line_height;
  const auto draw = [=, pictures = std::move(images), names = std::move(titles)](
                        QPainter& painter, const QRectF& area, const Ink& ink) {
    constexpr double gap = 8;
    int columns = 1;
    double width = 0;
    for (int across = 1; across <= count; ++across) {
      const int rows = (count + across - 1) / across;
      const double fits = std::min(area.width() / across - gap,
                                   ((area.height() - below) / rows - gap - above) * aspect);
      if (fits > width) std::tie(columns, width) = std::pair(across, fits);
    }
    const QSizeF step(width + gap, width / aspect + gap + above);
    QRectF place;
    for (int i = 0; i < count; ++i) {
      const int row = i / columns;
      place = QRectF(area.left() + i % columns * step.width(),
                     area.top() + row * step.height() + above, width, width / aspect);
      painter.drawImage(place, pictures[i]);
      draw_text(painter, {place.left(), place.top() - line_height, width, line_height},
                Qt::AlignLeft, names.value(i), ink.faint());
    }
    if (below > 0 && count > 0)
      draw_colour_bar(painter, {area.left(), place.bottom() + 5, std::min(240.0, area.width()), 28},
                      scale_label, scale, field_colour, ink);
  };
  return {"realisations",
          {},
          {660, std::min(660.0 / std::max(count, 1) / aspect, 190.0) + below + above + 8},
          draw};
}

}  // namespace stratarank::ui
