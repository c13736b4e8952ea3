#include "ranking/evidence.h"

#include "base/statistics.h"
#include "ranking/gaussian.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::placeholders::all;
using Indices = std::vector<int>;

/// Shares of an ensemble, nearest its median. With sources, a few tight realisations have huge
/// heads, and one Gaussian over them all would be too wide for the rest.
constexpr std::array core_shares{0.5, 0.9, 1.0};
/// Shares of the baseline's covariance that stand for unwritten heterogeneity.
constexpr std::array unwritten_shares{0.0, 0.03, 0.3};
constexpr int folds = 5;

Indices count_up(int count) { return {std::from_range, std::views::iota(0, count)}; }

Indices every_nth(const Indices& items, int first, int step) {
  return {std::from_range, items | std::views::drop(first) | std::views::stride(step)};
}

/// The members, from the most typical to the least, by their heads.
Indices by_typicality(const MatrixXd& heads, Indices members) {
  VectorXd medians(heads.rows());
  for (int row = 0; row < heads.rows(); ++row) {
    VectorXd values = heads(row, members);
    std::nth_element(values.begin(), values.begin() + values.size() / 2, values.end());
    medians[row] = values[values.size() / 2];
  }
  const Eigen::RowVectorXd distances = (heads.colwise() - medians).colwise().squaredNorm();
  std::ranges::stable_sort(members, {}, [&](int member) { return distances[member]; });
  return members;
}

/// The mean and covariance of the most typical members, at given coefficients.
struct Core {
  Indices members;
  MatrixXd anomalies;
  VectorXd mean;
  MatrixXd covariance;
  MatrixXd slopes;  ///< of the mean, by the coefficients

  Core(const Responses& ensemble, const MatrixXd& readings, const Indices& probes,
       const Indices& ordered, double share)
      : members(ordered.begin(),
                ordered.begin() + std::max<std::ptrdiff_t>(
                                      2, std::lround(share * static_cast<double>(ordered.size())))),
        anomalies(readings(all, members)),
        mean(anomalies.rowwise().mean()),
        covariance(MatrixXd::Zero(mean.size(), mean.size())) {
    anomalies.colwise() -= mean;
    covariance.selfadjointView<Eigen::Lower>().rankUpdate(
        anomalies, 1 / (static_cast<double>(members.size()) - 1));
    covariance = covariance.selfadjointView<Eigen::Lower>();
    VectorXd weights = VectorXd::Zero(ensemble.size());
    weights(members).setConstant(1 / static_cast<double>(members.size()));
    slopes = ensemble.combined(weights)(probes, all).rightCols(ensemble.coefficient_count());
  }
};

/// The fitted surface's prior, and the coefficients at which the ensemble's spread is taken.
struct Anchor {
  FittedSurface::Prior prior;
  VectorXd coefficients;
  MatrixXd unwritten;      ///< the baseline's covariance
  double head_spread = 0;  ///< of the baseline, over wells and realisations

  [[nodiscard]] VectorXd mean_of(const Core& core) const {
    return core.mean + core.slopes * (prior.mean - coefficients);
  }
  [[nodiscard]] MatrixXd covariance_of(const Core& core) const {
    const MatrixXd scaled = core.slopes * prior.sd.asDiagonal();
    return core.covariance + scaled * scaled.transpose();
  }
  [[nodiscard]] VectorXd updated(const Core& core, const VectorXd& weighted_residuals) const {
    return prior.mean +
           prior.sd.cwiseAbs2().cwiseProduct(core.slopes.transpose() * weighted_residuals);
  }
};

/// One Gaussian of the mixture, fitted to every case.
struct Component {
  std::size_t core;
  std::size_t floor;
  GaussianFit fit;
  VectorXd noise;
};

struct Mixture {
  std::vector<Core> cores;
  std::vector<Component> components;

  [[nodiscard]] VectorXd gather(const auto& value_of) const {
    return VectorXd::NullaryExpr(std::ssize(components),
                                 [&](auto i) { return value_of(components[i]); });
  }
  [[nodiscard]] VectorXd log_densities(int column) const {
    return gather([&](const Component& each) { return each.fit.log_density[column]; });
  }
};

double log_mean_exp(const VectorXd& logs) {
  return log_sum_exp(logs) - std::log(static_cast<double>(logs.size()));
}

