// Feeds each parser changed copies of valid input. It must read or refuse them, and never crash or
// throw anything else. scripts/sanitize runs this where a silent fault is noticed too.
// STRATARANK_FUZZ_SCALE multiplies the count of inputs, and STRATARANK_FUZZ_SEED picks others.

#include "co2/observation/measurements.h"
#include "co2/opm/eclipse_file.h"
#include "co2/opm/flow_results.h"
#include "co2/study/fault_prose.h"
#include "co2/study/study.h"
#include "flow/gridding.h"
#include "geology/scene_file.h"
#include "geology/scene_sampler.h"
#include "import/point_table.h"
#include "import/raster.h"
#include "import/well_table.h"
#include "mutator.h"
#include "prose/fact_set.h"
#include "report/written_values.h"
#include "services/image_requests.h"
#include "services/model_reader.h"
#include "sources/single_picture.h"
#include "stand_in.h"
#include "storage_study.h"
#include "store/store.h"
#include "study/surface.h"

#include <magic_enum/magic_enum.hpp>

#include <fstream>

using namespace stratarank;
using namespace stratarank::testing;
namespace fs = std::filesystem;

namespace {

using Samples = std::vector<std::string>;

Samples samples_of(const char* kind) {
  static const Node all = or_throw(read_document(source_folder() / "tests/data/fuzz_samples.toml"));
  Samples samples;
  for (const auto& item : all.items(kind)) samples.push_back(item.text);
  return samples;
}

std::string source_file(const char* name) { return or_throw(read_bytes(source_folder() / name)); }

void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

void draw(const Scene& scene, const Site& site) {
  const Domain domain(Grid{site.extent, 8, 8});
  require(SceneSampler(scene, site, domain).sample(Random(1)).allFinite(),
          "A field is not finite.");
}

void save_and_load(const SavedScene& saved, const Site& site) {
  const auto loaded =
      parse_toml(format_toml(scene_to_node(saved)), {}).and_then([&](const Node& node) {
        return scene_from_node(node, site, {});
      });
  if (!loaded) throw std::logic_error("A saved scene is refused: " + describe(loaded.error()));
}

/// A Fortran record, with its length before and after it.
std::string record_of(const std::string& bytes) {
  const auto length = std::string(3, '\0') + static_cast<char>(bytes.size());
  return length + bytes + length;
}

std::string eclipse_array(const char* name, char count, const char* type,
                          const std::string& items) {
  return record_of(fmt::format("{:8}", name) + std::string(3, '\0') + count + type) +
         record_of(items);
}

bool is_read_from_flow(const std::function<void()>& read) {
  try {
    read();
    return true;
  } catch (const co2::RunFailed&) {
    return false;
  }
}

}  // namespace

class TestFuzz : public QObject {
  Q_OBJECT

  Desk desk_;
  FactSet aquifers_;
  fs::path file_;
  std::string input_;
  Random random_{0};

  /// Each input goes to `file_`, where the last one stays after a crash. `read` says whether it
  /// was accepted.
  void fuzz(const char* name, int count, const Samples& samples,
            const std::function<bool()>& read) {
    file_ = desk_.path() / name;
    count *= std::max(1, qEnvironmentVariableIntValue("STRATARANK_FUZZ_SCALE"));
    const Random stream(qEnvironmentVariableIntValue("STRATARANK_FUZZ_SEED"));
    int accepted = 0;
    std::map<std::string, std::string> faults;
    for (int trial = 0; trial < count; ++trial) {
      random_ = stream.branch(trial);
      input_ = Mutator(samples, random_.branch(0)).mutated();
      fs::remove(file_);  // overwriting would wait for the disk
      std::ofstream(file_, std::ios::binary) << input_;
      try {
        accepted += read() ? 1 : 0;
      } catch (const BadInput&) {
        continue;
      } catch (const std::exception& error) {
        faults.try_emplace(error.what(), input_);
      }
    }
    for (const auto& [fault, input] : faults) qWarning("%s\n%s", fault.c_str(), input.c_str());
    QVERIFY(faults.empty());
    qInfo("%s: %d of %d were accepted", file_.c_str(), accepted, count);
    QCOMPARE_GT(accepted, 0);
  }

