#pragma once

#include "base/problem.h"
#include "base/range.h"

#include <array>

namespace stratarank::co2 {

enum class Fault { seals, leaks };

[[nodiscard]] constexpr Range log10_k_md_of(Fault fault) {
  return fault == Fault::seals ? Range{-6, -1} : Range{0, 4};
}

/// What a text such as "Fault 1 seals, but the eastern fault does not" says of each fault. A text
/// with any word or clause that is not understood is refused, so none is ever half read.
[[nodiscard]] Result<std::array<std::optional<Fault>, 2>> read_fault_prose(std::string_view text);

}  // namespace stratarank::co2
