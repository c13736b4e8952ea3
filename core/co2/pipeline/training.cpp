#include "co2/pipeline/training.h"

#include "co2/pipeline/records.h"
#include "co2/simulator/simulator.h"
#include "store/datasets.h"
#include "training/stored_training.h"

namespace stratarank::co2 {
namespace {

/// Raise this with any change to the views or the lesson.
constexpr int version = 1;
constexpr int prior_draws = 400;

struct Lesson {
  learning::Schedule schedule;
  learning::OptimiserSettings optimiser;
};

Lesson lesson_for(const Study& study) {
  const auto& [runs, test_runs, epochs, optimiser] = study.surrogate;
  Lesson papers{{.epochs = epochs,
                 .batch = 8,
                 .learning_rate = 2e-4,
                 .decays = true,
                 .validation_share = 0.1},
                {.weight_decay = 1e-4,
                 .largest_gradient = 2,
                 .rising_epochs = 5,
                 .least_learning_rate = 1e-6,
                 .patience = 12}};
  if (optimiser == Optimiser::adamw) return papers;
  Lesson own = papers;
  own.schedule.batch = std::clamp(runs / 20, 8, 64);
  own.schedule.learning_rate = 6e-3;
  own.optimiser.weight_decay = 0.15;
  own.optimiser.orthogonalises = true;
  // At this learning rate the loss is noisy until the cosine has come down.
  own.optimiser.patience = epochs / 2;
  return own;
}

std::vector<float> importance_of_rows() {
  std::vector<float> importance(row::count, 1);
  std::fill(&importance[row::pressure], &importance[row::injected], 2);
  importance[row::footprint_1] = importance[row::footprint_2] = 2;
  return importance;
}

Fingerprint of_draws(const Context& context) {
  return site_fingerprint(context.site).add(context.seed, context.site.study.prior);
}

}  // namespace

Simulated training_runs(const Context& context) {
  return context.simulate(context.draw(1, context.site.study.surrogate.runs),
                          "Simulating runs to train on");
}

Simulated test_runs(const Context& context) {
  const auto& counts = context.site.study.surrogate;
  return context.simulate(context.draw(counts.runs + 1, counts.test_runs),
                          "Simulating runs to test on");
}

Training train_surrogate(const Context& context, const EpochSink& on_epoch,
                         learning::Forecaster kind) {
  const Site& site = context.site;
  const auto& counts = site.study.surrogate;
  const auto [schedule, optimiser] = lesson_for(site.study);
  const Fingerprint inputs = with_schedule(of_draws(context), schedule)
                                 .add(version, learning::forecaster_version, simulator_version,
                                      Outputs::version, kind, counts.runs, counts.optimiser);
  const auto train = [&](const learning::Control& control) {
    const Simulated runs = training_runs(context);
    const Views views(site);
    return learning::train_forecaster({views.shape(kind), views.inputs_of(runs.cases),
                                       views.outputs_of(runs.forecasts), importance_of_rows()},
                                      schedule, optimiser, control);
  };
  // Its tensors are too small for a second thread to pay.
  const Record network =
      stored_training("co2-surrogate", inputs, {training_task(), context.seed, 1, train, on_epoch},
                      context.store, context.job);

  const auto& weights = floats_in(network, "weights");
  const auto surrogate = std::make_shared<Surrogate>(site, kind, weights, Seen::twice);
  const auto quick = std::make_shared<Surrogate>(site, kind, weights, Seen::once);
  const Fingerprint of_test(inputs.hex(), weights, counts.test_runs);
  const Record test = context.store.obtain("co2-test", of_test, [&] {
    const Simulated runs = test_runs(context);
    return Record{{{"simulated", runs.forecasts},
                   {"predicted", surrogate->predict(runs.cases)},
                   {"quick_errors", runs.forecasts - quick->predict(runs.cases)}}};
  });
  const auto& simulated = columns_in(test, "simulated", forecast_size(site));
  return {surrogate,
          quick,
          of_test,
          floats_in(network, "training_losses"),
          floats_in(network, "validation_losses"),
          static_cast<int>(weights.size()),
          simulated,
          matrix_in(test, "predicted", simulated.rows(), simulated.cols()),
          matrix_in(test, "quick_errors", simulated.rows(), simulated.cols())};
}

Belief prior_belief(const Context& context) {
  const Study& study = context.site.study;
  const Strategy& strategy = study.monitoring.strategy;
  // Numbered beyond every run that can be trained or tested on.
  return {under(strategy, context.draw(2 * most_runs, prior_draws)), 0,
          of_draws(context).add(strategy.stage_years, strategy.first_well_mt_year)};
}

}  // namespace stratarank::co2
