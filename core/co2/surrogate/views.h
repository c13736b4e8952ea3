#pragma once

#include "co2/surrogate/forecast.h"
#include "learning/forecaster.h"

namespace stratarank::co2 {

/// How the network sees a case: once from each injector, with that one's monitoring well and fault
/// first. What it learns of one well then serves for the other, and a flag lets it learn how they
/// differ. The two views of a case are neighbouring rows of samples.
class Views {
 public:
  explicit Views(const Site& site);

  [[nodiscard]] learning::ForecasterShape shape(learning::Forecaster kind) const;
  [[nodiscard]] learning::Samples inputs_of(std::span<const Case> cases) const;
  [[nodiscard]] learning::Samples outputs_of(const Eigen::MatrixXd& forecasts) const;
  /// The mean of the two views.
  [[nodiscard]] Eigen::MatrixXd forecasts_of(const learning::Samples& outputs) const;

  /// The chain rule through `forecasts_of`.
  [[nodiscard]] learning::Samples slopes_by_outputs(const Eigen::MatrixXd& by_forecasts) const;
  /// The chain rule through `inputs_of`, to each metaparameter and then each latent weight.
  [[nodiscard]] Eigen::MatrixXd slopes_by_rock(std::span<const Case> cases,
                                               const learning::Samples& by_inputs) const;

 private:
  [[nodiscard]] Eigen::MatrixXf region_means(std::span<const Case> cases) const;
  /// Turns the injected mass into what is missing from it, or back again.
  void flip_injected(Eigen::MatrixXd& forecasts) const;

  const Site& site_;
  Eigen::MatrixXf region_weights_;  ///< from latent weights to each level of each region
};

}  // namespace stratarank::co2