class Weighing {
 public:
  Weighing(const Contender& contender, const Observations& observations, std::span<const int> cases)
      : contender_(contender),
        first_(observations.cases[cases[0]]),
        wells_(observations.positions(first_.wells())),
        values_(first_.size(), cases.size()) {
    for (const auto& [column, number] : std::views::enumerate(cases))
      values_.col(column) = observations.cases[number].values;
  }

  std::vector<Evidence> weigh(bool in_full) const {
    const Indices rows = count_up(first_.size());
    const Indices members = count_up(contender_.ensemble.size());
    const Anchor anchor = anchor_on(rows);
    const Mixture mixture = mix(anchor, members, in_full);
    std::vector<Evidence> evidence(values_.cols());
    for (int column = 0; column < values_.cols(); ++column)
      evidence[column].log_evidence = log_mean_exp(mixture.log_densities(column));
    if (!in_full) return evidence;

    for (auto [column, each] : std::views::enumerate(evidence)) {
      describe_fit(mixture, anchor, static_cast<int>(column), each);
      leave_out(mixture, rows, static_cast<int>(column), each);
    }
    for (const int half : {0, 1}) {
      const Mixture of_half = mix(anchor, every_nth(members, half, 2), false);
      for (int column = 0; column < values_.cols(); ++column)
        evidence[column].by_half[half] = log_mean_exp(of_half.log_densities(column));
    }
    if (contender_.surface.size() > 0) hold_out_of_anchor(evidence.front());
    return evidence;
  }

 private:
  [[nodiscard]] VectorXd noise_with(double model_error) const {
    VectorXd variances = first_.sigmas.cwiseAbs2();
    variances.head(first_.head_count).array() += model_error * model_error;
    return variances;
  }

  [[nodiscard]] std::vector<Core> cores_of(const Responses& ensemble, const VectorXd& coefficients,
                                           const Indices& members,
                                           std::span<const double> shares) const {
    const MatrixXd readings = ensemble.at(coefficients)(first_.probes, all);
    const Indices ordered = by_typicality(readings.topRows(first_.head_count), members);
    std::vector<Core> cores;
    for (const double share : shares)
      cores.emplace_back(ensemble, readings, first_.probes, ordered, share);
    return cores;
  }

  /// Generalised least squares on some of the rows. The spread of the ensemble depends on the
  /// coefficients, so it is repeated.
  [[nodiscard]] Anchor fit_surface(const Indices& rows) const {
    const Indices head_rows(rows.begin(), std::ranges::lower_bound(rows, first_.head_count));
    Path wells;
    for (const int row : head_rows) wells.push_back(wells_[row]);
    const VectorXd heads = values_(head_rows, 0);
    Anchor anchor{contender_.surface.prior(wells, heads), contender_.surface.through(wells, heads)};
    for (int pass = 0; pass < 2; ++pass) {
      const auto cores = cores_of(contender_.ensemble, anchor.coefficients,
                                  count_up(contender_.ensemble.size()), std::array{0.9});
      MatrixXd covariance = anchor.covariance_of(cores[0]);
      covariance.diagonal() += noise_with(0.06 * standard_deviation(heads));
      VectorXd weighted = VectorXd::Zero(first_.size());
      weighted(rows) = GaussianFit(covariance(rows, rows),
                                   (values_.col(0) - anchor.mean_of(cores[0]))(rows), false)
                           .weighted;
      anchor.coefficients = anchor.updated(cores[0], weighted);
    }
    return anchor;
  }

  [[nodiscard]] Anchor anchor_on(const Indices& rows) const {
    Anchor anchor = contender_.surface.size() > 0 ? fit_surface(rows) : Anchor{};
    const Core baseline = cores_of(contender_.baseline, anchor.coefficients,
                                   count_up(contender_.baseline.size()), std::array{0.75})[0];
    anchor.unwritten = baseline.covariance;
    anchor.head_spread =
        std::hypot(standard_deviation(baseline.mean.head(first_.head_count)),
                   std::sqrt(baseline.covariance.diagonal().head(first_.head_count).mean()));
    return anchor;
  }

  [[nodiscard]] Mixture mix(const Anchor& anchor, const Indices& members, bool leaves_out) const {
    Mixture mixture{cores_of(contender_.ensemble, anchor.coefficients, members, core_shares)};
    for (std::size_t core = 0; core < mixture.cores.size(); ++core) {
      const MatrixXd written = anchor.covariance_of(mixture.cores[core]);
      const MatrixXd residuals = values_.colwise() - anchor.mean_of(mixture.cores[core]);
      for (const double share : unwritten_shares) {
        for (std::size_t floor = 0; floor < error_floors.size(); ++floor) {
          MatrixXd covariance = written + share * anchor.unwritten;
          const VectorXd noise = noise_with(error_floors[floor] * anchor.head_spread);
          covariance.diagonal() += noise;
          mixture.components.push_back(
              {core, floor, GaussianFit(covariance, residuals, leaves_out), noise});
        }
      }
    }
    return mixture;
  }

