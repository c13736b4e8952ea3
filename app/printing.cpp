#include "printing.h"

#include "base/text.h"

#include <fmt/format.h>

#include <ranges>

namespace stratarank::app {
namespace {

std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_float()) return fmt::format("{:.4g}", value.get<double>());
  if (!value.is_array()) return value.dump();
  std::vector<std::string> items;
  for (const auto& item : value) items.push_back(text_of(item));
  return joined(items, " ");
}

void print_table(const Json& objects) {
  std::vector<std::vector<std::string>> columns;
  for (const auto& [name, first] : objects.front().items()) {
    columns.push_back({name});
    for (const auto& object : objects) columns.back().push_back(text_of(object.at(name)));
  }
  for (std::size_t row = 0; row <= objects.size(); ++row) {
    std::string line;
    for (const auto& cells : columns)
      line += fmt::format("{:<{}}  ", cells[row],
                          std::ranges::max(cells, {}, &std::string::size).size());
    fmt::println("{}", trimmed(line));
  }
}

}  // namespace

Json json_of(const Figures& figures) {
  Json object;
  for (const auto& [name, value] : figures) object[name] = value;
  return object;
}

void print_result(const Json& result, bool as_json) {
  if (as_json)
    return fmt::println("{}", result.dump(2, ' ', false, Json::error_handler_t::replace));
  std::size_t widest = 0;
  for (const auto& [name, value] : result.items()) widest = std::max(widest, name.size());
  for (const auto& [name, value] : result.items()) {
    if (value.is_array() && !value.empty() && value.front().is_object()) {
      fmt::println("\n{}", name);
      print_table(value);
    } else if (!value.empty()) {
      fmt::println("{:<{}}  {}", name, widest, text_of(value));
    }
  }
}

}  // namespace stratarank::app
