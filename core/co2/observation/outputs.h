#pragma once

#include "co2/geomodel/site.h"

namespace stratarank::co2 {

/// What is kept of a run: a column for each report time. docs/co2.md defines them.
struct Outputs {
  /// Raise this with any change that alters them.
  static constexpr int version = 1;

  Eigen::MatrixXd years;
  Eigen::MatrixXd saturation;    ///< four levels of the first monitoring well, then of the second
  Eigen::MatrixXd pressure_mpa;  ///< likewise: upper aquifer, middle aquifer, two target levels
  Eigen::MatrixXd injected_mt, mobile_mt, trapped_mt, dissolved_mt;
  Eigen::MatrixXd above_residual_mt;
  Eigen::MatrixXd leaked_mt;
  Eigen::MatrixXd footprint_km3, well_injected_mt, well_pressure_mpa;  ///< a row for each injector
  Eigen::MatrixXd pressure_rise_mpa;
  Eigen::MatrixXd mass_error;  ///< of CO2 and of brine, over the injected mass

  /// Adds a column.
  void measure(const Site& site, const Model& model, const Snapshot& state);
};

inline constexpr int sensors_a_well = 4;

struct OutputName {
  const char* name;
  Eigen::MatrixXd Outputs::* series;
  int rows = 1;
};

inline constexpr auto output_names =
    std::to_array<OutputName>({{"years", &Outputs::years},
                               {"injected_mt", &Outputs::injected_mt},
                               {"mobile_mt", &Outputs::mobile_mt},
                               {"trapped_mt", &Outputs::trapped_mt},
                               {"dissolved_mt", &Outputs::dissolved_mt},
                               {"above_residual_mt", &Outputs::above_residual_mt},
                               {"leaked_mt", &Outputs::leaked_mt},
                               {"pressure_rise_mpa", &Outputs::pressure_rise_mpa},
                               {"footprint_km3", &Outputs::footprint_km3, 2},
                               {"well_injected_mt", &Outputs::well_injected_mt, 2},
                               {"well_pressure_mpa", &Outputs::well_pressure_mpa, 2},
                               {"saturation", &Outputs::saturation, 2 * sensors_a_well},
                               {"pressure_mpa", &Outputs::pressure_mpa, 2 * sensors_a_well},
                               {"mass_error", &Outputs::mass_error, 2}});

/// The cells of the rows of `saturation` and of `pressure_mpa`.
struct MonitoredCells {
  explicit MonitoredCells(const Site& site) : MonitoredCells(site, site.study.wells.monitors_m) {}
  /// For wells in other places.
  MonitoredCells(const Site& site, std::span<const Pair> wells_m);

  std::vector<int> saturation, pressure;
};

}  // namespace stratarank::co2
