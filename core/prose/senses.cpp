// Which of its meanings a word has.
#include "prose/fillers.h"
#include "prose/tokens.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

bool take(Token& token, auto meaning) {
  const Term* term = token.meaning(meaning);
  if (term) token.becomes(*term);
  return term != nullptr;
}

/// Whether the words from a position on make a noun phrase.
bool noun_follows(const Tokens& tokens, int at) {
  while ((token_at(tokens, at).is_adjective() && !token_at(tokens, at).may_be(Role::thing)) ||
         token_at(tokens, at).is_any(Role::count, Role::direction, Role::axis, Role::way))
    ++at;
  const Token& head = token_at(tokens, at);
  return head.is_nominal() ||
         head.is_any(Role::unknown, Role::cue, Grammar::evidence, Grammar::definite) ||
         (head.is_any(Role::comma, Grammar::conjunction) &&
          token_at(tokens, at - 1).is_adjective());
}

/// "That", "these", "neither": a pronoun, unless a noun or a relative clause follows.
void settle_pronoun(Token& token, const Token& before, const Tokens& tokens, int at) {
  const Token& after = token_at(tokens, at + 1);
  if (token.is(Grammar::relative) && !before.is_any(Role::link, Role::stop, Measure::times) &&
      !(before.is(Grammar::conjunction) && after.is_any(Role::rock, Role::thing, Link::in)))
    return;
  const bool is_verb_next = std::ranges::any_of(after.meanings, &Term::is_finite) &&
                            (after.ending == Ending::s) != token.is_plural() &&
                            !token_at(tokens, at + 2).is_verb &&
                            !token_at(tokens, at + 2).is(Link::of);
  const bool has_noun = !is_verb_next && !after.is(Position::rest) &&
                        (after.is(Grammar::definite) ? !token.may_be(Cue::demonstrative)
                                                     : noun_follows(tokens, at + 1));
  const bool denies_next = token.may_be(Grammar::negation) && !after.is(Link::of) &&
                           (after.is_adjective() || after.is_article() ||
                            (after.is_verb && before.is_any(Role::thing, Role::rock)));
  if (!has_noun && !denies_next) return void(take(token, Grammar::pronoun));
  if (!take(token, Grammar::negation)) token.becomes(Term::of(Grammar::definite));
}

/// "The axis trends north" gives a bearing, and "along the axis" a place.
void settle_axis(Token& token, const Tokens& kept, const Token& after) {
  auto back = std::ssize(kept) - 1;
  while (token_at(kept, back).is_article() || token_at(kept, back).is_adjective()) --back;
  const Token& link = token_at(kept, back);
  const bool is_place = (link.is(Role::link) && !link.is(Link::with)) || link.is_verb ||
                        after.is_head() || after.is(Role::part);
  is_place ? take(token, Role::position) : take(token, Property::bearing);
}

void settle_by_neighbours(Token& token, const Tokens& kept, const Tokens& tokens, int at) {
  const Token& before = token_at(kept, std::ssize(kept) - 1);
  const Token& after = token_at(tokens, at + 1);
  if (token.is_verb || token.is_any(Role::feature, Role::number, Role::way, Role::measure)) return;
  if (token.may_be(Role::intensity) && !token.is(Role::comparison) &&
      after.is_any(Role::level, Role::trait, Role::comparison, Role::comparative, Role::degree,
                   Role::grain, Role::tinge)) {
    take(token, Role::intensity);
  } else if (token.is(Role::intensity) && after.is(Role::direction)) {
    token.becomes(Term::of(Grammar::definite));  // "the far south"
  } else if (token.is(Trait::losing) && after.is(Role::link) &&
             token_at(tokens, at + 2).is(Role::property)) {
    token.becomes(Term::of(Change::decrease));
  } else if (token.may_be(Cue::first) && after.is(Role::number) &&
             token_at(tokens, at + 2).is_length()) {
    token.becomes(Term::of(Position::top));  // "the first 20 m"
    token.meanings.clear();
  } else if (token.is(Role::intensity)) {
    take(token, Grammar::evidence);  // "the well"
  } else if (token.may_be(Role::position) && token.may_be(Role::comparison, Role::degree)) {
    const bool names_place =  // "lower"
        after.is_head() || after.may_be(Cue::member) || token.is_capital ||
        after.is_any(Role::part, Role::number, Role::unknown, Role::tinge, Role::grain, Role::cue,
                     Role::level, Role::trait) ||
        (before.is(Grammar::definite) && !after.is(Role::property));
    if (names_place && !after.is(Role::property)) return void(take(token, Role::position));
    if (!take(token, Role::comparison)) take(token, Role::degree);
  } else if (token.may_be(Grammar::pronoun) &&
             token.may_be(Grammar::definite, Grammar::relative, Grammar::negation)) {
    settle_pronoun(token, before, tokens, at);
  } else if (token.is(Role::thing) && token.may_be(Property::bearing)) {
    if (before.may_be(Cue::possessive)) take(token, Property::bearing);  // "whose course"
  } else if (token.may_be(Role::position) && token.may_be(Property::bearing)) {
    settle_axis(token, kept, after);
  } else if (token.is_any(Position::left, Position::right) && !before.is_article() &&
             (before.is_verb || !before.is_any(Role::link, Role::stop, Role::position))) {
    token.becomes(Term::of(Grammar::acts));
    token.is_verb = true;
    token.ending = Ending::ed;
  } else if (token.is(Position::margin) && before.is_any(Role::level, Trait::fractured) &&
             !before.is_verb) {
    token.becomes(Term::of(Thing::zone));  // "baked margins"
  } else if (token.may_be(Trait::overlying, Trait::underlying) && after.is_head()) {
    take(token, Role::trait);
  }
}

