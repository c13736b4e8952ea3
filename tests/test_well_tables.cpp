#include "base/random.h"
#include "base/text.h"
#include "gdal_support.h"
#include "import/well_table.h"
#include "support.h"

using namespace stratarank;
using namespace stratarank::testing;
using namespace std::chrono;

namespace {

/// The wells on one line, or else the problems.
std::string understood(const WellTableOptions& options) {
  const auto table = read_well_table(options);
  if (!table) return describe(table.error());
  std::vector<std::string> wells;
  for (const auto& well : table->values) {
    if (well.is_excluded) continue;
    wells.push_back(fmt::format("{} {:.10g} {:.10g} {:.10g}", well.name, well.place.position.x,
                                well.place.position.y, well.value));
  }
  return joined(wells, "; ");
}

std::string understood(std::string_view text, WellTableOptions options = {}) {
  const Desk desk;
  options.file = desk.write("wells.csv", text);
  return understood(options);
}

const char* const clean =
    "name,x,y,head\n007,613683,3585294.5,940.03\nPeña 2,613423,3581684,-27.125\n";
const char* const clean_wells = "007 613683 3585294.5 940.03; Peña 2 613423 3581684 -27.125";

}  // namespace

class TestWellTables : public QObject {
  Q_OBJECT

 private slots:
  void a_file_as_users_save_it_reads_like_the_clean_one_data() {
    QTest::addColumn<QByteArray>("content");
    const auto add = [](const char* name, const std::string& content) {
      QTest::newRow(name) << QByteArray::fromStdString(content);
    };
    const auto semicolons = replaced(clean, ",", ";");
    add("clean", clean);
    add("tabs", replaced(clean, ",", "\t"));
    add("bars", replaced(clean, ",", " | "));
    add("decimal commas", replaced(semicolons, ".", ","));
    add("quoted decimal commas",
        "name,x,y,head\n007,613683,\"3585294,5\",\"940,03\"\nPeña 2,613423,3581684,\"-27,125\"\n");
    add("thousands",
        "name;x;y;head\n007;613.683;3.585.294,5;940,03\nPeña 2;613.423;3.581.684;−27,125\n");
    add("title and blank rows", "Heads, October 2006\nSite \"A\";;\n\n" +
                                    replaced(semicolons, "\n", "\n;;;\n\n") +
                                    "Source: the county\n");
    add("byte-order mark and Windows line ends", "\uFEFF" + replaced(clean, "\n", "\r\n"));
    add("Windows-1252", replaced(clean, "ñ", "\xf1"));
    const QString wide = "\uFEFF" + QString(clean);
    add("UTF-16", std::string(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()));
    add("other headings",
        replaced(clean, "name,x,y,head", "WELL ID, Easting (m), Northing (m), Water Level [masl]"));
    add("a row of units", replaced(clean, "head\n", "head\n,(m),(m),m amsl\n"));
    add("units said twice", replaced(clean, "head\n", "head_m\n,,,m\n"));
    add("a total", clean + std::string("Total,1227106,7166978.5,912.905\n"));
    add("columns in another order",
        "note,head,y,x,name\n\"a, b\",940.03,3585294.5,613683,007\n,-27.125,3581684,613423,Peña "
        "2\n");
    add("aligned with spaces",
        "name      x       y          head\n  007     613683  3585294.5  940.03\n\"Peña 2\"  "
        "613423  3581684    -27.125 \n");
  }

  void a_file_as_users_save_it_reads_like_the_clean_one() {
    QFETCH(QByteArray, content);
    QCOMPARE(understood(content.toStdString()), clean_wells);
  }

  void one_accent_among_many_numbers_is_read_as_it_was_saved() {
    const auto rows = [](const char* prefix) {
      std::string text;
      for (int well = 0; well < 100; ++well) text += fmt::format("{1}{0};{0};2;3\n", well, prefix);
      return text;
    };
    VERIFY_CONTAINS(understood("Pozo;X;Y;Nivel piezom\xe9trico (m)\n" + rows("P-")), "P-99 99 2 3");
    VERIFY_CONTAINS(understood("name;x;y;head\n" + rows("W") + "Peña;1;2;3\n"), "Peña 1 2 3");
  }

