#include "base/random.h"
#include "flow/gridding.h"
#include "support.h"

using namespace stratarank;
using namespace stratarank::testing;

namespace {

/// Cell centres at x = 0, 10, ... 1000, with heads held at both ends.
std::string strip(double west, double east, const std::string& more = {}) {
  return fmt::format(R"(
site = {{ extent = [-5, 0, 1005, 100], grid = [101, 10] }}
boundary = [{{ side = "west", head = {} }}, {{ side = "east", head = {} }}]
{})",
                     west, east, more);
}

double inflow(const Solved& solved, int stress) {
  return solved.solution.inflows[stress].col(0).sum();
}

/// The largest error of h = sin(pi x) sin(pi y) under K = exp(x + y), with the source that it
/// needs.
double manufactured_error(int intervals, const std::string& face_mean) {
  using std::numbers::pi;
  const double half = 0.5 / intervals;
  Study study = Desk().study(fmt::format(R"(
site = {{ extent = [{0}, {0}, {1}, {1}], grid = [{2}, {2}], length_unit = "m" }}
flow = {{ thickness = 1, face_mean = "{3}" }}
boundary = [{{ side = "all", head = 0 }}]
recharge = [{{ rate = 0 }}])",
                                         -half, 1 + half, intervals + 1, face_mean));
  const auto head = [](Point p) { return std::sin(pi * p.x) * std::sin(pi * p.y); };
  study.aquifer.stresses[1].strength = {.surface = [&](std::span<const Point> points) {
    std::vector<double> sources;
    for (const Point p : points)
      sources.push_back(std::exp(p.x + p.y) *
                        (2 * pi * pi * head(p) - pi * std::sin(pi * (p.x + p.y))));
    return sources;
  }};
  return Solved(study, [](Point p) { return (p.x + p.y) / std::numbers::ln10; })
      .largest_error(head);
}

}  // namespace

class TestFlow : public QObject {
  Q_OBJECT

 private slots:
  void a_uniform_field_gives_a_straight_line() {
    const Solved solved(Desk().study(strip(10, 0)), [](Point) { return -4; });
    VERIFY_NEAR(solved.largest_error([](Point p) { return 10 - p.x / 100; }), 0, 1e-11);
    VERIFY_NEAR(inflow(solved, 0), 1e-4 * 100 * 0.01, 1e-15);
  }

  void layers_in_series_give_the_harmonic_mean() {
    const Solved solved(Desk().study(strip(10, 0)), [](Point p) { return p.x < 305 ? -3 : -6; });
    VERIFY_NEAR(inflow(solved, 0) / (100 * 10 / (305 / 1e-3 + 695 / 1e-6)), 1, 1e-9);
  }

  void layers_in_parallel_give_the_arithmetic_mean() {
    const Solved solved(Desk().study(strip(10, 0)), [](Point p) { return p.y < 30 ? -3 : -6; });
    VERIFY_NEAR(inflow(solved, 0) / ((30 * 1e-3 + 70 * 1e-6) * 0.01), 1, 1e-10);
  }

  void a_manufactured_solution_converges_at_second_order() {
    for (const auto* face_mean : {"harmonic", "geometric"}) {
      VERIFY_NEAR(std::log2(manufactured_error(32, face_mean) / manufactured_error(64, face_mean)),
                  2, 0.02);
    }
  }

  void recharge_raises_a_parabola() {
    const Solved solved(
        Desk().study(strip(0, 0, "flow.thickness = 10\nrecharge = [{ rate = 1e-8 }]")),
        [](Point) { return -4; });
    VERIFY_NEAR(solved.largest_error([](Point p) { return 1e-8 / 2e-3 * p.x * (1000 - p.x); }), 0,
                1e-10);
  }

  void a_water_table_follows_dupuit() {
    const Solved solved(
        Desk().study(strip(
            20, 10, "flow = { unconfined = true, bottom = 0 }\nrecharge = [{ rate = 1e-8 }]")),
        [](Point) { return -4; });
    VERIFY_NEAR(solved.largest_error(
                    [](Point p) { return std::sqrt(400 - 0.3 * p.x + 1e-4 * p.x * (1000 - p.x)); }),
                0, 1e-3);
  }

  void leakage_decays_over_the_leakage_length() {
    const Solved solved(
        Desk().study(
            strip(1, 0, "flow.thickness = 10\nleakage = [{ head = 0, leakance = 2.5e-8 }]")),
        [](Point) { return -4; });
    VERIFY_NEAR(
        solved.largest_error([](Point p) { return std::sinh((1000 - p.x) / 200) / std::sinh(5); }),
        0, 1e-4);
  }

