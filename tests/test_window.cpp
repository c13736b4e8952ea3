#include "panels/address_list.h"
#include "panels/results_page.h"
#include "panels/site_edits.h"
#include "pilot.h"
#include "pipeline/reading.h"
#include "report/map.h"
#include "sketch.h"

#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBrowser>

using namespace stratarank;
using namespace stratarank::testing;
using namespace stratarank::ui;
namespace fs = std::filesystem;

namespace {

void write_interpretation(Pilot& pilot, const QString& name, const QString& text) {
  pilot.press(Qt::Key_2, Qt::ControlModifier);
  pilot.click("Add an interpretation");
  pilot.type(text);
  pilot.fill("name", name);
}

}  // namespace

class TestWindow : public QObject {
  Q_OBJECT

 public:
  static void initMain() { choose_surface_format(); }

 private:
  std::optional<Home> home_;

 private slots:
  void init() { home_.emplace(); }

  void a_new_user_goes_from_a_well_table_to_a_report() {
    const Desk desk;
    fs::remove(write_small_study(desk));
    Pilot pilot;
    pilot.click("New study");
    pilot.click("Import wells…");
    pilot.choose_file(desk.path() / "heads.csv");
    pilot.click("Import");
    pilot.draw("Outline", {{40, 40}, {990, 40}, {990, 960}, {40, 960}});
    pilot.settle();
    QCOMPARE(pilot.study().observations.well_count, 25);
    VERIFY_NEAR(area(pilot.study().site.outline), 950 * 920, 8000);
    pilot.draw("Boundary", {{40, 60}, {40, 940}});
    pilot.fill("head", "10");
    pilot.draw("Boundary", {{990, 60}, {990, 940}});
    pilot.fill("head", "0");
    write_interpretation(pilot, "Tight <b>west", "Clay in the west and gravel in the east.");
    write_interpretation(pilot, "=East", "Glauconitic gravel in the west and clay in the east.");
    pilot.wait_until(
        [&] {
          return pilot.find<QPlainTextEdit>("Text of the interpretation")
                     .extraSelections()
                     .size() == 2;
        },
        "the marked words");
    QCOMPARE(pilot.find<QPlainTextEdit>("Text of the interpretation")
                 .extraSelections()[0]
                 .cursor.selectedText(),
             "Glauconitic");

    pilot.start_quick_run();
    Runner& runner = pilot.workspace().runner();
    pilot.wait_until([&] { return runner.findings() != nullptr; }, "the provisional ranking");
    QVERIFY(!runner.findings()->outcome.is_final());
    pilot.click("Pause");
    QTest::qWait(4000);
    QVERIFY(runner.state() == Runner::State::paused && !runner.findings()->outcome.is_final());
    pilot.click("Stop and keep");
    pilot.wait_until([&] { return runner.state() == Runner::State::stopped; }, "the stop");
    pilot.click("Resume");
    pilot.wait_for_results();
    VERIFY_CONTAINS(pilot.find<QLabel>("headline").text().toStdString(), "clearly favour “=East”");

    auto& maps = pilot.find<MapView>("Inferred fields");
    QTest::mouseClick(&maps, Qt::LeftButton, {},
                      maps.to_screen(pilot.study().observations.probes[7].position).toPoint());
    QCOMPARE(pilot.window.findChild<MapEditor*>()->picked(), 7);

    auto& tabs = pilot.find<QTabWidget>("Views of the result");
    const auto open_tab = [&](int number) {
      QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(number).center());
    };
    open_tab(1);
    QVERIFY(pilot.find<FigureView>("Spread of the fields").figure().draw);
    open_tab(2);
    VERIFY_CONTAINS(pilot.find<QTextBrowser>("Sensitivity").toPlainText().toStdString(),
                    "Tight <b>west (0.00)");
    open_tab(3);
    VERIFY_CONTAINS(pilot.find<QTextBrowser>("Well network").toPlainText().toStdString(),
                    "simulated trials");
    QVERIFY(pilot.find<FigureView>("Where one more well would help").figure().draw);

    for (const auto* name : {"report.pdf", "report.html", "report.csv"}) {
      pilot.press(Qt::Key_E, Qt::ControlModifier);
      pilot.choose_file(desk.path() / name);
      pilot.wait_until([&] { return exists(desk.path() / name); }, name);
    }
    QVERIFY(read_bytes(desk.path() / "report.pdf")->starts_with("%PDF"));
    const auto html = or_throw(read_bytes(desk.path() / "report.html"));
    QVERIFY(html.contains("Tight &lt;b&gt;west") && !html.contains("<b>") &&
            html.contains("data:image/svg+xml"));
    VERIFY_CONTAINS(or_throw(read_bytes(desk.path() / "report.csv")), ",'=East,1,1,clear");

