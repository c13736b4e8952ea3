#include "report/result_maps.h"

#include "base/contours.h"
#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {
namespace {

constexpr double key_height = 36;

void add_contours(MapPanel& panel, const Domain& domain, const Eigen::VectorXd& heads,
                  const std::vector<double>& levels) {
  for (const double level : levels) {
    const auto paths = contour(domain, heads, level);
    for (const auto& path : paths) panel.lines.push_back({path, QColor(255, 255, 255, 215)});
    if (paths.empty()) continue;
    const Path& longest = *std::ranges::max_element(paths, {}, &Path::size);
    panel.labels.push_back({longest[longest.size() / 4], {}, number(level, 'g', 7)});
  }
}

/// Some values under the wells of a case.
MapPanel panel_of(const Plan& plan, const Case& observed, const std::string& title,
                  const Field& values, Range scale) {
  MapPanel panel{qt(title), image_of(plan.domain, values, scale), plan.domain.grid().extent};
  for (const int probe : observed.wells()) {
    const Probe& well = plan.study.observations.probes[probe];
    panel.markers.push_back({well.position, Qt::white, qt(well.name), probe});
  }
  return panel;
}

auto colour_key(const QString& label, Range range) {
  return [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    draw_colour_bar(painter,
                    {area.topLeft() + QPointF(4, 0), QSizeF(std::min(300.0, area.width() - 8), 28)},
                    label, range, field_colour, ink);
  };
}

Figure maps_abreast(const QString& name, const QString& caption, const Site& site,
                    const std::vector<MapPanel>& all, std::size_t first, std::size_t end,
                    const decltype(Figure::draw)& draw_key) {
  const std::vector panels(std::from_range, std::span(all).subspan(first, end - first));
  const auto draw = [=](QPainter& painter, const QRectF& area, const Ink& ink) {
    for (std::size_t i = 0; i < panels.size(); ++i) {
      const QRectF place = panel_area(area.adjusted(0, 0, 0, -key_height), i, panels.size());
      draw_map(painter, place, panels[i], Camera::fitting(site.extent, site, place.size()), ink);
    }
    draw_key(painter, area.adjusted(0, area.height() - key_height + 4, 0, 0), ink);
  };
  const double height = std::clamp(
      (660.0 / static_cast<double>(panels.size()) - 25) / drawn_aspect(site), 120.0, 340.0);
  return {first == 0 ? name : QString("%1-%2").arg(name).arg(first + 1),
          caption,
          {660, height + 40 + key_height},
          draw};
}

}  // namespace

ResultMaps result_maps(const Plan& plan, const Outcome& outcome, int case_number) {
  constexpr int realisations_shown = 5;
  const Case& observed = plan.study.observations.cases[case_number];
  const Indices trusted = outcome.evidence[case_number].screened.trusted_wells();
  const double unit_m = plan.study.site.head_unit_m;
  const Range heads =
      Range{observed.values(trusted).minCoeff(), observed.values(trusted).maxCoeff()} *
      (1 / unit_m);
  ResultMaps maps{.largest_residual = 1e-6, .contour_step = round_step(heads.span(), 9)};
  std::vector<double> levels;
  for (int i = -2; i <= 12; ++i)
    levels.push_back((std::floor(heads.low / maps.contour_step) + i) * maps.contour_step + 0.0);

  const auto posteriors = outcome.posteriors(case_number);
  std::vector<Field> fields;
  for (const auto& each : posteriors) {
    fields.push_back(each.best.field);
    maps.refined_heads.push_back(each.heads);
    maps.largest_sd = std::max(maps.largest_sd, std::ceil(10 * each.log10_sd.maxCoeff()) / 10);
    if (each.heads.size() == 0) continue;
    maps.largest_residual =
        std::max(maps.largest_residual,
                 (observed.heads() - each.heads)(trusted).lpNorm<Eigen::Infinity>() / unit_m);
  }
  maps.log10_range = bulk_of(fields);

  for (const auto& [candidate, posterior] : std::views::zip(plan.candidates, posteriors)) {
    maps.spreads.push_back(
        panel_of(plan, observed, candidate.name, posterior.log10_sd, {0, maps.largest_sd}));
    auto& images = maps.realisations.emplace_back();
    for (const auto& field : posterior.realisations | std::views::take(realisations_shown))
      images.push_back(image_of(plan.domain, field, maps.log10_range));
    auto& panel = maps.fields.emplace_back(
        panel_of(plan, observed, candidate.name, posterior.best.field, maps.log10_range));
    const auto simulation = simulate_one(FlowSolver(candidate.model), posterior.best);
    if (simulation.solution.is_steady)
      add_contours(panel, plan.domain, simulation.solution.heads.col(0) / unit_m, levels);
    for (int row = 0; row < posterior.heads.size(); ++row) {
      const double residual = (observed.values[row] - posterior.heads[row]) / unit_m;
      panel.markers[row].colour = residual_colour(0.5 + residual / maps.largest_residual / 2);
      panel.markers[row].label += ": " + number(residual);
    }
  }
  return maps;
}