/// "Clay content" and "the proportion of sand" are ways to speak of conductivity.
void join_as_proxy(Tokens& kept, Token& token, const Token& after) {
  const auto back = [&](int steps) -> const Token& {
    return token_at(kept, std::ssize(kept) - steps);
  };
  const bool is_fronted =
      token.is(Role::rock) && back(1).is(Link::of) && back(2).is(Property::share);
  if (!(is_fronted || (token.is(Property::share) && back(1).is(Role::rock))) ||
      after.is(Role::thing))
    return;
  const bool is_open = (is_fronted ? token : back(1)).rock->log10_k.middle() > -6;
  kept.resize(kept.size() - (is_fronted ? 2 : 1));
  while (back(1).is(Grammar::conjunction) && back(2).is(Role::rock)) kept.resize(kept.size() - 2);
  token.becomes(Term::of(is_open ? Property::conductivity : Property::resistance));
}

/// Drops the words that only hedge a number: "around 5", "more than 20 m thick".
bool hedges_number(Tokens& kept, const Tokens& tokens, int at) {
  const Token& token = tokens[at];
  const Token& before = token_at(kept, std::ssize(kept) - 1);
  const Token& after = token_at(tokens, at + 1);
  const Token& unit = token_at(tokens, at + 2);
  if (token.is(Link::than) && before.is(Role::comparison) &&
      (after.is_amount() || after.may_be(Cue::single))) {
    // "More than 300 m from" is a place.
    const bool is_distance = unit.is_length() && token_at(tokens, at + 3).is(Link::from);
    is_distance ? kept.back().becomes(Term::of(before.value.low > 0 ? Link::outside : Link::in))
                : kept.pop_back();
    return true;
  }
  if (token.is(Link::above) && !token.is_verb && after.may_be(Cue::about) &&
      token_at(tokens, at + 3).is(Measure::percent))
    return true;
  const bool is_number = after.is_amount() || (after.may_be(Cue::single) && unit.is(Role::part));
  if (!is_number || token.is_verb) return false;
  if (!token.is_any(Link::above, Link::below)) return token.may_be(Cue::about);
  // "Sand over 20 m of clay" and "below 30 m" are no hedges.
  const bool is_size = token_at(tokens, at + 3).may_be(Role::dimension) &&
                       !token_at(tokens, at + 3).may_be(Cue::underground);
  return !unit.is_length() ? unit.is_any(Role::unit, Role::measure, Role::part)
                           : is_size || (token.may_be(Cue::about) && before.is(Role::link));
}

/// Whether a subject and its verb follow: "as the coast is neared", "until its top is 90 m deep".
bool opens_clause(const Tokens& tokens, int at) {
  const Token& first = token_at(tokens, at + 1);
  if (!first.is_any(Grammar::definite, Grammar::pronoun, Grammar::there, Grammar::evidence,
                    Thing::foreign) &&
      !token_at(tokens, at - 1).is_break())
    return false;
  const auto ends = [](const Token& word) {
    return word.is_break() || word.is(Grammar::relative) || word.is_finite();
  };
  while (!ends(token_at(tokens, ++at))) {
  }
  return token_at(tokens, at).is_finite();
}

/// "As permeable as" compares; "as a barrier" says what a thing is.
bool settle_as(Token& token, const Tokens& kept, const Tokens& tokens, int at) {
  const Token& before = token_at(kept, std::ssize(kept) - 1);
  if (!noun_follows(tokens, at + 1) && token_at(tokens, at + 1).is_adjective()) return false;
  if (before.is_any(Role::level, Role::degree) && !before.is_verb)
    token.becomes(Term::of(Link::than));
  if (opens_clause(tokens, at) && (before.is_break() || !before.is_verb))
    token.becomes(Term::of(Grammar::contrast));
  return true;
}

}  // namespace

Tokens choose_meanings(const Tokens& all) {
  const Tokens tokens = without_fillers(all);
  Tokens kept;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    if (hedges_number(kept, tokens, at)) continue;
    Token token = tokens[at];
    const Token& before = token_at(kept, std::ssize(kept) - 1);
    const Token& after = token_at(tokens, at + 1);
    if (token.is(Role::dimension)
            ? !before.is(Role::unit)
            : token.is(Role::cue) &&
                  !token.may_be(Cue::member, Cue::locus, Cue::of_the_way, Cue::same_way))
      token.role = Role::unknown;
    if (token.is(Link::as) && !settle_as(token, kept, tokens, at)) continue;
    if (token.is(Measure::decades) && token.ending == Ending::s && before.is(Link::in))
      token.becomes(Term::of(Thing::foreign));  // "for decades"
    if (token.may_be(Cue::until) && opens_clause(tokens, at))
      token.becomes(Term::of(Grammar::contrast));
    settle_verb(token, before, after);
    settle_by_neighbours(token, kept, tokens, at);
    if (token.is(Grammar::evidence)) {
      token.role = Role::thing;
      token.sense = static_cast<int>(Thing::evidence);
    }
    if (token.may_be(Cue::little) && before.is(Role::level) && before.is_verb) {
      kept.back().value = Range::exactly(-1);  // "yields little water"
      continue;
    }
    // "Fine to medium", "moderately to highly": one end of a range says enough.
    if (token.is(Link::to) && before.is_any(Role::grain, Role::degree, Role::intensity) &&
        after.is_any(Role::grain, Role::degree, Role::intensity)) {
      if (before.is(Role::grain) || !after.is(Role::grain)) kept.pop_back();
      continue;
    }
    join_as_proxy(kept, token, after);
    kept.push_back(std::move(token));
  }
  return kept;
}

}  // namespace stratarank::prose
