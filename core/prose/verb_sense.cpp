// Whether a word that can be a verb is one.
#include "prose/tokens.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

bool is_way(const Token& token) {
  return token.is_any(Role::way, Role::axis, Link::toward, Link::away_from) ||
         (token.is(Role::position) && token.may_be(Cue::motion));
}

bool opens_object(const Token& token) {
  return token.is_article() || token.is_any(Grammar::pronoun, Role::feature, Role::count);
}

/// Whether the next word is one that the verb would lead to.
bool has_sequel(const Term& verb, const Token& before, const Token& after) {
  if (opens_object(after)) return true;
  const auto is_finite = [](const Term& term) { return term.is_finite() || term.is(Role::cue); };
  if (after.is_verb &&
      (after.may_be(Cue::auxiliary) || std::ranges::all_of(after.meanings, is_finite)))
    return false;
  if (verb.is(Role::level) && (after.may_be(Cue::little) || after.is(Thing::foreign))) return true;
  if (verb.is(Role::link) && !verb.is_any(Link::grades_into, Link::mixed_with)) {
    return !before.is_break() &&
           (after.is_adjective() || after.is_any(Role::rock, Role::number, Role::unknown,
                                                 Role::direction, Position::rest, Role::part));
  }
  if (verb.is(Link::mixed_with) && !after.is(Role::link)) return is_way(after);
  return is_way(after) || after.is_any(Role::link, Role::direction, Role::number, Trait::smooth,
                                       Trait::gentle, Trait::steep, Trait::sharp);
}

/// "Confined by", "filled with", "cut into".
bool past_acts_as_verb(const Term& verb, const Token& before, const Token& after) {
  const bool has_particle =
      after.is_any(Link::by, Link::with, Link::between) ||
      (verb.is(Role::link) && after.is_any(Link::above, Link::below, Link::sandwiched)) ||
      (verb.is_any(Link::cuts, Link::holds, Grammar::runs, Grammar::acts) && after.is(Link::in));
  if (before.may_be(Cue::auxiliary) && verb.is(Grammar::acts) && after.is(Role::link) &&
      !after.is(Link::of))
    return true;  // "was thrust over"
  const bool changes = verb.is(Role::change) && (after.is(Role::property) || is_way(after));
  return !before.is_article() && (opens_object(after) || has_particle || changes);
}

bool acts_as_verb(const Term& verb, const Token& token, const Token& before, const Token& after) {
  if (after.is(Link::by) &&
      (before.is(Grammar::copula) || (before.is_break() && verb.is(Role::link))))
    return true;
  if (verb.ending == Ending::ed) return past_acts_as_verb(verb, before, after);
  if (opens_object(after) && !before.is_article() &&
      (!before.is_adjective() || before.may_be(Role::dimension) || before.is_adverb()) &&
      !before.is(Role::link))
    return true;
  if (before.is_article() ||
      before.is_any(Link::of, Role::tinge, Role::grain, Role::position, Role::count) ||
      (before.is(Role::direction) && before.text.ends_with("ern")) ||
      (before.is_adjective() && !before.is_adverb()) || after.is(Link::of) ||
      (token.is_capital && !before.is(Role::stop)))
    return false;
  const bool leads_on = has_sequel(verb, before, after);
  if (verb.ending == Ending::ing) return leads_on || (verb.is(Role::change) && !after.is_head());
  if (verb.is(Role::change) && after.is(Link::to) && verb.ending == Ending::none &&
      !before.is_plural())
    return false;
  if (after.is_any(Link::on, Trait::unconformable) && token.may_be(Position::rest)) return true;
  if (before.is_any(Grammar::pronoun, Grammar::relative, Grammar::negation, Grammar::possibly,
                    Link::to, Role::close, Role::property))
    return leads_on || (!before.is(Link::to) && !after.is_head() && !after.is_finite());
  const bool is_transitive = verb.is(Role::link) && !verb.is(Link::grades_into);
  if (before.is(Role::stop) && token.may_be(Role::property) && after.is_any(Link::on, Link::in))
    return false;  // "Dips on the limbs are ..."
  if (before.is_break()) {
    return is_transitive ? (after.is_amount() && before.is(Grammar::conjunction)) ||
                               after.is_any(Position::rest, Role::part)
                         : (leads_on || after.is_amount()) &&
                               (verb.ending == Ending::s || !after.is(Role::link));
  }
  if (!before.is_head() && !before.is(Role::unknown))
    return leads_on && !before.is(Role::link) && !before.is(Grammar::copula);
  const bool agrees =
      (verb.ending == Ending::s) != before.is_plural() || before.is(Role::unknown) ||
      (token.may_be(Role::property) && (is_way(after) || after.is(Role::direction)));
  return agrees && (leads_on || (after.is(Link::on) && verb.is(Link::above)) ||
                    (after.is(Grammar::conjunction) && verb.is(Role::link) && before.is_plural()) ||
                    (verb.is_any(Role::level, Grammar::copula) && !after.is_verb));
}

}  // namespace

void settle_verb(Token& token, const Token& before, const Token& after) {
  const auto is_sense = [](const Term& term) { return !term.is_any(Role::cue, Role::dimension); };
  const auto verb = std::ranges::find_if(
      token.meanings, [&](const Term& term) { return term.is_verb && is_sense(term); });
  if (verb == token.meanings.end() || token.is_negated) return;
  const auto other = std::ranges::find_if(
      token.meanings, [&](const Term& term) { return !term.is_verb && is_sense(term); });
  const bool has_other = other != token.meanings.end();
  token.becomes(!has_other || acts_as_verb(*verb, token, before, after) ? *verb : *other);
  if (!token.is_verb) return;

  if (token.is_finite() && before.is(Link::of) && after.is_nominal())
    return token.becomes({});  // "of advance outwash"
  const bool follows_article = before.is_article() && !before.may_be(Grammar::pronoun);
  // "A breached anticline", "of dissected till": it only qualifies the noun.
  const bool may_qualify =
      token.ending >= Ending::ed && (after.is_nominal() || after.is(Role::unknown)) &&
      !after.is_any(Role::position, Role::part) &&
      (follows_article || before.is_adjective() ||
       (before.is(Grammar::conjunction) && token.is(Grammar::acts) && token.ending == Ending::ed) ||
       before.is_any(Role::stop, Role::count) ||
       (before.is_any(Role::link, Grammar::copula) && token.ending == Ending::ed &&
        !(before.is(Link::with) && before.is_verb)));
  if (may_qualify && !after.is_verb && !after.is_adverb() && !before.may_be(Role::dimension) &&
      !before.is_adverb() && (token.is_any(Role::link, Role::grammar) || follows_article) &&
      !before.has_hyphen)
    return token.becomes({});
  if (follows_article || (token.is(Role::change) && (before.is_any(Role::way, Trait::smooth) &&
                                                     !before.is_adverb() && after.is(Link::in))))
    token.is_verb = false;  // "a decrease"
  // "Is cut", "set in": a past form that looks like the present.
  const bool may_be_past = std::ranges::contains(token.meanings, Ending::ed, &Term::ending);
  if (may_be_past && (before.is(Grammar::copula) || after.is_any(Link::by, Link::in)))
    token.ending = Ending::ed;
}

}  // namespace stratarank::prose
