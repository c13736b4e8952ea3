#include "report/written_values.h"

#include "base/text.h"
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

Node parse_one(const QString& text) {
  const auto plain = text.trimmed().replace("−", "-").toStdString();
  // 007 is a name.
  const bool has_leading_zero = plain.size() > 1 && plain[0] == '0' &&
                                std::isdigit(static_cast<unsigned char>(plain[1])) != 0;
  const auto value = has_leading_zero ? std::nullopt : to_number(plain);
  return value ? Node::of_number(*value) : Node::of_text(plain);
}

}  // namespace

QString written(const Node& value, bool pair_is_range) {
  if (value.type == Node::Type::text) return qt(value.text);
  const auto is_single = [](const Node& item) {
    return item.children.empty() && !item.text.contains(',');
  };
  if (value.type != Node::Type::array || !std::ranges::all_of(value.children, is_single))
    return as_toml(value);
  QStringList items;
  for (const auto& item : value.children) items << written(item, false);
  return items.join(pair_is_range && items.size() == 2 ? " to " : ", ");
}

std::optional<Node> parse_written(const QString& text, bool pair_is_range) {
  if (text.trimmed().startsWith('{') || text.trimmed().startsWith('[')) {
    const auto parsed = parse_toml("value = " + text.toStdString(), {});
    return parsed ? std::optional(parsed->children.front()) : std::nullopt;
  }
  QStringList items = text.split(pair_is_range ? " to " : ",");
  if (items.size() == 1) return parse_one(text);
  // In "1 to 5 mm/yr" the unit belongs to both.
  const QString unit = items.back().trimmed().section(' ', 1);
  if (pair_is_range && !unit.isEmpty() && parse_one(items[0]).type == Node::Type::number)
    items[0] = items[0].trimmed() + " " + unit;
  Node list = Node::array();
  for (const auto& item : items) list.children.push_back(parse_one(item));
  return list;
}

}  // namespace stratarank::ui
