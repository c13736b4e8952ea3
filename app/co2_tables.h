#pragma once

#include "co2/pipeline/runs.h"

// The simulator's runs, as CSV or JSON on standard output.
namespace stratarank::app {

/// One run has a row for each report time, and an ensemble a row for each run at its last.
void print_runs(const co2::Ensemble& ensemble, bool is_one_case);
void print_runs_as_json(const co2::Ensemble& ensemble);

}  // namespace stratarank::app
