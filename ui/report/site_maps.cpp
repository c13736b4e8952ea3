#include "report/site_maps.h"

#include "base/contours.h"
#include "pipeline/simulation.h"
#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {
namespace {

constexpr double key_height = 36;

void add_shapes(MapPanel& panel, const Shapes& shapes, const QColor& colour, double width) {
  for (const auto& shape : shapes) {
    if (shape.kind == Shape::Kind::point) {
      panel.markers.push_back({shape.paths[0][0], colour});
      continue;
    }
    for (const auto& path : shape.paths) panel.lines.push_back({path, colour, width});
  }
}

Point label_point(const Shapes& shapes) {
  const Shape& longest = *std::ranges::max_element(
      shapes, {}, [](const Shape& shape) { return length(shape.paths[0]); });
  const Point middle = bounds({&longest, 1}).centre();
  // Lines are named toward one end, away from the wells that crowd the middle of a site.
  return contains({&longest, 1}, middle)
             ? middle
             : nearest_on(longest.paths[0], middle + 0.7 * (longest.paths[0].front() - middle))
                   .point;
}

Key::value_type key_of(StressKind kind) {
  if (kind == StressKind::recharge || kind == StressKind::leakage)
    return {QObject::tr("Recharge, leakage"), colour::green};
  if (kind == StressKind::river || kind == StressKind::drain)
    return {QObject::tr("River, drain"), colour::sky};
  if (kind == StressKind::pumping || kind == StressKind::flux)
    return {QObject::tr("Given flow"), colour::vermilion};
  return {QObject::tr("Head boundary"), colour::blue};
}

/// Leaves out the extreme hundredths, so that one fracture does not wash out the picture.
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

void add_contours(MapPanel& panel, const Domain& domain, const Eigen::VectorXd& heads,
                  const std::vector<double>& levels) {
  for (const double level : levels) {
    const auto paths = contour(domain, heads, level);
    for (const auto& path : paths) panel.lines.push_back({path, QColor(255, 255, 255, 215)});
    if (paths.empty()) continue;
    const Path& longest = *std::ranges::max_element(paths, {}, &Path::size);
    panel.labels.push_back({longest[longest.size() / 4], {}, QString::number(level, 'g', 7)});
  }
}

}  // namespace

MapPanel site_map(const Study& study, const Ink& ink) {
  MapPanel panel;
  add_shapes(panel, study.site.outline, ink.text, 1.5);
  if (!study.site.features.empty()) panel.key = {{QObject::tr("Feature"), colour::purple}};
  for (const auto& feature : study.site.features) {
    if (feature.shapes.empty()) continue;
    add_shapes(panel, feature.shapes, colour::purple, 1.5);
    panel.labels.push_back({label_point(feature.shapes), {}, qt(feature.name)});
  }
  const auto add_stresses = [&](const Aquifer& aquifer) {
    for (const auto& stress : aquifer.stresses) {
      const bool is_everywhere = area(stress.shapes) >= area(study.site.outline);
      if (is_everywhere) continue;
      add_shapes(panel, stress.shapes, key_of(stress.kind).second, 3);
      if (!std::ranges::contains(panel.key, key_of(stress.kind)))
        panel.key.push_back(key_of(stress.kind));
    }
  };
  if (study.interpretations.empty()) add_stresses(study.aquifer);
  for (const auto& interpretation : study.interpretations) add_stresses(interpretation.aquifer);
  const auto& observations = study.observations;
  for (int well = 0; well < observations.well_count; ++well) {
    const auto uses_it = [&](const Case& set) {
      return std::ranges::binary_search(set.probes, well);
    };
    panel.markers.push_back(
        {observations.probes[well].position,
         std::ranges::any_of(observations.cases, uses_it) ? colour::orange : QColor(Qt::white),
         qt(observations.probes[well].name), well});
  }
  return panel;
}

