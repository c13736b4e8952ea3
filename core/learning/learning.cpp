#include "learning/learning.h"

#include "learning/networks.h"
#include "learning/training_loop.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/utils.h>

namespace stratarank::learning {
namespace {

constexpr std::int64_t inference_batch = 32;

bool is_mixed(const Architecture& architecture, const Control& control, torch::Device device) {
  return architecture.image_side > 0 &&
         control.is_mixed_precision.value_or(MixedPrecision::pays_on(device));
}

/// A standard normal latent vector for each sample, new in each epoch.
class LatentNoise {
 public:
  LatentNoise(std::uint64_t seed, const Tensor& images, std::int64_t latent)
      : seed_(seed), draws_(torch::empty({images.size(0), latent}, images.options())) {}

  Tensor of(const Tensor& samples, int epoch) {
    if (std::exchange(epoch_, epoch) != epoch)
      draws_.copy_(torch::randn(draws_.sizes(), generator_for(~seed_, epoch)));
    return rows_of(draws_, samples);
  }

 private:
  std::uint64_t seed_;
  int epoch_ = -1;
  Tensor draws_;
};

}  // namespace

std::optional<Weights> train_autoencoder(const Architecture& architecture, const Samples& images,
                                         const Neighbours& neighbours, const Schedule& schedule,
                                         const Control& control) {
  return train_on_best_device(control, [&](torch::Device device) {
    Autoencoder network(architecture);
    network.move_to(device);
    const Tensor all = view_of(images, device);
    network.centre_on(all);
    const NeighbourIndices pairs(neighbours, device);
    LatentNoise noise(control.seed, all, architecture.latent);
    const auto redraw = [&](const Tensor& originals) {
      return network.decode(network.encode(originals).mean);
    };
    const auto training_loss = [&](const Tensor& samples, int epoch) {
      const Tensor originals = rows_of(all, samples);
      const auto code = network.encode(originals);
      const Tensor latents = code.mean + (0.5 * code.log_variance).exp() * noise.of(samples, epoch);
      return reconstruction_loss(network.decode(latents), originals, pairs) +
             kl_weight(epoch, schedule.warm_up_epochs) * kl_divergence(code);
    };
    const auto validation_loss = [&](const Tensor& samples, int) {
      const Tensor originals = rows_of(all, samples);
      return reconstruction_loss(redraw(originals), originals, pairs);
    };
    const auto example = [&](const Tensor& sample) {
      return samples_of(torch::cat({rows_of(all, sample), redraw(rows_of(all, sample))}));
    };
    return with_buffers(train({network.parameters(), images.count(), training_loss, validation_loss,
                               example, is_mixed(architecture, control, device)},
                              schedule, control),
                        network);
  });
}

std::optional<Weights> train_inverse(const InverseProblem& problem, const Schedule& schedule,
                                     const Control& control) {
  return train_on_best_device(control, [&](torch::Device device) {
    Autoencoder autoencoder(problem.architecture);
    autoencoder.move_to(device);
    freeze(autoencoder, problem.autoencoder);
    const Tensor images = view_of(problem.images, device);
    std::vector<Tensor> codes;
    for (const auto& batch : images.split(inference_batch))
      codes.push_back(autoencoder.encode(batch).mean);
    const Tensor means = torch::cat(codes);

    const auto inputs_for = [&](const Tensor& samples, int epoch) {
      const Tensor numbers = samples.contiguous();
      const std::span list(numbers.data_ptr<std::int64_t>(), numbers.numel());
      return view_of(problem.draw_inputs(list, control.seed * 1'000'003 + epoch), device).clone();
    };
    auto network = inverse_network(inputs_for(torch::zeros({1}, torch::kLong), 0).size(1),
                                   problem.architecture.latent);
    network->to(device);
    const auto loss = [&](const Tensor& samples, int epoch) {
      const Tensor latents = network->forward(inputs_for(samples, epoch)).to(torch::kFloat);
      return inverse_loss(autoencoder.decode(latents), rows_of(images, samples), problem.ln_span,
                          latents, rows_of(means, samples));
    };
    const auto example = [&](const Tensor& sample) {
      return samples_of(torch::cat(
          {rows_of(images, sample), autoencoder.decode(network->forward(inputs_for(sample, 0)))}));
    };
    return train({network->parameters(), problem.images.count(), loss, loss, example,
                  is_mixed(problem.architecture, control, device)},
                 schedule, control);
  });
}

Samples infer_latents(const Architecture& architecture, const Weights& inverse,
                      const Samples& inputs) {
  use_threads(1);
  auto network = inverse_network(inputs.width, architecture.latent);
  freeze(*network, inverse);
  return samples_of(network->forward(view_of(inputs, torch::kCPU)));
}

TrainedAutoencoder::TrainedAutoencoder(const Architecture& architecture, const Weights& weights)
    : network_(std::make_shared<Autoencoder>(architecture)) {
  freeze(*network_, weights);
}

Samples TrainedAutoencoder::encode(const Samples& images) const {
  use_threads(1);
  return samples_of(network_->encode(view_of(images, torch::kCPU)).mean);
}

Samples TrainedAutoencoder::decode(const Samples& latents) const {
  use_threads(1);
  return samples_of(network_->decode(view_of(latents, torch::kCPU)));
}

/// A backward pass is linear in its seed, so going backward through it gives the forward slopes.
Samples TrainedAutoencoder::slopes(const Samples& latent, const Samples& directions) const {
  use_threads(1);
  const Tensor latents =
      view_of(latent, torch::kCPU).repeat({directions.count(), 1}).requires_grad_();
  const Tensor images = network_->decode(latents);
  const Tensor seed = torch::zeros_like(images).requires_grad_();
  const auto backward = torch::autograd::grad({images}, {latents}, {seed}, true, true);
  return samples_of(torch::autograd::grad(backward, {seed}, {view_of(directions, torch::kCPU)})[0]);
}

}  // namespace stratarank::learning
