#include "base/units.h"
#include "command.h"
#include "pipeline/pipeline.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace stratarank::app {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const CaseRanking& ranking, Json object = Json::object()) {
  object["verdict"] = name_of(ranking.verdict);
  object["reasons"] = Json::array();
  for (const auto& reason : ranking.reasons) object["reasons"].push_back(reason.text());
  for (const auto& each : ranking.standings) {
    object["interpretations"].push_back(
        {{"name", each.name},
         {"rank", each.rank},
         {"weight", each.weight},
         {"paper_weight", each.paper_weight},
         {"paper_rmse", each.paper ? Json(each.paper->rmse) : Json()},
         {"paper_normalised_error", each.paper ? Json(each.paper->normalised_error) : Json()},
         {"fitted_rmse", each.fitted_rmse},
         {"held_out_rmse", each.held_out_rmse},
         {"log_evidence", each.log_evidence}});
  }
  object["baseline_log_evidence"] = ranking.baseline_log_evidence;
  object["kriging_held_out_rmse"] = ranking.kriging_rmse ? Json(*ranking.kriging_rmse) : Json();
  return object;
}

void print_json(const Plan& plan, const Ranking& ranking) {
  Json result = to_json(ranking.overall);
  result["preset"] = magic_enum::enum_name(plan.options.preset.name);
  result["seed"] = plan.options.seed;
  result["device"] = learning::device_name();
  result["training_threads"] = training_threads();
  if (plan.study.observations.has_named_cases) {
    for (const auto& each : ranking.cases)
      result["cases"].push_back(to_json(each, {{"case", each.name}}));
  }
  fmt::println("{}", result.dump(2, ' ', false, Json::error_handler_t::replace));
}

void print_table(std::FILE* stream, const CaseRanking& ranking) {
  auto standings = ranking.standings;
  std::ranges::sort(standings, {}, &Standing::rank);
  std::size_t width = 14;
  for (const auto& each : standings) width = std::max(width, each.name.size());
  const bool has_paper =
      std::ranges::any_of(standings, [](const Standing& each) { return each.paper.has_value(); });

  fmt::println(stream, "Rank  {:<{}}  Weight  Held-out RMSE  Fitted RMSE{}", "Interpretation",
               width, has_paper ? "  Paper weight  Paper RMSE" : "");
  for (const auto& each : standings) {
    fmt::println(
        stream, "{:>4}  {:<{}}  {:6.3f}  {:13.3g}  {:11.3g}{}", each.rank, each.name, width,
        each.weight, each.held_out_rmse, each.fitted_rmse,
        each.paper ? fmt::format("  {:12.3f}  {:10.3g}", each.paper_weight, each.paper->rmse) : "");
  }
  if (ranking.kriging_rmse)
    fmt::println(stream, "      {:<{}}          {:13.3g}", "(kriging)", width,
                 *ranking.kriging_rmse);
  fmt::println(stream, "\nVerdict: {}", name_of(ranking.verdict));
  for (const auto& reason : ranking.reasons) fmt::println(stream, "  {}", reason.text());
}

}  // namespace

void rank(const Arguments& arguments) {
  const Plan plan = or_throw(make_plan(or_throw(load_study(arguments.file)),
                                       {preset_of(arguments.preset), arguments.seed}));
  print_notes(plan.notes);
  Store store(Store::folder_of(arguments.file));
  Terminal terminal;
  std::optional<CaseRanking> first;
  const auto outcome =
      run_study(plan, store, terminal.job(),
                {.on_first_ranking = [&](const Outcome& so_far) { first = so_far.ranking.overall; },
                 .on_training =
                     [&](int, const TrainingStep&) {
                       // With nothing to train, the final ranking follows at once.
                       if (!first) return;
                       fmt::println(stderr, "\nFirst ranking, while the networks train on the {}:",
                                    learning::device_name());
                       print_table(stderr, *std::exchange(first, std::nullopt));
                       fmt::println(stderr, "");
                     }});
  print_notes(outcome.notes);
  if (arguments.json) return print_json(plan, outcome.ranking);
  fmt::println("\n{}\n", plan.study.title);
  print_table(stdout, outcome.ranking.overall);
  fmt::println(
      "\nErrors are in {}. Weights compare these interpretations with one another. They are not "
      "the chance that one "
      "is true.",
      length_unit_name(plan.study.site.head_unit_m));
}

}  // namespace stratarank::app
