// Numbers, ranges, units and axes that are written as several words.
#include "base/geometry.h"
#include "base/text.h"
#include "prose/description.h"
#include "prose/tokens.h"

#include <regex>

namespace stratarank::prose {
namespace {

/// The unit that starts at a token, and how many tokens it takes: "m", "feet per day", "m d-1".
std::pair<Unit, int> unit_at(const Tokens& tokens, int at) {
  static const std::regex reciprocal(R"((?: |\.|·)?(s|d|day|yr|a)\^?(?:-1|−1|⁻¹)$)");
  const Token& first = token_at(tokens, at);
  if (const Term* listed = first.meaning(Role::unit)) return {listed->unit, 1};
  if (first.is_any(Role::link, Role::grammar)) return {};
  for (const int size : {5, 3, 1}) {
    if (at + size > std::ssize(tokens)) continue;
    std::string text = first.text;
    for (int more = 1; more < size; ++more) text += " " + token_at(tokens, at + more).text;
    const auto unit = parse_unit(std::regex_replace(text, reciprocal, "/$1"));
    if (unit && unit->dimension.length > 0) return {*unit, size};
  }
  return {};
}

/// Such a length is a slip of the pen, and is left unread.
bool is_beyond_any_site(Range value, const Unit& unit) {
  const double metres = std::abs(value.low * unit.in_si);
  return unit.dimension == dimension::length && (metres > 1e7 || (metres > 0 && metres < 1e-6));
}

/// "A few hundred", "half a mile", "three quarters", and the unit after any number.
Tokens join_amounts(const Tokens& tokens) {
  Tokens joined;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    Token token = tokens[at];
    const Token& last = token_at(joined, std::ssize(joined) - 1);
    const auto [unit, size] = unit_at(tokens, at);
    const bool is_multiple = token.is(Role::count) && token.value.low >= 100;
    const bool is_fraction =
        token.is(Role::part) && token.value.span() == 0 && !token.may_be(Cue::edge);
    if (last.is_amount() && is_multiple) {
      joined.back().value = last.value * token.value.low;
      joined.back().end = token.end;
      continue;
    }
    if (last.is(Role::count) && is_fraction && last.value.high * token.value.low < 1) {
      token.value = token.value * last.value.middle();
      token.begin = last.begin;
      joined.pop_back();
    } else if (size > 0 && last.is(Role::number) && is_beyond_any_site(last.value, unit)) {
      joined.back().becomes({});
      token.becomes({});
    } else if (size > 0 && (last.is_amount() || last.may_be(Cue::single))) {
      if (!last.is_amount())
        joined.back().becomes({.role = Role::number, .value = Range::exactly(1)});
      if (last.is(Role::count)) joined.back().role = Role::number;
      if (const Token& part = token_at(joined, std::ssize(joined) - 2);
          part.is(Role::part) && part.value.span() == 0) {
        joined.back().value = last.value * part.value.low;
        joined.erase(joined.end() - 2);
      }
      token.becomes({.role = Role::unit, .unit = unit});
      token.meanings.clear();
      at += size - 1;
      token.end = tokens[at].end;
    } else if (token.is(Role::unit)) {
      token.becomes({});  // with no number, it measures nothing
    } else if (last.may_be(Cue::single) && token.is(Measure::degrees) &&
               !token_at(tokens, at + 1).is(Link::of)) {
      joined.back().becomes({.role = Role::number, .value = Range::exactly(1)});
    } else if (last.is_amount() && token.may_be(Role::measure)) {
      token.becomes(*token.meaning(Role::measure));
    } else if (token.is(Measure::times) && token.value.low > 0) {  // "tenfold"
      joined.push_back(token);
      joined.back().role = Role::count;
    }
    joined.push_back(std::move(token));
  }
  return joined;
}

bool is_in_respective_list(const Tokens& tokens, int at) {
  while (!token_at(tokens, at).is(Role::stop)) --at;
  while (!token_at(tokens, ++at).is_any(Role::stop, Grammar::respectively)) {
  }
  return token_at(tokens, at).is(Grammar::respectively);
}

/// "20 and 30 m thick, respectively" has the unit and the word after it behind each number.
Tokens share_units(const Tokens& tokens) {
  Tokens shared;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    shared.push_back(tokens[at]);
    int last = at;
    while (token_at(tokens, last).is(Role::number) &&
           token_at(tokens, last + 1).is_any(Role::comma, Grammar::conjunction))
      last += token_at(tokens, last + 2).is(Grammar::conjunction) ? 3 : 2;
    if (last == at || !token_at(tokens, last + 1).is_any(Role::unit, Role::measure) ||
        !is_in_respective_list(tokens, at))
      continue;
    for (int after = last + 1; after == last + 1 || token_at(tokens, after).may_be(Role::dimension);
         ++after) {
      shared.push_back(tokens[after]);
      shared.back().begin = shared.back().end = tokens[at].end;
    }
  }
  return shared;
}

