#include "result_json.h"

#include "base/statistics.h"

#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::app {
namespace {

Json list_of(const Eigen::VectorXd& values) { return std::vector(values.begin(), values.end()); }

Json to_json(const Standing& standing) {
  Json object{
      {"name", standing.name},
      {"rank", standing.rank},
      {"weight", standing.weight},
      {"weight_error", standing.weight_error},
      {"paper_weight", standing.paper_weight},
      {"paper_rmse", standing.paper ? Json(standing.paper->rmse) : Json()},
      {"paper_normalised_error", standing.paper ? Json(standing.paper->normalised_error) : Json()},
      {"fitted_rmse", standing.fitted_rmse},
      {"held_out_rmse", standing.held_out_rmse},
      {"block_rmse", standing.block_rmse},
      {"log_evidence", standing.log_evidence},
      {"claims", Json::array()},
      {"wordings", Json::array()}};
  for (const auto& each : standing.variations) {
    if (each.kind == Variation::Kind::claim) {
      object["claims"].push_back({{"claim", each.what.text()},
                                  {"finding", magic_enum::enum_name(each.support)},
                                  {"log_odds", -each.log_odds},
                                  {"weight_without", each.weight}});
    } else {
      object["wordings"].push_back({{"text", each.what.text()},
                                    {"weight", each.weight},
                                    {"rank", each.weight ? Json(each.rank) : Json()}});
    }
  }
  return object;
}

Json to_json(const std::vector<WeightsUnder>& settings, const char* name) {
  Json list;
  for (const auto& each : settings)
    list.push_back(
        {{name, each.setting}, {"support", each.support}, {"weights", list_of(each.weights)}});
  return list;
}

Json to_json(const CaseRanking& ranking, std::size_t most_wells, Json object = Json::object()) {
  object["verdict"] = name_of(ranking.verdict);
  for (const auto& reason : ranking.reasons) object["reasons"].push_back(reason.text());
  for (const auto& each : ranking.standings) object["interpretations"].push_back(to_json(each));
  object["baseline_log_evidence"] = ranking.baseline_log_evidence;
  object["kriging_held_out_rmse"] = ranking.kriging_rmse;
  object["kriging_block_rmse"] = ranking.kriging_block_rmse;
  object["by_error_floor"] = to_json(ranking.by_floor, "floor");
  object["by_contrast"] = to_json(ranking.by_contrast, "factor");
  object["unexplained_wells"] = object["driving_wells"] = Json::array();
  for (const auto& role : ranking.roles) {
    if (role.is_unexplained) {
      object["unexplained_wells"].push_back(role.name);
    } else if (object["driving_wells"].size() < most_wells) {
      object["driving_wells"].push_back({{"name", role.name},
                                         {"influence", role.influence},
                                         {"weights_without", list_of(role.weights_without)}});
    }
  }
  return object;
}

Json to_json(const Calibration& calibration) {
  Json wins;
  for (const auto row : calibration.wins.rowwise()) wins.push_back(list_of(row.transpose()));
  return {{"trials", calibration.trials},
          {"true_first", calibration.right_share()},
          {"true_clear", calibration.clear_share},
          {"first_by_truth", wins},
          {"tempering", calibration.tempering.value}};
}

}  // namespace

Json result_json(const Plan& plan, const Outcome& outcome) {
  constexpr std::size_t wells_of_one_among_many = 5;
  const Study& study = plan.study;
  const Ranking& ranking = outcome.ranking;
  Json result = to_json(ranking.overall, SIZE_MAX);
  for (const auto& [number, posterior] : std::views::enumerate(outcome.first_posteriors)) {
    const ScreenedCase& first = outcome.evidence.front().screened;
    Json& object = result["interpretations"][number];
    object["refined_rmse"] =
        posterior.heads.size() == 0
            ? Json()
            : Json(root_mean_square((first.kept.heads() - posterior.heads)(first.trusted_wells())) /
                   study.site.head_unit_m);
    object["posterior_log10_sd"] = root_mean_square(posterior.log10_sd);
  }
  result["network"] = result["next_well"] = nullptr;
  if (outcome.advice) {
    Point place = outcome.advice->best_site;
    or_throw(study.site.frame.from_metres({&place, 1}));
    result["network"] = to_json(ranking.overall.calibration);
    result["next_well"] = {
        {"x", place.x}, {"y", place.y}, {"doubt_removed", outcome.advice->best_worth}};
  }
  result["preset"] = magic_enum::enum_name(plan.options.preset.name);
  result["seed"] = plan.options.seed;
  result["device"] = outcome.inversions.front()->hardware().device;
  result["training_threads"] = outcome.inversions.front()->hardware().threads;
  if (study.observations.has_named_cases) {
    for (const auto& each : ranking.cases)
      result["cases"].push_back(to_json(each, wells_of_one_among_many, {{"case", each.name}}));
  }
  return result;
}

}  // namespace stratarank::app
