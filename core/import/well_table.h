#pragma once

#include "import/readings.h"

namespace stratarank {

enum class Reduction { median, mean, latest };

struct WellTableOptions {
  std::filesystem::path file;
  std::filesystem::path locations;  ///< a second table, joined by name, with the coordinates
  Measured measured = Measured::head;
  TableOptions table;
  std::optional<double> unit;  ///< in SI, of values whose heading states none
  std::optional<std::array<Date, 2>> period;
  std::optional<DateOrder> date_order;
  std::optional<Reduction> reduction;
  std::vector<std::string> aquifers;
  std::map<std::string, std::string> exclusions;  ///< the reason, by the well's name
};

/// One value of one well: a head in metres, or log10 of a conductivity or transmissivity in SI.
struct WellValue {
  std::string name;
  WellPlace place;
  double value = 0;
  std::optional<double> sigma;
  std::string case_name;
  bool is_excluded = false;
  std::filesystem::path file;  ///< with `row`: where its coordinates stand
  int row = 0;
};

struct WellTable {
  std::vector<WellValue> values;
  bool has_cases = false;
  bool is_transmissivity = false;
  Problems notes;  ///< all that was left out, merged or converted
};

/// Joins, filters and reduces a file's readings to one value for each well and case.
[[nodiscard]] Result<WellTable> read_well_table(const WellTableOptions& options);

}  // namespace stratarank
