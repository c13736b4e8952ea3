#include "workspace.h"

#include "panels/interpretations_page.h"
#include "panels/results_page.h"
#include "panels/site_items.h"
#include "panels/site_page.h"
#include "panels/training_page.h"
#include "problem_address.h"
#include "report/wording.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QVBoxLayout>

#include <ranges>

namespace stratarank::ui {

Workspace::Workspace(std::unique_ptr<Document> document)
    : document_(std::move(document)),
      runner_(*document_),
      pages_(new QTabWidget),
      site_(new SitePage(*document_)),
      interpretations_(new InterpretationsPage(*document_)),
      results_(new ResultsPage(runner_)),
      messages_(new QPlainTextEdit) {
  pages_->addTab(site_, tr("Site"));
  pages_->addTab(interpretations_, tr("Interpretations"));
  pages_->addTab(new TrainingPage(runner_), tr("Training"));
  pages_->addTab(results_, tr("Results"));
  for (int page = 0; page < pages_->count(); ++page)
    pages_->widget(page)->setAutoFillBackground(true);
  pages_->setCornerWidget(make_controls());
  QFont larger = font();
  larger.setPointSizeF(1.2 * larger.pointSizeF());
  pages_->tabBar()->setFont(larger);
  messages_->setObjectName("messages");
  messages_->setAccessibleName(tr("Messages"));
  messages_->setReadOnly(true);
  messages_->setTextInteractionFlags(Qt::TextBrowserInteraction);
  messages_->setFrameShape(QFrame::NoFrame);
  messages_->viewport()->setAutoFillBackground(false);
  messages_->setFixedHeight(3 * fontMetrics().lineSpacing() + 5);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 2, 4, 0);
  column->setSpacing(0);
  column->addWidget(pages_, 1);
  column->addWidget(messages_);
  for (auto* splitter : findChildren<QSplitter*>())
    splitter->restoreState(QSettings().value("layout/" + splitter->objectName()).toByteArray());

  connect(document_.get(), &Document::edited, this, [this] {
    if (!std::exchange(told_, {}).empty()) emit status_changed({});
  });
  connect(document_.get(), &Document::understood, this, &Workspace::show_messages);
  connect(document_.get(), &Document::failed, this, &Workspace::tell);
  connect(site_, &SitePage::failed, this, &Workspace::tell);
  connect(&runner_, &Runner::failed, this, [this](const Problems& problems) {
    tell(problems);
    if (std::ranges::contains(document_->understanding()->problems, problems.front()))
      go_to(problems.front());
  });
  connect(&runner_, &Runner::found, this, [this] {
    show_messages();
    if (runner_.findings()->outcome.is_final() && pages_->currentIndex() == training)
      turn_to(results);
  });
  for (const auto signal : {&Runner::progressed, &Runner::state_changed})
    connect(&runner_, signal, this, [this] { emit status_changed(activity_of(runner_)); });
  const auto pick = [this](int well) {
    site_->map().pick(well);
    results_->pick(well);
  };
  connect(&site_->map(), &MapView::well_picked, this, pick);
  connect(results_, &ResultsPage::well_picked, this, pick);
  QTimer::singleShot(0, this, [this] { results_->maps().warm_up(); });
}

Workspace::~Workspace() {
  for (const auto* splitter : findChildren<QSplitter*>()) {
    if (splitter->isVisible() || splitter->testAttribute(Qt::WA_Resized))
      QSettings().setValue("layout/" + splitter->objectName(), splitter->saveState());
  }
  // The pages refer to the document and the runner, so they go first.
  document_->disconnect(this);
  delete pages_;
}

