#pragma once

#include "base/problem.h"
#include "import/cell_values.h"
#include "import/headings.h"
#include "import/sheet.h"

#include <map>

namespace stratarank {

/// What a user can say where a table alone is not clear.
struct TableOptions {
  std::map<Column, std::string> columns;
  std::string sheet;
  std::optional<DecimalMark> decimal;
  std::vector<std::string> no_data;
};

/// A header with its columns recognised, and the rows below it.
struct Table {
  struct Found {
    int position;
    Heading heading;
  };

  std::filesystem::path file;
  std::string crs;
  Row header;
  std::vector<Row> rows;
  std::map<Column, Found> columns;
  std::map<Column, std::string> rivals;  ///< another heading with as good a claim to the column
  std::optional<DecimalMark> decimal;
  std::vector<std::string> no_data;

  [[nodiscard]] bool has(Column column) const { return columns.contains(column); }
  [[nodiscard]] const Heading& heading(Column column) const { return columns.at(column).heading; }
  [[nodiscard]] const std::string& title(Column column) const;
  /// Empty if the table has no such column.
  [[nodiscard]] std::string text(const Row& row, Column column) const;
  /// Nothing for a blank cell or a no-data code; likewise, with a problem, for an unreadable one.
  [[nodiscard]] std::optional<double> number(const Row& row, Column column,
                                             Problems& problems) const;
};

/// Finds the tables of a file below any titles: most have one, but agencies' exports may have one
/// of places and one of levels. PEST's files get the headers that they lack.
[[nodiscard]] Result<std::vector<Table>> read_tables(const std::filesystem::path& path,
                                                     const TableOptions& options);

}  // namespace stratarank
