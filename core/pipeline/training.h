#pragma once

#include "base/job.h"
#include "flow/responses.h"
#include "inversion/canvas.h"
#include "pipeline/plan.h"
#include "store/store.h"

namespace stratarank {

enum class Network { autoencoder, inverse };

/// One epoch, as the window shows it.
struct TrainingStep {
  Network network = Network::autoencoder;
  const learning::Epoch& epoch;
  const Canvas& canvas;
};

/// The count of threads that training uses on this machine.
[[nodiscard]] int training_threads();

/// The field that a candidate's networks infer from each column of `readings`. Trains whichever of
/// them the store lacks, going on from a checkpoint if there is one.
[[nodiscard]] std::function<Field(int)> infer_fields(
    const Plan& plan, const Candidate& candidate, const Responses& responses,
    const Eigen::MatrixXd& readings, Store& store, const Job& job,
    const std::function<void(const TrainingStep&)>& on_step);

}  // namespace stratarank
