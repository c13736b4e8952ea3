#include "co2/surrogate/views.h"

#include <numeric>

namespace stratarank::co2 {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::MatrixXf;
using Eigen::placeholders::all;

constexpr int levels = 3 * stage_count;
constexpr int regions_a_well = 8;
constexpr int geology_size = 2 * regions_a_well * levels;

// A row of inputs. The metaparameters are in their own order, so those of the curves come last.
constexpr int flag_at = 0;
constexpr int porosity_at = 1;
constexpr int metaparameters_at = 2;
constexpr int controls_at = metaparameters_at + meta::count;
constexpr int geology_at = controls_at + 2 * stage_count;
constexpr int step_controls = 4 * stage_count;

struct Box {
  Range x_m, y_m;
};

/// Small near the wells and large far away. They are laid out from the injector towards its fault.
std::array<Box, regions_a_well> regions_round(const Site& site, int well) {
  const Study& study = site.study;
  const BlockGrid& grid = site.layout.grid;
  const auto cell_of = [&](Pair position_m) {
    const auto at = grid.column_at(position_m[0], position_m[1]);
    return Box{{grid.x_edges_m[at.i], grid.x_edges_m[at.i + 1]},
               {grid.y_edges_m[at.j], grid.y_edges_m[at.j + 1]}};
  };
  const Box injector = cell_of(study.wells.injectors_m[well]);
  const Box monitor = cell_of(study.wells.monitors_m[well]);
  const double fault_m = study.faults.x_m[well];
  const double towards = fault_m > injector.x_m.middle() ? 1 : -1;
  const double dx_m = towards * std::max(injector.x_m.span(), study.target.correlation_m[0] / 3);
  const double dy_m = towards * std::max(injector.y_m.span(), study.target.correlation_m[1] / 3);
  const auto steps_away = [&](Range x, Range y) {
    return Box{x * dx_m + injector.x_m.middle(), y * dy_m + injector.y_m.middle()};
  };
  const Range whole_y_m = study.target_span_m(1);
  return {injector,
          monitor,
          steps_away({0.5, 1.5}, {-0.5, 0.5}),
          steps_away({-1.5, 2.5}, {0.5, 1.5}),
          steps_away({-1.5, 2.5}, {-1.5, -0.5}),
          steps_away({-2.5, -0.5}, {-1.5, 1.5}),
          Box{Range::between(fault_m, fault_m - towards * study.target.size_m[0]), whole_y_m},
          Box{Range::between(fault_m, fault_m + 2 * dx_m), whole_y_m}};
}

/// Where each of a case's inputs is found in its second view.
std::vector<int> swapped_inputs(Index count) {
  std::vector<int> order(count);
  std::ranges::iota(order, 0);
  const auto swap_halves = [&](int first, int half) {
    std::swap_ranges(&order[first], &order[first + half], &order[first + half]);
  };
  swap_halves(metaparameters_at + meta::log10_k_fault_1, 1);
  swap_halves(geology_at, geology_size / 2);
  for (int first = geology_at + geology_size; first < count; first += 2 * stage_count)
    swap_halves(first, stage_count);
  return order;
}

/// The same for the entries of a forecast.
std::vector<int> swapped_entries(Index count) {
  std::vector<int> order(count);
  std::ranges::iota(order, 0);
  for (int report = 0; entry_of(0, report) < count; ++report) {
    for (const auto& [name, half] : {std::pair{row::saturation, sensors_a_well},
                                     {row::pressure, sensors_a_well},
                                     {row::footprint_1, 1},
                                     {row::shortfall_1, 1},
                                     {row::well_pressure_1, 1}}) {
      int* first = &order[entry_of(name, report)];
      std::swap_ranges(first, first + half, first + half);
    }
  }
  return order;
}

/// The field's mean over the target, nearly: that of the large regions.
Eigen::VectorXd overall_weights() {
  Eigen::VectorXd weights = Eigen::VectorXd::Zero(geology_size);
  for (const int end : {geology_size / 2, geology_size}) {
    weights.segment(end - 2 * levels, levels).setConstant(3);
    weights.segment(end - levels, levels).setConstant(1);
  }
  return weights / weights.sum();
}

}  // namespace

Views::Views(const Site& site, Seen seen)
    : site_(site),
      count_(static_cast<int>(seen)),
      region_weights_(geology_size, site.basis.size()) {
  int first = 0;
  for (int well = 0; well < 2; ++well) {
    for (const auto& [x_m, y_m] : regions_round(site, well)) {
      region_weights_.middleRows(first, levels) =
          site.basis.means_over(site.layout, x_m, y_m, levels).cast<float>();
      first += levels;
    }
  }
}

learning::Samples Views::spread(const MatrixXd& columns, const std::vector<int>& order) const {
  learning::Samples samples{columns.rows(), std::vector<float>(count_ * columns.size())};
  auto stacked = MatrixXf::Map(samples.values.data(), count_ * columns.rows(), columns.cols());
  stacked.topRows(columns.rows()) = columns.cast<float>();
  if (count_ > 1) stacked.bottomRows(columns.rows()) = columns(order, all).cast<float>();
  return samples;
}

