#include "pilot.h"
#include "report/wording.h"
#include "stand_in.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>

using namespace stratarank;
using namespace stratarank::testing;
using namespace stratarank::ui;
namespace fs = std::filesystem;

namespace {

constexpr const char* key = "sk-made-up-key";

void open_interpretations(Pilot& pilot, const fs::path& study) {
  pilot.drop(study);
  pilot.settle();
  pilot.press(Qt::Key_2, Qt::ControlModifier);
}

void enter(Pilot& pilot, const QString& row, const QString& text) {
  auto& line = pilot.find<QLineEdit>(row);
  line.selectAll();
  QTest::keyClicks(&line, text);
}

void wait_for_report(Pilot& pilot, const QString& part) {
  pilot.wait_until([&] { return pilot.find<QLabel>("report").text().contains(part); }, part);
  pilot.settle();
}

void show_tab(Pilot& pilot, int index) {
  auto* bar = pilot.find<QWidget>("interpretations").findChild<QTabBar*>();
  QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

}  // namespace

class TestServiceWindow : public QObject {
  Q_OBJECT

 public:
  static void initMain() { choose_surface_format(); }

 private:
  Home home_;

 private slots:
  void initTestCase() { qunsetenv("STRATARANK_API_KEY"); }

  void images_are_counted_bought_struck_and_saved_with_the_study() {
    const Desk desk;
    StandIn server;
    Pilot pilot;
    open_interpretations(pilot, write_small_study(desk));
    pilot.click("Draw images…");
    enter(pilot, "Key", "meant for another address");
    enter(pilot, "Address", qt(server.address("openai")));
    QCOMPARE(pilot.find<QLineEdit>("Key").text(), "");
    enter(pilot, "Model", "model-1");
    enter(pilot, "Key", key);
    pilot.find<QSpinBox>("Images in all").setValue(5);
    pilot.settle();
    QVERIFY(server.requests().empty());

    std::vector<StandIn::Reply> replies;
    for (const int number : {0, 1, 1, 2, 3})
      replies.push_back(image_reply("openai", band_picture(number)));
    server.script(replies);
    pilot.click("Send 5 requests");
    wait_for_report(pilot, "4 of 5 images are here");
    QCOMPARE(server.requests().back().headers["authorization"], QByteArray("Bearer ") + key);
    pilot.click("Close");

    auto& gallery = pilot.find<QListWidget>("Drawn images");
    pilot.wait_until([&] { return gallery.count() == 5; }, "the gallery");
    QCOMPARE(gallery.item(2)->text(), "0003 duplicate");
    gallery.setCurrentRow(0);
    QTest::keyClick(&gallery, Qt::Key_Space);
    pilot.settle();
    QCOMPARE(pilot.workspace().document().understanding()->plan.value().candidates[0].size, 30);
    QCOMPARE(access_faults(*gallery.window()), QStringList());

    const Desk other;
    pilot.workspace().document().save_as(other.path() / "moved.toml");
    const Study moved = or_throw(load_study(other.path() / "moved.toml"));
    QCOMPARE(moved.interpretations[0].images.parent_path(), other.path() / "drawn_images");
    QCOMPARE(or_throw(make_plan(moved, {})).candidates[0].size, 30);
    QSettings().sync();
    for (const auto& folder : {home_.path(), desk.path(), other.path()}) {
      for (const auto& entry : fs::recursive_directory_iterator(folder))
        QVERIFY(!read_bytes(entry).value_or("").contains(key));
    }
    QCOMPARE(server.requests().size(), 5);
  }

  void a_model_reads_and_rewords_and_the_user_adds_a_wording() {
    const Desk desk;
    StandIn server;
    server.script({refusal("chat"), chat_reply(model_scene()),
                   chat_reply(R"({"wordings": ["West gravel."]})")});
    Pilot pilot;
    open_interpretations(pilot, write_small_study(desk));
    pilot.click("Language model…");
    enter(pilot, "Address", qt(server.address("chat")));
    pilot.click("Read the text");
    wait_for_report(pilot, "The model refused");
    QVERIFY(pilot.workspace().document().history().isClean());
    pilot.click("Read the text");
    wait_for_report(pilot, "read by a language model");
    QCOMPARE(pilot.study().interpretations[0].scene.value().text_at("read_by"), "tiny.gguf");
    pilot.click("Propose wordings");
    wait_for_report(pilot, "Other wordings");
    pilot.click("Close");

    show_tab(pilot, 1);
    auto& wordings = pilot.find<QPlainTextEdit>("Other wordings");
    QTest::keyClick(&wordings, Qt::Key_Return);
    QTest::keyClicks(&wordings, "Clay lies east.");
    pilot.settle();
    QCOMPARE(pilot.study().interpretations[0].wordings,
             (std::vector<std::string>{"West gravel.", "Clay lies east."}));
  }

  void a_training_image_takes_the_place_of_a_text() {
    const Desk desk;
    QVERIFY(band_picture(0).save(qt(desk.path() / "pattern.png")));
    Pilot pilot;
    open_interpretations(pilot, write_small_study(desk));
    show_tab(pilot, 2);
    pilot.fill("sketch", "pattern.png");
    pilot.fill("training_image", "pattern.png");
    pilot.fill("training_image_size", "500, 500");
    pilot.settle();
    QCOMPARE(describe(pilot.workspace().document().understanding()->problems), "");
    QCOMPARE(pilot.study().interpretations[0].source, Interpretation::Source::training_image);
    QCOMPARE(pilot.study().interpretations[0].training_image_size, (Point{500, 500}));
  }
};

QTEST_MAIN(TestServiceWindow)
#include "test_service_window.moc"
