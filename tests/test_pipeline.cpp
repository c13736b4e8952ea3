
#include "bench/ranking_experiment.h"
#include "import/raster.h"
#include "pipeline/reading.h"
#include "study_run.h"

#include <highfive/highfive.hpp>

#include <fstream>

using namespace stratarank;
using namespace stratarank::testing;
namespace fs = std::filesystem;

namespace {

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
    const Run changed(study);
    VERIFY_CONTAINS(changed.work(), "Tight west: simulating flow");
    VERIFY_CONTAINS(changed.work(), "Tight west: training the VAE");
    QVERIFY(!changed.work().contains("Tight east"));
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
      QVERIFY(resumed.outcome.first_posteriors[number].best.field ==
              unbroken.outcome.first_posteriors[number].best.field);
    QVERIFY(stored(desk, "checkpoint").empty());
  }

  void the_tensor_solver_gives_the_same_ensemble() {
    const Desk desk;
    const auto study = write_small_study(desk, 500);
    edit(study, "head = 510\n", "head = 'fitted'\n");
    edit(study, "grid = [32, 32]", "grid = [21, 13]");
    Candidate candidate = or_throw(make_plan(or_throw(load_study(study)), tiny())).candidates[0];
    const auto readings = [&] {
      const Desk own;
      Store store(own.path());
      Problems notes;
      const auto coefficients = Eigen::VectorXd::Unit(candidate.model.surface.size(), 0);
      return simulate(candidate, "", store, {}, notes).at(510 * coefficients);
    };
    const Eigen::MatrixXd in_lanes = readings();
    candidate.solves_on_device = true;
    const double difference = (readings() - in_lanes).lpNorm<Eigen::Infinity>();
    QVERIFY(difference > 0 && difference < 1e-3);
  }

  void draws_that_dry_a_pumping_well_are_counted() {
    const Desk desk;
    const auto study = write_small_study(desk, 10);
    edit(study, "[field]",
         "[flow]\nunconfined = true\nbottom = 0\n[[pumping]]\nat = [500, 500]\nextraction = 1e-3\n"
         "[field]");
    Candidate candidate = or_throw(make_plan(or_throw(load_study(study)), tiny())).candidates[0];
    candidate.size = 40;
    candidate.ensemble.field = [cells = candidate.model.domain.size()](int number) -> Field {
      return Field::Constant(cells, number % 4 == 0 ? -3 : -7);
    };
    Store store(desk.path());
    Problems notes;
    const Responses responses = simulate(candidate, "", store, {}, notes);
    QCOMPARE(responses.steady_share(), 0.25);
    QCOMPARE(responses.numbered(0, 2).steady_share(), 0.5);
  }

  void a_part_that_is_not_solved_is_not_called_dry() {
    const Desk desk;
    desk.write("parts.geojson", R"({"type": "MultiPolygon", "coordinates": [
      [[[0,0],[400,0],[400,400],[0,400],[0,0]]], [[[600,0],[800,0],[800,400],[600,400],[600,0]]]]})");
    const Study study = desk.study(R"(
site = { outline = "parts.geojson", cell_size = 20 }
flow = { unconfined = true, bottom = 0 }
boundary = [{ side = "west", head = 5 }])");
    Candidate candidate{.model = Solved(study, [](Point) { return -4; }).model,
                        .ensemble = {.fingerprint = Fingerprint("uniform")},
                        .size = 8};
    FlowModel& model = candidate.model;
    candidate.ensemble.field = [&](int) -> Field {
      return Field::Constant(model.domain.size(), -4);
    };
    const auto notes_with_bottom = [&](double of_one_solved_cell) {
      model.bottom->factor = Range::exactly(1);
      for (int cell = 0; cell < model.domain.size(); ++cell)
        model.bottom->base[cell] = model.is_solved[cell] ? 0 : 9;
      model.bottom->base[10] = of_one_solved_cell;
      Store store(desk.path());
      Problems notes;
      std::ignore = simulate(candidate, "", store, {}, notes);
      return describe(notes);
    };
    QCOMPARE(notes_with_bottom(0), "");
    VERIFY_CONTAINS(notes_with_bottom(9), "have dry cells");
  }

  void a_large_ensemble_lives_in_a_nameless_file() {
    const Desk desk;
    constexpr int count = 20'000'000;
    const auto room = Store(desk.path()).room_for(count);
    room[count - 1] = 7;
    QCOMPARE(room[count - 1], 7);
    QVERIFY(fs::is_empty(desk.path()));
    std::ifstream maps("/proc/self/maps");
    VERIFY_CONTAINS(std::string(std::istreambuf_iterator(maps), {}), desk.path().string());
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

  void a_study_may_add_words_and_a_text_may_state_recharge() {
    const Desk desk;
    const auto study = write_small_study(desk);
    edit(study, "and clay in the east.",
         "and clay in the east. Recharge of 100 mm/yr enters in the north.");
    const auto plan = [&] { return or_throw(make_plan(or_throw(load_study(study)), tiny())); };
    QCOMPARE(plan().candidates[0].model.stresses.size(), 2U);
    VERIFY_CONTAINS(describe(plan().notes), "says of recharge or leakage is not simulated");
    edit(study, "[field]", "[flow]\nthickness = 10\n[field]");
    QCOMPARE(plan().candidates[0].model.stresses.back().kind, StressKind::recharge);

    const auto known = plan().candidates[1].ensemble.field(0);
    edit(study, "clay in the west", "gumbotil in the west");
    QVERIFY(plan().candidates[1].ensemble.field(0) != known);
    desk.write("words.toml", "rock.gumbotil = { log10_k = [-11, -9], words = 'gumbotil' }");
    edit(study, "[field]", "[field]\nvocabulary = 'words.toml'");
    QCOMPARE_LT(plan().candidates[1].ensemble.field(0)[0], -6);
  }

  void known_truths_are_recovered() {
    const Desk desk;
    Store store(desk.path());
    Study study = or_throw(load_study(source_folder() / "resources/examples/johansen/study.toml"));
    study.site.columns_and_rows = {64, 64};
    const std::map found(
        std::from_range,
        recover_known_truths(study, {{preset_of(PresetName::quick)}, 150, {100}, 3}, store, {}));
    QCOMPARE_GE(found.at("true_first"), 0.93);
    VERIFY_NEAR(found.at("winner_weight"), found.at("true_first"), 0.05);
    QCOMPARE_LE(found.at("none_fits"), 0.05);
    QCOMPARE_GE(found.at("unrelated_none_fits"), 0.6);  // of only 14 cases
    // Half of these truths have patches that no network could have learned.
    for (const auto* error : {"inferred_log10_rmse", "refined_log10_rmse"})
      QCOMPARE_LT(found.at(error), 0.92 * found.at("ensemble_mean_log10_rmse"));
    QCOMPARE_LT(found.at("refined_rmse"), 0.7 * found.at("paper_rmse"));
    VERIFY_NEAR(found.at("truth_within_two_sd"), 0.92, 0.07);
  }

  void the_wood_river_valley_predicts_held_out_wells_as_kriging_does() {
    SKIP_WITHOUT_SHARED_DATA();
    const Desk desk;
    Store store(desk.path());
    const Plan plan = or_throw(make_plan(
        or_throw(load_study(source_folder() / "tests/data/wood_river_valley.toml")), tiny()));
    Problems notes;
    const CaseRanking ranking = weigh_study(plan, Weighing(plan, store, {}, notes)).ranking.overall;
    QCOMPARE_LT(ranking.standings[ranking.winner()].held_out_rmse, 1.2 * *ranking.kriging_rmse);
  }
};

QTEST_APPLESS_MAIN(TestPipeline)
#include "test_pipeline.moc"
