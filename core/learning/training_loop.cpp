#include "learning/training_loop.h"

#include <ATen/CPUGeneratorImpl.h>
#include <torch/utils.h>

#include <chrono>
#include <numbers>

namespace stratarank::learning {
namespace {

using torch::Tensor;
using Tensors = std::vector<Tensor>;

at::Generator generator_for(std::uint64_t seed, int purpose) {
  // The generator uses only the low 32 bits of its seed.
  const std::uint64_t mixed = (seed * 1'000'003 + purpose + 3) * 0x9e3779b97f4a7c15;
  return at::detail::createCPUGenerator(mixed >> 32);
}

/// PyTorch's default, but from our own generator: the global one is shared by the whole process.
void initialise(const Tensors& parameters, at::Generator generator) {
  const torch::NoGradGuard no_gradients;
  double bound = 0;
  for (const auto& parameter : parameters) {
    if (parameter.dim() > 1) bound = 1 / std::sqrt(static_cast<double>(parameter[0].numel()));
    parameter.copy_(torch::empty(parameter.sizes()).uniform_(-bound, bound, generator));
  }
}

class Adam {
 public:
  explicit Adam(Tensors parameters) : parameters_(std::move(parameters)) {
    for (const auto& parameter : parameters_) {
      first_moments.push_back(torch::zeros_like(parameter));
      second_moments.push_back(torch::zeros_like(parameter));
    }
  }

  /// `number` counts the steps from 1.
  void step(const Tensor& loss, std::int64_t number, double learning_rate) const {
    loss.backward();
    const torch::NoGradGuard no_gradients;
    Tensors gradients;
    for (const auto& parameter : parameters_)
      gradients.push_back(std::exchange(parameter.mutable_grad(), {}));
    const Tensors steps(parameters_.size(),
                        torch::full({}, static_cast<double>(number), parameters_[0].options()));
    at::_fused_adam_(parameters_, gradients, first_moments, second_moments, {}, steps,
                     learning_rate, 0.9, 0.999, 0, 1e-8, false, false);
  }

  Tensors first_moments;
  Tensors second_moments;

 private:
  Tensors parameters_;
};

float validate(const Lesson& lesson, const Tensor& samples, int batch_size, at::Generator noise) {
  const torch::NoGradGuard no_gradients;
  double total = 0;
  for (const auto& batch : samples.split(batch_size)) {
    total +=
        lesson.validation_loss(batch, noise).item<double>() * static_cast<double>(batch.numel());
  }
  return static_cast<float>(total / static_cast<double>(samples.numel()));
}

}  // namespace

Weights flatten(const Tensors& tensors) {
  Weights weights;
  for (const auto& tensor : tensors) {
    const Tensor values = tensor.detach().cpu().contiguous();
    weights.insert(weights.end(), values.data_ptr<float>(),
                   values.data_ptr<float>() + values.numel());
  }
  return weights;
}

void restore(const Tensors& tensors, const Weights& weights) {
  const torch::NoGradGuard no_gradients;
  const Tensor all = torch::tensor(weights);
  std::int64_t start = 0;
  for (const auto& tensor : tensors) {
    tensor.copy_(all.narrow(0, start, tensor.numel()).view(tensor.sizes()));
    start += tensor.numel();
  }
}

std::optional<Weights> train(const Lesson& lesson, const Schedule& schedule,
                             const Control& control) {
  using Clock = std::chrono::steady_clock;
  constexpr auto between_checkpoints = std::chrono::seconds(20);

  const auto held_out = std::max<std::int64_t>(
      1, std::llround(schedule.validation_share * static_cast<double>(lesson.sample_count)));
  const Tensor shuffled = torch::randperm(lesson.sample_count, generator_for(control.seed, -1));
  const Tensor validation = shuffled.slice(0, 0, held_out);
  const Tensor training = shuffled.slice(0, held_out);
  const auto an_epoch = std::min<std::int64_t>(training.numel(), schedule.samples_an_epoch > 0
                                                                     ? schedule.samples_an_epoch
                                                                     : training.numel());
  const auto steps_an_epoch = (an_epoch + schedule.batch - 1) / schedule.batch;

  const Adam adam(lesson.parameters);
  Checkpoint state = control.resume.value_or(Checkpoint{});
  if (control.resume) {
    restore(lesson.parameters, state.weights);
    restore(adam.first_moments, state.first_moments);
    restore(adam.second_moments, state.second_moments);
  } else {
    initialise(lesson.parameters, generator_for(control.seed, -2));
  }

  auto last_checkpoint = Clock::now();
  const auto first_epoch = static_cast<int>(state.training_losses.size());
  for (int epoch = first_epoch; epoch < schedule.epochs; ++epoch) {
    const bool stopping = control.stop.stop_requested();
    const bool is_saved =
        epoch == first_epoch || stopping || Clock::now() - last_checkpoint > between_checkpoints;
    if (control.on_checkpoint && epoch > first_epoch && is_saved) {
      state.weights = flatten(lesson.parameters);
      state.first_moments = flatten(adam.first_moments);
      state.second_moments = flatten(adam.second_moments);
      control.on_checkpoint(state);
      last_checkpoint = Clock::now();
    }
    if (stopping) return std::nullopt;

    auto noise = generator_for(control.seed, epoch);
    const Tensor order =
        training.index_select(0, torch::randperm(training.numel(), noise).slice(0, 0, an_epoch));
    const double decay =
        schedule.decays ? (1 + std::cos(std::numbers::pi * epoch / schedule.epochs)) / 2 : 1;
    auto step = epoch * steps_an_epoch;
    Tensor total = torch::zeros({}, lesson.parameters[0].options());
    for (const auto& batch : order.split(schedule.batch)) {
      // Long epochs are each saved as they start, so a stop need not wait for their end.
      if (is_saved && control.stop.stop_requested()) return std::nullopt;
      const Tensor loss = lesson.training_loss(batch, epoch, noise);
      adam.step(loss, ++step, schedule.learning_rate * decay);
      total += loss.detach();
    }

    const float loss = validate(lesson, validation, schedule.batch, noise);
    if (!std::isfinite(loss)) throw std::runtime_error("Training diverged.");
    if (epoch == 0 || loss < std::ranges::min(state.validation_losses))
      state.best_weights = flatten(lesson.parameters);
    state.training_losses.push_back(total.item<float>() / static_cast<float>(steps_an_epoch));
    state.validation_losses.push_back(loss);
    if (control.on_epoch) {
      control.on_epoch({state.training_losses, state.validation_losses, schedule.epochs, [&] {
                          const torch::NoGradGuard no_gradients;
                          return lesson.example(validation.slice(0, 0, 1));
                        }});
    }
  }
  return std::move(state.best_weights);
}

}  // namespace stratarank::learning
