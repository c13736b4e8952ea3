#pragma once

#include "base/problem.h"

namespace stratarank {

struct Row {
  int number = 0;  ///< as the user's editor or spreadsheet shows it
  std::vector<std::string> cells;
};

/// Rows of text, before any header is looked for. Blank rows and comments are gone.
struct Sheet {
  std::string name;
  std::vector<Row> rows;
  char separator = 0;  ///< of a text file; a space stands for any run of blanks
  std::string crs;     ///< of a point layer
};

/// A workbook's sheets, a point layer's table, or a text file as cut by each usual separator.
[[nodiscard]] Result<std::vector<Sheet>> read_sheets(const std::filesystem::path& path);

}  // namespace stratarank