  void the_budget_closes_with_every_kind_of_stress() {
    const Study study = Desk().study(strip(1510, 1500, R"(
flow = { thickness = [5, 20], anisotropy = 0.2 }
feature = [{ name = "a", line = [[100, 0], [400, 100]] }, { name = "b", line = [[700, 10], [800, 90]] }]
river = [{ along = "a", stage = 1512, bed_depth = 1, conductance = 1e-6 }]
drain = [{ along = "b", stage = 1502, conductance = 1e-5 }]
recharge = [{ rate = "100 mm/yr" }]
leakage = [{ head = 1505, leakance = 1e-10 }]
pumping = [{ at = [500, 50], extraction = "0.1 l/s" }])"));
    for (int seed = 0; seed < 20; ++seed) {
      const Solved solved(study, rough_field(-5, 1.5, seed));
      VERIFY_NEAR(water_budget(solved.model, solved.solution).discrepancy, 0, 1e-8);
    }
  }

  void the_budget_closes_across_eight_orders_of_contrast() {
    const Solved solved(Desk().study(strip(10, 0)), [](Point p) {
      return static_cast<int>(p.x + 150) / 200 % 2 == 0 ? -10 : -2;
    });
    VERIFY_NEAR(water_budget(solved.model, solved.solution).discrepancy, 0, 1e-8);
  }

  void later_boundaries_win_the_corners() {
    const Solved solved(Desk().study(R"(
site = { extent = [0, 0, 100, 100], grid = [10, 10] }
boundary = [{ side = "west", head = 10 }, { side = "north", head = 0.5 }])"),
                        [](Point) { return -4; });
    VERIFY_NEAR(solved.head_at({5, 95}), 0.5, 1e-12);
    VERIFY_NEAR(solved.head_at({5, 85}), 10, 1e-12);
  }

  void wells_are_interpolated_between_centres() {
    const Desk desk;
    desk.write("heads.csv", "name,x,y,head\nA,123,47,0\nB,1005,100,0\n");
    const Solved solved(desk.study(strip(10, 0, "observations.file = 'heads.csv'")),
                        [](Point) { return -4; });
    const auto readings = read_gauges(solved.model, solved.conditions, solved.solution);
    VERIFY_NEAR(readings(0, 0), 8.77, 1e-10);
    VERIFY_NEAR(readings(1, 0), 0, 1e-10);
  }

  void gains_and_well_tests_are_read_off_the_solution() {
    const Desk desk;
    desk.write("heads.csv", "name,x,y,head\nA,123,47,0\n");
    desk.write("tests.csv", "well,x,y,T (m2/d)\nA,123,47,86.4\n");
    const Study study = desk.study(R"(
site = { extent = [0, 0, 1000, 100], grid = [100, 10] }
flow.thickness = 10
feature = [{ name = "Creek", line = [[505, 0], [505, 100]] }, { name = "lower", polygon = [[0, 0], [1000, 0], [1000, 30], [0, 30]] }]
boundary = [{ side = "all", flux = 0 }]
river = [{ along = "Creek", stage = 5, conductance = 1e-4 }]
recharge = [{ rate = 1e-8 }]
observations.file = "heads.csv"
well_tests.file = "tests.csv"
gain = [{ river = "Creek", flow = "1 l/s", sigma = 1e-4 }, { river = "Creek", reach = "lower", flow = 3e-4, sigma = 1e-4 }])");
    const Solved solved(study, [](Point) { return -4; });
    const auto readings = read_gauges(solved.model, solved.conditions, solved.solution);
    for (const int probe : {1, 2, 3})
      VERIFY_NEAR(readings(probe, 0), study.observations.cases[0].values[probe], 1e-12);
  }

  void a_gain_that_cannot_be_simulated_is_noted() {
    const auto notes_for = [](int river_x, const char* reach) {
      const Study study = Desk().study(strip(10, 0,
                                             fmt::format(R"(
flow.thickness = 10
feature = [{{ name = "Creek", line = [[{0}, 0], [{0}, 100]] }}, {{ name = "east", line = [[800, 0], [800, 100]] }}]
river = [{{ along = "Creek", stage = 5, conductance = 1e-4 }}]
gain = [{{ river = "Creek", reach = "{1}", flow = 1e-3, sigma = 1e-4 }}])",
                                                         river_x, reach)));
      return describe(Solved(study, [](Point) { return -4; }).model.notes);
    };
    QCOMPARE(notes_for(500, "Creek"), "");
    VERIFY_CONTAINS(notes_for(500, "east"), "The gain of 'Creek' is always zero");
    VERIFY_CONTAINS(notes_for(0, "Creek"), "The gain of 'Creek' is always zero");
  }

