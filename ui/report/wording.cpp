#include "report/wording.h"

#include "base/text.h"
#include "base/units.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace stratarank::ui {
namespace {

QString translation_of(const std::string& source) {
  return QCoreApplication::translate("Stratarank", source.c_str());
}

/// Whether what follows is a name, or is quoted from a file, and so must stay as it is.
bool ends_in_a_quotation(const QString& text) {
  static const QRegularExpression opening(R"((['"“]|Wells? |\[[^\]]*)$)");
  return text.contains(opening);
}

QString value_text(const std::string& value) {
  return to_number(value) ? with_decimal_mark(qt(value)) : qt(value);
}

/// Finds the `{}` and `{0}` of a pattern. In a translation, `{0:term}` has its value translated.
const QRegularExpression& placeholder() {
  static const QRegularExpression expression(R"(\{(\d*)(:term)?\})");
  return expression;
}

}  // namespace

QString text_of(const Message& message) {
  Message shown = message;
  for (auto& value : shown.values) {
    if (const auto* inner = std::get_if<Message>(&value)) value = text_of(*inner).toStdString();
  }
  const auto reword = [&](const QString& pattern, const auto& applies, const auto& word) {
    for (int turn = 0; const auto& match : placeholder().globalMatch(pattern)) {
      const int number = match.captured(1).isEmpty() ? turn++ : match.captured(1).toInt();
      const auto* plain = std::get_if<std::string>(&message.values.at(number));
      if (plain && applies(match)) shown.values[number] = word(*plain).toStdString();
    }
  };
  const QString english = qt(message.pattern);
  QString pattern = translation_of(message.pattern);
  reword(
      english,
      [&](const auto& match) { return !ends_in_a_quotation(english.left(match.capturedStart())); },
      value_text);
  reword(pattern, [](const auto& match) { return match.hasCaptured(2); }, term);
  shown.pattern = pattern.replace(":term}", "}").toStdString();
  return qt(shown.text());
}

QString term(std::string_view word) {
  return translation_of(replaced(std::string(word), "_", " "));
}

QString text_of(const Problem& problem, const std::filesystem::path& study) {
  QString text = text_of(problem.message);
  if (problem.file.empty() || problem.file == study) return text;
  const QString name = qt(problem.file.filename());
  return problem.row == 0
             ? QObject::tr("%1: %2").arg(name, text)
             : QObject::tr("%1, row %2: %3").arg(name, QString::number(problem.row), text);
}

QString headline(const CaseRanking& ranking) {
  const QString winner = qt(ranking.standings[ranking.winner()].name);
  if (ranking.verdict == Verdict::none_fits)
    return QObject::tr("None of these interpretations explains the heads well enough.");
  if (ranking.verdict == Verdict::clear)
    return QObject::tr("The heads clearly favour “%1”.").arg(winner);
  return QObject::tr("The heads do not settle it. “%1” leads, but not reliably.").arg(winner);
}

QString length_unit(double metres) { return qt(length_unit_name(metres)); }

QString field_label(Quantity quantity) {
  return quantity == Quantity::conductivity ? "log₁₀ K (m/s)" : "log₁₀ T (m²/s)";
}

QString percent(double share) { return QObject::tr("%1%").arg(std::lround(100 * share)); }

QString with_decimal_mark(QString text) {
  static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
  return text.replace(point, QLocale().decimalPoint());
}

QString number(double value, char format, int precision) {
  return with_decimal_mark(QString::number(value, format, precision));
}

QString number(double value) {
  return std::abs(value) >= 1000 ? number(value, 'f', 0) : number(value + 0.0, 'g', 3);
}

}  // namespace stratarank::ui
