#pragma once

#include "main_window.h"
#include "support.h"
#include "views/map_editor.h"

#include <QAbstractButton>
#include <QApplication>

namespace stratarank::testing {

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
