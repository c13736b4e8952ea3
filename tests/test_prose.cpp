#include "base/text.h"

#include "geology/scene_file.h"
#include "geology/scene_sampler.h"
#include "geology/scene_stresses.h"
#include "prose/fact_check.h"
#include "support.h"

#include <magic_enum/magic_enum.hpp>

#include <ranges>

using namespace stratarank;
using namespace stratarank::testing;

namespace {

const Study& setting(bool is_section) {
  static const Study map = Desk().study(R"(
site.extent = [0, 0, 10000, 10000]
feature = [{ name = "Mill Creek", line = [[2000, 0], [2000, 10000]] }, { name = "Ridge Fault", line = [[7010, 0], [7010, 10000]] },
           { name = "Salt Basin", polygon = [[3000, 500], [6000, 500], [6000, 3000], [3000, 3000]] }])");
  static const Study section =
      Desk().study("site = { extent = [0, 0, 2000, 100], view = 'section' }");
  return is_section ? section : map;
}

ProseReading read(const std::string& text, bool is_section = false) {
  return read_prose(text, setting(is_section).site, setting(is_section).field);
}

FactSet fact_set(const std::string& name) {
  return or_throw(load_fact_set(source_folder() / "tests/data" / name));
}

std::string failures_of(const ReaderScore& score) {
  std::string lines;
  for (const auto& failure : score.failures) lines += failure.text() + "\n";
  return lines;
}

/// What must survive a rewording: the dip, and each element's form, direction, places and thinning.
std::string gist_of(const Scene& scene) {
  const auto sign = [](double value) {
    return std::abs(value) < 1e-9 ? "0" : value > 0 ? "+" : "-";
  };
  std::vector<std::string> lines;
  for (const auto& element : scene.elements) {
    const double value =
        element.log10_value.middle() - (element.is_contrast ? 0 : scene.log10_background.middle());
    // Either of two rocks that alternate may be the background, and so may any unit.
    const bool is_relative = element.form != Form::interbeds && element.form != Form::unit;
    auto line =
        fmt::format("{} {}", magic_enum::enum_name(element.form), is_relative ? sign(value) : "");
    if (element.azimuth_deg)
      line += fmt::format(" along {}", std::lround(element.azimuth_deg->middle() + 360) %
                                           (element.form == Form::trend ? 360 : 180));
    if (element.thinning) line += fmt::format(" thins to {}", element.thins_toward_deg);
    for (const auto& place : element.places)
      line += fmt::format(" {} {}", magic_enum::enum_name(place.relation), place.azimuth_deg);
    lines.push_back(line);
  }
  std::ranges::sort(lines);
  return fmt::format("dip {}; {}", sign(scene.structure.dip_deg.middle()), joined(lines, "; "));
}

}  // namespace

class TestProse : public QObject {
  Q_OBJECT

 private slots:
  void realisations_show_what_each_construction_says() {
    const auto score = score_reader(fact_set("readings.toml"));
    QVERIFY2(score.failures.empty(), failures_of(score).c_str());
  }

  void descriptions_of_aquifers_keep_their_score_data() {
    QTest::addColumn<int>("present");
    QTest::addColumn<int>("reversed_unmarked");
    QTest::newRow("aquifers_1.toml") << 146 << 0;
    QTest::newRow("aquifers_2.toml") << 87 << 0;
    QTest::newRow("aquifers_3.toml") << 78 << 0;
    QTest::newRow("aquifers_4.toml") << 78 << 0;
    QTest::newRow("aquifers_5.toml") << 78 << 1;
    QTest::newRow("aquifers_6.toml") << 88 << 0;
    QTest::newRow("aquifers_7.toml") << 93 << 1;
    QTest::newRow("aquifers_8.toml") << 80 << 1;
  }

  void descriptions_of_aquifers_keep_their_score() {
    QFETCH(int, present);
    QFETCH(int, reversed_unmarked);
    // Every second description, since measuring them all takes a minute.
    const auto score = score_reader(fact_set(QTest::currentDataTag()) | std::views::stride(2) |
                                    std::ranges::to<FactSet>());
    QVERIFY2(score.all.present >= present && score.all.reversed_unmarked <= reversed_unmarked,
             failures_of(score).c_str());
  }

