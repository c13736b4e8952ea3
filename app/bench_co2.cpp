#include "bench_co2.h"

#include "co2/bench/comparison.h"
#include "co2/bench/experiments.h"
#include "co2/bench/surrogate_errors.h"
#include "terminal.h"

#include <QStandardPaths>

namespace stratarank::app {
namespace {

co2::Study papers_study() {
  co2::Study study;
  study.surrogate.runs = 4'000;
  study.surrogate.test_runs = 500;
  study.monitoring.strategy = {{10, 15, 25}, {1.2, 0.8, 1}};
  return study;
}

std::filesystem::path usual_store() {
  const auto cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
  return std::filesystem::path(cache.toStdString()) / "stratarank" / "co2-bench.results";
}

}  // namespace

Figures bench_co2(const Arguments& arguments, const Job& job) {
  const auto& name = arguments.benchmark;
  const auto count_or = [&](int usual) { return arguments.count > 0 ? arguments.count : usual; };
  if (name == "co2-simulator") return co2::bench_simulator(arguments.seed, count_or(1), job);

  const bool is_own = !arguments.file.empty();
  co2::Study study = is_own ? or_throw(co2::load_study(arguments.file)) : papers_study();
  if (name == "co2-surrogate")
    study.surrogate.runs = std::max(co2::fewest_runs, count_or(study.surrogate.runs));
  const co2::Site site(study);
  const auto folder = is_own ? Store::folder_of(arguments.file) : usual_store();
  print_notes({{"Finished work is kept here, so a stopped run goes on.", folder}});
  Store store(folder);
  const co2::Context context{site, arguments.seed, store, job};
  if (name == "co2-surrogate") return co2::measure_surrogate(context);
  if (name == "co2-sampler") return co2::measure_samplers(context);
  if (name == "co2-coverage") return co2::measure_coverage(context, count_or(20));
  return co2::measure_optimum(context, count_or(100));
}

}  // namespace stratarank::app
