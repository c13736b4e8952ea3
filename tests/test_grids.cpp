#include "base/pace.h"
#include "base/random.h"
#include "base/units.h"
#include "flow/gridding.h"
#include "support.h"

using namespace stratarank;
using namespace stratarank::testing;

class TestGrids : public QObject {
  Q_OBJECT

 private slots:
  void a_seed_gives_the_same_numbers_everywhere() {
    // Seed 0 mixes to state 0, and this is SplitMix64's published first output from there.
    QCOMPARE(Random(0).bits(), 0xe220a8397b1dcdafULL);
  }

  void a_traced_line_is_a_chain_of_faces_with_its_whole_length() {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
      const Grid grid{{{0, 0}, {30, 20}}, 1 + random.below(40), 1 + random.below(40)};
      Path path;
      // Whole numbers put many points on the lines and corners of the grid.
      for (int i = 0; i < 5; ++i) path.push_back(Point(random.below(31), random.below(21)));
      double traced = 0;
      int previous = -1;
      for (const auto& crossing : trace(grid, path)) {
        QVERIFY(previous < 0 || previous == crossing.index ||
                std::ranges::contains(grid.neighbours(previous), crossing.index));
        previous = crossing.index;
        traced += crossing.length;
      }
      VERIFY_NEAR(traced, length(path), 1e-6);
    }
  }

  void a_polygon_holds_the_cells_whose_centres_it_contains() {
    Random random(2);
    const Grid grid{{{0, 0}, {1, 1}}, 23, 17};
    for (int trial = 0; trial < 100; ++trial) {
      Path ring(7);
      for (Point& point : ring) point = {random.uniform(-0.2, 1.2), random.uniform(-0.2, 1.2)};
      const Shapes shapes{polygon(ring)};
      const auto inside = cells_inside(grid, shapes[0]);
      for (int index = 0; index < grid.size(); ++index) {
        QCOMPARE(std::ranges::contains(inside, index), contains(shapes, grid.centre(index)));
      }
    }
  }

  void a_neck_thinner_than_a_cell_stays_connected_and_holds_its_well() {
    const Desk desk;
    desk.write("heads.csv", "name,x,y,head\nneck,500,501,1\n");
    const Study study = desk.study(R"(
site.outline = [[0, 0], [300, 0], [300, 299], [700, 699], [1000, 699], [1000, 1000], [700, 1000], [700, 703], [300, 303], [0, 303]]
observations.file = "heads.csv")");
    const Domain domain = or_throw(build_domain(study.site, study.observations, 400));
    QCOMPARE(std::ranges::max(domain.parts()), 0);
    QVERIFY(domain.cell_of(domain.grid().index_at({500, 501})) >= 0);
  }

  void the_wood_river_valley_is_one_piece_at_every_preset_size() {
    SKIP_WITHOUT_SHARED_DATA();
    const Study study = or_throw(load_study(source_folder() / "tests/data/wood_river_valley.toml"));
    for (const int cells : {4096, 16384}) {
      const Domain domain = or_throw(build_domain(study.site, study.observations, cells));
      QCOMPARE(std::ranges::max(domain.parts()), 0);
      VERIFY_NEAR(domain.area() / 260e6, 1, 0.05);
    }
  }

  void a_side_of_a_turned_rectangle_runs_between_its_corners() {
    const Study study = Desk().study("site.outline = [[0, 10], [100, 0], [105, 50], [5, 60]]");
    const Path north = study.site.edge(Side::north)[0].paths[0];
    QVERIFY(north == (Path{{5, 60}, {105, 50}}));
  }

  void units_are_converted_to_si() {
    VERIFY_NEAR(*unit_in_si("ft/d", dimension::velocity), 3.5278e-6, 1e-10);
    VERIFY_NEAR(*unit_in_si("gpd/ft", dimension::area_rate), 1.4374e-7, 1e-11);
    VERIFY_NEAR(*unit_in_si("m³ per day", dimension::volume_rate), 1 / 86400.0, 1e-15);
    QVERIFY(!unit_in_si("m/s", dimension::volume_rate));
  }

  void time_left_counts_only_the_work_of_this_run() {
    Pace pace;
    const auto start = Pace::Clock::now();
    QVERIFY(pace.update({"resumed", 800, 1600}, start));
    QVERIFY(!pace.seconds_left());
    QVERIFY(!pace.update({"resumed", 1000, 1600}, start + std::chrono::seconds(10)));
    VERIFY_NEAR(*pace.seconds_left(), 30, 1e-9);
  }
};

QTEST_APPLESS_MAIN(TestGrids)
#include "test_grids.moc"
