#include "co2/opm/deck.h"

#include "co2/model/constants.h"

#include <fmt/format.h>

namespace stratarank::co2 {
namespace {

constexpr double centipoise_pa_s = 1e-3;

class DeckWriter {
 public:
  explicit DeckWriter(const Model& model)
      : model_(model),
        grid_(model.grid),
        has_hysteresis_(model.curves.residual_co2 > 0),
        has_capillarity_(model.rocks.front().entry_pressure_pa > 0) {}

  std::string write() && {
    write_run();
    write_grid();
    write_properties();
    write_initial_state();
    write_schedule();
    return std::move(text_);
  }

 private:
  template <class... Values>
  void line(fmt::format_string<Values...> pattern, Values&&... values) {
    fmt::format_to(std::back_inserter(text_), pattern, std::forward<Values>(values)...);
    text_ += '\n';
  }

  /// Equal neighbours are written as COUNT*VALUE, and lines stay within the format's 132 columns.
  void list(const char* keyword, const std::vector<double>& values) {
    line("{}", keyword);
    int items = 0;
    for (auto first = values.begin(); first != values.end();) {
      const auto end =
          std::find_if(first, values.end(), [&](double value) { return value != *first; });
      if (end - first > 1) text_ += fmt::format("{}*", end - first);
      text_ += fmt::format("{:.9g}{}", *first, ++items % 5 == 0 ? '\n' : ' ');
      first = end;
    }
    line("/");
  }

  void cell_list(const char* keyword, const std::function<double(int)>& value_of) {
    std::vector<double> values;
    for (const int cell : cells_in_deck_order(grid_)) values.push_back(value_of(cell));
    list(keyword, values);
  }
  void rock_list(const char* keyword, double Rock::* property, double unit = 1) {
    cell_list(keyword, [&](int cell) { return model_.rocks[cell].*property / unit; });
  }

  void write_run();
  void write_grid();
  void write_properties();
  void write_curves(double peak);
  void write_live_brine(const FluidTable& table);
  void write_initial_state();
  void write_schedule();
  void write_connections(const std::string& name, const Injection& well);
  void write_stage(const Stage& stage);