  void workbooks_and_point_layers_read_like_the_clean_file() {
    const Desk desk;
    const auto source = desk.write("wells.csv", clean);
    for (const auto* name : {"wells.xlsx", "wells.ods"})
      QCOMPARE(understood({.file = convert_vector(source, name)}), clean_wells);
    for (const auto* name : {"wells.gpkg", "wells.geojson", "wells.shp"}) {
      const auto file =
          convert_vector(source, name, "-a_srs EPSG:26713",
                         {"X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "KEEP_GEOM_COLUMNS=NO"});
      QCOMPARE(understood({.file = file}), clean_wells);
    }
  }

  void every_problem_is_listed_by_row() {
    const auto problems =
        understood("Title\n\nname,x,y,head\nA,1,2,high\nB,,2,3\nC,1,2,3\nC,1,5,3\n,1,2,3\n");
    VERIFY_CONTAINS(problems, "row 4: 'high' in column 'head' is not a number");
    VERIFY_CONTAINS(problems, "row 5: Well B has no coordinates");
    VERIFY_CONTAINS(problems, "row 7: Well C is duplicated");
    VERIFY_CONTAINS(problems, "row 8: The well has no name");
  }

  void what_is_ambiguous_is_refused_with_its_cause() {
    const auto* comma = "name\tx\ty\thead\nA\t10\t20\t1,234\n";
    VERIFY_CONTAINS(understood(comma), "decimal comma or a thousands separator");
    QCOMPARE(understood(comma, {.table = {.decimal = DecimalMark::comma}}), "A 10 20 1.234");
    VERIFY_CONTAINS(understood("name,x,y,head\nA,10,20,940,03\n"), "row 2: The row has 5 cells");
    VERIFY_CONTAINS(understood("name,x,y,head,head\nA,1,2,3,4\n"), "hold the same thing");
    VERIFY_CONTAINS(understood("name,x,y,head\nA,1,2,3\na,1,2,4\n"),
                    "duplicated from row 2 with another value");
    VERIFY_CONTAINS(understood("name,x,y,dtw,ground,toc\nA,1,2,3,10,11\n"),
                    "more than one elevation");
    VERIFY_CONTAINS(understood("name,x,y,dtw_ft,ground\nA,1,2,3,10\n"), "'ground' states no unit");
    VERIFY_CONTAINS(understood("name,x,y,date,head\nA,1,2,01/02/2020,3\nA,1,2,03/01/2020,4\n",
                               {.reduction = Reduction::latest}),
                    "day or the month first");
  }

  void a_depth_is_taken_from_its_own_reference() {
    VERIFY_CONTAINS(understood("Well,X,Y,Ground Elev (m),Water Level (m)\nA,1,2,100,5\n"),
                    "may be an elevation or a depth");
    QCOMPARE(understood("Well,X,Y,Ground Elev (m),GWE Mar 2024\nA,1,2,100,5\n"), "A 1 2 5");
    VERIFY_CONTAINS(understood("Well,X,Y,Ground (m),Stickup (m),DTW (m)\nA,1,2,100,0.8,5\n"),
                    "more than one elevation");
    QCOMPARE(understood("Well,X,Y,Ground (m),Stickup (m),DTW (m btoc)\nA,1,2,100,0.8,5\n"),
             "A 1 2 95.8");
    QCOMPARE(
        understood(
            "name,x,y,Water level (ft bgs),Ground elevation (ft),TOC (ft)\nA,1,2,10,110,112\n"),
        "A 1 2 30.48");
    QCOMPARE(understood("name,x,y,DTW (mbtoc),ground_m,toc_m\nA,1,2,10,110,112\n"), "A 1 2 102");
  }

  void usgs_tables_are_joined_by_site_number() {
    const Desk desk;
    const auto levels = desk.write(
        "levels.txt",
        "# \"USGS\n#\nagency_cd\tsite_no\tlev_dt\tlev_va\tsl_lev_va\n5s\t15s\t10d\t12s\t12s\n"
        "USGS\t0434\t2016-10-26\t20\t\nUSGS\t0435\t2016-10\t\t50\n");
    const auto sites =
        desk.write("sites.txt",
                   "site_no\tdec_lat_va\tdec_long_va\talt_va\n15s\t16s\t16s\t8s\n0434\t43.7\t-121."
                   "4\t 120\n0435\t43.8\t-121.5\t\n");
    QCOMPARE(understood({.file = levels, .locations = sites}),
             "0434 -121.4 43.7 30.48; 0435 -121.5 43.8 15.24");
  }

  void repeated_readings_are_reduced_over_a_period() {
    const auto* series =
        "name,x,y,date,head\nA,1,2,13/01/2020,1\nA,1,2,01/02/2020,2\nA,1,2,02/03/2020,9\nA,1,2,01/"
        "01/2021,-9999\nB,3,4,05/05/1999,7\n";
    QCOMPARE(understood(series), "A 1 2 2; B 3 4 7");
    QCOMPARE(understood(series, {.reduction = Reduction::mean}), "A 1 2 4; B 3 4 7");
    QCOMPARE(understood(series, {.reduction = Reduction::latest}), "A 1 2 9; B 3 4 7");
    QCOMPARE(understood(series, {.period = {{2020y / 1 / 1, 2020y / 2 / 1}}}), "A 1 2 1.5");
  }

  void wells_are_left_out_only_by_name() {
    const Desk desk;
    const auto file = desk.write("w.csv",
                                 "id,x,y,z_obs,unit,sigma\nA,1,2,3,sand,0.2\nB,2,3,0,sand,\nC,3,4,"
                                 "5,rock,\nD,4,5,oops,sand,\n");
    const auto table = or_throw(
        read_well_table({.file = file,
                         .table = {.columns = {{Column::head, "Z_OBS"}, {Column::aquifer, "unit"}},
                                   .no_data = {"0"}},
                         .aquifers = {"Sand"},
                         .exclusions = {{"d", "casing collapsed"}}}));
    QCOMPARE(table.values.size(), 1U);
    QCOMPARE(table.values[0].sigma, 0.2);
    for (const auto* note :
         {"with no value: B", "in other aquifers: C", "D is excluded: casing collapsed"})
      VERIFY_CONTAINS(describe(table.notes), note);
  }

  void numbers_survive_any_mix_of_separator_and_mark() {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
      const std::string separator(1, "\t;|"[random.below(3)]);
      const bool with_comma = random.chance(0.5);
      std::string text = "name,x,y,head\n";
      std::vector<std::string> expected;
      for (int well = 0; well < 4; ++well) {
        const auto draw = [&] {
          return std::round(random.normal() * std::pow(10, random.below(7)) * 100) / 100 + 0.0;
        };
        const std::array values{draw(), draw(), draw()};
        text += fmt::format("0{},{:.2f},{:.2f},{:.2f}\n", well, values[0], values[1], values[2]);
        expected.push_back(
            fmt::format("0{} {:.10g} {:.10g} {:.10g}", well, values[0], values[1], values[2]));
      }
      text = replaced(text, ",", separator);
      QCOMPARE(understood(with_comma ? replaced(text, ".", ",") : text), joined(expected, "; "));
    }
  }

  void a_damaged_file_is_read_or_refused_and_never_crashes() {
    Random random(6);
    for (int trial = 0; trial < 500; ++trial) {
      std::string text = clean;
      for (int edit = 0; edit < 4; ++edit)
        text[random.below(static_cast<int>(text.size()))] = "\",;\n\t #.-\xff\0e"[random.below(12)];
      QVERIFY(!understood(text).empty());
    }
  }

  void files_from_the_wild_are_read_or_refused_for_the_real_reason() {
    SKIP_WITHOUT_SHARED_DATA();
    const auto folder = shared_data() / "wild/wells";
    const auto of = [&](const char* name) { return understood({.file = folder / name}); };
    VERIFY_CONTAINS(of("uwsp_heads.csv"), "00400035 552159.07 391390.6 312.595;");
    VERIFY_CONTAINS(of("wgnhs_head_targets.csv"), "TZ550 552291.1372 394309.1827 316.3336216;");
    QCOMPARE(understood({.file = folder / "B33F0133002_1.csv", .reduction = Reduction::latest}),
             "B33F0133-002 210400 473366 2.77");
    VERIFY_CONTAINS(understood({.file = folder / "freyberg_heads.smp",
                                .locations = folder / "bore.crds",
                                .date_order = DateOrder::dmy,
                                .reduction = Reduction::latest}),
                    "OR00C00 619778 3353152 26.215;");
    for (const auto* name : {"bore.crds", "nwis_sites.txt", "nwis_heads_info_file.csv"})
      VERIFY_CONTAINS(of(name), "holds no water levels");
    for (const auto* name : {"freyberg_heads.smp", "waterdata_gwlevels.txt"})
      VERIFY_CONTAINS(of(name), "holds no coordinates");
  }
};

QTEST_APPLESS_MAIN(TestWellTables)
#include "test_well_tables.moc"
