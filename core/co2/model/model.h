#pragma once

#include "base/problem.h"
#include "co2/model/block_grid.h"
#include "co2/model/curves.h"
#include "co2/model/fluid_table.h"

#include <functional>

namespace stratarank::co2 {

struct Rock {
  double porosity = 0;
  double horizontal_m2 = 0;
  double vertical_m2 = 0;
  double entry_pressure_pa = 0;
  double pore_multiplier = 1;  ///< above 1, the cell stands for an aquifer beyond the grid
};

struct Perforation {
  int cell;
  double well_index_m3;
};

/// What one vertical well does in one stage. It keeps its rate until its pressure meets the limit.
struct Injection {
  std::vector<Perforation> perforations;  ///< from the top down
  double rate_kg_s = 0;
  double limit_pa = 0;
  double datum_m = 0;  ///< the depth of the well's pressure and its limit
};

struct Stage {
  double end_s = 0;
  std::vector<Injection> wells;  ///< the same wells in every stage
};

/// All that an engine needs for one run. The sides are closed, the rock starts full of brine, and
/// the wells are shut after the last stage.
struct Model {
  BlockGrid grid;
  std::vector<Rock> rocks;
  std::vector<double> initial_pressures_pa;
  std::vector<FluidTable> fluid_tables;
  std::vector<int> table_of_cell;
  Curves curves;
  double rock_compressibility_per_pa = 0;
  double porosity_pressure_pa = 0;  ///< at which the porosities hold
  std::vector<Stage> stages;
  std::vector<double> report_times_s;
  double longest_step_s = 0;

  [[nodiscard]] int wells() const { return static_cast<int>(stages.front().wells.size()); }
  [[nodiscard]] bool dissolves() const {
    return fluid_tables.front().rows.back().saturated_kg_m3 > 0;
  }
  [[nodiscard]] const FluidTable& fluids(int cell) const {
    return fluid_tables[table_of_cell[cell]];
  }
  /// At the pressure of the porosities.
  [[nodiscard]] double pore_volume_m3(int cell) const;
  /// The factor on a pore volume at this pressure.
  [[nodiscard]] Dual pore_expansion(double pressure_pa) const {
    const double strain = rock_compressibility_per_pa * (pressure_pa - porosity_pressure_pa);
    return {1 + strain + strain * strain / 2, {rock_compressibility_per_pa * (1 + strain), 0}};
  }
  /// Peaceman's connections of a well in a column that is open between two depths.
  [[nodiscard]] std::vector<Perforation> perforate(BlockGrid::Place column, double top_m,
                                                   double base_m, double radius_m) const;

  /// A stretch of time that ends at a report or at the end of a stage.
  struct Period {
    double end_s;
    const Stage* stage;  ///< null when the wells are shut
    bool is_reported;
  };
  [[nodiscard]] std::vector<Period> periods() const;
};

/// The state at a report time, from either engine.
struct Snapshot {
  double time_s = 0;
  Eigen::ArrayXd pressure_pa;  ///< of the brine
  Eigen::ArrayXd saturation;   ///< of CO2
  Eigen::ArrayXd peak_saturation;
  Eigen::ArrayXd dissolved_kg_m3;   ///< of solution
  Eigen::ArrayXd injected_kg;       ///< by each well so far
  Eigen::ArrayXd well_pressure_pa;  ///< 0 when shut
};

using SnapshotSink = std::function<void(const Snapshot&)>;

/// What a run cost.
struct Effort {
  int steps = 0;
  int repeated_steps = 0;
  int newton_iterations = 0;
  int linear_iterations = 0;
  double cpu_seconds = 0;
};

/// Thrown by an engine that could not finish a run.
struct RunFailed : Failure {
  using Failure::Failure;
};

}  // namespace stratarank::co2