/// In "2-5 x 10^-4", the power of ten is that of both numbers.
Range range_of(const Token& first, const Token& second) {
  const bool shares_power = second.begin - first.end < 5 && first.text.size() < 4 &&
                            first.value.low >= 1 && second.value.low > 0 &&
                            second.value.low < 0.01 && !second.text.starts_with('0');
  const double power = shares_power ? std::pow(10, std::floor(std::log10(second.value.low))) : 1;
  return (first.value.low * power < second.value.low ? first.value * power : first.value)
      .joined(second.value);
}

/// Joins "10 to 20", "between 10 m and 20 m", "north-south" and "from west to east".
Tokens join_pairs(const Tokens& tokens) {
  Tokens joined;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    const Token& token = tokens[at];
    auto kept = std::ssize(joined);
    const auto last_is = [&](auto... meanings) {
      return token_at(joined, kept - 1).is_any(meanings...);
    };
    const auto skip = [&](auto... meanings) { return last_is(meanings...) && (--kept, true); };
    while (token.is_amount() && token_at(joined, kept - 1).may_be(Cue::about)) --kept;
    const bool by_and = skip(Grammar::conjunction);
    const bool is_either = by_and && joined[kept].may_be(Cue::alternative);
    const bool by_word = by_and || skip(Link::to);
    const Token& unit = token_at(joined, kept - 1);
    const Token& own_unit = token_at(tokens, at + 1);
    const bool is_converted = unit.is_length() && own_unit.is_length() &&
                              unit.unit.in_si < own_unit.unit.in_si;  // "600 m to 1 km"
    if (token.is_amount() && by_word && (unit.text == own_unit.text || is_converted))
      skip(Role::unit, Role::measure);
    const Token& first = token_at(joined, kept - 1);
    auto opening = kept - 2;
    while (token.is_amount() && token_at(joined, opening).may_be(Cue::about)) --opening;
    const bool opened = token_at(joined, opening).is_any(Link::between, Link::from);
    const bool after_between = token_at(joined, opening - 2).is(Link::between) ||
                               token_at(joined, opening - 1).is(Link::between);
    const bool is_range = token.is_amount() && first.is_amount() &&
                          (by_and ? opened || after_between || is_either || first.is(Role::count)
                                  : by_word || (first.is(Role::number) && token.is(Role::number) &&
                                                token.begin - first.end < 5));
    const bool is_axis =
        token.is(Role::direction) && first.is(Role::direction) && !by_and &&
        (by_word || std::abs(std::remainder(token.value.low - first.value.low, 360)) > 130);
    if (!is_range && !is_axis) {
      joined.push_back(token);
      continue;
    }
    Token pair = first;
    pair.value = is_converted
                     ? (first.value * (unit.unit.in_si / own_unit.unit.in_si)).joined(token.value)
                     : range_of(first, token);
    if (is_range) pair.role = token.role;
    if (is_axis) {
      const Point way = heading(token.value.low) - heading(first.value.low);
      pair.becomes(
          {.role = by_word ? Role::way : Role::axis, .value = Range::exactly(azimuth_along(way))});
    }
    // A range keeps its "between", which may make it a place.
    pair.meanings = opened && is_range ? joined[opening].meanings : std::vector<Term>{};
    if (opened) pair.begin = joined[opening].begin;
    pair.end = token.end;
    joined.resize(opened ? opening : kept - 1);
    joined.push_back(std::move(pair));
  }
  return joined;
}

}  // namespace

Tokens join_quantities(const Tokens& tokens) {
  Tokens joined = join_pairs(share_units(join_amounts(tokens)));
  for (int number = 0; auto& token : joined) token.number = number++;
  return joined;
}

}  // namespace stratarank::prose
