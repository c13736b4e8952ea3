#include "base/text.h"
#include "prose/tokens.h"

#include <algorithm>
#include <regex>

namespace stratarank::prose {
namespace {

bool match_at(const std::string& text, int at, const std::regex& pattern, std::smatch& match) {
  // No token is long, and the matcher recurses once for each character.
  const auto end = text.begin() + std::min<std::size_t>(text.size(), at + 60);
  return std::regex_search(text.begin() + at, end, match, pattern,
                           std::regex_constants::match_continuous);
}

double power_of_ten(std::string digits) {
  for (const auto* minus : {"−", "⁻", "–"}) digits = replaced(digits, minus, "-");
  const auto raised = split("⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹", " ");
  for (std::size_t digit = 0; digit < raised.size(); ++digit)
    digits = replaced(digits, raised[digit], fmt::to_string(digit));
  return std::pow(10, std::clamp(to_number(digits).value_or(0), -30.0, 30.0));
}

/// The token that starts at a byte, if one does. Its text is empty if it is to be skipped.
std::optional<Token> token_from(const std::string& text, int at) {
  static const std::string exponent = R"(\(?((?:-|−|–|⁻|\+)?(?:\d|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹)+)\)?)";
  // "10-5 m/s" has lost its superscript.
  static const std::regex power(R"(10(?:\^|\*\*|(?=⁻)|(?=(?:-|−)\d\d? ?c?m(?:/s| ?s-1|2/s))))" +
                                exponent);
  static const std::regex number(
      R"(((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]?\d+)?)(?: ?(?:x|\*|×|·) ?10(?:\^|\*\*|(?=⁻|-|−|–)))" +
      exponent + ")?");
  static const std::regex bearing(R"(([ns])\.? ?(\d{1,3}) ?(?:°|deg(?:rees)?)? ?([ew])\b)");
  static const std::regex azimuth(R"(n ?(\d{3})(?:°|\b))");
  static const std::regex skipped(
      R"((?:approx|ca|c|e\.g|i\.e|cf|max|min|avg|fm|mt|st|incl|esp|v|et al)\.|(?:1[5-9]|20)\d0s\b|(?:it|there|that|you|we)(?:'|’)(?:s|ve)\b)");
  static const std::regex word(
      R"((?:[a-z]|[\xc3][\x80-\x96\x98-\xbf]|[\xc4\xc5][\x80-\xbf])+(?:\^?[23]|²|³)?(?:(?:/[a-z]+(?:2|²)?)+|(?: |\.|·)?(?:s|d|day|yr|a)\^?(?:-1|−1|⁻¹)\b|(?:'|’)[a-z]+)?|°|×|[%&=:;~])");
  static const std::regex sentence_end(R"([.!?]|\n\s*\n|\n\s*(?:[-*]|•) )");
  static const std::regex comma(R"(,|—| (?:-|--|–) (?!\d)|\((?:\d|[abc]|i{1,3})\))");
  std::smatch match;
  Token token;
  const auto has = [&](const std::regex& pattern) { return match_at(text, at, pattern, match); };
  if (has(skipped)) return Token{.end = at + static_cast<int>(match.length())};
  if (has(bearing)) {
    const double turn =
        *to_number(match.str(2)) * ((match[1] == "n") == (match[3] == "e") ? 1 : -1);
    token.becomes(
        {.role = Role::axis, .value = Range::exactly(turn + (match[1] == "n" ? 0 : 180))});
  } else if (has(azimuth)) {
    token.becomes({.role = Role::axis, .value = Range::exactly(*to_number(match.str(1)))});
  } else if (has(power)) {
    token.becomes({.role = Role::number, .value = Range::exactly(power_of_ten(match.str(1)))});
  } else if (has(number)) {
    const double value =
        to_number(replaced(match.str(1), ",", "")).value_or(0) * power_of_ten(match.str(2));
    // Products of numbers beyond these could overflow or vanish.
    token.becomes({.role = Role::number,
                   .value = Range::exactly(value == 0 ? 0 : std::clamp(value, 1e-30, 1e30))});
  } else if (has(sentence_end)) {
    token.role = Role::stop;
  } else if (has(comma)) {
    token.role = Role::comma;
  } else if (text[at] == '(' || text[at] == ')') {
    return Token{{text[at] == '(' ? Role::open : Role::close}, text.substr(at, 1), at, at + 1};
  } else if (!has(word)) {
    return std::nullopt;
  }
  token.text = replaced(replaced(match.str(), "’", "'"), "'s", "");
  token.begin = at;
  token.end = at + static_cast<int>(match.length());
  return token;
}

}  // namespace

Tokens scan(const std::string& text) {
  const auto lowered = lower_case(text);
  Tokens tokens;
  for (int at = 0; at < std::ssize(text);) {
    auto token = token_from(lowered, at);
    if (!token) {
      ++at;
      continue;
    }
    token->is_capital = text[at] != lowered[at];
    token->has_hyphen = text[token->end] == '-';
    const bool has_minus = at > 1 && text[at - 1] == '-' && text[at - 2] == ' ' &&
                           !token_at(tokens, std::ssize(tokens) - 1).is(Role::number);
    if (has_minus) token->value = token->value * -1;
    // "KOH-1" is a name.
    const auto digits =
        std::ranges::find_if_not(text.begin() + token->end + token->has_hyphen, text.end(),
                                 [](char each) { return each >= '0' && each <= '9'; });
    if (token->is_capital && token->is(Role::unknown) && at + 1 < token->end &&
        text[token->end - 1] != lowered[token->end - 1] &&
        digits > text.begin() + token->end + token->has_hyphen) {
      token->end = static_cast<int>(digits - text.begin());
      token->text = lowered.substr(at, token->end - at);
    }
    at = token->end;
    // "Sand/gravel" is two words, and "m/d" one.
    if (const auto slash = token->text.find('/');
        slash != std::string::npos && !parse_unit(token->text) && slash > 2) {
      token->text.resize(slash);
      at = token->end = token->begin + static_cast<int>(slash);
    }
    if (!token->text.empty()) tokens.push_back(std::move(*token));
  }
  return tokens;
}

const Token& token_at(const Tokens& tokens, std::ptrdiff_t position) {
  static const Token end{{.role = Role::stop}};
  return position >= 0 && position < std::ssize(tokens) ? tokens[position] : end;
}

}  // namespace stratarank::prose
