#include "co2/bench/surrogate_errors.h"

#include "co2/pipeline/training.h"
#include "co2/surrogate/accuracy.h"
#include "inversion/canvas.h"

#include <Eigen/Cholesky>

#include <ranges>

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

MatrixXd predict_linearly(const Site& site, const Simulated& runs, std::span<const Case> cases) {
  const Views views(site);
  MatrixXd inputs = columns_of(views.inputs_of(runs.cases)).cast<double>();
  const MatrixXd outputs = columns_of(views.outputs_of(runs.forecasts)).cast<double>();
  const Eigen::VectorXd means = inputs.rowwise().mean();
  inputs.colwise() -= means;
  MatrixXd normal = inputs * inputs.transpose();
  // Many of the controls repeat one another, so a slight ridge is needed.
  normal.diagonal() = 1.001 * normal.diagonal().array() + 1e-9;
  const MatrixXd slopes = normal.llt().solve(inputs * outputs.transpose()).transpose();
  const MatrixXd asked = columns_of(views.inputs_of(cases)).cast<double>();
  const MatrixXd guesses =
      (slopes * (asked.colwise() - means)).colwise() + outputs.rowwise().mean();
  return within_bounds(site, views.forecasts_of(samples_of(guesses)));
}

}  // namespace

Figures measure_surrogate(const Context& context) {
  const Training transformer = train_surrogate(context);
  const Training perceptron = train_surrogate(context, {}, learning::Forecaster::perceptron);
  Figures figures;
  const auto add = [&](const char* prefix, const MatrixXd& predicted, ErrorScale scale) {
    const MatrixXd medians =
        quantiles_of(measure_errors(context.site, transformer.simulated, predicted, scale), {0.5});
    for (const auto& [index, name] : std::views::enumerate(error_names) |
                                         std::views::drop(scale == ErrorScale::over_time ? 2 : 0))
      figures.emplace_back(fmt::format("{}{}", prefix, name), medians(index));
  };
  add("", transformer.predicted, ErrorScale::across_cases);
  add("over_time_", transformer.predicted, ErrorScale::over_time);
  add("mlp_", perceptron.predicted, ErrorScale::across_cases);
  add("linear_", predict_linearly(context.site, training_runs(context), test_runs(context).cases),
      ErrorScale::across_cases);
  figures.append_range(Figures{{"training_runs", context.site.study.surrogate.runs},
                               {"test_runs", transformer.simulated.cols()},
                               {"cells", context.site.layout.grid.cells()},
                               {"epochs", transformer.training_losses.size()},
                               {"parameters", transformer.weight_count},
                               {"mlp_parameters", perceptron.weight_count}});
  return figures;
}

}  // namespace stratarank::co2
