#pragma once

#include <Eigen/Core>

#include <memory>
#include <vector>

namespace stratarank {

/// What an ensemble would show at the probes, for any coefficients of the fitted surface. No
/// observed value goes into it. Each column is one realisation that has a steady state.
struct Responses {
  /// For each realisation, probes by 1 + coefficients: the readings with all coefficients zero, and
  /// then their derivatives by each.
  std::shared_ptr<const double[]> terms;
  int probe_count = 0;
  int coefficient_count = 0;
  Eigen::MatrixXd quantiles;
  Eigen::VectorXi members;    ///< the realisations' numbers in their ensemble, ascending
  std::vector<int> unsteady;  ///< the numbers of those that were left out, ascending

  [[nodiscard]] int size() const { return static_cast<int>(members.size()); }
  /// Of the realisations that were drawn.
  [[nodiscard]] double steady_share() const {
    return size() / static_cast<double>(size() + unsteady.size());
  }
  [[nodiscard]] Eigen::Index terms_each() const {
    return Eigen::Index{probe_count} * (1 + coefficient_count);
  }
  [[nodiscard]] Eigen::Map<const Eigen::MatrixXd> terms_of(int column) const {
    return {terms.get() + column * terms_each(), probe_count, 1 + coefficient_count};
  }

  /// Probes by realisations.
  [[nodiscard]] Eigen::MatrixXd at(const Eigen::VectorXd& coefficients) const;
  /// A weighted sum of the realisations' terms, as probes by 1 + coefficients.
  [[nodiscard]] Eigen::MatrixXd combined(const Eigen::VectorXd& weights) const;
  /// The realisations whose numbers are from `first` to before `end`.
  [[nodiscard]] Responses numbered(int first, int end) const;
  /// What these realisations read beyond their namesakes in `plain`, at its probes. `room` must
  /// hold as many terms as these have.
  [[nodiscard]] Responses beyond(const Responses& plain,
                                 const std::shared_ptr<double[]>& room) const;
  /// The column of a realisation, which must be there.
  [[nodiscard]] int column_of(int member) const;
};

}  // namespace stratarank
