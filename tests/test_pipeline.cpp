#include "base/text.h"
#include "import/raster.h"
#include "pipeline/experiment.h"
#include "support.h"

#include <highfive/highfive.hpp>

#include <mutex>
#include <set>

using namespace stratarank;
using namespace stratarank::testing;
namespace fs = std::filesystem;

namespace {

RunOptions tiny() {
  RunOptions options{preset_of(PresetName::quick)};
  options.preset.autoencoder.epochs = options.preset.inverse.epochs = 4;
  return options;
}

/// A run, with the tasks that it had to do.
struct Run {
  std::set<std::string> tasks;
  Outcome outcome;

  explicit Run(const fs::path& study, const RunOptions& options = tiny()) {
    std::mutex in_use;
    Store store(Store::folder_of(study));
    outcome = run_study(or_throw(make_plan(or_throw(load_study(study)), options)), store,
                        {{}, [&](const Progress& progress) {
                           const std::scoped_lock lock(in_use);
                           tasks.insert(progress.task.text());
                         }});
    tasks.erase("Weighing the evidence");
  }

  [[nodiscard]] const Standing& standing(int number) const {
    return outcome.ranking.overall.standings[number];
  }
  [[nodiscard]] std::string work() const { return joined({tasks.begin(), tasks.end()}); }
};

void edit(const fs::path& file, std::string_view from, std::string_view to) {
  const auto text = or_throw(read_bytes(file));
  if (!text.contains(from)) throw std::logic_error("There is nothing to edit.");
  write_text(file, replaced(text, from, to));
}

fs::path stored(const Desk& desk, std::string_view kind) {
  for (const auto& entry : fs::directory_iterator(desk.path() / "study.results")) {
    if (entry.path().filename().string().starts_with(kind)) return entry.path();
  }
  return {};
}

}  // namespace

class TestPipeline : public QObject {
  Q_OBJECT

 private slots:
  void a_rerun_does_only_what_is_missing() {
    const Desk desk;
    const auto study = write_small_study(desk);
    const Run first(study);
    QCOMPARE(first.outcome.ranking.overall.verdict, Verdict::clear);
    QCOMPARE(first.standing(0).rank, 1);

    const Run again(study);
    QCOMPARE(again.work(), "");
    QVERIFY(again.standing(1).paper->rmse == first.standing(1).paper->rmse);

    edit(desk.path() / "heads.csv", "W3,700,100,6", "W3,700,100,5");
    edit(study, "sigma = 0.05", "sigma = 0.05\nexclude = { W4 = 'damaged' }");
    edit(study, "The aquifer is gravel in the west", "This aquifer is gravel in the west");
    const Run edited(study);
    QCOMPARE(edited.work(), "");
    QVERIFY(edited.standing(0).log_evidence != first.standing(0).log_evidence);

    edit(study, "clay in the west", "silt in the west");
    QCOMPARE(Run(study).work(),
             "Tight west: drawing the ensemble, Tight west: simulating flow, Tight west: training "
             "the VAE, Tight west: training the inverse network");
  }

  void a_run_stopped_anywhere_resumes_to_the_same_result() {
    const Desk unbroken_desk;
    const Run unbroken(write_small_study(unbroken_desk));
    const Desk desk;
    const auto study = write_small_study(desk);
    const Plan plan = or_throw(make_plan(or_throw(load_study(study)), tiny()));
    for (const auto* task : {"Tight east: simulating the baseline", "Tight east: training the VAE",
                             "Tight west: training the inverse network"}) {
      std::stop_source stop;
      Store store(Store::folder_of(study));
      const Job job{stop.get_token(), [&](const Progress& progress) {
                      if (progress.task.text() == task && progress.done == 2) stop.request_stop();
                    }};
      QVERIFY_THROWS_EXCEPTION(Stopped, std::ignore = run_study(plan, store, job));
    }
    const Run resumed(study);
    for (const int number : {0, 1})
      QVERIFY(resumed.outcome.inferred[number](0).field ==
              unbroken.outcome.inferred[number](0).field);
    QVERIFY(stored(desk, "checkpoint").empty());
  }

  void only_the_papers_weight_depends_on_the_datum() {
    for (const bool is_fitted : {false, true}) {
      const auto run_at = [&](double datum) {
        const Desk desk;
        const auto study = write_small_study(desk, datum);
        if (is_fitted) edit(study, fmt::format("head = {}\n", datum + 10), "head = 'fitted'\n");
        return Run(study);
      };
      const Run low = run_at(0);
      const Run high = run_at(1000);
      VERIFY_NEAR(high.standing(0).log_evidence, low.standing(0).log_evidence, 1e-4);
      VERIFY_NEAR(high.standing(0).held_out_rmse, low.standing(0).held_out_rmse, 1e-5);
      VERIFY_NEAR(high.standing(0).paper->rmse, low.standing(0).paper->rmse, 1e-3);
      QCOMPARE_LT(high.standing(0).paper_weight, low.standing(0).paper_weight);
    }
  }