FieldMaps field_maps(const Plan& plan, const Outcome& outcome, int case_number) {
  const Study& study = plan.study;
  const Case& observed = study.observations.cases[case_number];
  const double unit_m = study.site.head_unit_m;
  const Range heads =
      Range{observed.heads().minCoeff(), observed.heads().maxCoeff()} * (1 / unit_m);
  FieldMaps maps{.largest_residual = 1e-6, .contour_step = round_step(heads.span(), 9)};
  std::vector<double> levels;
  for (int i = -2; i <= 12; ++i)
    levels.push_back((std::floor(heads.low / maps.contour_step) + i) * maps.contour_step + 0.0);

  std::vector<Field> fields;
  for (const auto& [candidate, inferred] : std::views::zip(plan.candidates, outcome.inferred)) {
    const Realisation realisation = inferred(case_number);
    fields.push_back(realisation.field);
    auto& panel = maps.panels.emplace_back(
        MapPanel{.title = qt(candidate.name), .image_extent = plan.domain.grid().extent});
    const auto simulation = simulate_one(FlowSolver(candidate.model), realisation);
    if (simulation.solution.is_steady)
      add_contours(panel, plan.domain, simulation.solution.heads.col(0) / unit_m, levels);
  }
  maps.log10_range = bulk_of(fields);

  for (const auto& simulated : outcome.simulated_heads[case_number]) {
    if (simulated.size() > 0)
      maps.largest_residual = std::max(
          maps.largest_residual, (observed.heads() - simulated).lpNorm<Eigen::Infinity>() / unit_m);
  }
  for (auto [panel, field, simulated] :
       std::views::zip(maps.panels, fields, outcome.simulated_heads[case_number])) {
    panel.image = image_of(plan.domain, field, maps.log10_range);
    for (int row = 0; row < simulated.size(); ++row) {
      const Probe& well = study.observations.probes[observed.probes[row]];
      const double residual = (observed.values[row] - simulated[row]) / unit_m;
      panel.markers.push_back(
          {well.position, residual_colour(0.5 + residual / maps.largest_residual / 2),
           QString("%1: %2").arg(qt(well.name), number(residual)), observed.probes[row]});
    }
  }
  return maps;
}

Figure field_key(const Study& study, const FieldMaps& maps) {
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

Figure field_figure(const Study& study, const FieldMaps& maps, std::size_t first, std::size_t end) {
  const std::vector panels(maps.panels.begin() + static_cast<std::ptrdiff_t>(first),
                           maps.panels.begin() + static_cast<std::ptrdiff_t>(end));
  const auto draw = [panels, key = field_key(study, maps), site = study.site](
                        QPainter& painter, const QRectF& area, const Ink& ink) {
    for (std::size_t i = 0; i < panels.size(); ++i) {
      const QRectF place = panel_area(area.adjusted(0, 0, 0, -key_height), i, panels.size());
      draw_map(painter, place, panels[i], Camera::fitting(site.extent, site, place.size()), ink);
    }
    key.draw(painter, area.adjusted(0, area.height() - key_height + 4, 0, 0), ink);
  };
  const double height = std::clamp(
      (660.0 / static_cast<double>(panels.size()) - 25) / drawn_aspect(study.site), 120.0, 400.0);
  return {first == 0 ? "fields" : QString("fields-%1").arg(first + 1),
          QObject::tr("The field that each interpretation's networks infer from the heads, with "
                      "its head contours and its residuals at the wells."),
          {660, height + 40 + key_height},
          draw};
}

Figure site_figure(const Study& study) {
  const auto draw = [panel = site_map(study, {}), site = study.site](
                        QPainter& painter, const QRectF& area, const Ink& ink) {
    const QRectF place = panel_area(area, 0, 1);
    draw_map(painter, place, panel, Camera::fitting(site.extent, site, place.size()), ink);
  };
  return {"site",
          QObject::tr("The site and its wells. Edges with no boundary have no flow."),
          {660, std::clamp(635 / drawn_aspect(study.site), 160.0, 420.0) + 40},
          draw};
}

Figure sample_figure(const Study& study, const Domain& domain, const Ensemble& ensemble,
                     int count) {
  std::vector<Field> fields(std::from_range,
                            std::views::iota(0, count) | std::views::transform(ensemble.field));
  const Range scale = bulk_of(fields);
  std::vector<QImage> images;
  images.reserve(fields.size());
  for (const auto& field : fields) images.push_back(image_of(domain, field, scale));
  return gallery(std::move(images), {}, drawn_aspect(study.site), field_label(study.field.quantity),
                 scale);
}

}  // namespace stratarank::ui
