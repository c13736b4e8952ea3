#pragma once

#include "co2/pipeline/training.h"

namespace stratarank::co2 {

/// Where one more monitoring well would teach the most.
struct Siting {
  struct Place {
    Pair position_m;
    double worth;
  };

  /// For each column of the target, east by north: the share of the variance of the final mobile
  /// mass, leaked mass and footprints that its next readings would remove.
  Eigen::MatrixXd worth;
  /// A few, well apart, from the best down.
  std::vector<Place> best;
  /// The years of those readings.
  Range years;
};

[[nodiscard]] Siting site_next_well(const Context& context, const Belief& belief);

}  // namespace stratarank::co2
