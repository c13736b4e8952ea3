#include "storage/schedule_editor.h"

#include "report/wording.h"
#include "storage/storage_charts.h"
#include "theme.h"

#include <QFormLayout>
#include <QMouseEvent>

#include <numeric>

namespace stratarank::ui {
namespace {

/// Few enough to follow the mouse.
constexpr std::size_t live_draws = 64;

std::array<double, co2::stage_count> ends_of(const co2::Strategy& strategy) {
  auto ends = strategy.stage_years;
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  return ends;
}

}  // namespace

ScheduleEditor::ScheduleEditor()
    : chart_(new FigureView(tr("Schedule"), FigureView::Height::fixed)),
      curves_(new FigureView(tr("Forecast for the schedule"))),
      take_best_(new QPushButton(tr("Take the best schedule"))),
      caution_(make_label()) {
  chart_->setMouseTracking(true);
  chart_->installEventFilter(this);
  auto* form = new QFormLayout;
  for (int handle = 0; auto*& box : boxes_) {
    const QString name = handle < end_count
                             ? tr("End of stage %1 (year)").arg(handle + 1)
                             : tr("I1 in stage %1 (Mt a year)").arg(handle - end_count + 1);
    box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setKeyboardTracking(false);
    box->setDecimals(handle < end_count ? 2 : 3);
    form->addRow(name, box);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, handle](double value) { move_handle(handle, value); });
    ++handle;
  }
  form->addRow(take_best_);
  connect(take_best_, &QPushButton::clicked, this,
          [this] { set_strategy(findings_->optimum->best.strategy); });
  auto* top = new QHBoxLayout;
  top->addWidget(chart_, 1);
  top->addLayout(form);
  auto* column = new QVBoxLayout(this);
  column->addLayout(top);
  column->addWidget(caution_);
  column->addWidget(curves_, 1);
  setEnabled(false);
}

void ScheduleEditor::show_findings(std::shared_ptr<const co2::Findings> findings) {
  const bool is_new_study = !findings_ || findings_->site != findings->site;
  findings_ = std::move(findings);
  setEnabled(true);
  take_best_->setEnabled(findings_->optimum.has_value());
  curves_->show_figure({});
  set_strategy(is_new_study ? findings_->site->study.monitoring.strategy : strategy_);
}

void ScheduleEditor::set_strategy(const co2::Strategy& strategy) {
  strategy_ = strategy;
  const co2::Study& study = findings_->site->study;
  for (int handle = 0; auto* box : boxes_) {
    const QSignalBlocker quiet(box);
    const bool is_end = handle < end_count;
    box->setMaximum(is_end ? study.schedule.injection_years : study.schedule.total_mt_year);
    box->setSingleStep(box->maximum() / 50);
    box->setValue(is_end ? ends_of(strategy_)[handle]
                         : strategy_.first_well_mt_year[handle - end_count]);
    ++handle;
  }
  chart_->show_figure(schedule_chart(study, strategy_));
  const bool is_known = co2::is_within_training(study, strategy_);
  caution_->setText(!findings_->training
                        ? tr("Train the surrogate to see what a schedule would do.")
                    : !is_known            ? "⚠ " + text_of(co2::outside_training(study))
                    : findings_->posterior ? tr("Drag the lines. The curves are P10, P50 and P90 "
                                                "of the posterior, with the surrogate's error.")
                                           : tr("Drag the lines. The curves are P10, P50 and P90 "
                                                "of the prior, with the surrogate's error."));
  QFont font = caution_->font();
  font.setBold(!is_known);
  caution_->setFont(font);
  has_changed_ = true;
  forecast();
}

void ScheduleEditor::forecast() {
  if (is_forecasting_ || !std::exchange(has_changed_, false) || !findings_->training) return;
  is_forecasting_ = true;
  worker_.run(
      [findings = findings_, strategy = strategy_] {
        return schedule_curves(*findings, findings->predict(strategy, live_draws));
      },
      [this, findings = findings_](Result<Figure> figure) {
        is_forecasting_ = false;
        if (figure && findings == findings_) curves_->show_figure(std::move(*figure));
        forecast();
      });
}

void ScheduleEditor::move_handle(int handle, double value) {
  co2::Strategy moved = strategy_;
  if (handle >= end_count) {
    moved.first_well_mt_year[handle - end_count] =
        std::clamp(value, 0.0, findings_->site->study.schedule.total_mt_year);
  } else {
    // One end pushes the other along, so a stage of no length can be opened again.
    auto ends = ends_of(strategy_);
    value = std::clamp(value, 0.0, ends.back());
    ends[0] = handle == 0 ? value : std::min(ends[0], value);
    ends[1] = handle == 1 ? value : std::max(ends[1], value);
    std::adjacent_difference(ends.begin(), ends.end(), moved.stage_years.begin());
  }
  set_strategy(moved);
}

int ScheduleEditor::handle_at(QPointF point) const {
  const Plot axes = schedule_axes(chart_->area(), findings_->site->study);
  const auto ends = ends_of(strategy_);
  const auto distance = [&](int end) { return std::abs(axes.at(ends[end], 0).x() - point.x()); };
  const int nearest = distance(0) < distance(1) ? 0 : 1;
  if (distance(nearest) <= 7) return nearest;
  return end_count +
         static_cast<int>(std::ranges::count_if(std::span(ends).first(end_count), [&](double end) {
           return axes.at(end, 0).x() < point.x();
         }));
}

bool ScheduleEditor::eventFilter(QObject*, QEvent* event) {
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  if (mouse == nullptr || !findings_) return false;
  const QPointF point = mouse->position();
  if (event->type() == QEvent::MouseButtonPress) dragged_ = handle_at(point);
  if (event->type() == QEvent::MouseButtonRelease) dragged_ = -1;
  chart_->setCursor((dragged_ < 0 ? handle_at(point) : dragged_) < end_count ? Qt::SplitHCursor
                                                                             : Qt::SplitVCursor);
  if (dragged_ < 0) return true;
  const auto [box, years, rates] = schedule_axes(chart_->area(), findings_->site->study);
  move_handle(dragged_, dragged_ < end_count ? years.at((point.x() - box.left()) / box.width())
                                             : rates.at((box.bottom() - point.y()) / box.height()));
  return true;
}

}  // namespace stratarank::ui
