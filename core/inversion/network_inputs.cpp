#include "inversion/network_inputs.h"

#include "base/statistics.h"
#include "inversion/canvas.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

constexpr Range log10_gradients{-3.7, -1.7};
constexpr double test_noise_log10 = 0.3;
constexpr double gain_noise_fraction = 0.1;

}  // namespace

NetworkInputs::NetworkInputs(const FlowModel& model, const Responses& responses, Noise noise)
    : model_(model),
      responses_(responses),
      noise_(noise),
      well_count_(
          static_cast<int>(std::ranges::count(model.gauges, ObservationKind::head, &Gauge::kind))) {
  const Eigen::VectorXd middles = Eigen::VectorXd::Constant(model.quantile_count, 0.5);
  for (const auto& stress : model.stresses) {
    if (has_level(stress.kind) && !stress.cells.empty() && stress.fitted_basis.size() == 0)
      given_level_m_ = stress.level.at(middles).mean();
  }
  const std::vector all(std::from_range,
                        std::views::iota(std::int64_t{0}, std::int64_t{responses.size()}));
  const Eigen::MatrixXd features = features_of(draw_readings(all, 0));
  mean_ = features.rowwise().mean();
  sd_ = (features.colwise() - mean_).rowwise().norm() / std::sqrt(features.cols());
  sd_ = (sd_.array() > 1e-12).select(sd_, 1);
}

Eigen::VectorXd NetworkInputs::draw_coefficients(Random& random) const {
  Eigen::VectorXd coefficients = model_.first_guess;
  if (coefficients.size() == 0) return coefficients;
  // A linearised model holds only near its first guess.
  const double gradient = model_.is_linear() ? std::pow(10, random.within(log10_gradients))
                                             : 0.1 * coefficients.segment<2>(1).norm();
  const double relief = gradient * std::sqrt(model_.domain.area()) / 4;
  const Point way = heading(random.uniform(0, 360));
  coefficients.head<FittedSurface::plane_terms>() +=
      Eigen::Vector3d((model_.is_linear() ? given_level_m_ : 0) + relief * random.normal(),
                      gradient * way.x, gradient * way.y);
  const double bends = random.uniform() * relief;
  for (auto k = FittedSurface::plane_terms; k < coefficients.size(); ++k)
    coefficients[k] += bends * random.normal();
  return coefficients;
}

Eigen::MatrixXd NetworkInputs::draw_readings(std::span<const std::int64_t> columns,
                                             std::uint64_t seed) const {
  Eigen::MatrixXd readings(responses_.probe_count, columns.size());
  for (const auto& [place, column] : std::views::enumerate(columns)) {
    Random random = Random(seed).branch(column);
    const auto terms = responses_.terms_of(static_cast<int>(column));
    auto reading = readings.col(place);
    reading = terms.col(0) + terms.rightCols(terms.cols() - 1) * draw_coefficients(random);
    const double head_noise = noise_ == Noise::of_mean_head
                                  ? 0.01 * reading.head(well_count_).cwiseAbs().mean()
                                  : 0.015 * standard_deviation(reading.head(well_count_));
    for (const auto& [row, gauge] : std::views::enumerate(model_.gauges)) {
      const double sd = gauge.kind == ObservationKind::head ? head_noise
                        : gauge.kind == ObservationKind::flow
                            ? gain_noise_fraction * std::abs(reading[row])
                            : test_noise_log10;
      reading[row] += sd * random.normal();
    }
  }
  return readings;
}

/// With fitted heads, the level says nothing of the field, and the steepness goes in on its own.
Eigen::MatrixXd NetworkInputs::features_of(const Eigen::MatrixXd& readings) const {
  if (model_.surface.size() == 0) return readings;
  Eigen::MatrixXd features(readings.rows() + 1, readings.cols());
  features.topRows(readings.rows()) = readings;
  for (auto column : features.colwise()) {
    auto heads = column.head(well_count_);
    const double spread = std::max(standard_deviation(heads), 1e-9);
    heads = (heads.array() - heads.mean()) / spread;
    column[readings.rows()] = std::log(spread);
  }
  return features;
}

learning::Samples NetworkInputs::draw(std::span<const std::int64_t> columns,
                                      std::uint64_t seed) const {
  return of(draw_readings(columns, seed));
}

learning::Samples NetworkInputs::of(const Eigen::MatrixXd& readings) const {
  // A network is no guide far outside what it has seen.
  constexpr double farthest_sd = 6;
  const Eigen::ArrayXXd standard =
      (features_of(readings).colwise() - mean_).array().colwise() / sd_.array();
  return samples_of(standard.min(farthest_sd).max(-farthest_sd));
}

}  // namespace stratarank
