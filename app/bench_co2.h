#pragma once

#include "base/job.h"
#include "bench/figures.h"
#include "command.h"

namespace stratarank::app {

/// The benchmarks whose names start with "co2-".
[[nodiscard]] Figures bench_co2(const Arguments& arguments, const Job& job);

}  // namespace stratarank::app
