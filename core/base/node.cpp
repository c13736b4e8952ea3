#include "base/node.h"

#include <unicode/utf8.h>
#include <toml.hpp>

#include <algorithm>
#include <cmath>

namespace stratarank {
namespace {

constexpr int deepest = 32;

/// Where the string that starts at `start` ends; just after its quotation mark if it never does.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char mark = text[start];
  const bool is_long = text.substr(start).starts_with(std::string(3, mark));
  const std::string closing(is_long ? 3 : 1, mark);
  for (auto at = start + closing.size(); at < text.size() && (is_long || text[at] != '\n'); ++at) {
    if (text.substr(at).starts_with(closing))
      return is_long ? text.find_first_not_of(mark, at) : at + 1;
    if (mark == '"' && text[at] == '\\') ++at;
  }
  return start + 1;
}

/// The parser calls itself for each bracket, and so do its readers for each part of a dotted key.
bool is_too_deep(std::string_view text) {
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size() && std::max(brackets, dots) <= deepest;) {
    const char letter = text[at];
    if (letter == '[' || letter == '{') ++brackets;
    if (letter == ']' || letter == '}') brackets = std::max(0, brackets - 1);
    if (letter == '.') ++dots;
    if (letter == ',' || letter == '=' || letter == '\n') dots = 0;
    at = letter == '#'                     ? text.find('\n', at)
         : letter == '"' || letter == '\'' ? end_of_string(text, at)
                                           : at + 1;
  }
  return std::max(brackets, dots) > deepest;
}

/// 0 if there is none. The parser never returns from a first comment that holds such bytes.
int row_of_bad_bytes(std::string_view text) {
  for (std::size_t at = 0, row = 1; at < text.size();) {
    const bool is_blank = text[at] == '\n' || text[at] == '\t' || text.substr(at, 2) == "\r\n";
    UChar32 code = 0;                             // negative for bytes that are not UTF-8
    U8_NEXT(text.data(), at, text.size(), code);  // NOLINT(bugprone-inc-dec-in-conditions)
    if (!is_blank && (code < ' ' || code == 0x7f)) return static_cast<int>(row);
    if (code == '\n') ++row;
  }
  return 0;
}

Node from_toml(const toml::ordered_value& value) {
  Node node;
  if (value.is_table()) {
    for (const auto& [key, child] : value.as_table()) {
      node.children.push_back(from_toml(child));
      node.children.back().key = key;
    }
  } else if (value.is_array()) {
    node = Node::array();
    for (const auto& item : value.as_array()) node.children.push_back(from_toml(item));
  } else if (value.is_integer()) {
    node = Node::of_number(static_cast<double>(value.as_integer()));
  } else if (value.is_floating()) {
    node = Node::of_number(value.as_floating());
  } else if (value.is_boolean()) {
    node = Node::of_boolean(value.as_boolean());
  } else {
    node = Node::of_text(value.is_string() ? value.as_string() : toml::format(value));
  }
  node.comments.assign(value.comments().begin(), value.comments().end());
  node.line = static_cast<int>(value.location().first_line_number());
  return node;
}

toml::ordered_value number_to_toml(double number) {
  // A whole number too large for a double to hold exactly is written with an exponent.
  if (number == std::floor(number) && std::abs(number) < 1e15) {
    return static_cast<std::int64_t>(number);
  }
  return toml::parse_str<toml::ordered_type_config>(fmt::format("n = {}", number)).at("n");
}

