#pragma once

#include "pipeline/training.h"
#include "ranking/ranking.h"

namespace stratarank {

/// What a run has found so far.
struct Outcome {
  Ranking ranking;
  std::vector<CaseEvidence> evidence;
  /// For each interpretation: the realisation inferred from a case. Empty until all are trained.
  std::vector<std::function<Realisation(int)>> inferred;
  /// By case and interpretation: that realisation's heads at the case's wells, in metres.
  std::vector<std::vector<Eigen::VectorXd>> simulated_heads;
  Problems notes;

  [[nodiscard]] bool is_final() const { return !inferred.empty(); }
};

struct Observer {
  /// The ranking by evidence, which is known before any network is trained.
  std::function<void(const Outcome&)> on_first_ranking;
  std::function<void(int interpretation, const TrainingStep&)> on_training;
};

/// Runs every stage whose result the store lacks. Throws Stopped if asked to stop.
[[nodiscard]] Outcome run_study(const Plan& plan, Store& store, const Job& job,
                                const Observer& observer = {});

/// The same from stored results alone. Throws BadInput if any is missing.
[[nodiscard]] Outcome recall_study(const Plan& plan, const Job& job);

/// The preset and seed of a study's latest finished run, if it has had one.
[[nodiscard]] std::optional<RunOptions> latest_options(const std::filesystem::path& study);

}  // namespace stratarank
