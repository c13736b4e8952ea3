#pragma once

#include "flow/fitted_surface.h"
#include "flow/responses.h"
#include "ranking/gaussian.h"
#include "study/observations.h"

#include <array>
#include <functional>

namespace stratarank {

/// The model's error at a well, as fractions of the spread of the baseline's heads.
inline constexpr std::array error_floors{0.002, 0.006, 0.02, 0.06, 0.2, 0.6};

/// Heterogeneity that no text mentions, as multiples of the covariance of a roughening.
inline constexpr std::array unwritten_levels{0.0, 0.15, 0.5, 1.5};

/// An ensemble, with what is needed to allow for all that its text leaves out.
struct Contender {
  const Responses& ensemble;
  const Responses& roughening;  ///< what random heterogeneity adds to some of its realisations
  const Responses& baseline;    ///< random fields, which set the scale of the error floors
  const FittedSurface& surface;
};

/// The mean and covariance of some of an ensemble's columns, with the fitted surface integrated
/// out.
struct Cluster {
  Indices columns;
  double share = 1;  ///< of the mixture
  Eigen::MatrixXd anomalies;
  Eigen::MatrixXd slopes;  ///< of the mean, by the surface's coefficients
  Eigen::VectorXd mean;
  Eigen::MatrixXd covariance;
};

/// An ensemble's readings at the probes of one case. Their spread depends on the fitted surface, so
/// it is taken at a generalised least-squares fit of that to the case.
class AnchoredEnsemble {
 public:
  /// Only the given rows of the case help to fit the surface.
  AnchoredEnsemble(const Responses& ensemble, const FittedSurface& surface, const Case& observed,
                   const Path& wells, const Indices& rows);

  [[nodiscard]] const Eigen::VectorXd& coefficients() const { return coefficients_; }
  [[nodiscard]] const FittedSurface::Prior& prior() const { return prior_; }
  [[nodiscard]] const Eigen::MatrixXd& readings() const { return readings_; }
  /// Another ensemble's, at the same probes and coefficients.
  [[nodiscard]] Eigen::MatrixXd readings_of(const Responses& other) const;
  [[nodiscard]] Cluster cluster(Indices columns, double share = 1) const;
  /// How far the coefficients move from their prior, given the inverse covariance times residuals.
  [[nodiscard]] Eigen::VectorXd shift(const Cluster& cluster,
                                      const Eigen::VectorXd& weighted) const;

 private:
  const Responses& ensemble_;
  const Case& observed_;
  FittedSurface::Prior prior_;
  Eigen::VectorXd coefficients_;
  Eigen::MatrixXd readings_;
};

/// The distribution of a case's observations under one contender: a Gaussian for each cluster of
/// realisations, level of unwritten heterogeneity and error floor. The site is observed to be
/// steady, so their shares add up to the chance of a steady state. docs/method.md has the
/// equations.
class Mixture {
 public:
  struct Component {
    int cluster = 0;
    int unwritten = 0;
    int floor = 0;
    double log_share = 0;
    GaussianFit fit;
  };

  Mixture(const Contender& contender, const Case& observed, const Path& wells, const Indices& rows);

  /// Fits the clusters again, without the realisations whose numbers pass the test.
  [[nodiscard]] Mixture without(const std::function<bool(int member)>& is_left_out) const;

  /// Drops the components that have no say in any of the fits.
  void prune(const std::vector<Component>& components);

  /// Every component, fitted to columns of values at the case's probes.
  [[nodiscard]] std::vector<Component> fit(const Eigen::MatrixXd& values,
                                           GaussianFit::Detail detail,
                                           const std::vector<Indices>& blocks = {}) const;
  [[nodiscard]] Eigen::RowVectorXd log_densities(const Eigen::MatrixXd& values) const;

  [[nodiscard]] const AnchoredEnsemble& anchored() const { return anchored_; }
  [[nodiscard]] const std::vector<Cluster>& clusters() const { return clusters_; }
  /// The errors of measurement and model, from a column of weighted residuals for each floor.
  [[nodiscard]] Eigen::VectorXd errors_from(const Eigen::MatrixXd& weighted_by_floor) const;
  [[nodiscard]] double model_error_m(int floor) const {
    return error_floors[floor] * head_spread_m_;
  }
  /// How far heads at the wells move from one random field to the next.
  [[nodiscard]] double field_effect_m() const { return field_effect_m_; }

 private:
  Contender contender_;
  const Case& observed_;
  AnchoredEnsemble anchored_;
  std::vector<Cluster> clusters_;
  std::vector<Component> components_;
  Eigen::MatrixXd of_roughening_, error_correlation_;
  double steady_share_;
  double field_effect_m_ = 0;
  double head_spread_m_ = 0;
};

/// By component: the log of its share times what `log_density_of` picks from its fit.
[[nodiscard]] Eigen::VectorXd log_terms(const std::vector<Mixture::Component>& components,
                                        const auto& log_density_of) {
  return Eigen::VectorXd::NullaryExpr(std::ssize(components), [&](auto i) {
    return components[i].log_share + log_density_of(components[i].fit);
  });
}

/// The covariance of the typical columns, judged by their first `head_count` rows.
[[nodiscard]] Eigen::MatrixXd typical_covariance(const Eigen::MatrixXd& readings, int head_count);

}  // namespace stratarank
