#pragma once

#include "co2/surrogate/views.h"

namespace stratarank::co2 {

/// A trained network in the place of the simulator. It refers to the site, and any thread may call
/// it.
class Surrogate {
 public:
  Surrogate(const Site& site, learning::Forecaster kind, const learning::Weights& weights,
            Seen seen);

  /// A forecast for each case, through all reports or only the first few.
  [[nodiscard]] Eigen::MatrixXd predict(std::span<const Case> cases,
                                        std::optional<int> reports = {}) const;

  struct Slopes {
    Eigen::MatrixXd forecasts;
    Eigen::MatrixXd by_rock;  ///< by each metaparameter and then each latent weight
  };
  /// The slopes of some function of each forecast. `by_forecast` gives those by its entries.
  [[nodiscard]] Slopes differentiate(
      std::span<const Case> cases, int reports,
      const std::function<Eigen::MatrixXd(const Eigen::MatrixXd& forecasts)>& by_forecast) const;

 private:
  Views views_;
  learning::TrainedForecaster network_;
};

}  // namespace stratarank::co2