Figure field_key(const Study& study, const ResultMaps& maps) {
  const QString unit = length_unit(study.site.head_unit_m);
  const auto draw = [unit, label = field_label(study.field.quantity), range = maps.log10_range,
                     largest = maps.largest_residual, step = maps.contour_step](
                        QPainter& painter, const QRectF& area, const Ink& ink) {
    const QSizeF size(std::min(260.0, area.width() / 2.7), 28);
    draw_colour_bar(painter, {area.topLeft() + QPointF(4, 0), size}, label, range, field_colour,
                    ink);
    draw_colour_bar(painter, {area.topLeft() + QPointF(size.width() + 28, 0), size},
                    QObject::tr("Observed − simulated (%1)").arg(unit), {-largest, largest},
                    residual_colour, ink);
    draw_text(painter, area.adjusted(2 * size.width() + 44, 0, 0, 0), Qt::AlignLeft,
              QObject::tr("Contours: %1 %2").arg(number(step), unit), ink.faint());
  };
  return {"key", {}, {660, key_height}, draw};
}

Figure field_figure(const Study& study, const ResultMaps& maps, std::size_t first,
                    std::size_t end) {
  return maps_abreast(
      "fields",
      QObject::tr("The likeliest field of each interpretation, given the heads, with its head "
                  "contours and its residuals at the wells."),
      study.site, maps.fields, first, end, field_key(study, maps).draw);
}

Figure spread_figure(const Study& study, const ResultMaps& maps, std::size_t first,
                     std::size_t end) {
  return maps_abreast(
      "spread", QObject::tr("How far the fields that honour the heads stray from the likeliest."),
      study.site, maps.spreads, first, end,
      colour_key(QObject::tr("Standard deviation (decades)"), {0, maps.largest_sd}));
}

Figure posterior_figure(const Study& study, const ResultMaps& maps, std::size_t number) {
  Figure figure = gallery(maps.realisations[number], {}, drawn_aspect(study.site),
                          field_label(study.field.quantity), maps.log10_range);
  figure.name = QString("posterior-%1").arg(number + 1);
  figure.caption = QObject::tr("Realisations that honour the heads.");
  return figure;
}

Figure drilling_figure(const Plan& plan, const DrillingAdvice& advice) {
  const Study& study = plan.study;
  const Range scale{0, std::max(1.0, std::ceil(100 * advice.best_worth))};
  MapPanel panel = panel_of(plan, study.observations.cases[0], {}, 100 * advice.worth, scale);
  Point place = advice.best_site;
  or_throw(study.site.frame.from_metres({&place, 1}));
  panel.title = QObject::tr("Where one more well would help most: x = %1, y = %2")
                    .arg(number(place.x, 'g', 7), number(place.y, 'g', 7));
  panel.markers.push_back({advice.best_site, colour::vermilion});
  // Toward the middle of the map, clear of its marker.
  const Extent& extent = study.site.extent;
  const Point aside{0,
                    std::copysign(0.05 * extent.height(), extent.centre().y - advice.best_site.y)};
  panel.labels.push_back({advice.best_site + aside, {}, QObject::tr("New well")});
  return maps_abreast(
      "next-well",
      QObject::tr("The share of the doubt between the interpretations that one more head is "
                  "expected to remove, with each weighted evenly and fitted to the present wells."),
      study.site, {panel}, 0, 1, colour_key(QObject::tr("Doubt removed (%)"), scale));
}

}  // namespace stratarank::ui