  Site any_site() {
    Site site = aquifers_[0].site;
    if (random_.chance(0.3)) site.view = View::section;
    return site;
  }
  const std::string& any_text() {
    return aquifers_[random_.below(static_cast<int>(aquifers_.size()))].text;
  }

 private slots:

  void initTestCase() {
    aquifers_ = or_throw(load_fact_set(source_folder() / "tests/data/readings.toml"));
    aquifers_.append_range(or_throw(load_fact_set(source_folder() / "tests/data/aquifers_1.toml")));
    desk_.write("heads.csv", samples_of("table")[0]);
    desk_.write("base.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\n1 2\n3 4\n");
    const Grid grid{{{0, 0}, {48, 24}}, 48, 24};
    std::vector<double> drawing(grid.size(), 1);
    for (const auto& crossing : trace(grid, Extent{{2.5, 2.5}, {45.5, 21.5}}.ring()))
      drawing[crossing.index] = 0;
    write_png(desk_.path() / "drawing.png", grid, drawing, {0, 1});
  }

  void prose() {
    Samples texts;
    for (const auto& aquifer : aquifers_) texts.push_back(aquifer.text);
    fuzz("text.txt", 1000, texts, [&] {
      const Site site = any_site();
      const auto reading = read_prose(input_, site, {});
      for (const auto& [use, begin, end] : reading.passages)
        require(0 <= begin && begin <= end && end <= std::ssize(input_), "A passage is misplaced.");
      draw(reading.scene, site);
      // No study holds a text that is not UTF-8.
      if (QByteArrayView(input_).isValidUtf8()) save_and_load({input_, reading.scene}, site);
      return reading.has_geology;
    });
  }

  void vocabularies() {
    Samples tables = samples_of("vocabulary");
    std::string heading;
    for (const auto& line : split(source_file("resources/vocabulary.toml"), "\n")) {
      if (line.starts_with('[')) heading = line + '\n';
      if (line.contains(" = ")) tables.push_back(heading + line + '\n');
    }
    fuzz("words.toml", 200, tables, [&] {
      const auto words = or_throw(Vocabulary::extended_by(file_));
      const Site site = any_site();
      draw(read_prose(input_.substr(0, 300) + ". " + any_text(), site, {}, words).scene, site);
      return true;
    });
  }

  void scenes() {
    Samples scenes = samples_of("scene");
    for (const auto& aquifer : aquifers_)
      scenes.push_back(
          format_toml(scene_to_node({"", read_prose(aquifer.text, any_site(), {}).scene})));
    fuzz("scene.toml", 500, scenes, [&] {
      const Site site = any_site();
      draw(or_throw(scene_from_node(or_throw(read_document(file_)), site, file_)).scene, site);
      return true;
    });
  }

  void fact_sets() {
    fuzz("facts.toml", 300, samples_of("fact_set"),
         [&] { return load_fact_set(file_).has_value(); });
  }

  void studies() {
    fuzz("study.toml", 300, samples_of("study"), [&] {
      const Node document = or_throw(read_document(file_));
      require(parse_toml(format_toml(document), {}).has_value(), "It cannot be saved.");
      Study study = or_throw(load_study(file_));
      study.site.cell_size_m.reset();
      study.site.columns_and_rows = {9, 6};
      const Domain domain = or_throw(build_domain(study.site, study.observations, 0));
      for (const auto& each : study.interpretations) {
        if (!each.images.empty())
          std::ignore = or_throw(sketch_ensemble(study, each, domain, 1)).field(0);
        draw(read_prose(each.text, study.site, study.field).scene, study.site);
        const auto model = or_throw(build_flow_model(study, each.aquifer, domain));
        std::ignore = FlowSolver(model).solve(conditions_of(
            model, {Field::Constant(domain.size(), -4),
                    Eigen::VectorXd::Constant(model.quantile_count, 0.5), model.first_guess}));
      }
      return true;
    });
  }

