#pragma once

#include "base/domain.h"
#include "base/fingerprint.h"
#include "flow/fitted_surface.h"
#include "study/study.h"

namespace stratarank {

/// A value of the study laid on cells: base x factor + offset.
struct CellValue {
  Eigen::VectorXd base;
  Range factor;
  Range offset;
  bool is_logarithmic = false;
  int quantile = -1;  ///< where its two quantiles stand among the model's; -1 if it is exact

  [[nodiscard]] Eigen::VectorXd at(const Eigen::VectorXd& quantiles) const;
};

struct CellStress {
  StressKind kind = StressKind::fixed_head;
  std::string name;
  std::vector<int> cells;
  Eigen::VectorXd shares;  ///< turn the strength into each cell's conductance or inflow
  CellValue level;
  CellValue strength;
  std::optional<CellValue> bed;
  bool bed_is_depth = false;
  Eigen::MatrixXd fitted_basis;  ///< level by coefficient; empty if the level is given
  std::optional<Message> stated_as;
};

/// How one probe is read off a solution.
struct Gauge {
  ObservationKind kind = ObservationKind::head;
  std::vector<CellWeight> cells;
  std::vector<std::array<int, 2>>
      entries;  ///< of a gain: the stress, and the place among its cells
};

/// An aquifer on a grid.
struct FlowModel {
  Domain domain;
  Quantity quantity = Quantity::conductivity;
  FaceMean face_mean = FaceMean::harmonic;
  bool is_unconfined = false;
  CellValue thickness;
  std::optional<CellValue> top;
  std::optional<CellValue> bottom;
  CellValue anisotropy;
  std::vector<CellStress> stresses;
  std::vector<bool> is_solved;  ///< false in parts that have no head control
  FittedSurface surface;
  /// A model that is not linear is solved at these coefficients, and linearised about them.
  Eigen::VectorXd first_guess;
  int quantile_count = 0;
  std::vector<Gauge> gauges;
  Problems notes;

  [[nodiscard]] bool is_linear() const;
  /// Whether any observation changes when the whole field is multiplied by a constant.
  [[nodiscard]] bool depends_on_scale() const;
  [[nodiscard]] Fingerprint fingerprint() const;
};

[[nodiscard]] Result<FlowModel> build_flow_model(const Study& study, const Aquifer& aquifer,
                                                 const Domain& domain);

}  // namespace stratarank
