#include "co2/inference/hamiltonian.h"

#include <Eigen/Eigenvalues>

namespace stratarank::co2 {

using Eigen::ArrayXd;
using Eigen::MatrixXd;

Swarm::Swarm(const Likelihood& likelihood, MatrixXd at) : normals(std::move(at)) {
  auto values = likelihood.at(likelihood.points_of(normals), true);
  logs = std::move(values.logs);
  slopes = std::move(values.slopes);
  slopes.topRows(likelihood.shares).array() *=
      (-normals.topRows(likelihood.shares).array().square() / 2).exp() /
      std::sqrt(2 * std::numbers::pi);
}

void Swarm::select(const std::vector<int>& columns) {
  normals = normals(Eigen::placeholders::all, columns).eval();
  slopes = slopes(Eigen::placeholders::all, columns).eval();
  logs = logs(columns).eval();
}

MatrixXd Hamiltonian::soften(const MatrixXd& columns) const {
  if (informed_.size() == 0) return columns;
  return columns - informed_ * (shrinkage_.asDiagonal() * (informed_.transpose() * columns));
}

void Hamiltonian::move(const Likelihood& likelihood, Swarm& swarm, double heat, int most_steps) {
  // A quarter turn of a standard normal's orbit forgets where it started.
  constexpr double duration = 1.1 * std::numbers::pi / 2;
  const Eigen::Index count = swarm.logs.size();
  const int steps = std::min(most_steps, static_cast<int>(std::ceil(duration / step_)));
  // Unequal steps let a point out of a corner that is too tight for the usual one.
  Eigen::VectorXd sizes(count);
  for (double& size : sizes) size = step_ * random_.uniform(0.5, 1.4);

  const auto energy = [&](const Swarm& at, const MatrixXd& momenta) -> ArrayXd {
    return (at.normals.colwise().squaredNorm() + momenta.colwise().squaredNorm())
                   .array()
                   .transpose() /
               2 -
           heat * at.logs;
  };
  const auto half_kick = [&](const Swarm& at) -> MatrixXd {
    return soften(heat * at.slopes - at.normals) * (sizes / 2).asDiagonal();
  };
  MatrixXd momenta = draw_normals(likelihood.size, count, random_);
  const ArrayXd energy_before = energy(swarm, momenta);
  Swarm moved = swarm;
  MatrixXd kick = half_kick(moved);
  for (int step = 0; step < steps; ++step) {
    momenta += kick;
    moved = Swarm(likelihood, moved.normals + soften(momenta) * sizes.asDiagonal());
    kick = half_kick(moved);
    momenta += kick;
  }

  const ArrayXd gains = energy_before - energy(moved, momenta);
  const ArrayXd chances = gains.isFinite().select(gains.min(0).exp(), 0);
  acceptance_ = chances.mean();
  for (Eigen::Index point = 0; point < count; ++point) {
    if (!random_.chance(chances[point])) continue;
    swarm.normals.col(point) = moved.normals.col(point);
    swarm.slopes.col(point) = moved.slopes.col(point);
    swarm.logs[point] = moved.logs[point];
  }
}

void Hamiltonian::tune_step() {
  constexpr double best_acceptance = 0.72;
  constexpr double longest_step = 0.6;
  step_ = std::min(longest_step, step_ * std::exp(acceptance_ - best_acceptance));
}

void Hamiltonian::tune_masses(const Swarm& swarm, double heat) {
  constexpr Eigen::Index most_remembered = 256;
  constexpr double least_variance = 0.05;
  const Eigen::Index kept =
      std::clamp(most_remembered - swarm.slopes.cols(), Eigen::Index{0}, recent_slopes_.cols());
  MatrixXd slopes(swarm.slopes.rows(), kept + swarm.slopes.cols());
  slopes.rightCols(swarm.slopes.cols()) = heat * swarm.slopes;
  if (kept > 0) slopes.leftCols(kept) = recent_slopes_.rightCols(kept);
  recent_slopes_ = slopes;

  slopes = (slopes.colwise() - slopes.rowwise().mean()) / std::sqrt(slopes.cols());
  const Eigen::SelfAdjointEigenSolver<MatrixXd> gram(slopes.transpose() * slopes);
  const Eigen::Index rank = (gram.eigenvalues().array() > least_variance).count();
  const ArrayXd variances = gram.eigenvalues().tail(rank);
  informed_ =
      slopes * gram.eigenvectors().rightCols(rank) * variances.rsqrt().matrix().asDiagonal();
  // Where the log-likelihood has curvature h, its slope has variance h^2 / (1 + h) in the
  // posterior.
  const ArrayXd curvatures = (variances + (variances * (variances + 4)).sqrt()) / 2;
  shrinkage_ = 1 - (1 + curvatures).rsqrt();
}

}  // namespace stratarank::co2
