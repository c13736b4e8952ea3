#pragma once

#include "co2/observation/measurements.h"

// A forecast is what the surrogate gives for a run: one column of numbers, with the rows below for
// one report after another.
namespace stratarank::co2 {

namespace row {
/// Those after the footprints are not in the paper. They carry the state from report to report.
enum Name : int {
  saturation = 0,
  pressure = saturation + 2 * sensors_a_well,
  injected = pressure + 2 * sensors_a_well,
  mobile,
  footprint_1,
  footprint_2,
  leaked,
  dissolved,
  pressure_rise,
  shortfall_1,  ///< what a well failed to inject since the last report
  shortfall_2,
  well_pressure_1,
  well_pressure_2
};
inline constexpr int count = well_pressure_2 + 1;
}  // namespace row

[[nodiscard]] constexpr int entry_of(int row, int report) { return report * row::count + row; }

[[nodiscard]] constexpr int row_of(const Measurement& measurement) {
  return (measurement.gauge == Gauge::pressure ? row::pressure : row::saturation) +
         measurement.sensor;
}

[[nodiscard]] inline Eigen::Index forecast_size(const Site& site) {
  return row::count * std::ssize(site.report_years());
}

/// The entries of one row, at every report.
[[nodiscard]] inline auto series_of(int row) {
  return Eigen::seq(row, Eigen::placeholders::last, row::count);
}

/// What a decision rests on, with the names of the simulator's outputs.
inline constexpr auto predictions =
    std::to_array<std::pair<row::Name, const char*>>({{row::injected, "injected_mt"},
                                                      {row::mobile, "mobile_mt"},
                                                      {row::leaked, "leaked_mt"},
                                                      {row::footprint_1, "footprint_km3_1"},
                                                      {row::footprint_2, "footprint_km3_2"},
                                                      {row::pressure_rise, "pressure_rise_mpa"}});

/// The Mt that a strategy asks for by each report (columns): in each stage of the first well, and
/// then of the second.
[[nodiscard]] Eigen::MatrixXd planned_mt(const Site& site, const Strategy& strategy);
/// From each column to the next, starting from zero.
[[nodiscard]] Eigen::MatrixXd increments_of(const Eigen::MatrixXd& totals);

[[nodiscard]] Eigen::VectorXd forecast_of(const Site& site, const Strategy& strategy,
                                          const Outputs& outputs);

/// Brings forecasts within what is physically possible.
[[nodiscard]] Eigen::MatrixXd within_bounds(const Site& site, Eigen::MatrixXd forecasts);

/// A column for each of the given shares, with that quantile of each row.
[[nodiscard]] Eigen::MatrixXd quantiles_of(const Eigen::MatrixXd& rows,
                                           std::initializer_list<double> shares);

/// Cases, and what the simulator made of them.
struct Simulated {
  std::vector<Case> cases;
  Eigen::MatrixXd forecasts;
};

}  // namespace stratarank::co2
