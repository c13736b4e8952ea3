#include "ranking/mixture.h"

#include "base/job.h"
#include "base/statistics.h"
#include "ranking/clusters.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::placeholders::all;

MatrixXd covariance_of(const MatrixXd& anomalies) {
  return outer_products(anomalies, 1 / std::max(1.0, static_cast<double>(anomalies.cols()) - 1));
}

/// Neighbouring wells share most of a model's error, so a crowd of them counts for little more than
/// one.
constexpr double shared = 0.7;

MatrixXd error_correlation(const Path& wells, int size) {
  constexpr double reach = 0.15;  // of the network's width
  Extent box;
  for (const Point well : wells) box.include(well);
  const double length = std::max(reach * std::max(box.width(), box.height()), 1e-9);
  MatrixXd correlation = MatrixXd::Zero(size, size);
  for (int i = 0; i < std::ssize(wells); ++i) {
    correlation(i, i) = 1;
    for (int j = 0; j < i; ++j) {
      correlation(i, j) = correlation(j, i) =
          shared * smooth_correlation(norm(wells[i] - wells[j]) / length);
    }
  }
  return correlation;
}

}  // namespace

MatrixXd typical_covariance(const MatrixXd& readings, int head_count) {
  const MatrixXd kept = readings(all, typical(readings.topRows(head_count)));
  return covariance_of(kept.colwise() - kept.rowwise().mean().eval());
}

AnchoredEnsemble::AnchoredEnsemble(const Responses& ensemble, const FittedSurface& surface,
                                   const Case& observed, const Path& wells, const Indices& rows)
    : ensemble_(ensemble), observed_(observed) {
  const Indices head_rows(rows.begin(), std::ranges::lower_bound(rows, observed.head_count));
  Path places;
  for (const int row : head_rows) places.push_back(wells[row]);
  const VectorXd heads = observed.values(head_rows);
  prior_ = surface.prior(places, heads);
  coefficients_ = surface.through(places, heads);
  readings_ = readings_of(ensemble);
  for (int pass = 0; pass < 2 && surface.size() > 0; ++pass) {
    Cluster core = cluster(typical(readings_.topRows(observed.head_count)));
    core.covariance.diagonal() += observed.sigmas.cwiseAbs2();
    core.covariance.diagonal().head(observed.head_count).array() +=
        std::pow(0.06 * standard_deviation(heads), 2);
    VectorXd weighted = VectorXd::Zero(observed.size());
    weighted(rows) = GaussianFit(core.covariance(rows, rows), (observed.values - core.mean)(rows),
                                 GaussianFit::Detail::weighted)
                         .weighted;
    coefficients_ = prior_.mean + shift(core, weighted);
    readings_ = readings_of(ensemble);
  }
}

MatrixXd AnchoredEnsemble::readings_of(const Responses& other) const {
  return other.at(coefficients_)(observed_.probes, all);
}

Cluster AnchoredEnsemble::cluster(Indices columns, double share) const {
  Cluster found{std::move(columns), share};
  found.anomalies = readings_(all, found.columns);
  found.mean = found.anomalies.rowwise().mean();
  found.anomalies.colwise() -= found.mean;
  found.covariance = covariance_of(found.anomalies);
  found.slopes.resize(observed_.size(), 0);
  if (coefficients_.size() == 0) return found;
  VectorXd weights = VectorXd::Zero(ensemble_.size());
  weights(found.columns).setConstant(1 / static_cast<double>(found.columns.size()));
  found.slopes = ensemble_.combined(weights)(observed_.probes, all).rightCols(coefficients_.size());
  found.mean += found.slopes * (prior_.mean - coefficients_);
  found.covariance += outer_products(found.slopes * prior_.sd.asDiagonal(), 1);
  return found;
}

VectorXd AnchoredEnsemble::shift(const Cluster& cluster, const VectorXd& weighted) const {
  return prior_.sd.cwiseAbs2().cwiseProduct(cluster.slopes.transpose() * weighted);
}