  void fields_with_no_geology_show_few_facts() {
    const auto score = score_reader(
        fact_set("aquifers_2.toml") | std::views::stride(6) | std::ranges::to<FactSet>(),
        [](const auto&, const Site& site, const FieldScale& scale) {
          return ProseReading{.scene = structureless_scene(site, scale, Range::exactly(-6.5)),
                              .has_geology = true};
        });
    QCOMPARE_LT(score.all.share_present(), 0.1);
  }

  void a_reversed_fact_is_told_from_a_missing_one() {
    const auto set = fact_set("readings.toml");
    const auto score = score_reader({set[0]}, [&](const auto&, const auto&... where) {
      return read_prose(set[1].text, where...);
    });
    QCOMPARE(score.all.reversed_unmarked, 1);
  }

  void rewordings_give_the_scene_of_their_example() {
    const auto document = or_throw(read_document(source_folder() / "tests/data/rewordings.toml"));
    std::string differences;
    for (const auto& entry : document.items("interpretation")) {
      const Study study = or_throw(load_study(source_folder() / "resources/examples" /
                                              entry.text_at("example") / "study.toml"));
      const auto gist = [&](const std::string& text) {
        return gist_of(read_prose(text, study.site, study.field).scene);
      };
      const auto wanted = gist(or_throw(study.find_interpretation(entry.text_at("name")))->text);
      for (const auto& [number, wording] : std::views::enumerate(entry.items("wordings"))) {
        const bool is_known =
            std::ranges::contains(entry.items("misread"), number + 1, &Node::number);
        if ((gist(wording.text) != wanted) != is_known)
          differences +=
              fmt::format("\n{} {}: {}", entry.text_at("name"), number + 1, gist(wording.text));
      }
    }
    QVERIFY2(differences.empty(), differences.c_str());
  }

