#include "learning/training_loop.h"

#include "learning/diverged.h"

#include <ATen/CPUGeneratorImpl.h>
#include <torch/utils.h>

#include <algorithm>
#include <chrono>
#include <numbers>

namespace stratarank::learning {
namespace {

using torch::Tensor;

/// PyTorch's default, but from our own generator: the global one is shared by the whole process.
void initialise(const Tensors& parameters, at::Generator generator) {
  const torch::NoGradGuard no_gradients;
  double bound = 0;
  for (const auto& parameter : parameters) {
    if (parameter.dim() > 1) bound = 1 / std::sqrt(static_cast<double>(parameter[0].numel()));
    parameter.copy_(torch::empty(parameter.sizes()).uniform_(-bound, bound, generator));
  }
}

class Training {
 public:
  Training(const Lesson& lesson, const Schedule& schedule, const Control& control)
      : lesson_(lesson),
        schedule_(schedule),
        control_(control),
        parameters_(lesson.parameters),
        best_(zeros_like(parameters_)),
        optimiser_(parameters_, lesson.optimiser),
        piece_size_(schedule.batch) {
    const auto held_out = std::max<std::int64_t>(
        1, std::llround(schedule.validation_share * static_cast<double>(lesson.sample_count)));
    const Tensor shuffled = torch::randperm(lesson.sample_count, generator_for(control.seed, -1));
    validation_ = shuffled.slice(0, 0, held_out);
    training_ = shuffled.slice(0, held_out);
    if (!control.resume) {
      initialise(parameters_, generator_for(control.seed, -2));
      return;
    }
    restore(parameters_, control.resume->weights);
    restore(best_, control.resume->best_weights);
    restore(optimiser_.first_moments, control.resume->first_moments);
    restore(optimiser_.second_moments, control.resume->second_moments);
    training_losses_ = control.resume->training_losses;
    validation_losses_ = control.resume->validation_losses;
  }

  std::optional<Weights> run() {
    using Clock = std::chrono::steady_clock;
    constexpr auto between_checkpoints = std::chrono::seconds(20);
    auto last_checkpoint = Clock::now();
    const auto first_epoch = static_cast<int>(training_losses_.size());
    for (int epoch = first_epoch; epoch < schedule_.epochs && !has_stalled(); ++epoch) {
      const bool stopping = control_.stop.stop_requested();
      const bool is_saved =
          epoch == first_epoch || stopping || Clock::now() - last_checkpoint > between_checkpoints;
      if (control_.on_checkpoint && epoch > first_epoch && is_saved) {
        control_.on_checkpoint(
            {flatten(parameters_), flatten(best_), flatten(optimiser_.first_moments),
             flatten(optimiser_.second_moments), training_losses_, validation_losses_});
        last_checkpoint = Clock::now();
      }
      // Long epochs are each saved as they start, so a stop need not wait for their end.
      if (!train_epoch(epoch, is_saved ? control_.stop : std::stop_token())) return std::nullopt;
      validate(epoch);
    }
    return flatten(best_);
  }

 private:
  /// This member's part of the mean loss over some samples, with its gradients if they are on. It
  /// goes in smaller pieces from the time that memory runs out.
  Tensor share_of_loss(const Lesson::Loss& loss_of, const Tensor& samples, int epoch) {
    const Tensor own = samples.slice(0, control_.team.rank, samples.numel(), control_.team.size);
    while (true) {
      Tensor total = torch::zeros({}, parameters_[0].options());
      for (const auto& parameter : parameters_) parameter.mutable_grad().reset();
      try {
        for (std::int64_t first = 0; first < own.numel(); first += piece_size_) {
          const Tensor piece = own.slice(0, first, first + piece_size_);
          const Tensor loss =
              evaluate(loss_of, piece, epoch) *
              (static_cast<double>(piece.numel()) / static_cast<double>(samples.numel()));
          if (loss.requires_grad()) loss.backward();
          total += loss.detach();
        }
        return total;
      } catch (const c10::OutOfMemoryError&) {
        if (piece_size_ == 1) throw;
        piece_size_ /= 2;
        if (control_.on_shortage) control_.on_shortage(Shortage::split_batches);
      }
    }
  }

