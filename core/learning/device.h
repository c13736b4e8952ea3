#pragma once

#include "learning/learning.h"

#include <torch/types.h>

namespace stratarank::learning {

/// The GPU if there is one.
[[nodiscard]] torch::Device best_device();

/// For the calling thread.
void use_threads(int threads);

/// Shares the samples' memory if the device is the CPU.
[[nodiscard]] torch::Tensor view_of(const Samples& samples, torch::Device device);

[[nodiscard]] Samples samples_of(const torch::Tensor& rows);
[[nodiscard]] torch::Tensor rows_of(const torch::Tensor& all, const torch::Tensor& numbers);

[[nodiscard]] Weights flatten(const std::vector<torch::Tensor>& tensors);
void restore(const std::vector<torch::Tensor>& tensors, const Weights& weights);

/// While it lives, products and convolutions take bfloat16, if asked to.
class MixedPrecision {
 public:
  MixedPrecision(torch::Device device, bool is_wanted);
  ~MixedPrecision();
  MixedPrecision(const MixedPrecision&) = delete;
  MixedPrecision& operator=(const MixedPrecision&) = delete;

  /// Whether the device is known to gain by it.
  [[nodiscard]] static bool pays_on(torch::Device device);

 private:
  torch::DeviceType type_;
};

/// Does some work on the best device, and again on the CPU if memory runs out there.
auto on_best_device(const std::function<void(Shortage)>& tell, const auto& work) {
  try {
    return work(best_device());
  } catch (const c10::OutOfMemoryError&) {
    if (tell) tell(Shortage::moved_to_cpu);
    return work(torch::Device(torch::kCPU));
  }
}

}  // namespace stratarank::learning
