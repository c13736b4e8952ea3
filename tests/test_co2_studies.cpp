#include "base/statistics.h"
#include "co2/bench/comparison.h"
#include "co2/model/constants.h"
#include "co2/opm/eclipse_file.h"
#include "co2/opm/opm_flow.h"
#include "co2/pipeline/records.h"
#include "support.h"

#include <thread>

namespace stratarank::co2 {

using testing::Desk;

namespace {

Study small_study() { return {.grid = {{11, 7}, {9, 5}, 1, {1, 1, 1, 1, 1, 4, 1}}}; }

std::string faults_of(const std::string& toml) {
  const Desk desk;
  const auto study = load_study(desk.write("study.toml", "kind = \"co2\"\n" + toml));
  return study ? "" : describe(study.error());
}

double last(const Eigen::MatrixXd& series) { return series(0, series.cols() - 1); }

/// Puts a script in the place of OPM Flow while it lives.
class FalseFlow {
 public:
  explicit FalseFlow(const std::string& script) {
    std::filesystem::permissions(desk_.write("flow", "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
    qputenv("PATH", (desk_.path().string() + ":").c_str() + path_);
  }
  ~FalseFlow() { qputenv("PATH", path_); }

 private:
  Desk desk_;
  QByteArray path_ = qgetenv("PATH");
};

}  // namespace

class TestCo2Studies : public QObject {
  Q_OBJECT

 private slots:
  void the_example_states_the_defaults() {
    const auto example =
        or_throw(load_study(testing::source_folder() / "resources/examples/co2/study.toml"));
    const Study defaults;
    QCOMPARE(example.fingerprint().hex(), defaults.fingerprint().hex());
    QVERIFY(example.prior == defaults.prior && example.base == defaults.base);
    QVERIFY(example.base_strategy.stage_years == defaults.base_strategy.stage_years);
  }

  void bad_studies_are_refused_with_their_cause() {
    QCOMPARE(faults_of(""), "");
    for (const auto& [toml, cause] : std::to_array<std::pair<const char*, const char*>>({
             {"format = 2", "format 2"},
             {"command = \"rm\"", "Unknown key 'command'"},
             {"[target]\nthicknes_m = 3", "Did you mean 'thickness_m'"},
             {"[target]\nthickness_m = -3", "'thickness_m' must be between"},
             {"[target]\ntop_m = 1700", "in that order"},
             {"[target]\ntop_m = 4900", "The limits are"},
             {"[grid]\ncells = [900, 900]", "The limit is 1000000"},
             {"[grid]\nfault_cells = 1.5", "whole number"},
             {"[grid]\ntarget_cells = [4, 4]", "at least 3 columns"},
             {"[faults]\nx_m = [7000, 5000]", "from west to east"},
             {"[wells]\nmonitor_2_m = [100, 100]", "'monitor_2_m' lies outside"},
             {"[prior]\nirreducible_brine = [0.2, 0.8]", "more than 0.95"},
             {"[base]\nstage_years = [10, 10, 10]", "add up to 50"},
             {"[outputs]\nevery_years = 0.01", "1000 reports"},
         }))
      VERIFY_CONTAINS(faults_of(toml), cause);
  }

  void the_papers_grid_has_the_papers_dimensions() {
    const Layout layout({.grid = resolution_of(GridPreset::paper)});
    const BlockGrid& grid = layout.grid;
    QCOMPARE(std::tuple(grid.nx(), grid.ny(), grid.nz), std::tuple(69, 62, 78));
    const auto layers = layout.strata_k[stratum::target];
    QCOMPARE(std::tuple(layout.target_i.size(), layout.target_j.size(), layers.size()),
             std::tuple(48, 48, 25));
    double area_m2 = 0, top_m3 = 0;
    for (int j = layout.target_j.first; j < layout.target_j.end; ++j) {
      for (int i = layout.target_i.first; i < layout.target_i.end; ++i) {
        area_m2 += grid.dx_m(i) * grid.dy_m(j);
        top_m3 += grid.dx_m(i) * grid.dy_m(j) * grid.top_m({i, j, layers.first});
      }
    }
    VERIFY_NEAR(area_m2, 8100 * 9700, 1);
    VERIFY_NEAR(top_m3 / area_m2, 1854, 0.1);
    QCOMPARE(layout.faults_i[1].size(), 2);
    VERIFY_NEAR(grid.dx_m(layout.faults_i[1].first), 30, 1e-9);
  }

