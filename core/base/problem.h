#pragma once

#include <fmt/format.h>

#include <expected>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include <vector>

namespace stratarank {

/// Something to tell the user. The pattern stays apart from its values, so it can be translated. A
/// value may be another message.
struct Message {
  using Value = std::variant<std::string, Message>;

  std::string pattern;
  std::vector<Value> values;

  Message() = default;
  template <class... Arguments>
  Message(const char* text, const Arguments&... arguments) : pattern(text) {
    (add(arguments), ...);
  }

  [[nodiscard]] std::string text() const;
  bool operator==(const Message&) const;

 private:
  void add(const Message& inner);
  void add(const auto& plain) { values.emplace_back(fmt::to_string(plain)); }
};

/// An exception whose words are meant for the user.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Message message)
      : std::runtime_error(message.text()), message_(std::move(message)) {}
  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

/// A Failure's message, or the words of any other exception as they stand.
[[nodiscard]] Message message_of(const std::exception& error);

/// A fault in the input, or a remark on it, with its place.
struct Problem {
  Message message;
  std::filesystem::path file;
  int row = 0;  ///< from 1; 0 for the file as a whole
  /// What the study lacks has no row. These keys lead to where it belongs.
  std::vector<std::string> missing_at;
  bool is_default = false;  ///< it only tells what was taken for something left unsaid

  [[nodiscard]] std::string text() const;
  bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

template <class T>
using Result = std::expected<T, Problems>;

[[nodiscard]] std::unexpected<Problems> refuse(Message message,
                                               const std::filesystem::path& file = {}, int row = 0);

/// Adds problems to a list, leaving out those that it already holds.
void append(Problems& list, const Problems& more);

/// The value, or nothing with the faults added to `problems`: checking goes on past a fault.
template <class T>
[[nodiscard]] std::optional<T> collect(Result<T> result, Problems& problems) {
  if (result) return std::move(*result);
  append(problems, result.error());
  return std::nullopt;
}

/// One problem a line. Past twenty of one kind, the rest are counted.
[[nodiscard]] std::string describe(const Problems& problems);

/// Carries problems out of code that cannot return them, such as a parallel loop.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(Problems problems)
      : std::runtime_error(describe(problems)), problems_(std::move(problems)) {}
  [[nodiscard]] const Problems& problems() const { return problems_; }

 private:
  Problems problems_;
};

template <class T>
T or_throw(Result<T> result) {
  if (!result) throw BadInput(std::move(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace stratarank