  void tables() {
    fuzz("wells.csv", 500, samples_of("table"), [&] {
      WellTableOptions options{.file = file_};
      if (random_.chance(0.2)) options.measured = Measured::conductivity;
      if (random_.chance(0.3)) options.reduction = Reduction::latest;
      for (const auto& well : or_throw(read_well_table(options)).values)
        require(std::isfinite(well.value), "A well's value is not finite.");
      return true;
    });
  }

  void tables_of_points() {
    fuzz("points.csv", 300, samples_of("table"),
         [&] { return read_point_table(file_).has_value(); });
  }

  void values_typed_in_forms() {
    fuzz("value.txt", 1000, samples_of("typed"), [&] {
      const QLocale locale(random_.chance(0.5) ? QLocale::English : QLocale::Spanish);
      const bool pair_is_range = random_.chance(0.5);
      const auto value = ui::parse_written(QString::fromStdString(input_), pair_is_range, locale);
      return value && !ui::written(*value, pair_is_range, locale).isEmpty();
    });
  }

  void headings_units_and_cells() {
    fuzz("cell.txt", 2000, samples_of("cell"), [&] {
      bool is_read = read_heading(input_).column || parse_unit(input_) || decimal_mark_of(input_);
      for (const auto order : {DateOrder::dmy, DateOrder::mdy}) {
        const auto date = parse_date(input_, order);
        require(!date || date->ok(), "A date does not exist.");
        is_read = is_read || date;
      }
      return is_read;
    });
  }

  void outlines_and_rasters() {
    fuzz("outline.bln", 300, samples_of("blanking_file"), [&] {
      return desk_.faults("site.outline = 'outline.bln'\nboundary = [{ side = 'all', head = 1 }]")
          .empty();
    });
    const Site site = any_site();
    fuzz("field.asc", 300, samples_of("raster"), [&] {
      std::ignore = outline_of(or_throw(read_raster(file_)));
      return read_field(file_, site, {}, Domain(Grid{{{0, 0}, {900, 450}}, 4, 2})).has_value();
    });
  }

  void storage_studies() {
    fuzz("co2.toml", 200, {source_file("resources/examples/co2/study.toml")},
         [&] { return co2::load_study(file_).has_value(); });
  }

  void texts_about_faults() {
    fuzz("faults.txt", 2000, samples_of("fault_text"),
         [&] { return co2::read_fault_prose(input_).has_value(); });
  }

  void monitoring_tables() {
    const co2::Site site(or_throw(co2::load_study(desk_.write("small.toml", small_storage_study))));
    fuzz("monitoring.csv", 500, samples_of("monitoring_table"), [&] {
      for (const auto& measurement : or_throw(co2::read_measurements(site)))
        require(std::isfinite(measurement.value), "A measurement is not finite.");
      return true;
    });
  }

  void eclipse_files() {
    std::string file;
    for (const auto* type : {"REAL", "DOUB", "CHAR", "INTE", "C008"}) {
      const char count = type[0] == 'R' || type[0] == 'I' ? 4 : 2;
      file += eclipse_array("PRESSURE", count, type, "INJ 1   @ 2,5\n=7");
    }
    fuzz("CASE.UNRST", 2000, {file},
         [&] { return is_read_from_flow([&] { std::ignore = co2::read_eclipse_file(file_); }); });
  }

