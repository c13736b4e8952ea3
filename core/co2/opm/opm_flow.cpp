#include "co2/opm/opm_flow.h"

#include "base/files.h"
#include "base/text.h"
#include "co2/model/constants.h"
#include "co2/opm/deck.h"
#include "co2/opm/flow_results.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ranges>
#include <thread>

namespace stratarank::co2 {
namespace fs = std::filesystem;
namespace {

/// The fastest that were found for these models; docs/co2.md lists what was tried.
std::vector<std::string> flow_options(const Model& model) {
  const double longest_days = model.longest_step_s / day_s;
  return {"--threads-per-process=1",
          "--enable-async-ecl-output=false",
          "--linear-solver=cprw",
          "--cpr-reuse-setup=4",
          "--cpr-reuse-interval=30",
          "--enable-well-operability-check=false",
          fmt::format("--solver-max-time-step-in-days={}", longest_days),
          fmt::format("--initial-time-step-in-days={}", longest_days / 10)};
}

/// Flow is an MPI program, and would take a launcher's variables for an order to join our job.
std::vector<std::string> flow_environment() {
  std::vector<std::string> variables{"OMP_NUM_THREADS=1", "OMPI_MCA_ess_singleton_isolated=1",
                                     "OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const auto starts_it = [&](const char* prefix) { return variable.starts_with(prefix); };
    if (std::ranges::none_of(std::array{"OMP_", "OMPI_", "OPAL_", "PMI", "PRTE_", "SLURM_"},
                             starts_it))
      variables.emplace_back(variable);
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  for (auto& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t start(std::vector<std::string> words, const fs::path& log) {
  auto variables = flow_environment();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, words.front().c_str(), &actions, nullptr,
                                pointers_to(words).data(), pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw Failure({"Cannot start {}: {}", words.front(), std::generic_category().message(error)});
  return child;
}

/// The first error in Flow's output, or else its last line.
std::string complaint_in(const fs::path& log) {
  const auto lines = split(read_bytes(log).value_or(""), "\n");
  const auto error = std::ranges::find_if(
      lines, [](const auto& line) { return lower_case(line).contains("error"); });
  if (error == lines.end()) return lines.empty() ? "" : lines.back();
  return joined({error, error + std::min<std::ptrdiff_t>(3, lines.end() - error)}, " ");
}

/// Returns the child's processor time.
double wait_for(pid_t child, const fs::path& log, const Job& job) {
  int status = 0;
  rusage usage{};
  for (bool has_ended = false; !has_ended;) {
    if (job.stop.stop_requested()) kill(child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    has_ended = wait4(child, &status, WNOHANG, &usage) != 0;
    // A terminal looks for Ctrl-C when it is told of progress, and Ctrl-C may be what ended Flow.
    job.report({"Waiting for OPM Flow", 0, 1});
  }
  job.throw_if_stopped();
  if (status != 0) throw RunFailed({"OPM Flow failed: {}", complaint_in(log)});
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

}  // namespace

Result<fs::path> find_opm_flow() {
  const char* folders = std::getenv("PATH");
  for (const fs::path folder : split(folders ? folders : "", ":")) {
    // A relative folder could be the one that a stranger's study came in.
    if (folder.is_absolute() && check_file(folder / "flow") &&
        access((folder / "flow").c_str(), X_OK) == 0)
      return folder / "flow";
  }
  return refuse(
      "OPM Flow's program 'flow' is not on the PATH. Debian has it in libopm-simulators-bin.");
}

Effort simulate_in_opm_flow(const Model& model, const SnapshotSink& on_report, const Job& job) {
  const ScratchFolder scratch;
  const fs::path deck = scratch.path() / "CASE.DATA";
  const fs::path log = scratch.path() / "output.txt";
  write_text(deck, eclipse_deck(model));
  std::vector words{or_throw(find_opm_flow()).string(), deck.string(),
                    "--output-dir=" + scratch.path().string()};
  words.append_range(flow_options(model));
  const double cpu_seconds = wait_for(start(std::move(words), log), log, job);
  Effort effort = read_flow_results(model, deck, on_report);
  effort.cpu_seconds = cpu_seconds;
  return effort;
}

}  // namespace stratarank::co2
