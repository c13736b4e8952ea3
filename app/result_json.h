#pragma once

#include "pipeline/pipeline.h"
#include "printing.h"

namespace stratarank::app {

/// The result of `rank --json`, which docs/commands.md describes.
[[nodiscard]] Json result_json(const Plan& plan, const Outcome& outcome);

}  // namespace stratarank::app
