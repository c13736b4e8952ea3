#pragma once

#include "storage/storage_runner.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

namespace stratarank::ui {

class FigureView;
class PlumePage;
class ScheduleEditor;
class SectionView;

/// An open storage study: its plume, its schedule, and a page for each step.
class StorageWorkspace : public QWidget {
  Q_OBJECT

 public:
  /// Throws BadInput if the file is not a sound study.
  explicit StorageWorkspace(std::filesystem::path file);

  /// The user's own copy of the example, which is made the first time.
  [[nodiscard]] static std::filesystem::path example();

 private:
  struct StepPage {
    QPushButton* start;
    SectionView* view;
  };

  void add_step_page(co2::Step step);
  void take_up(const co2::Study& study);
  void show_findings();
  void show_progress();
  void show_problems(const Problems& problems);
  void export_report(const std::filesystem::path& report);

  std::filesystem::path file_;
  QTabWidget* tabs_;
  PlumePage* plume_;
  ScheduleEditor* schedule_;
  std::map<co2::Step, StepPage> pages_;
  FigureView* losses_;
  QLabel* title_;
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QPushButton* export_;
  StorageRunner runner_;
  Background composer_;
  Background exporter_{Background::Keep::all};
};

}  // namespace stratarank::ui
