#pragma once

#include "flow/conditions.h"
#include "flow/mesh.h"

#include <Eigen/SparseCore>

#include <utility>

namespace stratarank {

/// In each matrix, the first column is the solution, and the others are its derivatives by the
/// coefficients of the fitted surface.
struct Solution {
  Columns heads;                         ///< by cell; meaningless where the model is not solved
  std::vector<Eigen::MatrixXd> inflows;  ///< to the aquifer in m3/s, by stress and its cell
  Eigen::VectorXd thickness;             ///< saturated
  bool is_steady = false;                ///< false if no steady state was found
  int dry_cells = 0;                     ///< with the `unsolved_dry_cells`, as it is stored
};

/// The balance of water in every cell of one realisation, at the heads found so far. Drains,
/// perched rivers and a water table make its conductances depend on them.
class Balance {
 public:
  Balance(const Mesh& mesh, const Conditions& conditions);

  /// By face.
  [[nodiscard]] const Eigen::VectorXd& conductances() const { return conductances_; }
  /// By cell: the conductance to heads that are given.
  [[nodiscard]] Eigen::VectorXd grounds() const;
  /// By cell: what enters, less what leaves.
  [[nodiscard]] Eigen::VectorXd excess() const;
  /// Calls `add` with unknown cells, and the slopes of their excess by the fitted coefficients.
  void drive(const std::function<void(int, const Eigen::RowVectorXd&)>& add) const;

  /// Raises the head of an unknown cell.
  void raise(int cell, double rise) {
    const double before = std::exchange(heads_[cell], heads_[cell] + rise);
    rounded_off_[cell] = (before - heads_[cell]) + rise;
    has_moved_ = true;
  }
  /// One Picard step, after heads rose or fell by up to `largest_move`. True if nothing changes.
  bool settle(double largest_move);
  /// Whether heads that had settled moved on, as they do when all that held them has run dry.
  [[nodiscard]] bool is_adrift(double largest_move) const;
  /// Whether the conductances have strayed too far from those that were last factorised.
  [[nodiscard]] bool is_stale() const { return is_stale_; }
  void mark_factorised();

  /// Minus the slopes of the excess by the heads, at these conductances. A cell that is not unknown
  /// has only a one on the diagonal.
  [[nodiscard]] Eigen::SparseMatrix<double> matrix() const;
  /// The slopes of what leaves each cell through its faces, by each cell's ln transmissivity.
  [[nodiscard]] Eigen::SparseMatrix<double, Eigen::RowMajor> outflow_slopes() const;
  /// By cell: the slope of ln transmissivity by head, which only a water table has.
  [[nodiscard]] Eigen::VectorXd thickening() const;

  /// Room for heads and slopes. Only the heads, and the slopes in fixed cells, are filled in.
  [[nodiscard]] Solution begin_solution(int slopes) const;
  /// Adds the flows, once the slopes in the unknown cells are there.
  void complete(Solution& solution) const;

 private:
  void set_first_heads();
  void set_conductances();
  bool update_connections();
  [[nodiscard]] Eigen::VectorXd saturated_thickness() const;
  [[nodiscard]] double inflow(std::size_t stress, int entry) const;
  [[nodiscard]] bool follows_fitted_level(std::size_t stress, int entry) const;
  [[nodiscard]] bool pumps_a_dry_cell() const;
  void add_fixed_inflows(Solution& solution) const;
  /// Calls `visit` with the stress, entry and cell of each inflow. As in MODFLOW, a stress has no
  /// effect in a cell with a fixed head.
  void for_each_inflow(const auto& visit) const;

  const Mesh& mesh_;
  const FlowModel& model_;
  const Conditions& conditions_;
  double datum_ = 0;
  Eigen::VectorXd heads_;
  /// What the last rise lost to rounding. Between gravel at a fixed head and a clay, the whole flow
  /// shows in the last digits of the head.
  Eigen::VectorXd rounded_off_;
  Eigen::VectorXd thickness_;
  Eigen::VectorXd conductances_;
  std::vector<std::vector<bool>> connected_;

  bool has_moved_ = false;
  bool is_stale_ = true;
  Eigen::VectorXd factorised_thickness_;
  double relaxation_ = 0.7;
  double last_lag_ = Extent::far;
};

}  // namespace stratarank
