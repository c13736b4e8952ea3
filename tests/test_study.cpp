#include "base/text.h"
#include "flow/gridding.h"
#include "gdal_support.h"
#include "study/surface.h"
#include "support.h"

#include <ogr_srs_api.h>

using namespace stratarank;
using namespace stratarank::testing;

namespace {

const char* const square = R"({"type": "Feature", "properties": {"unit": "sand"},
  "crs": {"type": "name", "properties": {"name": "EPSG:32613"}},
  "geometry": {"type": "Polygon", "coordinates": [[[500000, 3600000], [502000, 3600000], [502000, 3601000], [500000, 3601000], [500000, 3600000]]]}})";

const char* const box = "site.extent = [0, 0, 1000, 500]\n";

}  // namespace

class TestStudy : public QObject {
  Q_OBJECT

 private slots:
  void all_faults_are_listed_with_their_lines() {
    const auto faults = Desk().faults(R"([site]
extent = [0, 0, 10, 10]
gird = [5, 5]
[flow]
face_mean = "average"
[[boundary]]
along = "Creek"
head = "high"
[[interpretation]]
name = "A"
prior = -1)");
    for (const auto* fault :
         {"row 3: Unknown key 'gird'. Did you mean 'grid'?",
          "row 5: 'face_mean' must be one of: harmonic, geometric",
          "row 7: There is no feature named 'Creek'", "row 8: 'head' must be a number",
          "row 11: 'prior' must be above zero",
          "row 9: An interpretation needs a text or a folder of images"}) {
      VERIFY_CONTAINS(faults, fault);
    }
  }

  void what_would_give_wrong_heads_is_refused() {
    const Desk desk;
    VERIFY_CONTAINS(desk.faults("site.outline = [[0, 0], [90, 0], [0, 90]]"),
                    "Say where water enters and leaves");
    VERIFY_CONTAINS(desk.faults(box + std::string("recharge = [{ rate = 1e-9 }]")),
                    "thickness matters");
    VERIFY_CONTAINS(desk.faults(box + std::string("recharge = [{ rate = 25 }]")),
                    "A bare number is in m/s");
    VERIFY_CONTAINS(desk.faults(box + std::string("recharge = [{ rate = [1e-4, 5e-4] }]")),
                    "A bare number is in m/s");
    QCOMPARE(desk.faults(box + std::string("flow.thickness = 10\nrecharge = [{ rate = '2 m/d' }]")),
             "");
    desk.write("tests.csv", "well,x,y,K\nA,100,100,25\n");
    VERIFY_CONTAINS(desk.faults(box + std::string("well_tests.file = 'tests.csv'")),
                    "'K' is too large to be in metres and seconds");
    VERIFY_CONTAINS(desk.faults(box + std::string("pumping = [{ at = [5, 5], extraction = -1 }]")),
                    "An extraction is positive");
    VERIFY_CONTAINS(
        desk.faults(
            box + std::string("flow.thickness = 1\npumping = [{ at = [5, 900], extraction = 1 }]")),
        "outside the site");
    VERIFY_CONTAINS(desk.faults("site.extent = [-104.1, 32.2, -103.9, 32.4]"),
                    "looks as if it is in degrees");
    VERIFY_CONTAINS(desk.faults("site = { extent = [0, 0, 1e3, 1e3], cell_size = 0.001 }"),
                    "past the limit");
    desk.write("feet.csv", "well,Easting (ft),Northing (ft),head\nA,900,400,3\n");
    VERIFY_CONTAINS(desk.faults(box + std::string("observations.file = 'feet.csv'")),
                    "are in ft, and the site states no unit");
    VERIFY_CONTAINS(desk.faults("format = 2"), "needs a newer Stratarank");
  }

  void misplaced_wells_are_each_named() {
    const Desk desk;
    desk.write("heads.csv",
               "name,x,y,head\nGood,501000,3600500,1\nSwapped,3600500,501000,1\nFar,503000,3600500,"
               "1\nDegrees,-104.99,32.54,1\n");
    desk.write("outline.geojson", square);
    const std::string study =
        "site.outline = 'outline.geojson'\n[observations]\nfile = 'heads.csv'\n";
    const auto faults = desk.faults(study);
    VERIFY_CONTAINS(faults, "row 3: Well Swapped has its axes swapped");
    VERIFY_CONTAINS(faults, "row 4: Well Far lies 1000 m outside");
    VERIFY_CONTAINS(faults, "row 5: Well Degrees is in longitude and latitude");
    QCOMPARE(desk.study(study + "exclude = { Swapped = 'a', Far = 'b', Degrees = 'c' }")
                 .observations.cases[0]
                 .size(),
             1);
  }

