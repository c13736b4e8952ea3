#pragma once

#include "learning/optimiser_settings.h"

#include <torch/types.h>

namespace stratarank::learning {

using Tensors = std::vector<torch::Tensor>;

[[nodiscard]] Tensors zeros_like(const Tensors& tensors);

/// AdamW or Muon, with its state in the open so that it can be saved.
struct Optimiser {
  Optimiser(Tensors tuned, const OptimiserSettings& chosen);

  /// Steps are numbered from 1. It may alter the gradients.
  void step(const Tensors& gradients, std::int64_t number, double learning_rate) const;

  OptimiserSettings settings;
  Tensors parameters, first_moments, second_moments;
};

}  // namespace stratarank::learning
