#include "bench/ranking_experiment.h"

#include "base/random.h"
#include "base/statistics.h"
#include "bench/truths.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using Eigen::VectorXd;

/// Means of named values, in the order of their first mention.
class Tally {
 public:
  void add(const std::string& name, double value) {
    if (!sums_.contains(name)) names_.push_back(name);
    sums_[name].first += value;
    sums_[name].second += 1;
  }
  [[nodiscard]] Figures means(const std::string& suffix) const {
    Figures figures;
    for (const auto& name : names_)
      figures.emplace_back(name + suffix, sums_.at(name).first / sums_.at(name).second);
    return figures;
  }

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::pair<double, double>> sums_;
};

struct KnownCase {
  const Truths* truths;
  int number;
  VectorXd heads;  ///< at all the wells
};

std::vector<KnownCase> make_cases(const Plan& plan, const std::vector<Truths>& families,
                                  int count) {
  std::vector<KnownCase> cases;
  for (const auto& [family, truths] : std::views::enumerate(families)) {
    const int own = std::max(1, count / (family == 0 ? 1 : truths.is_written ? 3 : 20));
    for (int number = 0; number < own; ++number) cases.push_back({&truths, number});
  }
  read_each(
      FlowSolver(plan.candidates.front().model), static_cast<int>(cases.size()),
      [&](int set) { return Realisation{cases[set].truths->field(cases[set].number)}; },
      [&](int set, const Readings& readings) {
        VectorXd& heads = cases[set].heads = readings.terms.col(0);
        const double noise = 0.01 * heads.cwiseAbs().mean();
        Random random = Random(plan.options.seed + 1).branch(set);
        for (double& head : heads) head += noise * random.normal();
      });
  return cases;
}

/// The study with some of its wells, chosen at random, and a case for each truth.
Study with_cases(Study study, const std::vector<KnownCase>& known, int wells, std::uint64_t seed) {
  const Observations all = std::exchange(study.observations, {.well_count = wells});
  Indices chosen = count_up(all.well_count);
  std::ranges::sort(chosen, {}, [&](int well) { return Random(seed).branch(well).bits(); });
  chosen.resize(wells);
  for (const int well : chosen) study.observations.probes.push_back(all.probes[well]);
  for (const auto& each : known)
    study.observations.cases.push_back(
        {{}, count_up(wells), each.heads(chosen), all.cases.front().sigmas(chosen), wells});
  return study;
}

void tally_ranking(const Truths& truths, int source, const CaseRanking& ranking, Tally& tally) {
  const double none_fits = ranking.verdict == Verdict::none_fits ? 1 : 0;
  if (!truths.is_written) {
    tally.add("unrelated_none_fits", none_fits);

    return tally.add(truths.name + "_none_fits", none_fits);
  }
  const auto add = [&](const char* name, double value) {
    tally.add(truths.name == "written" ? name : truths.name + "_" + name, value);
  };
  const Standing& best = ranking.standings[ranking.winner()];
  const bool is_right = ranking.winner() == source;
  const auto by_paper = std::ranges::max_element(ranking.standings, {}, &Standing::paper_weight);
  add("true_first", is_right ? 1 : 0);
  add("true_first_by_paper_score", by_paper == ranking.standings.begin() + source ? 1 : 0);
  add("winner_weight", best.weight);
  add("winner_weight_error", best.weight_error);
  add("clear", ranking.verdict == Verdict::clear ? 1 : 0);
  add("clear_and_wrong", ranking.verdict == Verdict::clear && !is_right ? 1 : 0);
  if (ranking.verdict == Verdict::clear) add("right_when_clear", is_right ? 1 : 0);
  add("none_fits", none_fits);
  add("sets_a_well_aside",
      std::ranges::any_of(ranking.roles, &ObservationRole::is_unexplained) ? 1 : 0);
  add("held_out_rmse", best.held_out_rmse);
  add("kriging_held_out_rmse", ranking.kriging_rmse.value_or(0));
  add("block_rmse", best.block_rmse);
  add("kriging_block_rmse", ranking.kriging_block_rmse.value_or(0));
  add("paper_rmse", by_paper->paper.value().rmse);
}

