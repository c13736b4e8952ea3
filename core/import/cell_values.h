#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace stratarank {

enum class DecimalMark { point, comma };
enum class DateOrder { dmy, mdy };
using Date = std::chrono::year_month_day;

/// Whether a cell says that there is no value: blank, "NA", "dry" and the like.
[[nodiscard]] bool is_blank(std::string_view cell);

/// A number, perhaps with its thousands grouped: "1.234,5" is valid with a comma only.
[[nodiscard]] std::optional<double> parse_number(std::string_view cell, DecimalMark mark);

/// The decimal mark, if the cell is a number with one and not with the other.
[[nodiscard]] std::optional<DecimalMark> decimal_mark_of(std::string_view cell);

/// A date, without its time of day. `order` matters only where the year comes last.
[[nodiscard]] std::optional<Date> parse_date(std::string_view cell, DateOrder order);

}  // namespace stratarank
