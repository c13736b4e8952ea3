#pragma once

#include "workspace.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace stratarank::ui {

/// The menus, and either the start page or the open study.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  void open_file(const std::filesystem::path& file);
  void open_example(const char* name);
  /// Null while the start page shows.
  [[nodiscard]] Workspace* workspace() const;

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_menus();
  void add_file_menu();
  void add_other_menus();
  void add_language_menu(QMenu* view);
  QAction* add_study_action(QMenu* menu, const QString& name, const QKeySequence& keys,
                            const std::function<void(Workspace&)>& act);
  void close_study();
  void show_start_page();
  void open(const std::function<std::unique_ptr<Document>()>& load);
  void choose_study();
  void save(bool under_a_new_name);
  void show_title();
  /// Does something that may fail on the user's files, and says so if it does.
  void attempt(const std::function<void()>& action);

  QUndoGroup histories_;
  QList<QAction*> study_actions_;
  /// Chosen, and waiting for the start page: widgets are worded when they are made.
  std::optional<QString> next_language_;
};

}  // namespace stratarank::ui
