#include "prose/tokens.h"

#include "base/text.h"

#include <algorithm>
#include <regex>

namespace stratarank::prose {
namespace {

using Tokens = std::vector<Token>;

bool match_at(const std::string& text, int at, const std::regex& pattern, std::smatch& match) {
  // No token is long, and the matcher recurses once for each character.
  const auto end = text.begin() + std::min<std::size_t>(text.size(), at + 60);
  return std::regex_search(text.begin() + at, end, match, pattern,
                           std::regex_constants::match_continuous);
}

double number_in(const std::smatch& match) {
  const auto exponent = [&](int group) {
    auto digits = replaced(replaced(match.str(group), "−", "-"), "⁻", "-");
    const auto raised = split("⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹", " ");
    for (std::size_t digit = 0; digit < raised.size(); ++digit)
      digits = replaced(digits, raised[digit], fmt::to_string(digit));
    return std::pow(10, std::clamp(to_number(digits).value_or(0), -30.0, 30.0));
  };
  if (match[1].matched) return exponent(1);
  return to_number(replaced(match.str(2), ",", "")).value_or(0) * exponent(3);
}

/// Words, numbers, bearings and punctuation. Hyphens and other marks only separate.
Tokens scan(const std::string& text) {
  static const std::string power =
      R"(10(?:\^|\*\*|(?=⁻))\(?((?:-|−|⁻|\+)?(?:\d|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹)+)\)?)";
  static const std::regex number(
      power + R"(|((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]?\d+)?)(?: ?(?:x|\*|×) ?)" + power +
      ")?");
  static const std::regex bearing(R"(([ns]) ?(\d{1,2}) ?(?:°)? ?([ew])\b)");
  static const std::regex word(
      R"([a-z]+(?:\^?[23]|²|³)?(?:/(?:s|sec|d|day|yr|ft2?|ft²)\b)?(?:'s)?|°|[%&=:~()])");
  static const std::regex abbreviation(R"((?:approx|ca|c|e\.g|i\.e|cf|max|min|avg|fm)\.)");
  static const std::regex sentence_end(R"([.;!?]|\n\s*\n|\n\s*(?:[-*]|•) )");
  Tokens tokens;
  std::smatch match;
  for (int at = 0; at < std::ssize(text);) {
    Token token;
    if (match_at(text, at, abbreviation, match)) {
      at += static_cast<int>(match.length());
      continue;
    }
    if (match_at(text, at, bearing, match)) {
      const double turn =
          *to_number(match.str(2)) * ((match[1] == "n") == (match[3] == "e") ? 1 : -1);
      token.role = Role::axis;
      token.value = Range::exactly(turn + (match[1] == "n" ? 0 : 180));
    } else if (match_at(text, at, number, match)) {
      token.role = Role::number;
      token.value = Range::exactly(number_in(match));
    } else if (match_at(text, at, sentence_end, match)) {
      token.role = Role::stop;
    } else if (text[at] == ',') {
      tokens.push_back({{.role = Role::comma}, ",", at, at + 1});
      ++at;
      continue;
    } else if (!match_at(text, at, word, match)) {
      ++at;
      continue;
    }
    token.text = replaced(match.str(), "'s", "");
    token.begin = at;
    token.end = at += static_cast<int>(match.length());
    tokens.push_back(std::move(token));
  }
  return tokens;
}

/// Looks a phrase up as it stands, and then without an ending or a negative prefix.
bool recognise(Token& token) {
  const std::string_view text = token.text;
  const auto take = [&](std::string_view stem, auto... roles) {
    const Term* term = look_up(stem);
    if (term == nullptr || !(sizeof...(roles) == 0 || term->is_any(roles...))) return false;
    static_cast<Term&>(token) = *term;
    return true;
  };
  const auto without = [&](std::string_view ending) {
    return text.ends_with(ending) && text.size() > ending.size() + 1
               ? text.substr(0, text.size() - ending.size())
               : "";
  };
  if (take(text)) {
    token.is_plural = text == "lenses" || text == "strata";
    return true;
  }
  if (take(without("s")) || take(without("es"))) return token.is_plural = true;
  if (take(without("ern"), Role::direction) || take(without("ernmost"), Role::direction))
    return true;
  if (take(without("ward"), Role::direction) || take(without("wards"), Role::direction) ||
      take(without("erly"), Role::direction)) {
    token.role = Role::way;
    return true;
  }
  for (const std::string_view prefix : {"un", "non ", "non"}) {
    if (text.starts_with(prefix) && take(text.substr(prefix.size()), Role::trait, Role::level))
      return token.is_negated = true;
  }
  return false;
}

Token merged(std::span<const Token> words) {
  Token token = words.front();
  for (const auto& word : words.subspan(1)) token.text += " " + word.text;
  token.end = words.back().end;
  return token;
}

/// The feature whose name starts here, and its length in words.
std::pair<const Feature*, std::size_t> feature_at(std::span<const Token> words,
                                                  const std::vector<Tokens>& names,
                                                  const Site& site) {
  std::pair<const Feature*, std::size_t> longest{nullptr, 0};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto& name = names[i];
    if (name.size() <= longest.second || name.size() > words.size()) continue;
    if (std::ranges::equal(name, words.first(name.size()), {}, &Token::text, &Token::text)) {
      longest = {&site.features[i], name.size()};
    }
  }
  return longest;
}

/// The one feature that "the basin" or "the creek" can be short for.
const Feature* feature_ending_in(const Token& word, const std::vector<Tokens>& names,
                                 const Site& site) {
  if (!word.is_any(Thing::whole, Thing::foreign, Role::unknown) || word.text == "aquifer" ||
      word.text == "site")
    return nullptr;
  const auto ends_so = [&](const Tokens& name) {
    return !name.empty() && name.back().text == word.text;
  };
  if (std::ranges::count_if(names, ends_so) != 1) return nullptr;
  return &site.features[std::ranges::find_if(names, ends_so) - names.begin()];
}

Tokens recognise_all(const Tokens& words, const Site& site) {
  std::vector<Tokens> names;
  for (const auto& feature : site.features) names.push_back(scan(lower_case(feature.name)));
  Tokens tokens;
  for (std::span<const Token> rest = words; !rest.empty();) {
    Token token = rest.front();
    std::size_t used = 1;
    for (auto size = std::min<std::size_t>(longest_phrase, rest.size());
         size > 0 && token.is(Role::unknown); --size) {
      if (Token phrase = merged(rest.first(size)); recognise(phrase)) {
        token = phrase;
        used = size;
      }
    }
    // A feature called "clay" is still the rock, unless the sentence uses it as a place.
    const auto [feature, size] = feature_at(rest, names, site);
    if (feature && (size > used || !token.is_any(Role::rock, Role::direction, Role::grammar))) {
      token = merged(rest.first(used = size));
      static_cast<Term&>(token) = {.role = Role::feature, .name = feature->name};
    }
    if (const auto* meant = !tokens.empty() && tokens.back().text == "the"
                                ? feature_ending_in(token, names, site)
                                : nullptr) {
      static_cast<Term&>(token) = {.role = Role::feature, .name = meant->name};
    }
    const bool after_number = !tokens.empty() && tokens.back().is_any(Role::number, Role::count);
    if (const auto unit = after_number ? parse_unit(rest.front().text) : std::nullopt;
        unit && unit->dimension.length > 0 && rest.front().text != "in") {
      token = rest.front();
      token.role = Role::unit;
      token.unit = *unit;
      used = 1;
    }
    tokens.push_back(std::move(token));
    rest = rest.subspan(used);
  }
  return tokens;
}

/// Joins "10 to 20", "between 10 m and 20 m", "north-south" and "from west to east".
Tokens join_pairs(const Tokens& tokens) {
  Tokens joined;
  for (const auto& token : tokens) {
    auto kept = joined.size();
    const auto last_is = [&](auto... meanings) {
      return kept > 0 && joined[kept - 1].is_any(meanings...);
    };
    const bool by_and = last_is(Grammar::conjunction);
    const bool by_word = by_and || last_is(Link::to);
    if (by_word) --kept;
    const bool is_number = token.is_any(Role::number, Role::count);
    if (is_number && by_word && last_is(Role::unit, Role::measure)) --kept;
    const bool opened = kept > 1 && joined[kept - 2].is_any(Link::between, Link::from);
    const bool is_range =
        is_number && last_is(token.role) &&
        (token.is(Role::number) ? !by_and || opened
                                : by_word && (opened || joined.back().text != "and"));
    const bool is_axis = token.is(Role::direction) && last_is(Role::direction) && !by_and &&
                         (by_word || std::abs(std::remainder(
                                         token.value.low - joined[kept - 1].value.low, 360)) > 130);
    if (!is_range && !is_axis) {
      joined.push_back(token);
      continue;
    }
    Token pair = joined[kept - 1];
    const double start = pair.value.low;
    pair.value = is_range ? pair.value.joined(token.value) : token.value;
    if (is_axis) {
      const Point way = heading(token.value.low) - heading(start);
      pair.value = Range::exactly(std::atan2(way.x, way.y) / radians(1));
      pair.role = by_word ? Role::way : Role::axis;
    }
    if (opened) {
      pair.begin = joined[kept - 2].begin;
      pair.text = joined[kept - 2].text + " " + pair.text;
    }
    pair.end = token.end;
    joined.resize(kept - (opened ? 2 : 1));
    joined.push_back(std::move(pair));
  }
  return joined;
}

/// Whether a word that means something elsewhere is mere filler between these neighbours.
bool adds_nothing(const Tokens& tokens, std::size_t i, const Token& before, const Token& after) {
  const Token& token = tokens[i];
  if (token.text == "more than")  // unless "more than 300 m from"
    return i + 3 >= tokens.size() || !tokens[i + 2].is(Role::unit) || !tokens[i + 3].is(Link::from);
  if (token.text == "around") return after.is_any(Role::number, Role::count);
  if (token.is(Thing::foreign)) return after.is(Role::rock);  // "lake sand"
  return before.is(Role::rock) &&                             // "gravel-filled"
         (token.text == "filled" ||
          (token.is(Link::fills) && !after.is_any(Role::grammar, Role::thing)));
}

/// Words whose meaning depends on their neighbours.
void settle_ambiguous(Tokens& tokens) {
  const Token none;
  const Token* group = nullptr;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& before = i > 0 ? tokens[i - 1] : none;
    const Token& after = i + 1 < tokens.size() ? tokens[i + 1] : none;
    Token& token = tokens[i];
    if (token.is_plural &&
        token.is_any(Thing::fault, Thing::channel, Thing::barrier, Thing::lens, Thing::layer))
      group = &token;
    const auto becomes = [&](const Term& term) { static_cast<Term&>(token) = term; };
    const bool way_follows = after.is_any(Role::way, Link::toward, Link::to, Link::away_from) ||
                             after.text.contains("ward");
    const bool names_thing = after.is_any(Role::rock, Role::thing, Role::part, Role::feature);
    if (token.is(Position::lower) && !after.is(Role::number) &&
        (after.is(Role::property) || (!names_thing && !before.is(Grammar::definite)))) {
      becomes({.role = Role::comparison, .value = Range::exactly(-1)});
    } else if ((token.text == "fines" || token.text == "fine") && way_follows &&
               !after.is(Link::to)) {
      becomes(Term::of(Change::fine));
    } else if (token.text == "thin" && way_follows) {
      becomes(Term::of(Change::thin));
    } else if (token.text == "seal" &&
               before.is_any(Grammar::negation, Thing::fault, Grammar::relative)) {
      becomes(*look_up("sealing"));
    } else if (token.is_any(Link::above, Link::below) && names_thing &&
               before.is_any(Grammar::definite, Grammar::indefinite)) {
      becomes(Term::of(token.is(Link::above) ? Position::top
                                             : Position::base));  // "the overlying clay"
    } else if (adds_nothing(tokens, i, before, after)) {
      becomes(Term::of(Grammar::filler));
    } else if (token.text == "fill" && after.is_any(Grammar::definite, Grammar::indefinite)) {
      becomes(Term::of(Link::fills));
    } else if (token.is(Grammar::definite) && token.text != "the" &&
               after.is_any(Grammar::verb, Grammar::runs, Role::change, Trait::dipping)) {
      becomes(Term::of(Grammar::pronoun));  // "these are"
    } else if (token.is(Role::grain) && after.is(Link::to) && i + 2 < tokens.size() &&
               tokens[i + 2].is_any(Role::grain, Role::degree)) {
      becomes(Term::of(Grammar::filler));  // "fine to medium"
      static_cast<Term&>(tokens[i + 1]) = token;
    } else if ((token.text == "one" || token.text == "other") && group &&
               after.is_any(Grammar::verb, Grammar::runs, Grammar::relative, Role::comma)) {
      becomes(*group);
      token.is_member = true;
    } else if (token.text == "a" && after.text.starts_with("kilomet")) {
      becomes({.role = Role::number, .value = Range::exactly(1)});
      tokens[i + 1].role = Role::unit;
      tokens[i + 1].unit = *parse_unit("km");
      if (before.text == "around") static_cast<Term&>(tokens[i - 1]) = Term::of(Grammar::filler);
    } else if (token.text == "lowest" && after.is(Role::number)) {
      becomes(Term::of(Position::base));
    } else if (token.text == "well" && after.is_any(Role::level, Role::trait, Role::unknown)) {
      becomes(*look_up("very"));
    } else if (token.text == "free" && before.is_any(Role::rock, Role::thing)) {
      becomes(Term::of(Trait::absent));
    }
  }
}

}  // namespace

std::vector<Token> tokenise(const std::string& text, const Site& site) {
  auto tokens = join_pairs(recognise_all(scan(lower_case(text)), site));
  settle_ambiguous(tokens);
  return tokens;
}

}  // namespace stratarank::prose
