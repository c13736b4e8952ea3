#include "main_window.h"

#include "base/files.h"
#include "file_choice.h"
#include "panels/site_page.h"
#include "panels/start_page.h"
#include "report/language.h"
#include "report/wording.h"
#include "storage/storage_workspace.h"
#include "theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QStyleHints>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

QStringList recent_files() {
  auto files = QSettings().value("recent").toStringList();
  files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
  return files;
}

void remember(const fs::path& file) {
  QStringList files = QStringList{qt(file)} + recent_files();
  files.removeDuplicates();
  QSettings().setValue("recent", files.mid(0, 5));
}

Theme chosen_theme() { return static_cast<Theme>(QSettings().value("theme").toInt()); }

/// A row takes its value when it loses the focus, which a shortcut or a menu does not make it do.
void finish_typing(const QWidget& window) {
  if (auto* row = qobject_cast<QLineEdit*>(window.focusWidget())) emit row->editingFinished();
}

}  // namespace

MainWindow::MainWindow() {
  QApplication::setStyle("Fusion");
  apply_theme(chosen_theme());
  connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
          [] { apply_theme(chosen_theme()); });
  setAcceptDrops(true);
  add_menus();
  statusBar();
  resize(1320, 720);
  restoreGeometry(QSettings().value("layout/window").toByteArray());
  show_start_page();
}

/// The study signals to the window as it goes, so it cannot be left to QWidget's destructor.
MainWindow::~MainWindow() { delete workspace(); }

Workspace* MainWindow::workspace() const { return qobject_cast<Workspace*>(centralWidget()); }

QAction* MainWindow::add_study_action(QMenu* menu, const QString& name, const QKeySequence& keys,
                                      const std::function<void(Workspace&)>& act) {
  return study_actions_.emplace_back(menu->addAction(name, keys, this, [this, act] {
    finish_typing(*this);
    attempt([&] { act(*workspace()); });
  }));
}

void MainWindow::add_menus() {
  study_actions_.clear();
  setMenuBar(new QMenuBar);
  add_file_menu();
  add_other_menus();
}

void MainWindow::add_file_menu() {
  auto* menu = menuBar()->addMenu(tr("&File"));
  menu->addAction(tr("&New study"), QKeySequence::New, this, [this] { open(Document::blank); });
  menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::choose_study);
  add_study_action(menu, tr("&Save"), QKeySequence::Save, [this](Workspace&) { save(false); });
  add_study_action(menu, tr("Save &as…"), QKeySequence("Ctrl+Shift+S"),
                   [this](Workspace&) { save(true); });
  menu->addSeparator();
  add_study_action(menu, tr("Export &report…"), QKeySequence("Ctrl+E"), [](Workspace& space) {
    choose_path(
        &space, tr("Export a report"), Purpose::save, tr("Reports (*.pdf *.html *.csv)"),
        [&space](const fs::path& file) { space.export_report(file); }, "report.pdf");
  });
  for (const auto& [what, name] : {std::pair{Export::figures, tr("Export &figures (PNG, SVG)…")},
                                   std::pair{Export::fields, tr("Export f&ields (GeoTIFF, VTK)…")},
                                   std::pair{Export::modflow, tr("Export &MODFLOW 6 models…")}}) {
    add_study_action(menu, name, {}, [what](Workspace& space) {
      choose_path(&space, tr("Export to a folder"), Purpose::save, {},
                  [&space, what](const fs::path& folder) { space.export_files(what, folder); });
    });
  }
  menu->addSeparator();
  menu->addAction(tr("&Close study"), QKeySequence("Ctrl+W"), this, &MainWindow::show_start_page);
  menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::add_other_menus() {
  auto* edit = menuBar()->addMenu(tr("&Edit"));
  edit->addActions({histories_.createUndoAction(edit), histories_.createRedoAction(edit)});
  edit->actions()[0]->setShortcuts(QKeySequence::Undo);
  edit->actions()[1]->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
  edit->addSeparator();
  add_study_action(edit, tr("&Paste wells"), QKeySequence::Paste,
                   [](Workspace& space) { space.site_page().paste_wells(); });

  auto* view = menuBar()->addMenu(tr("&View"));
  for (int page = 0;
       const auto& name : {tr("&Site"), tr("&Interpretations"), tr("&Training"), tr("&Results")}) {
    add_study_action(view, name, QString("Ctrl+%1").arg(page + 1), [page](Workspace& space) {
      space.turn_to(static_cast<Workspace::Page>(page));
    });
    ++page;
  }
  view->addSeparator();
  auto* themes = new QActionGroup(view);
  for (const auto& [theme, name] :
       {std::pair{Theme::system, tr("S&ystem colours")}, std::pair{Theme::light, tr("&Light")},
        std::pair{Theme::dark, tr("&Dark")}}) {
    auto* action = themes->addAction(view->addAction(name, this, [theme] {
      QSettings().setValue("theme", static_cast<int>(theme));
      apply_theme(theme);
    }));
    action->setCheckable(true);
    action->setChecked(theme == chosen_theme());
  }

  view->addSeparator();
  add_language_menu(view);

  auto* run = menuBar()->addMenu(tr("&Run"));
  add_study_action(run, tr("&Run or resume"), QKeySequence("F5"),
                   [](Workspace& space) { space.run(); });
  add_study_action(run, tr("&Pause"), QKeySequence("F6"),
                   [](Workspace& space) { space.runner().pause(); });
  add_study_action(run, tr("&Stop and keep"), QKeySequence("Shift+F5"),
                   [](Workspace& space) { space.runner().stop(); });
}

