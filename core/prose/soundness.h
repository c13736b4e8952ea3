#pragma once

#include "prose/syntax.h"

namespace stratarank::prose {

/// Every branch of a clause, at any depth.
[[nodiscard]] std::vector<const Branch*> branches_of(const Clause& clause);

/// Two nouns with nothing between them, or a link to nothing, show that the parse went astray.
[[nodiscard]] bool is_misparsed(const Branch& phrase);

/// How far a parse is from good English; 0 if it is sound. A note needs no subject or verb.
[[nodiscard]] int count_flaws(const Sentence& sentence, bool is_note);

}  // namespace stratarank::prose