QWidget* Workspace::make_controls() {
  auto* preset = new QComboBox;
  preset->setObjectName("preset");
  preset->setAccessibleName(tr("How much work to do"));
  preset->addItems({tr("Quick"), tr("Standard"), tr("Paper (days on a CPU)")});
  preset->setCurrentIndex(static_cast<int>(document_->options().preset.name));
  auto* seed = new QSpinBox;
  seed->setAccessibleName(tr("Seed"));
  seed->setPrefix(tr("Seed") + ' ');
  seed->setRange(0, INT_MAX);
  seed->setMaximumWidth(120);
  seed->setValue(static_cast<int>(document_->options().seed));
  connect(preset, &QComboBox::currentIndexChanged, this, [this](int index) {
    RunOptions options = document_->options();
    options.preset = preset_of(static_cast<PresetName>(index));
    document_->set_options(options);
  });
  connect(seed, &QSpinBox::valueChanged, this, [this](int value) {
    RunOptions options = document_->options();
    options.seed = static_cast<std::uint64_t>(value);
    document_->set_options(options);
  });

  auto* start = new QPushButton;
  auto* pause = new QPushButton(tr("Pause"));
  auto* stop = new QPushButton(tr("Stop and keep"));
  start->setDefault(true);
  connect(start, &QPushButton::clicked, this, &Workspace::run);
  connect(pause, &QPushButton::clicked, &runner_, &Runner::pause);
  connect(stop, &QPushButton::clicked, &runner_, &Runner::stop);
  const auto show_state = [=, this] {
    using enum Runner::State;
    const auto state = runner_.state();
    start->setText(state == paused || state == stopped ? tr("Resume") : tr("Run"));
    start->setEnabled(state != running && state != stopping);
    pause->setEnabled(state == running);
    stop->setEnabled(state == running || state == paused);
    preset->setEnabled(!runner_.is_busy());
    seed->setEnabled(!runner_.is_busy());
  };
  connect(&runner_, &Runner::state_changed, start, show_state);
  show_state();

  auto* controls = new QWidget;
  auto* row = new QHBoxLayout(controls);
  row->setContentsMargins(0, 0, 0, 3);
  for (auto* widget : std::to_array<QWidget*>({preset, seed, start, pause, stop}))
    row->addWidget(widget);
  return controls;
}

void Workspace::turn_to(Page page) { pages_->setCurrentIndex(page); }

void Workspace::run() {
  told_.clear();
  if (!document_->is_understood() || document_->understanding()->plan) turn_to(training);
  runner_.start();
}

void Workspace::tell(const Problems& problems) {
  told_ = problems;
  show_messages();
}

void Workspace::show_messages() {
  constexpr int most_shown = 200;
  const auto understanding = document_->understanding();
  Problems problems = told_;
  append(problems, understanding->problems);
  Problems notes = understanding->plan ? understanding->plan->notes : understanding->study.notes;
  if (runner_.findings() && !runner_.ranking_is_stale())
    append(notes, runner_.findings()->outcome.notes);
  // Few lines show at once, and a warning matters more than a default.
  std::ranges::stable_partition(notes, [](const Problem& note) { return !note.is_default; });

  const auto parts = site_items(understanding->study.document);
  QString html;
  for (const auto& problem : problems | std::views::take(most_shown)) {
    QString text = text_of(problem, document_->file());
    if (const auto* part = holder_of(address_of(problem, understanding->study), parts))
      text = tr("%1: %2").arg(part->label, text);
    html += "<div><b>⚠ " + text.toHtmlEscaped() + "</b></div>";
  }
  for (const auto& note : notes | std::views::take(most_shown))
    html += "<div>" + text_of(note, document_->file()).toHtmlEscaped() + "</div>";
  messages_->clear();
  messages_->appendHtml(html);
  messages_->moveCursor(QTextCursor::Start);

  if (!problems.empty() && !told_.empty())
    emit status_changed(text_of(problems.front(), document_->file()));
}

void Workspace::go_to(const Problem& problem) {
  const Address address = address_of(problem, document_->understanding()->study);
  const bool is_of_a_text = !address.empty() && address[0] == "interpretation" &&
                            !holder_of(address, site_items(document_->root()));
  turn_to(is_of_a_text ? interpretations : site);
  is_of_a_text ? interpretations_->go_to(address) : site_->go_to(address);
}

bool Workspace::can_export() const {
  return runner_.findings() && runner_.findings()->outcome.is_final() &&
         !runner_.ranking_is_stale();
}

void Workspace::write(const std::filesystem::path& target,
                      const std::function<Problems(const Findings&)>& writing) {
  if (!can_export())
    return tell({{"There are no finished, up-to-date results to export. Press Run."}});
  emit status_changed(tr("Writing %1…").arg(qt(target)));
  // A new title or a reworded text changes no result, but a report shows the study as it stands.
  const auto now = document_->understanding();
  const bool same_order =
      std::ranges::equal(now->plan->candidates, runner_.findings()->plan->candidates, {},
                         &Candidate::name, &Candidate::name);
  const Findings findings{same_order ? plan_of(now) : runner_.findings()->plan,
                          runner_.findings()->outcome};
  writer_.run([findings, writing] { return writing(findings); },
              [this, target](const Result<Problems>& remarks) {
                tell(remarks ? *remarks : remarks.error());
                if (remarks) emit status_changed(tr("Wrote %1").arg(qt(target)));
              });
}

void Workspace::export_report(const std::filesystem::path& file) {
  write(file,
        [file](const Findings& findings) { return write_report(findings, file), Problems{}; });
}

void Workspace::export_files(Export what, const std::filesystem::path& folder) {
  write(folder, [=, case_number = results_->case_number()](const Findings& findings) {
    return write_export(findings, what, std::nullopt, case_number, folder);
  });
}

}  // namespace stratarank::ui
