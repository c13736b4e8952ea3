#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stratarank {

/// Lowers ASCII letters only, so that every byte keeps its position.
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] std::vector<std::string> split(std::string_view text, std::string_view separators);
[[nodiscard]] std::string joined(const std::vector<std::string>& items,
                                 std::string_view separator = ", ");
/// Trimmed, with one space for each run of blanks and line ends.
[[nodiscard]] std::string single_spaced(std::string_view text);

/// The whole of `text` as a finite number with a decimal point.
[[nodiscard]] std::optional<double> to_number(std::string_view text);

/// A number for a message: four significant digits, or all of those before the point.
[[nodiscard]] std::string rounded(double number);

/// The choice that is fewest edits away from `word`.
[[nodiscard]] std::string nearest_word(std::string_view word,
                                       const std::vector<std::string>& choices);

/// Text as one CSV cell that a spreadsheet will not take for a formula.
[[nodiscard]] std::string csv_cell(std::string_view text);

}  // namespace stratarank
