#include "ranking/paper_score.h"

#include "base/statistics.h"

namespace stratarank {

PaperScore paper_score(const Eigen::VectorXd& observed, const Eigen::VectorXd& simulated) {
  constexpr double measurement_share = 0.01;
  constexpr double model_share = 0.02;
  const double sigma =
      std::hypot(measurement_share, model_share) * std::max(observed.cwiseAbs().mean(), 1e-12);
  const double rmse = root_mean_square(observed - simulated);
  return {rmse, rmse / sigma,
          -0.5 * static_cast<double>(observed.size()) * std::pow(rmse / sigma, 2)};
}

PaperScore aggregate(const std::vector<PaperScore>& of_cases) {
  const auto count = static_cast<double>(of_cases.size());
  PaperScore mean;
  for (const auto& each : of_cases) {
    mean.rmse += each.rmse / count;
    mean.normalised_error += std::pow(each.normalised_error, 2) / count;
    mean.score += each.score / count;
  }
  mean.normalised_error = std::sqrt(mean.normalised_error);
  return mean;
}

Eigen::VectorXd weights_from(const Eigen::VectorXd& scores, const Eigen::VectorXd& priors) {
  return softmax(scores.array() + priors.array().log());
}

double relative_conductivity_error(const Eigen::VectorXd& inferred, const Eigen::VectorXd& truth) {
  const Eigen::VectorXd true_conductivity = Eigen::pow(10.0, truth.array());
  return (Eigen::pow(10.0, inferred.array()).matrix() - true_conductivity).norm() /
         true_conductivity.norm();
}

}  // namespace stratarank
