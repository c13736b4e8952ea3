#include "base/random.h"
#include "base/statistics.h"
#include "ranking/drilling.h"
#include "ranking/kriging.h"
#include "ranking/ranking.h"
#include "support.h"

#include <Eigen/LU>

#include <ranges>

using namespace stratarank;
using Eigen::MatrixXd;
using Eigen::VectorXd;

namespace {

MatrixXd normals(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  return MatrixXd::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

double log_density(const VectorXd& residuals, const MatrixXd& covariance) {
  return -0.5 * (residuals.dot(covariance.inverse() * residuals) +
                 std::log((2 * std::numbers::pi * covariance).determinant()));
}

constexpr int wells = 8;

/// Wells on a spiral, with these heads.
struct Network {
  Path positions;
  Case observed;

  Network(const VectorXd& heads, double sigma)
      : observed{"", count_up(heads.size()), heads, VectorXd::Constant(heads.size(), sigma),
                 static_cast<int>(heads.size())} {
    for (int well = 0; well < heads.size(); ++well)
      positions.push_back({std::sin(well), std::cos(2.0 * well)});
  }
};

Responses responses_of(const MatrixXd& terms, int probes) {
  const auto kept = std::make_shared<MatrixXd>(terms);
  const auto count = static_cast<int>(terms.cols());
  return {{kept, kept->data()},
          probes,
          static_cast<int>(terms.rows()) / probes - 1,
          MatrixXd(0, count),
          Eigen::VectorXi::LinSpaced(count, 0, count - 1)};
}

Estimate exactly(double log) { return {log, Resampled::Constant(log)}; }

/// Two interpretations, with evidence that is the same in every check unless a test changes it.
struct Trial {
  Study study;
  CaseEvidence evidence{.screened = {Network(VectorXd::Zero(wells), 0.1).observed},
                        .by_contrast = MatrixXd::Zero(2, contrast_factors.size()),
                        .baseline_log_evidence = -10,
                        .kriging_rmse_m = 1};

  explicit Trial(double lead) {
    study.interpretations = {{.name = "A"}, {.name = "B"}};
    for (int well = 0; well < wells; ++well)
      study.observations.probes.push_back({.name = fmt::format("W{}", well)});
    const VectorXd ones = VectorXd::Ones(wells);
    for (const double log : {lead, 0.0}) {
      evidence.of_interpretations.push_back({exactly(log),
                                             VectorXd::Constant(error_floors.size(), log),
                                             log * ones, ones, ones, ones});
      evidence.of_interpretations.back().field_effect_m = 1;
    }
  }

  [[nodiscard]] CaseRanking rank() const { return rank_by_evidence(study, {evidence}).overall; }
  [[nodiscard]] std::string verdict() const {
    std::string text = name_of(rank().verdict) + ":";
    for (const auto& reason : rank().reasons) text += " " + reason.text();
    return text;
  }
};

}  // namespace

class TestRanking : public QObject {
  Q_OBJECT

 private slots:
  void the_papers_score_matches_values_worked_out_by_hand() {
    // Mean |d| = 4, so sigma^2 = 0.04^2 + 0.08^2 = 0.008; r^2 = (0.01 + 0.09) / 2.
    const PaperScore score = paper_score(Eigen::Vector2d(-2, 6), Eigen::Vector2d(-2.1, 6.3));
    VERIFY_NEAR(score.rmse, std::sqrt(0.05), 1e-12);
    VERIFY_NEAR(score.normalised_error, 2.5, 1e-12);
    VERIFY_NEAR(score.score, -6.25, 1e-12);
    const PaperScore both = aggregate({score, {0, 0.5, -0.25}});
    VERIFY_NEAR(both.score, -3.25, 1e-12);
    VERIFY_NEAR(both.normalised_error, std::sqrt(3.25), 1e-12);
    VERIFY_NEAR(weights_from(Eigen::Vector2d(-1e6, -1e6 - std::log(3)), Eigen::Vector2d(1, 2))[0],
                0.6, 1e-9);
    VERIFY_NEAR(relative_conductivity_error(Eigen::Vector2d(1, 0), Eigen::Vector2d(0, 0)),
                9 / std::sqrt(2), 1e-12);
  }

  void leaving_out_in_closed_form_equals_leaving_out() {
    const MatrixXd root = normals(5, 9, 1);
    const MatrixXd covariance = root * root.transpose();
    const VectorXd values = normals(5, 1, 2);
    const GaussianFit fit(covariance, values, GaussianFit::Detail::left_out, {{0, 1, 2}, {3, 4}});
    for (const auto& [left_out, kept, set] :
         {std::tuple(fit.singly, 4, 4), {fit.in_blocks, 3, 1}}) {
      const MatrixXd others = covariance.topLeftCorner(kept, kept);
      const VectorXd weighted = others.inverse() * values.head(kept);
      VERIFY_NEAR(left_out.residuals(4, 0), values[4] - covariance.row(4).head(kept).dot(weighted),
                  1e-9);
      VERIFY_NEAR(left_out.log_density(set, 0), log_density(values.head(kept), others), 1e-9);
    }
  }

