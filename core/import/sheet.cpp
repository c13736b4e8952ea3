#include "import/sheet.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/frame.h"
#include "import/gdal_access.h"
#include "import/layer.h"
#include "import/text_file.h"

#include <cpl_csv.h>
#include <cpl_vsi_virtual.h>
#include <ogrsf_frmts.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

void add_row(Sheet& sheet, int number, std::vector<std::string> cells) {
  for (auto& cell : cells) {
    cell = std::string(trimmed(replaced(replaced(cell, "\u00A0", " "), "\u202F", " ")));
  }
  if (std::ranges::all_of(cells, &std::string::empty)) return;
  sheet.rows.push_back({number, std::move(cells)});
}

Sheet cut_text(std::string text, char separator) {
  if (separator == ' ') std::ranges::replace(text, '\t', ' ');
  const VSIVirtualHandleUniquePtr stream(
      VSIFileFromMemBuffer(nullptr, reinterpret_cast<GByte*>(text.data()), text.size(), FALSE));
  const std::string delimiter(1, separator);
  Sheet sheet{.separator = separator};
  int line = 1;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = std::min(text.find('\n', start), text.size() - 1) + 1;
    const auto content = trimmed(std::string_view(text).substr(start, end - start));
    // A comment may hold an unpaired quotation mark, which would swallow the rows after it.
    if (content != "#" && !content.starts_with("# ") && !content.starts_with("##")) {
      stream->Seek(separator == ' ' && !content.empty() ? content.data() - text.data() : start,
                   SEEK_SET);
      const CPLStringList cells(CSVReadParseLine3L(stream.get(), limits::table_bytes,
                                                   delimiter.c_str(), true, false, separator == ' ',
                                                   false));
      end = std::max<std::size_t>(end, stream->Tell());
      add_row(sheet, line, {cells.begin(), cells.end()});
      if (separator == ' ' && !content.empty() && !sheet.rows.empty()) {
        std::erase(sheet.rows.back().cells, "");
      }
    }
    line += static_cast<int>(std::count(text.begin() + start, text.begin() + end, '\n'));
    start = end;
  }
  return sheet;
}

Result<std::vector<Sheet>> read_delimited(const fs::path& path) {
  return read_text(path).transform([](const std::string& text) {
    std::vector<Sheet> sheets;
    for (const char separator : std::string_view("\t;,| ")) {
      if (text.contains(separator)) sheets.push_back(cut_text(text, separator));
    }
    return sheets;
  });
}

Result<std::vector<Sheet>> read_workbook(const fs::path& path) {
  const auto workbook = check_file(path, limits::table_bytes).and_then([&] {
    return open_dataset(path, GDAL_OF_VECTOR, {"XLSX", "ODS"},
                        {"HEADERS=DISABLE", "FIELD_TYPES=STRING"});
  });
  if (!workbook) return std::unexpected(workbook.error());
  std::vector<Sheet> sheets;
  for (auto* layer : (*workbook)->GetLayers()) {
    sheets.push_back({.name = layer->GetName()});
    for (const auto& feature : layer) {
      std::vector<std::string> cells;
      for (const auto& field : *feature) cells.emplace_back(field.GetAsString());
      add_row(sheets.back(), static_cast<int>(feature->GetFID()), std::move(cells));
    }
  }
  return sheets;
}

Result<std::vector<Sheet>> read_points(const fs::path& path) {
  auto layer = read_layer(path);
  if (!layer) return std::unexpected(layer.error());
  std::erase_if(layer->shapes, [](const Shape& shape) { return shape.kind != Shape::Kind::point; });
  if (layer->shapes.empty())
    return refuse("The file holds lines or polygons, but no points.", path);

  std::set<std::string> names;
  for (const auto& shape : layer->shapes) names.insert_range(std::views::keys(shape.attributes));
  Sheet sheet{.crs = layer->crs};
  std::vector<std::string> header{"point x", "point y"};
  header.append_range(names);
  add_row(sheet, 0, header);
  for (auto& shape : layer->shapes) {
    const Point point = shape.paths[0][0];
    std::vector cells{fmt::to_string(point.x), fmt::to_string(point.y)};
    for (const auto& name : names) cells.push_back(shape.attributes[name]);
    add_row(sheet, static_cast<int>(sheet.rows.size()), std::move(cells));
  }
  return std::vector{sheet};
}

}  // namespace

Result<std::vector<Sheet>> read_sheets(const fs::path& path) {
  start_gdal();
  const auto extension = extension_of(path);
  if (extension == ".xls") return refuse("Save this old Excel file as XLSX or CSV.", path);
  if (extension == ".xlsx" || extension == ".xlsm" || extension == ".ods")
    return read_workbook(path);
  return is_vector_file(path) ? read_points(path) : read_delimited(path);
}

}  // namespace stratarank
