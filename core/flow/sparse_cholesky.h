#pragma once

#include <Eigen/SparseCore>

#include <memory>

namespace stratarank {

/// CHOLMOD for many matrices with one pattern. The pattern is ordered and analysed once; each
/// thread then factorises into a copy of that analysis.
class SparseCholesky {
 public:
  /// Matrices hold their upper triangle.
  using Matrix = Eigen::SparseMatrix<double>;

  explicit SparseCholesky(const Matrix& pattern);
  ~SparseCholesky();

  /// Replaces this thread's factor. False if the matrix is not positive definite.
  [[nodiscard]] bool factorise(const Matrix& matrix) const;
  /// Solves with this thread's factor.
  [[nodiscard]] Eigen::MatrixXd solve(Eigen::MatrixXd right_sides) const;

 private:
  struct Factors;
  std::unique_ptr<Factors> factors_;
};

}  // namespace stratarank
