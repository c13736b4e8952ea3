#include "co2/surrogate/forecast.h"

#include <ranges>

namespace stratarank::co2 {

using Eigen::MatrixXd;

MatrixXd planned_mt(const Site& site, const Strategy& strategy) {
  const auto years = site.report_years();
  MatrixXd planned(2 * stage_count, years.size());
  double start = 0;
  for (int stage = 0; stage < stage_count; ++stage) {
    const Eigen::RowVectorXd elapsed =
        (Eigen::RowVectorXd::Map(years.data(), std::ssize(years)).array() - start)
            .max(0)
            .min(strategy.stage_years[stage]);
    const double first_mt_year = strategy.first_well_mt_year[stage];
    planned.row(stage) = first_mt_year * elapsed;
    planned.row(stage_count + stage) =
        (site.study.schedule.total_mt_year - first_mt_year) * elapsed;
    start += strategy.stage_years[stage];
  }
  return planned;
}

MatrixXd increments_of(const MatrixXd& totals) {
  MatrixXd increments = totals;
  increments.rightCols(totals.cols() - 1) -= totals.leftCols(totals.cols() - 1);
  return increments;
}

Eigen::VectorXd forecast_of(const Site& site, const Strategy& strategy, const Outputs& outputs) {
  const MatrixXd planned = planned_mt(site, strategy);
  MatrixXd shortfalls = -outputs.well_injected_mt;
  for (int well = 0; well < 2; ++well)
    shortfalls.row(well) += planned.middleRows(well * stage_count, stage_count).colwise().sum();
  MatrixXd rows(row::count, outputs.years.size());
  rows << outputs.saturation, outputs.pressure_mpa, outputs.injected_mt, outputs.mobile_mt,
      outputs.footprint_km3, outputs.leaked_mt, outputs.dissolved_mt, outputs.pressure_rise_mpa,
      increments_of(shortfalls), outputs.well_pressure_mpa;
  return rows.reshaped();
}

MatrixXd within_bounds(const Site& site, MatrixXd forecasts) {
  const Eigen::RowVectorXd most_mt = planned_mt(site, site.study.base_strategy).colwise().sum();
  for (int report = 0; entry_of(0, report) < forecasts.rows(); ++report) {
    auto injected = forecasts.row(entry_of(row::injected, report));
    injected = injected.cwiseMin(most_mt[report]);
  }
  return forecasts.cwiseMax(0);
}

MatrixXd quantiles_of(const MatrixXd& rows, std::initializer_list<double> shares) {
  MatrixXd quantiles(rows.rows(), shares.size());
  for (Eigen::Index index = 0; index < rows.rows(); ++index) {
    Eigen::VectorXd sorted = rows.row(index);
    std::ranges::sort(sorted);
    for (const auto& [column, share] : std::views::enumerate(shares)) {
      const double place = share * static_cast<double>(sorted.size() - 1);
      quantiles(index, column) =
          std::lerp(sorted[std::lround(std::floor(place))], sorted[std::lround(std::ceil(place))],
                    place - std::floor(place));
    }
  }
  return quantiles;
}

}  // namespace stratarank::co2
