#include "base/statistics.h"
#include "base/text.h"
#include "co2/bench/experiments.h"
#include "co2/decisions/misfit.h"
#include "co2/pipeline/findings.h"
#include "co2/study/fault_prose.h"
#include "co2/surrogate/accuracy.h"
#include "ranking/ranking.h"
#include "storage_study.h"
#include "support.h"

namespace stratarank::co2 {

using Eigen::MatrixXd;
using testing::Desk;

class TestCo2Assimilation : public QObject {
  Q_OBJECT

  Desk desk_;
  std::shared_ptr<const Site> site_ = std::make_shared<Site>(
      load_study(desk_.write("study.toml", testing::small_storage_study)).value_or(Study()));
  Store store_{desk_.path() / "results"};
  Job job_;
  Context context_{*site_, 1, store_, job_};
  Truth truth_;
  Findings findings_{site_};

  [[nodiscard]] Result<std::vector<Measurement>> read(const std::string& table) const {
    Site site = *site_;
    site.study.monitoring.file = desk_.write("other.csv", table);
    return read_measurements(site);
  }

 private slots:
  void initTestCase() {
    QCOMPARE(site_->study.interpretations.size(), 2);
    truth_ = invent_truth(context_, 0, 1);
    desk_.write("monitoring.csv", measurements_as_csv(*site_, truth_.measurements));
    findings_.carry_out(Step::train, store_, job_);
  }

  void texts_about_faults_are_read_whole_or_refused() {
    using enum Fault;
    using Faults = std::array<std::optional<Fault>, 2>;
    for (const auto& [text, faults] : std::to_array<std::pair<const char*, Faults>>({
             {"Fault 2 seals", {std::nullopt, seals}},
             {"The western fault is a barrier, and the eastern one is open.", {seals, leaks}},
             {"Fault 1 seals, but fault 2 doesn't.", {seals, leaks}},
             {"Faults 1 and 2 are non-sealing.", {leaks, leaks}},
             {"Neither fault 1 nor fault 2 leaks.", {seals, seals}},
             {"Both faults leak.", {leaks, leaks}},
             {"F2 does not leak; F1 leaks", {leaks, seals}},
         }))
      QVERIFY2(read_fault_prose(text) == faults, text);
    for (const char* text :
         {"Fault 2 may leak.", "Fault 3 seals.", "The fault seals.", "Fault 1", "One fault leaks.",
          "Fault 1 seals. Fault 1 leaks.", "Not both faults leak.", "Fault 1 seals, fault 2.",
          "Both faults do not leak."})
      QVERIFY2(!read_fault_prose(text), text);
  }

  void an_interpretation_must_lie_within_the_prior() {
    const auto faults_of = [&](const std::string& toml) {
      const auto study = parse_study("kind = \"co2\"\n" + toml, "study.toml");
      return study ? "" : describe(study.error());
    };
    VERIFY_CONTAINS(faults_of("[[interpretation]]\nname = \"A\"\nmean_ln_k = [3, 5]"),
                    "within the study's prior");
    VERIFY_CONTAINS(faults_of("[prior]\nlog10_k_fault_1 = [0, 2]\n[[interpretation]]\nname = "
                              "\"A\"\ntext = \"Fault 1 seals\""),
                    "does not allow");
    VERIFY_CONTAINS(faults_of("[monitoring]\nstage_years = [1, 2, 3]"), "add up to 50");
  }

  void a_table_reads_the_same_however_it_was_saved() {
    const auto clean =
        or_throw(read("well,year,depth (m),saturation,pressure (MPa)\nO2,25,1850.5,0.25,21.5\n"));
    QCOMPARE(clean.size(), 2);
    for (const char* table :
         {"Monitoring at the site\n\nWELL;Time (years);Depth [m];CO2 "
          "saturation (%);Pressure (bar)\n\nmonitor 2;25;1850,5;25;215\n",
          "pressure_kpa\tSg\twell\tdepth_ft\tyear\tremark\r\n21500\t0."
          "25\t2\t6071.194226\t25\tgood\r\n\t\t1\t0\t0\tdry\r\n",
          "Site A,,,,,\nnote,well,year,depth,saturation,pressure (MPa)\n,O2,25,1850.5,0.25,21.5\n",
          "well,year,depth,saturation,pressure (MPa)\nBaseline "
          "survey,,,,\nO2,25,1850.5,0.25,21.5\n",
          "well,time,depth,saturation,pressure\n,months,ft,%,bar\nO2,300,6071.194226,25,215\n",
          "well,year,depth (m),saturation,pressure （MPa）\n,,m,-,-\nO2,25,1850.5,0.25,21.5\n",
          "well,year,depth,saturation,pressure MPa,pressure "
          "error\nO2,25,1850.5,,21.5,9\nO2,25,1850.5,0.25,NA,9\n"}) {
      const auto same = or_throw(read(table));
      QCOMPARE(entries_of(same), entries_of(clean));
      for (std::size_t index = 0; index < clean.size(); ++index)
        VERIFY_NEAR(same[index].value, clean[index].value, 1e-6);
    }
  }

