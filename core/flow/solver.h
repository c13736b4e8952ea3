#pragma once

#include "flow/conditions.h"
#include "flow/sparse_cholesky.h"

namespace stratarank {

/// In each matrix, the first column is the solution, and the others are its derivatives by the
/// coefficients of the fitted surface.
struct Solution {
  Eigen::MatrixXd heads;                 ///< by cell; meaningless where the model is not solved
  std::vector<Eigen::MatrixXd> inflows;  ///< to the aquifer in m3/s, by stress and its cell
  Eigen::VectorXd thickness;             ///< saturated
  bool is_steady = false;                ///< false if no steady state was found
  int dry_cells = 0;
};

/// Steady flow by cell-centred finite volumes. One solver serves all threads.
class FlowSolver {
 public:
  explicit FlowSolver(const FlowModel& model);

  [[nodiscard]] const FlowModel& model() const { return model_; }
  [[nodiscard]] Solution solve(const Conditions& conditions) const;

 private:
  class Run;

  struct Face {
    int first;
    int second;
    bool faces_east;
    int entry = -1;  ///< in the matrix's values; -1 if either cell is fixed
  };

  const FlowModel& model_;
  std::vector<int> unknown_of_;  ///< by cell; -1 if it is fixed or not solved
  std::vector<Face> faces_;
  SparseCholesky::Matrix pattern_;
  std::optional<SparseCholesky> cholesky_;
};

}  // namespace stratarank
