#include "application.h"
#include "base/files.h"
#include "main_window.h"
#include "panels/interpretations_page.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QPlainTextEdit>

namespace stratarank::ui {
namespace {

void wait_for(auto* sender, auto signal) {
  QEventLoop loop;
  QObject::connect(sender, signal, &loop, &QEventLoop::quit);
  loop.exec();
}

double slowest_preview_ms(Workspace& workspace) {
  workspace.turn_to(Workspace::interpretations);
  auto* page = workspace.findChild<InterpretationsPage*>();
  double slowest = 0;
  for (const auto* words :
       {" Clay", " lenses", " lie", " in the north.", " A fault", " trends N30E."}) {
    QElapsedTimer clock;
    clock.start();
    page->findChild<QPlainTextEdit*>()->insertPlainText(words);
    wait_for(page, &InterpretationsPage::previewed);
    page->repaint();
    slowest = std::max(slowest, static_cast<double>(clock.elapsed()));
  }
  return slowest;
}

std::map<std::string, double> time_window(const std::string& example) {
  using namespace std::chrono_literals;
  MainWindow window;
  window.open_example(example.c_str());
  window.show();
  Workspace& workspace = *window.workspace();
  QTimer second;
  second.start(1s);
  wait_for(&second, &QTimer::timeout);

  double longest = 0;
  QElapsedTimer since_beat;
  QTimer heartbeat;
  heartbeat.setTimerType(Qt::PreciseTimer);
  QObject::connect(&heartbeat, &QTimer::timeout,
                   [&] { longest = std::max(longest, static_cast<double>(since_beat.restart())); });
  QObject::connect(&second, &QTimer::timeout, [&, page = 0]() mutable {
    workspace.turn_to(static_cast<Workspace::Page>(page++ % 4));
  });
  QElapsedTimer run;
  run.start();
  since_beat.start();
  heartbeat.start(2ms);
  workspace.run();
  while (workspace.runner().is_busy()) wait_for(&workspace.runner(), &Runner::state_changed);
  const auto seconds = static_cast<double>(run.elapsed()) / 1000;
  if (!workspace.can_export()) throw Failure("The run did not finish.");
  for (int page = 0; page < 5; ++page) wait_for(&second, &QTimer::timeout);
  second.stop();
  heartbeat.stop();
  return {{"longest_stall_ms", longest},
          {"run_seconds", seconds},
          {"slowest_preview_ms", slowest_preview_ms(workspace)}};
}

}  // namespace

std::map<std::string, double> measure_responsiveness(const std::string& example) {
  const ScratchFolder home;
  for (const auto* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
    qputenv(variable, home.path().string());
  std::map<std::string, double> times;
  with_display([&] { times = time_window(example); });
  return times;
}

}  // namespace stratarank::ui
