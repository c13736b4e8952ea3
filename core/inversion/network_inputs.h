#pragma once

#include "base/random.h"
#include "flow/flow_model.h"
#include "flow/responses.h"
#include "learning/learning.h"

namespace stratarank {

/// What the inverse network is shown. It depends on no observed value: where heads are fitted, the
/// network trains across every direction and steepness of the regional flow.
class NetworkInputs {
 public:
  enum class Noise {
    of_mean_head,  ///< the paper's 1% of the mean absolute head, which depends on the datum
    of_spread,
  };

  NetworkInputs(const FlowModel& model, const Responses& responses, Noise noise);

  /// For columns of the responses, with fresh noise and fitted heads.
  [[nodiscard]] learning::Samples draw(std::span<const std::int64_t> columns,
                                       std::uint64_t seed) const;
  /// For readings at every probe, one column for each case.
  [[nodiscard]] learning::Samples of(const Eigen::MatrixXd& readings) const;

 private:
  [[nodiscard]] Eigen::VectorXd draw_coefficients(Random& random) const;
  [[nodiscard]] Eigen::MatrixXd draw_readings(std::span<const std::int64_t> columns,
                                              std::uint64_t seed) const;
  [[nodiscard]] Eigen::MatrixXd features_of(const Eigen::MatrixXd& readings) const;

  const FlowModel& model_;
  const Responses& responses_;
  Noise noise_;
  int well_count_;
  double given_level_m_ = 0;
  Eigen::VectorXd mean_;
  Eigen::VectorXd sd_;
};

}  // namespace stratarank
