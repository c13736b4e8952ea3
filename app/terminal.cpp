#include "terminal.h"

#include "base/text.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <ranges>

namespace stratarank::app {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void on_interrupt(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);  // a second one ends the program at once
}

int terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Terminal::Terminal() : is_interactive_(isatty(STDERR_FILENO) != 0) {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
}

Terminal::~Terminal() {
  if (line_is_open_) std::fputc('\n', stderr);
}

Job Terminal::job() { return {stop_.get_token(), std::bind_front(&Terminal::show, this)}; }

void Terminal::show(const Progress& progress) {
  using namespace std::chrono_literals;
  if (interrupted) stop_.request_stop();
  const std::scoped_lock lock(in_use_);
  const bool is_new = pace_.update(progress);
  if (task_is_finished_ && !is_new) return;
  const auto& [task, done, total] = pace_.latest();
  task_is_finished_ = done == total;
  const auto now = Pace::Clock::now();
  if (!is_new && !task_is_finished_ && now - last_shown_ < (is_interactive_ ? 100ms : 10s)) return;
  last_shown_ = now;

  const auto left = pace_.seconds_left();
  const auto time = task_is_finished_ ? "done in " + duration_text(pace_.seconds_spent())
                    : left            ? duration_text(*left) + " left"
                                      : "started";
  if (!is_interactive_) {
    fmt::println(stderr, "{}: {} of {}, {}", task.text(), done, total, time);
    return;
  }
  constexpr int bar_width = 20;
  const int filled = bar_width * done / total;
  const int label_width = std::clamp(terminal_width() - bar_width - 28, 8, 52);
  fmt::print(stderr, "\r{:<{}.{}} {:█<{}}{:░<{}} {:3}% {}\x1b[K{}", task.text(), label_width,
             label_width, "", filled, "", bar_width - filled, 100 * done / total, time,
             task_is_finished_ ? "\n" : "");
  line_is_open_ = !task_is_finished_;
}

void print_notes(const Problems& notes) {
  if (!notes.empty()) fmt::println(stderr, "{}", describe(notes));
}

void print_heads(const Study& study, const std::vector<int>& wells, const Eigen::VectorXd& heads_m,
                 const std::string& suffix) {
  const auto& probes = study.observations.probes;
  Path positions = study.observations.positions(wells);
  or_throw(study.site.frame.from_metres(positions));
  std::vector order(std::from_range, std::views::iota(std::size_t{0}, wells.size()));
  std::ranges::sort(order, {}, [&](std::size_t i) { return probes[wells[i]].row; });
  for (const auto i : order) {
    fmt::println("{},{:.12g},{:.12g},{:.12g}{}", csv_cell(probes[wells[i]].name), positions[i].x,
                 positions[i].y, heads_m[static_cast<Eigen::Index>(i)] / study.site.head_unit_m,
                 suffix);
  }
}

}  // namespace stratarank::app
