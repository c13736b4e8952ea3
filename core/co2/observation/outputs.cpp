#include "co2/observation/outputs.h"

#include "co2/model/constants.h"
#include "co2/model/inventory.h"

#include <Eigen/Geometry>

namespace stratarank::co2 {
namespace {

void add_column(Eigen::MatrixXd& series, const Eigen::ArrayXd& column) {
  series.conservativeResize(column.size(), series.cols() + 1);
  series.rightCols(1) = column;
}

void add_column(Eigen::MatrixXd& series, double value) {
  add_column(series, Eigen::ArrayXd::Constant(1, value));
}

/// The bulk volume of the grid-aligned box round each injector's plume in the target's layers. A
/// cell belongs to the nearer injector.
Eigen::Array2d footprints_m3(const Site& site, const Snapshot& state) {
  const BlockGrid& grid = site.layout.grid;
  std::array<Eigen::AlignedBox3i, 2> boxes;
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const auto at = grid.place(cell);
    if (state.saturation[cell] <= site.study.outputs.footprint_saturation ||
        !site.layout.strata_k[stratum::target].holds(at.k))
      continue;
    const auto distance_m = [&](int well) {
      const auto [x_m, y_m] = site.study.wells.injectors_m[well];
      return std::hypot(grid.x_m(at.i) - x_m, grid.y_m(at.j) - y_m);
    };
    boxes[distance_m(0) <= distance_m(1) ? 0 : 1].extend(Eigen::Vector3i(at.i, at.j, at.k));
  }
  Eigen::Array2d volumes_m3 = Eigen::Array2d::Zero();
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const auto at = grid.place(cell);
    for (int well = 0; well < 2; ++well)
      if (boxes[well].contains(Eigen::Vector3i(at.i, at.j, at.k)))
        volumes_m3[well] += grid.volume_m3(at);
  }
  return volumes_m3;
}

}  // namespace

MonitoredCells::MonitoredCells(const Site& site, std::span<const Pair> wells_m) {
  const Layout& layout = site.layout;
  for (const auto& [x_m, y_m] : wells_m) {
    const int top = layout.grid.cell(layout.grid.column_at(x_m, y_m));
    for (const double level : site.study.outputs.saturation_levels)
      saturation.push_back(top + layout.target_layer(level));
    for (const auto aquifer : {stratum::upper, stratum::middle})
      pressure.push_back(top + layout.strata_k[aquifer].first);
    for (const double level : site.study.outputs.pressure_levels)
      pressure.push_back(top + layout.target_layer(level));
  }
}

void Outputs::measure(const Site& site, const Model& model, const Snapshot& state) {
  const Inventory held(model, state);
  const auto target_layers = site.layout.strata_k[stratum::target];
  double mobile_kg = 0, above_residual_kg = 0, leaked_kg = 0, rise_pa_m3 = 0, target_m3 = 0;
  for (int cell = 0; cell < model.grid.cells(); ++cell) {
    const auto at = model.grid.place(cell);
    const double now = state.saturation[cell];
    const double peak = state.peak_saturation[cell];
    if (now > 0) {
      if (model.curves.co2_permeability({now}, peak).value > site.study.outputs.mobile_permeability)
        mobile_kg += held.free_kg[cell];
      above_residual_kg += held.free_kg[cell] * std::max(0.0, 1 - model.curves.trapped(peak) / now);
    }
    if (at.k < target_layers.first) leaked_kg += held.free_kg[cell] + held.dissolved_kg[cell];
    if (site.layout.zone(at) == Zone::target) {
      rise_pa_m3 +=
          model.pore_volume_m3(cell) * (state.pressure_pa[cell] - model.initial_pressures_pa[cell]);
      target_m3 += model.pore_volume_m3(cell);
    }
  }

  const MonitoredCells monitored(site);
  const double injected_kg = state.injected_kg.sum();
  add_column(years, state.time_s / year_s);
  add_column(saturation, state.saturation(monitored.saturation));
  add_column(pressure_mpa, state.pressure_pa(monitored.pressure) / megapascal_pa);
  add_column(injected_mt, injected_kg / megatonne_kg);
  add_column(mobile_mt, mobile_kg / megatonne_kg);
  add_column(trapped_mt, (held.free_kg.sum() - mobile_kg) / megatonne_kg);
  add_column(dissolved_mt, held.dissolved_kg.sum() / megatonne_kg);
  add_column(above_residual_mt, above_residual_kg / megatonne_kg);
  add_column(leaked_mt, leaked_kg / megatonne_kg);
  add_column(footprint_km3, footprints_m3(site, state) / 1e9);
  add_column(well_injected_mt, state.injected_kg / megatonne_kg);
  add_column(well_pressure_mpa, state.well_pressure_pa / megapascal_pa);
  add_column(pressure_rise_mpa, rise_pa_m3 / target_m3 / megapascal_pa);
  const Eigen::Array2d gained_kg(held.free_kg.sum() + held.dissolved_kg.sum() - injected_kg,
                                 held.brine_gained_kg.sum());
  add_column(mass_error, gained_kg / std::max(injected_kg, 1.0));
}

}  // namespace stratarank::co2