  void the_evidence_is_exact_on_a_linear_gaussian_problem() {
    constexpr int size = 20'000;
    const MatrixXd of_field = normals(wells, 12, 1);
    Network network(VectorXd::Zero(wells), 0.5);
    for (const auto& surface :
         {FittedSurface(), FittedSurface(Path{{0, 1}, {1, 0}}, {{-1, -1}, {1, 1}}, 4)}) {
      const MatrixXd slopes = normals(wells, surface.size(), 2);
      MatrixXd terms(wells * (1 + surface.size()), size);
      terms.topRows(wells) = of_field * normals(12, size, 3);
      terms.bottomRows(slopes.size()) = slopes.reshaped().replicate(1, size);
      const Responses ensemble = responses_of(terms, wells);
      // With no spread in the baseline, there is no unwritten heterogeneity and no model error.
      const Responses still = responses_of(MatrixXd::Zero(terms.rows(), 10), wells);
      for (int seed = 10; seed < 15; ++seed) {
        const VectorXd& heads = network.observed.values = of_field * normals(12, 1, seed);
        const auto prior = surface.prior(network.positions, heads);
        const double exact =
            log_density(heads - slopes * prior.mean,
                        of_field * of_field.transpose() + 0.25 * MatrixXd::Identity(wells, wells) +
                            slopes * prior.sd.cwiseAbs2().asDiagonal() * slopes.transpose());
        const auto found = weigh({ensemble, still, still, surface}, network.positions,
                                 {&network.observed, 1}, Depth::log_evidence);
        VERIFY_NEAR(found[0].log_evidence.value, exact, 0.15);
      }
    }
  }

  void the_sampling_error_is_the_scatter_over_new_ensembles() {
    const Network network(1.5 * normals(wells, 1, 1), 0.1);
    const Responses still = responses_of(MatrixXd::Zero(wells, 10), wells);
    VectorXd logs(60);
    VectorXd claimed(logs.size());
    for (int seed = 0; seed < logs.size(); ++seed) {
      const Responses ensemble = responses_of(normals(wells, 150, 100 + seed), wells);
      const Estimate found = weigh({ensemble, still, still, {}}, network.positions,
                                   {&network.observed, 1}, Depth::resampled)[0]
                                 .log_evidence;
      logs[seed] = found.value;
      claimed[seed] = root_mean_square(found.resampled - found.value);
    }
    VERIFY_NEAR(root_mean_square(claimed) / standard_deviation(logs), 1, 0.35);
  }

  void realisations_with_no_steady_state_count_against_their_ensemble() {
    const Network network(normals(wells, 1, 1), 0.1);
    const Responses still = responses_of(MatrixXd::Zero(wells, 100), wells);
    const Responses whole = responses_of(normals(wells, 400, 2), wells);
    Responses tenth = whole;
    tenth.unsteady.assign_range(std::views::iota(400, 4000));
    const FittedSurface none;
    const std::array rivals{Contender{whole, still, still, none},
                            Contender{tenth, still, still, none}};
    const auto evidence_of = [&](const Contender& rival) {
      return weigh(rival, network.positions, {&network.observed, 1}, Depth::in_full)[0];
    };
    const Evidence all = evidence_of(rivals[0]);
    const Evidence few = evidence_of(rivals[1]);
    const double loss = std::log(10);
    VERIFY_NEAR(all.log_evidence.value - few.log_evidence.value, loss, 1e-9);
    VERIFY_NEAR(all.log_evidence.resampled[3] - few.log_evidence.resampled[3], loss, 1e-9);
    VERIFY_NEAR(all.by_floor[2] - few.by_floor[2], loss, 1e-9);
    VERIFY_NEAR(all.without_each[5] - few.without_each[5], loss, 1e-9);
    VERIFY_NEAR((all.held_out_residuals - few.held_out_residuals).norm(), 0, 1e-9);
    // The share is no overconfidence, so the trials must not temper it away.
    VERIFY_NEAR(calibrate(rivals, network.positions, network.observed, 1).tempering.value, 1, 0.2);
    QCOMPARE(tenth.numbered(300, 500).steady_share(), 0.5);
  }

  void trials_find_the_known_chance_of_telling_two_gaussians_apart() {
    // Means two standard deviations apart are told apart 84% of the time.
    const Network network(VectorXd::Zero(wells), 0.6);
    const Responses one = responses_of(0.8 * normals(wells, 4000, 1), wells);
    const Responses other =
        responses_of(0.8 * normals(wells, 4000, 2).array() + 2 / std::sqrt(wells), wells);
    const Responses still = responses_of(MatrixXd::Zero(wells, 1000), wells);
    const FittedSurface none;
    const std::array rivals{Contender{one, still, still, none},
                            Contender{other, still, still, none}};
    const Calibration found = calibrate(rivals, network.positions, network.observed, 1);
    VERIFY_NEAR(found.right_share(), 0.841, 0.04);
    VERIFY_NEAR(found.tempering.value, 1, 0.2);
  }

