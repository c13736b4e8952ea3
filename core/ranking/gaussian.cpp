#include "ranking/gaussian.h"

#include "base/problem.h"

#include <Eigen/Cholesky>

#include <numbers>
#include <ranges>

// The MKL that comes with LibTorch picks its vector instructions at run time, which Eigen cannot.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void dpotrf_(const char*, const int*, double*, const int*, int*);
void dtrtri_(const char*, const char*, const int*, double*, const int*, int*);
void dtrsm_(const char*, const char*, const char*, const char*, const int*, const int*,
            const double*, const double*, const int*, double*, const int*);
void dsyrk_(const char*, const char*, const int*, const int*, const double*, const double*,
            const int*, const double*, double*, const int*);
int MKL_Set_Num_Threads_Local(int);
}
// NOLINTEND(readability-identifier-naming)

namespace stratarank {
namespace {

using Eigen::MatrixXd;
using Eigen::placeholders::all;

constexpr double one = 1;
const double log_two_pi = std::log(2 * std::numbers::pi);

void solve_lower(const MatrixXd& factor, const char* transposed, MatrixXd& columns) {
  const auto size = static_cast<int>(factor.rows());
  const auto count = static_cast<int>(columns.cols());
  dtrsm_("L", "L", transposed, "N", &size, &count, &one, factor.data(), &size, columns.data(),
         &size);
}

}  // namespace

OneBlasThread::OneBlasThread() : before_(MKL_Set_Num_Threads_Local(1)) {}
OneBlasThread::~OneBlasThread() { MKL_Set_Num_Threads_Local(before_); }

Indices count_up(Eigen::Index count) {
  return {std::from_range, std::views::iota(0, static_cast<int>(count))};
}

MatrixXd outer_products(const MatrixXd& columns, double factor) {
  const OneBlasThread alone;
  const auto size = static_cast<int>(columns.rows());
  const auto count = static_cast<int>(columns.cols());
  MatrixXd sum = MatrixXd::Zero(size, size);
  dsyrk_("L", "N", &size, &count, &factor, columns.data(), &size, &one, sum.data(), &size);
  return sum.selfadjointView<Eigen::Lower>();
}

GaussianFit::GaussianFit(MatrixXd covariance, MatrixXd residuals, Detail detail,
                         const std::vector<Indices>& blocks) {
  const OneBlasThread alone;
  const auto size = static_cast<int>(covariance.rows());
  MatrixXd& factor = covariance;
  // Heads that range over many orders can leave a variance below the rounding of the largest.
  factor.diagonal() *= 1 + 1e-12;
  int fault = 0;
  dpotrf_("L", &size, factor.data(), &size, &fault);
  if (fault != 0) throw Failure("A covariance is not positive definite.");

  log_determinant = 2 * factor.diagonal().array().log().sum();
  solve_lower(factor, "N", residuals);
  log_density =
      -0.5 * (residuals.colwise().squaredNorm().array() + log_determinant + size * log_two_pi);
  if (detail == Detail::density) return;
  solve_lower(factor, "T", residuals);
  weighted = std::move(residuals);
  if (detail == Detail::weighted) return;

  // With precision P, entries b given the others have covariance inv(P_bb), and that times (P r)_b
  // as their error.
  dtrtri_("L", "N", &size, factor.data(), &size, &fault);
  factor.triangularView<Eigen::StrictlyUpper>().setZero();
  const Eigen::ArrayXd precision = factor.colwise().squaredNorm().transpose();
  singly.residuals = weighted.array().colwise() / precision;
  const Eigen::ArrayXXd surprise = 0.5 * ((singly.residuals.array() * weighted.array()).colwise() +
                                          (log_two_pi - precision.log()).eval());
  singly.log_density = surprise.rowwise() + log_density.array();
  if (blocks.empty()) return;

  in_blocks = {MatrixXd::Zero(size, weighted.cols()), MatrixXd(blocks.size(), weighted.cols())};
  for (const auto& [number, block] : std::views::enumerate(blocks)) {
    const GaussianFit own(outer_products(factor(all, block).transpose(), 1), weighted(block, all),
                          Detail::weighted);
    in_blocks.residuals(block, all) = own.weighted;
    in_blocks.log_density.row(number) =
        (log_density - own.log_density).array() - own.log_determinant;
  }
}

}  // namespace stratarank
