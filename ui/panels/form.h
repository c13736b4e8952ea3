#pragma once

#include "base/node.h"

#include <QScrollArea>

#include <functional>

namespace stratarank::ui {

/// One key of a table, as a row of a form. An empty row leaves the key out.
struct Setting {
  enum class Kind {
    text,
    value,    ///< a number, a word, or a range: "2 to 5"
    varying,  ///< a value that may also come from a raster or an attribute
    list,     ///< with commas
    pairs,    ///< a table of the user's own keys: "H-1 = damaged; H-2 = pumped"
    choice,
    flag,
    file,
    folder,
  };
  std::string key;
  QString label;
  Kind kind = Kind::value;
  QString hint;  ///< the default, or an example
  QStringList choices;
  bool choices_are_terms = false;  ///< and not names, so they are shown translated
};

/// Shows a table of the document as rows that can be edited.
class SettingsForm : public QScrollArea {
  Q_OBJECT

 public:
  SettingsForm();

  /// Rebuilds the rows only if the settings differ, so that a row in use keeps the focus.
  void show_table(const std::vector<Setting>& settings, const Node* table);
  void focus_on(const std::string& key);

 signals:
  void changed(const std::string& key, const std::optional<stratarank::Node>& value);

 private:
  QWidget* make_row(const Setting& setting);
  QWidget* make_line(const Setting& setting);

  QStringList signature_;
  std::vector<std::function<void(const Node*)>> refreshers_;
};

}  // namespace stratarank::ui
