#include "import/table.h"

#include "base/text.h"

#include <algorithm>
#include <set>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

bool is_number(const std::string& cell) {
  return parse_number(cell, DecimalMark::point) || parse_number(cell, DecimalMark::comma);
}

bool is_numeric(Column column) {
  return !std::set{Column::name, Column::screen,    Column::datum,
                   Column::date, Column::case_name, Column::aquifer}
              .contains(column);
}

Table recognise(const Row& header, const TableOptions& options) {
  constexpr int named_by_user = 100;
  Table table{.header = header};
  for (int position = 0; position < std::ssize(header.cells); ++position) {
    const auto& title = header.cells[position];
    auto heading = read_heading(title);
    for (const auto& [column, chosen] : options.columns) {
      if (lower_case(chosen) != lower_case(title)) continue;
      heading.column = column;
      heading.certainty = named_by_user;
    }
    if (!heading.column) continue;
    const Column column = *heading.column;
    const int best = table.has(column) ? table.heading(column).certainty : 0;
    if (heading.certainty > best) {
      table.columns.insert_or_assign(column, Table::Found{position, heading});
      table.rivals.erase(column);
    } else if (heading.certainty == best) {
      table.rivals[column] = title;
    }
  }
  return table;
}

/// The line of field widths under the header of a USGS RDB file: "5s 15s 10d".
bool is_rdb_format_row(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return cell.size() > 1 && std::string_view("sdn").contains(cell.back()) &&
           to_number(cell.substr(0, cell.size() - 1));
  });
}

/// Takes a row of units under the header, such as "", "(m)", "(m)", "ft amsl", into the header.
bool absorb_units(Table& table, const Row& row, const TableOptions& options) {
  if (!table.rows.empty() || std::ranges::any_of(row.cells, is_number)) return false;
  const auto repeats_unit = [&](const auto& entry) {
    const auto cell = table.text(row, entry.first);
    const auto unit = read_heading("x " + cell).unit;
    return cell.empty() ||
           (unit && entry.second.heading.unit && unit->in_si == entry.second.heading.unit->in_si);
  };
  if (std::ranges::all_of(table.columns, repeats_unit)) return true;
  bool absorbed = false;
  for (auto& [column, found] : table.columns) {
    const auto heading = read_heading(table.title(column) + " " + table.text(row, column));
    if (found.heading.unit || !heading.unit) continue;
    table.header.cells[found.position] += " " + table.text(row, column);
    absorbed = true;
  }
  if (absorbed) {
    auto named = options;
    for (auto& [column, title] : named.columns) {
      if (table.has(column)) title = table.title(column);
    }
    table = recognise(table.header, named);
  }
  return absorbed;
}

std::optional<Row> pest_header(const Sheet& sheet) {
  const auto all_rows = [&](const auto& fits) {
    return sheet.separator == ' ' && !sheet.rows.empty() &&
           std::ranges::all_of(sheet.rows, [&](const Row& row) {
             return row.cells.size() >= 4 && row.cells.size() <= 5 && fits(row.cells);
           });
  };
  if (all_rows(
          [](const auto& cells) { return cells[1].contains('/') && cells[2].contains(':'); })) {
    return Row{0, {"name", "date", "time of day", "head", "flag"}};
  }
  if (all_rows([](const auto& cells) {
        return to_number(cells[1]) && to_number(cells[2]) && cells[3].size() <= 2;
      })) {
    return Row{0, {"name", "x", "y", "layer"}};
  }
  return std::nullopt;
}

std::vector<Table> find_tables(const Sheet& sheet, const TableOptions& options) {
  std::vector<Table> tables;
  if (const auto header = pest_header(sheet)) {
    tables.push_back(recognise(*header, options));
    tables.back().rows = sheet.rows;
    // An "x" after the value is PEST's mark for a reading that is not to be used.
    for (auto& row : tables.back().rows) {
      if (row.cells.size() == 5 && lower_case(row.cells[4]) == "x") row.cells[3].clear();
    }
    return tables;
  }
  for (const auto& row : sheet.rows) {
    if (!tables.empty() && (is_rdb_format_row(row) || absorb_units(tables.back(), row, options))) {
      continue;
    }
    const auto numbers = std::ranges::count_if(row.cells, is_number);
    if (numbers == 0 || (tables.empty() && 2 * numbers < std::ssize(row.cells))) {
      if (auto table = recognise(row, options); table.columns.size() >= 2) {
        tables.push_back(std::move(table));
        continue;
      }
    }
    if (!tables.empty()) tables.back().rows.push_back(row);
  }
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

/// How well a way of cutting the file works: the recognised columns, then the numbers in them.
std::pair<std::size_t, int> merit(const std::vector<Table>& tables) {
  std::set<Column> columns;
  int numbers = 0;
  for (const auto& table : tables) {
    for (const auto& [column, found] : table.columns) {
      const auto count = std::ranges::count_if(
          table.rows, [&](const Row& row) { return is_number(table.text(row, column)); });
      if (count > 0 || !is_numeric(column)) columns.insert(column);
      if (is_numeric(column)) numbers += static_cast<int>(count);
    }
  }
  return {numbers > 0 ? columns.size() : 0, numbers};
}

std::optional<DecimalMark> decimal_mark_in(const Table& table, char separator) {
  std::map<DecimalMark, int> votes;
  bool any_comma = false;
  for (const auto& [column, found] : table.columns) {
    if (!is_numeric(column)) continue;
    for (const auto& row : table.rows) {
      const auto cell = table.text(row, column);
      any_comma = any_comma || cell.contains(',');
      if (const auto mark = decimal_mark_of(cell)) ++votes[*mark];
    }
  }
  if (!votes.empty()) {
    return votes[DecimalMark::comma] > votes[DecimalMark::point] ? DecimalMark::comma
                                                                 : DecimalMark::point;
  }
  if (!any_comma) return DecimalMark::point;
  return separator == ';' ? std::optional(DecimalMark::comma) : std::nullopt;
}

Problems rows_too_wide(const Table& table) {
  Problems problems;
  for (const auto& row : table.rows) {
    const auto extra = row.cells.begin() + std::min(row.cells.size(), table.header.cells.size());
    if (std::all_of(extra, row.cells.end(), is_blank)) continue;
    problems.push_back({{"The row has {} cells, and the header {}. Is a decimal comma or a name "
                         "being cut in two?",
                         row.cells.size(), table.header.cells.size()},
                        table.file,
                        row.number});
  }
  return problems;
}

}  // namespace

