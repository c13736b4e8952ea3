#pragma once

#include "flow/solver.h"

namespace stratarank {

/// What the probes would measure: a row for each, with the solution's columns.
[[nodiscard]] Eigen::MatrixXd read_gauges(const FlowModel& model, const Conditions& conditions,
                                          const Solution& solution);

struct WaterBudget {
  struct Term {
    StressKind kind;
    std::string name;
    double inflow = 0;  ///< m3/s
    double outflow = 0;
  };
  std::vector<Term> terms;
  /// Inflow minus outflow, over their mean.
  double discrepancy = 0;
};

[[nodiscard]] WaterBudget water_budget(const FlowModel& model, const Solution& solution);

}  // namespace stratarank
