#include "base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace stratarank {
namespace {

constexpr std::string_view blanks = " \t\r\n";

int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (const char letter : a) {
    int diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const int substituted = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({substituted, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

std::string_view trimmed(std::string_view text) {
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (!text.contains(from)) return text;
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  auto start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const auto end = text.find_first_of(separators, start);
    parts.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string single_spaced(std::string_view text) { return joined(split(text, blanks), " "); }

std::optional<double> to_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number)) {
    return std::nullopt;
  }
  return number;
}

std::string rounded(double number) {
  return std::abs(number) >= 1e4 ? fmt::format("{:.0f}", number) : fmt::format("{:.4g}", number);
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& choices) {
  constexpr std::size_t most_compared = 200;  // the work goes with the product of the lengths
  const auto nearest = std::ranges::min_element(choices, {}, [&](std::string_view choice) {
    return edit_distance(lower_case(word.substr(0, most_compared)),
                         lower_case(choice.substr(0, most_compared)));
  });
  return nearest == choices.end() ? "" : *nearest;
}

std::string csv_cell(std::string_view text) {
  std::string cell(text);
  if (cell.find_first_of("=+-@\t\r") == 0 && !to_number(cell)) cell.insert(0, "'");
  // A spreadsheet may also cut at a semicolon or a tab, and take what follows for a formula.
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  return '"' + replaced(cell, "\"", "\"\"") + '"';
}

}  // namespace stratarank
