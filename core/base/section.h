#pragma once

#include "base/node.h"
#include "base/range.h"

#include <magic_enum/magic_enum.hpp>

#include <list>
#include <optional>

namespace stratarank {

/// Typed reading of one table of a TOML file. A wrong value adds a problem and reads as absent, so
/// one pass finds every fault. The keys that were asked for are the known ones.
class Section {
 public:
  Section(const Node& node, std::filesystem::path file, Problems& problems)
      : node_(node), file_(std::move(file)), problems_(problems) {}

  const Node* node(std::string_view key);
  bool has(std::string_view key) { return node(key) != nullptr; }
  /// Whether the key is there; a problem if not.
  bool require(std::string_view key);

  std::optional<std::string> text(std::string_view key);
  std::optional<double> number(std::string_view key);
  std::optional<double> positive(std::string_view key);
  std::optional<bool> flag(std::string_view key);
  /// A list of exactly `count` numbers.
  std::optional<std::vector<double>> numbers(std::string_view key, std::size_t count);
  /// A number, or [low, high].
  std::optional<Range> range(std::string_view key);
  /// One text or number, or a list of them, as texts.
  std::vector<std::string> texts(std::string_view key);
  /// A path relative to the file.
  std::optional<std::filesystem::path> path(std::string_view key);

  template <class Enum>
  std::optional<Enum> choice(std::string_view key) {
    constexpr auto names = magic_enum::enum_names<Enum>();
    return position_among(key, {names.begin(), names.end()}).transform([](std::size_t position) {
      return magic_enum::enum_value<Enum>(position);
    });
  }

  /// A table within this one; empty if absent.
  Section& section(std::string_view key);
  std::vector<Section*> sections(std::string_view key);
  [[nodiscard]] const Node& table() const { return node_; }
  /// For a table whose keys are the user's own.
  [[nodiscard]] std::vector<std::string> keys() const;

  /// Adds a problem at the line of `key`, or of the table if it has no such key.
  void complain(std::string_view key, Message message);
  /// The value, or nothing after adding the problems. Those with no file get the line of `key`.
  template <class T>
  auto take(Result<T> result, std::string_view key) {
    if (!result) adopt(result.error(), key);
    if constexpr (std::is_void_v<T>) {
      return result.has_value();
    } else {
      return result ? std::optional(std::move(*result)) : std::nullopt;
    }
  }
  /// Reports keys that nobody asked for, here and in the tables within.
  void reject_unknown_keys();

  /// A remark or problem placed at this table.
  [[nodiscard]] Problem locate(Message message, std::string_view key = {}) const;

 private:
  const Node* typed(std::string_view key, Node::Type type, const char* complaint);
  std::optional<std::size_t> position_among(std::string_view key,
                                            const std::vector<std::string>& names);
  void adopt(const Problems& problems, std::string_view key);

  const Node& node_;
  std::filesystem::path file_;
  Problems& problems_;
  std::vector<std::string> known_;
  std::list<Section> inner_;
};

}  // namespace stratarank