  static constexpr int curve_intervals = 100;
  const Model& model_;
  const BlockGrid& grid_;
  bool has_hysteresis_;
  bool has_capillarity_;
  std::string text_;
};

void DeckWriter::write_run() {
  line("-- CO2 storage, from Stratarank. The oil is brine and the gas is CO2.");
  line("RUNSPEC\nDIMENS\n{} {} {} /\nMETRIC\nOIL\nGAS", grid_.nx(), grid_.ny(), grid_.nz);
  if (model_.dissolves()) line("DISGAS");
  if (has_hysteresis_) line("SATOPTS\nHYSTER /");
  if (has_capillarity_) line("ENDSCALE\n/");
  line("TABDIMS\n{0} {1} {2} {3} 1 {3} /", has_hysteresis_ ? 2 : 1, model_.fluid_tables.size(),
       curve_intervals + 2, model_.fluid_tables.front().rows.size() + 2);
  line("WELLDIMS\n{0} {1} 1 {0} /\nSTART\n1 JAN 2000 /\nUNIFOUT", model_.wells(), grid_.nz);
}

void DeckWriter::write_grid() {
  line("\nGRID");
  const auto [top_m, base_m] = std::ranges::minmax(grid_.corner_depths_m);
  std::vector<double> values;
  for (const double y_m : grid_.y_edges_m)
    for (const double x_m : grid_.x_edges_m)
      values.append_range(std::array{x_m, y_m, top_m, x_m, y_m, base_m});
  list("COORD", values);
  values.clear();
  // Every cell lists its own corners, so inner ones come twice along each axis.
  for (int k = 1; k <= 2 * grid_.nz; ++k)
    for (int j = 1; j <= 2 * grid_.ny(); ++j)
      for (int i = 1; i <= 2 * grid_.nx(); ++i)
        values.push_back(grid_.corner_depth_m(i / 2, j / 2, k / 2));
  list("ZCORN", values);
  rock_list("PORO", &Rock::porosity);
  rock_list("PERMX", &Rock::horizontal_m2, millidarcy_m2);
  line("COPY\nPERMX PERMY /\n/");
  rock_list("PERMZ", &Rock::vertical_m2, millidarcy_m2);
  rock_list("MULTPV", &Rock::pore_multiplier);
}

/// The drainage curves for a peak of 0, and the bounding imbibition curves for the highest peak.
void DeckWriter::write_curves(double peak) {
  const Curves& curves = model_.curves;
  const auto write_row = [&](double saturation) {
    line("{:.9g} {:.9g} {:.9g} {:.9g}", saturation,
         curves.co2_permeability({saturation}, peak).value,
         curves.brine_permeability({saturation}).value,
         has_capillarity_ ? curves.capillary_pressure({saturation}).value : 0);
  };
  const double first = curves.trapped(peak);
  if (first > 0) write_row(0);
  for (int row = 0; row <= curve_intervals; ++row)
    write_row(std::lerp(first, curves.most_co2(), 1.0 * row / curve_intervals));
  line("/");
}

void DeckWriter::write_live_brine(const FluidTable& table) {
  const int rows = static_cast<int>(table.rows.size());
  const double highest_pa = table.pressure_pa(rows);
  // One branch: brine with a fixed share of CO2, from its bubble point up.
  const auto write_branch = [&](double co2_per_brine, double bubble_pa, int intervals) {
    line("{:.9g}", co2_per_brine * standard_brine_kg_m3 / standard_co2_kg_m3);
    for (int n = 0; n <= intervals; ++n) {
      const double pressure_pa = std::lerp(bubble_pa, highest_pa, 1.0 * n / intervals);
      const double m3_kg =
          1 / table.at(pressure_pa).brine_kg_m3.value + co2_per_brine * table.dissolved_m3_kg;
      line("  {:.9g} {:.10g} {:.9g}{}", pressure_pa / bar_pa, standard_brine_kg_m3 * m3_kg,
           table.brine_viscosity_pa_s / centipoise_pa_s, n == intervals ? " /" : "");
    }
  };
  write_branch(0, table.first_pa / 100, rows / 4 + 1);
  for (int row = 0; row < rows; ++row) {
    const double dissolved = table.rows[row].saturated_kg_m3;
    write_branch(
        dissolved / (table.rows[row].brine_kg_m3 * (1 - dissolved * table.dissolved_m3_kg)),
        table.pressure_pa(row), 2);
  }
}

void DeckWriter::write_properties() {
  line("\nPROPS\nTOLCRIT\n1e-20 /\nSGOF");
  write_curves(0);
  if (has_hysteresis_) {
    write_curves(model_.curves.most_co2());
    line(
        "-- Killough's model for the gas alone, with Land's trapping unmodified\nEHYSTR\n1* 2 1* 0 "
        "KR /");
  }
  if (has_capillarity_) {
    const double largest = model_.curves.capillary_pressure({model_.curves.most_co2()}).value;
    rock_list("PCG", &Rock::entry_pressure_pa, bar_pa / largest);
  }
  const auto for_each_table = [&](const char* keyword, const auto& write_table) {
    line("{}", keyword);
    for (const FluidTable& table : model_.fluid_tables) {
      write_table(table);
      line("/");
    }
  };
  for_each_table("DENSITY", [&](const FluidTable&) {
    line("{0} {0} {1}", standard_brine_kg_m3, standard_co2_kg_m3);
  });
  for_each_table("ROCK", [&](const FluidTable&) {
    line("{:.9g} {:.9g}", model_.porosity_pressure_pa / bar_pa,
         model_.rock_compressibility_per_pa * bar_pa);
  });
  for_each_table("PVDG", [&](const FluidTable& table) {
    for (int row = 0; const auto& fluid : table.rows) {
      line("{:.9g} {:.9g} {:.9g}", table.pressure_pa(row++) / bar_pa,
           standard_co2_kg_m3 / fluid.co2_kg_m3,
           fluid.co2_kg_m3 / fluid.co2_fluidity / centipoise_pa_s);
    }
  });
  if (model_.dissolves())
    return for_each_table("PVTO", [&](const FluidTable& table) { write_live_brine(table); });
  for_each_table("PVDO", [&](const FluidTable& table) {
    for (int row = 0; const auto& fluid : table.rows) {
      line("{:.9g} {:.10g} {:.9g}", table.pressure_pa(row++) / bar_pa,
           standard_brine_kg_m3 / fluid.brine_kg_m3, table.brine_viscosity_pa_s / centipoise_pa_s);
    }
  });
}

void DeckWriter::write_initial_state() {
  line("\nREGIONS");
  cell_list("PVTNUM", [&](int cell) { return model_.table_of_cell[cell] + 1; });
  if (has_hysteresis_) line("SATNUM\n{0}*1 /\nIMBNUM\n{0}*2 /", grid_.cells());
  line("\nSOLUTION");
  cell_list("PRESSURE", [&](int cell) { return model_.initial_pressures_pa[cell] / bar_pa; });
  line("SGAS\n{}*0 /", grid_.cells());
  if (model_.dissolves()) line("RS\n{}*0 /", grid_.cells());
}

/// Every stage lists the well's whole column, so that the connections keep their order.
void DeckWriter::write_connections(const std::string& name, const Injection& well) {
  const auto write_layer = [&](int k, const char* state, double factor) {
    line("{0} 2* {1} {1} {2} 1* {3:.9g} 0.2 /", name, k + 1, state, factor);
  };
  constexpr double negligible = 1e-6;
  auto at = grid_.place(well.perforations.front().cell);
  line("COMPDAT");
  for (at.k = 1; at.k < grid_.nz; ++at.k) {
    const auto open = std::ranges::find(well.perforations, grid_.cell(at), &Perforation::cell);
    if (open == well.perforations.end()) {
      write_layer(at.k, "SHUT", negligible);
    } else {
      write_layer(at.k, "OPEN", open->well_index_m3 * day_s * bar_pa / centipoise_pa_s);
    }
  }
  line(
      "-- OPM Flow 2022.10 fails if a gas well's last connection is idle, so this one takes a "
      "trace.");
  write_layer(0, "OPEN", negligible);
  line("/");
}

void DeckWriter::write_stage(const Stage& stage) {
  line("WELSPECS");
  for (int number = 0; const Injection& well : stage.wells) {
    const int first_cell = well.perforations.front().cell;
    const auto column = grid_.place(first_cell);
    if (column.k == 0) throw Failure("A deck's wells must lie below its top layer.");
    line("{} CO2 {} {} {:.9g} GAS 2* SHUT NO {} /", well_name(number++), column.i + 1, column.j + 1,
         well.datum_m, model_.table_of_cell[first_cell] + 1);
  }
  line("/\nCOMPORD\n'*' INPUT /\n/");
  for (int number = 0; const Injection& well : stage.wells) {
    const auto name = well_name(number++);
    write_connections(name, well);
    line("WCONINJE\n{} GAS {} RATE {:.9g} 1* {:.9g} /\n/", name,
         well.rate_kg_s > 0 ? "OPEN" : "SHUT", well.rate_kg_s * day_s / standard_co2_kg_m3,
         well.limit_pa / bar_pa);
  }
}

void DeckWriter::write_schedule() {
  line("\nSUMMARY\nWGIT\n/\nWGIR\n/\nWBHP\n/\n\nSCHEDULE\nRPTRST\nBASIC=2 /");
  const Stage* stage = nullptr;
  double time_s = 0;
  for (const auto& period : model_.periods()) {
    if (period.stage && period.stage != stage) write_stage(*period.stage);
    if (!period.stage && stage) line("WELOPEN\n'*' SHUT /\n/");
    stage = period.stage;
    line("TSTEP\n{:.12g} /", (period.end_s - time_s) / day_s);
    time_s = period.end_s;
  }
  line("END");
}

}  // namespace

std::string eclipse_deck(const Model& model) { return DeckWriter(model).write(); }

std::vector<int> cells_in_deck_order(const BlockGrid& grid) {
  std::vector<int> cells;
  for (int k = 0; k < grid.nz; ++k)
    for (int j = 0; j < grid.ny(); ++j)
      for (int i = 0; i < grid.nx(); ++i) cells.push_back(grid.cell({i, j, k}));
  return cells;
}

std::string well_name(int well) { return fmt::format("I{}", well + 1); }

}  // namespace stratarank::co2