  void a_deeper_gauge_in_one_cell_reads_the_weight_of_the_brine() {
    const auto at = [&](const char* depth) {
      return or_throw(read(fmt::format("well,year,depth,pressure (MPa)\n2,25,{},21.5\n", depth)))[0]
          .value;
    };
    VERIFY_NEAR(at("1830") - at("1850"), 0.2, 0.005);
  }

  void a_table_that_is_unclear_is_refused_with_its_cause() {
    for (const auto& [table, cause] : std::to_array<std::pair<const char*, const char*>>({
             {"well,year,depth,pressure\n2,25,1850,21\n", "needs a unit"},
             {"well,year,depth,saturation,pressure (atm)\n2,25,1850,0.1,210\n", "needs a unit"},
             {"well,year,depth,pressure (bar)\n2,25,1850,21\n", "Is the unit right?"},
             {"well,year,depth,saturation\n2,25,1850,21\n", "not a fraction"},
             {"well,year,depth,saturation\n3,25,1850,0.2\n", "not monitoring well 1 or 2"},
             {"well,year,depth,saturation\nI1,25,1850,0.2\n", "not monitoring well 1 or 2"},
             {"well,year,depth,saturation\n2,2025,1850,0.2\n", "not a report time"},
             {"well,year,depth,saturation\n2,25,900,0.2\n", "no monitored layer"},
             {"well,year,depth,saturation\n2,25,1850,0.2\n2,25,1850,0.3\n", "An earlier row"},
             {"well,year,saturation\n2,25,0.2\n", "needs the columns"},
         })) {
      const auto result = read(table);
      QVERIFY2(!result, table);
      VERIFY_CONTAINS(describe(result.error()), cause);
    }
  }

  void the_two_views_give_back_the_forecast() {
    const Views views(*site_);
    const MatrixXd& simulated = findings_.training->simulated;
    QVERIFY(views.forecasts_of(views.outputs_of(simulated)).isApprox(simulated, 1e-6));
  }

  void errors_are_measured_as_the_paper_does() {
    MatrixXd simulated = MatrixXd::Zero(row::count * 4, 2);
    simulated(series_of(row::pressure), Eigen::placeholders::all).setConstant(20);
    simulated(series_of(row::mobile), 1).setConstant(50);
    simulated(row::saturation, 0) = 0.3;
    MatrixXd predicted = simulated.array() + 0.01;
    predicted(row::saturation, 0) = 0.2;
    const Eigen::VectorXd errors = measure_errors(*site_, simulated, predicted).col(0);
    VERIFY_NEAR(errors[0], 0.1, 1e-12);
    VERIFY_NEAR(errors[1], 0.01 / 20, 1e-12);
    VERIFY_NEAR(errors[3], 0.01 / 50, 1e-12);
  }

  void the_surrogate_beats_the_mean_on_new_runs() {
    const Training& training = *findings_.training;
    const MatrixXd spread = training.simulated.colwise() - training.simulated.rowwise().mean();
    for (const auto& [name, bound] : {std::pair{row::pressure, 0.6}, {row::mobile, 0.9}}) {
      const auto size_of = [&](const MatrixXd& errors) {
        return errors(series_of(name), Eigen::placeholders::all).norm();
      };
      VERIFY_NEAR(size_of(training.errors()) / size_of(spread), 0, bound);
    }
  }

  void a_stopped_training_resumes_to_the_same_weights() {
    Site brief = *site_;
    brief.study.surrogate = {
        .runs = 20, .test_runs = 10, .epochs = 4, .optimiser = Optimiser::adamw};
    const auto unbroken = train_surrogate({brief, 1, store_, job_}).fingerprint.hex();
    Store other(desk_.path() / "other");
    std::stop_source stop;
    const Job stoppable{stop.get_token()};
    const auto stop_midway = [&](const learning::Epoch& epoch) {
      if (epoch.training_losses.size() == 2) stop.request_stop();
    };
    QVERIFY_THROWS_EXCEPTION(
        Stopped, std::ignore = train_surrogate({brief, 1, other, stoppable}, stop_midway));
    int epochs = 0;
    QCOMPARE(
        train_surrogate({brief, 1, other, job_}, [&](const auto&) { ++epochs; }).fingerprint.hex(),
        unbroken);
    QCOMPARE(epochs, 2);
  }

  void the_slopes_of_the_likelihood_match_its_differences() {
    const auto entries = entries_of(truth_.measurements);
    const ErrorModel errors(findings_.training->quick_errors(entries, Eigen::placeholders::all));
    const auto likelihood = likelihood_of(truth_.measurements, *site_, site_->study.prior,
                                          *findings_.training->quick, errors);
    Random random(1);
    const Eigen::VectorXd point = likelihood.draw_from_prior(1, random);
    const Eigen::VectorXd slopes = likelihood.at(point, true).slopes;
    const MatrixXd steps = 2e-3 * MatrixXd::Identity(likelihood.size, likelihood.size);
    const Eigen::VectorXd differences = (likelihood.at(steps.colwise() + point, false).logs -
                                         likelihood.at((-steps).colwise() + point, false).logs) /
                                        4e-3;
    for (const auto& [first, count] :
         {std::pair{0, meta::count}, {meta::count, likelihood.size - meta::count}})
      QVERIFY(slopes.segment(first, count).isApprox(differences.segment(first, count), 0.02));
  }

