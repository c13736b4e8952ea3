#include "storage/storage_workspace.h"

#include "base/installation.h"
#include "file_choice.h"
#include "report/page_file.h"
#include "report/wording.h"
#include "storage/plume_page.h"
#include "storage/schedule_editor.h"
#include "storage/section_view.h"
#include "storage/study_dialog.h"
#include "theme.h"

#include <QStandardPaths>
#include <QVBoxLayout>
#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

struct Invitation {
  QString button, explanation;
};

Invitation invitation_to(co2::Step step) {
  switch (step) {
    case co2::Step::train:
      return {QObject::tr("Train the surrogate"),
              QObject::tr("Simulates random cases, and trains a network to stand in for the "
                          "simulator. Every other step starts with this one.")};
    case co2::Step::assimilate:
      return {QObject::tr("Assimilate the measurements"),
              QObject::tr("Finds the rocks that agree with the study's monitoring table, and what "
                          "they predict.")};
    case co2::Step::rank:
      return {QObject::tr("Rank the interpretations"),
              QObject::tr(
                  "Weighs the study's interpretations by how likely each makes the measurements.")};
    case co2::Step::optimise:
      return {QObject::tr("Optimise the schedule"),
              QObject::tr("Looks for the schedule that injects all the CO₂ and leaves least of it "
                          "mobile, and checks it in the simulator.")};
    case co2::Step::advise:
      return {QObject::tr("Find where to monitor"),
              QObject::tr("Simulates what one more monitoring well would read, and maps how much "
                          "it would teach.")};
  }
  std::unreachable();
}

}  // namespace

fs::path StorageWorkspace::example() {
  const fs::path original = example_study("co2");
  const fs::path folder =
      fs::path(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString()) /
      "storage-example";
  fs::create_directories(folder);
  fs::copy(original.parent_path(), folder,
           fs::copy_options::recursive | fs::copy_options::skip_existing);
  return folder / original.filename();
}

StorageWorkspace::StorageWorkspace(fs::path file) : file_(std::move(file)), runner_(file_) {
  const co2::Study study = or_throw(co2::load_study(file_));
  auto* column = new QVBoxLayout(this);
  auto* top = new QHBoxLayout;
  auto* edit = new QPushButton(tr("Edit the study…"));
  top->addWidget(title_ = make_label({}, Emphasis::heading), 1);
  top->addWidget(edit);
  top->addWidget(export_ = new QPushButton(tr("Export a report…")));
  column->addLayout(top);
  column->addWidget(tabs_ = new QTabWidget, 1);
  column->addWidget(losses_ = new FigureView(tr("Losses"), FigureView::Height::fixed));
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(status_ = make_label(), 2);
  bottom->addWidget(progress_ = new QProgressBar, 1);
  bottom->addWidget(stop_ = new QPushButton(tr("Stop and keep")));
  column->addLayout(bottom);
  progress_->setAccessibleName(tr("Progress"));
  tabs_->setAccessibleName(tr("Pages"));

  schedule_ = new ScheduleEditor;
  plume_ = new PlumePage([this] { return schedule_->strategy(); });
  tabs_->addTab(plume_, tr("Plume"));
  tabs_->addTab(schedule_, tr("Schedule"));
  for (const co2::Step step : magic_enum::enum_values<co2::Step>()) add_step_page(step);

  connect(edit, &QPushButton::clicked, this, [this] {
    auto* dialog = new StudyDialog(file_, this);
    connect(dialog, &StudyDialog::saved, this, &StorageWorkspace::take_up);
    dialog->open();
  });
  connect(export_, &QPushButton::clicked, this, [this] {
    choose_path(
        this, tr("Export a report"), Purpose::save, tr("Reports (*.pdf *.html)"),
        [this](const fs::path& report) { export_report(report); }, "report.pdf");
  });
  connect(stop_, &QPushButton::clicked, &runner_, &StorageRunner::stop);
  connect(&runner_, &StorageRunner::progressed, this, &StorageWorkspace::show_progress);
  connect(&runner_, &StorageRunner::found, this, &StorageWorkspace::show_findings);
  connect(&runner_, &StorageRunner::failed, this, &StorageWorkspace::show_problems);
  take_up(study);
}

void StorageWorkspace::add_step_page(co2::Step step) {
  const auto [button, explanation] = invitation_to(step);
  const StepPage parts = pages_[step] = {new QPushButton(button), new SectionView(title_of(step))};
  auto* row = new QHBoxLayout;
  row->addWidget(parts.start);
  row->addWidget(make_label(explanation, Emphasis::faint), 1);
  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->addLayout(row);
  column->addWidget(parts.view, 1);
  tabs_->addTab(page, title_of(step));
  connect(parts.start, &QPushButton::clicked, this, [this, step] { runner_.carry_out(step); });
}

void StorageWorkspace::take_up(const co2::Study& study) {
  title_->setText(study.title.empty() ? qt(file_.filename()) : qt(study.title));
  export_->setEnabled(false);
  runner_.take_up(study);
}

void StorageWorkspace::show_findings() {
  const auto findings = runner_.findings();
  export_->setEnabled(findings->training.has_value());
  schedule_->show_findings(findings);
  plume_->show_findings(findings);
  using Sections = std::map<co2::Step, ResultSection>;
  composer_.run(
      [findings] {
        Sections sections;
        for (const co2::Step step : magic_enum::enum_values<co2::Step>())
          sections[step] = section_of(*findings, step).value_or(ResultSection());
        return sections;
      },
      [this](const Result<Sections>& sections) {
        if (!sections) return show_problems(sections.error());
        for (const auto& [step, section] : *sections) pages_.at(step).view->show_section(section);
      });
}

void StorageWorkspace::show_progress() {
  const bool is_busy = runner_.is_busy();
  const auto [pace, losses, remarks] = runner_.live();
  const auto& [task, done, total] = pace.latest();
  for (const auto& [step, page] : pages_) page.start->setEnabled(!is_busy);
  stop_->setVisible(is_busy);
  progress_->setVisible(is_busy);
  progress_->setMaximum(total);
  progress_->setValue(done);
  const bool is_training = is_busy && losses.draw && task == co2::training_task();
  losses_->show_figure(is_training ? losses : Figure());
  losses_->setVisible(is_training);
  if (!is_busy) return show_problems(remarks);
  const auto left = pace.seconds_left();
  status_->setText(left ? tr("%1: %2 left").arg(text_of(task), qt(duration_text(*left)))
                        : text_of(task));
}

void StorageWorkspace::show_problems(const Problems& problems) {
  constexpr std::size_t most_shown = 6;
  QStringList lines;
  for (const auto& problem : problems | std::views::take(most_shown))
    lines << text_of(problem, file_);
  if (problems.size() > most_shown) lines << tr("And %1 more.").arg(problems.size() - most_shown);
  status_->setText(lines.join('\n'));
}

void StorageWorkspace::export_report(const fs::path& report) {
  exporter_.run(
      [findings = runner_.findings(), report] {
        write_page(compose_report(*findings), report);
        return true;
      },
      [this, report](const Result<bool>& result) {
        result ? status_->setText(tr("Saved %1").arg(qt(report))) : show_problems(result.error());
      });
}

}  // namespace stratarank::ui
