#pragma once

#include <Eigen/Core>

// Equations 10 to 16 of Rashid and O'Malley (2026).
namespace stratarank {

struct PaperScore {
  double rmse = 0;              ///< r, equation 10
  double normalised_error = 0;  ///< e = r / sigma, with sigma from equation 11
  double score = 0;             ///< s, equation 12
};

[[nodiscard]] PaperScore paper_score(const Eigen::VectorXd& observed,
                                     const Eigen::VectorXd& simulated);

/// Over many cases: the mean RMSE, R of equation 15, and the mean score of equation 14.
[[nodiscard]] PaperScore aggregate(const std::vector<PaperScore>& of_cases);

/// Equations 13 and 14, and equally the weights from log evidences.
[[nodiscard]] Eigen::VectorXd weights_from(const Eigen::VectorXd& scores,
                                           const Eigen::VectorXd& priors);

/// Equation 16: the relative error of conductivity itself, from fields of its log10.
[[nodiscard]] double relative_conductivity_error(const Eigen::VectorXd& inferred,
                                                 const Eigen::VectorXd& truth);

}  // namespace stratarank
