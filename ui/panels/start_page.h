#pragma once

#include "draft.h"

#include <QWidget>

namespace stratarank::ui {

/// New, open, the examples, recent studies, and work that was never saved.
class StartPage : public QWidget {
  Q_OBJECT

 public:
  explicit StartPage(const QStringList& recent);

 signals:
  void new_chosen();
  void open_chosen();
  void example_chosen(const char* name);
  void file_chosen(const std::filesystem::path& file);
  void recovery_chosen(const stratarank::ui::Draft::Unsaved& unsaved);
};

}  // namespace stratarank::ui