Mixture::Mixture(const Contender& contender, const Case& observed, const Path& wells,
                 const Indices& rows)
    : contender_(contender),
      observed_(observed),
      anchored_(contender.ensemble, contender.surface, observed, wells, rows),
      error_correlation_(error_correlation(wells, observed.size())),
      steady_share_(contender.ensemble.steady_share()) {
  const int heads = observed.head_count;
  const MatrixXd at_wells = anchored_.readings().topRows(heads);
  clusters_.push_back(anchored_.cluster(typical(at_wells), 0.5));
  // A cluster needs more realisations than wells, to have a covariance worth the name.
  const auto alike = split_by_likeness(at_wells, std::max(90, 3 * heads / 2));
  for (const auto& columns : alike) {
    clusters_.push_back(anchored_.cluster(
        columns, 0.5 * static_cast<double>(columns.size()) / contender.ensemble.size()));
  }

  constexpr int variants = error_floors.size() * unwritten_levels.size();
  for (const auto& [cluster, unwritten, floor] : std::views::cartesian_product(
           count_up(std::ssize(clusters_)), count_up(unwritten_levels.size()),
           count_up(error_floors.size())))
    components_.push_back(
        {cluster, unwritten, floor, std::log(steady_share_ * clusters_[cluster].share / variants)});

  of_roughening_ = typical_covariance(anchored_.readings_of(contender.roughening), heads);
  const MatrixXd baseline = anchored_.readings_of(contender.baseline).topRows(heads);
  const MatrixXd usual = baseline(all, typical(baseline));
  field_effect_m_ = root_mean_square((usual.colwise() - usual.rowwise().mean().eval()).reshaped());
  head_spread_m_ = standard_deviation(usual.reshaped());
}

Mixture Mixture::without(const std::function<bool(int)>& is_left_out) const {
  Mixture rest = *this;
  for (Cluster& cluster : rest.clusters_) {
    Indices kept = cluster.columns;
    std::erase_if(kept,
                  [&](int column) { return is_left_out(contender_.ensemble.members[column]); });
    if (kept.size() > 1) cluster = anchored_.cluster(kept, cluster.share);
  }
  const auto count_kept = [&](const auto& numbers) {
    return static_cast<double>(std::ranges::count_if(numbers, std::not_fn(is_left_out)));
  };
  if (const double steady = count_kept(contender_.ensemble.members); steady > 0)
    rest.steady_share_ = steady / (steady + count_kept(contender_.ensemble.unsteady));
  for (Component& each : rest.components_)
    each.log_share += std::log(rest.steady_share_ / steady_share_);
  return rest;
}

void Mixture::prune(const std::vector<Component>& components) {
  constexpr double no_say = 30;  // below the best, in log density
  Eigen::RowVectorXd best = components.front().fit.log_density;
  for (const auto& each : components) best = best.cwiseMax(each.fit.log_density);
  components_.clear();
  for (const auto& [cluster, unwritten, floor, log_share, fit] : components) {
    if ((best - fit.log_density).minCoeff() < no_say)
      components_.push_back({cluster, unwritten, floor, log_share});
  }
}

VectorXd Mixture::errors_from(const MatrixXd& weighted_by_floor) const {
  const VectorXd variances =
      (head_spread_m_ * VectorXd::Map(error_floors.data(), error_floors.size())).cwiseAbs2();
  return observed_.sigmas.cwiseAbs2().cwiseProduct(weighted_by_floor.rowwise().sum()) +
         (1 - shared) * error_correlation_.diagonal().cwiseProduct(weighted_by_floor * variances);
}

std::vector<Mixture::Component> Mixture::fit(const MatrixXd& values, GaussianFit::Detail detail,
                                             const std::vector<Indices>& blocks) const {
  std::vector<Component> components = components_;
  for_each_index(static_cast<int>(components.size()), [&](int number) {
    Component& each = components[number];
    const Cluster& cluster = clusters_[each.cluster];

    MatrixXd covariance = cluster.covariance + unwritten_levels[each.unwritten] * of_roughening_ +
                          std::pow(model_error_m(each.floor), 2) * error_correlation_;
    covariance.diagonal() += observed_.sigmas.cwiseAbs2();

    each.fit = {std::move(covariance), values.colwise() - cluster.mean, detail, blocks};
  });
  return components;
}

Eigen::RowVectorXd Mixture::log_densities(const MatrixXd& values) const {
  const auto components = fit(values, GaussianFit::Detail::density);
  return Eigen::RowVectorXd::NullaryExpr(values.cols(), [&](auto column) {
    return log_sum_exp(
        log_terms(components, [&](const GaussianFit& each) { return each.log_density[column]; }));
  });
}

}  // namespace stratarank
