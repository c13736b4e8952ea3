#include "panels/training_page.h"

#include "report/charts.h"
#include "report/wording.h"
#include "theme.h"
#include "views/figure_view.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace stratarank::ui {

QString activity_of(const Runner& runner) {
  const Pace& pace = runner.pace();
  const QString task =
      pace.latest().total > 0 ? text_of(pace.latest().task) : TrainingPage::tr("Starting");
  switch (runner.state()) {
    case Runner::State::running:
      return pace.seconds_left() ? TrainingPage::tr("%1, %2 left")
                                       .arg(task, qt(duration_text(*pace.seconds_left())))
                                 : task;
    case Runner::State::paused: return TrainingPage::tr("Paused. %1").arg(task);
    case Runner::State::stopping: return TrainingPage::tr("Stopping…");
    case Runner::State::stopped:
      return TrainingPage::tr("Stopped. The work so far is kept, and Resume goes on from there.");
    default:
      return runner.findings() && runner.findings()->outcome.is_final()
                 ? TrainingPage::tr("Finished.")
                 : TrainingPage::tr("Press Run to rank the interpretations.");
  }
}

TrainingPage::TrainingPage(Runner& runner) {
  auto* activity = make_label({}, Emphasis::heading);
  auto* bar = new QProgressBar;
  bar->setAccessibleName(tr("Progress of the present task"));
  auto* network = make_label({}, Emphasis::heading);
  auto* losses = new FigureView(tr("Training and validation loss"));
  auto* pictures = new FigureView(tr("An original beside its reconstruction"));
  auto* standing = make_label({}, Emphasis::heading);
  auto* bars = new FigureView(tr("Provisional ranking"), FigureView::Height::fixed);

  auto* live = new QHBoxLayout;
  live->addWidget(losses);
  live->addWidget(pictures);
  auto* column = new QVBoxLayout(this);
  column->addWidget(activity);
  column->addWidget(bar);
  column->addWidget(make_label(
      tr("Networks train on the %1, with %2 threads. Each task's time is estimated on its own.")
          .arg(qt(learning::device_name()))
          .arg(training_threads()),
      Emphasis::faint));
  column->addSpacing(8);
  column->addWidget(network);
  column->addLayout(live, 1);
  column->addSpacing(8);
  column->addWidget(standing);
  column->addWidget(bars);

  const auto show_progress = [=, &runner] {
    activity->setText(activity_of(runner));
    const Progress& progress = runner.pace().latest();
    bar->setRange(0, std::max(1, progress.total));
    bar->setValue(runner.state() == Runner::State::idle && progress.total > 0 ? progress.total
                                                                              : progress.done);
    network->setText(runner.training().title.isEmpty()
                         ? tr("The networks train once flow has been simulated")
                         : runner.training().title);
    losses->show_figure(runner.training().losses);
    pictures->show_figure(runner.training().pictures);
  };
  const auto show_ranking = [=, &runner] {
    const auto findings = runner.findings();
    const bool is_shown = findings && !runner.ranking_is_stale();
    standing->setVisible(is_shown);
    bars->show_figure(is_shown ? ranking_bars(findings->outcome.ranking.overall,
                                              findings->plan->study.site.head_unit_m)
                               : Figure{});
    if (is_shown)
      standing->setText((findings->outcome.is_final() ? QString("%1") : tr("Provisional: %1"))
                            .arg(headline(findings->outcome.ranking.overall)));
  };
  for (const auto signal : {&Runner::progressed, &Runner::state_changed, &Runner::found})
    connect(&runner, signal, this, show_progress);
  for (const auto signal : {&Runner::found, &Runner::staleness_changed})
    connect(&runner, signal, this, show_ranking);
  show_progress();
  show_ranking();
}

}  // namespace stratarank::ui
