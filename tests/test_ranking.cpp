#include "base/random.h"
#include "base/statistics.h"
#include "ranking/gaussian.h"
#include "ranking/kriging.h"
#include "ranking/ranking.h"
#include "support.h"

#include <Eigen/LU>

using namespace stratarank;
using Eigen::MatrixXd;
using Eigen::VectorXd;

namespace {

MatrixXd normals(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  return MatrixXd::NullaryExpr(rows, columns, [&] { return random.normal(); });
}

constexpr int wells = 8;

/// Two interpretations, with evidence that is the same in every check unless a test changes it.
struct Trial {
  Study study;
  CaseEvidence evidence{.baseline_log_evidence = -10, .kriging_residuals = VectorXd::Ones(wells)};

  explicit Trial(double lead) {
    study.interpretations = {{.name = "A"}, {.name = "B"}};
    Case observed{.values = VectorXd::Zero(wells),
                  .sigmas = VectorXd::Constant(wells, 0.1),
                  .head_count = wells};
    for (int well = 0; well < wells; ++well) {
      study.observations.probes.push_back({.name = fmt::format("W{}", well)});
      observed.probes.push_back(well);
    }
    study.observations.cases = {observed};
    for (const double log : {lead, 0.0}) {
      evidence.of_interpretations.push_back({log,
                                             VectorXd::Constant(error_floors.size(), log),
                                             {log, log},
                                             VectorXd::Constant(wells, log),
                                             VectorXd::Ones(wells),
                                             VectorXd::Ones(wells)});
    }
  }

  [[nodiscard]] CaseRanking rank() const { return rank_by_evidence(study, {evidence}).overall; }
  [[nodiscard]] std::string verdict() const {
    return name_of(rank().verdict) + ": " + rank().reasons.front().text();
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
    const GaussianFit fit(covariance, values, true);
    const MatrixXd others = covariance.topLeftCorner(4, 4);
    const VectorXd weighted = others.inverse() * values.head(4);
    VERIFY_NEAR(fit.held_out(4, 0), values[4] - covariance.row(4).head(4).dot(weighted), 1e-9);
    VERIFY_NEAR(fit.log_density_without(4, 0),
                -0.5 * (values.head(4).dot(weighted) +
                        std::log((2 * std::numbers::pi * others).determinant())),
                1e-9);
  }

  void a_held_out_well_has_no_say_in_its_own_prediction() {
    Observations observations;
    Case observed{
        .values = normals(12, 1, 3), .sigmas = VectorXd::Constant(12, 0.05), .head_count = 12};
    Path positions;
    for (int well = 0; well < 12; ++well) {
      positions.push_back({std::sin(well), std::cos(2.0 * well)});
      observations.probes.push_back({.position = positions.back()});
      observed.probes.push_back(well);
    }
    const FittedSurface surface(Path{positions[0], positions[1]}, {{-1, -1}, {1, 1}}, 4);
    const Responses ensemble{
        normals(12 * (1 + surface.size()), 200, 4).array() * 0.2 + 0.3, MatrixXd(0, 200), {}, 12};
    const auto prediction_with = [&](double head) {
      observations.cases = {observed};
      observations.cases[0].values[7] = head;
      return head - weigh({ensemble, ensemble, surface}, observations, std::array{0}, true)[0]
                        .held_out_residuals[7];
    };
    VERIFY_NEAR(prediction_with(25), prediction_with(0), 1e-9);
  }

  void kriging_reproduces_a_plane_and_needs_six_wells() {
    Random random(5);
    Path positions(20);
    for (Point& well : positions) well = {random.uniform(0, 900), random.uniform(0, 500)};
    const VectorXd heads = VectorXd::NullaryExpr(
        20, [&](auto i) { return 1500 + 0.01 * positions[i].x - 0.02 * positions[i].y; });
    VERIFY_NEAR(root_mean_square(kriging_held_out(positions, heads)->col(0)), 0, 1e-3);
    QVERIFY(!kriging_held_out(std::span(positions).first(5), heads.head(5)));
  }

  void a_verdict_is_clear_only_if_the_lead_is_large_and_survives() {
    VERIFY_CONTAINS(Trial(5).verdict(), "clear: A has a weight of 0.99");
    VERIFY_CONTAINS(Trial(2).verdict(), "weak: A leads with a weight of only 0.88");
    Trial resampled(5);
    resampled.evidence.of_interpretations[0].by_half[1] = -1;
    VERIFY_CONTAINS(resampled.verdict(), "weak: The lead does not survive resampling");
    Trial floored(5);
    floored.evidence.of_interpretations[1].by_floor[3] = 6;
    VERIFY_CONTAINS(floored.verdict(), "weak: The lead depends on how large");
    Trial one_well(5);
    one_well.evidence.of_interpretations[0].without_each[6] = -1;
    VERIFY_CONTAINS(one_well.verdict(), "weak: The lead is lost without any one of: W6");
  }

  void none_fits_if_the_baseline_or_kriging_does_better() {
    Trial beaten(5);
    beaten.evidence.baseline_log_evidence = 6;
    VERIFY_CONTAINS(beaten.verdict(), "none-fits: Random fields");
    Trial kriged(5);
    kriged.evidence.kriging_residuals = VectorXd::Constant(wells, 0.5);
    VERIFY_CONTAINS(kriged.verdict(),
                    "none-fits: A misses held-out wells by 1 m, and kriging by only 0.5 m");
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
