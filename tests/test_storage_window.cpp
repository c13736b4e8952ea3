#include "co2/bench/experiments.h"
#include "pilot.h"
#include "storage/plume_view.h"
#include "storage/schedule_editor.h"
#include "storage/storage_charts.h"
#include "storage/storage_workspace.h"
#include "storage/study_dialog.h"
#include "storage_study.h"
#include "views/map_canvas.h"

#include <QOpenGLWidget>
#include <QPlainTextEdit>

#include <QSlider>
#include <QTableWidget>

namespace stratarank::testing {
namespace {

bool says(const Pilot& pilot, const QString& words) {
  return std::ranges::any_of(pilot.window.findChildren<QLabel*>(), [&](const QLabel* label) {
    return label->isVisible() && label->text().contains(words);
  });
}

void wait_for_words(Pilot& pilot, const QString& words) {
  pilot.wait_until([&] { return says(pilot, words); }, words);
}

void turn_to(Pilot& pilot, const QString& page) {
  QTabBar* bar = pilot.find<QTabWidget>("Pages").tabBar();
  for (int tab = 0; tab < bar->count(); ++tab)
    if (bar->tabText(tab) == page)
      QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
}

}  // namespace

class TestStorageWindow : public QObject {
  Q_OBJECT

  Home home_;
  std::filesystem::path file_ = home_.write("study.toml", small_storage_study);

 public:
  static void initMain() { ui::choose_surface_format(); }

 private slots:
  void the_plume_grows_as_the_slider_moves() {
    Pilot pilot;
    pilot.drop(file_);
    wait_for_words(pilot, "Year 100:");
    const auto plume_pixels = [&] {
      const QImage image =
          pilot.find<ui::PlumeView>().findChild<QOpenGLWidget*>()->grabFramebuffer();
      int count = 0;
      for (int y = 0; y < image.height(); y += 2)
        for (int x = 0; x < image.width(); x += 2)
          count += image.pixelColor(x, y).hsvSaturation() > 110 ? 1 : 0;
      return count;
    };
    const int at_the_end = plume_pixels();
    QTest::keyClick(&pilot.find<QSlider>("Time"), Qt::Key_Home);
    QVERIFY(says(pilot, "Year 25:"));
    QVERIFY(plume_pixels() > 500 && plume_pixels() < at_the_end);
  }

  void a_faulty_edit_is_not_saved_and_a_missing_table_is_named() {
    Pilot pilot;
    pilot.window.open_file(file_);
    turn_to(pilot, "Posterior");
    pilot.click("Assimilate the measurements");
    wait_for_words(pilot, "monitoring.csv");
    pilot.click("Edit the study…");
    QCOMPARE(access_faults(pilot.find<ui::StudyDialog>()), QStringList());
    pilot.find<QPlainTextEdit>("Study file").appendPlainText("[wells]\nradius = 1");
    pilot.click("Save");
    wait_for_words(pilot, "radius_m");
    QCOMPARE(or_throw(read_bytes(file_)), small_storage_study);
  }

  void a_study_goes_from_nothing_to_a_ranking_and_a_report() {
    const co2::Site site(or_throw(co2::load_study(file_)));
    Store store(Store::folder_of(file_));
    home_.write(
        "monitoring.csv",
        co2::measurements_as_csv(site, co2::invent_truth({site, 1, store, {}}, 0, 1).measurements));
    Pilot pilot;
    pilot.window.open_file(file_);
    turn_to(pilot, "Ranking");
    pilot.click("Rank the interpretations");
    std::ignore = pilot.find<ui::FigureView>("Losses");
    pilot.click("Stop and keep");
    pilot.click("Rank the interpretations");
    wait_for_words(pilot, "clearly favour “=Leaky”");
    QCOMPARE(pilot.find<QTableWidget>("Ranking").item(0, 0)->text(), "<b>Sealed");

    pilot.click("Export a report…");
    pilot.choose_file(home_.path() / "report.html");
    wait_for_words(pilot, "Saved");
    const std::string page = or_throw(read_bytes(home_.path() / "report.html"));
    QVERIFY(page.contains("&lt;b&gt;Sealed") && !page.contains("<b>") &&
            page.contains("A transformer"));
    walk_views(pilot.window, [&] { QCOMPARE(access_faults(pilot.window), QStringList()); });
  }

  void curves_follow_a_dragged_schedule_which_is_flagged_out_of_range() {
    Pilot pilot;
    pilot.window.open_file(file_);
    turn_to(pilot, "Schedule");
    auto& editor = pilot.find<ui::ScheduleEditor>();
    auto& chart = pilot.find<ui::FigureView>("Schedule");
    auto& curves = pilot.find<ui::FigureView>("Forecast for the schedule");
    pilot.wait_until([&] { return curves.figure().draw != nullptr; }, "the stored surrogate");
    const QImage before = curves.grab().toImage();
    const ui::Plot axes = ui::schedule_axes(chart.area(), {});
    const auto drag = [&](QPointF from, QPointF to) {
      QTest::mousePress(&chart, Qt::LeftButton, {}, from.toPoint());
      QTest::mouseMove(&chart, to.toPoint());
      QTest::mouseRelease(&chart, Qt::LeftButton, {}, to.toPoint());
    };
    drag(axes.at(25, 0.3), axes.at(40, 0.3));
    VERIFY_NEAR(editor.strategy().stage_years[1], 30, 0.2);
    pilot.wait_until([&] { return curves.grab().toImage() != before; }, "new curves");
    QVERIFY(!says(pilot, "outside the surrogate's training range"));
    drag(axes.at(20, 1), axes.at(20, 1.95));
    QVERIFY(says(pilot, "outside the surrogate's training range"));
  }

  void the_posterior_leads_to_a_schedule_and_a_place_to_monitor() {
    Pilot pilot;
    pilot.window.open_file(file_);
    for (const auto& [page, button, words] :
         {std::tuple{"Posterior", "Assimilate the measurements", "20 chains made"},
          {"Best schedule", "Optimise the schedule", "The first 25 years are past"},
          {"Where to monitor", "Find where to monitor", "would teach the most"}}) {
      turn_to(pilot, page);
      pilot.click(button);
      wait_for_words(pilot, words);
    }
    turn_to(pilot, "Ranking");
    QVERIFY(says(pilot, "clearly favour"));
    turn_to(pilot, "Schedule");
    const auto& editor = pilot.find<ui::ScheduleEditor>();
    const co2::Strategy followed = editor.strategy();
    pilot.click("Take the best schedule");
    QVERIFY(editor.strategy() != followed);
  }
};

}  // namespace stratarank::testing

QTEST_MAIN(stratarank::testing::TestStorageWindow)
#include "test_storage_window.moc"
