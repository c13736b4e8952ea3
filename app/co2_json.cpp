#include "co2_json.h"

#include "co2/surrogate/accuracy.h"
#include "ranking/ranking.h"

#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::app {
namespace {

using Shares = std::initializer_list<double>;

/// Adds "p5" and the like to an object.
Json with_quantiles(Json object, const Eigen::MatrixXd& row, Shares shares) {
  const Eigen::MatrixXd quantiles = co2::quantiles_of(row, shares);
  for (const auto& [index, share] : std::views::enumerate(shares))
    object[fmt::format("p{:.0f}", 100 * share)] = quantiles(index);
  return object;
}

Json texts_of(const std::vector<Message>& messages) {
  Json texts = Json::array();
  for (const auto& message : messages) texts.push_back(message.text());
  return texts;
}

/// What a result rests on.
Json basis_of(const co2::Findings& findings) {
  if (!findings.posterior) return {{"basis", "prior"}, {"doubts", Json::array()}};
  return {{"basis", "posterior"},
          {"doubts", texts_of(findings.posterior->doubts(findings.site->study))}};
}

Json of_training(const co2::Site& site, const co2::Training& training) {
  Json result{{"training_runs", site.study.surrogate.runs},
              {"test_runs", training.simulated.cols()},
              {"epochs", training.training_losses.size()},
              {"parameters", training.weight_count}};
  const auto errors = co2::measure_errors(site, training.simulated, training.predicted);
  for (const auto& [index, name] : std::views::enumerate(co2::error_names))
    result["errors"].push_back(
        with_quantiles({{"name", name}}, errors.row(index), {0.1, 0.5, 0.9}));
  return result;
}

Json of_posterior(const co2::Study& study, const co2::Posterior& posterior) {
  const Shares shares{0.05, 0.5, 0.95};
  Json result{{"converged", posterior.has_converged()},
              {"iterations", posterior.iterations},
              {"measurements", posterior.measurements.size()},
              {"misfit", posterior.misfit},
              {"doubts", texts_of(posterior.doubts(study))}};
  const auto draws = co2::metaparameters_of(posterior.belief.cases);
  for (const auto& [index, name] : magic_enum::enum_entries<co2::meta::Name>()) {
    Json entry = with_quantiles(
        {{"name", name}, {"prior", {study.prior[index].low, study.prior[index].high}}},
        draws.row(index), shares);
    entry["r_hat"] = posterior.r_hat[index];
    result["metaparameters"].push_back(entry);
  }
  for (const auto& [row, name] : co2::predictions)
    result["at_end"].push_back(with_quantiles(
        {{"name", name}}, posterior.forecasts.bottomRows(co2::row::count).row(row), shares));
  return result;
}

Json of_ranking(const co2::Ranking& ranking) {
  Json result{{"verdict", name_of(ranking.verdict)}, {"reasons", texts_of(ranking.reasons)}};
  for (const auto& [name, rank, weight, weight_error, log_evidence, misfit] : ranking.standings) {
    result["interpretations"].push_back({{"name", name},
                                         {"rank", rank},
                                         {"weight", weight},
                                         {"weight_error", weight_error},
                                         {"log_evidence", log_evidence},
                                         {"misfit", misfit}});
  }
  return result;
}

Json of_optimum(const co2::Findings& findings) {
  const auto& optimum = *findings.optimum;
  Json result = basis_of(findings);
  result["fixed_years"] = optimum.fixed_years;
  result["is_better"] = optimum.is_better(findings.site->study);
  result["surrogate_injected_mt"] = optimum.estimated.injected_mt;
  result["surrogate_mobile_mt"] = optimum.estimated.mobile_mt;
  for (const auto& [name, checked] :
       {std::pair{"optimised", optimum.best}, {"present", optimum.present}}) {
    result["simulated"].push_back({{"name", name},
                                   {"stage_years", checked.strategy.stage_years},
                                   {"first_well_mt_year", checked.strategy.first_well_mt_year},
                                   {"injected_mt", checked.outcome.injected_mt},
                                   {"mobile_mt", checked.outcome.mobile_mt}});
  }
  return result;
}

Json of_siting(const co2::Findings& findings) {
  Json result = basis_of(findings);
  result["years"] = {findings.siting->years.low, findings.siting->years.high};
  result["places"] = Json::array();
  for (const auto& [position_m, worth] : findings.siting->best)
    result["places"].push_back(
        {{"x_m", position_m[0]}, {"y_m", position_m[1]}, {"variance_removed", worth}});
  return result;
}

}  // namespace

Json json_of(const co2::Findings& findings, co2::Step step) {
  switch (step) {
    case co2::Step::train: return of_training(*findings.site, *findings.training);
    case co2::Step::assimilate: return of_posterior(findings.site->study, *findings.posterior);
    case co2::Step::rank: return of_ranking(*findings.ranking);
    case co2::Step::optimise: return of_optimum(findings);
    case co2::Step::advise: return of_siting(findings);
  }
  std::unreachable();
}

Json json_of(const co2::Findings& findings, const co2::Strategy& strategy) {
  Json result = basis_of(findings);
  result["is_within_training"] = co2::is_within_training(findings.site->study, strategy);
  const auto forecasts = findings.predict(strategy);
  const auto years = findings.site->report_years();
  for (const auto& [row, name] : co2::predictions) {
    for (int report = 0; report < std::ssize(years); ++report)
      result[name].push_back(with_quantiles(
          {{"year", years[report]}}, forecasts.row(co2::entry_of(row, report)), {0.1, 0.5, 0.9}));
  }
  return result;
}

}  // namespace stratarank::app
