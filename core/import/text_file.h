#pragma once

#include "base/problem.h"

namespace stratarank {

/// A text file as UTF-8, with "\n" for line ends and no byte-order mark.
[[nodiscard]] Result<std::string> read_text(const std::filesystem::path& path);

}  // namespace stratarank