/// Tables at the top, and lists of them, get headers; a small table within one stands on one line.
toml::ordered_value to_toml(const Node& node, int depth, bool on_one_line) {
  toml::ordered_value value;
  switch (node.type) {
    case Node::Type::table:
      value = toml::ordered_table{};
      value.as_table_fmt().fmt =
          on_one_line ? toml::table_format::oneline : toml::table_format::multiline;
      for (const auto& child : node.children) {
        const bool nested =
            depth > 0 && child.type == Node::Type::table && child.children.size() <= 4;
        value[child.key] = to_toml(child, depth + 1, on_one_line || nested);
      }
      break;
    case Node::Type::array: {
      const bool of_tables = !on_one_line && !node.children.empty() &&
                             std::ranges::all_of(node.children, [](const Node& item) {
                               return item.type == Node::Type::table;
                             });
      value = toml::ordered_array{};
      value.as_array_fmt().fmt = of_tables ? toml::array_format::array_of_tables
                                 : on_one_line || node.children.size() <= 4
                                     ? toml::array_format::oneline
                                     : toml::array_format::multiline;
      for (const auto& item : node.children) value.push_back(to_toml(item, depth, !of_tables));
      break;
    }
    case Node::Type::text:
      value = node.text;
      if (node.text.contains('\n') && !on_one_line) {
        value.as_string_fmt() = {toml::string_format::multiline_basic, true};
      }
      break;
    case Node::Type::number: value = number_to_toml(node.number); break;
    case Node::Type::boolean: value = node.number != 0; break;
  }
  if (!on_one_line || node.type == Node::Type::table)
    value.comments() = toml::preserve_comments(node.comments);
  return value;
}

}  // namespace

Node Node::of_text(std::string value) { return {.type = Type::text, .text = std::move(value)}; }
Node Node::of_number(double value) { return {.type = Type::number, .number = value}; }
Node Node::of_boolean(bool value) { return {.type = Type::boolean, .number = value ? 1.0 : 0.0}; }
Node Node::array(std::vector<Node> items) {
  return {.type = Type::array, .children = std::move(items)};
}

Node Node::of_numbers(const std::vector<double>& values) {
  Node list = array();
  for (const double value : values) list.children.push_back(of_number(value));
  return list;
}

Node Node::table(const std::vector<std::pair<std::string, Node>>& entries) {
  Node node;
  for (const auto& [name, value] : entries) node.set(name, value);
  return node;
}

bool Node::operator==(const Node& other) const {
  return std::tie(type, key, text, number, children) ==
         std::tie(other.type, other.key, other.text, other.number, other.children);
}

std::string Node::text_at(std::string_view name) const {
  return find(name) ? find(name)->text : "";
}

std::span<const Node> Node::items(std::string_view name) const {
  const Node* list = find(name);
  return list && list->type == Type::array ? list->children : std::span<const Node>();
}

const Node* Node::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &Node::key);
  return found == children.end() ? nullptr : &*found;
}

Node& Node::entry(std::string_view name, Type type_if_new) {
  const auto found = std::ranges::find(children, name, &Node::key);
  if (found != children.end()) return *found;
  return children.emplace_back(Node{.type = type_if_new, .key = std::string(name)});
}

void Node::set(std::string_view name, Node value) {
  Node& target = entry(name);
  value.key = target.key;
  value.comments = target.comments;
  target = std::move(value);
}

void Node::erase(std::string_view name) {
  std::erase_if(children, [&](const Node& child) { return child.key == name; });
}

Result<Node> parse_toml(const std::string& text, const std::filesystem::path& file) {
  if (const int row = row_of_bad_bytes(text); row > 0) {
    return refuse("This is not plain UTF-8 text. Save the file as UTF-8, with no control codes.",
                  file, row);
  }
  if (is_too_deep(text))
    return refuse({"Lists and tables are nested deeper than the limit of {}.", deepest}, file);
  const auto parsed = toml::try_parse_str<toml::ordered_type_config>(text);
  if (parsed.is_ok()) return from_toml(parsed.as_ok());
  Problems problems;
  for (const auto& error : parsed.as_err()) {
    const auto& title = error.title();
    const auto cause = title.starts_with("toml::") ? title.substr(title.find(' ') + 1) : title;
    const auto line =
        error.locations().empty() ? 0 : error.locations().back().first.first_line_number();
    problems.push_back({{"This is not valid TOML: {}", cause}, file, static_cast<int>(line)});
  }
  return std::unexpected(problems);
}

std::string format_toml(const Node& node) { return toml::format(to_toml(node, 0, false)); }

}  // namespace stratarank
