#include "ranking/ranking.h"

#include "base/statistics.h"
#include "ranking/verdict.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

void set_weights(const Study& study, CaseRanking& ranking) {
  auto& standings = ranking.standings;
  const auto weights =
      weights_from(Eigen::VectorXd::NullaryExpr(std::ssize(standings),
                                                [&](auto i) { return standings[i].log_evidence; }),
                   priors_of(study));
  // Weights far below the winner's all round to zero, so the order comes from their logarithms.
  const auto merit = [&](auto i) {
    return standings[i].log_evidence + std::log(study.interpretations[i].prior);
  };
  std::vector order(std::from_range, std::views::iota(0, static_cast<int>(standings.size())));
  std::ranges::stable_sort(order, std::greater(), merit);
  for (const auto& [place, i] : std::views::enumerate(order)) {
    standings[i].weight = weights[i];
    standings[i].rank = static_cast<int>(place) + 1;
  }
}

void set_paper_weights(const Study& study, CaseRanking& ranking) {
  auto& standings = ranking.standings;
  const auto weights = weights_from(
      Eigen::VectorXd::NullaryExpr(
          std::ssize(standings),
          [&](auto i) { return standings[i].paper ? standings[i].paper->score : -1e300; }),
      priors_of(study));
  for (auto [standing, weight] : std::views::zip(standings, weights))
    standing.paper_weight = weight;
}

CaseRanking rank_case(const Study& study, const Case& observed, const CaseEvidence& evidence) {
  const auto rmse = [&](const Eigen::VectorXd& residuals) {
    return root_mean_square(residuals.head(observed.head_count)) / study.site.head_unit_m;
  };
  CaseRanking ranking{.name = observed.name,
                      .baseline_log_evidence = evidence.baseline_log_evidence,
                      .kriging_rmse = evidence.kriging_residuals.transform(rmse)};
  for (const auto& [interpretation, each] :
       std::views::zip(study.interpretations, evidence.of_interpretations)) {
    ranking.standings.push_back({.name = interpretation.name,
                                 .log_evidence = each.log_evidence,
                                 .fitted_rmse = rmse(each.fitted_residuals),
                                 .held_out_rmse = rmse(each.held_out_residuals)});
  }
  set_weights(study, ranking);
  judge_case(study, observed, evidence, ranking);
  return ranking;
}

/// Means, as in the paper's equation 14: cases of one site are not independent trials.
CaseRanking rank_overall(const Study& study, const std::vector<CaseRanking>& cases) {
  const auto count = static_cast<double>(cases.size());
  CaseRanking overall{.kriging_rmse = 0.0};
  for (const auto& interpretation : study.interpretations)
    overall.standings.push_back({.name = interpretation.name});
  for (const auto& each : cases) {
    overall.baseline_log_evidence += each.baseline_log_evidence / count;
    if (!each.kriging_rmse) overall.kriging_rmse.reset();
    if (overall.kriging_rmse) *overall.kriging_rmse += *each.kriging_rmse / count;
    for (auto [mean, standing] : std::views::zip(overall.standings, each.standings)) {
      mean.log_evidence += standing.log_evidence / count;
      mean.fitted_rmse += standing.fitted_rmse / count;
      mean.held_out_rmse += standing.held_out_rmse / count;
    }
  }
  set_weights(study, overall);
  judge_overall(cases, overall);
  return overall;
}

}  // namespace

std::string name_of(Verdict verdict) {
  return verdict == Verdict::clear ? "clear" : verdict == Verdict::weak ? "weak" : "none-fits";
}

int CaseRanking::winner() const {
  return static_cast<int>(std::ranges::find(standings, 1, &Standing::rank) - standings.begin());
}

Ranking rank_by_evidence(const Study& study, const std::vector<CaseEvidence>& evidence) {
  Ranking ranking;
  for (const auto& [observed, each] : std::views::zip(study.observations.cases, evidence)) {
    ranking.cases.push_back(rank_case(study, observed, each));
  }
  ranking.overall =
      ranking.cases.size() == 1 ? ranking.cases.front() : rank_overall(study, ranking.cases);
  return ranking;
}

void add_paper_scores(const Study& study,
                      const std::vector<std::vector<Eigen::VectorXd>>& simulated,
                      Ranking& ranking) {
  const double unit_m = study.site.head_unit_m;
  std::vector<std::vector<PaperScore>> scores(study.interpretations.size());
  for (auto [observed, of_case, ranked] :
       std::views::zip(study.observations.cases, simulated, ranking.cases)) {
    for (auto [heads, standing, so_far] : std::views::zip(of_case, ranked.standings, scores)) {
      if (heads.size() == 0) continue;
      standing.paper = so_far.emplace_back(paper_score(observed.heads() / unit_m, heads / unit_m));
    }
    set_paper_weights(study, ranked);
  }
  for (auto [standing, all] : std::views::zip(ranking.overall.standings, scores)) {
    if (!all.empty()) standing.paper = aggregate(all);
  }
  set_paper_weights(study, ranking.overall);
}

}  // namespace stratarank
