#pragma once

#include "import/layer.h"

namespace stratarank {

/// A table with coordinates as a layer of points, its columns as their attributes.
[[nodiscard]] Result<Layer> read_point_table(const std::filesystem::path& path);

}  // namespace stratarank
