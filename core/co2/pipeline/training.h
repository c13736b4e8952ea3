#pragma once

#include "co2/decisions/belief.h"
#include "co2/pipeline/stage.h"

namespace stratarank::co2 {

struct Training {
  std::shared_ptr<const Surrogate> surrogate;
  /// For the samplers. It sees a case once, which halves the time and adds little to the error.
  std::shared_ptr<const Surrogate> quick;
  Fingerprint fingerprint;  ///< of its weights and its test
  std::vector<float> training_losses, validation_losses;
  int weight_count = 0;
  /// For the test runs, which it has not seen.
  Eigen::MatrixXd simulated, predicted, quick_errors;

  [[nodiscard]] Eigen::MatrixXd errors() const { return simulated - predicted; }
};

using EpochSink = std::function<void(const learning::Epoch&)>;

/// What progress is reported under while the network learns.
[[nodiscard]] inline Message training_task() { return "Training the surrogate"; }

/// Cases 1 to `runs` of the seed.
[[nodiscard]] Simulated training_runs(const Context& context);
/// The cases that follow those.
[[nodiscard]] Simulated test_runs(const Context& context);

/// Simulates and trains whatever the store lacks, going on from a checkpoint if there is one.
[[nodiscard]] Training train_surrogate(
    const Context& context, const EpochSink& on_epoch = {},
    learning::Forecaster kind = learning::Forecaster::transformer);

/// Draws from the study's prior.
[[nodiscard]] Belief prior_belief(const Context& context);

}  // namespace stratarank::co2