  void a_fact_with_an_unknown_axis_is_refused() {
    const Desk desk;
    const auto set = load_fact_set(desk.write("facts.toml", R"(
[[description]]
extent = [0, 0, 100, 100]
text = "Sand."
fact = [{ kind = "continuity", bodies = "higher", across = "east-west" }])"));
    QVERIFY(!set);
    VERIFY_CONTAINS(describe(set.error()), "west-east");
  }

  void a_users_vocabulary_adds_words_and_changes_values() {
    const Desk desk;
    const auto vocabulary = or_throw(Vocabulary::extended_by(desk.write("words.toml", R"(
rock.till.log10_k = [-7, -6]
landform.rinne = { thing = "valley", rock = "sand", words = "rinne" })")));
    const Scene scene =
        read_prose("A rinne crosses the diamict.", setting(false).site, {}, vocabulary).scene;
    QCOMPARE(scene.log10_background, (Range{-7, -6}));
    QCOMPARE(scene.elements.at(0).form, Form::channels);
  }

  void a_users_vocabulary_adds_units() {
    const Desk desk;
    const auto vocabulary =
        or_throw(Vocabulary::extended_by(desk.write("words.toml", "unit.'20 m' = 'chain'")));
    const Scene scene = read_prose("A gravel channel 30 chains wide crosses clay.",
                                   setting(false).site, {}, vocabulary)
                            .scene;
    QCOMPARE(*scene.elements.at(0).width_m, Range::exactly(600));
  }

  void a_faulty_vocabulary_is_refused_with_every_fault() {
    const Desk desk;
    const auto result = Vocabulary::extended_by(
        desk.write("words.toml", "trait.thinn = 'slim'\nrock.keuper.words = 'keuper'"));
    QVERIFY(!result);
    VERIFY_CONTAINS(describe(result.error()), "Did you mean 'thin'?");
    VERIFY_CONTAINS(describe(result.error()), "log10_k");
    QVERIFY(!Vocabulary::extended_by(desk.write("empty.toml", "")));
    QVERIFY(!Vocabulary::extended_by(desk.write("part.toml", "part.'-1e6' = 'tenth'")));
  }

  void a_misspelt_feature_is_pointed_out() {
    VERIFY_CONTAINS(read("Gravel lies along Mill Creak and the Rigde Fault.").remarks.at(1).text(),
                    "Did you mean 'Ridge Fault'?");
    QVERIFY(read("Gravel lies along Mill Creek.").remarks.empty());
  }

  void stated_recharge_enters_the_flow_model_where_it_is_said_to() {
    const Desk desk;
    Study study = desk.study(R"(
site.extent = [0, 0, 10000, 10000]
flow.thickness = 10
boundary = [{ side = "all", head = 0 }])");
    const Scene scene =
        read_prose("The aquifer is sand. Recharge of 150 mm/yr occurs in the north.", study.site,
                   study.field)
            .scene;
    VERIFY_NEAR(scene.inflows.at(0).rate_m_s.low, 4.753e-9, 1e-12);
    study.aquifer = with_inflows(study.aquifer, scene, study.site);
    const Solved solved(study, [](Point) { return -2.0; });
    QCOMPARE_GT(solved.head_at({5000, 8000}), 2 * solved.head_at({5000, 2000}));
    QCOMPARE(with_inflows(study.aquifer, scene, study.site).stresses.size(),
             study.aquifer.stresses.size());
    QVERIFY(read("The sand is recharged by rain. There is no leakage in the east.")
                .scene.inflows.empty());
  }

  void a_scene_has_only_the_elements_that_were_stated_data() {
    QTest::addColumn<QString>("forms");
    QTest::addColumn<bool>("is_section");
    const auto add = [](const char* text, const char* forms, bool is_section = false) {
      QTest::newRow(text) << forms << is_section;
    };
    add("The sandstone is uniform. There is no evidence of faulting or fractures.", "");
    add("The aquifer is sand. Faults are not present. Salinity increases eastward, and heads fall "
        "to the south.",
        "");
    add("Gravel channels trend N30E through a clay matrix.", "channels");
    add("The fan deposits become progressively finer eastward, from cobbly gravel at the mountain "
        "front on the western boundary to silt at the distal margin.",
        "trend");
    add("The sandstone has been intruded by a swarm of NNW-trending dolerite dykes spaced roughly "
        "1.5 km apart. They are effectively impermeable and compartmentalise the aquifer.",
        "faults");
    add("Isolated pods of sand are scattered through the till plain. These are elongated "
        "northeast-southwest, about 1 km long by 300 m wide.",
        "lenses");
    add("Bedrock is low-permeability schist throughout. Water-bearing fractures, mostly oriented "
        "east-west, are abundant in the southern half of the property, whereas none have been "
        "mapped in the north.",
        "fractures");
    add("Two faults intersect near the centre of the chalk block. The north-south one is highly "
        "transmissive, while the other, which trends northwest, is gouge-filled and impedes flow.",
        "faults, faults");
    add("A clay confines the gravel.", "");
    add("Sand and gravel fill the valley.", "");
    add("Gravel channels, 200 m wide, wind through the clay and make up a fifth of it.",
        "channels");
    add("The gravel is 1e-3 m/s. Floods, held back by a dam, recharge it.", "");
    add("An alluvial fan spreads eastward from the western margin over lake clays.", "fans");
    add("A salt diapir rises through sand.", "domes", true);
    add("Beds of sandstone and shale are offset by a graben.", "interbeds, faults, faults", true);
    add("A buried valley is incised into shale and filled with gravel. Till covers the section.",
        "unit, unit, valleys", true);
    add("Thirty metres of shale overlie a sandstone aquifer. Both are cut by a vertical fracture "
        "zone, about 40 m wide, 600 m from the west end.",
        "unit, unit, faults", true);
  }

  void a_scene_has_only_the_elements_that_were_stated() {
    QFETCH(QString, forms);
    QFETCH(bool, is_section);
    const auto reading = read(QTest::currentDataTag(), is_section);
    QVERIFY(reading.has_geology);
    std::vector<std::string> found;
    for (const auto& element : reading.scene.elements)
      found.emplace_back(magic_enum::enum_name(element.form));
    QCOMPARE(joined(found), forms.toStdString());
  }

  void words_that_gave_nothing_are_marked() {
    const std::string text = "Glauconitic sand lenses lie in clay. Heads respond to rainfall.";
    const auto reading = read(text);
    VERIFY_CONTAINS(quote_passages(text, reading, Passage::Use::unread), "Glauconitic");
    VERIFY_CONTAINS(quote_passages(text, reading, Passage::Use::untestable), "rainfall");
    VERIFY_CONTAINS(reading.scene.elements.at(0).words, "sand lenses");
  }

  void a_clause_with_an_unknown_verb_is_marked_whole() {
    const std::string text = "Gravel usurps the clay in the north. A fault trends east.";
    const auto unread = quote_passages(text, read(text), Passage::Use::unread);
    VERIFY_CONTAINS(unread, "Gravel usurps the clay in the north");
    QVERIFY(!unread.contains("fault"));
  }

  void a_text_with_no_geology_yields_none() {
    for (const auto* text : {"", "The committee met on Tuesday.", "Heads are high in the west."})
      QVERIFY2(!read(text).has_geology, text);
  }

  void a_length_beyond_any_site_is_left_unread() {
    for (const std::string number : {"5e-324", "1e308"}) {
      const auto text = "The top " + number + " m is gravel, over a clay that is 20 m thick.";
      const auto reading = read(text, true);
      QVERIFY(scene_from_node(scene_to_node({text, reading.scene}), setting(true).site, "scene"));
      VERIFY_CONTAINS(quote_passages(text, reading, Passage::Use::unread), number);
    }
  }

  void a_hedge_is_a_probability() {
    QCOMPARE(read("The sand is possibly cut by a sealing fault.").scene.elements.at(0).probability,
             0.5);
  }

  void the_range_spans_the_words_but_never_clips_a_stated_value() {
    const FieldScale narrow{.log10_range = {-6, -4}};
    const Site& site = setting(false).site;
    const Range tight = read_prose("The rock is tight.", site, narrow).scene.log10_background;
    QVERIFY(tight.low >= -6 && tight.high < -5);
    QCOMPARE(read_prose("The conductivity is 1e-2 m/s.", site, narrow).scene.log10_background.low,
             -2);
  }

  void a_thin_barrier_has_no_gap_on_any_grid() {
    Scene scene = read("An impermeable dike 1 m wide trends N35E through uniform sand.").scene;
    scene.texture.log10_sd = {};
    for (const int side : {13, 50, 131}) {
      const Realisations drawn(scene, setting(false).site, 10, side);
      for (const auto& field : drawn.fields) {
        std::vector<bool> is_open;
        for (const double value : field) is_open.push_back(value > field.maxCoeff() - 1e-9);
        QCOMPARE_GE(std::ranges::max(Domain(drawn.domain.grid(), is_open).parts()), 1);
      }
    }
  }

  void a_realisation_is_the_same_on_a_finer_grid() {
    const Scene scene = read("Permeability is variable, and increases eastward.").scene;
    const Realisations coarse(scene, setting(false).site, 1, 40);
    const Realisations fine(scene, setting(false).site, 1, 120);
    for (int cell = 0; cell < coarse.domain.size(); ++cell) {
      VERIFY_NEAR(coarse.fields[0][cell],
                  fine.fields[0][fine.domain.cell_near(coarse.domain.centres()[cell])], 0.05);
    }
  }

  void a_part_of_a_fold_can_be_drawn() {
    for (const auto* text :
         {"The section is a syncline. Elsewhere the syncline is tight.",
          "The section is an anticline. In the east the anticline is permeable."}) {
      const Scene scene = read(text, true).scene;
      QVERIFY2(Realisations(scene, setting(true).site, 1, 12).fields[0].allFinite(), text);
    }
  }

  void any_jumble_of_words_gives_a_scene_that_is_saved_and_drawn() {
    std::vector<std::string> words;
    for (const auto& description : fact_set("aquifers_1.toml"))
      words.append_range(split(description.text, " "));
    Random random(7);
    for (int trial = 0; trial < 3000; ++trial) {
      std::string text;
      for (int run = random.below(8); run >= 0; --run) {
        const int start = random.below(static_cast<int>(words.size()) - 6);
        text +=
            joined({words.begin() + start, words.begin() + start + 1 + random.below(6)}, " ") + " ";
      }
      const bool is_section = trial % 2 == 1;
      const Scene scene = read(text, is_section).scene;
      const auto saved =
          scene_from_node(scene_to_node({text, scene}), setting(is_section).site, "scene");
      if (!saved) QFAIL((text + describe(saved.error())).c_str());
      QVERIFY2(saved->scene == scene, text.c_str());
      QVERIFY2(Realisations(scene, setting(is_section).site, 1, 12).fields[0].allFinite(),
               text.c_str());
    }
  }
};

QTEST_APPLESS_MAIN(TestProse)
#include "test_prose.moc"
