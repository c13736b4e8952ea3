#include "ranking/calibration.h"

#include "base/random.h"
#include "base/statistics.h"
#include "ranking/blocks.h"
#include "ranking/clusters.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Over all contenders, so that the work grows with their count and not with its square.
constexpr int most_truths = 600;

struct Trial {
  int truth;
  int member;
  double weight;        ///< each contender's trials count for the same in all
  double steady_share;  ///< of its truth, which is that much less often a site's
  VectorXd log_evidences;
};

/// The same for every contender, and the same in any order of the wells.
VectorXd noise_for(const Case& observed, const Indices& wells_in_order, Random random) {
  VectorXd noise = observed.sigmas;
  for (int row = 0; row < noise.size(); ++row)
    noise[row < observed.head_count ? wells_in_order[row] : row] *= random.normal();
  return noise;
}

/// The log score is concave in the power, so its slope has one zero.
double best_tempering(const auto& trials) {
  const auto slope_at = [&](double power) {
    double slope = 0;
    for (const Trial& trial : trials) {
      const VectorXd logs = trial.log_evidences.array() - trial.log_evidences[trial.truth];
      slope -= trial.steady_share * trial.weight * softmax(power * logs).dot(logs);
    }
    return slope;
  };
  if (slope_at(1) >= 0) return 1;
  Range log_power{std::log(1e-3), 0};
  while (log_power.span() > 1e-7)
    (slope_at(std::exp(log_power.middle())) > 0 ? log_power.low : log_power.high) =
        log_power.middle();
  return std::exp(log_power.middle());
}

Calibration summarise(const std::vector<Trial>& trials, int contenders) {
  Resampled leaving_out;
  for (int part = 0; part < resamplings; ++part) {
    std::vector<Trial> rest = trials;
    std::erase_if(rest, [&](const Trial& trial) { return trial.member % resamplings == part; });
    leaving_out[part] = std::log(best_tempering(rest));
  }
  const Estimate log_power = Estimate::jackknifed(std::log(best_tempering(trials)), leaving_out);
  Calibration found{.tempering = {std::exp(log_power.value), log_power.resampled.exp()},
                    .trials = static_cast<int>(trials.size()),
                    .wins = MatrixXd::Zero(contenders, contenders)};
  for (const auto& [truth, member, weight, steady_share, logs] : trials) {
    const VectorXd leads = (logs.array() > logs.maxCoeff() - 1e-6).cast<double>();
    found.wins.row(truth) += weight * leads / leads.sum();
    if (softmax(found.tempering.value * logs)[truth] >= clear_weight)
      found.clear_share += weight / contenders;
  }
  return found;
}

}  // namespace

Calibration calibrate(std::span<const Contender> contenders, const Path& wells,
                      const Case& observed, std::uint64_t seed) {
  const auto count = static_cast<int>(contenders.size());
  if (count == 1) return {.wins = MatrixXd::Ones(1, 1)};
  const Indices order = by_position(wells);
  std::vector<Trial> trials;
  std::vector<VectorXd> readings;
  std::vector<Responses> roughenings;
  roughenings.reserve(count);
  std::vector<Mixture> mixtures;
  for (const auto& [number, each] : std::views::enumerate(contenders)) {
    const int truths = std::min(
        {each.roughening.size() / 2, each.ensemble.size() / 4, std::max(20, most_truths / count)});
    const int first_kept = each.roughening.members[truths];
    const Responses& kept = roughenings.emplace_back(each.roughening.numbered(first_kept, INT_MAX));
    const Mixture whole({each.ensemble, kept, each.baseline, each.surface}, observed, wells,
                        count_up(observed.size()));
    mixtures.push_back(whole.without([&](int member) { return member < first_kept; }));

    const MatrixXd added = whole.anchored().readings_of(each.roughening);
    MatrixXd heads(observed.size(), 2 * truths);
    for (int trial = 0; trial < heads.cols(); ++trial) {
      const int column = each.ensemble.column_of(each.roughening.members[trial / 2]);
      heads.col(trial) = whole.anchored().readings().col(column) + trial % 2 * added.col(trial / 2);
    }
    // No site has the wild heads of a few realisations, whose huge errors would set the power.
    const Indices usual = typical(heads.topRows(observed.head_count));
    for (const int trial : usual) {
      const int member = each.roughening.members[trial / 2];
      trials.push_back({static_cast<int>(number), member, 1 / static_cast<double>(usual.size()),
                        each.ensemble.steady_share(), VectorXd(count)});
      readings.emplace_back(
          heads.col(trial) +
          noise_for(observed, order, Random(seed).branch(member).branch(trial % 2)));
    }
  }
  const MatrixXd values =
      MatrixXd::NullaryExpr(observed.size(), std::ssize(trials),
                            [&](auto row, auto trial) { return readings[trial][row]; });
  for (const auto& [number, mixture] : std::views::enumerate(mixtures)) {
    for (auto [trial, log] : std::views::zip(trials, mixture.log_densities(values)))
      trial.log_evidences[number] = log;
  }
  return summarise(trials, count);
}

}  // namespace stratarank
