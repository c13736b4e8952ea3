#include "pipeline/experiment.h"

#include "base/random.h"
#include "base/statistics.h"
#include "pipeline/simulation.h"

#include <ranges>

namespace stratarank {
namespace {

Field ensemble_mean(const Candidate& candidate) {
  Field sum = Field::Zero(candidate.model.domain.size());
  for (int number = 0; number < candidate.size; ++number) sum += candidate.ensemble.field(number);
  return sum / candidate.size;
}

}  // namespace

Recovery recover_known_truths(const Study& study, const RunOptions& options, int cases,
                              Store& store, const Job& job) {
  Plan plan = or_throw(make_plan(study, options));
  auto& observations = plan.study.observations;
  const auto candidates = static_cast<int>(plan.candidates.size());
  const auto truth_of = [&](int set) {
    return plan.candidates[set % candidates].realisation(options.preset.realisations + set);
  };

  const Case layout = observations.cases.front();
  observations.cases.assign(cases, layout);
  std::vector<Field> means(candidates);
  for_each_index(candidates, [&](int number) {
    const FlowSolver solver(plan.candidates[number].model);
    means[number] = ensemble_mean(plan.candidates[number]);
    for (int set = number; set < cases; set += candidates) {
      Eigen::VectorXd values = simulate_one(solver, truth_of(set)).readings(layout.probes);
      const double noise = 0.01 * values.cwiseAbs().mean();
      Random random = Random(options.seed + 1).branch(set);
      for (double& value : values) value += noise * random.normal();
      observations.cases[set].values = values;
    }
  });

  const Outcome outcome = run_study(plan, store, job);
  Recovery found{.cases = cases, .wells = layout.head_count};
  const auto add = [&](double& mean, double value) { mean += value / cases; };
  for (const auto& [set, ranking] : std::views::enumerate(outcome.ranking.cases)) {
    const auto source = set % candidates;
    const Standing& standing = ranking.standings[source];
    const Field truth = truth_of(static_cast<int>(set)).field;
    const Field inferred = outcome.inferred[source](static_cast<int>(set)).field;
    add(found.true_first, standing.rank == 1);
    add(found.true_first_by_paper,
        std::ranges::max(ranking.standings, {}, &Standing::paper_weight).name == standing.name);
    add(found.clear, ranking.verdict == Verdict::clear);
    add(found.clear_and_wrong, ranking.verdict == Verdict::clear && standing.rank != 1);
    add(found.none_fits, ranking.verdict == Verdict::none_fits);
    add(found.held_out_rmse, standing.held_out_rmse);
    add(found.kriging_rmse, ranking.kriging_rmse.value_or(0));
    add(found.paper_rmse, standing.paper.value().rmse);
    add(found.inferred_log10_rmse, root_mean_square(inferred - truth));
    add(found.ensemble_mean_log10_rmse, root_mean_square(means[source] - truth));
    add(found.inferred_relative_error, relative_conductivity_error(inferred, truth));
    add(found.ensemble_mean_relative_error, relative_conductivity_error(means[source], truth));
  }
  return found;
}

}  // namespace stratarank