  void describe_fit(const Mixture& mixture, const Anchor& anchor, int column,
                    Evidence& evidence) const {
    const VectorXd logs = mixture.log_densities(column);
    const VectorXd posterior = softmax(logs);
    evidence.by_floor = VectorXd::NullaryExpr(error_floors.size(), [&](auto floor) {
      return log_mean_exp(logs(Eigen::seq(floor, Eigen::placeholders::last, error_floors.size())));
    });

    // The posterior mean of anything that a member has is a weighted mean over the members.
    const Responses& ensemble = contender_.ensemble;
    std::vector<VectorXd> weighted_by_core(mixture.cores.size(), VectorXd::Zero(first_.size()));
    VectorXd weights = VectorXd::Zero(ensemble.size());
    evidence.fitted_residuals.setZero(first_.size());
    for (const auto& [component, share] : std::views::zip(mixture.components, posterior)) {
      const auto& members = mixture.cores[component.core].members;
      weights(members).array() += share / static_cast<double>(members.size());
      weighted_by_core[component.core] += share * component.fit.weighted.col(column);
      evidence.fitted_residuals +=
          share * component.noise.cwiseProduct(component.fit.weighted.col(column));
    }
    evidence.coefficients = anchor.prior.mean;
    for (const auto& [core, weighted] : std::views::zip(mixture.cores, weighted_by_core)) {
      weights(core.members) +=
          core.anomalies.transpose() * weighted / (static_cast<double>(core.members.size()) - 1);
      evidence.coefficients += anchor.updated(core, weighted) - anchor.prior.mean;
    }
    evidence.quantiles = (ensemble.quantiles * weights).cwiseMax(0).cwiseMin(1);
    const MatrixXd terms = ensemble.combined(weights);
    evidence.readings =
        terms.col(0) + terms.rightCols(ensemble.coefficient_count()) * evidence.coefficients;
    evidence.without_each.resize(first_.size());
    evidence.held_out_residuals.resize(first_.size());
  }

  static void leave_out(const Mixture& mixture, const Indices& rows, int column,
                        Evidence& evidence) {
    for (const int row : rows) {
      const VectorXd logs = mixture.gather(
          [&](const Component& each) { return each.fit.log_density_without(row, column); });
      evidence.without_each[row] = log_mean_exp(logs);
      evidence.held_out_residuals[row] = softmax(logs).dot(
          mixture.gather([&](const Component& each) { return each.fit.held_out(row, column); }));
    }
  }

  /// A held-out well must not have helped to set the anchor either, so that is found again without
  /// each fifth of the wells.
  void hold_out_of_anchor(Evidence& evidence) const {
    const VectorXd without_each = evidence.without_each;
    for (int fold = 0; fold < std::min(folds, first_.head_count); ++fold) {
      const Indices held = every_nth(count_up(first_.head_count), fold, folds);
      Indices kept;
      std::ranges::set_difference(count_up(first_.size()), held, std::back_inserter(kept));
      leave_out(mix(anchor_on(kept), count_up(contender_.ensemble.size()), true), held, 0,
                evidence);
    }
    evidence.without_each = without_each;
  }

  const Contender& contender_;
  const Case& first_;
  Path wells_;
  MatrixXd values_;
};

}  // namespace

std::vector<Evidence> weigh(const Contender& contender, const Observations& observations,
                            std::span<const int> cases, bool in_full) {
  return Weighing(contender, observations, cases).weigh(in_full);
}

std::vector<std::vector<int>> group_cases(const Observations& observations, bool has_fitted_heads) {
  const std::size_t most_in_a_group = has_fitted_heads ? 1 : 128;
  std::vector<Indices> groups;
  for (const auto& [number, set] : std::views::enumerate(observations.cases)) {
    const auto home = std::ranges::find_if(groups, [&](const Indices& group) {
      const Case& other = observations.cases[group.front()];
      return group.size() < most_in_a_group && other.probes == set.probes &&
             other.sigmas == set.sigmas;
    });
    (home == groups.end() ? groups.emplace_back() : *home).push_back(static_cast<int>(number));
  }
  return groups;
}

}  // namespace stratarank
