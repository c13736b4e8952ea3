#include "pipeline/pipeline.h"

#include "pipeline/simulation.h"
#include "ranking/kriging.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <ranges>

namespace stratarank {
namespace {

struct Ensembles {
  std::vector<Responses> of_candidates;
  std::vector<std::string> baseline_of;  ///< by candidate
  std::map<std::string, Responses> baselines;
};

Ensembles simulate_all(const Plan& plan, Store& store, const Job& job, Problems& notes) {
  Ensembles all;
  for (const auto& candidate : plan.candidates) {
    all.of_candidates.push_back(
        simulate(candidate, {"{}: simulating flow", candidate.name}, store, job, notes));
    const Candidate baseline = baseline_for(plan, candidate);
    const auto key = all.baseline_of.emplace_back(baseline.fingerprint().hex());
    if (!all.baselines.contains(key)) {
      all.baselines[key] =
          simulate(baseline, {"{}: simulating the baseline", candidate.name}, store, job, notes);
    }
  }
  return all;
}

std::vector<CaseEvidence> weigh_all(const Plan& plan, const Ensembles& all, const Job& job) {
  const auto& observations = plan.study.observations;
  std::vector<CaseEvidence> evidence(observations.cases.size(),
                                     {std::vector<Evidence>(plan.candidates.size()), -Extent::far});
  std::mutex baseline_in_use;
  std::vector<std::function<void()>> tasks;
  for (const auto [number, candidate] : std::views::enumerate(plan.candidates)) {
    const auto& key = all.baseline_of[number];
    const Contender written{all.of_candidates[number], all.baselines.at(key),
                            candidate.model.surface};
    const bool is_new_baseline =
        std::ranges::find(all.baseline_of, key) == all.baseline_of.begin() + number;
    for (const auto& group : group_cases(observations, candidate.model.surface.size() > 0)) {
      tasks.emplace_back([&, written, group, number] {
        for (auto [set, found] :
             std::views::zip(group, weigh(written, observations, group, true))) {
          evidence[set].of_interpretations[number] = std::move(found);
        }
      });
      if (!is_new_baseline) continue;
      tasks.emplace_back([&, written, group] {
        const auto found = weigh({written.baseline, written.baseline, written.surface},
                                 observations, group, false);
        const std::scoped_lock lock(baseline_in_use);
        for (const auto& [set, each] : std::views::zip(group, found)) {
          evidence[set].baseline_log_evidence =
              std::max(evidence[set].baseline_log_evidence, each.log_evidence);
        }
      });
    }
  }
  for (const auto& group : group_cases(observations, false)) {
    tasks.emplace_back([&, group] {
      const Case& first = observations.cases[group.front()];
      Eigen::MatrixXd heads(first.head_count, group.size());
      for (const auto& [column, set] : std::views::enumerate(group))
        heads.col(column) = observations.cases[set].heads();
      const auto residuals = kriging_held_out(observations.positions(first.wells()), heads);
      if (!residuals) return;
      for (const auto& [column, set] : std::views::enumerate(group))
        evidence[set].kriging_residuals = residuals->col(column);
    });
  }

  const auto count = static_cast<int>(tasks.size());
  std::atomic done = 0;
  for_each_index(count, [&](int task) {
    job.throw_if_stopped();
    tasks[task]();
    job.report({"Weighing the evidence", ++done, count});
  });
  return evidence;
}

/// The observations of each case at every probe, with any that it lacks filled in from the
/// ensemble.
Eigen::MatrixXd completed_readings(const Observations& observations,
                                   const std::vector<CaseEvidence>& evidence, int candidate) {
  Eigen::MatrixXd readings(observations.probes.size(), observations.cases.size());
  for (const auto& [column, set] : std::views::enumerate(observations.cases)) {
    readings.col(column) = evidence[column].of_interpretations[candidate].readings;
    readings(set.probes, column) = set.values;
  }
  return readings;
}

/// Completes each inferred field with its boundary values, and solves it.
std::function<Realisation(int)> simulate_inferred(const Plan& plan, int number,
                                                  const std::function<Field(int)>& field_of,
                                                  const Job& job, Outcome& outcome) {
  const auto& observations = plan.study.observations;
  const auto count = static_cast<int>(observations.cases.size());
  const FlowSolver solver(plan.candidates[number].model);
  std::vector<Realisation> values(count);
  std::atomic done = 0;
  for_each_index(count, [&](int set) {
    job.throw_if_stopped();
    const auto& evidence = outcome.evidence[set].of_interpretations[number];
    Realisation realisation{field_of(set), evidence.quantiles, evidence.coefficients};
    realisation.coefficients =
        fit_surface(solver, realisation, observations, observations.cases[set]);
    const auto readings = simulate_one(solver, realisation).readings;
    if (readings.size() > 0)
      outcome.simulated_heads[set][number] = readings(observations.cases[set].wells());
    values[set] = {{}, realisation.quantiles, realisation.coefficients};
    if (count > 1)
      job.report(
          {{"{}: solving the inferred fields", plan.candidates[number].name}, ++done, count});
  });
  return [field_of, values](int set) {
    return Realisation{field_of(set), values[set].quantiles, values[set].coefficients};
  };
}

}  // namespace

Outcome run_study(const Plan& plan, Store& store, const Job& job, const Observer& observer) {
  const Study& study = plan.study;
  Outcome outcome;
  const Ensembles all = simulate_all(plan, store, job, outcome.notes);
  outcome.evidence = weigh_all(plan, all, job);
  outcome.ranking = rank_by_evidence(study, outcome.evidence);
  if (observer.on_first_ranking) observer.on_first_ranking(outcome);

  outcome.simulated_heads.assign(study.observations.cases.size(),
                                 std::vector<Eigen::VectorXd>(plan.candidates.size()));
  for (int number = 0; number < std::ssize(plan.candidates); ++number) {
    const auto field_of =
        infer_fields(plan, plan.candidates[number], all.of_candidates[number],
                     completed_readings(study.observations, outcome.evidence, number), store, job,
                     [&](const TrainingStep& step) {
                       if (observer.on_training) observer.on_training(number, step);
                     });
    outcome.inferred.push_back(simulate_inferred(plan, number, field_of, job, outcome));
  }
  add_paper_scores(study, outcome.simulated_heads, outcome.ranking);
  append(outcome.notes, store.notes());
  if (!store.only_reads()) {
    const Eigen::Vector3d options(static_cast<double>(plan.options.preset.name),
                                  static_cast<double>(plan.options.seed >> 32),
                                  static_cast<double>(plan.options.seed & UINT32_MAX));
    store.save("latest", Fingerprint("run"), {{{"preset_and_seed", options}}});
  }
  return outcome;
}

Outcome recall_study(const Plan& plan, const Job& job) {
  Store store(Store::folder_of(plan.study.file), Store::Access::only_read);
  return run_study(plan, store, job);
}

std::optional<RunOptions> latest_options(const std::filesystem::path& study) {
  return Store(Store::folder_of(study))
      .load("latest", Fingerprint("run"))
      .transform([](const Record& record) {
        const auto numbers = record.matrices.at("preset_and_seed").cast<std::uint64_t>().eval();
        return RunOptions{preset_of(static_cast<PresetName>(numbers(0))),
                          numbers(1) << 32 | numbers(2)};
      });
}

}  // namespace stratarank
