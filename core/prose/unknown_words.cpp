// What a word that the vocabulary lacks is likely to be.
#include "prose/tokens.h"

#include <utility>

namespace stratarank::prose {
namespace {

bool leads_on(const Token& after) {
  return (after.is_nominal() && !after.is_verb && !after.is_adverb() &&
          !after.is_any(Position::rest, Position::everywhere) && !after.may_be(Cue::motion)) ||
         after.is(Role::unknown);
}

/// A known word within a proper name: "High" of "High Plains aquifer", "River" of "Milk River
/// sandstone".
bool is_title(const Tokens& tokens, int at) {
  const Token& token = tokens[at];
  const Token& after = token_at(tokens, at + 1);
  if (token.is(Role::number))  // "the 180-Foot Aquifer"
    return after.is(Role::unit) && after.is_capital && token_at(tokens, at + 2).is_capital &&
           token_at(tokens, at + 2).is_head();
  if (!token.is_capital || token.is_any(Role::grammar, Role::property, Role::feature)) return false;
  if (token_at(tokens, at - 1).is(Role::stop) &&
      !(token.is_any(Role::position, Thing::landmark) && after.is_capital))
    return false;
  if (token.is_any(Thing::landmark, Thing::whole, Thing::valley, Position::distal))
    return after.is_any(Role::rock, Thing::aquifer, Thing::unit) ||
           (after.is_capital && after.is_any(Role::unknown, Role::thing));
  return after.is_capital && !token.is_head() && !token.is_any(Role::way, Role::axis) &&
         leads_on(after);
}

/// The first of two names for one noun: "Tertiary and Quaternary sands".
bool shares_noun(const Tokens& tokens, int at) {
  const auto is_name = [&](int place) {
    return token_at(tokens, place).is(Role::unknown) && token_at(tokens, place).is_capital;
  };
  const Token& noun = token_at(tokens, at + 3);
  return is_name(at) && token_at(tokens, at + 1).is(Grammar::conjunction) && is_name(at + 2) &&
         (tokens[at].may_be(Cue::name) || (noun.is_head() && noun.is_plural()));
}

Ending ending_of(const std::string& word) {
  if (word.ends_with("ed")) return Ending::ed;
  if (word.ends_with("ing")) return Ending::ing;
  return word.ends_with('s') && !word.ends_with("us") && !word.ends_with("ss") ? Ending::s
                                                                               : Ending::none;
}

bool follows_noun(const Token& before) {
  return before.is_head() || before.is_any(Grammar::pronoun, Grammar::relative, Role::property,
                                           Role::close, Role::part, Role::direction, Role::axis);
}

bool looks_like_verb(const Token& token, const Token& before, const Token& after) {
  const Ending ending = ending_of(token.text);
  if (before.is_article() || (token.is_capital && !before.is(Role::stop))) return false;
  if (follows_noun(before))
    return ending >= Ending::ed || ((ending == Ending::s) != before.is_plural() &&
                                    !after.is_break() && !after.is_finite() && !after.is(Link::of));
  if (before.is_any(Role::link, Role::stop) && ending < Ending::ed) return false;
  if (after.is_article() || before.is_any(Grammar::negation, Grammar::possibly))
    return !leads_on(after) && (after.is_article() || !after.is_finite());
  return (ending >= Ending::ed || (ending == Ending::s && before.is(Grammar::conjunction) &&
                                   after.is_any(Role::way, Link::toward))) &&
         !leads_on(after) && !after.is_finite();
}

bool looks_like_noun(const Tokens& tokens, int at, const Token& before) {
  const Token& token = tokens[at];
  const Token& after = token_at(tokens, at + 1);
  const Token& next = token_at(tokens, at + 2);
  // With no article, a lone word after a comma or a verb is more often an adjective than a noun.
  const bool is_stray = (before.is_any(Role::comma, Grammar::conjunction) || before.is_verb) &&
                        !after.is_finite() && !after.is(Link::of) && !token.is_capital;
  const bool is_listed_adjective = !token.is_capital && ending_of(token.text) != Ending::s &&
                                   after.is_any(Role::comma, Grammar::conjunction) &&
                                   (next.is_adjective() || next.is_any(Role::unknown, Role::rock));
  return !is_stray && !is_listed_adjective && !follows_noun(before) && !leads_on(after) &&
         !before.is_any(Role::unit, Role::measure);
}

}  // namespace

Tokens guess_unknown(Tokens tokens) {
  Tokens kept;
  std::vector<std::string> labels;
  std::optional<Position> tier;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    Token& token = tokens[at];
    const Token& before = token_at(kept, std::ssize(kept) - 1);
    const Token& after = token_at(tokens, at + 1);
    if (shares_noun(tokens, at)) {
      labels.push_back(tokens[at++].text);
      continue;
    }
    if (is_title(tokens, at)) {
      if (token.is(Role::position)) tier = token.as<Position>();
      if (!token.is_any(Role::position, Role::unit)) labels.push_back(token.text);
      continue;
    }
    if (token.is(Role::unknown)) {
      const bool is_name = token.is_capital &&
                           (!token_at(tokens, at - 1).is(Role::stop) || token.may_be(Cue::name) ||
                            after.is_any(Role::rock, Thing::unit, Thing::aquifer) ||
                            after.is_capital || token.text.contains('-'));
      if (is_name) labels.push_back(token.text);
      const bool is_verb = looks_like_verb(token, before, after);
      if (!is_verb && !looks_like_noun(tokens, at, before)) {
        // "The clay Molasse", "Gault Clay member": a name may also follow its noun.
        if (before.is_head() && !leads_on(after))
          kept.back().labels.append_range(std::exchange(labels, {}));
        continue;
      }
      token.becomes(is_verb ? Term::of(Grammar::acts) : Term::of(Thing::unnamed));
      token.name = token.text;
      token.is_verb = is_verb;
      token.ending = is_name ? Ending::none : ending_of(token.text);
      token.is_guess = true;
    }
    if (token.is_head() || !token.is_adjective()) {
      token.labels = std::exchange(labels, {});
      token.tier = std::exchange(tier, std::nullopt);
    }
    kept.push_back(std::move(token));
  }
  return kept;
}

}  // namespace stratarank::prose
