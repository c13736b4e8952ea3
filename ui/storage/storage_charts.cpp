#include "storage/storage_charts.h"

#include "co2/surrogate/accuracy.h"
#include "report/wording.h"
#include "storage/names.h"

#include <ranges>

namespace stratarank::ui {
namespace {

using Eigen::MatrixXd;
using Eigen::placeholders::all;

struct Panel {
  QString title;
  Range x, y;
  QString x_label, y_label;
  std::function<void(QPainter&, const Plot&, const Ink&)> draw;
};

Figure in_a_grid(const QString& name, const QString& caption, int columns, double row_height,
                 std::vector<Panel> panels) {
  const auto rows = (std::ssize(panels) + columns - 1) / columns;
  const auto draw = [=, panels = std::move(panels)](QPainter& painter, const QRectF& area,
                                                    const Ink& ink) {
    const double height = area.height() / static_cast<double>(rows);
    for (const auto& [index, panel] : std::views::enumerate(panels)) {
      const auto row = index / columns;
      QRectF cell = column_of(
          {area.left(), area.top() + height * static_cast<double>(row), area.width(), height},
          index % columns, columns);
      draw_text(painter, {cell.topLeft(), QSizeF(cell.width() - 4, line_height)}, Qt::AlignHCenter,
                panel.title, ink.text);
      // Labels that are absent need no room.
      cell.adjust(panel.y_label.isNull()    ? -42
                  : panel.y_label.isEmpty() ? -18
                                            : 0,
                  0, 0, panel.x_label.isEmpty() ? line_height - 4 : 0);
      const Plot axes(cell, panel.x, panel.y);
      axes.draw_axes(painter, ink, panel.x_label, panel.y_label);
      painter.save();
      painter.setClipRect(axes.box.adjusted(-4, -4, 4, 4), Qt::IntersectClip);
      panel.draw(painter, axes, ink);
      painter.restore();
    }
  };
  return {name, caption, {660, row_height * static_cast<double>(rows)}, draw};
}

Range range_of(const MatrixXd& values) {
  const double margin = std::max(0.04 * (values.maxCoeff() - values.minCoeff()), 1e-3);
  return {values.minCoeff() - margin, values.maxCoeff() + margin};
}

QColor see_through(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

/// `band` has a row for each year, and columns for its lower edge, middle and upper edge.
void draw_band(QPainter& painter, const Plot& axes, std::span<const double> years,
               const MatrixXd& band, const QColor& colour) {
  const auto curve = [&](int column) {
    QPolygonF points;
    for (const auto& [report, year] : std::views::enumerate(years))
      points << axes.at(year, band(report, column));
    return points;
  };
  QPolygonF outline = curve(2);
  std::ranges::reverse(outline);
  painter.setPen(Qt::NoPen);
  painter.setBrush(see_through(colour, 70));
  painter.drawPolygon(outline << curve(0));
  painter.setPen(QPen(colour, 1.5));
  painter.drawPolyline(curve(1));
}

MatrixXd band_of(const MatrixXd& forecasts, int row, double tail) {
  return co2::quantiles_of(forecasts(co2::series_of(row), all), {tail, 0.5, 1 - tail});
}

Panel prior_and_posterior(const co2::Findings& findings, int row, const QString& x_label) {
  const auto years = findings.site->report_years();
  const MatrixXd before = band_of(findings.prior_forecasts.get(), row, 0.05);
  const MatrixXd after = band_of(findings.posterior->forecasts, row, 0.05);
  QPolygonF measured;
  Range range = range_of(before).joined(range_of(after));
  for (const auto& each : findings.posterior->measurements) {
    if (co2::row_of(each) != row) continue;
    measured << QPointF(years[each.report], each.value);
    range = range.joined(Range::exactly(each.value));
  }
  return {name_of_row(findings.site->study, row),
          {0, years.back()},
          range,
          x_label,
          "",
          [=](QPainter& painter, const Plot& axes, const Ink& ink) {
            draw_band(painter, axes, years, before, ink.blend(0.4));
            draw_band(painter, axes, years, after, colour::blue);
            for (const QPointF point : measured)
              draw_dot(painter, axes.at(point.x(), point.y()), 2, colour::vermilion,
                       colour::vermilion);
          }};
}

}  // namespace

Figure error_boxes(const co2::Site& site, const co2::Training& training) {
  const MatrixXd boxes =
      co2::quantiles_of(co2::measure_errors(site, training.simulated, training.predicted),
                        {0.1, 0.25, 0.5, 0.75, 0.9});
  const QStringList titles{QObject::tr("Saturation"),     QObject::tr("Pressure, %"),
                           QObject::tr("Injected, %"),    QObject::tr("Mobile, %"),
                           QObject::tr("Footprint 1, %"), QObject::tr("Footprint 2, %")};
  std::vector<Panel> panels;
  for (int measure = 0; measure < boxes.rows(); ++measure) {
    const Eigen::VectorXd box = boxes.row(measure) * (measure == 0 ? 1 : 100);
    panels.push_back(
        {titles[measure],
         {-1, 1},
         {0, std::max(1.1 * box[4], 1e-3)},
         {},
         "",
         [box](QPainter& painter, const Plot& axes, const Ink& ink) {
           painter.setPen(QPen(colour::blue, 1.5));
           painter.drawLine(axes.at(0, box[0]), axes.at(0, box[4]));
           painter.setBrush(ink.paper);
           painter.drawRect(QRectF(axes.at(-0.8, box[3]), axes.at(0.8, box[1])));
           painter.setPen(QPen(colour::vermilion, 2));
           painter.drawLine(axes.at(-0.8, box[2]), axes.at(0.8, box[2]));
           draw_text(painter, {axes.at(-1, box[2]) - QPointF(0, line_height), axes.at(1, box[2])},
                     Qt::AlignHCenter, number(box[2], 'g', 2), ink.text, true);
         }});
  }
  return in_a_grid("surrogate-errors",
                   QObject::tr("The surrogate's errors in %1 runs that it was not trained on: the "
                               "median, P25 to P75, and P10 to P90.")
                       .arg(training.simulated.cols()),
                   6, 190, std::move(panels));
}

Figure surrogate_cross_plots(const co2::Site& site, const co2::Training& training) {
  std::vector<Panel> panels;
  for (const auto& [row, key] : co2::predictions) {
    const Eigen::VectorXd simulated = training.simulated.bottomRows(co2::row::count).row(row);
    const Eigen::VectorXd predicted = training.predicted.bottomRows(co2::row::count).row(row);
    const Range range = range_of(simulated).joined(range_of(predicted));
    panels.push_back({name_of_row(site.study, row), range, range, QObject::tr("Simulator"),
                      QObject::tr("Surrogate"),
                      [=](QPainter& painter, const Plot& axes, const Ink& ink) {
                        painter.setPen(QPen(ink.faint(), 1, Qt::DashLine));
                        painter.drawLine(axes.box.bottomLeft(), axes.box.topRight());
                        for (const auto& [across, up] : std::views::zip(simulated, predicted))
                          draw_dot(painter, axes.at(across, up), 2, see_through(colour::blue, 150),
                                   Qt::transparent);
                      }});
  }
  return in_a_grid(
      "surrogate-cross-plots",
      QObject::tr("The surrogate against the simulator in those runs, at the last report."), 3, 205,
      std::move(panels));
}

Figure marginals(const co2::Study& study, const co2::Posterior& posterior) {
  constexpr int bins = 20;
  const MatrixXd draws = co2::metaparameters_of(posterior.belief.cases);
  std::vector<Panel> panels;
  for (int name = 0; name < co2::meta::count; ++name) {
    const Range prior = study.prior[name];
    if (prior.span() == 0) continue;
    Eigen::VectorXd density = Eigen::VectorXd::Zero(bins);
    for (const double value : draws.row(name))
      density[std::clamp(static_cast<int>(prior.fraction_of(value) * bins), 0, bins - 1)] +=
          1.0 * bins / static_cast<double>(draws.cols());
    panels.push_back({name_of(static_cast<co2::meta::Name>(name)),
                      prior,
                      {0, 1.05 * density.maxCoeff()},
                      "",
                      {},
                      [=](QPainter& painter, const Plot& axes, const Ink& ink) {
                        painter.fillRect(QRectF(axes.at(prior.low, 1), axes.at(prior.high, 0)),
                                         ink.blend(0.2));
                        for (int bin = 0; bin < bins; ++bin)
                          painter.fillRect(QRectF(axes.at(prior.at(1.0 * bin / bins), density[bin]),
                                                  axes.at(prior.at((bin + 0.92) / bins), 0)),
                                           see_through(colour::blue, 190));
                      }});
  }
  return in_a_grid("metaparameters",
                   QObject::tr("The posterior (blue) and the prior (gray) of each metaparameter."),
                   4, 115, std::move(panels));
}

Figure sensor_bands(const co2::Findings& findings) {
  std::vector<Panel> panels;
  for (int row = 0; row < co2::row::injected; ++row)
    panels.push_back(prior_and_posterior(findings, row, ""));
  return in_a_grid(
      "sensors",
      QObject::tr("The measurements (red) by year, with the posterior's P5 to P95 (blue) and the "
                  "prior's (gray). Depths are shares of the target's thickness."),
      co2::sensors_a_well, 125, std::move(panels));
}

Figure prediction_bands(const co2::Findings& findings) {
  std::vector<Panel> panels;
  for (const auto& [row, key] : co2::predictions)
    panels.push_back(prior_and_posterior(findings, row, QObject::tr("Year")));
  return in_a_grid("predictions",
                   QObject::tr("P5, P50 and P95 of the posterior (blue) and the prior (gray). Both "
                               "include the surrogate's error."),
                   3, 180, std::move(panels));
}

Figure schedule_curves(const co2::Findings& findings, const MatrixXd& forecasts) {
  const auto years = findings.site->report_years();
  std::vector<Panel> panels;
  for (const auto& [row, key] : co2::predictions) {
    const MatrixXd band = band_of(forecasts, row, 0.1);
    const double highest =
        std::max({1.05 * band_of(findings.prior_forecasts.get(), row, 0.05).maxCoeff(),
                  band.maxCoeff(), 1e-3});
    panels.push_back({name_of_row(findings.site->study, row),
                      {0, years.back()},
                      {0, highest},
                      QObject::tr("Year"),
                      "",
                      [=](QPainter& painter, const Plot& axes, const Ink& ink) {
                        draw_band(painter, axes, years, band, colour::blue);
                        draw_text(
                            painter,
                            {axes.box.bottomLeft() - QPointF(4, line_height),
                             QSizeF(axes.box.width(), line_height)},
                            Qt::AlignRight,
                            QObject::tr("P50 at the end: %1").arg(number(band(band.rows() - 1, 1))),
                            ink.text);
                      }});
  }
  return in_a_grid("schedule-curves",
                   QObject::tr("P10, P50 and P90 under this schedule, with the surrogate's error."),
                   3, 180, std::move(panels));
}

Plot schedule_axes(const QRectF& area, const co2::Study& study) {
  return {area, {0, study.schedule.injection_years}, {0, study.schedule.total_mt_year}};
}

Figure schedule_chart(const co2::Study& study, const co2::Strategy& strategy) {
  const auto draw = [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    const Plot axes = schedule_axes(area, study);
    axes.draw_axes(painter, ink, QObject::tr("Year"), QObject::tr("Mt a year"));
    draw_key(painter, {axes.box.left(), area.top(), axes.box.width(), line_height},
             {{QObject::tr("Well I%1").arg(1), colour::blue},
              {QObject::tr("Well I%1").arg(2), colour::orange}},
             ink);
    const QStringList open{QObject::tr("Lowest third open"), QObject::tr("Two thirds open"),
                           QObject::tr("All open")};
    double start = 0;
    for (const auto& [years, rate, label] :
         std::views::zip(strategy.stage_years, strategy.first_well_mt_year, open)) {
      const QRectF above(axes.at(start, axes.y.high), axes.at(start + years, rate));
      painter.fillRect(above, see_through(colour::orange, 80));
      painter.fillRect(QRectF(above.bottomLeft(), axes.at(start + years, 0)),
                       see_through(colour::blue, 80));
      painter.setPen(QPen(ink.text, 2));
      painter.drawLine(above.bottomLeft(), above.bottomRight());
      if (start > 0) painter.drawLine(above.topLeft(), axes.at(start, 0));
      draw_text(painter, {above.topLeft(), QSizeF(above.width(), line_height)}, Qt::AlignHCenter,
                label, ink.text);
      start += years;
    }
  };
  return {"schedule",
          QObject::tr("How the wells share the total rate in each stage."),
          {660, 190},
          draw};
}

}  // namespace stratarank::ui
