#include "co2/pipeline/stage.h"

#include <atomic>

namespace stratarank::co2 {

Random Context::random_for(std::string_view purpose) const {
  Random random(~seed);
  for (const char letter : purpose) random = random.branch(letter);
  return random;
}

void Context::expect(std::string_view kind, const Fingerprint& inputs) const {
  if (store.only_reads() && !store.has(kind, inputs)) throw NotStored();
}

Record Context::stored(std::string_view kind, const Fingerprint& inputs,
                       const std::function<Record()>& compute) const {
  expect(kind, inputs);
  if (auto found = store.load(kind, inputs)) return std::move(*found);
  Record record = compute();
  store.save(kind, inputs, record);
  return record;
}

Simulated Context::simulate(std::vector<Case> cases, const Message& task,
                            double failures_allowed) const {
  const auto count = static_cast<int>(cases.size());
  std::vector<Run> runs(count);
  std::atomic done = 0;
  const auto report = [&] { job.report({task, done, count}); };
  for_each_index(count, [&](int index) {
    runs[index] =
        run_stored(site, cases[index], {}, store, {job.stop, [&](const Progress&) { report(); }});
    ++done;
    report();
  });

  const auto failed =
      std::ranges::count_if(runs, [](const Run& run) { return !run.failure.empty(); });
  Simulated finished{{}, Eigen::MatrixXd(forecast_size(site), count - failed)};
  for (int index = 0; index < count; ++index) {
    if (runs[index].failure.empty()) {
      finished.forecasts.col(std::ssize(finished.cases)) =
          forecast_of(site, cases[index].strategy, runs[index].outputs);
      finished.cases.push_back(std::move(cases[index]));
    } else if (static_cast<double>(failed) > failures_allowed * count) {
      throw RunFailed({"{} of {} runs failed. The first: {}", failed, count, runs[index].failure});
    }
  }
  if (failed > 0) job.remark({"{} of {} runs failed, and were left out.", failed, count});
  return finished;
}

std::vector<Case> Context::draw(int first, int count) const {
  std::vector<Case> cases;
  for (int number = first; number < first + count; ++number)
    cases.push_back(site.draw(seed, number));
  return cases;
}

}  // namespace stratarank::co2
