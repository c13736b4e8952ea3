#include "co2/pipeline/planning.h"

#include "store/datasets.h"

namespace stratarank::co2 {
namespace {

/// Raise this with any change that alters the answer.
constexpr int version = 1;
constexpr int rounds = 14;
constexpr int estimated_rocks = 32;

Outcome outcome_of(const Eigen::MatrixXd& forecasts) {
  const Eigen::VectorXd last = forecasts.bottomRows(row::count).rowwise().mean();
  return {last[row::injected], last[row::mobile]};
}

/// Neighbours in the list are of different chains, and its two ends are far apart in each chain.
std::vector<Case> from_one_end(const Belief& belief, int count, bool is_first) {
  const std::span cases(belief.cases);
  const auto kept = std::min<std::size_t>(count, cases.size());
  return {std::from_range, is_first ? cases.first(kept) : cases.last(kept)};
}

}  // namespace

std::vector<Case> rocks_to_search(const Belief& belief) {
  return from_one_end(belief, searched_rocks, true);
}
std::vector<Case> rocks_to_check(const Belief& belief) {
  return from_one_end(belief, checked_rocks, false);
}

Outcome simulate_outcome(const Context& context, std::span<const Case> rocks,
                         const Strategy& strategy, const Message& task) {
  return outcome_of(context.simulate(under(strategy, rocks), task, 0).forecasts);
}

Optimum optimise_schedule(const Context& context, const Training& training, const Belief& belief,
                          bool from_start) {
  const Site& site = context.site;
  const Study& study = site.study;
  const bool has_past = !from_start && belief.known_reports > 0;
  const ScheduleSpace space{study, has_past ? study.monitoring.strategy : study.base_strategy,
                            has_past ? site.report_years()[belief.known_reports - 1] : 0};
  if (space.fixed_years >= study.schedule.injection_years)
    throw BadInput({{"Injection has ended by the last measurement, so nothing is left to plan."}});
  const auto estimate = [&](std::span<const Case> rocks, const Strategy& strategy) {
    return outcome_of(within_bounds(site, training.surrogate->predict(under(strategy, rocks))));
  };

  const Fingerprint inputs(version, training.fingerprint.hex(), belief.fingerprint.hex(),
                           space.fixed_years, space.followed.stage_years,
                           space.followed.first_well_mt_year);
  const Record found = context.store.obtain("co2-schedule", inputs, [&] {
    const auto rocks = rocks_to_search(belief);
    int round = 0;
    const Job quiet{context.job.stop, [&](const Progress&) {
                      context.job.report({"Searching for a schedule", round, rounds});
                    }};
    // A few rocks would favour whichever well they happen to suit. So the surrogate takes the mean
    // over many, and the simulator measures its error on the few.
    const auto many = from_one_end(belief, estimated_rocks, true);
    const Cost over_many = [&](const Strategy& strategy) {
      return cost_of(study, estimate(many, strategy));
    };
    const Strategy best = search_schedules(
        space, over_many,
        [&](const Strategy& strategy) {
          const Outcome outcome =
              simulate_outcome({site, context.seed, context.store, quiet}, rocks, strategy, {});
          ++round;
          quiet.report({});
          return over_many(strategy) + cost_of(study, outcome) -
                 cost_of(study, estimate(rocks, strategy));
        },
        rounds, context.random_for("schedule"));
    const auto check = [&](const Strategy& strategy, const Message& task) {
      const auto [injected_mt, mobile_mt] =
          simulate_outcome(context, rocks_to_check(belief), strategy, task);
      return Eigen::Vector2d(injected_mt, mobile_mt);
    };
    return Record{{{"stage_years", Eigen::Vector3d(best.stage_years.data())},
                   {"first_well_mt_year", Eigen::Vector3d(best.first_well_mt_year.data())},
                   {"best_mt", check(best, "Checking the best schedule")},
                   {"present_mt", check(space.followed, "Checking the present schedule")}}};
  });

  Strategy best{};
  std::ranges::copy(matrix_in(found, "stage_years", stage_count).reshaped(),
                    best.stage_years.begin());
  std::ranges::copy(matrix_in(found, "first_well_mt_year", stage_count).reshaped(),
                    best.first_well_mt_year.begin());
  const auto outcome = [&](const char* name) {
    const auto& masses = matrix_in(found, name, 2);
    return Outcome{masses(0), masses(1)};
  };
  return {{best, outcome("best_mt")},
          {space.followed, outcome("present_mt")},
          space.fixed_years,
          estimate(rocks_to_check(belief), best)};
}

}  // namespace stratarank::co2
