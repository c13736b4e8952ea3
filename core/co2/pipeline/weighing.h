#pragma once

#include "co2/pipeline/assimilation.h"

namespace stratarank {
enum class Verdict;
}

namespace stratarank::co2 {

struct Standing {
  std::string name;
  int rank = 0;
  double weight = 0;
  double weight_error = 0;  ///< of sampling
  double log_evidence = 0;  ///< less that of the study's whole prior
  double misfit = 0;
};

struct Ranking {
  std::vector<Standing> standings;  ///< in the study's order
  Verdict verdict;
  std::vector<Message> reasons;
};

/// Weighs the study's interpretations by how likely each makes the measurements.
[[nodiscard]] Ranking rank_interpretations(const Context& context, const Training& training,
                                           std::span<const Measurement> measurements);

}  // namespace stratarank::co2
