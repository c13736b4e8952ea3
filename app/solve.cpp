#include "base/text.h"
#include "command.h"
#include "flow/measurements.h"
#include "flow/modflow_export.h"
#include "pipeline/reading.h"
#include "pipeline/simulation.h"
#include "study/surface.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

namespace stratarank::app {
namespace {

void print_budget(const WaterBudget& budget) {
  fmt::println(stderr, "{:<40} {:>12} {:>12}", "Water budget (m3/s)", "In", "Out");
  for (const auto& term : budget.terms) {
    fmt::println(stderr, "{:<40} {:12.5e} {:12.5e}",
                 fmt::format("{} {}", magic_enum::enum_name(term.kind), term.name), term.inflow,
                 term.outflow);
  }
  fmt::println(stderr, "Discrepancy: {:.1e}", budget.discrepancy);
}

}  // namespace

void solve(const Arguments& arguments) {
  const Study study = or_throw(load_study(arguments.file));
  const Interpretation interpretation =
      arguments.interpretation.empty()
          ? Interpretation{.aquifer = study.aquifer}
          : *or_throw(study.find_interpretation(arguments.interpretation));
  const auto& observations = study.observations;
  if (observations.cases.empty())
    throw BadInput({{"There are no observations to say where the wells are.", study.file}});
  const Domain domain = or_throw(domain_of(study, preset_of(PresetName::standard)));
  const FlowModel model = or_throw(flow_model_of(study, interpretation, domain));
  print_notes(study.notes);
  print_notes(model.notes);

  const FlowSolver solver(model);
  const Case& observed = observations.cases.front();
  Realisation realisation{or_throw(read_field(arguments.field, study.site, study.field, domain)),
                          Eigen::VectorXd::Constant(model.quantile_count, 0.5), model.first_guess};
  const double log10_most = study.field.quantity == Quantity::conductivity ? 0 : 2;
  if (model.depends_on_scale() && realisation.field.maxCoeff() > log10_most) {
    throw BadInput(
        {{{"The field reaches {}, which no aquifer does in metres and seconds. Convert it.",
           rounded(std::pow(10, realisation.field.maxCoeff()))},
          arguments.field}});
  }
  realisation.coefficients = fit_surface(solver, realisation, observations, observed);
  const auto [conditions, solution, readings] = simulate_one(solver, realisation);
  if (!solution.is_steady)
    throw std::runtime_error(
        "No steady state was found. Check that as much water can enter as leaves, and the units of "
        "any pumping.");
  if (const int dry = solution.dry_cells - unsolved_dry_cells(model, conditions); dry > 0)
    print_notes({{{"{} cells are dry.", dry}}});
  print_budget(water_budget(model, solution));
  if (!arguments.out.empty())
    print_notes(export_modflow(model, conditions, solution, arguments.out));

  fmt::println("name,x,y,head");
  print_heads(study, observed.wells(), readings(observed.wells()));
}

}  // namespace stratarank::app
