#pragma once

#include "base/problem.h"

#include "prose/vocabulary.h"
#include "study/site.h"

namespace stratarank::prose {

/// A word or fixed phrase of the text, with the meaning that it has there.
struct Token : Term {
  std::string text;  ///< in lower case
  int begin = 0;     ///< in bytes
  int end = 0;
  int number = 0;  ///< among the tokens of the text
  bool is_capital = false;
  bool has_hyphen = false;          ///< after it
  bool is_negated = false;          ///< by "un-" or "non-"
  bool is_guess = false;            ///< the word is unknown, and its role comes from its neighbours
  std::optional<Position> tier;     ///< of a proper name: "Upper" of "Upper Chalk"
  std::vector<Term> meanings;       ///< all that it can have
  std::vector<std::string> labels;  ///< the proper names before it: "Gault" of "Gault Clay"

  void becomes(const Term& term) { static_cast<Term&>(*this) = term; }
  [[nodiscard]] const Term* meaning(auto... wanted) const {
    for (const auto& term : meanings) {
      if (term.is_any(wanted...)) return &term;
    }
    return nullptr;
  }
  [[nodiscard]] bool may_be(auto... wanted) const { return meaning(wanted...) != nullptr; }
  [[nodiscard]] bool is_plural() const {
    return (ending == Ending::s && !is_verb) || may_be(Cue::plural);
  }
  [[nodiscard]] bool is_amount() const { return is_any(Role::number, Role::count); }
  [[nodiscard]] bool is_length() const {
    return is(Role::unit) && unit.dimension == dimension::length;
  }
  [[nodiscard]] bool is_article() const { return is_any(Grammar::definite, Grammar::indefinite); }
  [[nodiscard]] bool is_adverb() const { return text.ends_with("ly") && text.size() > 4; }
  [[nodiscard]] bool is_break() const {
    return is_any(Role::stop, Role::comma, Role::open, Role::close, Grammar::conjunction,
                  Grammar::contrast, Grammar::colon, Grammar::semicolon);
  }
  /// Whether a noun phrase can end with it.
  [[nodiscard]] bool is_head() const { return is_any(Role::rock, Role::thing, Role::feature); }
  [[nodiscard]] bool is_adjective() const {
    return !is_finite() && is_any(Role::tinge, Role::grain, Role::level, Role::trait, Role::degree,
                                  Role::intensity, Role::comparative, Role::comparison);
  }
  /// Whether a noun phrase can go on with it.
  [[nodiscard]] bool is_nominal() const {
    return is_head() || is_adjective() || is_any(Role::property, Role::part, Role::position);
  }
  /// What it measures after a length: "thick", "apart", "depth".
  [[nodiscard]] std::optional<Property> dimension() const {
    const Term* term = meaning(Role::dimension);
    if (!term) term = meaning(Role::property);
    return term ? std::optional(term->as<Property>()) : std::nullopt;
  }
};

using Tokens = std::vector<Token>;

/// Words, numbers, bearings and punctuation. Hyphens and other marks only separate.
[[nodiscard]] Tokens scan(const std::string& text);

/// Gives each word or fixed phrase its possible meanings, and finds the site's features.
[[nodiscard]] Tokens recognise(const Tokens& words, const Site& site, const Vocabulary& vocabulary);

/// A remark for each proper name that is nearly that of a feature.
[[nodiscard]] std::vector<Message> misspelt_features(const std::string& text, const Tokens& tokens,
                                                     const Site& site);

/// Makes one token of a number with its range, of a unit, and of an axis such as "north-south".
[[nodiscard]] Tokens join_quantities(const Tokens& tokens);

/// The tokens that carry meaning, each with the one meaning that fits its neighbours.
[[nodiscard]] Tokens choose_meanings(const Tokens& tokens);

/// Settles whether a word such as "caps", "fill" or "confined" is a verb.
void settle_verb(Token& token, const Token& before, const Token& after);

/// An unknown word is dropped as an adjective or a name, or else stands in as a noun or a verb.
[[nodiscard]] Tokens guess_unknown(Tokens tokens);

/// Turns "seaward", "the toe" and "the crest" into places, if the text says where they are.
[[nodiscard]] Tokens oriented(Tokens tokens, View view);

/// The token at a position, or a full stop outside the text.
[[nodiscard]] const Token& token_at(const Tokens& tokens, std::ptrdiff_t position);

}  // namespace stratarank::prose
