#include "storage/plume_page.h"

#include "report/wording.h"
#include "theme.h"
#include "views/figure_view.h"

#include <QVBoxLayout>

namespace stratarank::ui {

PlumePage::PlumePage(std::function<co2::Strategy()> strategy)
    : strategy_(std::move(strategy)),
      view_(new PlumeView),
      rock_(new QSpinBox),
      time_(new QSlider(Qt::Horizontal)),
      state_(make_label({}, Emphasis::heading)) {
  rock_->setAccessibleName(tr("Rock"));
  rock_->setSpecialValueText(tr("Base case"));
  rock_->setKeyboardTracking(false);
  time_->setAccessibleName(tr("Time"));
  time_->setTickPosition(QSlider::TicksBelow);
  time_->setPageStep(1);
  auto* scale = new FigureView(tr("CO₂ saturation"), FigureView::Height::fixed);
  scale->show_figure(
      {.size = {240, 28}, .draw = [](QPainter& painter, const QRectF& area, const Ink& ink) {
         draw_colour_bar(painter, area, tr("CO₂ saturation"), PlumeView::saturations, field_colour,
                         ink);
       }});
  auto* controls = new QHBoxLayout;
  controls->addWidget(rock_);
  controls->addWidget(time_, 3);
  controls->addWidget(scale, 1);
  auto* column = new QVBoxLayout(this);
  column->addWidget(state_);
  column->addWidget(view_, 1);
  column->addLayout(controls);
  column->addWidget(make_label(
      tr("The simulator's run for the schedule on the next page, first seen from the south. "
         "Injectors are red, monitoring wells blue and faults pink. Depths are stretched %1 times.")
          .arg(PlumeView::exaggeration),
      Emphasis::faint));
  connect(rock_, &QSpinBox::valueChanged, this, &PlumePage::simulate);
  connect(time_, &QSlider::valueChanged, this, &PlumePage::show_report);
}

void PlumePage::show_findings(std::shared_ptr<const co2::Findings> findings) {
  const bool is_new_study = !findings_ || findings_->site != findings->site;
  findings_ = std::move(findings);
  if (is_new_study) {
    asked_for_.clear();
    run_ = {};
    worker_.forget();
    view_->show_site(findings_->site);
    time_->setMaximum(static_cast<int>(findings_->site->report_years().size()) - 1);
    time_->setValue(time_->maximum());
  }
  const auto& posterior = findings_->posterior;
  rock_->setPrefix((posterior ? tr("Posterior draw") : tr("Prior draw")) + " ");
  rock_->setMaximum(posterior ? static_cast<int>(posterior->belief.cases.size()) : 999);
  if (isVisible()) simulate();
}

void PlumePage::showEvent(QShowEvent*) { simulate(); }

void PlumePage::simulate() {
  if (!findings_) return;
  const int number = rock_->value();
  co2::Case chosen = number > 0 && findings_->posterior
                         ? findings_->posterior->belief.cases[number - 1]
                         : findings_->site->draw(findings_->seed, number);
  chosen.strategy = strategy_();
  const co2::RunOptions options{.keeps_fields = true};
  const std::string name = co2::run_fingerprint(*findings_->site, chosen, options).hex();
  if (std::exchange(asked_for_, name) == name) return;
  stop_.request_stop();
  stop_ = {};
  run_ = {};
  view_->show_saturation({});
  state_->setText(tr("Simulating…"));
  worker_.run([site = findings_->site, chosen, options,
               stop = stop_.get_token()] { return co2::run_case(*site, chosen, options, {stop}); },
              [this](Result<co2::Run> run) {
                if (run) run_ = std::move(*run);
                state_->setText(
                    text_of(run ? run_.failure.value_or(Message()) : run.error().front().message));
                show_report();
              });
}

void PlumePage::show_report() {
  const auto saturation = run_.fields.find("field_saturation");
  if (saturation == run_.fields.end()) return;
  const int report = time_->value();
  const std::size_t cells = findings_->site->layout.grid.cells();
  view_->show_saturation(std::span(saturation->second).subspan(report * cells, cells));
  const co2::Outputs& outputs = run_.outputs;
  state_->setText(tr("Year %1: %2 Mt injected, %3 mobile, %4 leaked above the target")
                      .arg(number(outputs.years(report)), number(outputs.injected_mt(report)),
                           number(outputs.mobile_mt(report), 'f', 1),
                           number(outputs.leaked_mt(report), 'f', 1)));
}

}  // namespace stratarank::ui
