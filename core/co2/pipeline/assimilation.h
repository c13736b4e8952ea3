#pragma once

#include "co2/inference/chains.h"
#include "co2/observation/measurements.h"
#include "co2/pipeline/training.h"

namespace stratarank::co2 {

enum class Sampler { hamiltonian, pcn };

struct SamplerOptions {
  Sampler sampler = Sampler::hamiltonian;
  int most_iterations = 0;  ///< 0 for the sampler's usual limit
  /// Whether the surrogate's error is measured again, by simulating cases near the posterior.
  bool updates_errors = true;
};

struct Posterior {
  Belief belief;
  Eigen::VectorXd r_hat;
  long iterations = 0;
  double misfit = 0;
  /// For each case, with the surrogate's error.
  Eigen::MatrixXd forecasts;
  std::vector<Measurement> measurements;

  [[nodiscard]] bool has_converged() const { return r_hat.maxCoeff() < r_hat_limit; }
  /// Why it should not be relied on; empty if nothing is wrong.
  [[nodiscard]] std::vector<Message> doubts(const Study& study) const;
};

/// Of all that a result from the measurements depends on.
[[nodiscard]] Fingerprint data_fingerprint(const Context& context, const Training& training,
                                           std::span<const Measurement> measurements);

[[nodiscard]] Posterior assimilate(const Context& context, const Training& training,
                                   std::vector<Measurement> measurements,
                                   const SamplerOptions& options = {});

/// The caution that goes with a strategy that the surrogate was not trained on.
[[nodiscard]] Message outside_training(const Study& study);

}  // namespace stratarank::co2
