#pragma once

#include "base/units.h"

#include <optional>
#include <string_view>

namespace stratarank {

/// What a column of a well table holds.
enum class Column {
  name,
  screen,
  x,
  y,
  longitude,
  latitude,
  head,
  depth,
  ground,
  measuring_point,
  stickup,
  datum,
  date,
  sigma,
  case_name,
  aquifer,
  conductivity,
  transmissivity,
};

/// Its key among the `columns` of a study file.
[[nodiscard]] std::string key_of(Column column);

/// What a column's heading says about it.
struct Heading {
  /// The certainty of "head" or "level (m asl)", which cannot be a depth as a bare "level" can.
  static constexpr int surely_an_elevation = 4;

  std::optional<Column> column;
  int certainty = 0;  ///< of two headings for one column, the more certain wins
  std::optional<Unit> unit;
  std::optional<Column> below;  ///< a depth's reference: the ground or the measuring point
  bool is_log10 = false;
};

/// Reads a heading such as "Water level (ft bgs)", "easting_m" or "K_ft.per.d".
[[nodiscard]] Heading read_heading(std::string_view text);

}  // namespace stratarank
