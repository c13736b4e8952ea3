#include "base/limits.h"
#include "base/text.h"
#include "import/frame.h"
#include "import/raster.h"
#include "stand_in.h"

using namespace stratarank;
using namespace stratarank::testing;
namespace fs = std::filesystem;

namespace {

std::string box() { return "site.extent = [0, 0, 1000, 500]\n"; }

std::string virtual_raster(const std::string& source) {
  return R"(<VRTDataset rasterXSize="2" rasterYSize="2">
      <Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>
      <VRTRasterBand dataType="Byte" band="1"><SimpleSource><SourceFilename>)" +
         source + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
}

std::string repeated(std::string_view piece, int count) {
  return joined(std::vector<std::string>(count + 1), piece);
}

}  // namespace

/// What a study from a stranger may try. The server is the test's own, on this machine.
class TestStrangers : public QObject {
  Q_OBJECT

  StandIn server_;
  std::string url_ = server_.address("chat") + "/a.tif";

 private slots:
  void initTestCase() {
    // As in an activated conda environment, where PROJ would fetch datum grids.
    qputenv("PROJ_NETWORK", "ON");
    qputenv("PROJ_NETWORK_ENDPOINT", server_.address("chat"));
  }
  void cleanup() { QCOMPARE(server_.requests().size(), 0U); }

  void a_path_is_never_a_server_or_a_stream() {
    const Desk desk;
    for (const auto& path : {url_, "/vsicurl/" + url_, "/vsicurl?url=" + url_,
                             "/vsizip//vsicurl/" + url_, std::string("/vsistdin/a.geojson")}) {
      for (const auto* key : {"site.outline", "flow.top.raster", "observations.file"})
        VERIFY_CONTAINS(desk.faults(fmt::format("{}{} = '{}'", box(), key, path)), "no such file");
    }
    VERIFY_CONTAINS(desk.faults(box() + "observations.file = '/dev/zero'"), "not an ordinary file");
  }

  void a_format_that_names_other_files_is_not_opened() {
    const Desk desk;
    desk.write("a.tif", virtual_raster("/vsicurl/" + url_));
    VERIFY_CONTAINS(desk.faults(box() + "flow.top.raster = 'a.tif'"), "cannot be opened");
    desk.write("a.geojson", "<OGRVRTDataSource><OGRVRTLayer name='a'><SrcDataSource>" + url_ +
                                "</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>");
    VERIFY_CONTAINS(desk.faults("site.outline = 'a.geojson'"), "cannot be opened");
  }

  void the_side_files_of_a_raster_reach_no_server() {
    for (const auto& source : {"/vsicurl/" + url_, "/vsicurl?url=" + url_, url_,
                               "/vsicurl_streaming/" + url_, "/vsizip//vsicurl/" + url_}) {
      for (const auto* name : {"a.png", "a.tif"}) {
        const Desk desk;
        const auto file = desk.path() / name;
        const Grid grid{{{0, 0}, {2, 2}}, 2, 2};
        file.extension() == ".png" ? write_png(file, grid, {0, 0, 0, 1}, {0, 1})
                                   : write_geotiff(file, grid, {0, 0, 0, 1}, "");
        write_text(file.string() + ".msk", virtual_raster(source));
        write_text(file.string() + ".aux.xml",
                   "<PAMDataset><Metadata domain='OVERVIEWS'><MDI key='OVERVIEW_FILE'>" + source +
                       "</MDI></Metadata></PAMDataset>");
        QCOMPARE(or_throw(read_raster(file)).values.back(), 1);
      }
    }
  }

