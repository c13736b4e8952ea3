#pragma once

#include "bench/figures.h"
#include "co2/observation/measurements.h"
#include "co2/pipeline/stage.h"

// Experiments in which the truth is one of the simulator's runs.
namespace stratarank::co2 {

struct Truth {
  Metaparameters metaparameters;
  Eigen::VectorXd forecast;
  std::vector<Measurement> measurements;
};

/// The rock of a numbered case, under the study's monitored strategy, read at the first few
/// reports.
[[nodiscard]] Truth invent_truth(const Context& context, int number, int reports);

/// The paper's experiment, with 80 measurements of the base case: what it finds of the faults, and
/// the time and posterior of the default sampler beside those of pCN.
[[nodiscard]] Figures measure_samplers(const Context& context);

/// How often the P5 to P95 bands hold truths that are drawn from the prior, each with its strategy.
[[nodiscard]] Figures measure_coverage(const Context& context, int truths);

/// For the posterior of the paper's experiment, in the simulator: the optimised schedule beside the
/// base case and the best of some random ones.
[[nodiscard]] Figures measure_optimum(const Context& context, int random_schedules);

}  // namespace stratarank::co2