    pilot.press(Qt::Key_S, Qt::ControlModifier);
    pilot.choose_file(desk.path() / "valley.toml");
    QVERIFY(pilot.window.windowTitle().startsWith("valley"));
    pilot.press(Qt::Key_W, Qt::ControlModifier);
    VERIFY_CONTAINS(or_throw(read_bytes(desk.path() / "valley.toml")), "file = \"heads.csv\"");
    pilot.click("valley.toml");
    pilot.wait_for_results();
    VERIFY_CONTAINS(pilot.find<QLabel>("headline").text().toStdString(), "clearly favour “=East”");

    pilot.press(Qt::Key_2, Qt::ControlModifier);
    QTest::mouseClick(pilot.find<QPlainTextEdit>("Text of the interpretation").viewport(),
                      Qt::LeftButton);
    pilot.type(" A sealing fault runs east-west.");
    pilot.settle();
    QCOMPARE(pilot.workspace().runner().stale(), QSet<QString>{"Tight <b>west"});
    pilot.press(Qt::Key_Z, Qt::ControlModifier);
    pilot.settle();
    QVERIFY(pilot.workspace().can_export());
    pilot.click("Add an interpretation");
    pilot.settle();
    QVERIFY(pilot.workspace().runner().stale().empty() &&
            pilot.workspace().runner().ranking_is_stale());
  }

  void a_study_starts_from_an_outline_image() {
    const Desk desk;
    fs::remove(write_small_study(desk));
    Pilot pilot;
    pilot.drop(write_sketch(desk.path() / "sketch.png"));
    pilot.settle();
    VERIFY_CONTAINS(pilot.messages(), "The picture has no place yet");
    for (const auto& [corner, coordinates] :
         {std::pair{Point{50, 50}, "0, 0"}, std::pair{Point{500, 500}, "1000, 1000"}}) {
      pilot.draw("Control point", {corner});
      auto* line = pilot.find<QInputDialog>().findChild<QLineEdit*>();
      QTest::keyClicks(line, coordinates);
      QTest::keyClick(line, Qt::Key_Return);
    }
    pilot.settle();
    pilot.click("Trace picture");
    pilot.select_row("Parts of the site", "Feature: Zone 2");
    pilot.fill("name", "Brick Field");
    pilot.settle();
    VERIFY_NEAR(area(pilot.study().site.outline), 1e6, 2e4);
    QCOMPARE(pilot.study().site.feature_names(),
             (std::vector<std::string>{"Zone 1", "Brick Field", "Line 1"}));

    pilot.select_row("Parts of the site", "Feature: Line 1");
    auto& map = pilot.find<MapEditor>();
    QTest::mousePress(
        &map, Qt::LeftButton, {},
        map.to_screen(pilot.study().site.features[2].shapes[0].paths[0][0]).toPoint());
    QTest::mouseMove(&map, map.to_screen({600, 500}).toPoint());
    QTest::mouseRelease(&map, Qt::LeftButton, {}, map.to_screen({600, 500}).toPoint());
    pilot.settle();
    VERIFY_NEAR(norm(pilot.study().site.features[2].shapes[0].paths[0][0] - Point{600, 500}), 0, 5);

    QApplication::clipboard()->setText(
        QString::fromStdString(or_throw(read_bytes(desk.path() / "heads.csv"))).replace(',', '\t'));
    pilot.press(Qt::Key_V, Qt::ControlModifier);
    pilot.click("Import");
    pilot.draw("Boundary", {{0, 30}, {0, 970}});
    pilot.draw("Boundary", {{1000, 30}, {1000, 970}});
    write_interpretation(pilot, "Clay", "The aquifer is gravel. Brick Field is clay.");
    write_interpretation(pilot, "Gravel", "The aquifer is clay. Brick Field is gravel.");
    pilot.start_quick_run();
    pilot.wait_for_results();
    QCOMPARE(pilot.workspace().runner().findings()->outcome.ranking.overall.winner(), 0);

    pilot.press(Qt::Key_S, Qt::ControlModifier);
    pilot.choose_file(desk.path() / "sketched.toml");
    pilot.press(Qt::Key_W, Qt::ControlModifier);
    QCOMPARE(or_throw(load_study(desk.path() / "sketched.toml")).observations.well_count, 25);
  }

  void unsaved_work_is_recovered_with_its_edited_scene() {
    {
      Pilot pilot;
      pilot.click("Culebra Dolomite");
      pilot.press(Qt::Key_2, Qt::ControlModifier);
      pilot.select_row("Parts of the scene", "pathway");
      pilot.fill("width_m", "100 to 200");
      pilot.wait_until(
          [&] { return exists(pilot.workspace().document().draft().folder() / "autosave.toml"); },
          "the autosave");
      QVERIFY(Draft::abandoned().empty());
    }
    Pilot pilot;
    pilot.click("Recover Culebra Dolomite");
    pilot.settle();
    Problems notes;
    const Scene scene = or_throw(scene_of(pilot.study(), pilot.study().interpretations[0], notes));
    QVERIFY(std::ranges::contains(scene.elements, Range{100, 200}, &Element::width_m));
    QVERIFY(pilot.workspace().document().understanding()->plan.has_value());
  }

  void run_leads_to_the_setting_at_fault() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    const auto run_to = [&](const QString& row) {
      pilot.settle();
      pilot.press(Qt::Key_4, Qt::ControlModifier);
      pilot.press(Qt::Key_F5);
      auto& focused = pilot.find<QWidget>(row);
      pilot.wait_until([&] { return focused.hasFocus(); }, row);
    };
    for (const double x : {200, 700}) pilot.draw("River", {{x, 50}, {x, 950}});
    pilot.select_row("Parts of the site", "River: River 1");
    pilot.fill("conductance", "plenty");
    pilot.select_row("Parts of the site", "River: River 2");
    run_to("conductance");
    QCOMPARE(pilot.find<QLineEdit>("conductance").selectedText(), "plenty");
    VERIFY_CONTAINS(pilot.messages(), "River: River 1: 'conductance' is");
    pilot.fill("conductance", "1 m/d");
    run_to("thickness");
    pilot.fill("thickness", "10");

    write_interpretation(pilot, "Blank", "Nothing to see.");
    pilot.select_row("Interpretations", "Tight east");
    run_to("Text of the interpretation");
    QCOMPARE(pilot.find<AddressList>("Interpretations").currentItem()->text(), "Blank");
    desk.write("heads.csv", "name,x,y,head\nA,1,2,deep\n");
    run_to("file");
  }

  void an_outline_from_a_file_is_not_cut_by_the_box_round_the_wells() {
    const Desk desk;
    fs::remove(write_small_study(desk));
    Pilot pilot;
    pilot.drop(desk.path() / "heads.csv");
    pilot.click("Import");
    pilot.fill("outline", QString::fromStdString(desk.write(
                              "edge.bln", "5,1\n0,0\n9000,0\n9000,1000\n0,1000\n0,0\n")));
    pilot.settle();
    QCOMPARE(pilot.study().site.extent.width(), 9000);
  }

  void a_value_that_is_still_being_typed_is_run() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.select_row("Parts of the site", "Wells");
    pilot.fill("sigma", "-1");
    pilot.settle();
    QVERIFY(!pilot.workspace().document().understanding()->plan);
    pilot.find<QLineEdit>("sigma").selectAll();
    pilot.type("0.25");
    pilot.press(Qt::Key_F5);
    pilot.settle();
    QVERIFY(pilot.workspace().runner().is_busy() || pilot.workspace().can_export());
  }

  void a_value_that_is_still_being_typed_is_saved() {
    const Desk desk;
    const auto file = write_small_study(desk);
    Pilot pilot;
    pilot.drop(file);
    pilot.select_row("Parts of the site", "Wells");
    pilot.fill("sigma", "0.2");
    pilot.find<QLineEdit>("sigma").end(false);
    pilot.type("5");
    pilot.press(Qt::Key_S, Qt::ControlModifier);
    VERIFY_CONTAINS(or_throw(read_bytes(file)), "sigma = 0.25");
  }

  void a_new_preset_keeps_the_other_options() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    auto& preset = pilot.find<QComboBox>("preset");
    Document& document = pilot.workspace().document();
    constexpr std::uint64_t long_seed = 1ULL << 40;
    document.set_options({.seed = long_seed, .solves_on_device = true});
    QTest::keyClick(&preset, Qt::Key_Home);
    QCOMPARE(document.options().preset.name, PresetName::quick);
    QVERIFY(document.options().solves_on_device && document.options().seed == long_seed);
  }

  void handles_go_with_their_row_while_an_edit_is_still_unread() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_study_of_all_parts(desk));
    pilot.select_row("Parts of the site", "Feature: Mill Creek");
    pilot.settle();
    auto& map = pilot.find<MapEditor>();
    auto& rows = pilot.find<AddressList>("Parts of the site");
    Document& document = pilot.workspace().document();
    document.set({}, "title", Node::of_text("Edited"));
    rows.select({"pumping", "0"});
    const Node before = document.root();
    const QPoint corner = map.to_screen({100, 50}).toPoint();
    QTest::mousePress(&map, Qt::LeftButton, {}, corner);
    QTest::mouseMove(&map, corner + QPoint(30, -30));
    QTest::mouseRelease(&map, Qt::LeftButton, {}, corner + QPoint(30, -30));
    QVERIFY(document.root() == before);
  }

  void a_study_saved_elsewhere_still_finds_its_vocabulary() {
    const Desk desk;
    const Desk other;
    const auto words = desk.write("words.toml", "");
    const auto document = Document::open(write_small_study(desk));
    document->set({"field"}, "vocabulary", Node::of_text("words.toml"));
    document->save_as(other.path() / "moved.toml");
    QVERIFY(equivalent(or_throw(load_study(other.path() / "moved.toml")).vocabulary, words));
  }

  void the_tool_for_control_points_goes_with_the_picture() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_sketch(desk.path() / "sketch.png"));
    pilot.click("Control point");
    pilot.workspace().document().history().undo();
    pilot.settle();
    QTest::mouseClick(&pilot.find<MapEditor>(), Qt::LeftButton);
    QVERIFY(!pilot.window.findChild<QInputDialog*>());
  }

  void a_river_is_drawn_beside_a_feature_with_single_brackets() {
    Node root = or_throw(parse_toml("[feature]\nname = 'Pond'", {}));
    add_drawn(root, Tool::river, {{0, 0}, {100, 100}}, {});
    QCOMPARE(names_in(root, "feature"), (QStringList{"Pond", "River 1"}));
  }

  void names_that_would_collide_go_to_other_sides_of_their_marks() {
    const MapPanel panel{
        .markers = {{{0, 0}, Qt::white, "Western", 0}, {{20, 0}, Qt::white, "Eastern", 1}},
        .labels = {{{0, 80}, {}, "Zone"}, {{0, 80}, {}, "Fault"}}};
    const auto draw = [&](QPainter& painter, const QRectF& area, const Ink& ink) {
      annotate(painter, area, panel, {}, 1, ink);
    };
    const QByteArray svg = Figure{.size = {400, 300}, .draw = draw}.to_svg();
    for (const auto* name : {"Western", "Eastern", "Zone", "Fault"}) QCOMPARE(svg.count(name), 1);
  }

  void a_scale_with_no_span_still_has_a_colour() {
    QCOMPARE(field_colour(Range{}.fraction_of(0)), field_colour(0));
  }

  void the_inflows_of_a_scene_are_edited() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_study_of_all_parts(desk));
    pilot.press(Qt::Key_2, Qt::ControlModifier);
    pilot.select_row("Interpretations", "Leaky");
    pilot.select_row("Parts of the scene", "recharge");
    pilot.fill("rate_m_s", "1e-9 to 2e-9");
    pilot.settle();
    QTest::keyClick(&pilot.find<QComboBox>("kind"), Qt::Key_End);
    pilot.settle();
    Problems notes;
    const Inflow inflow =
        or_throw(scene_of(pilot.study(), pilot.study().interpretations[2], notes)).inflows.at(0);
    QVERIFY(inflow.kind == Inflow::Kind::leakage && inflow.places.size() == 1);
    QCOMPARE(inflow.rate_m_s, (Range{1e-9, 2e-9}));
  }

  void sources_are_drawn_and_given_to_one_interpretation() {
    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.draw("River", {{200, 50}, {400, 950}});
    pilot.draw("Pumping", {{600, 400}});
    pilot.fill("extraction", "100 to 500 m3/d");
    pilot.draw("Recharge", {{50, 50}, {450, 50}, {450, 450}});
    pilot.fill("rate", "100 mm/yr");
    QTest::keyClick(&pilot.find<QComboBox>("Whose it is"), Qt::Key_End);
    pilot.select_row("Parts of the site", "Feature: River 1");
    pilot.fill("name", "Mill Creek");
    pilot.select_row("Parts of the site", "Flow");
    pilot.fill("thickness", "10 to 20");
    pilot.settle();
    QCOMPARE(describe(pilot.workspace().document().understanding()->problems), "");
    const auto& stresses = pilot.study().interpretations[1].aquifer.stresses;
    QCOMPARE(stresses.size(), pilot.study().interpretations[0].aquifer.stresses.size() + 1);
    QCOMPARE(stresses[2].name, "Mill Creek");
    VERIFY_NEAR(stresses[3].strength.factor.high, -100 / 86400.0, 1e-12);
  }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
