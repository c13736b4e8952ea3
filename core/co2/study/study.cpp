#include "co2/study/study.h"

#include "co2/study/settings.h"

#include <numeric>
#include <utility>

namespace stratarank::co2 {

Resolution resolution_of(GridPreset preset) {
  switch (preset) {
    case GridPreset::coarse: return {{20, 16}, {18, 14}, 1, {1, 1, 2, 1, 1, 9, 1}};
    case GridPreset::medium: return {{30, 26}, {26, 22}, 1, {1, 2, 3, 2, 2, 15, 1}};
    case GridPreset::fine: return {{46, 42}, {36, 34}, 2, {2, 3, 7, 3, 3, 21, 2}};
    case GridPreset::paper: return {{69, 62}, {48, 48}, 2, {6, 6, 24, 6, 5, 25, 6}};
  }
  std::unreachable();
}

std::array<double, stratum::count + 1> Study::horizons_m() const {
  const double upper_top_m = upper.depth_m - upper.thickness_m / 2;
  const double middle_top_m = middle.depth_m - middle.thickness_m / 2;
  const double target_base_m = target.top_m + target.thickness_m;
  return {upper_top_m - site.overburden_m,
          upper_top_m,
          upper_top_m + upper.thickness_m,
          middle_top_m,
          middle_top_m + middle.thickness_m,
          target.top_m,
          target_base_m,
          target_base_m + site.underburden_m};
}

Result<void> check_strategy(const Study& study, const Strategy& strategy) {
  const auto& [years, rates] = strategy;
  const auto& schedule = study.schedule;
  if (!(std::abs(std::reduce(years.begin(), years.end()) - schedule.injection_years) <= 1e-9) ||
      std::ranges::min(years) < 0)
    return refuse({"The stages must add up to {} years.", schedule.injection_years});
  if (!std::ranges::all_of(
          rates, [&](double rate) { return rate >= 0 && rate <= schedule.total_mt_year; }))
    return refuse(
        {"The first well's rates must be from 0 to {} Mt a year.", schedule.total_mt_year});
  return {};
}

Fingerprint Study::fingerprint() const {
  Fingerprint fingerprint;
  for_each_setting(
      *this, [&](const char*, const char*, const auto& value, Range) { fingerprint.add(value); });
  return fingerprint;
}

}  // namespace stratarank::co2