  void a_new_well_is_worth_most_where_forecasts_differ() {
    const std::array forecasts{Forecast{Eigen::Vector3d(0, 0, 0), Eigen::Vector3d::Ones()},
                               Forecast{Eigen::Vector3d(0, 2, 50), Eigen::Vector3d::Ones()}};
    // The middle value is the capacity of a binary channel with Gaussian noise at 0 dB.
    VERIFY_NEAR((worth_of_a_well(forecasts) - Eigen::Vector3d(0, 0.486, 1)).norm(), 0, 1e-3);
  }

  void a_held_out_well_has_no_say_in_its_own_prediction() {
    Network network(normals(12, 1, 3), 0.05);
    const FittedSurface surface(std::span(network.positions).first(2), {{-1, -1}, {1, 1}}, 4);
    const Responses ensemble =
        responses_of(normals(12 * (1 + surface.size()), 200, 4).array() * 0.2 + 0.3, 12);
    const auto predictions_with = [&](double head) {
      network.observed.values[7] = head;
      const auto found = weigh({ensemble, ensemble, ensemble, surface}, network.positions,
                               {&network.observed, 1}, Depth::in_full)[0];
      return Eigen::Vector2d(head - found.held_out_residuals[7], head - found.block_residuals[7]);
    };
    VERIFY_NEAR((predictions_with(25) - predictions_with(0)).norm(), 0, 1e-8);
  }

  void kriging_reproduces_a_plane_and_needs_six_wells() {
    Random random(5);
    Path positions(20);
    for (Point& well : positions) well = {random.uniform(0, 900), random.uniform(0, 500)};
    const VectorXd heads = VectorXd::NullaryExpr(
        20, [&](auto i) { return 1500 + 0.01 * positions[i].x - 0.02 * positions[i].y; });
    VERIFY_NEAR(kriging_held_out(positions, heads)->of_wells[0], 0, 1e-3);
    VERIFY_NEAR(kriging_held_out(positions, heads)->of_blocks[0], 0, 1e-2);
    QVERIFY(!kriging_held_out(std::span(positions).first(5), heads.head(5)));
  }

  void a_verdict_is_clear_only_if_the_lead_is_large_and_survives() {
    VERIFY_CONTAINS(Trial(5).verdict(), "clear: A has a weight of 0.99");
    VERIFY_CONTAINS(Trial(2).verdict(), "weak: A leads with a weight of only 0.88");
    Trial resampled(5);
    resampled.evidence.of_interpretations[0].log_evidence.resampled[1] = -1;
    VERIFY_CONTAINS(resampled.verdict(), "weak: The lead does not survive resampling");
    Trial floored(5);
    floored.evidence.of_interpretations[1].by_floor[3] = 6;
    VERIFY_CONTAINS(floored.verdict(), "weak: The lead depends on how large");
    Trial stretched(5);
    stretched.evidence.by_contrast(1, 2) = 6;
    VERIFY_CONTAINS(stretched.verdict(), "weak: The lead depends on how wide the range");
    Trial tempered(5);
    tempered.evidence.calibration.tempering = exactly(0.2);
    VERIFY_CONTAINS(tempered.verdict(), "weak: A leads with a weight of only 0.73. Too few wells");
    tempered.evidence.of_interpretations[0].field_effect_m = 0.1;
    VERIFY_CONTAINS(tempered.verdict(), "The boundaries control the heads");
    Trial one_well(5);
    one_well.evidence.of_interpretations[0].without_each[6] = -1;
    VERIFY_CONTAINS(one_well.verdict(), "weak: The lead is lost without any one of: W6");
  }

  void none_fits_if_the_baseline_or_kriging_does_better() {
    Trial beaten(5);
    beaten.evidence.baseline_log_evidence = 6;
    VERIFY_CONTAINS(beaten.verdict(), "none-fits: Random fields");
    Trial kriged(5);
    kriged.evidence.kriging_rmse_m = 0.5;
    VERIFY_CONTAINS(kriged.verdict(),
                    "none-fits: A misses held-out wells by 1 m, and kriging by only 0.5 m");
  }

  void a_claim_counts_only_if_it_moves_the_odds_beyond_their_error() {
    Trial trial(1);
    Estimate shaky = exactly(-3);
    shaky.resampled[2] = 0.5;
    trial.evidence.variations = {{{.change = exactly(-3)},
                                  {.change = exactly(3)},
                                  {.change = exactly(-0.5)},
                                  {.change = shaky},
                                  {}},
                                 {}};
    const auto results = trial.rank().standings[0].variations;
    using enum Support;
    QVERIFY(std::ranges::equal(results,
                               std::array{supported, contradicted, untested, untested, untested},
                               {}, &VariationResult::support));
    VERIFY_NEAR(*results[0].weight, 1 / (1 + std::exp(2)), 1e-12);
    QCOMPARE(results[0].rank, 2);
  }

  void a_prior_moves_the_weights() {
    Trial trial(0);
    trial.study.interpretations[1].prior = 3;
    VERIFY_NEAR(trial.rank().standings[1].weight, 0.75, 1e-12);
    QCOMPARE(trial.rank().standings[1].rank, 1);
  }
};

QTEST_APPLESS_MAIN(TestRanking)
#include "test_ranking.moc"
