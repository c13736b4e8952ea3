#include "co2/pipeline/runs.h"

#include "base/text.h"
#include "co2/model/constants.h"
#include "co2/opm/opm_flow.h"
#include "co2/pipeline/records.h"
#include "co2/simulator/simulator.h"

#include <atomic>

namespace stratarank::co2 {
namespace {

constexpr std::size_t most_field_values = 100'000'000;
/// Beyond this an engine has not solved the problem that it was given.
constexpr double largest_mass_error = 0.01;

void keep_rock(const Model& model, Run& run) {
  for (const Rock& rock : model.rocks) {
    run.fields["field_porosity"].push_back(static_cast<float>(rock.porosity));
    run.fields["field_k_md"].push_back(static_cast<float>(rock.horizontal_m2 / millidarcy_m2));
  }
}

void keep_state(const Snapshot& state, Run& run) {
  const auto keep = [&](const char* name, const Eigen::ArrayXd& values) {
    run.fields[name].insert(run.fields[name].end(), values.begin(), values.end());
  };
  keep("field_saturation", state.saturation);
  keep("field_pressure_mpa", state.pressure_pa / megapascal_pa);
  keep("field_dissolved_kg_m3", state.dissolved_kg_m3);
}

}  // namespace

Run run_case(const Site& site, const Case& chosen, const RunOptions& options, const Job& job) {
  const Model model = site.build_model(chosen);
  const int reports = static_cast<int>(model.report_times_s.size());
  Run run;
  if (options.keeps_fields) {
    if (model.rocks.size() * reports > most_field_values)
      throw BadInput(
          {{{"To keep fields, cells times reports must not pass {}.", most_field_values}}});
    keep_rock(model, run);
  }
  const auto report = [&] {
    job.report({"Simulating", static_cast<int>(run.outputs.years.size()), reports});
  };
  const auto on_report = [&](const Snapshot& state) {
    run.outputs.measure(site, model, state);
    if (const double error = run.outputs.mass_error(0, Eigen::placeholders::last);
        std::abs(error) > largest_mass_error)
      throw RunFailed({"The mass of CO2 was off by {}% at {} years.", rounded(100 * error),
                       rounded(state.time_s / year_s)});
    if (options.keeps_fields) keep_state(state, run);
    report();
  };
  report();
  try {
    run.effort = options.engine == Engine::flow ? simulate_in_opm_flow(model, on_report, job)
                                                : simulate(model, on_report, job);
  } catch (const RunFailed& failure) {
    return {.failure = failure.message()};
  }
  return run;
}

Fingerprint run_fingerprint(const Site& site, const Case& chosen, const RunOptions& options) {
  return site_fingerprint(site).add(
      Outputs::version, options.engine,
      options.engine == Engine::flow ? opm_flow_version : simulator_version, options.keeps_fields,
      chosen.metaparameters, chosen.latent, chosen.strategy.stage_years,
      chosen.strategy.first_well_mt_year);
}

Run run_stored(const Site& site, const Case& chosen, const RunOptions& options, Store& store,
               const Job& job) {
  job.throw_if_stopped();
  const Fingerprint name = run_fingerprint(site, chosen, options);
  if (const auto record = store.load(run_kind, name)) return run_from(*record, site);
  Run run = run_case(site, chosen, options, job);
  run.was_computed = true;
  // Another program may fail for a passing reason, so it is asked again next time.
  if (!run.failure || options.engine == Engine::stratarank)
    store.save(run_kind, name, run_record(chosen, run));
  run.fields.clear();
  return run;
}

void for_each_counted(int count, const Message& task, const Job& job,
                      const std::function<void(int, const Job&)>& body) {
  if (count == 1) return body(0, job);
  std::atomic done = 0;
  const Job counting{job.stop, [&](const Progress&) { job.report({task, done, count}); }};
  for_each_index(count, [&](int index) {
    body(index, counting);
    ++done;
    counting.report({});
  });
}

int Ensemble::computed() const {
  return static_cast<int>(std::ranges::count(runs, true, &Run::was_computed));
}

int Ensemble::failed() const {
  return static_cast<int>(
      std::ranges::count_if(runs, [](const Run& run) { return run.failure.has_value(); }));
}

std::vector<bool> find_stored(const Site& site, const EnsembleOptions& options,
                              const Store& store) {
  std::vector<bool> found;
  for (int number = options.first; number < options.first + options.count; ++number)
    found.push_back(
        store.has(run_kind, run_fingerprint(site, site.draw(options.seed, number), options.run)));
  return found;
}

Ensemble run_ensemble(const Site& site, const EnsembleOptions& options, Store& store,
                      const Job& job) {
  if (options.rank == 0)
    store.obtain(site_kind, site_fingerprint(site), [&] { return site_record(site); });
  const int share = (options.count - options.rank + options.ranks - 1) / options.ranks;
  Ensemble ensemble{std::vector<Run>(share)};
  for_each_counted(share, "Simulating cases", job, [&](int index, const Job& own) {
    const int number = options.first + options.rank + index * options.ranks;
    Run& run = ensemble.runs[index];
    run = run_stored(site, site.draw(options.seed, number), options.run, store, own);
    run.number = number;
  });
  return ensemble;
}

}  // namespace stratarank::co2
