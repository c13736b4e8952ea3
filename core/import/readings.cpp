#include "import/readings.h"

#include "base/text.h"
#include "import/frame.h"

#include <algorithm>

namespace stratarank {
namespace {

bool has_position(const Table& table) { return table.has(Column::x) && table.has(Column::y); }

bool has_degrees(const Table& table) {
  return table.has(Column::longitude) && table.has(Column::latitude);
}

bool has_values(const Table& table, Measured measured) {
  return measured == Measured::head
             ? table.has(Column::head) || table.has(Column::depth)
             : table.has(Column::conductivity) || table.has(Column::transmissivity);
}

/// The numeric columns that are read from a table, apart from coordinates.
std::vector<Column> value_columns(const Table& table, Measured measured, bool needs_reference) {
  std::vector<Column> columns{Column::sigma};
  if (measured == Measured::conductivity) {
    columns.push_back(table.has(Column::transmissivity) ? Column::transmissivity
                                                        : Column::conductivity);
  } else {
    columns.push_back(Column::head);
    if (needs_reference)
      columns.append_range(
          std::array{Column::depth, Column::ground, Column::measuring_point, Column::stickup});
  }
  std::erase_if(columns, [&](Column column) { return !table.has(column); });
  return columns;
}

/// Depths are used where there is no head: in a table without heads, or in USGS tables, which
/// have both columns and fill one.
bool uses_depths(const Table& table) {
  return table.has(Column::depth) &&
         (!table.has(Column::head) || std::ranges::any_of(table.rows, [&](const Row& row) {
           return table.text(row, Column::head).empty() && !table.text(row, Column::depth).empty();
         }));
}

Problems check_columns(const std::vector<Table>& tables, Measured measured) {
  Problems problems;
  const auto& first = tables.front();
  const auto complain = [&](Message message) {
    problems.push_back({std::move(message), first.file});
  };
  std::vector<std::string> titles;
  for (const auto& table : tables) titles.append_range(table.header.cells);
  std::erase(titles, "");
  if (std::ranges::none_of(tables, [&](const Table& t) { return has_values(t, measured); })) {
    complain(measured == Measured::head
                 ? Message("The table holds no water levels: none of its columns ({}) is a head or "
                           "a depth to water. If one is, name it with columns.",
                           joined(titles))
                 : Message("None of the columns ({}) is a conductivity or a transmissivity. If one "
                           "is, name it with columns.",
                           joined(titles)));
  }
  if (std::ranges::none_of(tables, has_position) && std::ranges::none_of(tables, has_degrees)) {
    complain(
        {"The table holds no coordinates: its columns ({}) have no x and y, or longitude and "
         "latitude. Give a table of them with locations, or name them with columns.",
         joined(titles)});
  }
  for (const auto& table : tables) {
    if (tables.size() > 1 && !table.has(Column::name)) {
      problems.push_back({"Tables are joined by the wells' names, and this one has none.",
                          table.file, table.header.number});
    }
  }
  return problems;
}

void check_rivals(const Table& table, std::vector<Column> used, Problems& problems) {
  used.append_range(std::array{Column::x, Column::y, Column::longitude, Column::latitude});
  for (const auto& [column, rival] : table.rivals) {
    if (!std::ranges::contains(used, column)) continue;
    problems.push_back({{"The columns '{}' and '{}' hold the same thing. Choose one with columns.",
                         table.title(column), rival},
                        table.file,
                        table.header.number});
  }
}

Dimension dimension_of(Column column) {
  if (column == Column::conductivity) return dimension::velocity;
  return column == Column::transmissivity ? dimension::area_rate : dimension::length;
}

/// The size in SI of a column's unit. An error is in the unit of its value unless it says
/// otherwise.
double unit_of(const Table& table, Column column, std::optional<double> unstated) {
  if (const auto unit = table.heading(column).unit) return unit->in_si;
  if (column == Column::sigma) {
    for (const Column value : {Column::head, Column::depth}) {
      if (table.has(value)) return unit_of(table, value, unstated);
    }
  }
  return unstated.value_or(1);
}

/// No aquifer has over 1 m/s or 10 m2/s, but most have over 1 m/d or 10 m2/d.
bool is_beyond_belief(Column column, double log10_si) {
  return log10_si > (column == Column::transmissivity ? 1 : 0);
}

Reading read_row(const Table& table, const Row& row, const std::vector<Column>& columns,
                 Measured measured, std::optional<double> unit) {
  Reading reading{.name = table.text(row, Column::name),
                  .case_name = table.text(row, Column::case_name),
                  .aquifer = table.text(row, Column::aquifer),
                  .datum = table.text(row, Column::datum),
                  .date = table.text(row, Column::date),
                  .is_measurement = has_values(table, measured),
                  .file = table.file,
                  .row = row.number};
  if (table.has(Column::screen)) reading.name += "-" + table.text(row, Column::screen);
  reading.place = read_place(table, row, reading.problems);
  if (table.has(Column::depth)) reading.depth_below = table.heading(Column::depth).below;
  for (const Column column : columns) {
    const auto value = table.number(row, column, reading.problems);
    if (!value) continue;
    const bool is_log10 = table.heading(column).is_log10;
    if (*value <= 0 && !is_log10 && (column == Column::sigma || measured != Measured::head)) {
      reading.problems.push_back(
          reading.problem({"'{}' must be above zero.", table.title(column)}));
    } else if (measured == Measured::head) {
      reading.values[column] = *value * unit_of(table, column, unit);
    } else if (column == Column::sigma) {
      reading.values[column] = *value;
    } else {
      reading.values[column] =
          (is_log10 ? *value : std::log10(*value)) + std::log10(unit_of(table, column, unit));
      if (!unit && !table.heading(column).unit &&
          is_beyond_belief(column, reading.values[column])) {
        reading.problems.push_back(reading.problem(
            {"'{}' is too large to be in metres and seconds. Set unit.", table.title(column)}));
      }
    }
  }
  if (const auto ground = reading.value(Column::ground), stickup = reading.value(Column::stickup);
      ground && stickup) {
    reading.values.try_emplace(Column::measuring_point, *ground + *stickup);
  }
  return reading;
}

/// A "water level" that is small beside the ground's elevation may well be a depth.
void check_level_is_elevation(const Table& table, Problems& problems) {
  const Column reference = table.has(Column::ground) ? Column::ground : Column::measuring_point;
  if (!table.has(Column::head) || !table.has(reference) || table.has(Column::depth) ||
      table.heading(Column::head).certainty >= Heading::surely_an_elevation)
    return;
  Problems unreadable;
  const auto small = std::ranges::count_if(table.rows, [&](const Row& row) {
    const auto level = table.number(row, Column::head, unreadable);
    const auto ground = table.number(row, reference, unreadable);
    return level && ground && std::abs(*level) < *ground / 2;
  });
  if (2 * small <= std::ssize(table.rows)) return;
  problems.push_back({{"'{}' is far below '{}', and may be an elevation or a depth. Head it 'head' "
                       "or 'depth to water', or name it with columns.",
                       table.title(Column::head), table.title(reference)},
                      table.file,
                      table.header.number});
}

/// A line under the table, such as its source: one cell of text and nothing else.
bool is_remark(const Row& row) {
  return std::ranges::count_if(row.cells, [](const auto& cell) { return !cell.empty(); }) == 1 &&
         (row.cells.front().contains(' ') || row.cells.front().starts_with("```"));
}

}  // namespace

std::optional<WellPlace> read_place(const Table& table, const Row& row, Problems& problems) {
  const bool in_degrees = !has_position(table);
  if (in_degrees && !has_degrees(table)) return std::nullopt;
  const auto x = table.number(row, in_degrees ? Column::longitude : Column::x, problems);
  const auto y = table.number(row, in_degrees ? Column::latitude : Column::y, problems);
  if (!x || !y) return std::nullopt;
  if (in_degrees) return WellPlace{{*x, *y}, longitude_latitude};
  const auto unit = table.heading(Column::x).unit;
  return WellPlace{{*x, *y}, table.crs, unit.transform([](Unit stated) { return stated.in_si; })};
}

std::optional<double> Reading::value(Column column) const {
  const auto found = values.find(column);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

Result<std::vector<Reading>> read_readings(const std::vector<Table>& tables, Measured measured,
                                           std::optional<double> unit) {
  auto problems = check_columns(tables, measured);
  const bool needs_reference = std::ranges::any_of(tables, uses_depths);
  std::vector<Reading> readings;
  std::optional<Problem> unit_left_open;
  bool other_than_metres = false;
  for (const auto& table : tables) {
    const auto columns = value_columns(table, measured, needs_reference);
    check_rivals(table, columns, problems);
    if (measured == Measured::head) check_level_is_elevation(table, problems);
    for (const Column column : columns) {
      if (column == Column::sigma) continue;
      const auto stated = table.heading(column).unit;
      const auto complaint = [&](const char* pattern) {
        return Problem{{pattern, table.title(column)}, table.file, table.header.number};
      };
      if (stated && stated->dimension != dimension_of(column)) {
        problems.push_back(complaint("The unit of '{}' does not suit that quantity."));
      }
      other_than_metres = other_than_metres || (stated && stated->in_si != 1);
      if (!stated)
        unit_left_open = complaint("'{}' states no unit, and others are not in metres. Set unit.");
    }
    for (const auto& row : table.rows) {
      if (is_remark(row)) continue;
      readings.push_back(read_row(table, row, columns, measured, unit));
      if (!table.has(Column::name)) readings.back().name = fmt::to_string(readings.size());
    }
  }
  if (unit_left_open && other_than_metres && !unit) problems.push_back(*unit_left_open);
  if (!problems.empty()) return std::unexpected(problems);
  return readings;
}

}  // namespace stratarank
