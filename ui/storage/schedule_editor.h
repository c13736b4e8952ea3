#pragma once

#include "background.h"
#include "co2/pipeline/findings.h"
#include "views/figure_view.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace stratarank::ui {

/// A schedule to drag or type, with the surrogate's curves for it.
class ScheduleEditor : public QWidget {
  Q_OBJECT

 public:
  ScheduleEditor();

  void show_findings(std::shared_ptr<const co2::Findings> findings);
  [[nodiscard]] const co2::Strategy& strategy() const { return strategy_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// Handles are the ends of the first two stages, and then the rates of all three.
  static constexpr int end_count = co2::stage_count - 1;

  [[nodiscard]] int handle_at(QPointF point) const;
  void move_handle(int handle, double value);
  void set_strategy(const co2::Strategy& strategy);
  void forecast();

  std::shared_ptr<const co2::Findings> findings_;
  co2::Strategy strategy_{};
  int dragged_ = -1;
  bool is_forecasting_ = false;
  bool has_changed_ = false;
  FigureView* chart_;
  FigureView* curves_;
  std::array<QDoubleSpinBox*, end_count + co2::stage_count> boxes_{};
  QPushButton* take_best_;
  QLabel* caution_;
  Background worker_;
};

}  // namespace stratarank::ui
