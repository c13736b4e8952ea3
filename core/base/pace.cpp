#include "base/pace.h"

#include <cmath>

namespace stratarank {

bool Pace::update(const Progress& progress, Clock::time_point now) {
  now_ = now;
  if (progress.task == latest_.task) {
    latest_.done = std::max(latest_.done, progress.done);
    return false;
  }
  latest_ = progress;
  restart(now);
  return true;
}

void Pace::restart(Clock::time_point now) {
  done_at_start_ = latest_.done;
  start_ = now_ = now;
}

std::optional<double> Pace::seconds_left() const {
  if (latest_.done == done_at_start_) return std::nullopt;
  return seconds_spent() * (latest_.total - latest_.done) / (latest_.done - done_at_start_);
}

std::string duration_text(double seconds) {
  const auto whole = std::lround(seconds);
  if (whole < 60) return fmt::format("{} s", whole);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole % 3600 / 60);
}

}  // namespace stratarank
