#include "ranking/gaussian.h"

#include <numbers>

namespace stratarank {

GaussianFit::GaussianFit(const Eigen::MatrixXd& covariance, const Eigen::MatrixXd& residuals,
                         bool leave_out) {
  const double log_two_pi = std::log(2 * std::numbers::pi);
  const auto size = covariance.rows();
  // Heads that range over many orders can leave a variance below the rounding of the largest.
  Eigen::MatrixXd guarded = covariance;
  guarded.diagonal() *= 1 + 1e-12;
  const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factor(guarded);
  if (factor.info() != Eigen::Success)
    throw std::runtime_error("A covariance is not positive definite.");

  weighted = factor.solve(residuals);
  log_determinant = 2 * factor.matrixLLT().diagonal().array().log().sum();
  log_density = -0.5 * (residuals.cwiseProduct(weighted).colwise().sum().array() + log_determinant +
                        static_cast<double>(size) * log_two_pi);
  if (!leave_out) return;

  // With precision P, entry j given the others has variance 1 / P_jj and error (P r)_j / P_jj.
  const Eigen::ArrayXd precision = factor.matrixL()
                                       .solve(Eigen::MatrixXd::Identity(size, size))
                                       .colwise()
                                       .squaredNorm()
                                       .transpose();
  held_out = weighted.array().colwise() / precision;
  const Eigen::ArrayXXd surprise =
      0.5 * ((held_out.array() * weighted.array()).colwise() + (log_two_pi - precision.log()));
  log_density_without = surprise.rowwise() + log_density.array();
}

}  // namespace stratarank
