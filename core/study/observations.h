#pragma once

#include "base/geometry.h"

#include <Eigen/Core>

namespace stratarank {

enum class ObservationKind { head, conductivity, transmissivity, flow };

/// Where something is measured. It holds no measured value, so all that is computed from probes
/// outlives an edit to the values.
struct Probe {
  ObservationKind kind = ObservationKind::head;
  std::string name;  ///< of the well, or of the river whose gain is measured
  Point position;
  Shapes reach;  ///< the gauged part of the river; empty for all of it
  int row = 0;   ///< its place in the user's table
};

/// One set of observations. Heads are in m, gains in m3/s, and well tests in log10 of SI.
struct Case {
  std::string name;
  std::vector<int> probes;  ///< ascending, so heads come first
  Eigen::VectorXd values;
  Eigen::VectorXd sigmas;
  int head_count = 0;

  [[nodiscard]] int size() const { return static_cast<int>(probes.size()); }
  [[nodiscard]] auto heads() const { return values.head(head_count); }
  [[nodiscard]] std::vector<int> wells() const {
    return {probes.begin(), probes.begin() + head_count};
  }
};

struct Observations {
  std::vector<Probe> probes;  ///< wells first, by name; excluded wells among them
  int well_count = 0;
  std::vector<Case> cases;
  bool has_named_cases = false;

  [[nodiscard]] std::vector<Point> positions(const std::vector<int>& chosen) const {
    std::vector<Point> points;
    points.reserve(chosen.size());
    for (const int probe : chosen) points.push_back(probes[probe].position);
    return points;
  }
};

}  // namespace stratarank
