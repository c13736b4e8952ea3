#include "application.h"

#include "base/files.h"
#include "main_window.h"
#include "panels/interpretations_page.h"
#include "report/language.h"
#include "report/wording.h"
#include "views/map_canvas.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QSettings>

namespace stratarank::ui {
namespace {

std::string demanded_language;

/// Qt keeps a reference to its arguments.
struct Arguments {
  int count = 1;
  std::string name = "stratarank";
  std::array<char*, 2> words{name.data(), nullptr};
};

int& prepare(int& count) {
  if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
    throw std::runtime_error(
        "There is no display for the window. See stratarank --help for the commands.");
  }
  choose_surface_format();
  return count;
}

class Application : Arguments, public QApplication {
 public:
  Application() : QApplication(prepare(count), words.data()) {
    setOrganizationName("Stratarank");
    setApplicationName("Stratarank");
    setDesktopFileName("stratarank");
    use_language(demanded_language.empty() ? QSettings().value("language").toString()
                                           : qt(demanded_language));
  }
};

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

}  // namespace

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const auto& language : languages) codes.emplace_back(language.code);
  return codes;
}

void insist_on_language(const std::string& code) { demanded_language = code; }

void show_window(const std::filesystem::path& study, const std::string& example) {
  const Application application;
  MainWindow window;
  if (!study.empty()) window.open_file(study);
  if (!example.empty()) window.open_example(example.c_str());
  window.show();
  QApplication::exec();
}

void with_fonts(const std::function<void()>& work) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  Arguments arguments;
  const QGuiApplication application(arguments.count, arguments.words.data());
  use_language(qt(demanded_language));
  work();
}

std::map<std::string, double> measure_responsiveness(const std::string& example) {
  using namespace std::chrono_literals;
  const ScratchFolder home;
  for (const auto* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
    qputenv(variable, home.path().string());
  const Application application;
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
  if (!workspace.can_export()) throw std::runtime_error("The run did not finish.");
  for (int page = 0; page < 5; ++page) wait_for(&second, &QTimer::timeout);
  second.stop();
  heartbeat.stop();
  return {{"longest_stall_ms", longest},
          {"run_seconds", seconds},
          {"slowest_preview_ms", slowest_preview_ms(workspace)}};
}

}  // namespace stratarank::ui