  void the_posterior_finds_the_leaking_fault() {
    findings_.carry_out(Step::assimilate, store_, job_);
    const Posterior& posterior = *findings_.posterior;
    QVERIFY(posterior.doubts(site_->study).empty());
    const MatrixXd bands = quantiles_of(metaparameters_of(posterior.belief.cases), {0.05, 0.95});
    QVERIFY(bands(meta::log10_k_fault_2, 0) > 1 && bands(meta::log10_k_fault_1, 1) < 1);
    const Eigen::ArrayXXd after = quantiles_of(posterior.forecasts, {0.05, 0.95});
    const Eigen::ArrayXXd before = quantiles_of(findings_.prior_forecasts.get(), {0.05, 0.95});
    const Eigen::ArrayXd truth = truth_.forecast.cwiseMax(0);
    VERIFY_NEAR((truth >= after.col(0) && truth <= after.col(1)).cast<double>().mean(), 0.9, 0.15);
    const int later = entry_of(row::pressure, 2);
    QVERIFY(after(later, 1) - after(later, 0) < 0.7 * (before(later, 1) - before(later, 0)));
  }

  void impossible_data_and_short_chains_raise_doubts() {
    auto impossible = truth_.measurements;
    for (auto& each : impossible)
      each.value += each.gauge == Gauge::pressure && each.sensor == 2 ? 8 : 0;
    const auto doubts =
        assimilate(context_, *findings_.training, impossible, {Sampler::pcn, 1, false})
            .doubts(site_->study);
    QCOMPARE(doubts.size(), 2);
    VERIFY_CONTAINS(doubts[0].text(), "did not converge");
    VERIFY_CONTAINS(doubts[1].text(), "Nothing in the prior explains");
  }

  void the_true_interpretation_ranks_first_and_wrong_ones_do_not_fit() {
    findings_.carry_out(Step::rank, store_, job_);
    QCOMPARE(findings_.ranking->verdict, Verdict::clear);
    QCOMPARE(findings_.ranking->standings[1].rank, 1);
    Site site = *site_;
    site.study.interpretations[1].ranges = site.study.interpretations[0].ranges;
    const Ranking wrong = rank_interpretations({site, 1, store_, job_}, *findings_.training,
                                               or_throw(read_measurements(site)));
    QCOMPARE(wrong.verdict, Verdict::none_fits);
    QCOMPARE(wrong.standings[0].weight, 0.5);
  }

  void the_optimised_schedule_beats_a_lopsided_one_in_the_simulator() {
    Site site = *site_;
    site.study.base_strategy = {{20, 20, 10}, {1.7, 1.7, 1.7}};
    const Optimum optimum =
        optimise_schedule({site, 1, store_, job_}, *findings_.training, *findings_.prior, true);
    QVERIFY(is_within_training(site.study, optimum.best.strategy));
    QVERIFY(optimum.is_better(site.study));
  }

  void advice_names_places_that_teach_more_than_most() {
    findings_.carry_out(Step::advise, store_, job_);
    const Siting& siting = *findings_.siting;
    QCOMPARE(siting.years, (Range{50, 100}));
    QCOMPARE(siting.best.size(), 3);
    QVERIFY(siting.best[0].worth > siting.worth.mean() && siting.worth.maxCoeff() < 1);
  }

  void only_current_results_are_recalled() {
    Findings again{site_};
    again.recall(desk_.path() / "results");
    QVERIFY(again.ranking && again.siting && !again.optimum);
    QCOMPARE(again.posterior->forecasts, findings_.posterior->forecasts);
    truth_.measurements.pop_back();
    desk_.write("monitoring.csv", measurements_as_csv(*site_, truth_.measurements));
    Findings edited{site_};
    edited.recall(desk_.path() / "results");
    QVERIFY(edited.training && !edited.posterior && !edited.ranking && !edited.siting);
    Store reading(desk_.path() / "results", Store::Access::only_read);
    QVERIFY_THROWS_EXCEPTION(NotStored, again.carry_out(Step::assimilate, reading, job_));
    QVERIFY(again.training && !again.posterior && !again.ranking && !again.siting);
  }

  void a_damaged_surrogate_is_recalled_as_none() {
    for (const auto& file : std::filesystem::directory_iterator(desk_.path() / "results"))
      if (file.path().filename().string().starts_with("co2-surrogate"))
        std::filesystem::resize_file(file, 100);
    Findings damaged{site_};
    damaged.recall(desk_.path() / "results");
    QVERIFY(!damaged.training);
  }
};

}  // namespace stratarank::co2

QTEST_GUILESS_MAIN(stratarank::co2::TestCo2Assimilation)
#include "test_co2_assimilation.moc"
