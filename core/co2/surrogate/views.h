#pragma once

#include "co2/surrogate/forecast.h"
#include "learning/forecaster.h"

namespace stratarank::co2 {

enum class Seen { once = 1, twice };

/// How the network sees a case: once from each injector, with that one's monitoring well and fault
/// first. What it learns of one well then serves for the other, and a flag lets it learn how they
/// differ. The views of a case are neighbouring rows of samples.
class Views {
 public:
  explicit Views(const Site& site, Seen seen = Seen::twice);

  [[nodiscard]] learning::ForecasterShape shape(learning::Forecaster kind) const;
  [[nodiscard]] learning::Samples inputs_of(std::span<const Case> cases) const;
  [[nodiscard]] learning::Samples outputs_of(const Eigen::MatrixXd& forecasts) const;
  /// The mean of the views.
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

  /// Each column, and for a second view the same in another order.
  [[nodiscard]] learning::Samples spread(const Eigen::MatrixXd& columns,
                                         const std::vector<int>& order) const;
  [[nodiscard]] Eigen::MatrixXd summed(const learning::Samples& samples,
                                       const std::vector<int>& order) const;

  const Site& site_;
  int count_;
  Eigen::MatrixXf region_weights_;  ///< from latent weights to each level of each region
};

}  // namespace stratarank::co2