  void realisations_have_the_variance_that_the_basis_keeps() {
    const Study study{.grid = resolution_of(GridPreset::paper)};
    const Layout layout(study);
    const FieldBasis basis(study, layout);
    VERIFY_NEAR(basis.kept_energy, 0.9502, 2e-4);
    constexpr int draws = 200, layers = 25, lag = 4;
    double variance = 0, covariance = 0;
    for (int number = 1; number <= draws; ++number) {
      const Eigen::MatrixXd columns = basis.field(draw_case(study, basis.size(), 1, number).latent)
                                          .reshaped(layers, Eigen::AutoSize);
      variance += columns.array().square().mean() / draws;
      covariance +=
          columns.topRows(layers - lag).cwiseProduct(columns.bottomRows(layers - lag)).mean() /
          draws;
    }
    qInfo("%d components", basis.size());
    VERIFY_NEAR(variance, 0.95, 0.03);
    VERIFY_NEAR(covariance, smooth_correlation(lag * 17.0 / 60), 0.03);
  }

  void a_case_is_the_same_geology_on_every_grid() {
    Study halved = small_study();
    halved.grid.layers[stratum::target] *= 2;
    const Site coarse(small_study()), fine(halved);
    const Eigen::MatrixXd pairs =
        fine.basis.field(fine.draw(1, 7).latent).reshaped(2, Eigen::AutoSize);
    QVERIFY(pairs.colwise().mean().transpose().isApprox(
        coarse.basis.field(coarse.draw(1, 7).latent), 1e-9));
  }

  void random_strategies_are_the_papers() {
    constexpr int draws = 4000;
    Eigen::MatrixXd years(draws, 3), rates(draws, 3);
    for (int n = 0; n < draws; ++n) {
      const Strategy strategy = draw_case({}, 0, 1, n + 1).strategy;
      years.row(n) = Eigen::RowVector3d(strategy.stage_years.data());
      rates.row(n) = Eigen::RowVector3d(strategy.first_well_mt_year.data());
    }
    QVERIFY(years.rowwise().sum().isApproxToConstant(50));
    VERIFY_NEAR(years.minCoeff(), 0.26, 0.01);
    for (const auto& stage : years.colwise())
      VERIFY_NEAR(standard_deviation(stage), 49.25 / std::sqrt(18), 0.4);
    VERIFY_NEAR(rates.minCoeff(), 0.205, 0.005);
    VERIFY_NEAR(rates.maxCoeff(), 1.795, 0.005);
  }

  void stages_open_the_target_by_thirds_from_its_base() {
    const Site site(small_study());
    Case chosen = site.draw(1, 1);
    chosen.metaparameters[meta::sd_ln_k] = 0;
    const Model model = site.build_model(chosen);
    std::vector<double> indices;
    for (const Stage& stage : model.stages) {
      const Injection& well = stage.wells[0];
      QCOMPARE(model.grid.place(well.perforations.back().cell).k,
               site.layout.strata_k[stratum::target].end - 1);
      VERIFY_NEAR(well.limit_pa / site.initial_pressure_pa(well.datum_m), 1.5, 1e-12);
      VERIFY_NEAR((well.rate_kg_s + stage.wells[1].rate_kg_s) * year_s, 2e9, 1);
      indices.push_back(0);
      for (const auto& perforation : well.perforations) indices.back() += perforation.well_index_m3;
    }
    VERIFY_NEAR(indices[0] / indices[2], 1.0 / 3, 1e-9);
    VERIFY_NEAR(indices[1] / indices[2], 2.0 / 3, 1e-9);
  }

