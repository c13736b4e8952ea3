#pragma once

#include "co2/pipeline/findings.h"
#include "printing.h"

namespace stratarank::app {

/// The result of a step that has been carried out.
[[nodiscard]] Json json_of(const co2::Findings& findings, co2::Step step);
/// P10, P50 and P90 curves.
[[nodiscard]] Json json_of(const co2::Findings& findings, const co2::Strategy& strategy);

}  // namespace stratarank::app
