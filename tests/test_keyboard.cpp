#include "pilot.h"
#include "sketch.h"

#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

using namespace stratarank;
using namespace stratarank::testing;
using namespace stratarank::ui;

#define VERIFY_ACCESS(window)                                  \
  do {                                                         \
    const QString faults = access_faults(window).join('\n');   \
    QVERIFY2(faults.isEmpty(), qUtf8Printable('\n' + faults)); \
  } while (false)

namespace {

void press_all(Pilot& pilot, std::initializer_list<Qt::Key> keys) {
  for (const auto key : keys) pilot.press(key);
}

Path corners_of_zone(Pilot& pilot) {
  pilot.settle();
  Path ring = pilot.study().site.features.at(0).shapes[0].paths[0];
  ring.pop_back();
  return ring;
}

}  // namespace

class TestKeyboard : public QObject {
  Q_OBJECT
 public:
  static void initMain() { choose_surface_format(); }

 private:
  Home home_;

 private slots:
  void the_walker_finds_nameless_and_unreachable_widgets_and_traps() {
    QWidget window;
    auto* column = new QVBoxLayout(&window);
    auto* button = new QPushButton("Mouse only");
    button->setFocusPolicy(Qt::NoFocus);
    column->addWidget(new QPushButton("Sound"));
    column->addWidget(new QLineEdit);
    column->addWidget(button);
    window.show();
    QCOMPARE(access_faults(window),
             (QStringList{"no name: QLineEdit '' in QWidget",
                          "out of reach: QPushButton 'Mouse only' in QWidget"}));
    column->addWidget(new QPlainTextEdit);
    QVERIFY(access_faults(window).contains("out of reach: QPushButton 'Sound' in QWidget"));
  }

  void every_page_is_named_and_in_reach() {
    const Desk desk;
    Pilot pilot;
    VERIFY_ACCESS(pilot.window);
    pilot.drop(write_study_of_all_parts(desk));
    pilot.start_quick_run();
    pilot.wait_for_results();
    VERIFY_ACCESS(pilot.window);
  }

  void every_dialog_is_named_and_in_reach() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.settle();
    const auto check_dialog = [&] {
      auto& dialog = pilot.find<QDialog>();
      VERIFY_ACCESS(dialog);
      QTest::keyClick(&dialog, Qt::Key_Escape);
    };
    pilot.press(Qt::Key_2, Qt::ControlModifier);
    for (const auto* button : {"Language model…", "Draw images…"}) {
      pilot.click(button);
      check_dialog();
    }
    pilot.drop(desk.path() / "heads.csv");
    pilot.wait_until([&] { return pilot.find<QTableWidget>().columnCount() > 0; }, "the preview");
    check_dialog();
    pilot.drop(write_sketch(desk.path() / "sketch.png"));
    pilot.draw("Control point", {{500, 500}});
    check_dialog();
  }

  void a_shape_is_drawn_and_reshaped_with_no_mouse() {
    using enum Qt::Key;
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.settle();
    auto& map = pilot.find<MapEditor>();
    const double step = 40 * 100 / (map.to_screen({100, 0}) - map.to_screen({0, 0})).x();
    const auto is_at = [&](Point corner, Point steps) {
      return norm(corner - Point{500, 500} - step * steps) < 1;
    };

    pilot.press(Key_3, Qt::AltModifier);
    press_all(pilot, {Key_Space, Key_Right, Key_Right, Key_Space, Key_Up, Key_Space, Key_Return});
    Path corners = corners_of_zone(pilot);
    QVERIFY(is_at(corners[0], {0, 0}) && is_at(corners[1], {2, 0}) && is_at(corners[2], {2, 1}));
    QCOMPARE(pilot.window.focusWidget()->objectName(), "name");

    pilot.press(Key_1, Qt::AltModifier);
    press_all(pilot, {Key_PageDown, Key_Space, Key_Up, Key_Escape});
    QCOMPARE(corners_of_zone(pilot), corners);
    press_all(pilot, {Key_Down, Key_Space, Key_Left, Key_Space});
    QVERIFY(is_at(corners_of_zone(pilot)[0], {-1, 0}));
    press_all(pilot, {Key_Right, Key_Insert});
    corners = corners_of_zone(pilot);
    QVERIFY(corners.size() == 4 && is_at(corners[1], {0, 0}));
    pilot.press(Key_Delete);
    QCOMPARE(corners_of_zone(pilot).size(), 3);

    pilot.select_row("Parts of the site", "Wells");
    pilot.press(Key_1, Qt::AltModifier);
    press_all(pilot, {Key_PageDown, Key_PageDown});
    QCOMPARE(map.picked(), 1);
  }

  void tab_leads_from_a_list_to_its_form_whose_buttons_have_keys() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.select_row("Parts of the site", "Wells");
    pilot.press(Qt::Key_Tab);
    QCOMPARE(pilot.window.focusWidget()->objectName(), "file");
    pilot.press(Qt::Key_Down, Qt::AltModifier);
    pilot.find<QFileDialog>().reject();
  }
};

QTEST_MAIN(TestKeyboard)
#include "test_keyboard.moc"