  void mass_is_conserved_and_each_process_shows() {
    const auto outputs_of = [](bool dissolution, bool hysteresis, double log10_fault_md) {
      Study study = small_study();
      study.physics.dissolution = dissolution;
      study.physics.hysteresis = hysteresis;
      study.base[meta::log10_k_fault_2] = log10_fault_md;
      const Site site(study);
      return run_case(site, site.draw(1, 0), {}).outputs;
    };
    const Outputs all = outputs_of(true, true, 2), insoluble = outputs_of(false, true, 2),
                  reversible = outputs_of(true, false, 2), sealed = outputs_of(true, true, -4);
    for (const Outputs& outputs : {all, insoluble, reversible, sealed}) {
      QCOMPARE(outputs.years.size(), 20);
      VERIFY_NEAR(outputs.mass_error.cwiseAbs().maxCoeff(), 0, 1e-6);
      QVERIFY(outputs.injected_mt.isApprox(
          outputs.mobile_mt + outputs.trapped_mt + outputs.dissolved_mt, 1e-6));
      QVERIFY(outputs.footprint_km3.minCoeff() >= 0 && last(outputs.footprint_km3) > 0);
    }
    QVERIFY(last(all.dissolved_mt) > 5 && last(insoluble.dissolved_mt) == 0);
    QVERIFY(last(all.above_residual_mt) < last(reversible.above_residual_mt) / 2);
    QVERIFY(last(all.leaked_mt) > 5 && last(sealed.leaked_mt) < 0.1);
    QVERIFY(last(sealed.injected_mt) < last(all.injected_mt));
  }

  void a_footprint_is_the_box_round_a_plume() {
    const Site site(small_study());
    const Model model = site.build_model(site.draw(1, 0));
    const BlockGrid& grid = model.grid;
    const Eigen::ArrayXd none = Eigen::ArrayXd::Zero(grid.cells());
    Snapshot state{1, none + 2e7, none, none, none, Eigen::Array2d(1, 1), Eigen::Array2d(0, 0)};
    const int top = site.layout.target_layer(0);
    state.saturation[grid.cell({1, 2, top})] = state.saturation[grid.cell({2, 4, top + 1})] = 0.06;
    state.saturation[grid.cell({2, 5, top + 3})] = 0.04;
    state.saturation[grid.cell({8, 3, top - 2})] = 0.5;  // leaked
    Outputs outputs;
    outputs.measure(site, model, state);
    VERIFY_NEAR(outputs.footprint_km3(0),
                (grid.dx_m(1) + grid.dx_m(2)) * 3 * grid.dy_m(2) * 425 / 2 / 1e9, 1e-9);
    QCOMPARE(outputs.footprint_km3(1), 0.0);
  }

  void two_shares_make_the_same_ensemble_as_one() {
    const Site site(small_study());
    const Desk desk;
    Store alone(desk.path() / "alone"), shared(desk.path() / "shared");
    const auto whole = run_ensemble(site, {.count = 5}, alone);
    QCOMPARE(run_ensemble(site, {.count = 5, .rank = 1, .ranks = 2}, shared).computed(), 2);
    QCOMPARE(run_ensemble(site, {.count = 5, .rank = 0, .ranks = 2}, shared).computed(), 3);
    const auto gathered = run_ensemble(site, {.count = 5}, shared);
    QCOMPARE(gathered.computed(), 0);
    QCOMPARE(gathered.failed(), 0);
    for (int n = 0; n < 5; ++n)
      for (const auto& [name, series, rows] : output_names)
        QVERIFY(gathered.runs[n].outputs.*series == whole.runs[n].outputs.*series);
    QVERIFY(whole.runs[0].outputs.mobile_mt != whole.runs[1].outputs.mobile_mt);
  }

  void a_stopped_ensemble_resumes_and_an_edit_starts_afresh() {
    Study study = small_study();
    const Desk desk;
    Store store(desk.path());
    std::stop_source source;
    const Job stopping{source.get_token(), [&](const Progress& progress) {
                         if (progress.done > 0) source.request_stop();
                       }};
    const int count = 2 * static_cast<int>(std::thread::hardware_concurrency()) + 2;
    QVERIFY_THROWS_EXCEPTION(
        Stopped, std::ignore = run_ensemble(Site(study), {.count = count}, store, stopping));
    const int computed = run_ensemble(Site(study), {.count = count}, store).computed();
    QVERIFY(computed > 0 && computed < count);
    study.caprock.k_md *= 2;
    QCOMPARE(run_ensemble(Site(study), {}, store).computed(), 1);
  }

