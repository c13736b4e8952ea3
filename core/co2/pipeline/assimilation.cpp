#include "co2/pipeline/assimilation.h"

#include "base/text.h"
#include "co2/decisions/misfit.h"
#include "store/datasets.h"

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;
using Eigen::placeholders::all;

/// Raise this with any change that alters a posterior or an evidence.
constexpr int version = 1;
constexpr int kept_draws = 600;
constexpr int points_an_island = 16;

class Assimilation {
 public:
  Assimilation(const Context& context, const Training& training,
               std::span<const Measurement> measurements)
      : context_(context),
        study_(context.site.study),
        training_(training),
        measurements_(measurements),
        errors_(training.errors()),
        error_model_(training.quick_errors(entries_of(measurements), all)) {}

  Record run(const SamplerOptions& options) {
    const bool is_pcn = options.sampler == Sampler::pcn;
    std::optional<Annealed> annealed;
    if (!is_pcn || options.updates_errors) {
      annealed = anneal(likelihood(), points_an_island, context_.random_for("annealing"),
                        "Finding rocks that fit the measurements", context_.job);
    }
    if (options.updates_errors) update_errors(annealed->swarm.points);
    const int most = options.most_iterations > 0 ? options.most_iterations : is_pcn ? 200'000 : 600;
    const Chains chains =
        is_pcn ? sample_by_pcn(likelihood(), context_.random_for("pCN"), most, context_.job)
               : sample_by_hamiltonian(likelihood(), *annealed, most, context_.job);
    const MatrixXd points = chains.thinned(kept_draws);
    Record record{{{"points", points}, {"errors", errors_}, {"r_hat", chains.r_hat}}};
    record.matrices["iterations"].setConstant(1, 1, static_cast<double>(chains.iterations));
    record.matrices["misfit"].setConstant(
        1, 1, mean_misfit(likelihood().at(points, false).logs, measurements_.size()));
    return record;
  }

 private:
  [[nodiscard]] Likelihood likelihood() const {
    return likelihood_of(measurements_, context_.site, study_.prior, *training_.quick,
                         error_model_);
  }

  void update_errors(const MatrixXd& points) {
    const int count = study_.monitoring.check_runs;
    MatrixXd spread(points.rows(), count);
    for (int run = 0; run < count; ++run) spread.col(run) = points.col(run * points.cols() / count);
    const Simulated checks =
        context_.simulate(cases_at(spread, study_.prior, study_.monitoring.strategy),
                          "Checking the surrogate near the posterior");
    errors_ = checks.forecasts - training_.surrogate->predict(checks.cases);
    const MatrixXd quick_errors = checks.forecasts - training_.quick->predict(checks.cases);
    error_model_ = error_model_.updated_by(quick_errors(entries_of(measurements_), all));
  }

  const Context& context_;
  const Study& study_;
  const Training& training_;
  std::span<const Measurement> measurements_;
  MatrixXd errors_;
  ErrorModel error_model_;
};

}  // namespace

Message outside_training(const Study& study) {
  const auto& schedule = study.schedule;
  return {
      "This schedule is outside the surrogate's training range: stages of at least {} years, and "
      "{} to {} Mt a year in the first well.",
      schedule.shortest_stage_years, rounded(schedule.first_well_share[0] * schedule.total_mt_year),
      rounded(schedule.first_well_share[1] * schedule.total_mt_year)};
}

std::vector<Message> Posterior::doubts(const Study& study) const {
  std::vector<Message> list;
  if (!has_converged())
    list.emplace_back(
        "The chains did not converge in {} iterations: R-hat is {}, and should be under {}.",
        iterations, rounded(r_hat.maxCoeff()), r_hat_limit);
  if (!is_explained(misfit, measurements.size()))
    list.emplace_back(
        "Nothing in the prior explains the measurements: the mean squared misfit is {}, "
        "and should be near 1.",
        rounded(misfit));
  if (!is_within_training(study, study.monitoring.strategy))
    list.push_back(outside_training(study));
  return list;
}

Fingerprint data_fingerprint(const Context& context, const Training& training,
                             std::span<const Measurement> measurements) {
  const Strategy& strategy = context.site.study.monitoring.strategy;
  Fingerprint print(version, training.fingerprint.hex(), strategy.stage_years,
                    strategy.first_well_mt_year);
  for (const auto& [gauge, sensor, report, value, sigma] : measurements)
    print.add(gauge, sensor, report, value, sigma);
  return print;
}

Posterior assimilate(const Context& context, const Training& training,
                     std::vector<Measurement> measurements, const SamplerOptions& options) {
  const Study& study = context.site.study;
  const Fingerprint inputs = data_fingerprint(context, training, measurements)
                                 .add(options.sampler, options.most_iterations,
                                      options.updates_errors, study.monitoring.check_runs);
  const Record found = context.store.obtain("co2-posterior", inputs, [&] {
    return Assimilation(context, training, measurements).run(options);
  });
  const MatrixXd& points = columns_in(found, "points", meta::count + context.site.basis.size());
  Belief belief{cases_at(points, study.prior, study.monitoring.strategy), reports_in(measurements),
                Fingerprint(inputs.hex(), points)};
  MatrixXd forecasts =
      predict_with_errors(context.site, *training.surrogate, belief.cases,
                          columns_in(found, "errors", forecast_size(context.site)));
  return {std::move(belief),
          matrix_in(found, "r_hat", meta::count),
          std::lround(matrix_in(found, "iterations", 1)(0)),
          matrix_in(found, "misfit", 1)(0),
          std::move(forecasts),
          std::move(measurements)};
}

}  // namespace stratarank::co2