  void responses_give_the_heads_for_any_fitted_surface() {
    const Study study = Desk().study(R"(
site.extent = [0, 0, 1000, 800]
flow.thickness = 10
feature = [{ name = "a", line = [[100, 100], [900, 500]] }]
boundary = [{ side = "west", head = "fitted" }, { side = "east", head = 3 }]
river = [{ along = "a", stage = "fitted", conductance = 1e-5 }]
recharge = [{ rate = 1e-8 }])");
    const Solved solved(study, rough_field(-4, 1, 3));
    Random random(4);
    const Eigen::VectorXd coefficients = Eigen::VectorXd::NullaryExpr(
        solved.model.surface.size(), [&](auto) { return 0.01 * random.normal(); });
    const Field field = solved.conditions.conductivity.array().log10();
    const auto moved =
        FlowSolver(solved.model).solve(conditions_of(solved.model, {field, {}, coefficients}));
    const Eigen::VectorXd predicted =
        solved.solution.heads.col(0) +
        solved.solution.heads.rightCols(coefficients.size()) * coefficients;
    QVERIFY((predicted - solved.solution.heads.col(0)).norm() > 1);
    VERIFY_NEAR((predicted - moved.heads.col(0)).lpNorm<Eigen::Infinity>(), 0, 1e-9);
  }

  void pumping_more_than_a_perched_river_gives_has_no_steady_state() {
    const Study study = Desk().study(R"(
site.extent = [0, 0, 100, 100]
flow.thickness = 10
feature = [{ name = "a", line = [[0, 50], [100, 50]] }]
boundary = [{ side = "all", flux = 0 }]
river = [{ along = "a", stage = 5, bed_depth = 1, conductance = 1e-6 }]
pumping = [{ at = [20, 20], extraction = 1e-3 }])");
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, Solved(study, [](Point) { return -4; }));
  }

  void recharge_and_leakage_enter_a_section_along_its_top() {
    const Study study = Desk().study(R"(
site = { view = "section", extent = [0, 0, 1000, 50], grid = [100, 10] }
feature = [{ name = "outcrop", polygon = [[200, 10], [500, 10], [500, 50], [200, 50]] }]
boundary = [{ side = "west", head = 60 }]
recharge = [{ rate = 1e-8 }, { rate = 1e-8, zone = "outcrop" }]
leakage = [{ head = 60, leakance = 1e-9 }])");
    const Solved solved(study, [](Point) { return -4; });
    VERIFY_NEAR(inflow(solved, 1), 1e-8 * 990, 1e-12);  // the first cell has a fixed head
    VERIFY_NEAR(inflow(solved, 2), 1e-8 * 300, 1e-12);
    VERIFY_NEAR(solved.conditions.stresses[3].strength.sum(), 1e-9 * 1000, 1e-13);
  }

  void a_well_that_runs_dry_has_no_steady_state() {
    const Study study = Desk().study(strip(10, 10,
                                           "flow = { unconfined = true, bottom = 0 }\npumping = [{ "
                                           "at = [500, 50], extraction = 1 }]"));
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, Solved(study, [](Point) { return -4; }));
  }

  void a_part_with_no_head_control_is_named_and_not_solved() {
    const Desk desk;
    desk.write("parts.geojson", R"({"type": "MultiPolygon", "coordinates": [
      [[[0,0],[400,0],[400,400],[0,400],[0,0]], [[100,100],[200,100],[200,200],[100,200],[100,100]]],
      [[[600,0],[800,0],[800,400],[600,400],[600,0]]]]})");
    const std::string site = R"(
site = { outline = "parts.geojson", cell_size = 20 }
boundary = [{ side = "west", head = 5 }]
)";
    const Solved solved(desk.study(site), [](Point) { return -4; });
    QCOMPARE(solved.model.domain.size(), 400 - 25 + 200);
    QCOMPARE(std::ranges::count(solved.model.is_solved, false), 200);
    VERIFY_CONTAINS(describe(solved.model.notes), "at (610, 390) has no head control");
    desk.write("heads.csv", "name,x,y,head\nIsland,700,200,4\n");
    VERIFY_CONTAINS(desk.faults(site + "observations.file = 'heads.csv'"),
                    "Well Island is in a part of the outline with no head control");
  }
};

QTEST_APPLESS_MAIN(TestFlow)
#include "test_flow.moc"
