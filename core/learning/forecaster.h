#pragma once

#include "learning/learning.h"
#include "learning/optimiser_settings.h"

// The surrogate of the storage simulator, as plain values in and out.
namespace stratarank::learning {

/// Changes whenever the same inputs would give other weights.
inline constexpr int forecaster_version = 1;

/// The perceptron is a baseline.
enum class Forecaster { transformer, perceptron };

/// A row of inputs has the rock's parameters, those of its curves, the controls, ln k at each level
/// of each region, and the controls of each step. A row of outputs has those of each step,
/// and none is negative.
struct ForecasterShape {
  Forecaster kind = Forecaster::transformer;
  std::int64_t rock = 0, curves = 0, controls = 0;
  std::int64_t regions = 0, levels = 0;
  std::int64_t steps = 0, step_controls = 0, step_outputs = 0;

  [[nodiscard]] std::int64_t inputs() const {
    return rock + curves + controls + regions * levels + steps * step_controls;
  }
};

/// Each run is seen in two views, which are neighbouring rows. An epoch takes one of them.
struct ForecastingProblem {
  ForecasterShape shape;
  Samples inputs, outputs;
  std::vector<float> importance;  ///< of each of a step's outputs, in the loss
};

[[nodiscard]] std::optional<Weights> train_forecaster(const ForecastingProblem& problem,
                                                      const Schedule& schedule,
                                                      const OptimiserSettings& optimiser,
                                                      const Control& control);

class ForecastNetwork;

/// Works on the CPU. Any thread may call it, and each call uses that thread alone.
class TrainedForecaster {
 public:
  TrainedForecaster(const ForecasterShape& shape, const Weights& weights);

  /// The outputs of the first few steps.
  [[nodiscard]] Samples predict(const Samples& inputs, std::int64_t steps) const;
  /// The slopes, by the inputs, of a function whose slopes by those outputs are given.
  [[nodiscard]] Samples slopes(
      const Samples& inputs, std::int64_t steps,
      const std::function<Samples(const Samples& outputs)>& by_outputs) const;

 private:
  std::shared_ptr<ForecastNetwork> network_;
};

}  // namespace stratarank::learning