  void identical_texts_tie_and_wrong_ones_fit_nothing() {
    const Desk desk;
    const auto study = write_small_study(desk);
    edit(study, "gravel in the west and clay in the east",
         "clay in the west and gravel in the east");
    const Run run(study);
    VERIFY_NEAR(run.standing(0).weight, 0.5, 1e-12);
    QCOMPARE(run.outcome.ranking.overall.verdict, Verdict::none_fits);
  }

  void a_damaged_result_is_made_again_and_a_newer_one_is_refused() {
    const Desk desk;
    const auto study = write_small_study(desk);
    const Run first(study);
    auto bytes = or_throw(read_bytes(stored(desk, "responses")));
    bytes[bytes.size() / 2] ^= 1;
    write_text(stored(desk, "responses"), bytes);
    const Run mended(study);
    VERIFY_CONTAINS(describe(mended.outcome.notes), "was damaged");
    QVERIFY(mended.standing(0).log_evidence == first.standing(0).log_evidence);

    HighFive::File(stored(desk, "inverse").string(), HighFive::File::ReadWrite)
        .getAttribute("format")
        .write(Store::format + 1);
    QVERIFY_THROWS_EXCEPTION(BadInput, Run{study});
  }

  void a_folder_of_images_ranks_like_its_text_and_a_broken_image_is_an_error() {
    const Desk desk;
    const auto study = write_small_study(desk);
    const Plan plan = or_throw(make_plan(or_throw(load_study(study)), tiny()));
    for (int number = 0; number < 200; ++number) {
      write_png(desk.path() / fmt::format("images/{}.png", number), plan.domain.grid(),
                plan.domain.spread(plan.candidates[0].ensemble.field(number), 0), {-7, -3});
    }
    edit(study, R"(text = "The aquifer is gravel in the west and clay in the east.")",
         "images = 'images'");
    QCOMPARE_GT(Run(study).standing(0).weight, 0.99);

    fs::resize_file(desk.path() / "images/7.png", 90);
    desk.write("images/notes.jpg", "not a picture");
    const auto problems = make_plan(or_throw(load_study(study)), tiny()).error();
    QCOMPARE(problems.size(), 2U);
    VERIFY_CONTAINS(describe(problems), "7.png");
  }

  void an_edited_scene_holds_while_its_text_is_unchanged() {
    const Desk desk;
    desk.write(
        "a.scene.toml",
        "text = 'Sand.'\nlog10_background = -7\ntexture_log10_sd = 0\ntexture_length_m = 10\n");
    const auto background_for = [&](const char* text) {
      const Study study =
          desk.study(fmt::format("site.extent = [0, 0, 90, 90]\ninterpretation = [{{ name = 'A', "
                                 "text = '{}', scene = 'a.scene.toml' }}]",
                                 text));
      Problems notes;
      return or_throw(scene_of(study, study.interpretations[0], notes)).log10_background.low;
    };
    QCOMPARE(background_for("Sand."), -7);
    QCOMPARE(background_for("Gravel."), -3.2);
  }

  void known_truths_are_recovered_at_250_wells() {
    const Desk desk;
    Store store(desk.path());
    Study study = or_throw(load_study(source_folder() / "resources/examples/johansen/study.toml"));
    study.site.columns_and_rows = {64, 64};
    const Recovery found =
        recover_known_truths(study, {preset_of(PresetName::quick)}, 150, store, {});
    QCOMPARE_GE(found.true_first, 0.9);
    QCOMPARE_LT(found.inferred_log10_rmse, 0.85 * found.ensemble_mean_log10_rmse);
  }

  void the_wood_river_valley_predicts_held_out_wells_as_kriging_does() {
    SKIP_WITHOUT_SHARED_DATA();
    const Desk desk;
    Store store(desk.path());
    const auto plan = make_plan(
        or_throw(load_study(source_folder() / "tests/data/wood_river_valley.toml")), tiny());
    const CaseRanking ranking = run_study(or_throw(plan), store, {}).ranking.overall;
    QCOMPARE_LT(ranking.standings[ranking.winner()].held_out_rmse, 1.2 * *ranking.kriging_rmse);
  }
};

QTEST_APPLESS_MAIN(TestPipeline)
#include "test_pipeline.moc"
