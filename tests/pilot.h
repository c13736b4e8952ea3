#pragma once

#include "main_window.h"
#include "support.h"
#include "views/map_editor.h"

#include <QAbstractButton>
#include <QApplication>

namespace stratarank::testing {

/// Keeps the window's settings and drafts in a scratch folder, and its numbers as in English.
struct Home : Desk {
  Home();
};

/// The small study, with one of most of the things that the window has a form for.
[[nodiscard]] std::filesystem::path write_study_of_all_parts(const Desk& desk);

/// Opens every tab, and selects every row of the lists that choose a form, with a visit after each.
void walk_views(QWidget& scope, const std::function<void()>& visit);

/// Walks a window or a dialog that is showing, and lists each widget that has no accessible name,
/// or that neither Tab nor a shortcut reaches.
[[nodiscard]] QStringList access_faults(QWidget& window);

/// Works the real window as a user does, with mouse and key events.
class Pilot {
 public:
  Pilot();

  /// The visible widget of a type that has this object name or accessible name, once it is there.
  template <class Widget>
  Widget& find(const QString& name = {}) {
    return *wait_for_widget<Widget>(name, [&](const Widget& widget) {
      return name.isEmpty() || widget.objectName() == name || widget.accessibleName() == name;
    });
  }

  void click(const QString& button_text);
  /// Types into whatever has the focus.
  void type(const QString& text);
  void fill(const QString& setting, const QString& text);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void choose_file(const std::filesystem::path& file);
  void drop(const std::filesystem::path& file);
  void select_row(const QString& list, const QString& row);
  /// Picks a tool, clicks the points on the map, and presses Enter if the tool is still waiting.
  void draw(const QString& tool, const Path& points);
  void wait_until(const std::function<bool()>& holds, const QString& what);
  /// Until the window has understood the latest edit, and has drawn it.
  void settle();
  void start_quick_run();
  /// Turns to them, and waits for their maps too.
  void wait_for_results();

  [[nodiscard]] ui::Workspace& workspace() const { return *window.workspace(); }
  [[nodiscard]] const Study& study() const { return workspace().document().understanding()->study; }
  [[nodiscard]] std::string messages();

  ui::MainWindow window;

 private:
  template <class Widget>
  Widget* wait_for_widget(const QString& name, const auto& fits) {
    Widget* found = nullptr;
    wait_until(
        [&] {
          for (auto* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() && widget->isEnabled() && fits(*widget)) found = widget;
          }
          return found != nullptr;
        },
        name);
    return found;
  }
};

}  // namespace stratarank::testing
