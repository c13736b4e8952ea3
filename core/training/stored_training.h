#pragma once

#include "base/job.h"
#include "learning/learning.h"
#include "store/store.h"

namespace stratarank {

[[nodiscard]] Fingerprint with_schedule(Fingerprint print, const learning::Schedule& schedule);

[[nodiscard]] Message describe_shortage(learning::Shortage shortage);

/// A network to train, in either workspace.
struct TrainingTask {
  Message task;
  std::uint64_t seed = 0;
  int threads = 1;
  std::function<std::optional<learning::Weights>(const learning::Control&)> train;
  std::function<void(const learning::Epoch&)> on_epoch;
  /// Adds what is to be stored beside the weights.
  std::function<void(Record&)> complete;
};

/// The record of a trained network: its weights, its losses and where it was trained. If the store
/// lacks it, training goes on from any checkpoint there.
[[nodiscard]] Record stored_training(std::string_view kind, const Fingerprint& inputs,
                                     const TrainingTask& task, Store& store, const Job& job);

}  // namespace stratarank
