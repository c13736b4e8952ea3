#include "application.h"
#include "base/files.h"
#include "base/installation.h"
#include "bench/flow_speed.h"
#include "bench/growth.h"
#include "bench/ranking_experiment.h"
#include "bench/run_speed.h"
#include "bench_co2.h"
#include "bench_reader.h"
#include "command.h"
#include "flow/elimination.h"
#include "printing.h"
#include "terminal.h"

#include <QProcess>

namespace stratarank::app {
namespace {

bool run_modflow(const std::filesystem::path& folder) {
  QProcess modflow;
  modflow.setWorkingDirectory(QString::fromStdString(folder.string()));
  modflow.start("mf6");
  return modflow.waitForFinished(-1) && modflow.exitCode() == 0;
}

Figures measure(const Arguments& arguments) {
  const auto& name = arguments.benchmark;
  if (name == "window") return {std::from_range, ui::measure_responsiveness("culebra")};
  Terminal terminal;
  const RunOptions options{preset_of(arguments.preset), arguments.seed};
  if (name == "flow") return measure_flow_speed(run_modflow, terminal.job());
  if (name.starts_with("co2-")) return bench_co2(arguments, terminal.job());
  if (name == "growth") return measure_growth(terminal.job());
  if (name == "run")
    return measure_run_speed(arguments.file.empty() ? example_study("culebra") : arguments.file,
                             options, terminal.job());
  ExperimentOptions experiment{.run = options, .data = arguments.data};
  if (arguments.count > 0) experiment.cases = arguments.count;
  experiment.refined_cases = arguments.refined_count.value_or(experiment.refined_cases);
  if (!exists(arguments.data))
    print_notes(
        {{"This folder is absent, so the Herten and SPE truths are left out.", arguments.data}});
  const ScratchFolder scratch;
  Store store(scratch.path());
  return recover_known_truths(or_throw(load_study(example_study("johansen"))), experiment, store,
                              terminal.job());
}

}  // namespace

void bench(const Arguments& arguments) {
  const Stopwatch watch;
  Json result =
      arguments.benchmark == "reader" ? bench_reader(arguments) : json_of(measure(arguments));
  result["benchmark_s"] = watch.seconds();
  result["threads"] = core_count();
  result["instruction_set"] = instruction_set();
  print_result(result, arguments.json);
}

}  // namespace stratarank::app
