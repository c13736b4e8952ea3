#include "flow/measurements.h"

#include <ranges>

namespace stratarank {

Eigen::MatrixXd read_gauges(const FlowModel& model, const Conditions& conditions,
                            const Solution& solution) {
  Eigen::MatrixXd readings = Eigen::MatrixXd::Zero(std::ssize(model.gauges), solution.heads.cols());
  for (const auto& [row, gauge] : std::views::enumerate(model.gauges)) {
    for (const auto& [stress, place] : gauge.entries)
      readings.row(row) -= solution.inflows[stress].row(place);
    for (const auto& [cell, weight] : gauge.cells) {
      if (gauge.kind == ObservationKind::head) {
        readings.row(row) += weight * solution.heads.row(cell);
        continue;
      }
      // A well test feels both directions: the geometric mean of the two.
      const double tested = conditions.conductivity[cell] * std::sqrt(conditions.anisotropy[cell]);
      const bool is_whole = gauge.kind == ObservationKind::transmissivity;
      readings(row, 0) = std::log10(is_whole ? tested * solution.thickness[cell] : tested);
    }
  }
  return readings;
}

WaterBudget water_budget(const FlowModel& model, const Solution& solution) {
  WaterBudget budget;
  double inflow = 0;
  double outflow = 0;
  for (const auto& [stress, flows] : std::views::zip(model.stresses, solution.inflows)) {
    budget.terms.push_back({stress.kind, stress.name, flows.col(0).cwiseMax(0).sum(),
                            (-flows.col(0)).cwiseMax(0).sum()});
    inflow += budget.terms.back().inflow;
    outflow += budget.terms.back().outflow;
  }
  if (inflow + outflow > 0) budget.discrepancy = 2 * (inflow - outflow) / (inflow + outflow);
  return budget;
}

}  // namespace stratarank
