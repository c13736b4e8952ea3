#include "report/charts.h"

#include "base/statistics.h"
#include "report/plot.h"
#include "report/wording.h"

#include <algorithm>
#include <ranges>

namespace stratarank::ui {
namespace {

/// The heads of one interpretation's cross-plot, in the study's unit.
struct Predictions {
  QString name;
  Eigen::VectorXd held_out;
  Eigen::VectorXd refined;
};

struct CrossPlots {
  std::vector<int> wells;
  Eigen::VectorXd observed;
  Indices trusted;  ///< the rows that were not set aside
  std::vector<Predictions> panels;
  Range range;
  QString unit;
  int picked;

  [[nodiscard]] Plot plot(const QRectF& area, std::size_t panel) const {
    // In as many rows as make the plots largest.
    const auto count = static_cast<int>(panels.size());
    const auto columns_for = [&](int rows) { return (count + rows - 1) / rows; };
    const int rows = std::ranges::max(std::views::iota(1, count + 1), {}, [&](int each) {
      return std::min(area.width() / columns_for(each), area.height() / each - 26);
    });
    const auto columns = static_cast<std::size_t>(columns_for(rows));
    const std::size_t row = panel / columns;
    QRectF cell =
        column_of({area.left(), area.top() + static_cast<double>(row) * area.height() / rows,
                   area.width(), area.height() / rows},
                  panel % columns, columns);
    const double spare = cell.width() - cell.height() + 26;
    spare > 0 ? cell.adjust(spare / 2, 0, -spare / 2, 0)
              : cell.setHeight(cell.height() + spare);  // square
    return {cell, range, range, 3};
  }

  /// A head far off the scale is shown at its edge.
  [[nodiscard]] QPointF at(const Plot& axes, const Eigen::VectorXd& predicted, int row) const {
    return axes.at(std::clamp(observed[row], range.low, range.high),
                   std::clamp(predicted[row], range.low, range.high));
  }

  void draw_panel(QPainter& painter, const QRectF& area, const Ink& ink, std::size_t panel) const {
    const auto& [name, held_out, refined] = panels[panel];
    const Plot axes = plot(area, panel);
    const QColor colour = interpretation_colour(static_cast<int>(panel));
    axes.draw_axes(painter, ink, QObject::tr("Observed head (%1)").arg(unit),
                   QObject::tr("Predicted"));
    painter.setPen(QPen(ink.faint(), 1, Qt::DashLine));
    painter.drawLine(axes.at(range.low, range.low), axes.at(range.high, range.high));

    QRectF line(axes.box.left() - 44, axes.box.top() - 3 * line_height - 5, axes.box.width() + 62,
                line_height);
    draw_text(painter, line, Qt::AlignLeft, name, ink.text, true);
    const double radius = observed.size() > 100 ? 2 : 3;
    const auto draw_series = [&](const Eigen::VectorXd& predicted, const QString& label,
                                 const QColor& fill, const QColor& edge) {
      line.translate(0, line_height);
      if (predicted.size() == 0) return;
      draw_dot(painter, {line.left() + 4, line.center().y()}, 3, fill, edge);
      draw_text(painter, line.adjusted(12, 0, 0, 0), Qt::AlignLeft,
                label.arg(number(root_mean_square((observed - predicted)(trusted))), unit),
                ink.faint());
      for (int row = 0; row < observed.size(); ++row)
        draw_dot(painter, at(axes, predicted, row), radius, fill, edge);
    };
    draw_series(refined, QObject::tr("Refined: RMSE %1 %2"), Qt::transparent, ink.faint());
    draw_series(held_out, QObject::tr("Held out: RMSE %1 %2"), colour, colour);
    for (int row = 0; row < observed.size(); ++row) {
      if (!std::ranges::binary_search(trusted, row))
        draw_dot(painter, at(axes, held_out, row), 6, Qt::transparent, colour::vermilion);
    }
    if (const auto found = std::ranges::find(wells, picked); found != wells.end()) {
      draw_pick(painter, at(axes, held_out, static_cast<int>(found - wells.begin())), ink);
    }
  }

