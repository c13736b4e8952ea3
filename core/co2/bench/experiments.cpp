#include "co2/bench/experiments.h"

#include "base/files.h"
#include "base/statistics.h"
#include "co2/decisions/misfit.h"
#include "co2/pipeline/assimilation.h"
#include "co2/pipeline/planning.h"

#include <magic_enum/magic_enum.hpp>

#include <atomic>

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

constexpr int papers_reports = 5;
/// Full convergence would take three times as long. Short chains make the bands rougher.
constexpr SamplerOptions short_chains{.most_iterations = 50};
/// If pCN has not converged by then, the ratio of times is a lower bound.
constexpr int most_pcn_iterations = 35'000;

/// For each row, whether its P5 to P95 band holds the truth.
Eigen::ArrayXd holds(const MatrixXd& draws, const Eigen::VectorXd& truth) {
  // The simulator meets a planned mass only to within its tolerance.
  constexpr double slack = 1e-6;
  const Eigen::ArrayXXd band = quantiles_of(draws, {0.05, 0.95});
  return (truth.array() >= band.col(0) - slack && truth.array() <= band.col(1) + slack)
      .cast<double>();
}

/// In posterior deviations, and as a factor: the worst over the metaparameters.
Figures differences_between(const Posterior& one, const Posterior& other) {
  const MatrixXd first = metaparameters_of(one.belief.cases);
  const MatrixXd second = metaparameters_of(other.belief.cases);
  double means = 0, deviations = 1;
  for (int name = 0; name < meta::count; ++name) {
    const Range both = Range::between(standard_deviation(first.row(name).transpose()),
                                      standard_deviation(second.row(name).transpose()));
    if (both.low < 1e-12) continue;
    means =
        std::max(means, std::abs(first.row(name).mean() - second.row(name).mean()) / both.middle());
    deviations = std::max(deviations, both.high / both.low);
  }
  return {{"largest_difference_of_means", means}, {"largest_ratio_of_deviations", deviations}};
}

}  // namespace

Truth invent_truth(const Context& context, int number, int reports) {
  const Site& site = context.site;
  Case chosen = site.draw(context.seed, number);
  chosen.strategy = site.study.monitoring.strategy;
  const Run run = run_stored(site, chosen, {}, context.store, context.job);
  if (run.failure) throw RunFailed({"Case {}: {}", number, *run.failure});
  return {chosen.metaparameters, forecast_of(site, chosen.strategy, run.outputs),
          measure_with_noise(site, run.outputs, std::min<int>(reports, run.outputs.years.size()),
                             context.random_for("noise").branch(number))};
}

Figures measure_samplers(const Context& context) {
  const Training training = train_surrogate(context);
  const Truth truth = invent_truth(context, 0, papers_reports);
  Figures figures;
  const auto timed = [&](const std::string& name, const SamplerOptions& options) {
    const ScratchFolder empty;
    Store store(empty.path());
    const Stopwatch watch;
    Posterior posterior = assimilate({context.site, context.seed, store, context.job}, training,
                                     truth.measurements, options);
    const double seconds = watch.seconds();
    figures.append_range(Figures{{name + "_s", seconds},
                                 {name + "_iterations", posterior.iterations},
                                 {name + "_r_hat", posterior.r_hat.maxCoeff()}});
    return std::pair(std::move(posterior), seconds);
  };

  const MatrixXd bands =
      quantiles_of(metaparameters_of(timed("default", {}).first.belief.cases), {0.05, 0.95});
  for (int fault = 0; fault < 2; ++fault) {
    const auto name = fmt::format("log10_k_fault_{}_", fault + 1);
    const int index = meta::log10_k_fault_1 + fault;
    figures.append_range(Figures{{name + "true", truth.metaparameters[index]},
                                 {name + "p5", bands(index, 0)},
                                 {name + "p95", bands(index, 1)}});
  }
  // Both get the paper's likelihood, so that they sample the same posterior.
  const auto [own, own_s] = timed("hamiltonian", {.updates_errors = false});
  const auto [papers, papers_s] =
      timed("pcn", {Sampler::pcn, most_pcn_iterations, /*updates_errors=*/false});
  figures.emplace_back("vs_pcn", papers_s / own_s);
  figures.append_range(differences_between(own, papers));
  return figures;
}

