#include "base/problem.h"

#include <fmt/args.h>

#include <algorithm>
#include <map>

namespace stratarank {

std::string Message::text() const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& value : values) {
    const auto* inner = std::get_if<Message>(&value);
    arguments.push_back(inner ? inner->text() : std::get<std::string>(value));
  }
  return fmt::vformat(pattern, arguments);
}

bool Message::operator==(const Message&) const = default;

void Message::add(const Message& inner) { values.emplace_back(inner); }

Message message_of(const std::exception& error) {
  const auto* failure = dynamic_cast<const Failure*>(&error);
  return failure ? failure->message() : Message("{}", error.what());
}

std::string Problem::text() const {
  if (file.empty()) return message.text();
  if (row == 0) return fmt::format("{}: {}", file.string(), message.text());
  return fmt::format("{}, row {}: {}", file.string(), row, message.text());
}

std::unexpected<Problems> refuse(Message message, const std::filesystem::path& file, int row) {
  return std::unexpected(Problems{{std::move(message), file, row}});
}

void append(Problems& list, const Problems& more) {
  const auto known = std::ssize(list);
  for (const auto& problem : more) {
    const auto end = list.begin() + known;
    if (std::find(list.begin(), end, problem) == end) list.push_back(problem);
  }
}

std::string describe(const Problems& problems) {
  constexpr int most_of_a_kind = 20;
  std::map<std::string, int> seen;
  std::string lines;
  int left_out = 0;
  for (const auto& problem : problems) {
    if (++seen[problem.message.pattern] > most_of_a_kind) {
      ++left_out;
    } else {
      lines += problem.text() + '\n';
    }
  }
  if (left_out > 0) lines += fmt::format("... and {} more of the same kinds\n", left_out);
  if (!lines.empty()) lines.pop_back();
  return lines;
}

}  // namespace stratarank
