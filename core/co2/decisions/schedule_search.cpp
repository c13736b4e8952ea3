#include "co2/decisions/schedule_search.h"

#include "base/job.h"
#include "base/statistics.h"

#include <Eigen/Cholesky>

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Point = ScheduleSpace::Point;

struct Trial {
  Point point;
  Strategy strategy;
  double estimated = 0;
  double simulated = 0;
};

class Search {
 public:
  Search(const ScheduleSpace& space, const Cost& estimate, Random random)
      : space_(space), estimate_(estimate), random_(random) {}

  /// Some fall outside and are moved to the edge, where the best is often found.
  void add_candidates(int count, const Point& centre, double reach) {
    const std::size_t first = candidates_.size();
    for (int added = 0; added < count; ++added) {
      Point point = centre;
      for (double& share : point)
        share = std::clamp(share + random_.uniform(-reach, reach), 0.0, 1.0);
      candidates_.push_back({point, space_.at(point)});
    }
    for_each_index(count, [&](int added) {
      Trial& candidate = candidates_[first + added];
      candidate.estimated = estimate_(candidate.strategy);
    });
  }

  /// Simulates the candidate whose cost, less one deviation, is least.
  void try_the_most_promising(const Cost& simulate) {
    VectorXd bounds(candidates_.size());
    std::ranges::transform(candidates_, bounds.begin(), &Trial::estimated);
    if (!tried_.empty()) bounds += hopeful_errors();
    const auto chosen = candidates_.begin() + (std::ranges::min_element(bounds) - bounds.begin());
    Trial& trial = tried_.emplace_back(*chosen);
    trial.simulated = simulate(trial.strategy);
    std::erase_if(candidates_, [&](const Trial& each) { return each.strategy == trial.strategy; });
  }

  [[nodiscard]] Trial best() const { return std::ranges::min(tried_, {}, &Trial::simulated); }
  [[nodiscard]] bool has_candidates() const { return !candidates_.empty(); }

 private:
  /// Between strategies, and not points, of which many may stand for one strategy.
  [[nodiscard]] MatrixXd correlations(const std::vector<Trial>& others) const {
    const auto& schedule = space_.study.schedule;
    return MatrixXd::NullaryExpr(
        std::ssize(tried_), std::ssize(others), [&](auto row, auto column) {
          const Strategy& a = tried_[row].strategy;
          const Strategy& b = others[column].strategy;
          double squares = 0;
          for (int stage = 0; stage < stage_count; ++stage) {
            const double rates = (a.first_well_mt_year[stage] - b.first_well_mt_year[stage]) /
                                 schedule.total_mt_year;
            const double years =
                (a.stage_years[stage] - b.stage_years[stage]) / schedule.injection_years;
            const double weight =
                (a.stage_years[stage] + b.stage_years[stage]) / schedule.injection_years;
            squares += years * years + weight * rates * rates;
          }
          constexpr double correlation_length = 0.5;
          return smooth_correlation(std::sqrt(squares) / correlation_length);
        });
  }

  [[nodiscard]] VectorXd hopeful_errors() const {
    VectorXd errors(tried_.size());
    std::ranges::transform(tried_, errors.begin(),
                           [](const Trial& each) { return each.simulated - each.estimated; });
    MatrixXd among_tried = correlations(tried_);
    among_tried.diagonal().array() += 1e-3;
    const MatrixXd across = correlations(candidates_);
    const MatrixXd weights = among_tried.llt().solve(across);
    const VectorXd departures = errors.array() - errors.mean();
    const Eigen::ArrayXd unexplained = 1 - weights.cwiseProduct(across).colwise().sum().array();
    return (weights.transpose() * departures).array() -
           root_mean_square(errors) * unexplained.max(0).sqrt();
  }

  const ScheduleSpace& space_;
  const Cost& estimate_;
  Random random_;
  std::vector<Trial> candidates_, tried_;
};

}  // namespace

Strategy ScheduleSpace::at(const Point& point) const {
  const auto& schedule = study.schedule;
  const Range rates =
      Range{schedule.first_well_share[0], schedule.first_well_share[1]} * schedule.total_mt_year;
  Strategy strategy = followed;
  double start = 0;
  double followed_end = 0;
  for (int stage = 0; stage < stage_count; ++stage) {
    if (followed_end >= fixed_years)
      strategy.first_well_mt_year[stage] = rates.at(point[stage_count - 1 + stage]);
    followed_end += followed.stage_years[stage];
    const int stages_left = stage_count - 1 - stage;
    if (stages_left == 0) {
      strategy.stage_years[stage] = std::max(0.0, schedule.injection_years - start);
    } else if (followed_end >= fixed_years) {
      const double earliest = std::min(std::max(fixed_years, start + schedule.shortest_stage_years),
                                       schedule.injection_years);
      const double latest = schedule.injection_years - stages_left * schedule.shortest_stage_years;
      strategy.stage_years[stage] =
          Range{earliest, std::max(earliest, latest)}.at(point[stage]) - start;
    }
    start += strategy.stage_years[stage];
  }
  return strategy;
}

Strategy search_schedules(const ScheduleSpace& space, const Cost& estimate, const Cost& simulate,
                          int rounds, Random random) {
  Search search(space, estimate, random);
  search.add_candidates(300, Point::Constant(0.5), 0.65);
  for (int round = 0; round < rounds && search.has_candidates(); ++round) {
    search.try_the_most_promising(simulate);
    search.add_candidates(24, search.best().point, round % 2 == 0 ? 0.2 : 0.06);
  }
  return search.best().strategy;
}

}  // namespace stratarank::co2
