#include "co2/geomodel/case.h"

namespace stratarank::co2 {
Strategy draw_strategy(const Study& study, Random random) {
  const auto& schedule = study.schedule;
  // Two uniform cuts give the flat Dirichlet distribution.
  const double first = random.uniform();
  const Range cuts = Range::between(first, random.uniform());
  const std::array shares{cuts.low, cuts.span(), 1 - cuts.high};
  const double spare_years = schedule.injection_years - stage_count * schedule.shortest_stage_years;
  Strategy strategy{};
  for (int stage = 0; stage < stage_count; ++stage) {
    strategy.stage_years[stage] = schedule.shortest_stage_years + shares[stage] * spare_years;
    strategy.first_well_mt_year[stage] =
        schedule.total_mt_year *
        random.uniform(schedule.first_well_share[0], schedule.first_well_share[1]);
  }
  return strategy;
}

bool is_within_training(const Study& study, const Strategy& strategy) {
  constexpr double slack = 1e-9;
  const auto& schedule = study.schedule;
  const auto [least_rate, most_rate] = std::ranges::minmax(strategy.first_well_mt_year);
  return std::ranges::min(strategy.stage_years) >= schedule.shortest_stage_years - slack &&
         least_rate >= schedule.first_well_share[0] * schedule.total_mt_year - slack &&
         most_rate <= schedule.first_well_share[1] * schedule.total_mt_year + slack;
}

std::vector<Case> under(const Strategy& strategy, std::span<const Case> cases) {
  std::vector changed(std::from_range, cases);
  for (Case& each : changed) each.strategy = strategy;
  return changed;
}

Case draw_case(const Study& study, int latent_size, std::uint64_t seed, int number) {
  const Random root = Random(seed).branch(number);
  Case drawn{study.base, Eigen::VectorXd(latent_size), study.base_strategy};
  Random for_field = root.branch(0);
  for (double& weight : drawn.latent) weight = for_field.normal();
  if (number == 0) return drawn;
  Random for_prior = root.branch(1);
  for (int n = 0; n < meta::count; ++n) drawn.metaparameters[n] = for_prior.within(study.prior[n]);
  drawn.strategy = draw_strategy(study, root.branch(2));
  return drawn;
}

}  // namespace stratarank::co2