double log_evidence_of_one_gaussian(const Responses& ensemble, const Case& observed) {
  const Eigen::MatrixXd readings = ensemble.at({});
  Eigen::MatrixXd covariance = typical_covariance(readings, observed.head_count);
  covariance.diagonal() += observed.sigmas.cwiseAbs2();
  return GaussianFit(covariance, observed.values - readings.rowwise().mean(),
                     GaussianFit::Detail::density)
             .log_density[0] +
         std::log(ensemble.steady_share());
}

class Examiner {
 public:
  Examiner(const Plan& plan, const Weighing& weighing, const Outcome& outcome, Tally& tally)
      : plan_(plan),
        weighing_(weighing),
        outcome_(outcome),
        tally_(tally),
        means_(plan.candidates.size()) {
    for_each_index(static_cast<int>(means_.size()), [&](int number) {
      constexpr int count = 400;
      means_[number].setZero(plan.domain.size());
      for (int member = 0; member < count; ++member)
        means_[number] += plan.candidates[number].ensemble.field(member) / count;
    });
  }

  void examine(const KnownCase& known, int set, const Job& job) {
    const auto count = static_cast<int>(plan_.candidates.size());
    const int source = known.number % count;
    const Case& observed = plan_.study.observations.cases[set];
    const auto posteriors = outcome_.posteriors(set, job);
    const auto picks_source = [&](const auto& log_evidence_of) {
      return std::ranges::max(count_up(count), {}, log_evidence_of) == source ? 1 : 0;
    };
    tally_.add("refined_true_first", outcome_.ranking.cases[set].winner() == source ? 1 : 0);
    tally_.add("refined_true_first_by_laplace",
               picks_source([&](int i) { return posteriors[i].log_evidence; }));
    tally_.add("refined_true_first_by_one_gaussian", picks_source([&](int i) {
                 return log_evidence_of_one_gaussian(weighing_.contender(i).ensemble, observed);
               }));

    const Posterior& own = posteriors[source];
    const Field truth = known.truths->field(known.number);
    for (const auto& [name, field] :
         {std::pair<std::string, Field>{"ensemble_mean", means_[source]},
          {"inferred", outcome_.inversions[source]->inferred_field(set)},
          {"refined", own.best.field}}) {
      tally_.add(name + "_log10_rmse", root_mean_square(field - truth));
      tally_.add(name + "_relative_error", relative_conductivity_error(field, truth));
    }
    tally_.add("refined_rmse", root_mean_square(own.heads - observed.heads()));
    tally_.add(
        "truth_within_two_sd",
        ((own.best.field - truth).array().abs() < 2 * own.log10_sd.array()).cast<double>().mean());
  }

 private:
  const Plan& plan_;
  const Weighing& weighing_;
  const Outcome& outcome_;
  Tally& tally_;
  std::vector<Field> means_;
};

}  // namespace

Figures recover_known_truths(const Study& study, const ExperimentOptions& options, Store& store,
                             const Job& job) {
  const Plan whole = or_throw(make_plan(study, options.run));
  std::vector families{written_truths(whole), patchy_truths(whole)};
  families.append_range(unrelated_truths(whole, options.data));
  const auto known = make_cases(whole, families, options.cases);

  Figures figures{{"cases", options.cases}, {"wells", options.well_counts.front()}};
  for (const int wells : options.well_counts) {
    const Plan plan =
        or_throw(make_plan(with_cases(study, known, wells, options.run.seed), options.run));
    Problems notes;
    const Weighing weighing(plan, store, job, notes);
    Outcome outcome = weigh_study(plan, weighing);
    invert_study(plan, weighing, store, job, {}, outcome);

    Tally tally;
    tally.add("foreseen_true_first", outcome.ranking.overall.calibration.right_share());
    for (const auto& [each, ranking] : std::views::zip(known, outcome.ranking.cases))
      tally_ranking(*each.truths, each.number % static_cast<int>(plan.candidates.size()), ranking,
                    tally);
    Examiner examiner(plan, weighing, outcome, tally);
    for (const auto& [set, each] : std::views::enumerate(known)) {
      if (!each.truths->is_written || each.number >= options.refined_cases) continue;
      job.report({{"Refining {} truths", each.truths->name}, each.number, options.refined_cases});
      examiner.examine(each, static_cast<int>(set), job);
    }
    figures.append_range(tally.means(
        wells == options.well_counts.front() ? "" : fmt::format("_at_{}_wells", wells)));
  }
  return figures;
}

}  // namespace stratarank
