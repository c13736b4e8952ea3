#pragma once

#include "flow/fitted_surface.h"
#include "flow/responses.h"
#include "study/observations.h"

namespace stratarank {

/// The model's error at a well, as fractions of the spread of the baseline's heads.
inline constexpr std::array error_floors{0.002, 0.006, 0.02, 0.06, 0.2, 0.6};

/// How well an ensemble accounts for one case.
struct Evidence {
  double log_evidence = 0;
  Eigen::VectorXd by_floor;            ///< the log evidence with each error floor alone
  Eigen::Vector2d by_half;             ///< the same from each half of the ensemble
  Eigen::VectorXd without_each;        ///< the same with each observation left out
  Eigen::VectorXd held_out_residuals;  ///< each observation less its prediction from the others
  Eigen::VectorXd fitted_residuals;    ///< the same, when it takes part in the fit
  Eigen::VectorXd coefficients;        ///< of the fitted surface, given the observations
  Eigen::VectorXd quantiles;           ///< of the values that are ranges, likewise
  Eigen::VectorXd readings;            ///< at every probe, likewise
};

/// An ensemble, with the structureless one that has the same boundaries and sources.
struct Contender {
  const Responses& ensemble;
  const Responses& baseline;
  const FittedSurface& surface;
};

/// The density of the observations under a mixture of Gaussians fitted to the ensemble. The mixture
/// runs over the error floor, over heterogeneity that no text mentions, and over heavy tails; the
/// fitted surface is integrated out. docs/method.md has the equations.
///
/// The cases must share their probes and errors. Unless `in_full`, only `log_evidence` is set.
[[nodiscard]] std::vector<Evidence> weigh(const Contender& contender,
                                          const Observations& observations,
                                          std::span<const int> cases, bool in_full);

/// Groups of cases that can be weighed together.
[[nodiscard]] std::vector<std::vector<int>> group_cases(const Observations& observations,
                                                        bool has_fitted_heads);

}  // namespace stratarank
