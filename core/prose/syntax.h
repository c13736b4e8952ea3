#pragma once

#include "prose/phrases.h"

#include <span>

namespace stratarank::prose {

/// What stands between a phrase and the one before it.
enum class Joint { none, comma, conjunction, contrast, colon, semicolon };

struct Clause;

/// A phrase with all that depends on it: the objects of a link, what follows a verb, or what
/// describes a noun. A verb stands for its auxiliaries too.
struct Branch : Phrase {
  Joint joint = Joint::none;
  bool has_comma = false;  ///< before it, whatever its joint
  bool is_next = false;    ///< after "then" or "finally"
  bool is_finite = false;
  bool is_passive = false;
  bool is_negated = false;
  double probability = 1;
  std::vector<Branch> children;
  std::vector<Clause> clauses;  ///< those that open with "which" or "where"

  [[nodiscard]] bool is_verb() const { return kind == Kind::word && token.is_verb; }
  /// A preposition that is one of the given links, or any if none is given.
  [[nodiscard]] bool is_link(auto... links) const {
    return is_word(Role::link) && !token.is_verb &&
           (sizeof...(links) == 0 || token.is_any(links...));
  }
  [[nodiscard]] bool is_nominal() const { return is(Kind::noun, Kind::property); }
  [[nodiscard]] bool is_order() const { return is_word(Grammar::downward, Grammar::upward); }
  [[nodiscard]] bool may_locate() const {
    return is(Kind::place) || (is(Kind::way) && may_be_place);
  }
  /// "Which", "whose": a pronoun for the noun that its clause depends on.
  [[nodiscard]] bool is_relative() const { return is_pronoun() && token.is(Grammar::relative); }
};

struct Clause {
  Joint joint = Joint::none;
  bool is_local = false;        ///< it opens with "where"
  bool is_inverted = false;     ///< its verb came before its subject, and is left out
  std::vector<Branch> opening;  ///< what comes before the subject
  std::vector<Branch> subjects;
  std::vector<Branch> predicates;
};

struct Sentence {
  std::vector<Clause> clauses;
  bool is_list = false;  ///< it names beds or belts in their order
};

/// The phrases of one sentence, with punctuation, denials, hedges and auxiliaries folded into the
/// phrases that they bear on. Only a parenthesis makes children.
[[nodiscard]] std::vector<Branch> leaves_of(std::span<const Phrase> sentence);

/// "A and B are x and y, respectively" becomes "A is x; B is y".
[[nodiscard]] std::vector<Branch> paired_off(std::vector<Branch> leaves);

[[nodiscard]] std::vector<Sentence> parse(std::span<const Phrase> phrases, View view);

}  // namespace stratarank::prose
