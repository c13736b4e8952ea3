#pragma once

#include "prose/syntax.h"

namespace stratarank::prose {

/// The sentences of a text. One that parses badly is tried again with a word taken as another part
/// of speech, or with a comma that its writer left out, and the soundest parse is kept.
[[nodiscard]] std::vector<Sentence> analyse(const Tokens& tokens, const Site& site,
                                            const FieldScale& scale);

}  // namespace stratarank::prose
