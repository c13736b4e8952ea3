#pragma once

#include "base/problem.h"

namespace stratarank::co2 {

/// A row of a user's monitoring table, in our units.
struct MonitoringRow {
  int number;  ///< in the file
  std::string well;
  double year;
  double depth_m;
  std::optional<double> saturation;
  std::optional<double> pressure_mpa;
};

/// Finds the header, columns and units of a table, as it was saved. Rows with no value are left
/// out.
[[nodiscard]] Result<std::vector<MonitoringRow>> read_monitoring_table(
    const std::filesystem::path& file);

}  // namespace stratarank::co2
