#include "base/contours.h"
#include "sketch.h"
#include "support.h"

using namespace stratarank;
using namespace stratarank::testing;

class TestPictures : public QObject {
  Q_OBJECT

 private slots:
  void a_sketch_gives_one_site_however_it_is_saved_and_placed_data() {
    QTest::addColumn<QString>("file");
    QTest::addColumn<int>("scale");
    QTest::addColumn<QString>("placement");
    QTest::newRow("by its extent") << "a.png" << 1 << "picture_extent = [900, 1900, 2000, 3000]";
    QTest::newRow("over the site's extent") << "a.jpg" << 1 << "extent = [900, 1900, 2000, 3000]";
    QTest::newRow("by two control points")
        << "a.tif" << 1 << "control_points = [[50, 500, 1000, 2000], [500, 50, 1900, 2900]]";
    QTest::newRow("by three, in a large scan")
        << "a.png" << 6
        << "control_points = [[300, 3000, 1000, 2000], [3000, 300, 1900, 2900], [300, 300, 1000, "
           "2900]]";
    QTest::newRow("by a world file") << "b.png" << 1 << "";
  }

  void a_sketch_gives_one_site_however_it_is_saved_and_placed() {
    QFETCH(QString, file);
    QFETCH(int, scale);
    QFETCH(QString, placement);
    const Desk desk;
    write_sketch(desk.path() / file.toStdString(), scale);
    desk.write("b.pgw", "2\n0\n0\n-2\n901\n2999\n");
    const Site site =
        desk
            .study(fmt::format(
                "[site]\noutline = '{}'\n{}\n[[feature]]\nname = 'East'\nregion = [1800, 2100]",
                file.toStdString(), placement.toStdString()))
            .site;
    QCOMPARE(site.feature_names(),
             (std::vector<std::string>{"zone 1", "zone 2", "line 1", "East"}));
    VERIFY_NEAR(area(site.outline), 900 * 900, 9000);
    VERIFY_NEAR(norm(bounds(site.outline).low - Point{1000, 2000}), 0, 6);
    VERIFY_NEAR(area(site.find_feature("East")->shapes), 450 * 900, 6000);
    VERIFY_NEAR(nearest_on(site.find_feature("line 1")->shapes, {1670, 2470}).distance, 0, 8);
    QCOMPARE_LT(site.outline[0].paths[0].size(), 30U);
  }

  void a_gap_wider_than_allowed_is_not_closed() {
    const Desk desk;
    write_sketch(desk.path() / "a.png");
    VERIFY_CONTAINS(
        desk.faults("site = { outline = 'a.png', picture_extent = [0, 0, 550, 550], gap = 1 }"),
        "no closed line");
    VERIFY_CONTAINS(desk.faults("site.outline = 'a.png'"), "has no place yet");
  }

  void a_filled_shape_is_its_own_outline_and_is_traced_again_when_it_changes() {
    const Desk desk;
    for (const auto& [width, side] : {std::pair{200, 400}, {100, 400}, {100, 800}}) {
      QImage image(400, 400, QImage::Format_RGB32);
      image.fill(Qt::white);
      QPainter(&image).fillRect(100, 50, width, 300, Qt::black);
      image.save(QString::fromStdString((desk.path() / "a.png").string()));
      const Study study = desk.study(
          fmt::format("site = {{ outline = 'a.png', picture_extent = [0, 0, {}, 400] }}", side));
      VERIFY_NEAR(area(study.site.outline), width * 300 * (side / 400.0), 200);
    }
  }

  void the_contour_of_a_cone_is_one_circle() {
    const Domain domain(Grid{{{-1, -1}, {1, 1}}, 60, 60});
    const auto paths = contour(
        domain,
        Field::NullaryExpr(domain.size(), [&](auto cell) { return norm(domain.centres()[cell]); }),
        0.5);
    QCOMPARE(paths.size(), 1U);
    VERIFY_NEAR(length(paths[0]), std::numbers::pi, 0.005);
  }
};

QTEST_MAIN(TestPictures)
#include "test_pictures.moc"
