#pragma once

#include "base/random.h"
#include "co2/observation/outputs.h"

namespace stratarank::co2 {

enum class Gauge { saturation, pressure };

/// One value of a monitoring table, as the simulator would give it.
struct Measurement {
  Gauge gauge;
  int sensor;  ///< a row of that output
  int report;
  double value;  ///< a pressure is in MPa at the centre of its cell
  double sigma;
};

/// Reads the study's monitoring table, in the order of gauge, sensor and report.
[[nodiscard]] Result<std::vector<Measurement>> read_measurements(const Site& site);

/// Every sensor's reading at the first few reports of a run, with the study's noise.
[[nodiscard]] std::vector<Measurement> measure_with_noise(const Site& site, const Outputs& outputs,
                                                          int reports, Random random);

/// As a monitoring table.
[[nodiscard]] std::string measurements_as_csv(const Site& site, std::span<const Measurement> list);

}  // namespace stratarank::co2
