#include "co2/geomodel/site.h"

#include "co2/model/constants.h"

#include <cmath>
#include <map>
#include <utility>

namespace stratarank::co2 {

Site::Site(Study settings) : study(std::move(settings)), layout(study), basis(study, layout) {
  shared_.grid = layout.grid;
  fill_with_brine();
  shared_.rock_compressibility_per_pa = study.physics.rock_compressibility_per_mpa / megapascal_pa;
  shared_.porosity_pressure_pa =
      initial_pressure_pa(study.target.top_m + study.target.thickness_m / 2);
  shared_.longest_step_s = study.schedule.longest_step_years * year_s;
  for (const double year : report_years()) shared_.report_times_s.push_back(year * year_s);
}

std::vector<double> Site::report_years() const {
  const double last = study.schedule.injection_years + study.schedule.rest_years;
  std::vector<double> years;
  for (int report = 1; report < last / study.outputs.every_years - 1e-3; ++report)
    years.push_back(report * study.outputs.every_years);
  years.push_back(last);
  return years;
}

void Site::fill_with_brine() {
  const auto& physics = study.physics;
  const BlockGrid& grid = layout.grid;
  const double base_m = study.horizons_m().back() + study.anticline.relief_m;
  pressure_by_metre_pa_ = {atmosphere_pa};
  for (int metre = 0; metre <= base_m; ++metre) {
    const double above_pa = pressure_by_metre_pa_.back();
    pressure_by_metre_pa_.push_back(
        above_pa + gravity_m_s2 * brine_density_kg_m3(above_pa, study.temperature_c(metre + 0.5),
                                                      physics.salinity));
  }

  // Cells keep their initial temperature, and share a table with those in the same narrow band.
  constexpr double band_c = 2;
  const double highest_pa = study.wells.pressure_limit * pressure_by_metre_pa_.back();
  std::map<long, int> table_of_band;
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const double depth_m = grid.depth_m(grid.place(cell));
    const long band = std::lround(study.temperature_c(depth_m) / band_c);
    const auto [entry, is_new] = table_of_band.emplace(band, table_of_band.size());
    if (is_new) {
      shared_.fluid_tables.push_back(tabulate_fluids(
          static_cast<double>(band) * band_c, physics.salinity, physics.dissolution, highest_pa));
    }
    shared_.table_of_cell.push_back(entry->second);
    shared_.initial_pressures_pa.push_back(initial_pressure_pa(depth_m));
  }
}

double Site::initial_pressure_pa(double depth_m) const {
  const auto metre = static_cast<std::size_t>(depth_m);
  return std::lerp(pressure_by_metre_pa_[metre], pressure_by_metre_pa_[metre + 1],
                   depth_m - std::floor(depth_m));
}

std::vector<Rock> Site::build_rocks(const Case& chosen) const {
  const auto& given = chosen.metaparameters;
  const BlockGrid& grid = layout.grid;
  const Eigen::VectorXd field = basis.field(chosen.latent);
  const auto target_rock = [&](BlockGrid::Place at) -> UniformRock {
    const auto layers = layout.strata_k[stratum::target];
    const int column =
        (at.j - layout.target_j.first) * layout.target_i.size() + at.i - layout.target_i.first;
    const double ln_k = given[meta::mean_ln_k] +
                        given[meta::sd_ln_k] * field[column * layers.size() + at.k - layers.first];
    const auto within = [](double value, Pair limits) {
      return std::clamp(value, limits[0], limits[1]);
    };
    return {within(std::exp(ln_k), study.target.k_limits_md),
            within(given[meta::porosity_slope] * ln_k + given[meta::porosity_offset],
                   study.target.porosity_limits)};
  };
  const auto rock_in = [&](Zone zone, BlockGrid::Place at) -> UniformRock {
    switch (zone) {
      case Zone::caprock: return study.caprock;
      case Zone::upper: return study.upper.rock;
      case Zone::middle: return study.middle.rock;
      case Zone::target: return target_rock(at);
      case Zone::surroundings: return study.surroundings;
      case Zone::fault_1:
        return {std::pow(10, given[meta::log10_k_fault_1]), study.faults.porosity};
      case Zone::fault_2:
        return {std::pow(10, given[meta::log10_k_fault_2]), study.faults.porosity};
    }
    std::unreachable();
  };

  constexpr UniformRock of_entry_pressure{100, 0.2};
  std::vector<Rock> rocks;
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const auto at = grid.place(cell);
    const Zone zone = layout.zone(at);
    const auto [k_md, porosity] = rock_in(zone, at);
    const double anisotropy =
        zone == Zone::target ? std::pow(10, given[meta::log10_anisotropy]) : 1;
    const double leverett =
        std::sqrt(of_entry_pressure.k_md / k_md * porosity / of_entry_pressure.porosity);
    const bool is_at_edge =
        at.i == 0 || at.j == 0 || at.i == grid.nx() - 1 || at.j == grid.ny() - 1;
    rocks.push_back({porosity, k_md * millidarcy_m2, anisotropy * k_md * millidarcy_m2,
                     1000 * study.physics.entry_pressure_kpa * leverett,
                     is_at_edge && zone != Zone::caprock ? study.site.edge_pore_multiplier : 1});
  }
  return rocks;
}

std::vector<Stage> Site::build_stages(const Model& model, const Strategy& strategy) const {
  std::vector<Stage> stages;
  double years = 0;
  for (int number = 0; number < stage_count; ++number) {
    if (strategy.stage_years[number] == 0) continue;
    years += strategy.stage_years[number];
    Stage& stage = stages.emplace_back(years * year_s);
    const double first_mt_year = strategy.first_well_mt_year[number];
    for (const auto& [x_m, y_m] : study.wells.injectors_m) {
      const auto column = layout.grid.column_at(x_m, y_m);
      const double base_m =
          layout.grid.top_m({column.i, column.j, layout.strata_k[stratum::target].end});
      const double top_m = base_m - study.target.thickness_m * (number + 1) / stage_count;
      const double mt_year =
          stage.wells.empty() ? first_mt_year : study.schedule.total_mt_year - first_mt_year;
      stage.wells.push_back({model.perforate(column, top_m, base_m, study.wells.radius_m),
                             mt_year * megatonne_kg / year_s,
                             study.wells.pressure_limit * initial_pressure_pa(top_m), top_m});
    }
  }
  return stages;
}

Model Site::build_model(const Case& chosen) const {
  const auto& given = chosen.metaparameters;
  const auto& physics = study.physics;
  Model model = shared_;
  model.rocks = build_rocks(chosen);
  model.curves = {
      given[meta::irreducible_brine], physics.hysteresis ? given[meta::residual_co2] : 0,
      given[meta::co2_end_point],     physics.brine_exponent,
      physics.co2_exponent,           physics.pore_size_index};
  model.stages = build_stages(model, chosen.strategy);
  return model;
}

}  // namespace stratarank::co2
