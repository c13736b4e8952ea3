#pragma once

#include "base/problem.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stratarank {

/// A TOML document or a value in it, with its comments and the order of its keys.
struct Node {
  enum class Type { table, array, text, number, boolean };

  Type type = Type::table;
  std::string key;  ///< within its table
  std::string text;
  double number = 0;
  std::vector<Node> children;
  std::vector<std::string> comments;
  int line = 0;

  [[nodiscard]] static Node of_text(std::string value);
  [[nodiscard]] static Node of_number(double value);
  [[nodiscard]] static Node of_boolean(bool value);
  [[nodiscard]] static Node of_numbers(const std::vector<double>& values);
  [[nodiscard]] static Node array(std::vector<Node> items = {});

  [[nodiscard]] static Node table(const std::vector<std::pair<std::string, Node>>& entries);

  /// The same content, wherever it stood and whatever its comments.
  bool operator==(const Node& other) const;

  /// Of the entry with this name; empty if there is none.
  [[nodiscard]] std::string text_at(std::string_view name) const;
  [[nodiscard]] std::span<const Node> items(std::string_view name) const;
  [[nodiscard]] const Node* find(std::string_view name) const;
  /// The table's entry of this name, which is added with the given type if it is missing.
  Node& entry(std::string_view name, Type type_if_new = Type::table);
  /// Sets an entry, keeping its place and its comments.
  void set(std::string_view name, Node value);
  void erase(std::string_view name);
};

[[nodiscard]] Result<Node> parse_toml(const std::string& text, const std::filesystem::path& file);
[[nodiscard]] std::string format_toml(const Node& node);

}  // namespace stratarank
