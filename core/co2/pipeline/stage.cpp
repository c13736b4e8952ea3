#include "co2/pipeline/stage.h"

namespace stratarank::co2 {

Random Context::random_for(std::string_view purpose) const {
  Random random(~seed);
  for (const char letter : purpose) random = random.branch(letter);
  return random;
}

Simulated Context::simulate(std::vector<Case> cases, const Message& task,
                            double failures_allowed) const {
  const auto count = static_cast<int>(cases.size());
  std::vector<Run> runs(count);
  for_each_counted(count, task, job, [&](int index, const Job& own) {
    runs[index] = run_stored(site, cases[index], {}, store, own);
  });

  const auto failed =
      std::ranges::count_if(runs, [](const Run& run) { return run.failure.has_value(); });
  Simulated finished{{}, Eigen::MatrixXd(forecast_size(site), count - failed)};
  for (int index = 0; index < count; ++index) {
    if (!runs[index].failure) {
      finished.forecasts.col(std::ssize(finished.cases)) =
          forecast_of(site, cases[index].strategy, runs[index].outputs);
      finished.cases.push_back(std::move(cases[index]));
    } else if (static_cast<double>(failed) > failures_allowed * count) {
      throw RunFailed({"{} of {} runs failed. The first: {}", failed, count, *runs[index].failure});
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