  void results_of_opm_flow() {
    const co2::Injection well{.perforations = {{0, 1}}};
    const co2::Model one_cell{.grid = co2::level_grid({0, 1}, {0, 1}, {0, 1}),
                              .fluid_tables = {co2::tabulate_fluids(40, 0, true, 1e6)},
                              .table_of_cell = {0},
                              .stages = {co2::Stage{10, {well}}},
                              .report_times_s = {10}};
    const std::string hundred("\x42\xc8\0\0", 4), not_a_number("\x7f\xc8\0\0", 4);
    desk_.write("CASE.SMSPEC", eclipse_array("KEYWORDS", 3, "CHAR", "WGIT    WGIR    WBHP    ") +
                                   eclipse_array("WGNAMES", 3, "CHAR", "I1      I1      I1      "));
    desk_.write("CASE.UNSMRY", eclipse_array("PARAMS", 3, "REAL", hundred + hundred + hundred));
    Samples restarts;
    for (const auto& number : {hundred, not_a_number}) {
      restarts.emplace_back();
      for (const auto* name : {"PRESSURE", "SGAS", "RS"})
        restarts.back() += eclipse_array(name, 1, "REAL", number);
    }
    const auto check = [](const co2::Snapshot& state) {
      require(state.pressure_pa.allFinite(), "A pressure is not finite.");
    };
    fuzz("CASE.UNRST", 1000, restarts, [&] {
      return is_read_from_flow([&] { co2::read_flow_results(one_cell, file_, check); });
    });
  }

  void replies_of_services() {
    const QByteArray png =
        QByteArray::fromStdString(or_throw(read_bytes(desk_.path() / "drawing.png")));
    const std::string text = "The aquifer is gravel in the west and clay in the east.";
    StandIn server;
    const auto ask = [&](const char* service, const StandIn::Reply& reply, const auto& question) {
      server.script({reply, reply});
      try {
        return question(or_throw(choose_endpoint(*magic_enum::enum_cast<Service>(service),
                                                 server.address(service), "model", "made-up-key")));
      } catch (const ServiceFailure&) {
        return false;
      }
    };
    const auto as_reply = [&] {
      return StandIn::Reply{random_.chance(0.8) ? 200 : 400, QByteArray::fromStdString(input_)};
    };
    const auto read = [&](const Endpoint& endpoint) {
      return !format_toml(read_with_model(endpoint, text, any_site(), {}, {})).empty();
    };
    const auto reword = [&](const Endpoint& endpoint) {
      return !propose_wordings(endpoint, {.text = text}, 2, {}).empty();
    };
    fuzz("answer.json", 100, {model_scene().toStdString()},
         [&] { return ask("chat", chat_reply(QString::fromStdString(input_)), read); });
    fuzz("chat.json", 150,
         {chat_reply(R"({"wordings": ["Sand.", "Clay 2."]})").body.toStdString(),
          refusal("chat").body.toStdString()},
         [&] { return ask("chat", as_reply(), reword); });
    for (const auto* service : {"openai", "gemini"}) {
      Samples replies;
      for (const auto& reply : {image_reply(service, QImage::fromData(png)), empty_reply(service),
                                refusal(service), rate_limit(service)})
        replies.push_back(reply.body.toStdString());
      fuzz("image.json", 200, replies, [&] {
        return ask(service, as_reply(), [&](const Endpoint& endpoint) {
          const ImageRequest request{text, png.toStdString()};
          return request_image(endpoint, request, {}, {}).has_value();
        });
      });
    }
  }

  void stored_results() {
    const Record record{{{"terms", Eigen::MatrixXd::Identity(3, 2)}}, {{"weights", {1, 2, 3}}}};
    Store store(desk_.path());
    const Fingerprint inputs(1);
    store.save("result", inputs, record);
    const auto name = fmt::format("result-{}.h5", inputs.hex());
    fuzz(name.c_str(), 200, {or_throw(read_bytes(desk_.path() / name))}, [&] {
      const auto found = store.load("result", inputs);
      require(!found || (found->floats == record.floats && found->matrices == record.matrices),
              "Damage went unnoticed.");
      return found.has_value();
    });
  }
};

QTEST_GUILESS_MAIN(TestFuzz)
#include "test_fuzz.moc"
