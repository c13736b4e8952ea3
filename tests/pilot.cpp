#include "pilot.h"

#include "report/wording.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>

namespace stratarank::testing {

Pilot::Pilot() {
  window.show();
  window.activateWindow();
  wait_until([&] { return window.isActiveWindow(); }, "the window");
}

void Pilot::wait_until(const std::function<bool()>& holds, const QString& what) {
  if (QTest::qWaitFor(holds, 60'000)) return;
  throw std::runtime_error(fmt::format("Waited in vain for {}. {}", what.toStdString(),
                                       window.workspace() ? messages() : ""));
}

void Pilot::settle() {
  wait_until([&] { return workspace().document().is_understood(); }, "the study to be understood");
  QTest::qWait(250);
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