  void an_outline_is_the_same_in_every_format() {
    const Desk desk;
    const auto source = desk.write("outline.geojson", square);
    desk.write("outline.bln",
               "5,1 "
               "\"edge\"\r\n500000,3600000\r\n502000,3600000\r\n502000,3601000\r\n500000,"
               "3601000\r\n500000,3600000\r\n");
    convert_vector(source, "outline.shp");
    convert_vector(source, "outline.gpkg", "-t_srs EPSG:2257");  // New Mexico East, in survey feet
    convert_vector(source, "outline.kml", "-f KML");
    desk.write("outline.dxf", replaced("0 SECTION 2 ENTITIES 0 LWPOLYLINE 8 edge 90 4 70 1 10 "
                                       "500000 20 3600000 10 502000 20 3600000 "
                                       "10 502000 20 3601000 10 500000 20 3601000 0 ENDSEC 0 EOF ",
                                       " ", "\n"));
    for (const auto* type : {"geojson", "bln", "shp", "gpkg", "kml", "dxf"}) {
      const Site site =
          desk.study(fmt::format("site = {{ outline = 'outline.{}', crs = 'EPSG:32613' }}", type))
              .site;
      VERIFY_NEAR(area(site.outline), 2e6, 10);
      VERIFY_NEAR(norm(site.extent.low - Point{500000, 3600000}), 0, 0.01);
    }
    QVERIFY(!OSRGetPROJEnableNetwork());
  }

  void degrees_are_never_solved_in() {
    const Desk desk;
    desk.write("heads.csv", "name,longitude,latitude,head\nA,-105,32.01,1\nB,-105,32.02,2\n");
    const Study study = desk.study(
        "site = { extent = [-105.05, 32, -104.95, 32.05], crs = 'EPSG:4326' }\nobservations.file = "
        "'heads.csv'");
    QCOMPARE(study.site.frame.working_crs(), "EPSG:32613");
    const auto& wells = study.observations.probes;
    VERIFY_NEAR(wells[0].position.x, 500000, 1e-3);
    VERIFY_NEAR(wells[1].position.y - wells[0].position.y, 1108.4, 0.2);
  }

  void a_change_of_datum_needs_no_downloaded_grid() {
    const Desk desk;
    desk.write("heads.csv", "name,lon,lat,head\nA,-105,32.5,1\n");
    const auto northing_in = [&](const char* crs) {
      return desk
          .study(fmt::format("site = {{ extent = [4e5, 3.5e6, 6e5, 3.7e6], crs = '{}' "
                             "}}\nobservations.file = 'heads.csv'",
                             crs))
          .observations.probes[0]
          .position.y;
    };
    // In New Mexico, UTM northings on NAD27 are about 200 m less than on NAD83.
    VERIFY_NEAR(northing_in("EPSG:26913") - northing_in("EPSG:26713"), 201, 8);
  }

