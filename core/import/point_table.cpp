#include "import/point_table.h"

#include "base/text.h"
#include "import/readings.h"

#include <ranges>

namespace stratarank {

Result<Layer> read_point_table(const std::filesystem::path& path) {
  const auto tables = read_tables(path, {});
  if (!tables) return std::unexpected(tables.error());
  const Table& table = tables->front();
  Layer layer;
  Problems problems;
  for (const auto& row : table.rows) {
    const auto place = read_place(table, row, problems);
    if (!place) {
      problems.push_back({"The row has no coordinates.", path, row.number});
      continue;
    }
    layer.crs = place->crs;
    Shape point{Shape::Kind::point, {{place->position}}};
    for (const auto& [title, cell] : std::views::zip(table.header.cells, row.cells)) {
      const auto number = table.decimal == DecimalMark::comma
                              ? parse_number(cell, DecimalMark::comma)
                              : std::nullopt;
      point.attributes[lower_case(title)] = number ? fmt::to_string(*number) : cell;
    }
    layer.shapes.push_back(std::move(point));
  }
  if (!problems.empty()) return std::unexpected(problems);
  return layer;
}

}  // namespace stratarank
