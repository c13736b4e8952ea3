#include "flow/sparse_cholesky.h"

#include <tbb/enumerable_thread_specific.h>
#include <Eigen/CholmodSupport>

namespace stratarank {
namespace {

struct Workspace {
  cholmod_common common{};
  cholmod_factor* factor = nullptr;

  Workspace() {
    cholmod_start(&common);
    common.print = 0;
    // The supernodal form calls a threaded BLAS, which fights the ensemble's own threads.
    common.supernodal = CHOLMOD_SIMPLICIAL;
    common.final_ll = 1;
  }
  ~Workspace() {
    cholmod_free_factor(&factor, &common);
    cholmod_finish(&common);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
};

cholmod_sparse view_of(const SparseCholesky::Matrix& matrix) {
  return Eigen::viewAsCholmod(matrix.selfadjointView<Eigen::Upper>());
}

}  // namespace

struct SparseCholesky::Factors {
  Workspace analysis;
  tbb::enumerable_thread_specific<Workspace> of_thread;
};

SparseCholesky::SparseCholesky(const Matrix& pattern) : factors_(std::make_unique<Factors>()) {
  auto& [common, factor] = factors_->analysis;
  common.nmethods = 2;
  common.method[0].ordering = CHOLMOD_AMD;
  common.method[1].ordering = CHOLMOD_NESDIS;
  auto view = view_of(pattern);
  factor = cholmod_analyze(&view, &common);
  if (factor == nullptr) throw std::bad_alloc();
}

SparseCholesky::~SparseCholesky() = default;

bool SparseCholesky::factorise(const Matrix& matrix) const {
  auto& [common, factor] = factors_->of_thread.local();
  if (factor == nullptr) factor = cholmod_copy_factor(factors_->analysis.factor, &common);
  auto view = view_of(matrix);
  if (cholmod_factorize(&view, factor, &common) == 0) throw std::bad_alloc();
  return common.status != CHOLMOD_NOT_POSDEF;
}

Eigen::MatrixXd SparseCholesky::solve(Eigen::MatrixXd right_sides) const {
  auto& [common, factor] = factors_->of_thread.local();
  auto view = Eigen::viewAsCholmod(right_sides);
  cholmod_dense* solved = cholmod_solve(CHOLMOD_A, factor, &view, &common);
  if (solved == nullptr) throw std::bad_alloc();
  std::copy_n(static_cast<const double*>(solved->x), right_sides.size(), right_sides.data());
  cholmod_free_dense(&solved, &common);
  return right_sides;
}

}  // namespace stratarank
