#pragma once

#include "learning/device.h"
#include "learning/optimiser.h"

#include <torch/nn/module.h>

namespace stratarank::learning {

/// What the loop needs to know of a network.
struct Lesson {
  std::vector<torch::Tensor> parameters;
  std::int64_t sample_count = 0;
  /// Each is a mean over the numbered samples. A sample's noise must not depend on its company, so
  /// that a batch can be cut into pieces.
  using Loss = std::function<torch::Tensor(const torch::Tensor& samples, int epoch)>;
  Loss training_loss;
  Loss validation_loss;
  std::function<Samples(const torch::Tensor& sample)> example;
  bool is_mixed_precision = false;
  OptimiserSettings optimiser;
};

/// A generator that depends only on the seed and an epoch or other purpose.
[[nodiscard]] at::Generator generator_for(std::uint64_t seed, int purpose);

/// Keeps the weights with the least validation loss. All randomness comes from the seed and
/// the epoch's number, so a resumed run repeats an unbroken one exactly. Nothing if stopped.
[[nodiscard]] std::optional<Weights> train(const Lesson& lesson, const Schedule& schedule,
                                           const Control& control);

/// Trained parameters with the network's buffers after them, as `freeze` takes them.
[[nodiscard]] std::optional<Weights> with_buffers(std::optional<Weights> trained,
                                                  const torch::nn::Module& network);
void freeze(torch::nn::Module& network, const Weights& weights);

/// A member of a team cannot start again alone.
auto train_on_best_device(const Control& control, const auto& train_on) {
  use_threads(control.threads);
  return control.team.size > 1 ? train_on(best_device())
                               : on_best_device(control.on_shortage, train_on);
}

}  // namespace stratarank::learning
