#pragma once

#include "flow/flow_model.h"

namespace stratarank {

/// A field together with its boundary values and sources.
struct Realisation {
  Field field;
  Eigen::VectorXd quantiles;     ///< where each value that is a range falls in it, from 0 to 1
  Eigen::VectorXd coefficients;  ///< of the fitted surface
};

/// One stress with definite values. A head-dependent inflow is strength x (level - max(head,
/// floor)).
struct StressValues {
  Eigen::VectorXd level;
  Eigen::VectorXd strength;  ///< m2/s if the stress depends on head, and otherwise m3/s
  Eigen::VectorXd floor;
};

/// Every number that a solution depends on, cell by cell.
struct Conditions {
  Eigen::VectorXd conductivity;  ///< east-west
  Eigen::VectorXd anisotropy;
  Eigen::VectorXd top;  ///< infinite for an unconfined aquifer that has none
  Eigen::VectorXd bottom;
  std::vector<StressValues> stresses;
};

[[nodiscard]] Conditions conditions_of(const FlowModel& model, const Realisation& realisation);

/// The mean of the stresses' levels. Heads start there, and stay there where they are not solved.
[[nodiscard]] double mean_level(const FlowModel& model, const Conditions& conditions);

/// How many of a solution's `dry_cells` lie in parts that are not solved, and so mean nothing.
[[nodiscard]] int unsolved_dry_cells(const FlowModel& model, const Conditions& conditions);

}  // namespace stratarank
