#pragma once

#include "prose/description.h"
#include "prose/tokens.h"

namespace stratarank::prose {

/// A few words that say one thing.
struct Phrase {
  enum class Kind {
    noun,      ///< "two thin sand lenses"
    property,  ///< "the permeability", as a subject
    quality,   ///< "very tight", "20 m thick", "of high permeability"
    place,     ///< "in the north-east", "east of the fault"
    way,       ///< "eastward", "toward the river"
    word,      ///< a link, a verb, a comma: a token that only joins the others
  };
  Kind kind = Kind::word;
  Token token;       ///< of a word or a property, the token; of a way, its azimuth if it has one
  Description says;  ///< of a place or a way, its `places`, whose anchors are still to be found
  std::vector<Description> anchors;  ///< the nouns that a place or a way refers to
  bool refers_back = false;          ///< "its permeability"
  bool is_exception = false;         ///< "except in the south"
  bool is_away = false;              ///< "away from"
  bool may_be_place = false;         ///< "to the east"
};

/// Groups the tokens of a text into phrases.
[[nodiscard]] std::vector<Phrase> find_phrases(const std::vector<Token>& tokens, const Site& site,
                                               const FieldScale& scale);

}  // namespace stratarank::prose
