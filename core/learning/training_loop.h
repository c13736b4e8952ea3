#pragma once

#include "learning/learning.h"

#include <torch/types.h>

namespace stratarank::learning {

/// What the loop needs to know of a network.
struct Lesson {
  std::vector<torch::Tensor> parameters;
  std::int64_t sample_count = 0;
  /// Each takes the numbers of a batch's samples, and a generator for any noise.
  std::function<torch::Tensor(const torch::Tensor& batch, int epoch, at::Generator& noise)>
      training_loss;
  std::function<torch::Tensor(const torch::Tensor& batch, at::Generator& noise)> validation_loss;
  std::function<Samples(const torch::Tensor& sample)> example;
};

/// Adam, keeping the weights with the least validation loss. All randomness comes from the seed and
/// the epoch's number, so a resumed run repeats an unbroken one exactly. Nothing if stopped.
[[nodiscard]] std::optional<Weights> train(const Lesson& lesson, const Schedule& schedule,
                                           const Control& control);

[[nodiscard]] Weights flatten(const std::vector<torch::Tensor>& tensors);
void restore(const std::vector<torch::Tensor>& tensors, const Weights& weights);

}  // namespace stratarank::learning