const std::string& Table::title(Column column) const {
  return header.cells[columns.at(column).position];
}

std::string Table::text(const Row& row, Column column) const {
  const auto found = columns.find(column);
  if (found == columns.end() || found->second.position >= std::ssize(row.cells)) return {};
  return row.cells[found->second.position];
}

std::optional<double> Table::number(const Row& row, Column column, Problems& problems) const {
  const auto cell = text(row, column);
  if (is_blank(cell) || std::ranges::contains(no_data, cell)) return std::nullopt;
  if (!decimal && cell.contains(',') && is_number(cell)) {
    problems.push_back({{"'{}' in column '{}' may have a decimal comma or a thousands separator. "
                         "Set decimal to \"comma\" or \"point\".",
                         cell, title(column)},
                        file,
                        row.number});
    return std::nullopt;
  }
  const auto mark = decimal_mark_of(cell).value_or(decimal.value_or(DecimalMark::point));
  const auto value = parse_number(cell, mark);
  if (!value) {
    problems.push_back(
        {{"'{}' in column '{}' is not a number.", cell, title(column)}, file, row.number});
    return std::nullopt;
  }
  const bool is_coordinate = column == Column::x || column == Column::y;
  const bool usual_code = std::abs(*value) >= 1e20 ||
                          (!is_coordinate && std::set{-999.0, -999.9, -999.99, -999.25, -9999.0,
                                                      -9999.9, -9999.99, -99999.0, -999999.0}
                                                 .contains(*value));
  const auto is_code = [&](const std::string& code) { return to_number(code) == value; };
  if (usual_code || (!is_coordinate && std::ranges::any_of(no_data, is_code))) return std::nullopt;
  return value;
}

Result<std::vector<Table>> read_tables(const fs::path& path, const TableOptions& options) {
  const auto sheets = read_sheets(path);
  if (!sheets) return std::unexpected(sheets.error());

  std::vector<Table> best;
  const Sheet* chosen = nullptr;
  const Sheet* rival = nullptr;
  std::vector<std::string> sheet_names;
  for (const auto& sheet : *sheets) {
    sheet_names.push_back(sheet.name);
    if (!options.sheet.empty() && lower_case(sheet.name) != lower_case(options.sheet)) continue;
    auto tables = find_tables(sheet, options);
    if (tables.empty()) continue;
    const auto claim = merit(tables);
    const auto standing = merit(best);
    if (chosen && !sheet.name.empty() && claim.first == standing.first) {
      rival = &sheet;
    } else if (!chosen || claim > standing) {
      best = std::move(tables);
      chosen = &sheet;
      rival = nullptr;
    }
  }
  if (rival) {
    return refuse({"The sheets '{}' and '{}' both hold a table. Choose one with sheet.",
                   chosen->name, rival->name},
                  path);
  }
  if (!chosen && !options.sheet.empty()) {
    return refuse({"No table was found on a sheet '{}'. The sheets are: {}.", options.sheet,
                   joined(sheet_names)},
                  path);
  }
  if (!chosen) {
    return refuse(
        "No table was found. It needs a header that names its columns, such as name, x, "
        "y, head, and rows below that.",
        path);
  }

  Problems problems;
  for (auto& table : best) {
    table.file = path;
    table.crs = chosen->crs;
    table.no_data = options.no_data;
    table.decimal = options.decimal ? options.decimal : decimal_mark_in(table, chosen->separator);
    if (chosen->separator != 0) append(problems, rows_too_wide(table));
  }
  if (!problems.empty()) return std::unexpected(problems);
  return best;
}

}  // namespace stratarank
