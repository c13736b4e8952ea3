#include "co2/surrogate/accuracy.h"

namespace stratarank::co2 {
namespace {

using Eigen::ArrayXXd;

constexpr double least_range = 1e-9;

/// Sensors are rows, and reports are columns.
double saturation_error(const ArrayXXd& simulated, const ArrayXXd& predicted) {
  constexpr double threshold = 0.02;
  const ArrayXXd counts = (simulated.max(predicted) > threshold).cast<double>();
  return ((simulated - predicted).abs() * counts).sum() / std::max(counts.sum(), 1.0);
}

/// The mean error, with each column's over its own range.
double error_over_range(const ArrayXXd& simulated, const ArrayXXd& predicted) {
  return ((simulated - predicted).abs().colwise().mean() /
          (simulated.colwise().maxCoeff() - simulated.colwise().minCoeff()).max(least_range))
      .mean();
}

}  // namespace

Eigen::MatrixXd measure_errors(const Site& site, const Eigen::MatrixXd& simulated,
                               const Eigen::MatrixXd& predicted, ErrorScale scale) {
  const auto years = site.report_years();
  const auto while_injecting =
      std::ranges::lower_bound(years, site.study.schedule.injection_years - 1e-9) - years.begin() +
      1;
  const auto as_table = [](const Eigen::VectorXd& forecast) -> ArrayXXd {
    return forecast.reshaped(row::count, Eigen::AutoSize);
  };
  const ArrayXXd ranges =
      as_table(simulated.rowwise().maxCoeff() - simulated.rowwise().minCoeff()).max(least_range);
  Eigen::MatrixXd errors(error_names.size(), simulated.cols());
  for (Eigen::Index run = 0; run < simulated.cols(); ++run) {
    const ArrayXXd truth = as_table(simulated.col(run));
    const ArrayXXd guess = as_table(predicted.col(run));
    const auto sensors = [](const ArrayXXd& table, int first) -> ArrayXXd {
      return table.middleRows(first, 2 * sensors_a_well);
    };
    errors(0, run) =
        saturation_error(sensors(truth, row::saturation), sensors(guess, row::saturation));
    errors(1, run) = error_over_range(sensors(truth, row::pressure), sensors(guess, row::pressure));
    for (int name = row::injected; name <= row::footprint_2; ++name) {
      const auto series = [&](const ArrayXXd& table) -> ArrayXXd {
        return table.row(name)
            .head(name == row::injected ? while_injecting : table.cols())
            .transpose();
      };
      errors(2 + name - row::injected, run) =
          scale == ErrorScale::over_time
              ? error_over_range(series(truth), series(guess))
              : ((series(truth) - series(guess)).abs() / series(ranges)).mean();
    }
  }
  return errors;
}

}  // namespace stratarank::co2
