#include "learning/forecaster.h"

#include "learning/forecast_networks.h"
#include "learning/training_loop.h"

#include <torch/csrc/autograd/autograd.h>
#include <torch/utils.h>

namespace stratarank::learning {
namespace {

/// The share of training over which the decoder is weaned from the simulator's outputs.
constexpr double weaning_share = 0.3;
/// In standard deviations. Errors are judged by their medians, so the loss is nearly L1.
constexpr double smooth_below = 0.05;

}  // namespace

std::optional<Weights> train_forecaster(const ForecastingProblem& problem, const Schedule& schedule,
                                        const OptimiserSettings& optimiser,
                                        const Control& control) {
  return train_on_best_device(control, [&](torch::Device device) {
    const std::int64_t steps = problem.shape.steps;
    const std::int64_t runs = problem.inputs.count() / 2;
    const auto network = ForecastNetwork::make(problem.shape);
    network->to(device);
    const Tensor inputs = view_of(problem.inputs, device);
    network->standardise_on(inputs, view_of(problem.outputs, device));
    const Tensor outputs = network->standardised(view_of(problem.outputs, device));
    const Tensor is_zero = view_of(problem.outputs, device).view_as(outputs) < 1e-3;
    const Tensor importance = torch::tensor(problem.importance).to(device);

    const auto loss_of = [&](const Tensor& rows, const Tensor& is_given) {
      const Tensor truth = rows_of(outputs, rows);
      Tensor guess = network->forward(rows_of(inputs, rows), steps,
                                      {is_given.defined() ? truth : Tensor(), is_given});
      // Any guess below zero is right for a zero, so the network can place a front by where a
      // smooth curve crosses it.
      guess = torch::maximum(guess, truth).where(rows_of(is_zero, rows), guess);
      return (torch::smooth_l1_loss(guess, truth, at::Reduction::None, smooth_below) * importance)
          .mean();
    };
    int drawn_for = -1;
    Tensor draws;
    const auto training_loss = [&](const Tensor& samples, int epoch) {
      if (std::exchange(drawn_for, epoch) != epoch)
        draws = torch::rand({runs, 1 + steps, 1}, generator_for(~control.seed, epoch));
      const Tensor own = rows_of(draws, samples);
      const double given_share = 1 - epoch / (weaning_share * schedule.epochs);
      return loss_of(2 * samples + (own.select(1, 0).flatten() < 0.5),
                     given_share > 0 ? (own.slice(1, 1) < given_share).to(device) : Tensor());
    };
    const auto validation_loss = [&](const Tensor& samples, int) {
      return loss_of(2 * samples, {});
    };
    const bool is_mixed = control.is_mixed_precision.value_or(MixedPrecision::pays_on(device));
    return with_buffers(
        train(
            {network->parameters(), runs, training_loss, validation_loss, {}, is_mixed, optimiser},
            schedule, control),
        *network);
  });
}

TrainedForecaster::TrainedForecaster(const ForecasterShape& shape, const Weights& weights)
    : network_(ForecastNetwork::make(shape)) {
  freeze(*network_, weights);
}

Samples TrainedForecaster::predict(const Samples& inputs, std::int64_t steps) const {
  use_threads(1);
  const c10::InferenceMode no_records;
  return samples_of(network_->restored(network_->forward(view_of(inputs, torch::kCPU), steps)));
}

Samples TrainedForecaster::slopes(const Samples& inputs, std::int64_t steps,
                                  const std::function<Samples(const Samples&)>& by_outputs) const {
  use_threads(1);
  const Tensor given = view_of(inputs, torch::kCPU).requires_grad_();
  const Tensor outputs = network_->restored(network_->forward(given, steps));
  const Samples seed = by_outputs(samples_of(outputs));
  return samples_of(torch::autograd::grad({outputs}, {given}, {view_of(seed, torch::kCPU)})[0]);
}

}  // namespace stratarank::learning
