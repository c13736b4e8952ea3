#pragma once

#include "base/pace.h"
#include "study/study.h"

#include <mutex>

namespace stratarank::app {

/// Shows progress on standard error, as a bar in a terminal and as plain lines in a pipe, and turns
/// Ctrl-C into a stop.
class Terminal {
 public:
  Terminal();
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  [[nodiscard]] Job job();

 private:
  void show(const Progress& progress);

  bool is_interactive_;
  bool line_is_open_ = false;
  bool task_is_finished_ = false;
  std::stop_source stop_;
  std::mutex in_use_;
  Pace pace_;
  Pace::Clock::time_point last_shown_;
};

void print_notes(const Problems& notes);

/// Prints name,x,y,head in the study's coordinates and units, in the order of its table.
void print_heads(const Study& study, const std::vector<int>& wells, const Eigen::VectorXd& heads_m,
                 const std::string& suffix = {});

}  // namespace stratarank::app