  [[nodiscard]] int well_at(const QRectF& area, QPointF point) const {
    int nearest = -1;
    double least = 10;
    for (std::size_t panel = 0; panel < panels.size(); ++panel) {
      for (int row = 0; row < observed.size(); ++row) {
        const double distance =
            QLineF(point, at(plot(area, panel), panels[panel].held_out, row)).length();
        if (distance < least) std::tie(nearest, least) = std::pair(wells[row], distance);
      }
    }
    return nearest;
  }
};

void draw_histograms(QPainter& painter, const QRectF& area, const Ink& ink, const Ranking& ranking,
                     double Standing::* value, const QString& label) {
  constexpr int bins = 20;
  Range range{0, value == &Standing::weight ? 1 : 1e-12};
  for (const auto& each : ranking.cases)
    range.high = std::max(range.high, std::ranges::max(each.standings, {}, value).*value);
  std::vector<std::array<int, bins>> counts(ranking.overall.standings.size());
  int most = 1;
  for (const auto& each : ranking.cases) {
    for (auto [standing, count] : std::views::zip(each.standings, counts)) {
      most = std::max(
          most,
          ++count[std::min(bins - 1, static_cast<int>(range.fraction_of(standing.*value) * bins))]);
    }
  }
  const Plot axes(area, range, {0, 1.05 * most});
  axes.draw_axes(painter, ink, label, QObject::tr("Cases"));
  for (const auto& [number, count] : std::views::enumerate(counts)) {
    QPolygonF steps{axes.at(range.low, 0)};
    for (int bin = 0; bin < bins; ++bin)
      steps << axes.at(range.at(1.0 * bin / bins), count[bin])
            << axes.at(range.at((bin + 1.0) / bins), count[bin]);
    QColor colour = interpretation_colour(static_cast<int>(number));
    painter.setPen(QPen(colour, 1.6));
    colour.setAlpha(40);
    painter.setBrush(colour);
    painter.drawPolygon(steps << axes.at(range.high, 0));
  }
}

}  // namespace

Figure ranking_bars(const CaseRanking& ranking, double head_unit_m, const QSet<QString>& stale) {
  constexpr double row_height = 26;
  const auto draw = [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    const double names = std::min(220.0, 0.3 * area.width());
    const QString unit = length_unit(head_unit_m);
    const auto row = [&](int place) {
      return QRectF(area.left(), area.top() + line_height + place * row_height, area.width(),
                    row_height);
    };
    const QRectF heading(area.topLeft(), QSizeF(area.width(), line_height));
    draw_text(painter, heading.adjusted(names, 0, 0, 0), Qt::AlignLeft,
              QObject::tr("Weight ± sampling error"), ink.faint());
    draw_text(painter, heading, Qt::AlignRight, QObject::tr("Error at held-out wells"),
              ink.faint());
    for (const auto& [index, each] : std::views::enumerate(ranking.standings)) {
      const bool is_stale = stale.contains(qt(each.name));
      const QRectF line = row(each.rank - 1);
      const QRectF track = line.adjusted(names, 5, -165, -5);
      painter.fillRect(track, ink.blend(0.07));
      painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * each.weight, track.height())),
                       is_stale ? ink.blend(0.3) : interpretation_colour(static_cast<int>(index)));
      draw_text(painter, {line.topLeft(), QSizeF(names - 8, row_height)}, Qt::AlignLeft,
                is_stale ? QObject::tr("%1 (out of date)").arg(qt(each.name)) : qt(each.name),
                is_stale ? ink.faint() : ink.text, each.rank == 1);
      draw_text(painter, {track.right() + 8, line.top(), 90, row_height}, Qt::AlignLeft,
                number(each.weight, 'f', 2) + " ± " + number(each.weight_error, 'f', 2), ink.text,
                each.rank == 1);
      draw_text(painter, line, Qt::AlignRight, number(each.held_out_rmse) + " " + unit, ink.text);
    }
    if (!ranking.kriging_rmse) return;
    const QRectF last = row(static_cast<int>(ranking.standings.size()));
    draw_text(painter, last, Qt::AlignLeft, QObject::tr("Kriging, for comparison"), ink.faint());
    draw_text(painter, last, Qt::AlignRight, number(*ranking.kriging_rmse) + " " + unit,
              ink.faint());
  };
  return {"ranking",
          text_of(meaning_of_weights()),
          {660, line_height + row_height * static_cast<double>(ranking.standings.size() + 1)},
          draw};
}