  [[nodiscard]] Tensor evaluate(const Lesson::Loss& loss_of, const Tensor& piece, int epoch) const {
    const MixedPrecision precision(parameters_[0].device(), lesson_.is_mixed_precision);
    return loss_of(piece, epoch);
  }

  void sum_over_team(const Tensors& tensors) const {
    if (control_.team.size == 1) return;
    Weights values = flatten(tensors);
    control_.team.sum(values);
    restore(tensors, values);
  }

  void step(std::int64_t number, double learning_rate) const {
    const torch::NoGradGuard no_gradients;
    Tensors gradients;
    for (const auto& parameter : parameters_)
      gradients.push_back(parameter.grad().defined() ? parameter.grad()
                                                     : torch::zeros_like(parameter));
    sum_over_team(gradients);
    optimiser_.step(gradients, number, learning_rate);
  }

  [[nodiscard]] double learning_rate_in(int epoch) const {
    const auto& settings = lesson_.optimiser;
    const double decay =
        schedule_.decays ? (1 + std::cos(std::numbers::pi * epoch / schedule_.epochs)) / 2 : 1;
    const double rise = std::min(1.0, (epoch + 1.0) / (settings.rising_epochs + 1));
    return rise * (settings.least_learning_rate +
                   (schedule_.learning_rate - settings.least_learning_rate) * decay);
  }

  [[nodiscard]] bool has_stalled() const {
    const auto since_best = validation_losses_.end() - std::ranges::min_element(validation_losses_);
    return lesson_.optimiser.patience > 0 && since_best > lesson_.optimiser.patience;
  }

  bool train_epoch(int epoch, const std::stop_token& stop) {
    Tensor order = training_.index_select(
        0, torch::randperm(training_.numel(), generator_for(control_.seed, epoch)));
    if (schedule_.samples_an_epoch > 0) order = order.slice(0, 0, schedule_.samples_an_epoch);
    const auto batches = order.split(schedule_.batch);
    auto number = epoch * std::ssize(batches);
    Tensor total = torch::zeros({}, parameters_[0].options());
    for (const auto& batch : batches) {
      if (stop.stop_requested()) return false;
      total += share_of_loss(lesson_.training_loss, batch, epoch);
      step(++number, learning_rate_in(epoch));
    }
    sum_over_team({total});
    training_losses_.push_back(total.item<float>() / static_cast<float>(batches.size()));
    return true;
  }

  void validate(int epoch) {
    const torch::NoGradGuard no_gradients;
    const Tensor total = share_of_loss(lesson_.validation_loss, validation_, epoch);
    sum_over_team({total});
    const auto loss = total.item<float>();
    if (!std::isfinite(loss)) throw Diverged();
    if (epoch == 0 || loss < std::ranges::min(validation_losses_))
      at::_foreach_copy_(best_, parameters_);
    validation_losses_.push_back(loss);
    if (!control_.on_epoch) return;
    control_.on_epoch({training_losses_, validation_losses_, schedule_.epochs,
                       [this] { return lesson_.example(validation_.slice(0, 0, 1)); }});
  }

  const Lesson& lesson_;
  const Schedule& schedule_;
  const Control& control_;
  Tensors parameters_, best_;
  Optimiser optimiser_;
  Tensor training_, validation_;
  std::vector<float> training_losses_, validation_losses_;
  std::int64_t piece_size_;
};

}  // namespace

at::Generator generator_for(std::uint64_t seed, int purpose) {
  // The generator uses only the low 32 bits of its seed.
  const std::uint64_t mixed = (seed * 1'000'003 + purpose + 3) * 0x9e3779b97f4a7c15;
  return at::detail::createCPUGenerator(mixed >> 32);
}

std::optional<Weights> train(const Lesson& lesson, const Schedule& schedule,
                             const Control& control) {
  return Training(lesson, schedule, control).run();
}

std::optional<Weights> with_buffers(std::optional<Weights> trained,
                                    const torch::nn::Module& network) {
  const Weights buffers = flatten(network.buffers());
  if (trained) trained->insert(trained->end(), buffers.begin(), buffers.end());
  return trained;
}

void freeze(torch::nn::Module& network, const Weights& weights) {
  auto tensors = network.parameters();
  for (const auto& buffer : network.buffers()) tensors.push_back(buffer);
  restore(tensors, weights);
  for (auto& parameter : network.parameters()) parameter.requires_grad_(false);
}

}  // namespace stratarank::learning
