#pragma once

#include "base/section.h"
#include "co2/study/study.h"

namespace stratarank::co2 {

/// The `[[interpretation]]` tables. Each narrows `prior` by its text and by ranges of its own.
[[nodiscard]] std::vector<Interpretation> read_interpretations(Section& root, const Prior& prior);

}  // namespace stratarank::co2