  void a_coordinate_system_is_never_fetched() {
    const Desk desk;
    VERIFY_CONTAINS(desk.faults(box() + "site.crs = '" + url_ + "'"), "not a known coordinate");
    const auto linked = desk.write(
        "a.geojson", R"({"type": "Point", "coordinates": [5000, 5000], "crs": {"type": "link",
        "properties": {"href": ")" +
                         url_ + R"("}}})");
    QCOMPARE(or_throw(read_layer(linked)).crs, "");
    Point point{-104, 32};
    QVERIFY(!reproject({&point, 1}, "+proj=longlat +ellps=clrk66 +nadgrids=" + url_, "EPSG:32613"));
    point = {-104, 32};
    QVERIFY(reproject({&point, 1}, "EPSG:4267", "EPSG:26913"));
  }

  void each_limit_is_named_when_it_is_passed() {
    const Desk desk;
    std::string wells = "name,x,y,head\n";
    for (int well = 0; well < limits::wells; ++well)
      wells += fmt::format("W{},{},{},1\n", well, well % 900, well / 900);
    desk.write("most.csv", wells);
    desk.write("more.csv", wells + "last,5,5,1\n");
    desk.write("wide.asc", "ncols 20000\nnrows 10001\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n");
    for (const auto* name : {"long.csv", "long.xlsx", "long.toml"})
      fs::resize_file(desk.write(name, ""), limits::table_bytes + 1);
    fs::resize_file(desk.write("long.geojson", ""), 2'000'000'001);
    const auto text_of = [](const char* key, int length) {
      return fmt::format(
          "interpretation = [{{ name = 'A', text = 'Sand.' }}, {{ name = 'B', {} = '{}' }}]", key,
          std::string(length, 'a'));
    };

    for (const auto& within :
         {std::string("observations.file = 'most.csv'"), text_of("text", limits::text_bytes)})
      QCOMPARE(desk.faults(box() + within), "");
    for (const auto& [study, refusal] : std::vector<std::pair<std::string, const char*>>{
             {"site.grid = [4001, 4000]", "limit of 16000000 cells"},
             {"site.grid = [1001, 1000]", "or of 1000000 active ones"},
             {"site.cell_size = 1e-300", "past the limit"},
             {"observations.file = 'more.csv'", "2001 wells, and the limit is 2000"},
             {text_of("text", limits::text_bytes + 1), "limit of 20000"},
             {text_of("text = 'Sand.', wordings", limits::text_bytes + 1), "limit of 20000"},
             {"flow.top.raster = 'wide.asc'", "limit of 200000000 cells"},
             {"site.base_map = 'wide.asc'", "limit of 200000000 cells"},
             {"observations.file = 'long.csv'", "limit of 100 MB"},
             {"observations.file = 'long.xlsx'", "limit of 100 MB"},
             {"site.outline = 'long.geojson'", "limit of 2000 MB"}})
      VERIFY_CONTAINS(desk.faults(box() + study), refusal);
    VERIFY_CONTAINS(describe(load_study(desk.path() / "long.toml").error()), "limit of 100 MB");
  }

  void absurd_values_are_refused() {
    const Desk desk;
    desk.write("far.bln", "2\n-1.7e308 5\n1.7e308 400\n");
    for (const auto& [study, refusal] : std::vector<std::pair<std::string, const char*>>{
             {box() + "observations.file = 5", "'file' must be text"},
             {box() + "feature = [{ name = 'A', file = 'far.bln' }]", "too far from the origin"},
             {"site.extent = [-1.7e308, 0, 1.7e308, 1000]", "must be a list of 4 numbers"},
             {"site.extent = [-1e50, 0, 1e50, 1000]", "too far from the origin"},
             {"site.extent = [0, 0, 5e-324, 1000]", "between 1 mm and"},
             {"site.extent = [0, 0, 1e11, 1000]", "between 1 mm and"}})
      VERIFY_CONTAINS(desk.faults(study), refusal);
  }

  void a_study_in_another_encoding_is_refused_at_its_row() {
    const Desk desk;
    for (const auto* bytes : {"\xf1", "\xc3", "\xc0\x80", "\xed\xa0\x80", "\x01", "\r"})
      VERIFY_CONTAINS(desk.faults(fmt::format("# A\n# Pe{}a\n{}", bytes, box())),
                      "row 2: This is not plain UTF-8");
    QCOMPARE(desk.study("\uFEFF# Peña\r\n" + box() + "title = '地层\t𝛼'").title, "地层\t𝛼");
  }

  void deep_nesting_is_refused_and_brackets_in_text_are_not() {
    const Desk desk;
    for (const auto* level : {"[", "{a=", "[']',", "[\"\\\"]\",", "[ # ]\n", "[''']'''',"})
      VERIFY_CONTAINS(desk.faults("a = " + repeated(level, 50'000)), "nested deeper");
    VERIFY_CONTAINS(desk.faults(repeated("a.", 50'000) + "a = 1"), "nested deeper");
    const auto words = repeated("[1. ", 100);
    QCOMPARE(desk.study(box() + "# " + words + "\ntitle = \"\"\"\n" + words + "\"\"\"").title,
             words);
  }

  void no_part_of_a_name_becomes_a_formula() {
    QCOMPARE(csv_cell("@SUM(A1)"), "'@SUM(A1)");
    QCOMPARE(csv_cell("-1+1"), "'-1+1");
    QCOMPARE(csv_cell("a;=1+1"), "\"a;=1+1\"");
  }
};

QTEST_GUILESS_MAIN(TestStrangers)
#include "test_strangers.moc"
