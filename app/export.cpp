#include "command.h"
#include "flow/modflow_export.h"
#include "pipeline/pipeline.h"
#include "pipeline/simulation.h"
#include "terminal.h"

#include <algorithm>

namespace stratarank::app {

void export_model(const Arguments& arguments) {
  const Plan plan = or_throw(make_plan(or_throw(load_study(arguments.file)),
                                       {preset_of(arguments.preset), arguments.seed}));
  const Study& study = plan.study;
  const auto& cases = study.observations.cases;
  const auto set = arguments.case_name.empty()
                       ? 0
                       : std::ranges::find(cases, arguments.case_name, &Case::name) - cases.begin();
  if (set == std::ssize(cases))
    throw BadInput({{{"There is no case '{}'.", arguments.case_name}, study.file}});
  const auto* chosen = arguments.interpretation.empty()
                           ? nullptr
                           : or_throw(study.find_interpretation(arguments.interpretation));

  Store store(Store::folder_of(arguments.file));
  Terminal terminal;
  const Outcome outcome = run_study(plan, store, terminal.job());
  const auto number =
      chosen ? chosen - study.interpretations.data() : outcome.ranking.cases[set].winner();
  const Candidate& candidate = plan.candidates[number];
  const auto [conditions, solution, readings] =
      simulate_one(FlowSolver(candidate.model), outcome.inferred[number](static_cast<int>(set)));
  if (!solution.is_steady) throw std::runtime_error("The inferred field has no steady state.");
  print_notes(export_modflow(candidate.model, conditions, solution, arguments.out));
  fmt::println("Wrote the field inferred for '{}' to {}", candidate.name, arguments.out.string());
}

}  // namespace stratarank::app
