#pragma once

#include "report/map.h"

namespace stratarank::ui {

/// The site's picture, turned north up and paled, as the image of a panel. Reads the file, so it
/// belongs on a worker thread.
[[nodiscard]] MapPanel base_map_of(const Site& site);

}  // namespace stratarank::ui
