#pragma once

#include "base/units.h"
#include "prose/vocabulary.h"
#include "study/site.h"

#include <vector>

namespace stratarank::prose {

/// A word or fixed phrase of the text, with its meaning.
struct Token : Term {
  std::string text;  ///< in lower case
  int begin = 0;     ///< in bytes
  int end = 0;
  bool is_plural = false;   ///< or a verb in "-s"
  bool is_negated = false;  ///< by "un-" or "non-"
  bool is_member = false;   ///< "one" or "other", standing for an earlier noun
  Unit unit;
};

/// Cuts a text into tokens. A number with its range, a bearing and an axis are one token each.
[[nodiscard]] std::vector<Token> tokenise(const std::string& text, const Site& site);

}  // namespace stratarank::prose
