#include "learning/learning.h"

#include "learning/networks.h"
#include "learning/training_loop.h"

#include <ATen/Parallel.h>
#include <torch/cuda.h>
#include <torch/utils.h>

namespace stratarank::learning {
namespace {

constexpr std::int64_t inference_batch = 64;

torch::Device device() { return torch::cuda::is_available() ? torch::kCUDA : torch::kCPU; }

void use_threads(int threads) {
  // A thread's first parallel work resets its count, so let that happen first.
  at::internal::lazy_init_num_threads();
  at::set_num_threads(threads);
}

/// Shares the samples' memory if the device is the CPU.
Tensor view_of(const Samples& samples) {
  return torch::from_blob(const_cast<float*>(samples.values.data()),
                          {samples.count(), samples.width})
      .to(device());
}

Samples samples_of(const Tensor& rows) { return {rows.size(1), flatten({rows})}; }

Tensor rows_of(const Tensor& all, const Tensor& numbers) {
  return all.index_select(0, numbers.to(all.device()));
}

Tensor in_batches(const Tensor& rows, const std::function<Tensor(const Tensor&)>& apply) {
  const torch::NoGradGuard no_gradients;
  std::vector<Tensor> results;
  for (const auto& batch : rows.split(inference_batch)) results.push_back(apply(batch));
  return torch::cat(results);
}

void freeze(torch::nn::Module& network, const Weights& weights) {
  network.to(device());
  auto tensors = network.parameters();
  tensors.append_range(network.buffers());
  restore(tensors, weights);
  for (auto& parameter : network.parameters()) parameter.requires_grad_(false);
}

}  // namespace

std::string device_name() { return device().is_cuda() ? "CUDA" : "CPU"; }

std::optional<Weights> train_autoencoder(const Architecture& architecture, const Samples& images,
                                         const Neighbours& neighbours, const Schedule& schedule,
                                         const Control& control) {
  use_threads(control.threads);
  Autoencoder network(architecture);
  network.to(device());
  const Tensor all = view_of(images);
  network.centre_on(all);
  const NeighbourIndices pairs(neighbours, device());
  const auto redraw = [&](const Tensor& originals) {
    return network.decode(network.encode(originals).mean);
  };
  auto weights = train(
      {.parameters = network.parameters(),
       .sample_count = images.count(),
       .training_loss =
           [&](const Tensor& batch, int epoch, at::Generator& noise) {
             const Tensor originals = rows_of(all, batch);
             const auto code = network.encode(originals);
             const Tensor draws = torch::randn(code.mean.sizes(), noise).to(device());
             const Tensor latents = code.mean + (0.5 * code.log_variance).exp() * draws;
             return reconstruction_loss(network.decode(latents), originals, pairs) +
                    kl_weight(epoch, schedule.warm_up_epochs) * kl_divergence(code);
           },
       .validation_loss =
           [&](const Tensor& batch, at::Generator&) {
             const Tensor originals = rows_of(all, batch);
             return reconstruction_loss(redraw(originals), originals, pairs);
           },
       .example =
           [&](const Tensor& sample) {
             return samples_of(torch::cat({rows_of(all, sample), redraw(rows_of(all, sample))}));
           }},
      schedule, control);
  if (weights) weights->append_range(flatten(network.buffers()));
  return weights;
}

std::optional<Weights> train_inverse(const InverseProblem& problem, const Schedule& schedule,
                                     const Control& control) {
  use_threads(control.threads);
  Autoencoder autoencoder(problem.architecture);
  freeze(autoencoder, problem.autoencoder);
  const Tensor images = view_of(problem.images);
  const Tensor means =
      in_batches(images, [&](const Tensor& batch) { return autoencoder.encode(batch).mean; });

  const auto inputs_for = [&](const Tensor& batch, std::int64_t seed) {
    return view_of(
               problem.draw_inputs(
                   {batch.data_ptr<std::int64_t>(), static_cast<std::size_t>(batch.numel())}, seed))
        .clone();
  };
  auto network = inverse_network(inputs_for(torch::zeros({1}, torch::kLong), 0).size(1),
                                 problem.architecture.latent);
  network->to(device());
  const auto loss = [&](const Tensor& batch, at::Generator& noise) {
    const Tensor latents = network->forward(inputs_for(
        batch, torch::randint(INT64_MAX, {1}, noise, torch::kLong).item<std::int64_t>()));
    return inverse_loss(problem.ln_span * autoencoder.decode(latents),
                        problem.ln_span * rows_of(images, batch), latents, rows_of(means, batch));
  };
  return train({.parameters = network->parameters(),
                .sample_count = problem.images.count(),
                .training_loss = [&](const Tensor& batch, int,
                                     at::Generator& noise) { return loss(batch, noise); },
                .validation_loss = loss,
                .example =
                    [&](const Tensor& sample) {
                      return samples_of(torch::cat(
                          {rows_of(images, sample),
                           autoencoder.decode(network->forward(inputs_for(sample, 0)))}));
                    }},
               schedule, control);
}

Samples infer_images(const Architecture& architecture, const Weights& autoencoder,
                     const Weights& inverse, const Samples& inputs, int threads) {
  use_threads(threads);
  Autoencoder decoder(architecture);
  freeze(decoder, autoencoder);
  auto network = inverse_network(inputs.width, architecture.latent);
  freeze(*network, inverse);
  return samples_of(in_batches(view_of(inputs), [&](const Tensor& batch) {
    return decoder.decode(network->forward(batch));
  }));
}

}  // namespace stratarank::learning
