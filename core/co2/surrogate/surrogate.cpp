#include "co2/surrogate/surrogate.h"

#include "base/job.h"

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

/// Shares the cases among the cores. Rounding depends on the size of a batch, so the cores do not
/// set it.
void for_each_batch(std::span<const Case> cases,
                    const std::function<void(std::span<const Case>, Eigen::Index first)>& work) {
  constexpr std::size_t size = 32;
  for_each_index(static_cast<int>((cases.size() + size - 1) / size), [&](int batch) {
    const std::size_t first = batch * size;
    work(cases.subspan(first, std::min(size, cases.size() - first)),
         static_cast<Eigen::Index>(first));
  });
}

}  // namespace

Surrogate::Surrogate(const Site& site, learning::Forecaster kind, const learning::Weights& weights,
                     Seen seen)
    : views_(site, seen), network_(views_.shape(kind), weights) {}

MatrixXd Surrogate::predict(std::span<const Case> cases, std::optional<int> reports) const {
  const auto steps = reports.value_or(views_.shape({}).steps);
  MatrixXd forecasts(row::count * steps, cases.size());
  for_each_batch(cases, [&](std::span<const Case> batch, Eigen::Index first) {
    forecasts.middleCols(first, batch.size()) =
        views_.forecasts_of(network_.predict(views_.inputs_of(batch), steps));
  });
  return forecasts;
}

Surrogate::Slopes Surrogate::differentiate(
    std::span<const Case> cases, int reports,
    const std::function<MatrixXd(const MatrixXd&)>& by_forecast) const {
  Slopes found{MatrixXd(row::count * reports, cases.size()),
               MatrixXd(meta::count + cases.front().latent.size(), cases.size())};
  for_each_batch(cases, [&](std::span<const Case> batch, Eigen::Index first) {
    const auto by_inputs =
        network_.slopes(views_.inputs_of(batch), reports, [&](const learning::Samples& outputs) {
          const MatrixXd forecasts = views_.forecasts_of(outputs);
          found.forecasts.middleCols(first, batch.size()) = forecasts;
          return views_.slopes_by_outputs(by_forecast(forecasts));
        });
    found.by_rock.middleCols(first, batch.size()) = views_.slopes_by_rock(batch, by_inputs);
  });
  return found;
}

}  // namespace stratarank::co2
