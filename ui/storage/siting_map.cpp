#include "storage/siting_map.h"

#include "report/plot.h"
#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {
namespace {

constexpr double km = 1000;

/// With one scale on both axes.
Plot plan_of(const co2::Study& study, const QRectF& area) {
  Plot axes(area, study.target_span_m(0) * (1 / km), study.target_span_m(1) * (1 / km), 2);
  const QPointF centre = axes.box.center();
  axes.box.setSize(
      QSizeF(axes.x.span(), axes.y.span()).scaled(axes.box.size(), Qt::KeepAspectRatio));
  axes.box.moveCenter(centre);
  return axes;
}

}  // namespace

Figure siting_map(std::shared_ptr<const co2::Site> site, const co2::Siting& siting) {
  const auto draw = [site = std::move(site), siting](QPainter& painter, const QRectF& area,
                                                     const Ink& ink) {
    const auto& [study, layout] = std::tie(site->study, site->layout);
    const Plot axes = plan_of(study, area);
    axes.draw_axes(painter, ink, QObject::tr("East (km)"), QObject::tr("North (km)"));
    const Range range{100 * siting.worth.minCoeff(), 100 * siting.worth.maxCoeff() + 1e-9};
    draw_colour_bar(painter, {axes.box.left(), area.top(), axes.box.width(), 0},
                    QObject::tr("Variance removed (%)"), range, field_colour, ink);
    const auto corner = [&](int i, int j) {
      return axes.at(layout.grid.x_edges_m[layout.target_i.first + i] / km,
                     layout.grid.y_edges_m[layout.target_j.first + j] / km);
    };
    for (int i = 0; i < siting.worth.rows(); ++i) {
      for (int j = 0; j < siting.worth.cols(); ++j)
        painter.fillRect(QRectF(corner(i, j + 1), corner(i + 1, j)).adjusted(0, 0, 0.5, 0.5),
                         field_colour(range.fraction_of(100 * siting.worth(i, j))));
    }
    painter.setPen(QPen(Qt::black, 2, Qt::DashLine));
    for (const double x_m : study.faults.x_m)
      painter.drawLine(axes.at(x_m / km, axes.y.low), axes.at(x_m / km, axes.y.high));
    const auto mark = [&](co2::Pair position_m, const QString& name, const QColor& fill) {
      const QPointF centre = axes.at(position_m[0] / km, position_m[1] / km);
      draw_dot(painter, centre, 10, fill, Qt::black);
      draw_text(painter, {centre - QPointF(12, 10), QSizeF(24, 20)}, Qt::AlignHCenter, name,
                Qt::black);
    };
    for (int well = 0; well < 2; ++well) {
      mark(study.wells.injectors_m[well], QString("I%1").arg(well + 1), Qt::white);
      mark(study.wells.monitors_m[well], QString("O%1").arg(well + 1), Qt::white);
    }
    for (const auto& [index, place] : std::views::enumerate(siting.best))
      mark(place.position_m, QString::number(index + 1), colour::orange);
  };
  return {
      "next-monitoring-well",
      QObject::tr("How much of the variance of the final mobile mass, leaked mass and footprints a "
                  "new well would remove, if it were read from year %1 to %2. Dashes are faults.")
          .arg(number(siting.years.low), number(siting.years.high)),
      {660, 480},
      draw};
}

}  // namespace stratarank::ui
