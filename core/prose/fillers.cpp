#include "prose/fillers.h"

#include <utility>

namespace stratarank::prose {
namespace {

/// How many words of a hyphenated pair say nothing of their own: both of "fault-bounded", and the
/// first of "calcite-cemented".
int idle_in_compound(const Token& first, const Token& second) {
  if (!first.has_hyphen || second.is(Grammar::filler) || second.is_head()) return 0;
  if (first.is(Role::rock)) return second.is(Role::level) ? 1 : second.is(Trait::hydraulic) ? 2 : 0;
  if (!first.is_any(Role::thing, Role::property, Position::distal, Role::unknown)) return 0;
  if (second.is(Trait::absent)) return 2;  // "dike-free"
  if (second.is_any(Role::trait, Role::level) && !second.is_verb) return 1;
  const bool is_past =
      second.ending == Ending::ed || (second.is(Role::unknown) && second.text.ends_with("ed"));
  const bool locates =
      second.is(Role::position) || (second.is(Trait::dipping) && second.ending == Ending::none);
  return is_past || (first.is(Role::thing) && locates) ? 2 : 0;
}

/// "Down a valley" is a link, and "cut down into" none; "buried by" is a verb, and "buried" none.
bool is_filler(const Token& token, const Token& after) {
  if (!token.may_be(Grammar::filler))
    return token.is(Role::unknown) && token.is_adverb() && !token.is_capital;
  const Term* link = token.meaning(Role::link);
  if (link && link->is_verb && after.is_any(Link::by, Link::with)) return false;
  return token.is(Grammar::filler) || (token.is(Role::link) && !after.is_article());
}

/// Whether the comma or the "and" after a filler goes with it: "is loose, clean gravel", "plugs,
/// round and 1 km wide".
bool takes_joint(const Token& before, const Tokens& tokens, int at) {
  const Token& joint = token_at(tokens, at + 1);
  if (!tokens[at].may_be(Grammar::filler)) return false;
  if (joint.is(Grammar::conjunction)) return before.is(Role::comma);
  return joint.is(Role::comma) && !tokens[at].text.contains(' ') &&
         token_at(tokens, at + 2).is_nominal() &&
         (before.is_article() || before.is(Link::of) || before.may_be(Cue::auxiliary));
}

}  // namespace

Tokens without_fillers(const Tokens& tokens) {
  Tokens kept;
  bool awaits_result = false;  // "so tight that ..."
  for (int at = 0; at < std::ssize(tokens); ++at) {
    const Token& token = tokens[at];
    const Token& before = token_at(kept, std::ssize(kept) - 1);
    const Token& after = token_at(tokens, at + 1);
    awaits_result = !token.is(Role::stop) &&
                    (awaits_result ||
                     (token.may_be(Cue::result) && (after.is_adjective() || after.is_adverb())));
    if (token.is(Role::rock) && token.has_hyphen && after.may_be(Cue::laden)) {
      kept.emplace_back(token).role = Role::tinge;  // "silt-rich"
      ++at;
    } else if (const int idle = idle_in_compound(token, after); idle > 0) {
      at += idle - 1;
    } else if (is_filler(token, after)) {
      if (takes_joint(before, tokens, at)) ++at;
    } else if (token.may_be(Grammar::evidence) && token.may_be(Role::intensity) &&
               before.is(Role::level) && before.is_verb) {
      continue;  // "yields well"
    } else {
      Token& word = kept.emplace_back(token);
      if (word.is(Role::direction) && token_at(tokens, at - 1).may_be(Cue::due) &&
          !after.is(Link::of))
        word.role = Role::way;
      if (word.is(Grammar::relative) && word.may_be(Cue::demonstrative) &&
          std::exchange(awaits_result, false)) {
        word.becomes(Term::of(Grammar::contrast));
        word.meanings.clear();
      }
    }
  }
  return kept;
}

}  // namespace stratarank::prose
