#pragma once

#include "co2/pipeline/planning.h"
#include "co2/pipeline/siting.h"
#include "co2/pipeline/weighing.h"

#include <future>

namespace stratarank::co2 {

enum class Step { train, assimilate, rank, optimise, advise };

struct StepOptions {
  SamplerOptions sampler;
  bool from_start = false;
};

/// What is known of a storage study so far.
struct Findings {
  std::shared_ptr<const Site> site;
  std::uint64_t seed = 1;
  std::optional<Training> training;
  std::optional<Belief> prior;
  /// For each of the prior's cases, with the surrogate's error. Only figures need them, so they
  /// are made when they are first asked for.
  std::shared_future<Eigen::MatrixXd> prior_forecasts;
  std::string data_hash;  ///< of the measurements that those below rest on
  std::optional<Posterior> posterior;
  std::optional<Ranking> ranking;
  std::optional<Optimum> optimum;
  std::optional<Siting> siting;

  /// The posterior's if there is one.
  [[nodiscard]] const Belief& belief() const { return posterior ? posterior->belief : *prior; }

  /// Forecasts for at most `count` of those draws, with the surrogate's error.
  [[nodiscard]] Eigen::MatrixXd predict(const Strategy& strategy,
                                        std::size_t count = SIZE_MAX) const;

  /// Does a step, after any that it needs. Optimising and advising use measurements if the study
  /// has them, and otherwise the prior. If the table has changed, what rested on it is dropped.
  void carry_out(
      Step step, Store& store, const Job& job, const StepOptions& options = {},
      const EpochSink& on_epoch = {}, const std::function<void()>& on_found = [] {});
  /// Takes up every step that is stored for the study as it stands.
  void recall(const std::filesystem::path& store_folder, const StepOptions& options = {});
};

}  // namespace stratarank::co2
