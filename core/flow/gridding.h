#pragma once

#include "base/domain.h"
#include "base/problem.h"
#include "study/observations.h"
#include "study/site.h"

namespace stratarank {

/// The active cells of a site: those whose centres the outline holds, those with a well, and the
/// fewest others along the outline that keep each of its parts in one piece. Unless the study sets
/// the grid, there are about `cells` of them, or up to four times as many for a slender outline.
[[nodiscard]] Result<Domain> build_domain(const Site& site, const Observations& observations,
                                          int cells);

}  // namespace stratarank
