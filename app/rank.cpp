#include "base/team.h"
#include "base/units.h"
#include "command.h"
#include "result_json.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>

namespace stratarank::app {
namespace {

void print_table(std::FILE* stream, const CaseRanking& ranking) {
  auto standings = ranking.standings;
  std::ranges::sort(standings, {}, &Standing::rank);
  std::size_t width = 14;
  for (const auto& each : standings) width = std::max(width, each.name.size());
  const bool has_paper =
      std::ranges::any_of(standings, [](const Standing& each) { return each.paper.has_value(); });

  fmt::println(stream, "Rank  {:<{}}  Weight  +/-    Held-out RMSE  Block RMSE  Fitted RMSE{}",
               "Interpretation", width, has_paper ? "  Paper weight  Paper RMSE" : "");
  for (const auto& each : standings) {
    fmt::println(
        stream, "{:>4}  {:<{}}  {:6.3f}  {:5.3f}  {:13.3g}  {:10.3g}  {:11.3g}{}", each.rank,
        each.name, width, each.weight, each.weight_error, each.held_out_rmse, each.block_rmse,
        each.fitted_rmse,
        each.paper ? fmt::format("  {:12.3f}  {:10.3g}", each.paper_weight, each.paper->rmse) : "");
  }
  if (ranking.kriging_rmse && ranking.kriging_block_rmse) {
    fmt::println(stream, "      {:<{}}  {:28.3g}  {:10.3g}", "(kriging)", width,
                 *ranking.kriging_rmse, *ranking.kriging_block_rmse);
  }
  fmt::println(stream, "\nVerdict: {}", name_of(ranking.verdict));
  for (const auto& reason : ranking.reasons) fmt::println(stream, "  {}", reason.text());
}

void print_variations(const Standing& standing) {
  if (!standing.variations.empty()) fmt::println("\n{}", standing.name);
  for (const auto& each : standing.variations) {
    const std::string finding = each.kind == Variation::Kind::claim
                                    ? std::string(magic_enum::enum_name(each.support))
                                : each.weight ? fmt::format("weight {:.2f}", *each.weight)
                                              : "not read";
    fmt::println("  {:<12}  {}", finding, each.what.text());
  }
}

}  // namespace

void rank(const Arguments& arguments) {
  const team::Membership membership;
  const Plan plan = or_throw(
      make_plan(or_throw(load_study(arguments.file)),
                {preset_of(arguments.preset), arguments.seed, arguments.solves_on_device}));
  Store store(Store::folder_of(arguments.file));
  if (!team::is_leader()) {
    std::ignore = run_study(plan, store, {}, {.on_early_ranking = [](const Outcome&) {}});
    return;
  }
  print_notes(plan.notes);
  Terminal terminal;
  const auto print_early = [](const std::string& title, const CaseRanking& ranking) {
    fmt::println(stderr, "\n{}:", title);
    print_table(stderr, ranking);
    fmt::println(stderr, "");
  };
  std::optional<CaseRanking> weighed;
  const auto outcome = run_study(
      plan, store, terminal.job(),
      {.on_early_ranking =
           [&](const Outcome& so_far) {
             weighed = so_far.ranking.overall;
             if (so_far.stage == Outcome::Stage::glimpse)
               print_early("First ranking, on a coarse grid", *weighed);
           },
       .on_training =
           [&](int, const TrainingStep&) {
             // With nothing to train, the final ranking follows at once.
             if (!weighed) return;
             print_early("The ranking, while the networks train on the " + learning::device_name(),
                         *weighed);
             weighed.reset();
           }});
  print_notes(outcome.notes);
  if (arguments.json) return print_result(result_json(plan, outcome), true);
  fmt::println("\n{}\n", plan.study.title);
  print_table(stdout, outcome.ranking.overall);
  for (const auto& each : outcome.ranking.overall.standings) print_variations(each);
  fmt::println("\nErrors are in {}. {}", length_unit_name(plan.study.site.head_unit_m),
               meaning_of_weights().text());
}

}  // namespace stratarank::app
