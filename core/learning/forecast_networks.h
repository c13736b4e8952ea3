#pragma once

#include "learning/forecaster.h"

#include <torch/nn/module.h>

namespace stratarank::learning {

using torch::Tensor;

/// From rows of inputs to standardised outputs: samples by steps by outputs.
class ForecastNetwork : public torch::nn::Module {
 public:
  /// Outputs to go on from in place of the network's own, at the steps where `is_given` holds.
  struct Teacher {
    Tensor outputs, is_given;
  };

  [[nodiscard]] static std::shared_ptr<ForecastNetwork> make(const ForecasterShape& shape);

  /// Takes the means and spreads that standardise the inputs, and the outputs of each step.
  void standardise_on(const Tensor& inputs, const Tensor& outputs);
  [[nodiscard]] Tensor standardised(const Tensor& rows_of_outputs) const;
  /// Rows in the outputs' own units.
  [[nodiscard]] Tensor restored(const Tensor& outputs) const;

  Tensor forward(const Tensor& inputs, std::int64_t steps, const Teacher& teacher = {});

 protected:
  /// The inputs by their kinds, with samples first.
  struct Modalities {
    Tensor rock, curves, controls;
    Tensor regions;  ///< by region and feature; the last `summary_features` are of the whole column
    Tensor step_controls;  ///< by step and control
  };
  static constexpr std::int64_t summary_features = 3;

  explicit ForecastNetwork(const ForecasterShape& given);
  [[nodiscard]] std::int64_t region_features() const { return 2 * shape.levels + summary_features; }
  virtual Tensor forecast(const Modalities& given, std::int64_t steps, const Teacher& teacher) = 0;

  ForecasterShape shape;

 private:
  [[nodiscard]] std::vector<Tensor> features_of(const Tensor& inputs) const;

  std::vector<Tensor> input_means_, input_scales_;
  Tensor output_means_, output_scales_;
};

}  // namespace stratarank::learning