void MainWindow::add_language_menu(QMenu* view) {
  auto* menu = view->addMenu(tr("L&anguage"));
  auto* choices = new QActionGroup(menu);
  const auto add_choice = [&](const QString& name, const QString& code) {
    auto* action = choices->addAction(menu->addAction(name, this, [this, code] {
      QSettings().setValue("language", code);
      next_language_ = code;
      if (qobject_cast<StartPage*>(centralWidget())) return show_start_page();
      statusBar()->showMessage(tr("The language changes when this study is closed."));
    }));
    action->setCheckable(true);
    action->setChecked(code == QSettings().value("language").toString());
  };
  add_choice(tr("The system's"), {});
  for (const auto& [code, name] : languages) add_choice(name, code);
}

void MainWindow::attempt(const std::function<void()>& action) {
  const auto done = ui::attempt(action);
  if (done) return;
  if (workspace()) workspace()->tell(done.error());
  statusBar()->showMessage(text_of(done.error().front(), {}));
}

void MainWindow::close_study() {
  finish_typing(*this);
  delete workspace();
}

void MainWindow::show_start_page() {
  // Closing a study is what leaves its unsaved work for the start page to offer.
  close_study();
  if (const auto code = std::exchange(next_language_, {})) {
    use_language(*code);
    add_menus();
    statusBar()->clearMessage();
  }
  auto* page = new StartPage(recent_files());
  connect(page, &StartPage::new_chosen, this, [this] { open(Document::blank); });
  connect(page, &StartPage::open_chosen, this, &MainWindow::choose_study);
  connect(page, &StartPage::example_chosen, this, &MainWindow::open_example);
  connect(page, &StartPage::file_chosen, this, &MainWindow::open_file);
  connect(page, &StartPage::recovery_chosen, this, [this](const Draft::Unsaved& unsaved) {
    open([&] { return Document::recover(unsaved); });
  });
  setCentralWidget(page);
  show_title();
}

void MainWindow::open(const std::function<std::unique_ptr<Document>()>& load) {
  attempt([&] {
    auto document = load();
    close_study();
    if (document->has_file()) remember(document->file());
    histories_.addStack(&document->history());
    histories_.setActiveStack(&document->history());
    connect(document.get(), &Document::edited, this, &MainWindow::show_title);
    connect(&document->history(), &QUndoStack::cleanChanged, this,
            [this](bool is_clean) { setWindowModified(!is_clean); });
    setCentralWidget(new Workspace(std::move(document)));
    connect(workspace(), &Workspace::status_changed, this,
            [this](const QString& status) { statusBar()->showMessage(status); });
    statusBar()->clearMessage();
    show_title();
  });
}

void MainWindow::open_file(const fs::path& file) {
  if (!co2::is_storage_study(file)) return open([&] { return Document::open(file); });
  attempt([&] {
    auto* storage = new StorageWorkspace(file);
    close_study();
    remember(fs::absolute(file));
    setCentralWidget(storage);
    statusBar()->clearMessage();
    show_title();
  });
}

void MainWindow::open_example(const char* name) {
  if (name == std::string_view("co2"))
    return attempt([&] { open_file(StorageWorkspace::example()); });
  open([&] { return Document::copy_of_example(name); });
}

void MainWindow::choose_study() {
  choose_path(this, tr("Open a study"), Purpose::open, tr("Studies (*.toml)"),
              [this](const fs::path& file) { open_file(file); });
}

void MainWindow::save(bool under_a_new_name) {
  Workspace* space = workspace();
  const auto save_to = [this, space](const fs::path& file) {
    attempt([&] {
      space->document().save_as(file);
      remember(file);
      statusBar()->showMessage(tr("Saved %1").arg(qt(file)));
      show_title();
    });
  };
  if (space->document().has_file() && !under_a_new_name) return save_to(space->document().file());
  choose_path(space, tr("Save the study"), Purpose::save, tr("Studies (*.toml)"), save_to,
              "study.toml");
}

void MainWindow::show_title() {
  for (auto* action : std::as_const(study_actions_)) action->setEnabled(workspace() != nullptr);
  const Document* document = workspace() ? &workspace()->document() : nullptr;
  setWindowTitle(document
                     ? title_of(document->root(), document->has_file() ? document->file() : "") +
                           "[*] – Stratarank"
                     : "Stratarank[*]");
  setWindowModified(workspace() && !workspace()->document().history().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  QSettings().setValue("layout/window", saveGeometry());
  close_study();
  event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  event->setAccepted(event->mimeData()->hasUrls());
}

void MainWindow::dropEvent(QDropEvent* event) {
  for (const auto& url : event->mimeData()->urls()) {
    const fs::path file = url.toLocalFile().toStdString();
    if (extension_of(file) == ".toml") return open_file(file);
    if (qobject_cast<StartPage*>(centralWidget())) open(Document::blank);
    if (!workspace() || file.empty()) continue;
    workspace()->turn_to(Workspace::site);
    workspace()->site_page().take_file(file);
  }
}

}  // namespace stratarank::ui
