#pragma once

#include "base/job.h"
#include "co2/observation/outputs.h"
#include "store/store.h"

namespace stratarank::co2 {

enum class Engine { stratarank, flow };

struct RunOptions {
  Engine engine = Engine::stratarank;
  bool keeps_fields = false;
};

struct Run {
  int number = 0;
  Outputs outputs;
  Effort effort;
  std::optional<Message> failure;
  /// If they were asked for: the rock, and every cell's state at one report after another.
  std::map<std::string, std::vector<float>> fields;
  bool was_computed = false;  ///< and not found in the store
};

/// A failure is returned, not thrown. Reports progress in reports.
[[nodiscard]] Run run_case(const Site& site, const Case& chosen, const RunOptions& options,
                           const Job& job = {});

/// The same, from the store if it is there, and without its fields.
[[nodiscard]] Run run_stored(const Site& site, const Case& chosen, const RunOptions& options,
                             Store& store, const Job& job = {});

/// Calls `body(0..count-1)` on all cores, and reports how many have ended. Progress on the job that
/// a body is handed only repeats that count, unless the body is the only one.
void for_each_counted(int count, const Message& task, const Job& job,
                      const std::function<void(int index, const Job& own)>& body);

/// The cases `first` to `first + count - 1` of a seed. Of `ranks` processes, each takes every
/// `ranks`-th run; they share nothing but the store.
struct EnsembleOptions {
  std::uint64_t seed = 1;
  int first = 1;
  int count = 1;
  RunOptions run;
  int rank = 0;
  int ranks = 1;
};

struct Ensemble {
  std::vector<Run> runs;  ///< this process's share in order, failures too, without their fields

  [[nodiscard]] int computed() const;
  [[nodiscard]] int failed() const;
};

/// Runs what the store lacks, on all cores, and stores each run as it ends.
[[nodiscard]] Ensemble run_ensemble(const Site& site, const EnsembleOptions& options, Store& store,
                                    const Job& job = {});

/// Which of its cases the store holds.
[[nodiscard]] std::vector<bool> find_stored(const Site& site, const EnsembleOptions& options,
                                            const Store& store);

/// The name of a run in the store, where its kind is `run_kind`.
[[nodiscard]] Fingerprint run_fingerprint(const Site& site, const Case& chosen,
                                          const RunOptions& options);
inline constexpr const char* run_kind = "co2-run";

}  // namespace stratarank::co2
