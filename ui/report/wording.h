#pragma once

#include "ranking/ranking.h"

#include <QObject>
#include <QString>

namespace stratarank::ui {

[[nodiscard]] inline QString qt(std::string_view text) { return QString::fromUtf8(text); }
[[nodiscard]] inline QString qt(const std::string& text) { return QString::fromStdString(text); }
[[nodiscard]] inline QString qt(const std::filesystem::path& path) { return qt(path.string()); }

/// In the user's language, with its numbers in the user's locale.
[[nodiscard]] QString text_of(const Message& message);
/// A word of translations/terms.txt, such as the name of an enumerator.
[[nodiscard]] QString term(std::string_view word);
/// With its file's name and row, unless it is about the study file, whose rows the window hides.
[[nodiscard]] QString text_of(const Problem& problem, const std::filesystem::path& study);

/// The verdict as one plain sentence.
[[nodiscard]] QString headline(const CaseRanking& ranking);

[[nodiscard]] QString length_unit(double metres);
/// "log₁₀ K (m/s)" or "log₁₀ T (m²/s)".
[[nodiscard]] QString field_label(Quantity quantity);
/// With the locale's decimal mark in place of each point between two digits.
[[nodiscard]] QString with_decimal_mark(QString text);
/// QString::number, with the locale's decimal mark.
[[nodiscard]] QString number(double value, char format, int precision);
/// Three significant digits, or all of those before the point.
[[nodiscard]] QString number(double value);
[[nodiscard]] QString percent(double share);

}  // namespace stratarank::ui
