#include "base/statistics.h"
#include "co2/decisions/data_worth.h"
#include "co2/decisions/schedule_search.h"
#include "co2/inference/chains.h"
#include "co2/inference/error_model.h"
#include "support.h"

#include <Eigen/Dense>

namespace stratarank::co2 {

using Eigen::MatrixXd;
using Eigen::VectorXd;

namespace {

/// Data that are linear in the point, with unit noise. The shares are pinned down far from their
/// bounds, so their prior is as good as flat and the posterior is normal.
struct LinearProblem {
  static constexpr int shares = 3;
  static constexpr int size = 43;
  static constexpr int data_count = 12;

  explicit LinearProblem(double strength) {
    Random random(5);
    slopes = strength * draw_normals(data_count, size, random) / std::sqrt(size);
    slopes.leftCols(shares) *= 150;
    VectorXd truth = draw_normals(size, 1, random);
    truth.head(shares) << 0.4, 0.5, 0.6;
    data = slopes * truth + draw_normals(data_count, 1, random);
    MatrixXd precision = slopes.transpose() * slopes;
    precision.diagonal().tail(size - shares).array() += 1;
    covariance = precision.inverse();
    mean = covariance * slopes.transpose() * data;
    log_evidence = (shares * std::log(2 * std::numbers::pi) - std::log(precision.determinant()) +
                    mean.dot(precision * mean) - data.squaredNorm()) /
                   2;
  }

  [[nodiscard]] Likelihood likelihood() const {
    return {shares, size, [this](const MatrixXd& points, bool) {
              const MatrixXd residuals = -((slopes * points).colwise() - data);
              return Likelihood::Values{-residuals.colwise().squaredNorm().transpose() / 2,
                                        slopes.transpose() * residuals};
            }};
  }

  /// Of the coordinates, and of the data's own directions, along which the posterior is narrowest.
  void verify(const Chains& chains, double tolerance) const {
    MatrixXd views(size + data_count, size);
    views << MatrixXd::Identity(size, size), slopes;
    const MatrixXd seen = views * chains.thinned(100'000);
    const VectorXd deviations = (views * covariance * views.transpose()).diagonal().cwiseSqrt();
    for (int view = 0; view < views.rows(); ++view) {
      VERIFY_NEAR((seen.row(view).mean() - views.row(view).dot(mean)) / deviations[view], 0,
                  tolerance);
      VERIFY_NEAR(standard_deviation(seen.row(view).transpose()) / deviations[view], 1, tolerance);
    }
  }

  MatrixXd slopes, covariance;
  VectorXd data, mean;
  double log_evidence;
};

}  // namespace

class TestCo2Inference : public QObject {
  Q_OBJECT

 private slots:
  void hamiltonian_chains_recover_an_exact_posterior() {
    for (const double strength : {1.0, 20.0}) {
      const LinearProblem problem(strength);
      const auto likelihood = problem.likelihood();
      const Chains chains =
          sample_by_hamiltonian(likelihood, anneal(likelihood, 16, Random(1), {}, {}), 600, {});
      QVERIFY(chains.has_converged());
      problem.verify(chains, 0.15);
    }
  }

  void pcn_chains_recover_the_same_posterior() {
    const LinearProblem problem(1);
    const Chains chains = sample_by_pcn(problem.likelihood(), Random(1), 200'000, {});
    QVERIFY(chains.has_converged());
    problem.verify(chains, 0.4);
  }

  void chains_that_are_cut_short_say_so() {
    const LinearProblem problem(20);
    const Chains chains = sample_by_pcn(problem.likelihood(), Random(1), 1'000, {});
    QVERIFY(!chains.has_converged());
    QCOMPARE(chains.iterations, 1'000);
  }

  void r_hat_sees_a_drift_that_all_chains_share() {
    Random random(2);
    std::vector<MatrixXd> draws;
    for (int draw = 0; draw < 200; ++draw) {
      draws.push_back(draw_normals(2, chain_count, random));
      draws.back().row(1).array() += draw / 100.0;
    }
    const VectorXd r_hat = split_r_hat(draws, 2);
    VERIFY_NEAR(r_hat[0], 1, 0.01);
    QVERIFY(r_hat[1] > r_hat_limit);
  }

  void annealing_finds_the_exact_evidence() {
    for (const double strength : {1.0, 5.0}) {
      const LinearProblem problem(strength);
      const VectorXd logs = anneal(problem.likelihood(), 100, Random(3), {}, {}).log_evidence;
      VERIFY_NEAR(log_sum_exp(logs) - std::log(island_count), problem.log_evidence, 0.5);
    }
  }

  void errors_near_the_posterior_replace_the_bias_and_most_of_the_covariance() {
    Random random(4);
    const ErrorModel everywhere(2 * draw_normals(3, 2'000, random));
    const ErrorModel near = everywhere.updated_by(0.5 * draw_normals(3, 2'000, random).array() + 1);
    VERIFY_NEAR(everywhere.covariance.trace(), 12, 0.6);
    VERIFY_NEAR(near.bias.mean(), 1, 0.03);
    VERIFY_NEAR(near.covariance.trace(), 0.78, 0.05);
  }

  void a_reading_is_worth_what_its_noise_allows() {
    Random random(6);
    const MatrixXd quantity = draw_normals(1, 500, random);
    VERIFY_NEAR(share_explained(quantity, quantity), 0.5, 0.04);
    VERIFY_NEAR(share_explained(3 * quantity, quantity), 0.9, 0.02);
    QVERIFY(share_explained(10 * draw_normals(40, 60, random), quantity.leftCols(60)) < 0.05);
  }

  void schedules_keep_the_past_and_the_training_range() {
    const Study study;
    const Strategy followed{{10, 15, 25}, {1.2, 0.8, 1}};
    Random random(7);
    for (const double fixed_years : {0.0, 5.0, 10.0, 20.0, 45.0}) {
      for (int trial = 0; trial < 50; ++trial) {
        ScheduleSpace::Point point;
        for (double& share : point) share = std::clamp(random.uniform(-0.3, 1.3), 0.0, 1.0);
        const Strategy strategy = ScheduleSpace{study, followed, fixed_years}.at(point);
        QVERIFY(check_strategy(study, strategy) && is_within_training(study, strategy));
        const auto state_at = [](const Strategy& each, double year) {
          int stage = 0;
          for (double end = each.stage_years[0]; end < year;) end += each.stage_years[++stage];
          return std::pair(stage, each.first_well_mt_year[stage]);
        };
        for (int year = 0; year < fixed_years; ++year)
          QCOMPARE(state_at(strategy, year + 0.5), state_at(followed, year + 0.5));
      }
    }
  }

  void the_search_corrects_a_misleading_surrogate() {
    const Study study;
    const auto cost_about = [](double best_rate) -> Cost {
      return [=](const Strategy& strategy) {
        double mean_rate = 0;
        for (int stage = 0; stage < stage_count; ++stage)
          mean_rate += strategy.stage_years[stage] * strategy.first_well_mt_year[stage] / 50;
        return std::pow(mean_rate - best_rate, 2) + std::pow(strategy.stage_years[0] / 50 - 0.6, 2);
      };
    };
    const Cost truth = cost_about(1.2);
    const auto cost_after = [&](int rounds) {
      return truth(search_schedules({study, study.base_strategy}, cost_about(0.9), truth, rounds,
                                    Random(1)));
    };
    QVERIFY(cost_after(14) < cost_after(1) / 4);
  }
};

}  // namespace stratarank::co2

QTEST_GUILESS_MAIN(stratarank::co2::TestCo2Inference)
#include "test_co2_inference.moc"