Figures measure_coverage(const Context& context, int truths) {
  const Training training = train_surrogate(context);
  constexpr int predicted_rows = row::footprint_2 - row::injected + 1;
  MatrixXd of_metaparameters(meta::count, truths), of_predictions(predicted_rows, truths);
  std::atomic explained = 0;
  Eigen::VectorXd r_hats(truths);
  const Message task = "Assimilating synthetic truths";
  for_each_counted(truths, task, context.job, [&](int index, const Job& job) {
    const int number = 3 * most_runs + index;
    Site site = context.site;
    site.study.monitoring.strategy = site.draw(context.seed, number).strategy;
    const Context own{site, context.seed, context.store, job};
    const Truth truth = invent_truth(own, number, papers_reports);
    const Posterior posterior = assimilate(own, training, truth.measurements, short_chains);
    of_metaparameters.col(index) =
        holds(metaparameters_of(posterior.belief.cases),
              Eigen::VectorXd::Map(truth.metaparameters.data(), meta::count));
    of_predictions.col(index) = holds(posterior.forecasts, truth.forecast)
                                    .reshaped(row::count, Eigen::AutoSize)
                                    .middleRows(row::injected, predicted_rows)
                                    .rowwise()
                                    .mean();
    r_hats[index] = posterior.r_hat.maxCoeff();
    explained += is_explained(posterior.misfit, truth.measurements.size()) ? 1 : 0;
  });
  Figures figures{{"metaparameters", of_metaparameters.mean()},
                  {"predictions", of_predictions.mean()},
                  {"truths", truths},
                  {"mean_largest_r_hat", r_hats.mean()},
                  {"explained", explained.load()}};
  for (const auto& [index, name] : magic_enum::enum_entries<meta::Name>())
    figures.emplace_back(name, of_metaparameters.row(index).mean());
  for (const auto& [index, name] : predictions)
    if (index <= row::footprint_2)
      figures.emplace_back(name, of_predictions.row(index - row::injected).mean());
  return figures;
}

Figures measure_optimum(const Context& context, int random_schedules) {
  const Study& study = context.site.study;
  const Training training = train_surrogate(context);
  const Belief belief =
      assimilate(context, training, invent_truth(context, 0, papers_reports).measurements,
                 short_chains)
          .belief;
  const Optimum optimum = optimise_schedule(context, training, belief, /*from_start=*/true);

  const auto random_schedule = [&](int index) {
    return draw_strategy(study, context.random_for("random schedules").branch(index));
  };
  std::vector<double> costs(random_schedules);
  const Message task = "Simulating random schedules";
  for_each_counted(random_schedules, task, context.job, [&](int index, const Job& job) {
    const Context own{context.site, context.seed, context.store, job};
    costs[index] = cost_of(
        study, simulate_outcome(own, rocks_to_search(belief), random_schedule(index), task));
  });
  const Strategy best_random =
      random_schedule(static_cast<int>(std::ranges::min_element(costs) - costs.begin()));

  Figures figures;
  for (const auto& [rocks_name, rocks] :
       {std::pair{"", rocks_to_search(belief)}, {"fresh_", rocks_to_check(belief)}}) {
    for (const auto& [name, strategy] : {std::pair{"optimised", optimum.best.strategy},
                                         {"random", best_random},
                                         {"base", study.base_strategy}}) {
      const Outcome outcome = simulate_outcome(context, rocks, strategy, "Simulating the rivals");
      const auto prefix = fmt::format("{}{}_", rocks_name, name);
      figures.append_range(Figures{{prefix + "cost", cost_of(study, outcome)},
                                   {prefix + "injected_mt", outcome.injected_mt},
                                   {prefix + "mobile_mt", outcome.mobile_mt}});
    }
  }
  return figures;
}

}  // namespace stratarank::co2
