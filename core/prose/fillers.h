#pragma once

#include "prose/tokens.h"

namespace stratarank::prose {

/// Drops the words that say nothing, and hands what little they tell to their neighbours.
[[nodiscard]] Tokens without_fillers(const Tokens& tokens);

}  // namespace stratarank::prose
