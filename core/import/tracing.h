#pragma once

#include "import/raster.h"

namespace stratarank {

/// What a line drawing shows.
struct Tracing {
  Shapes outline;  ///< round all of its closed regions
  Shapes zones;    ///< the regions from the top down, if there are several
  Shapes lines;    ///< long strokes that close no region
};

/// Traces dark lines on light paper, along their middles. Gaps up to `gap` pixels are closed (by
/// default a fiftieth of the picture), and specks and lettering are passed over.
[[nodiscard]] Result<Tracing> trace_drawing(const Raster& picture, const Placement& placement,
                                            std::optional<double> gap);

}  // namespace stratarank
