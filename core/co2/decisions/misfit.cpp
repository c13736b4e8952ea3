#include "co2/decisions/misfit.h"

#include <Eigen/Cholesky>

#include <ranges>

namespace stratarank::co2 {

using Eigen::MatrixXd;
using Eigen::placeholders::all;

std::vector<Case> cases_at(const MatrixXd& points, const Prior& prior, const Strategy& strategy) {
  std::vector<Case> cases;
  for (const auto& point : points.colwise()) {
    cases.push_back({{}, point.tail(point.size() - meta::count), strategy});
    for (int name = 0; name < meta::count; ++name)
      cases.back().metaparameters[name] = prior[name].at(point[name]);
  }
  return cases;
}

std::vector<int> entries_of(std::span<const Measurement> measurements) {
  std::vector<int> entries;
  for (const auto& each : measurements) entries.push_back(entry_of(row_of(each), each.report));
  return entries;
}

int reports_in(std::span<const Measurement> measurements) {
  return std::ranges::max(measurements, {}, &Measurement::report).report + 1;
}

Likelihood likelihood_of(std::span<const Measurement> measurements, const Site& site,
                         const Prior& prior, const Surrogate& surrogate, const ErrorModel& errors) {
  Eigen::VectorXd wanted = -errors.bias;
  MatrixXd covariance = errors.covariance;
  for (const auto& [index, each] : std::views::enumerate(measurements)) {
    wanted[index] += each.value;
    covariance(index, index) += each.sigma * each.sigma;
  }
  const auto at = [&site, &surrogate, prior, wanted, total = Eigen::LLT<MatrixXd>(covariance),
                   entries = entries_of(measurements),
                   reports = reports_in(measurements)](const MatrixXd& points, bool with_slopes) {
    const auto residuals = [&](const MatrixXd& forecasts) -> MatrixXd {
      return -(forecasts(entries, all).colwise() - wanted);
    };
    const auto by_forecast = [&](const MatrixXd& forecasts) {
      MatrixXd slopes = MatrixXd::Zero(forecasts.rows(), forecasts.cols());
      const MatrixXd weighted = total.solve(residuals(forecasts));
      // Two gauges may share an entry.
      for (const auto& [index, entry] : std::views::enumerate(entries))
        slopes.row(entry) += weighted.row(index);
      return slopes;
    };
    const auto cases = cases_at(points, prior, site.study.monitoring.strategy);
    auto [forecasts, slopes] = with_slopes ? surrogate.differentiate(cases, reports, by_forecast)
                                           : Surrogate::Slopes{surrogate.predict(cases, reports)};
    for (int name = 0; with_slopes && name < meta::count; ++name)
      slopes.row(name) *= prior[name].span();
    return Likelihood::Values{
        -total.matrixL().solve(residuals(forecasts)).colwise().squaredNorm().transpose() / 2,
        std::move(slopes)};
  };
  return {meta::count, meta::count + site.basis.size(), at};
}

}  // namespace stratarank::co2
