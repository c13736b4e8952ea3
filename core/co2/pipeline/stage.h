#pragma once

#include "co2/pipeline/runs.h"
#include "co2/surrogate/forecast.h"
#include "store/datasets.h"

namespace stratarank::co2 {

/// Thrown by a stage whose result is missing from a store that only reads.
struct NotStored : std::exception {};

/// A dataset with any count of columns but none.
[[nodiscard]] inline const Eigen::MatrixXd& columns_in(const Record& record, const char* name,
                                                       Eigen::Index rows) {
  const auto found = record.matrices.find(name);
  if (found == record.matrices.end() || found->second.size() == 0) refuse_dataset(name);
  return matrix_in(record, name, rows, found->second.cols());
}

/// What every stage is handed.
struct Context {
  const Site& site;
  std::uint64_t seed;
  Store& store;
  const Job& job;

  /// A stream of its own for each purpose, apart from those of the numbered cases.
  [[nodiscard]] Random random_for(std::string_view purpose) const;

  /// Throws NotStored if a result is missing and may not be computed.
  void expect(std::string_view kind, const Fingerprint& inputs) const;
  /// From the store, or else computed and put there.
  [[nodiscard]] Record stored(std::string_view kind, const Fingerprint& inputs,
                              const std::function<Record()>& compute) const;

  /// Runs what the store lacks. Failed runs are left out, with a remark; if they are more than
  /// `failures_allowed` of them all, it throws RunFailed.
  [[nodiscard]] Simulated simulate(std::vector<Case> cases, const Message& task,
                                   double failures_allowed = 0.1) const;
  /// The cases of the seed with these numbers.
  [[nodiscard]] std::vector<Case> draw(int first, int count) const;
};

}  // namespace stratarank::co2
