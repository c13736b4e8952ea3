#pragma once

#include "base/job.h"

#include <chrono>

namespace stratarank {

/// Follows the progress of one task after another, and estimates the time that each has left.
class Pace {
 public:
  using Clock = std::chrono::steady_clock;

  /// Says whether this is a new task. Reports from several threads may come out of order.
  bool update(const Progress& progress, Clock::time_point now = Clock::now());

  /// Times the task afresh, after a pause.
  void restart(Clock::time_point now = Clock::now());

  [[nodiscard]] const Progress& latest() const { return latest_; }
  [[nodiscard]] double seconds_spent() const {
    return std::chrono::duration<double>(now_ - start_).count();
  }
  /// Nothing until some of the task has been timed.
  [[nodiscard]] std::optional<double> seconds_left() const;

 private:
  Progress latest_;
  int done_at_start_ = 0;
  Clock::time_point start_;
  Clock::time_point now_;
};

/// "40 s", "3 min 5 s", "2 h 10 min".
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace stratarank
