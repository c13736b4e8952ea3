#include "base/text.h"

#include "geology/scene_file.h"
#include "geology/scene_sampler.h"
#include "prose/reader.h"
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

struct Realisations {
  Domain domain;
  std::vector<Field> fields;

  Realisations(const Scene& scene, const Site& site, int count, int side = 100)
      : domain(Grid{site.extent, side, side}) {
    const SceneSampler sampler(scene, site, domain);
    for (int number = 0; number < count; ++number) fields.push_back(sampler.sample(Random(number)));
  }

  [[nodiscard]] double mean_at(const Node& point) const {
    double sum = 0;
    for (const auto& field : fields)
      sum += field[domain.cell_near({point.children[0].number, point.children[1].number})];
    return sum / static_cast<double>(fields.size());
  }

  /// The azimuth, to 15 degrees, along which values four cells apart differ least.
  [[nodiscard]] double smoothest_azimuth() const {
    const Grid& grid = domain.grid();
    const auto roughness = [&](double azimuth) {
      const Point step{4 * grid.dx() * heading(azimuth).x, 4 * grid.dy() * heading(azimuth).y};
      double sum = 0;
      for (const auto& field : fields) {
        for (int cell = 0; cell < domain.size(); cell += 3)
          sum += std::pow(field[cell] - field[grid.index_at(domain.centres()[cell] + step)], 2);
      }
      return sum;
    };
    return 15.0 * std::ranges::min(std::views::iota(0, 12), {},
                                   [&](int step) { return roughness(15.0 * step); });
  }
};

const Node& readings() {
  static const Node document =
      or_throw(read_document(source_folder() / "tests/data/readings.toml"));
  return *document.find("reading");
}

}  // namespace

class TestProse : public QObject {
  Q_OBJECT

 private slots:
  void realisations_show_what_the_text_says_data() {
    QTest::addColumn<int>("number");
    for (const auto& [number, reading] : std::views::enumerate(readings().children)) {
      QTest::newRow(reading.find("text")->text.c_str()) << static_cast<int>(number);
    }
  }

  void realisations_show_what_the_text_says() {
    QFETCH(int, number);
    const Node& facts = readings().children[number];
    const bool is_section = facts.find("section") != nullptr;
    const auto reading = read(facts.find("text")->text, is_section);
    QVERIFY(reading.has_geology);
    const Realisations drawn(reading.scene, setting(is_section).site, 30);
    if (const auto* points = facts.find("higher"))
      QCOMPARE_GT(drawn.mean_at(points->children[0]) - drawn.mean_at(points->children[1]), 0.7);
    if (const auto* value = facts.find("value"))
      VERIFY_NEAR(drawn.mean_at(*value), value->children[2].number, 0.25);
    if (const auto* along = facts.find("along"))
      VERIFY_NEAR(std::remainder(drawn.smoothest_azimuth() - along->number, 180), 0, 16);
    if (const auto* forms = facts.find("forms")) {
      std::vector<std::string> found;
      std::vector<std::string> expected;
      for (const auto& element : reading.scene.elements)
        found.emplace_back(magic_enum::enum_name(element.form));
      for (const auto& form : forms->children) expected.push_back(form.text);
      QCOMPARE(joined(found), joined(expected));
    }
  }

  void words_that_gave_nothing_are_marked() {
    const std::string text = "Glauconitic sand lenses lie in clay. Heads respond to rainfall.";
    const auto reading = read(text);
    VERIFY_CONTAINS(quote_passages(text, reading, Passage::Use::unread), "Glauconitic");
    VERIFY_CONTAINS(quote_passages(text, reading, Passage::Use::untestable), "rainfall");
    VERIFY_CONTAINS(reading.scene.elements.at(0).words, "sand lenses");
  }

  void a_text_with_no_geology_yields_none() {
    for (const auto* text : {"", "The committee met on Tuesday.", "Heads are high in the west."})
      QVERIFY2(!read(text).has_geology, text);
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

  void any_jumble_of_words_gives_a_scene_that_is_saved_and_drawn() {
    std::vector<std::string> words;
    for (const auto& reading : readings().children)
      words.append_range(split(reading.find("text")->text, " "));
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
