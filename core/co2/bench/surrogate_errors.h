#pragma once

#include "bench/figures.h"
#include "co2/pipeline/stage.h"

namespace stratarank::co2 {

/// The surrogate's median errors on the study's test runs, beside those of a perceptron and of
/// linear regression that learn from the same inputs.
[[nodiscard]] Figures measure_surrogate(const Context& context);

}  // namespace stratarank::co2
