#include "learning/device.h"

#include <ATen/Parallel.h>
#include <ATen/autocast_mode.h>
#include <torch/cuda.h>
#include <torch/utils.h>

namespace stratarank::learning {

using torch::Tensor;

torch::Device best_device() {
  static const bool has_gpu = [] {
    // Every batch has one shape, so the search for its best convolution is made once.
    at::globalContext().setBenchmarkCuDNN(true);
    return torch::cuda::is_available();
  }();
  return has_gpu ? torch::kCUDA : torch::kCPU;
}

std::string device_name() { return best_device().is_cuda() ? "CUDA" : "CPU"; }

void use_threads(int threads) {
  // A thread's first parallel work resets its count, so let that happen first.
  at::internal::lazy_init_num_threads();
  if (at::get_num_threads() != threads) at::set_num_threads(threads);
}

Tensor view_of(const Samples& samples, torch::Device device) {
  return torch::from_blob(const_cast<float*>(samples.values.data()),
                          {samples.count(), samples.width})
      .to(device);
}

Samples samples_of(const Tensor& rows) { return {rows.size(1), flatten({rows})}; }

Tensor rows_of(const Tensor& all, const Tensor& numbers) {
  return all.index_select(0, numbers.to(all.device(), /*non_blocking=*/true));
}

Weights flatten(const std::vector<Tensor>& tensors) {
  Weights weights;
  for (const auto& tensor : tensors) {
    const Tensor values = tensor.detach().cpu().contiguous();
    weights.insert(weights.end(), values.data_ptr<float>(),
                   values.data_ptr<float>() + values.numel());
  }
  return weights;
}

void restore(const std::vector<Tensor>& tensors, const Weights& weights) {
  const torch::NoGradGuard no_gradients;
  const Tensor all = torch::from_blob(const_cast<float*>(weights.data()), {std::ssize(weights)});
  std::int64_t start = 0;
  for (const auto& tensor : tensors) {
    tensor.copy_(all.narrow(0, start, tensor.numel()).view(tensor.sizes()));
    start += tensor.numel();
  }
}

MixedPrecision::MixedPrecision(torch::Device device, bool is_wanted) : type_(device.type()) {
  at::autocast::set_autocast_dtype(type_, torch::kBFloat16);
  at::autocast::set_autocast_enabled(type_, is_wanted);
}

MixedPrecision::~MixedPrecision() {
  at::autocast::set_autocast_enabled(type_, false);
  at::autocast::clear_cache();
}

bool MixedPrecision::pays_on(torch::Device device) {
  return device.is_cuda() && at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
}

}  // namespace stratarank::learning
