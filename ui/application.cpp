#include "application.h"

#include "main_window.h"
#include "report/language.h"
#include "report/wording.h"
#include "views/map_canvas.h"

#include <QApplication>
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

}  // namespace

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const auto& language : languages) codes.emplace_back(language.code);
  return codes;
}

void insist_on_language(const std::string& code) { demanded_language = code; }

void show_window(const std::filesystem::path& study, const std::string& example) {
  with_display([&] {
    MainWindow window;
    if (!study.empty()) window.open_file(study);
    if (!example.empty()) window.open_example(example.c_str());
    window.show();
    QApplication::exec();
  });
}

void with_display(const std::function<void()>& work) {
  if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
    throw Failure("There is no display for the window. See stratarank --help for the commands.");
  }
  choose_surface_format();
  Arguments arguments;
  const QApplication application(arguments.count, arguments.words.data());
  QApplication::setOrganizationName("Stratarank");
  QApplication::setApplicationName("Stratarank");
  QApplication::setDesktopFileName("stratarank");
  use_language(demanded_language.empty() ? QSettings().value("language").toString()
                                         : qt(demanded_language));
  work();
}

void with_fonts(const std::function<void()>& work) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  Arguments arguments;
  const QGuiApplication application(arguments.count, arguments.words.data());
  use_language(qt(demanded_language));
  work();
}

}  // namespace stratarank::ui
