#pragma once

#include "prose/description.h"
#include "prose/tokens.h"

namespace stratarank::prose {

/// A few words that say one thing.
struct Phrase {
  enum class Kind {
    noun,      ///< "two thin sand lenses", "it"
    property,  ///< "the permeability"
    quality,   ///< "very tight", "20 m thick", "high permeability"
    place,     ///< "in the north-east", "the upper half", "east of"
    way,       ///< "eastward", "toward"
    word,      ///< a link, a verb, a comma: a token that only joins the others
  };
  Kind kind = Kind::word;
  Token token;       ///< its first; of a way, its azimuth if it has one
  Description says;  ///< of a place or a way, its `places`, whose anchors are still to be found
  bool takes_object = false;  ///< "east of", "toward": its anchor is the noun that follows
  bool refers_back = false;   ///< "its permeability", "its eastern side"
  bool has_link = false;      ///< "in the north", and not just "the north"
  bool is_away = false;       ///< "away from", "from"
  bool is_axis = false;       ///< "north-south", which points neither way
  bool may_be_place = false;  ///< "to the east"

  [[nodiscard]] bool is(auto... kinds) const { return ((kind == kinds) || ...); }
  [[nodiscard]] bool is_word(auto... meanings) const {
    return kind == Kind::word && token.is_any(meanings...);
  }
  [[nodiscard]] bool is_pronoun() const { return says.article == Article::pronoun; }
};

/// Groups the tokens of a text into phrases.
[[nodiscard]] std::vector<Phrase> find_phrases(const Tokens& tokens, const Site& site,
                                               const FieldScale& scale);

}  // namespace stratarank::prose
