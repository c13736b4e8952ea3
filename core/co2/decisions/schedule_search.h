#pragma once

#include "co2/geomodel/case.h"

#include <functional>

namespace stratarank::co2 {

/// At the end, in Mt, as means over some draws of the rock.
struct Outcome {
  double injected_mt = 0;
  double mobile_mt = 0;
};

/// A tonne that is not injected counts as five that stay mobile, so injecting it all comes first.
[[nodiscard]] inline double cost_of(const Study& study, const Outcome& outcome) {
  const double planned_mt = study.schedule.total_mt_year * study.schedule.injection_years;
  return outcome.mobile_mt + 5 * (planned_mt - outcome.injected_mt);
}

/// The strategies within the training range that agree with `followed` up to `fixed_years`.
struct ScheduleSpace {
  /// The ends of two stages and the rates of three, each as a share of its range.
  using Point = Eigen::Array<double, 2 * stage_count - 1, 1>;

  const Study& study;
  Strategy followed;
  double fixed_years = 0;

  [[nodiscard]] Strategy at(const Point& point) const;
};

using Cost = std::function<double(const Strategy&)>;

/// Bayesian optimisation with the surrogate as its first guess. A Gaussian process learns the
/// surrogate's error from each of `rounds` strategies that it sends to the simulator, and the
/// answer is the best of those.
[[nodiscard]] Strategy search_schedules(const ScheduleSpace& space, const Cost& estimate,
                                        const Cost& simulate, int rounds, Random random);

}  // namespace stratarank::co2
