#include "co2/inference/chains.h"

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

/// With fewer, a low R-hat may be luck.
constexpr int fewest_draws = 60;
constexpr int draws_between_checks = 10;

/// Calls `advance` for one draw after another, and leaves out the first `burn_in_share` of them.
Chains draw_until_converged(const std::function<MatrixXd()>& advance, int shares,
                            double burn_in_share, int iterations_a_draw, int most_iterations,
                            const Job& job) {
  const Message task = "Sampling until the chains agree";
  Chains chains;
  int made = 0;
  do {
    for (int draw = 0; draw < draws_between_checks; ++draw, ++made) {
      job.throw_if_stopped();
      job.report({task, std::min(made * iterations_a_draw, most_iterations - 1), most_iterations});
      chains.draws.push_back(advance());
    }
    chains.draws.erase(chains.draws.begin(),
                       chains.draws.end() - std::lround((1 - burn_in_share) * made));
    chains.r_hat = split_r_hat(chains.draws, shares);
    chains.iterations = static_cast<long>(made) * iterations_a_draw;
  } while (chains.iterations < most_iterations &&
           (std::ssize(chains.draws) < fewest_draws || !chains.has_converged()));
  job.report({task, most_iterations, most_iterations});
  return chains;
}

}  // namespace

MatrixXd Chains::thinned(int count) const {
  const Eigen::Index chains = draws.front().cols();
  const Eigen::Index rounds = std::clamp<Eigen::Index>(count / chains, 1, std::ssize(draws));
  MatrixXd points(draws.front().rows(), rounds * chains);
  for (Eigen::Index round = 0; round < rounds; ++round)
    points.middleCols(round * chains, chains) = draws[(round + 1) * draws.size() / rounds - 1];
  return points;
}

Eigen::VectorXd split_r_hat(std::span<const MatrixXd> draws, int rows) {
  const std::size_t length = draws.size() / 2;
  const auto count = static_cast<double>(length);
  const Eigen::Index chains = draws.front().cols();
  Eigen::ArrayXXd means = Eigen::ArrayXXd::Zero(rows, 2 * chains);
  Eigen::ArrayXXd squares = means;
  for (std::size_t draw = 0; draw < 2 * length; ++draw) {
    const Eigen::Index first = draw < length ? 0 : chains;
    means.middleCols(first, chains) += draws[draw].topRows(rows).array() / count;
    squares.middleCols(first, chains) += draws[draw].topRows(rows).array().square() / count;
  }
  const Eigen::ArrayXd within = (squares - means.square()).rowwise().mean() * count / (count - 1);
  const Eigen::ArrayXd between =
      (means.colwise() - means.rowwise().mean()).square().rowwise().sum() /
      static_cast<double>(2 * chains - 1);
  return ((count - 1) / count + between / within.max(1e-300)).sqrt();
}

Chains sample_by_hamiltonian(const Likelihood& likelihood, Annealed start, int most_iterations,
                             const Job& job) {
  constexpr int warm_up_iterations = 18;
  // Where a ridge bends, the masses are too great along it, and short trajectories only diffuse.
  constexpr double duration = 4.5;
  std::vector<int> spread;
  for (int chain = 0; chain < chain_count; ++chain)
    spread.push_back(static_cast<int>(chain * start.swarm.logs.size() / chain_count));
  start.swarm.select(spread);
  Swarm swarm(likelihood, start.swarm.points);
  for (int iteration = 0; iteration < warm_up_iterations; ++iteration) {
    job.throw_if_stopped();
    job.report({"Tuning the chains", iteration + 1, warm_up_iterations});
    start.mover.move(likelihood, swarm, 1, duration);
    start.mover.tune_step();
    // The last few fit the step to the final masses.
    if (iteration < warm_up_iterations - 6) start.mover.tune_masses(swarm, 1);
  }
  const auto advance = [&] {
    start.mover.move(likelihood, swarm, 1, duration);
    return swarm.points;
  };
  return draw_until_converged(advance, likelihood.shares, 0, 1, most_iterations, job);
}

Chains sample_by_pcn(const Likelihood& likelihood, Random random, int most_iterations,
                     const Job& job) {
  constexpr double beta = 0.03;
  constexpr double share_step = 1.0 / 60;
  constexpr int iterations_a_draw = 100;
  const int shares = likelihood.shares;
  const int latents = likelihood.size - shares;
  MatrixXd points = likelihood.draw_from_prior(chain_count, random);
  Eigen::ArrayXd logs = likelihood.at(points, false).logs;
  // Both proposals leave the prior as it is, so the likelihood alone decides.
  const auto consider = [&](const MatrixXd& proposed) {
    const Eigen::ArrayXd proposed_logs = likelihood.at(proposed, false).logs;
    for (int chain = 0; chain < chain_count; ++chain) {
      const auto own = proposed.col(chain).head(shares).array();
      if (!random.chance(std::exp(proposed_logs[chain] - logs[chain])) ||
          (own < 0 || own > 1).any())
        continue;
      points.col(chain) = proposed.col(chain);
      logs[chain] = proposed_logs[chain];
    }
  };
  const auto advance = [&] {
    for (int iteration = 0; iteration < iterations_a_draw; ++iteration) {
      MatrixXd proposed = points;
      proposed.bottomRows(latents) = std::sqrt(1 - beta * beta) * points.bottomRows(latents) +
                                     beta * draw_normals(latents, chain_count, random);
      consider(proposed);
      proposed = points;
      proposed.topRows(shares) += share_step * draw_normals(shares, chain_count, random);
      consider(proposed);
    }
    return points;
  };
  return draw_until_converged(advance, shares, 0.5, iterations_a_draw, most_iterations, job);
}

}  // namespace stratarank::co2
