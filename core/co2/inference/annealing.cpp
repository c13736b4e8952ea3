#include "co2/inference/annealing.h"

#include "base/statistics.h"

namespace stratarank::co2 {
namespace {

constexpr double duration = 2;
/// Data that nothing explains would otherwise take ever smaller steps.
constexpr int most_rounds = 150;

/// The largest rise in heat, up to `room`, that leaves an effective 75% of each island on average.
double next_rise(const Eigen::MatrixXd& logs, double room) {
  const auto is_gentle = [&](double rise) {
    double survivors = 0;
    for (const auto& island : logs.colwise()) survivors += 1 / softmax(rise * island).squaredNorm();
    return survivors >= 0.75 * static_cast<double>(logs.size());
  };
  double rise = room;
  while (!is_gentle(rise) && rise > 1e-12) rise *= 0.9;
  return rise;
}

/// Systematic resampling. Adds the numbers of the chosen points, counted from `first`.
void resample(const Eigen::VectorXd& weights, int first, Random& random, std::vector<int>& chosen) {
  const auto count = static_cast<int>(weights.size());
  const double offset = random.uniform();
  double reached = weights[0];
  for (int drawn = 0, point = 0; drawn < count; ++drawn) {
    while (reached < (drawn + offset) / count && point + 1 < count) reached += weights[++point];
    chosen.push_back(first + point);
  }
}

}  // namespace

Annealed anneal(const Likelihood& likelihood, int points_an_island, Random random,
                const Message& task, const Job& job) {
  Annealed state{{likelihood, likelihood.draw_from_prior(island_count * points_an_island, random)},
                 Hamiltonian(likelihood, random.branch(0)),
                 Eigen::VectorXd::Zero(island_count)};
  auto& [swarm, mover, log_evidence] = state;
  double heat = 0;
  for (int round = 1; heat < 1; ++round) {
    job.throw_if_stopped();
    job.report({task, static_cast<int>(99 * std::pow(heat, 0.25)), 100});
    const Eigen::MatrixXd logs = swarm.logs.reshaped(points_an_island, island_count);
    const double room = 1 - heat;
    const double rise = round < most_rounds ? next_rise(logs, room) : room;
    heat = rise == room ? 1 : heat + rise;
    std::vector<int> chosen;
    for (int island = 0; island < island_count; ++island) {
      log_evidence[island] += log_sum_exp(rise * logs.col(island)) - std::log(points_an_island);
      resample(softmax(rise * logs.col(island)), island * points_an_island, random, chosen);
    }
    swarm.select(chosen);
    mover.tune_masses(swarm, heat);
    mover.move(likelihood, swarm, heat, duration);
    mover.tune_step();
  }
  job.report({task, 100, 100});
  return state;
}

}  // namespace stratarank::co2
