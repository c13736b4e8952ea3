#include "co2/observation/monitoring_table.h"

#include "base/text.h"
#include "import/table.h"

#include <algorithm>
#include <ranges>

namespace stratarank::co2 {
namespace {

// A well table's reader does the work, with our columns in the places of some of its own.
constexpr Column well = Column::name;
constexpr Column year = Column::x;
constexpr Column depth = Column::depth;
constexpr Column pressure = Column::head;
constexpr Column saturation = Column::conductivity;

using Units = std::vector<std::pair<std::string, double>>;

struct Kind {
  Column column;
  const char* name;
  const char* words;  ///< any of which names it
  Units units;        ///< "" stands for a heading with none
};

constexpr const char* plain_words =
    "co2 co₂ gas measured observed monitoring gauge id in since start";
/// Any other word is taken for a unit that is not known.
constexpr const char* other_columns = "water brine error sigma sd uncertainty flag quality";

struct Found {
  const Kind* kind;
  std::optional<double> factor;  ///< to our unit
};

std::optional<Found> recognise(const std::string& title) {
  static const std::array<Kind, 5> kinds{{
      {pressure,
       "pressure",
       "pressure p",
       {{"mpa", 1},
        {"kpa", 1e-3},
        {"pa", 1e-6},
        {"bar", 0.1},
        {"bara", 0.1},
        {"psi", 0.00689475729},
        {"psia", 0.00689475729}}},
      {saturation,
       "saturation",
       "saturation sg sco2 sgas",
       {{"%", 0.01}, {"percent", 0.01}, {"pct", 0.01}, {"fraction", 1}, {"", 1}}},
      {depth,
       "depth",
       "depth tvd",
       {{"m", 1}, {"metres", 1}, {"meters", 1}, {"ft", 0.3048}, {"feet", 0.3048}, {"", 1}}},
      {year,
       "year",
       "year years time t",
       {{"d", 1 / 365.25},
        {"days", 1 / 365.25},
        {"months", 1.0 / 12},
        {"a", 1},
        {"y", 1},
        {"yr", 1},
        {"", 1}}},
      {well, "well", "well name monitor borehole", {{"", 1}}},
  }};

  const auto spaced =
      replaced(replaced(replaced(lower_case(title), "%", " % "), "（", " "), "）", " ");
  auto words = split(spaced, " \t\n_-()[],/");
  words.erase(std::ranges::unique(words).begin(), words.end());  // a row of units may repeat one
  const auto take = [&](const std::vector<std::string>& wanted) {
    return std::erase_if(words,
                         [&](const auto& word) { return std::ranges::contains(wanted, word); }) > 0;
  };
  take(split(plain_words, " "));
  for (const Kind& kind : kinds) {
    if (!take(split(kind.words, " "))) continue;
    const auto unit = std::ranges::find(kind.units, joined(words), &Units::value_type::first);
    if (unit != kind.units.end()) return Found{&kind, unit->second};
    const bool is_another = kind.column == well || take(split(other_columns, " "));
    return is_another ? std::nullopt : std::optional(Found{&kind});
  }
  return std::nullopt;
}

std::string unit_names(const Kind& kind) {
  std::vector names(std::from_range, std::views::keys(kind.units));
  std::erase(names, "");
  return joined(names);
}

struct Header {
  TableOptions options;
  std::map<Column, double> factors;
  int row_of_units = 0;
};

/// Whether the row after a header gives its units, and no values.
bool gives_units(const Row& row) {
  return joined(row.cells).find_first_of("0123456789") == std::string::npos;
}

Header read_header(const Row& titles, const Row* units, Problems& problems,
                   const std::filesystem::path& file) {
  Header header{.row_of_units = units ? units->number : 0};
  for (const auto& [position, title] : std::views::enumerate(titles.cells)) {
    if (title.empty()) continue;
    // A well has no unit: words under that title are a remark.
    const auto alone = recognise(title);
    const bool takes_unit =
        units && position < std::ssize(units->cells) && !(alone && alone->kind->column == well);
    const auto whole = takes_unit ? title + " " + units->cells[position] : title;
    const auto found = recognise(whole);
    if (!found) continue;
    if (!found->factor)
      problems.push_back(
          {{"'{}' needs a unit, and nothing else: {}.", trimmed(whole), unit_names(*found->kind)},
           file,
           titles.number});
    if (!header.options.columns.emplace(found->kind->column, title).second)
      problems.push_back({{"Two columns hold the {}.", found->kind->name}, file, titles.number});
    header.factors[found->kind->column] = found->factor.value_or(1);
  }
  return header;
}

/// Of the row that names the most of our columns.
Result<Header> find_header(const std::vector<Sheet>& sheets, const std::filesystem::path& file) {
  constexpr std::size_t most_above = 100;
  Result<Header> best;
  std::pair<std::size_t, bool> most{1, true};
  for (const auto& rows : sheets | std::views::transform(&Sheet::rows)) {
    for (std::size_t at = 0; at < std::min(rows.size(), most_above); ++at) {
      const Row* units =
          at + 1 < rows.size() && gives_units(rows[at + 1]) ? &rows[at + 1] : nullptr;
      Problems problems;
      Header header = read_header(rows[at], units, problems, file);
      const std::pair merit(header.factors.size(), problems.empty());
      if (merit <= most) continue;
      most = merit;
      best = problems.empty() ? Result<Header>(std::move(header)) : std::unexpected(problems);
    }
  }
  const auto has = [&](Column column) { return best->factors.contains(column); };
  if (best && !(has(well) && has(year) && has(depth) && (has(pressure) || has(saturation))))
    return refuse(
        "A monitoring table needs the columns well, year and depth, and saturation or "
        "pressure with its unit, such as 'pressure (MPa)'.",
        file);
  return best;
}

}  // namespace

Result<std::vector<MonitoringRow>> read_monitoring_table(const std::filesystem::path& file) {
  const auto header =
      read_sheets(file).and_then([&](const auto& sheets) { return find_header(sheets, file); });
  const auto tables =
      header.and_then([&](const Header& found) { return read_tables(file, found.options); });
  if (!tables) return std::unexpected(tables.error());
  std::vector<MonitoringRow> rows;
  Problems problems;
  for (const Table& table : *tables) {
    for (const Row& row : table.rows) {
      if (row.number == header->row_of_units) continue;
      const auto value_of = [&](Column column) -> std::optional<double> {
        if (!header->factors.contains(column)) return std::nullopt;
        return table.number(row, column, problems).transform([&](double value) {
          return value * header->factors.at(column);
        });
      };
      const auto when = value_of(year);
      const auto where = value_of(depth);
      MonitoringRow read{row.number,        table.text(row, well), when.value_or(0),
                         where.value_or(0), value_of(saturation),  value_of(pressure)};
      if (!read.saturation && !read.pressure_mpa) continue;
      if (!when || !where)
        problems.push_back({"The row needs a year and a depth.", file, row.number});
      rows.push_back(std::move(read));
    }
  }
  if (!problems.empty()) return std::unexpected(problems);
  return rows;
}

}  // namespace stratarank::co2
