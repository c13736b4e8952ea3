#pragma once

#include "co2/pipeline/findings.h"
#include "report/plot.h"

namespace stratarank::ui {

[[nodiscard]] Figure error_boxes(const co2::Site& site, const co2::Training& training);
[[nodiscard]] Figure surrogate_cross_plots(const co2::Site& site, const co2::Training& training);

/// The posterior of each metaparameter over its prior.
[[nodiscard]] Figure marginals(const co2::Study& study, const co2::Posterior& posterior);
/// P5 to P95 bands of the prior and the posterior, at the sensors and for the predictions.
[[nodiscard]] Figure sensor_bands(const co2::Findings& findings);
[[nodiscard]] Figure prediction_bands(const co2::Findings& findings);
/// P10, P50 and P90 of some forecasts, on scales that stay put as they change.
[[nodiscard]] Figure schedule_curves(const co2::Findings& findings,
                                     const Eigen::MatrixXd& forecasts);

/// The axes of `schedule_chart`: years, and the first well's rate.
[[nodiscard]] Plot schedule_axes(const QRectF& area, const co2::Study& study);
[[nodiscard]] Figure schedule_chart(const co2::Study& study, const co2::Strategy& strategy);

}  // namespace stratarank::ui
