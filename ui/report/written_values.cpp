#include "report/written_values.h"

#include "base/text.h"
#include "base/units.h"
#include "report/wording.h"

#include <QRegularExpression>

namespace stratarank::ui {
namespace {

QString as_toml(const Node& value) {
  if (value.type != Node::Type::table && value.type != Node::Type::array) {
    Node bare = value;
    bare.comments.clear();
    return qt(format_toml(bare));
  }
  QStringList parts;
  for (const auto& child : value.children) {
    const bool is_plain = QRegularExpression("^[A-Za-z0-9_-]+$").match(qt(child.key)).hasMatch();
    const QString key = is_plain ? qt(child.key) : as_toml(Node::of_text(child.key));
    parts << (value.type == Node::Type::table ? key + " = " : "") + as_toml(child);
  }
  return (value.type == Node::Type::table ? "{ %1 }" : QString("[%1]")).arg(parts.join(", "));
}

QString word_between_ends() { return QObject::tr("to"); }
QString word_for_fitted() { return QObject::tr("fitted"); }

/// With one decimal mark in place of another, if the text is a number with or without a unit.
QString with_mark(const QString& text, const QString& from, const QString& to) {
  static const QRegularExpression digits(R"(^[-+]?[\d.,٫]*\d([eE][-+]?\d+)?\s*)");
  QString number = digits.match(text).captured();
  const QString unit = text.mid(number.size());
  return unit.isEmpty() || parse_unit(unit.toStdString()) ? number.replace(from, to) + unit : text;
}

bool may_have_thousands(const QString& text, const QLocale& locale) {
  static const QRegularExpression grouped(R"(^\s*[-+−]?[1-9]\d{0,2}(\.\d{3})+(?![\deE]))");
  return locale.decimalPoint() != "." && text.contains(grouped);
}

Node parse_one(const QString& text, const QLocale& locale) {
  const auto plain =
      with_mark(text.trimmed().replace("−", "-"), locale.decimalPoint(), ".").toStdString();
  // 007 is a name.
  const bool has_leading_zero = plain.size() > 1 && plain[0] == '0' &&
                                std::isdigit(static_cast<unsigned char>(plain[1])) != 0;
  const auto value = has_leading_zero ? std::nullopt : to_number(plain);
  return value ? Node::of_number(*value) : Node::of_text(plain);
}

QRegularExpression separator(bool of_a_range, const QLocale& locale) {
  if (of_a_range)
    return QRegularExpression(
        QString("(?<![A-Za-z/])(to|%1)(?![A-Za-z])(?=.)").arg(word_between_ends()));
  return QRegularExpression(locale.decimalPoint() == "," ? R"([;，]|,(?!\d))" : "[,，]");
}

}  // namespace

QString written(const Node& value, bool pair_is_range, const QLocale& locale) {
  if (pair_is_range && value.text == "fitted") return word_for_fitted();
  if (value.type == Node::Type::text || value.type == Node::Type::number) {
    return with_mark(value.type == Node::Type::text ? qt(value.text) : as_toml(value), ".",
                     locale.decimalPoint());
  }
  const auto is_single = [](const Node& item) {
    return item.children.empty() && !item.text.contains(',') && !item.text.contains(';');
  };
  if (value.type != Node::Type::array || !std::ranges::all_of(value.children, is_single))
    return as_toml(value);
  QStringList items;
  for (const auto& item : value.children) items << written(item, false, locale);
  if (pair_is_range && items.size() == 2) return items.join(' ' + word_between_ends() + ' ');
  return items.join(items.filter(",").isEmpty() ? ", " : "; ");
}

std::optional<Node> parse_written(const QString& text, bool pair_is_range, const QLocale& locale) {
  if (text.trimmed().startsWith('{') || text.trimmed().startsWith('[')) {
    const auto parsed = parse_toml("value = " + text.toStdString(), {});
    return parsed ? std::optional(parsed->children.front()) : std::nullopt;
  }
  if (pair_is_range && text.trimmed() == word_for_fitted()) return Node::of_text("fitted");
  QStringList items = text.trimmed().split(separator(pair_is_range, locale));
  if (std::ranges::any_of(items,
                          [&](const auto& item) { return may_have_thousands(item, locale); }))
    return std::nullopt;
  if (items.size() == 1) return parse_one(text, locale);
  // In "1 to 5 mm/yr" the unit belongs to both.
  const QString unit = items.back().trimmed().section(' ', 1);
  if (pair_is_range && !unit.isEmpty() && parse_one(items[0], locale).type == Node::Type::number)
    items[0] = items[0].trimmed() + " " + unit;
  Node list = Node::array();
  for (const auto& item : items) list.children.push_back(parse_one(item, locale));
  return list;
}

}  // namespace stratarank::ui
