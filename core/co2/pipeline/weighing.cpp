#include "co2/pipeline/weighing.h"

#include "base/statistics.h"
#include "base/text.h"
#include "co2/decisions/misfit.h"
#include "ranking/ranking.h"
#include "store/datasets.h"

#include <ranges>

namespace stratarank::co2 {
namespace {

constexpr int points_an_island = 24;
constexpr double clear_weight = 0.9;
/// How much likelier the whole prior may make the data than the best interpretation does.
constexpr double largest_shortfall = 100;

struct Evidence {
  Eigen::VectorXd logs;  ///< by each island
  double misfit;

  [[nodiscard]] double log() const { return log_sum_exp(logs) - std::log(island_count); }
};

Evidence evidence_for(const Context& context, const Training& training,
                      std::span<const Measurement> measurements, const Prior& ranges,
                      const Message& task) {
  const Fingerprint inputs = data_fingerprint(context, training, measurements).add(ranges);
  const Record found = context.store.obtain("co2-evidence", inputs, [&] {
    // The test runs' errors hold for the whole prior, so they favour no part of it.
    const ErrorModel errors(
        training.quick_errors(entries_of(measurements), Eigen::placeholders::all));
    const Annealed annealed =
        anneal(likelihood_of(measurements, context.site, ranges, *training.quick, errors),
               points_an_island, context.random_for("evidence"), task, context.job);
    Record record{{{"log_evidence", annealed.log_evidence}}};
    record.matrices["misfit"].setConstant(1, 1,
                                          mean_misfit(annealed.swarm.logs, measurements.size()));
    return record;
  });
  return {matrix_in(found, "log_evidence", island_count), matrix_in(found, "misfit", 1)(0)};
}

void judge(Ranking& ranking, std::size_t measurements) {
  const Standing& best = *std::ranges::find(ranking.standings, 1, &Standing::rank);
  if (!is_explained(best.misfit, measurements))
    ranking.reasons.emplace_back(
        "Even '{}' has a mean squared misfit of {}, which should be near 1.", best.name,
        rounded(best.misfit));
  if (std::ranges::max(ranking.standings, {}, &Standing::log_evidence).log_evidence <
      -std::log(largest_shortfall))
    ranking.reasons.emplace_back(
        "The study's whole prior makes the measurements over {} times as likely as any "
        "interpretation does.",
        largest_shortfall);
  if (!ranking.reasons.empty()) {
    ranking.verdict = Verdict::none_fits;
    return;
  }
  const bool is_clear = best.weight - 2 * best.weight_error >= clear_weight;
  ranking.verdict = is_clear ? Verdict::clear : Verdict::weak;
  ranking.reasons.emplace_back(
      is_clear ? "'{}' has a weight above {}, even less twice its sampling error."
               : "'{}' leads, but its weight is not surely above {}.",
      best.name, clear_weight);
}

}  // namespace

Ranking rank_interpretations(const Context& context, const Training& training,
                             std::span<const Measurement> measurements) {
  const Study& study = context.site.study;
  const auto count = std::ssize(study.interpretations);

  const double of_whole_prior =
      evidence_for(context, training, measurements, study.prior, "Weighing the whole prior").log();

  Ranking ranking{};
  Eigen::VectorXd scores(count);
  Eigen::MatrixXd island_scores(count, island_count);
  for (const auto& [index, view] : std::views::enumerate(study.interpretations)) {
    const Evidence evidence = evidence_for(context, training, measurements, view.ranges,
                                           {"{}: weighing the evidence", view.name});
    ranking.standings.push_back({.name = view.name,
                                 .log_evidence = evidence.log() - of_whole_prior,
                                 .misfit = evidence.misfit});
    scores[index] = evidence.log() + std::log(view.prior);
    island_scores.row(index) = evidence.logs.array() + std::log(view.prior);
  }
  for (auto island : island_scores.colwise()) island = softmax(island);
  const Eigen::VectorXd weights = softmax(scores);
  for (const auto& [index, standing] : std::views::enumerate(ranking.standings)) {
    standing.weight = weights[index];
    standing.weight_error =
        standard_deviation(island_scores.row(index).transpose()) / std::sqrt(island_count - 1);
    standing.rank = 1 + static_cast<int>((scores.array() > scores[index]).count() +
                                         (scores.head(index).array() == scores[index]).count());
  }
  judge(ranking, measurements.size());
  if (!is_within_training(study, study.monitoring.strategy))
    ranking.reasons.push_back(outside_training(study));
  return ranking;
}

}  // namespace stratarank::co2
