#pragma once

#include "base/geometry.h"
#include "import/table.h"

namespace stratarank {

/// Where one row of a table puts a well.
struct WellPlace {
  Point position;
  std::string crs;               ///< empty if the table states none
  std::optional<double> unit_m;  ///< of the position, if the headings state one
};

/// The row's x and y if the table has them, and otherwise its longitude and latitude.
[[nodiscard]] std::optional<WellPlace> read_place(const Table& table, const Row& row,
                                                  Problems& problems);

/// What one row of a table says of a well, in SI units.
struct Reading {
  std::string name;
  std::string case_name;
  std::string aquifer;
  std::string datum;
  std::optional<WellPlace> place;
  std::map<Column, double> values;  ///< conductivity and transmissivity as log10
  std::optional<Column> depth_below;
  std::string date;
  bool is_measurement = false;  ///< its table has a column for the value sought
  Problems problems;            ///< they count only if the well is used
  std::filesystem::path file;
  int row = 0;

  [[nodiscard]] std::optional<double> value(Column column) const;
  [[nodiscard]] Problem problem(Message message) const { return {std::move(message), file, row}; }
};

enum class Measured { head, conductivity };

/// Reads every row of the tables. `unit` is the size in SI of values whose heading states none.
[[nodiscard]] Result<std::vector<Reading>> read_readings(const std::vector<Table>& tables,
                                                         Measured measured,
                                                         std::optional<double> unit);

}  // namespace stratarank
