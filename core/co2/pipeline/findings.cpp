#include "co2/pipeline/findings.h"

#include <magic_enum/magic_enum.hpp>

#include <utility>

namespace stratarank::co2 {

Eigen::MatrixXd Findings::predict(const Strategy& strategy, std::size_t count) const {
  // The errors that were measured near the posterior hold only for the strategy that was followed.
  if (posterior && strategy == site->study.monitoring.strategy) return posterior->forecasts;
  const std::span cases(belief().cases);
  return predict_with_errors(*site, *training->surrogate,
                             under(strategy, cases.first(std::min(count, cases.size()))),
                             training->errors());
}

void Findings::carry_out(Step step, Store& store, const Job& job, const StepOptions& options,
                         const EpochSink& on_epoch, const std::function<void()>& on_found) {
  const Context context{*site, seed, store, job};
  const bool needs_data = step == Step::assimilate || step == Step::rank;
  // A fault in the table is told before the long work, and not after it.
  std::vector<Measurement> measurements;
  if (needs_data || (step != Step::train && !site->study.monitoring.file.empty()))
    measurements = or_throw(read_measurements(*site));
  if (step == Step::rank && site->study.interpretations.size() < 2)
    throw BadInput({{"A ranking needs at least two [[interpretation]] tables."}});

  if (!training) {
    training = train_surrogate(context, on_epoch);
    prior = prior_belief(context);
    prior_forecasts =
        std::async(std::launch::deferred, [at = site, network = training->surrogate,
                                           cases = prior->cases, errors = training->errors()] {
          return predict_with_errors(*at, *network, cases, errors);
        });
    on_found();
  }
  if (step == Step::train) return;
  const std::string hash = data_fingerprint(context, *training, measurements).hex();
  if (std::exchange(data_hash, hash) != hash) {
    posterior.reset();
    ranking.reset();
    optimum.reset();
    siting.reset();
    on_found();
  }
  if (step == Step::rank) {
    ranking = rank_interpretations(context, *training, measurements);
  } else if (!posterior && !measurements.empty()) {
    posterior = assimilate(context, *training, std::move(measurements), options.sampler);
    if (step != Step::assimilate) on_found();
  }
  if (step == Step::optimise)
    optimum = optimise_schedule(context, *training, belief(), options.from_start);
  if (step == Step::advise) siting = site_next_well(context, belief());
  on_found();
}

void Findings::recall(const std::filesystem::path& store_folder, const StepOptions& options) {
  Store store(store_folder, Store::Access::only_read);
  for (const Step step : magic_enum::enum_values<Step>()) {
    try {
      carry_out(step, store, {}, options);
    } catch (const NotStored&) {
      if (step == Step::train) return;
    } catch (const BadInput&) {
      // The study does not allow this step, and asking for it will say why.
      if (step == Step::train) throw;
    }
  }
}

}  // namespace stratarank::co2
