#include "co2/inference/hamiltonian.h"

#include <Eigen/Eigenvalues>

namespace stratarank::co2 {

using Eigen::ArrayXd;
using Eigen::MatrixXd;

Swarm::Swarm(const Likelihood& likelihood, MatrixXd at) : points(std::move(at)) {
  auto values = likelihood.at(points, true);
  logs = std::move(values.logs);
  slopes = std::move(values.slopes);
}

void Swarm::select(const std::vector<int>& columns) {
  points = points(Eigen::placeholders::all, columns).eval();
  slopes = slopes(Eigen::placeholders::all, columns).eval();
  logs = logs(columns).eval();
}

Hamiltonian::Hamiltonian(const Likelihood& likelihood, Random random)
    : shares_(likelihood.shares),
      deviations_(Eigen::VectorXd::Ones(likelihood.size)),
      random_(random) {
  deviations_.head(shares_).setConstant(1 / std::sqrt(12.0));
}

MatrixXd Hamiltonian::soften(const MatrixXd& columns) const {
  if (informed_.size() == 0) return columns;
  return columns - informed_ * (shrinkage_.asDiagonal() * (informed_.transpose() * columns));
}

bool Hamiltonian::drift(Eigen::Ref<Eigen::VectorXd> point, Eigen::Ref<Eigen::VectorXd> momentum,
                        Eigen::VectorXd velocity, double time) const {
  constexpr int most_bounces = 20;
  for (int bounce = 0; bounce < most_bounces; ++bounce) {
    double free_time = time;
    int wall = -1;
    for (int share = 0; share < shares_; ++share) {
      const double room = velocity[share] > 0 ? 1 - point[share] : point[share];
      if (room >= free_time * std::abs(velocity[share])) continue;
      free_time = room / std::abs(velocity[share]);
      wall = share;
    }
    point += free_time * velocity;
    if (wall < 0) return true;
    time -= free_time;
    const Eigen::VectorXd normal = soften(Eigen::VectorXd::Unit(point.size(), wall)).normalized();
    momentum -= 2 * normal.dot(momentum) * normal;
    velocity = deviations_.asDiagonal() * soften(momentum);
  }
  return false;
}

void Hamiltonian::move(const Likelihood& likelihood, Swarm& swarm, double heat, double duration) {
  constexpr int most_steps = 24;
  const Eigen::Index count = swarm.logs.size();
  const int steps = std::min(most_steps, static_cast<int>(std::ceil(duration / step_)));
  // Unequal steps let a point out of a corner that is too tight for the usual one.
  Eigen::VectorXd sizes(count);
  for (double& size : sizes) size = step_ * random_.uniform(0.5, 1.4);

  const Eigen::Index latents = likelihood.size - shares_;
  const auto energy = [&](const Swarm& at, const MatrixXd& momenta) -> ArrayXd {
    const ArrayXd squares =
        at.points.bottomRows(latents).colwise().squaredNorm() + momenta.colwise().squaredNorm();
    return squares / 2 - heat * at.logs;
  };
  const auto half_kick = [&](const Swarm& at) -> MatrixXd {
    MatrixXd forces = heat * deviations_.asDiagonal() * at.slopes;
    forces.bottomRows(latents) -= at.points.bottomRows(latents);
    return soften(forces) * (sizes / 2).asDiagonal();
  };
  MatrixXd momenta = draw_normals(likelihood.size, count, random_);
  ArrayXd energy_before = energy(swarm, momenta);
  Swarm moved = swarm;
  MatrixXd kick = half_kick(moved);
  for (int step = 0; step < steps; ++step) {
    momenta += kick;
    const MatrixXd velocities = deviations_.asDiagonal() * soften(momenta);
    for (Eigen::Index point = 0; point < count; ++point) {
      if (!drift(moved.points.col(point), momenta.col(point), velocities.col(point), sizes[point]))
        energy_before[point] = -std::numeric_limits<double>::infinity();
    }
    moved = Swarm(likelihood, std::move(moved.points));
    kick = half_kick(moved);
    momenta += kick;
  }

  const ArrayXd gains = energy_before - energy(moved, momenta);
  const ArrayXd chances = gains.isFinite().select(gains.min(0).exp(), 0);
  acceptance_ = chances.mean();
  for (Eigen::Index point = 0; point < count; ++point) {
    if (!random_.chance(chances[point])) continue;
    swarm.points.col(point) = moved.points.col(point);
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
  slopes.rightCols(swarm.slopes.cols()) = heat * deviations_.asDiagonal() * swarm.slopes;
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
