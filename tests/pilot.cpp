#include "pilot.h"

#include "panels/results_page.h"
#include "report/wording.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>

namespace stratarank::testing {

Home::Home() {
  qputenv("XDG_DATA_HOME", path().string());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, ui::qt(path()));
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  QLocale::setDefault(QLocale::c());
}

std::filesystem::path write_study_of_all_parts(const Desk& desk) {
  const auto file = write_small_study(desk);
  return desk.write(file.filename(), or_throw(read_bytes(file)) + R"(
[[interpretation]]
name = "Leaky"
text = "Sand, with clay in the north. Recharge of 50 mm/yr in the west."
wordings = ["Sand. The north is clay."]
[flow]
thickness = 10
[[feature]]
name = "Mill Creek"
line = [[100, 50], [150, 950]]
[[river]]
along = "Mill Creek"
stage = 10
conductance = "0.1 m/d"
[[pumping]]
at = [200, 400]
extraction = "0.5 m3/d"
)");
}

Pilot::Pilot() {
  window.show();
  window.activateWindow();
  wait_until([&] { return window.isActiveWindow(); }, "the window");
}

void Pilot::wait_until(const std::function<bool()>& holds, const QString& what) {
  if (QTest::qWaitFor(holds, 300'000)) return;
  throw std::runtime_error(fmt::format("Waited in vain for {}. {}", what.toStdString(),
                                       window.workspace() ? messages() : ""));
}

void Pilot::settle() {
  wait_until([&] { return workspace().document().is_understood(); }, "the study to be understood");
  QTest::qWait(250);
}

void Pilot::start_quick_run() {
  QTest::keyClick(&find<QComboBox>("preset"), Qt::Key_Home);
  click("Run");
}

void Pilot::wait_for_results() {
  wait_until([&] { return workspace().can_export() && !workspace().runner().is_busy(); },
             "the results");
  press(Qt::Key_4, Qt::ControlModifier);
  wait_until([&] { return !find<ui::ResultsPage>().maps().panels().empty(); }, "the maps");
}

std::string Pilot::messages() {
  return window.findChild<QPlainTextEdit*>("messages")->toPlainText().toStdString();
}

void Pilot::click(const QString& button_text) {
  auto* button = wait_for_widget<QAbstractButton>(
      button_text, [&](const QAbstractButton& each) { return each.text() == button_text; });
  QTest::mouseClick(button, Qt::LeftButton);
}

void Pilot::type(const QString& text) { QTest::keyClicks(window.focusWidget(), text); }

void Pilot::fill(const QString& setting, const QString& text) {
  auto& line = find<QLineEdit>(setting);
  QTest::mouseClick(&line, Qt::LeftButton);
  QTest::keyClick(&line, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(&line, text);
  QTest::keyClick(&line, Qt::Key_Return);
}

void Pilot::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  // With no window manager, nothing gives the window back the focus after a dialog.
  window.activateWindow();
  wait_until([&] { return window.isActiveWindow(); }, "the window");
  QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
}

void Pilot::choose_file(const std::filesystem::path& file) {
  const QPointer dialog(&find<QFileDialog>());
  if (QApplication::activeModalWidget()) throw std::runtime_error("A dialog blocks the window.");
  auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
  dialog->activateWindow();
  wait_until([&] { return name->hasFocus(); }, "the file dialog");
  name->setCompleter(nullptr);
  name->clear();
  QTest::keyClicks(name, ui::qt(file));
  QTest::keyClick(name, Qt::Key_Return);
  wait_until([&] { return dialog.isNull() || !dialog->isVisible(); }, "the file dialog to close");
}

void Pilot::drop(const std::filesystem::path& file) {
  QMimeData files;
  files.setUrls({QUrl::fromLocalFile(ui::qt(file))});
  QDragEnterEvent enter(QRectF(window.rect()).center(), Qt::CopyAction, &files, Qt::LeftButton, {});
  QDropEvent release(window.rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
  QApplication::sendEvent(&window, &enter);
  QApplication::sendEvent(&window, &release);
}

void Pilot::select_row(const QString& list, const QString& row) {
  auto& rows = find<QListWidget>(list);
  wait_until([&] { return !rows.findItems(row, Qt::MatchStartsWith).empty(); }, row);
  auto* item = rows.findItems(row, Qt::MatchStartsWith).front();
  rows.scrollToItem(item);
  QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualItemRect(item).center());
}

void Pilot::draw(const QString& tool, const Path& points) {
  settle();
  click(tool);
  auto& map = find<ui::MapEditor>();
  for (const Point point : points)
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.to_screen(point).toPoint());
  if (map.cursor().shape() == Qt::CrossCursor) QTest::keyClick(&map, Qt::Key_Return);
}

}  // namespace stratarank::testing
