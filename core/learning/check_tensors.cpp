// Checks the tensor code on the best device at hand, and times the paper's VAE against the same
// network in plain eager PyTorch. Exits with 1 if a check fails.
#include "learning/device.h"
#include "learning/forecaster.h"
#include "learning/grid_solver.h"
#include "learning/networks.h"

#include <ATen/Parallel.h>
#include <torch/optim/adam.h>

#include <chrono>
#include <cstdio>

namespace stratarank::learning {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::vector<double> values_of(const Tensor& tensor) {
  const Tensor all = tensor.contiguous();
  return {all.data_ptr<double>(), all.data_ptr<double>() + all.numel()};
}

/// Makes up heads over eight orders of contrast, and recovers them from their inflows.
bool check_solver(std::int64_t side, std::int64_t count) {
  const auto random = [&] { return torch::rand({count, side, side}, torch::kDouble); };
  const Tensor east = torch::pow(1e-8, random().round());
  const Tensor south = torch::pow(1e-8, random().round());
  const Tensor grounds = torch::zeros_like(east);
  east.select(2, -1).zero_();
  south.select(1, -1).zero_();
  grounds.select(2, 0).fill_(1);
  const Tensor heads = random();
  const Tensor eastward = east * (heads - heads.roll(-1, 2));
  const Tensor southward = south * (heads - heads.roll(-1, 1));
  const Tensor inflows =
      grounds * heads + eastward - eastward.roll(1, 2) + southward - southward.roll(1, 1);
  const GridNetworks networks{
      side, side, 1, values_of(east), values_of(south), values_of(grounds), values_of(inflows)};

  const double error = (torch::tensor(solve_grids(networks, {}), torch::kDouble) - heads.flatten())
                           .abs()
                           .max()
                           .item<double>();
  const auto start = Clock::now();
  std::ignore = solve_grids(networks, {});
  std::printf("solver: error %.1e of the range, %.2f ms a field\n", error,
              1e3 * seconds_since(start) / static_cast<double>(count));
  return error < 1e-4;
}

Neighbours square_neighbours(std::int64_t side) {
  Neighbours pairs;
  for (std::int64_t pixel = 0; pixel < side * side; ++pixel) {
    pairs.east.push_back(pixel % side + 1 < side ? pixel + 1 : -1);
    pairs.south.push_back(pixel / side + 1 < side ? pixel + side : -1);
  }
  return pairs;
}

/// Single precision, the default layout, PyTorch's own Adam, and the loss read at every step.
double time_plain_epoch(const Architecture& architecture, const Tensor& images) {
  Autoencoder network(architecture);
  network.to(images.device());
  torch::optim::Adam adam(network.parameters(), torch::optim::AdamOptions(1e-4));
  Clock::time_point start;
  for (int epoch = 0; epoch < 2; ++epoch) {
    start = Clock::now();
    for (const auto& batch : images.split(32)) {
      const auto code = network.encode(batch);
      const Tensor error = (network.decode(code.mean + (0.5 * code.log_variance).exp() *
                                                           torch::randn_like(code.mean)) -
                            batch)
                               .view({-1, architecture.image_side, architecture.image_side});
      const Tensor loss = error.abs().mean() +
                          0.1 * (error.diff(1, 1).abs().mean() + error.diff(1, 2).abs().mean()) +
                          0.01 * kl_divergence(code);
      adam.zero_grad();
      loss.backward();
      adam.step();
      std::ignore = loss.item<float>();
    }
  }
  return seconds_since(start);
}

bool check_training(std::int64_t side, std::int64_t count, int threads) {
  const Architecture architecture{.image_side = side, .pixels = side * side, .latent = 128};
  const Tensor images =
      (torch::rand({count + 1, side, 1}) < 0.3).expand({-1, -1, side}).to(torch::kFloat).flatten(1);
  auto start = Clock::now();
  double tuned_s = 0;
  bool learns = false;
  const Control control{.threads = threads, .on_epoch = [&](const Epoch& epoch) {
                          tuned_s = seconds_since(std::exchange(start, Clock::now()));
                          learns = epoch.training_losses.back() < epoch.training_losses.front();
                        }};
  std::ignore =
      train_autoencoder(architecture, {side * side, flatten({images})}, square_neighbours(side),
                        {.epochs = 3, .validation_share = 0}, control);
  const double plain_s = time_plain_epoch(architecture, images.slice(0, 1).to(best_device()));
  std::printf(
      "training: the loss %s; an epoch takes %.3f s, and %.3f s plain: %.2f times as fast\n",
      learns ? "falls" : "does not fall", tuned_s, plain_s, plain_s / tuned_s);
  return learns;
}

/// Teaches the transformer the running sum of a control times a property of the rock, and tries it
/// on the CPU with new samples.
bool check_forecaster(std::int64_t runs, int epochs) {
  const ForecasterShape shape{.rock = 2,
                              .curves = 1,
                              .controls = 1,
                              .regions = 2,
                              .levels = 3,
                              .steps = 6,
                              .step_controls = 1,
                              .step_outputs = 1};
  const auto outputs_for = [&](const Tensor& inputs) {
    return inputs.slice(1, 0, 1) * inputs.slice(1, -shape.steps).cumsum(1);
  };
  const Tensor seen = torch::rand({2 * runs, shape.inputs()});
  const auto weights =
      train_forecaster({shape, samples_of(seen), samples_of(outputs_for(seen)), {1}},
                       {.epochs = epochs, .learning_rate = 6e-3, .decays = true},
                       {.weight_decay = 0.1, .largest_gradient = 2, .orthogonalises = true}, {});
  const Tensor fresh = torch::rand({200, shape.inputs()});
  const Samples guesses =
      TrainedForecaster(shape, *weights).predict(samples_of(fresh), shape.steps);
  const Tensor truth = outputs_for(fresh);
  const auto error =
      ((view_of(guesses, torch::kCPU) - truth).norm() / (truth - truth.mean(0)).norm())
          .item<double>();
  std::printf("forecaster: error %.3f of the spread\n", error);
  return error < 0.25;
}

}  // namespace
}  // namespace stratarank::learning

int main(int count, char** words) try {
  using namespace stratarank::learning;
  const bool is_small = count > 1 && std::string_view(words[1]) == "--small";
  const bool has_gpu = best_device().is_cuda();
  const int threads = at::get_num_threads();
  std::printf("device: %s, with %d threads\n", device_name().c_str(), threads);
  torch::manual_seed(1);
  const bool solves = check_solver(is_small ? 24 : 128, has_gpu ? 128 : 4);
  const bool learns = check_training(is_small ? 32 : 256, has_gpu ? 1280 : 96, threads);
  const bool forecasts = check_forecaster(400, is_small ? 8 : 30);
  return solves && learns && forecasts ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
