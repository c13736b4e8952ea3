#include "ranking/verdict.h"

#include "base/statistics.h"
#include "base/text.h"
#include "base/units.h"

#include <algorithm>

namespace stratarank {
namespace {

constexpr double clear_weight = 0.9;
constexpr double much_worse = 1.5;  // than kriging
constexpr double plausible_floor_share = 0.05;

std::string two_places(double number) { return fmt::format("{:.2f}", number); }
std::string three_digits(double number) {
  return rounded(*to_number(fmt::format("{:.3g}", number)));
}

Message what_is_missing(const Interpretation& best) {
  const auto has = [&](auto... kinds) {
    return (std::ranges::contains(best.aquifer.stresses, kinds, &Stress::kind) || ...);
  };
  using enum StressKind;
  if (has(river, drain, recharge, leakage, pumping)) {
    return "Probably missing: a barrier or conduit that no text mentions, or the right sizes for "
           "the boundaries and sources.";
  }
  return "Probably missing: a barrier or conduit that no text mentions, or water that enters or "
         "leaves inside the site (a river, recharge, pumping).";
}

/// Why the winner's lead cannot be relied on; empty if it can.
std::vector<Message> doubts(const Study& study, const Case& observed, const CaseEvidence& evidence,
                            int winner) {
  const auto& all = evidence.of_interpretations;
  const auto gather = [&](const auto& log_evidence_of) {
    return Eigen::VectorXd::NullaryExpr(std::ssize(all),
                                        [&](auto i) { return log_evidence_of(all[i]); })
        .eval();
  };
  const auto still_leads = [&](const auto& log_evidence_of) {
    return weights_from(gather(log_evidence_of), priors_of(study))[winner] > 0.5;
  };
  std::vector<Message> found;
  if (!still_leads([](const Evidence& each) { return each.by_half[0]; }) ||
      !still_leads([](const Evidence& each) { return each.by_half[1]; })) {
    found.emplace_back("The lead does not survive resampling the ensembles.");
  }
  const Eigen::VectorXd support =
      softmax(Eigen::VectorXd::NullaryExpr(error_floors.size(), [&](auto floor) {
        return log_sum_exp(gather([&](const Evidence& each) { return each.by_floor[floor]; }));
      }));
  for (int floor = 0; floor < support.size(); ++floor) {
    if (support[floor] < plausible_floor_share ||
        still_leads([&](const Evidence& each) { return each.by_floor[floor]; }))
      continue;
    found.emplace_back("The lead depends on how large the model's own error is.");
    break;
  }
  std::vector<std::string> decisive;
  for (int row = 0; row < observed.size(); ++row) {
    if (!still_leads([&](const Evidence& each) { return each.without_each[row]; })) {
      decisive.push_back(study.observations.probes[observed.probes[row]].name);
    }
  }
  if (!decisive.empty())
    found.emplace_back("The lead is lost without any one of: {}.", joined(decisive));
  return found;
}

}  // namespace

Eigen::VectorXd priors_of(const Study& study) {
  return Eigen::VectorXd::NullaryExpr(std::ssize(study.interpretations),
                                      [&](auto i) { return study.interpretations[i].prior; });
}

void judge_case(const Study& study, const Case& observed, const CaseEvidence& evidence,
                CaseRanking& ranking) {
  const int winner = ranking.winner();
  const Standing& best = ranking.standings[winner];
  auto& reasons = ranking.reasons;

  const double lead = ranking.baseline_log_evidence -
                      std::ranges::max(ranking.standings, {}, &Standing::log_evidence).log_evidence;
  if (lead > 0) {
    reasons.emplace_back(
        "Random fields with no geology explain the observations better than every interpretation "
        "(by {} in log evidence).",
        three_digits(lead));
  }
  const double measurement_error =
      root_mean_square(observed.sigmas.head(observed.head_count)) / study.site.head_unit_m;
  if (ranking.kriging_rmse &&
      best.held_out_rmse > much_worse * std::max(*ranking.kriging_rmse, measurement_error)) {
    reasons.emplace_back("{0} misses held-out wells by {2} {1}, and kriging by only {3} {1}.",
                         best.name, length_unit_name(study.site.head_unit_m),
                         three_digits(best.held_out_rmse), three_digits(*ranking.kriging_rmse));
  }
  if (!reasons.empty()) {
    ranking.verdict = Verdict::none_fits;
    reasons.push_back(what_is_missing(study.interpretations[winner]));
    return;
  }

  if (ranking.standings.size() == 1) {
    reasons = {
        {"{} does better than random fields, but has no rival to be compared with.", best.name}};
  } else if (best.weight < clear_weight) {
    reasons = {
        {"{} leads with a weight of only {}: the interpretations predict much the same at these "
         "wells.",
         best.name, two_places(best.weight)}};
  } else {
    reasons = doubts(study, observed, evidence, winner);
  }
  ranking.verdict = reasons.empty() ? Verdict::clear : Verdict::weak;
  if (reasons.empty()) {
    reasons = {
        {"{} has a weight of {}. Its lead survives resampling, the plausible sizes of model error, "
         "and the loss of any one well.",
         best.name, two_places(best.weight)}};
  }
}

void judge_overall(const std::vector<CaseRanking>& cases, CaseRanking& overall) {
  const Standing& best = overall.standings[overall.winner()];
  const auto unexplained = std::ranges::count(cases, Verdict::none_fits, &CaseRanking::verdict);
  const auto won = std::ranges::count_if(cases, [&](const CaseRanking& each) {
    return each.verdict == Verdict::clear && each.winner() == overall.winner();
  });
  if (2 * unexplained > std::ssize(cases)) {
    overall.verdict = Verdict::none_fits;
    overall.reasons = {{"No interpretation fits {} of the {} cases.", unexplained, cases.size()}};
    return;
  }
  overall.verdict =
      best.weight >= clear_weight && 2 * won > std::ssize(cases) ? Verdict::clear : Verdict::weak;
  overall.reasons = {{"{} has a weight of {}, and clearly wins {} of the {} cases.", best.name,
                      two_places(best.weight), won, cases.size()}};
}

}  // namespace stratarank