  void fields_are_stored_when_asked_for() {
    const Site site(small_study());
    const Desk desk;
    Store store(desk.path());
    const RunOptions options{.keeps_fields = true};
    const auto outputs = run_ensemble(site, {.run = options}, store).runs[0].outputs;
    const auto record =
        store.load(run_kind, run_fingerprint(site, site.draw(1, 1), options)).value();
    const auto cell = static_cast<int>(
        store.load(site_kind, site_fingerprint(site))->matrices["pressure_cells"](3));
    VERIFY_NEAR(record.floats.at("field_pressure_mpa").at(9 * site.layout.grid.cells() + cell),
                outputs.pressure_mpa(3, 9), 1e-5);
    QVERIFY(record.matrices.at("latent") == site.draw(1, 1).latent);
  }

  void failed_runs_are_counted_with_their_cause() {
    const Site site(small_study());
    const Desk desk;
    Store store(desk.path());
    for (const auto& [script, cause] :
         {std::pair{"echo Error: no luck; exit 1", "no luck"}, {"exit 0", "no readable"}}) {
      const FalseFlow flow(script);
      const auto ensemble = run_ensemble(site, {.count = 2, .run = {Engine::flow}}, store);
      QCOMPARE(ensemble.failed(), 2);
      VERIFY_CONTAINS(ensemble.runs[1].failure.value().text(), cause);
    }
    const Message diverged("It diverged at {} years.", 2.5);
    Record record = run_record(site.draw(1, 1), {.failure = diverged});
    QVERIFY(run_from(record, site).failure == diverged);
    record.floats["failure_parts"].assign_range(std::string("{:>99} }\n1"));
    QCOMPARE(run_from(record, site).failure.value().text(), diverged.text());
    record.floats.erase("failure_parts");
    QCOMPARE(run_from(record, site).failure.value().text(), diverged.text());
    QVERIFY_THROWS_EXCEPTION(RunFailed,
                             std::ignore = read_eclipse_file(desk.write("CUT.UNRST", "SEQNUM")));
  }

  void a_stop_that_ends_opm_flow_is_no_failure() {
    const Site site(small_study());
    const Desk desk;
    const auto mark = desk.path() / "interrupted";
    const FalseFlow flow(fmt::format(": > '{}'; exit 130", mark.string()));
    std::stop_source source;
    const Job job{source.get_token(), [&](const Progress&) {
                    if (std::filesystem::exists(mark)) source.request_stop();
                  }};
    QVERIFY_THROWS_EXCEPTION(Stopped,
                             std::ignore = run_case(site, site.draw(1, 0), {Engine::flow}, job));
  }

  void opm_flow_agrees() {
    if (!find_opm_flow()) QSKIP("OPM Flow is not installed.");
    for (const bool dissolution : {true, false}) {
      Study study = small_study();
      study.physics.dissolution = dissolution;
      study.physics.hysteresis = !dissolution;
      const std::map<std::string, double> figures(std::from_range,
                                                  compare_with_flow(Site(study), 1, 1));
      VERIFY_NEAR(figures.at("injected_difference"), 0, 0.02);
      VERIFY_NEAR(figures.at("free_co2_difference"), 0, 0.05);
      VERIFY_NEAR(figures.at("pressure_rise_difference"), 0, 0.05);
    }
  }

  void a_well_that_opm_flow_shuts_is_noticed() {
    const auto real = find_opm_flow();
    if (!real) QSKIP("OPM Flow is not installed.");
    const FalseFlow flow(
        fmt::format("sed -i 's/I2 GAS OPEN/I2 GAS SHUT/' \"$1\"; exec {} \"$@\"", real->string()));
    const Site site(small_study());
    VERIFY_CONTAINS(run_case(site, site.draw(1, 0), {Engine::flow}).failure.value().text(),
                    "had shut well I2");
  }
};

}  // namespace stratarank::co2

QTEST_GUILESS_MAIN(stratarank::co2::TestCo2Studies)
#include "test_co2_studies.moc"