  void feet_and_kilometres_give_the_heads_of_metres() {
    const auto head_in = [](const char* unit, double metres, double head_metres) {
      const Study study =
          Desk().study(fmt::format(R"(
site = {{ extent = [0, 0, {}, {}], length_unit = "{}", cell_size = {} }}
flow.thickness = {}
boundary = [{{ side = "west", head = {} }}]
pumping = [{{ at = [{}, {}], extraction = "10 gpm" }}])",
                                   1000 / metres, 500 / metres, unit, 50 / metres, 10 / head_metres,
                                   30 / head_metres, 710 / metres, 210 / metres));
      return Solved(study, [](Point) { return -4; }).head_at({990, 10});
    };
    QCOMPARE_LT(head_in("m", 1, 1), 29.5);
    VERIFY_NEAR(head_in("ft", 0.3048, 0.3048), head_in("m", 1, 1), 1e-9);
    VERIFY_NEAR(head_in("km", 1000, 1), head_in("m", 1, 1), 1e-9);
  }

  void features_are_picked_by_attribute() {
    const Desk desk;
    desk.write("units.geojson", R"({"type": "FeatureCollection", "features": [
      {"type": "Feature", "properties": {"Unit": "Sand"}, "geometry": {"type": "LineString", "coordinates": [[0, 0], [100, 0]]}},
      {"type": "Feature", "properties": {"Unit": "Clay"}, "geometry": {"type": "LineString", "coordinates": [[0, 0], [0, 300]]}}]})");
    const auto with = [](const char* value) {
      return box +
             fmt::format(
                 "feature = [{{ name = 'a', file = 'units.geojson', where = {{ unit = '{}' }} }}]",
                 value);
    };
    QCOMPARE(length(desk.study(with("clay")).site.features[0].shapes.at(0).paths[0]), 300);
    VERIFY_CONTAINS(desk.faults(with("cley")), "The nearest value is 'Clay'");
  }

  void rasters_agree_and_honour_no_data() {
    const Desk desk;
    const auto esri = desk.write("a.asc",
                                 "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize "
                                 "10\nNODATA_value -9999\n1 2 3\n4 -9999 6\n");
    const auto surfer = desk.write("a.grd", "DSAA\n3 2\n5 25\n5 15\n1 6\n4 1.70141e38 6\n1 2 3\n");
    const auto tiff = desk.path() / "a.tif";
    const auto source = or_throw(open_dataset(esri, GDAL_OF_RASTER, {"AAIGrid"}));
    GDALClose(GetGDALDriverManager()->GetDriverByName("GTiff")->CreateCopy(
        tiff.c_str(), source.get(), FALSE, nullptr, nullptr, nullptr));
    for (const auto& file : {esri, surfer, tiff}) {
      const Raster raster = or_throw(read_raster(file));
      QCOMPARE(raster.at({25, 15}), 3);
      QCOMPARE(raster.at({5, 5}), 4);
      QVERIFY(std::isnan(raster.at({15, 5})));
    }
    VERIFY_CONTAINS(
        desk.faults("site.extent = [0, 0, 30, 20]\nflow.thickness = { raster = 'a.asc' }"),
        "The raster has no data at");
  }

  void a_png_spans_the_extent_and_the_range_with_north_up() {
    const Desk desk;
    const Study study = desk.study(
        "site = { extent = [0, 0, 20, 20], grid = [2, 2] }\nfield.log10_range = [-8, -3]");
    const Domain domain = or_throw(build_domain(study.site, {}, 0));
    write_png(desk.path() / "a.png", domain.grid(), {-3, -4, -7, -8}, study.field.log10_range);
    const Field field =
        or_throw(read_field(desk.path() / "a.png", study.site, study.field, domain));
    VERIFY_NEAR(field[domain.cell_near({15, 15})], -4, 1e-6);
    VERIFY_NEAR(field[domain.cell_near({5, 5})], -7, 1e-6);
  }

  void an_interpretation_adds_to_the_stresses_or_replaces_one_by_name() {
    const Study study = Desk().study(box + std::string(R"(
flow.thickness = 10
recharge = [{ name = "rain", rate = 1e-9 }]
[[interpretation]]
name = "Wet"
text = "Sand."
flow.thickness = [20, 30]
recharge = [{ name = "rain", rate = 5e-9 }]
[[interpretation]]
name = "Plain"
text = "Sand.")"));
    const auto& wet = study.interpretations[0].aquifer;
    QCOMPARE(std::ranges::count(wet.stresses, StressKind::recharge, &Stress::kind), 1);
    QCOMPARE(wet.stresses[0].strength.factor.low, 5e-9);
    QCOMPARE(wet.thickness->factor.high, 30);
    QCOMPARE(study.interpretations[1].aquifer.stresses[0].strength.factor.low, 1e-9);
  }

  void a_document_is_written_back_with_its_comments() {
    const Node document =
        or_throw(read_document(source_folder() / "resources/examples/culebra/study.toml"));
    const auto text = format_toml(document);
    VERIFY_CONTAINS(text, "# No water crosses the west side");
    QCOMPARE(format_toml(or_throw(parse_toml(text, {}))), text);
  }

  void outlines_and_rasters_from_the_wild_are_read() {
    SKIP_WITHOUT_SHARED_DATA();
    const auto wild = shared_data() / "wild";
    const auto site_of = [&](const char* name) {
      return Desk()
          .study(fmt::format("site.outline = '{}'", (wild / "outlines" / name).string()))
          .site;
    };
    QCOMPARE(site_of("irregular_boundary.shp").outline.size(), 1U);
    QCOMPARE(site_of("nldi_get_basin.json").frame.working_crs(), "EPSG:32616");
    QVERIFY(area(site_of("watsup.dxf").outline) > 0);
    for (const auto* name : {"k0.tif", "botm0.tif", "fine_topo.asc"}) {
      const Raster raster = or_throw(read_raster(wild / "rasters" / name));
      QVERIFY(!raster.is_image);
      QVERIFY(
          std::ranges::none_of(raster.values, [](float value) { return std::abs(value) > 5000; }));
    }
  }
};

QTEST_APPLESS_MAIN(TestStudy)
#include "test_study.moc"
