#include "pipeline/pipeline.h"

#include "store/datasets.h"

#include <algorithm>
#include <mutex>
#include <ranges>

namespace stratarank {
namespace {

/// The ranking of the `quick` preset on its own grid. Nothing if that would save little, or if the
/// study cannot be run on so coarse a grid.
std::optional<Outcome> glimpse(const Plan& plan, Store& store, const Job& job) {
  const auto is_done = [&](const Candidate& each) { return is_stored(each, store); };
  const Preset quick = preset_of(PresetName::quick);
  if (plan.options.preset.name == PresetName::quick || plan.domain.size() < 2 * quick.cells ||
      std::ranges::all_of(plan.candidates, is_done))
    return std::nullopt;
  Study study = plan.study;
  study.site.columns_and_rows.reset();
  study.site.cell_size_m.reset();
  const auto coarse = make_plan(std::move(study), {quick, plan.options.seed});
  if (!coarse) return std::nullopt;
  try {
    Problems notes;
    Outcome outcome = weigh_study(*coarse, Weighing(*coarse, store, job, notes));
    outcome.stage = Outcome::Stage::glimpse;
    return outcome;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

std::vector<Posterior> Outcome::posteriors(int case_number, const Job& job) const {
  if (case_number == 0 && !first_posteriors.empty()) return first_posteriors;
  std::vector<Posterior> all(inversions.size());
  for_each_index(static_cast<int>(all.size()), [&](int number) {
    all[number] = inversions[number]->posterior(case_number, job);
  });
  return all;
}

Outcome weigh_study(const Plan& plan, const Weighing& weighing) {
  Outcome outcome{.evidence = weighing.weigh_cases()};
  outcome.ranking = rank_by_evidence(plan.study, outcome.evidence);
  return outcome;
}

void invert_study(const Plan& plan, const Weighing& weighing, Store& store, const Job& job,
                  const Observer& observer, Outcome& outcome) {
  std::vector<std::vector<Eigen::VectorXd>> heads_by_case(outcome.evidence.size());
  for (int number = 0; number < std::ssize(plan.candidates); ++number) {
    const auto& inversion = outcome.inversions.emplace_back(
        std::make_shared<Inversion>(plan, number, weighing.contender(number).ensemble,
                                    outcome.evidence, store, job, [&](const TrainingStep& step) {
                                      if (observer.on_training) observer.on_training(number, step);
                                    }));
    for (auto [so_far, heads] : std::views::zip(heads_by_case, inversion->inferred_heads(job)))
      so_far.push_back(std::move(heads));
  }
  add_paper_scores(plan.study, outcome.evidence, heads_by_case, outcome.ranking);
}

Outcome run_study(const Plan& plan, Store& store, const Job& given, const Observer& observer) {
  std::mutex in_use;
  Problems remarks;
  const Job job{given.stop, given.on_progress, [&](const Message& message) {
                  const std::scoped_lock lock(in_use);
                  append(remarks, {{message}});
                }};
  if (observer.on_early_ranking) {
    if (const auto rough = glimpse(plan, store, job)) observer.on_early_ranking(*rough);
  }
  Problems notes;
  const Weighing weighing(plan, store, job, notes);
  Outcome outcome = weigh_study(plan, weighing);
  outcome.notes = notes;
  if (observer.on_early_ranking) observer.on_early_ranking(outcome);

  weighing.weigh_variations(outcome.evidence, outcome.notes);
  outcome.ranking = rank_by_evidence(plan.study, outcome.evidence);
  outcome.advice = weighing.advise(outcome.evidence.front());
  invert_study(plan, weighing, store, job, observer, outcome);
  job.report({"Refining the fields against the heads", 0, 1});
  outcome.first_posteriors = outcome.posteriors(0, job);
  outcome.stage = Outcome::Stage::finished;
  append(outcome.notes, remarks);
  append(outcome.notes, store.notes());
  if (!store.only_reads()) {
    const Eigen::Vector3d options(static_cast<double>(plan.options.preset.name),
                                  static_cast<double>(plan.options.seed >> 32),
                                  static_cast<double>(plan.options.seed & UINT32_MAX));
    Record latest{{{"preset_and_seed", options}}};
    if (plan.options.solves_on_device) latest.matrices["gpu_flow"].setOnes(1, 1);
    store.save("latest", Fingerprint("run"), latest);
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
        const auto numbers = matrix_in(record, "preset_and_seed", 3).cast<std::uint64_t>().eval();
        return RunOptions{preset_of(static_cast<PresetName>(numbers(0))),
                          numbers(1) << 32 | numbers(2), record.matrices.contains("gpu_flow")};
      });
}

}  // namespace stratarank
