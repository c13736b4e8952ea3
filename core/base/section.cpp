#include "base/section.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace stratarank {
namespace {

/// Larger numbers are never meant, and their products are not finite.
constexpr double largest = 1e100;

bool is_finite_number(const Node& node) {
  return node.type == Node::Type::number && std::abs(node.number) < largest;
}

}  // namespace

const Node* Section::node(std::string_view key) {
  known_.emplace_back(key);
  return node_.find(key);
}

bool Section::require(std::string_view key) {
  if (!has(key)) complain(key, {"'{}' is missing.", key});
  return has(key);
}

const Node* Section::typed(std::string_view key, Node::Type type, const char* complaint) {
  const Node* found = node(key);
  if (found == nullptr || (found->type == type && std::abs(found->number) < largest)) return found;
  complain(key, {complaint, key});
  return nullptr;
}

std::optional<std::string> Section::text(std::string_view key) {
  const Node* found = typed(key, Node::Type::text, "'{}' must be text, in quotation marks.");
  return found ? std::optional(found->text) : std::nullopt;
}

std::optional<double> Section::number(std::string_view key) {
  const Node* found = typed(key, Node::Type::number, "'{}' must be a number.");
  return found ? std::optional(found->number) : std::nullopt;
}

std::optional<double> Section::positive(std::string_view key) {
  const auto value = number(key);
  if (!value || *value > 0) return value;
  complain(key, {"'{}' must be above zero.", key});
  return std::nullopt;
}

std::optional<bool> Section::flag(std::string_view key) {
  const Node* found = typed(key, Node::Type::boolean, "'{}' must be true or false.");
  return found ? std::optional(found->number != 0) : std::nullopt;
}

std::optional<std::vector<double>> Section::numbers(std::string_view key, std::size_t count) {
  const Node* found = node(key);
  if (found == nullptr) return std::nullopt;
  if (found->type != Node::Type::array || found->children.size() != count ||
      !std::ranges::all_of(found->children, is_finite_number)) {
    complain(key, {"'{}' must be a list of {} numbers.", key, count});
    return std::nullopt;
  }
  std::vector<double> values;
  for (const auto& item : found->children) values.push_back(item.number);
  return values;
}

std::optional<Range> Section::range(std::string_view key) {
  if (const Node* found = node(key); found && is_finite_number(*found)) {
    return Range::exactly(found->number);
  }
  return numbers(key, 2).transform(
      [](const auto& ends) { return Range::between(ends[0], ends[1]); });
}

std::vector<std::string> Section::texts(std::string_view key) {
  const Node* found = node(key);
  if (found == nullptr) return {};
  std::vector<std::string> values;
  for (const auto& item :
       found->type == Node::Type::array ? std::span(found->children) : std::span(found, 1)) {
    if (item.type == Node::Type::text) {
      values.push_back(item.text);
    } else if (item.type == Node::Type::number) {
      values.push_back(fmt::to_string(item.number));
    } else {
      complain(key, {"'{}' must be text, or a list of texts.", key});
    }
  }
  return values;
}

std::optional<std::filesystem::path> Section::path(std::string_view key) {
  return text(key).transform([&](const std::string& relative) {
    return (file_.parent_path() / replaced(relative, "\\", "/")).lexically_normal();
  });
}

std::optional<std::size_t> Section::position_among(std::string_view key,
                                                   const std::vector<std::string>& names) {
  const auto chosen = text(key);
  if (!chosen) return std::nullopt;
  const auto found = std::ranges::find(names, lower_case(*chosen));
  if (found != names.end()) return found - names.begin();
  complain(key, {"'{}' must be one of: {}.", key, joined(names)});
  return std::nullopt;
}

Section& Section::section(std::string_view key) {
  static const Node empty;
  const Node* found = typed(key, Node::Type::table, "'{0}' must be a table, as in [{0}].");
  return inner_.emplace_back(found ? *found : empty, file_, problems_);
}

std::vector<Section*> Section::sections(std::string_view key) {
  constexpr const char* complaint = "'{0}' must be a list of tables, as in [[{0}]].";
  std::vector<Section*> list;
  if (const Node* found = typed(key, Node::Type::array, complaint)) {
    for (const auto& item : found->children) {
      if (item.type == Node::Type::table) {
        list.push_back(&inner_.emplace_back(item, file_, problems_));
      } else {
        complain(key, {complaint, key});
      }
    }
  }
  return list;
}

std::vector<std::string> Section::keys() const {
  std::vector<std::string> names;
  for (const auto& child : node_.children) names.push_back(child.key);
  return names;
}

Problem Section::locate(Message message, std::string_view key) const {
  const Node* found = node_.find(key);
  return {std::move(message), file_, found ? found->line : node_.line};
}

void Section::complain(std::string_view key, Message message) {
  append(problems_, {locate(std::move(message), key)});
}

void Section::adopt(const Problems& problems, std::string_view key) {
  Problems placed;
  for (const auto& problem : problems) {
    placed.push_back(problem.file.empty() ? locate(problem.message, key) : problem);
  }
  append(problems_, placed);
}

void Section::reject_unknown_keys() {
  for (const auto& key : keys()) {
    if (std::ranges::contains(known_, key)) continue;
    complain(key, {"Unknown key '{}'. Did you mean '{}'?", key, nearest_word(key, known_)});
  }
  for (auto& section : inner_) section.reject_unknown_keys();
}

}  // namespace stratarank