Figure cross_plots(const Study& study, const Outcome& outcome, int case_number,
                   std::span<const Eigen::VectorXd> refined_heads, int picked) {
  const Case& observed = study.observations.cases[case_number];
  const double unit_m = study.site.head_unit_m;
  CrossPlots plots{.wells = observed.wells(),
                   .observed = observed.heads() / unit_m,
                   .trusted = outcome.evidence[case_number].screened.trusted_wells(),
                   .unit = length_unit(unit_m),
                   .picked = picked};
  const Range range{plots.observed(plots.trusted).minCoeff(),
                    plots.observed(plots.trusted).maxCoeff()};
  const double margin = std::max(0.15 * range.span(), 1e-3);
  plots.range = {range.low - margin, range.high + margin};
  for (const auto& [index, evidence] :
       std::views::enumerate(outcome.evidence[case_number].of_interpretations)) {
    plots.panels.push_back(
        {qt(study.interpretations[index].name),
         plots.observed - evidence.held_out_residuals.head(observed.head_count) / unit_m});
    if (!refined_heads.empty()) plots.panels.back().refined = refined_heads[index] / unit_m;
  }
  return {"cross-plots",
          QObject::tr("Predicted against observed heads, with the 1:1 line. A held-out head is "
                      "predicted from all the other wells."),
          {660, plots.panels.size() < 3
                    ? 310
                    : 246 * std::ceil(static_cast<double>(plots.panels.size()) / 3)},
          [plots](QPainter& painter, const QRectF& area, const Ink& ink) {
            for (std::size_t panel = 0; panel < plots.panels.size(); ++panel)
              plots.draw_panel(painter, area, ink, panel);
          },
          [plots](const QRectF& area, QPointF point) { return plots.well_at(area, point); }};
}

Figure distributions(const Ranking& ranking, double head_unit_m) {
  const auto draw = [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    draw_histograms(painter, column_of(area, 0, 2), ink, ranking, &Standing::held_out_rmse,
                    QObject::tr("Error at held-out wells (%1)").arg(length_unit(head_unit_m)));
    draw_histograms(painter, column_of(area, 1, 2), ink, ranking, &Standing::weight,
                    QObject::tr("Weight"));
    Key entries;
    for (const auto& each : ranking.overall.standings)
      entries.emplace_back(qt(each.name), interpretation_colour(static_cast<int>(entries.size())));
    draw_key(painter, {area.left() + 54, area.top(), area.width() - 54, line_height}, entries, ink);
  };
  return {"distributions",
          QObject::tr("Misfit and weight over the %1 cases.").arg(ranking.cases.size()),
          {660, 230},
          draw};
}

Figure loss_curves(std::vector<float> training, std::vector<float> validation, int epochs) {
  const std::array curves{std::move(training), std::move(validation)};
  const auto draw = [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    const Plot axes(area, {0, static_cast<double>(epochs)},
                    {0, 1.05 * std::ranges::max(curves | std::views::join)});
    axes.draw_axes(painter, ink, QObject::tr("Epoch"), QObject::tr("Loss"));
    const Key entries{{QObject::tr("Training"), colour::blue},
                      {QObject::tr("Validation"), colour::orange}};
    draw_key(painter, {axes.box.left(), area.top(), axes.box.width(), line_height}, entries, ink);
    for (const auto& [curve, entry] : std::views::zip(curves, entries)) {
      QPolygonF points;
      for (const float loss : curve)
        points << axes.at(static_cast<double>(points.size() + 1), loss);
      painter.setPen(QPen(entry.second, 2));
      painter.drawPolyline(points);
    }
  };
  return {"losses", {}, {400, 240}, draw};
}

}  // namespace stratarank::ui
