#pragma once

#include "background.h"
#include "co2/pipeline/findings.h"
#include "storage/plume_view.h"

#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace stratarank::ui {

/// One run of the simulator, report by report.
class PlumePage : public QWidget {
  Q_OBJECT

 public:
  /// `strategy` gives the schedule to simulate, each time the page comes up.
  explicit PlumePage(std::function<co2::Strategy()> strategy);
  ~PlumePage() override { stop_.request_stop(); }

  void show_findings(std::shared_ptr<const co2::Findings> findings);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void simulate();
  void show_report();

  std::function<co2::Strategy()> strategy_;
  std::shared_ptr<const co2::Findings> findings_;
  std::string asked_for_;
  co2::Run run_;
  PlumeView* view_;
  QSpinBox* rock_;
  QSlider* time_;
  QLabel* state_;
  std::stop_source stop_;
  Background worker_;
};

}  // namespace stratarank::ui