MatrixXd Views::summed(const learning::Samples& samples, const std::vector<int>& order) const {
  const auto stacked =
      MatrixXf::Map(samples.values.data(), count_ * samples.width, samples.count() / count_);
  MatrixXd sums = stacked.topRows(samples.width).cast<double>();
  if (count_ > 1) sums += stacked.bottomRows(samples.width)(order, all).cast<double>();
  return sums;
}

learning::ForecasterShape Views::shape(learning::Forecaster kind) const {
  return {.kind = kind,
          .rock = metaparameters_at + meta::irreducible_brine,
          .curves = meta::count - meta::irreducible_brine,
          .controls = 2 * stage_count,
          .regions = 2 * regions_a_well,
          .levels = levels,
          .steps = std::ssize(site_.report_years()),
          .step_controls = step_controls,
          .step_outputs = row::count};
}

MatrixXf Views::region_means(std::span<const Case> cases) const {
  MatrixXf latents(region_weights_.cols(), cases.size());
  for (Index index = 0; const Case& each : cases) latents.col(index++) = each.latent.cast<float>();
  return region_weights_ * latents;
}

learning::Samples Views::inputs_of(std::span<const Case> cases) const {
  const MatrixXd means = region_means(cases).cast<double>();
  MatrixXd inputs(shape({}).inputs(), cases.size());
  for (Index index = 0; index < inputs.cols(); ++index) {
    const auto& [given, latent, strategy] = cases[index];
    const Eigen::VectorXd ln_k =
        given[meta::mean_ln_k] + given[meta::sd_ln_k] * means.col(index).array();
    const MatrixXd planned = planned_mt(site_, strategy);
    MatrixXd by_step(step_controls, planned.cols());
    by_step << increments_of(planned), planned;
    inputs.col(index) << 0,
        given[meta::porosity_slope] * overall_weights().dot(ln_k) + given[meta::porosity_offset],
        Eigen::VectorXd::Map(given.data(), meta::count),
        Eigen::Vector3d(strategy.stage_years.data()),
        Eigen::Vector3d(strategy.first_well_mt_year.data()), ln_k, by_step.reshaped();
  }
  learning::Samples samples = spread(inputs, swapped_inputs(inputs.rows()));
  if (count_ == 1) return samples;
  auto second = MatrixXf::Map(samples.values.data(), 2 * inputs.rows(), inputs.cols())
                    .bottomRows(inputs.rows());
  second.row(flag_at).setOnes();
  auto rates = second.middleRows(controls_at + stage_count, stage_count).array();
  rates = static_cast<float>(site_.study.schedule.total_mt_year) - rates;
  return samples;
}

MatrixXd Views::slopes_by_rock(std::span<const Case> cases,
                               const learning::Samples& by_inputs) const {
  const MatrixXd slopes = summed(by_inputs, swapped_inputs(by_inputs.width));
  const MatrixXd means = region_means(cases).cast<double>();
  const Eigen::VectorXd overall = overall_weights();
  MatrixXd by_metaparameters = slopes.middleRows(metaparameters_at, meta::count);
  MatrixXf by_means(geology_size, cases.size());
  for (Index index = 0; index < slopes.cols(); ++index) {
    const auto& given = cases[index].metaparameters;
    const double by_porosity = slopes(porosity_at, index);
    const Eigen::VectorXd by_ln_k = slopes.col(index).segment(geology_at, geology_size) +
                                    by_porosity * given[meta::porosity_slope] * overall;
    auto by = by_metaparameters.col(index);
    by[meta::mean_ln_k] += by_ln_k.sum();
    by[meta::sd_ln_k] += by_ln_k.dot(means.col(index));
    by[meta::porosity_slope] +=
        by_porosity *
        (given[meta::mean_ln_k] + given[meta::sd_ln_k] * overall.dot(means.col(index)));
    by[meta::porosity_offset] += by_porosity;
    by_means.col(index) = (given[meta::sd_ln_k] * by_ln_k).cast<float>();
  }
  MatrixXd by_rock(meta::count + region_weights_.cols(), cases.size());
  by_rock << by_metaparameters, (region_weights_.transpose() * by_means).cast<double>();
  return by_rock;
}

void Views::flip_injected(MatrixXd& forecasts) const {
  auto injected = forecasts(series_of(row::injected), all);
  const Eigen::VectorXd planned = planned_mt(site_, site_.study.base_strategy).colwise().sum();
  injected = (planned.head(injected.rows()).replicate(1, injected.cols()) - injected).eval();
}

learning::Samples Views::outputs_of(const MatrixXd& forecasts) const {
  MatrixXd flipped = forecasts;
  flip_injected(flipped);
  return spread(flipped, swapped_entries(forecasts.rows()));
}

MatrixXd Views::forecasts_of(const learning::Samples& outputs) const {
  MatrixXd forecasts = summed(outputs, swapped_entries(outputs.width)) / count_;
  flip_injected(forecasts);
  return forecasts;
}

learning::Samples Views::slopes_by_outputs(const MatrixXd& by_forecasts) const {
  MatrixXd shares = by_forecasts / count_;
  shares(series_of(row::injected), all) *= -1;
  return spread(shares, swapped_entries(shares.rows()));
}

}  // namespace stratarank::co2
