#include "import/cell_values.h"

#include "base/text.h"

#include <algorithm>
#include <sstream>

namespace stratarank {
namespace {

/// The digits of "1,234,567", if its groups have the right sizes.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view group_marks) {
  const auto first_mark = whole.find_first_of(group_marks);
  if (first_mark == std::string_view::npos) return std::string(whole);
  const auto first_digit = whole.find_first_not_of("+-");
  if (first_mark <= first_digit || first_mark - first_digit > 3 || whole[first_digit] == '0' ||
      (whole.size() - first_mark) % 4 != 0) {
    return std::nullopt;
  }
  std::string digits(whole.substr(0, first_mark));
  for (auto at = first_mark; at < whole.size(); at += 4) {
    const auto group = whole.substr(at + 1, 3);
    if (whole[at] != whole[first_mark] || group.find_first_not_of("0123456789") != group.npos) {
      return std::nullopt;
    }
    digits += group;
  }
  return digits;
}

}  // namespace

bool is_blank(std::string_view cell) {
  static const auto blanks = split("- -- --- . – — na n/a #n/a n.a. nan null none nd nm dry", " ");
  return cell.empty() || std::ranges::contains(blanks, lower_case(cell));
}

std::optional<double> parse_number(std::string_view cell, DecimalMark mark) {
  const auto text = replaced(replaced(std::string(cell), "−", "-"), "’", "'");
  const auto decimal = text.find(mark == DecimalMark::point ? '.' : ',');
  auto digits = ungrouped(std::string_view(text).substr(0, decimal),
                          mark == DecimalMark::point ? ", '" : ". '");
  if (!digits) return std::nullopt;
  if (decimal != std::string::npos) *digits += '.' + text.substr(decimal + 1);
  return to_number(*digits);
}

std::optional<DecimalMark> decimal_mark_of(std::string_view cell) {
  const bool with_point = parse_number(cell, DecimalMark::point).has_value();
  if (with_point == parse_number(cell, DecimalMark::comma).has_value()) return std::nullopt;
  return with_point ? DecimalMark::point : DecimalMark::comma;
}

std::optional<Date> parse_date(std::string_view cell, DateOrder order) {
  auto parts = split(cell, "-/., ");
  if (parts.empty()) return std::nullopt;
  const bool year_first = parts[0].size() >= 4 && to_number(parts[0].substr(0, 4));
  // A year or a month alone, as old records have, stands for its first day.
  parts.resize(3, year_first ? "1" : "");
  if (!year_first && parts[2].size() != 4) return std::nullopt;
  const auto formats = year_first                ? std::array{"%Y %m %d", "%4Y%2m%2d", "%Y %b %d"}
                       : order == DateOrder::dmy ? std::array{"%d %m %Y", "%d %b %Y", "%b %d %Y"}
                                                 : std::array{"%m %d %Y", "%d %b %Y", "%b %d %Y"};
  for (const char* format : formats) {
    std::istringstream stream(joined(parts, " "));
    if (Date date{}; stream >> std::chrono::parse(format, date)) return date;
  }
  return std::nullopt;
}

}  // namespace stratarank
