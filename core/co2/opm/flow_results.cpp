#include "co2/opm/flow_results.h"

#include "base/text.h"
#include "co2/model/constants.h"
#include "co2/opm/deck.h"
#include "co2/opm/eclipse_file.h"

#include <map>

namespace stratarank::co2 {
namespace {

using Arrays = std::map<std::string, EclipseArray>;

/// The last array of each name in each report step, which begins at an array named `opening`.
std::vector<Arrays> split_by_step(std::vector<EclipseArray> file, std::string_view opening) {
  std::vector<Arrays> steps;
  for (auto& array : file) {
    if (steps.empty() || array.name == opening) steps.emplace_back();
    auto& entry = steps.back()[array.name];
    entry = std::move(array);
  }
  return steps;
}

RunFailed missing(std::string_view name) {
  return RunFailed({"OPM Flow's results have no {}.", name});
}

class Summary {
 public:
  explicit Summary(std::filesystem::path deck) {
    auto names = split_by_step(read_eclipse_file(deck.replace_extension("SMSPEC")), "");
    if (names.empty()) throw missing("summary");
    keywords_ = names.front()["KEYWORDS"].words;
    wells_ = names.front()["WGNAMES"].words;
    auto file = read_eclipse_file(deck.replace_extension("UNSMRY"));
    time_steps = static_cast<int>(std::ranges::count(file, "PARAMS", &EclipseArray::name));
    for (auto& step : split_by_step(std::move(file), "SEQHDR"))
      rows_.push_back(step["PARAMS"].numbers);
  }

  [[nodiscard]] double value(std::size_t step, std::string_view keyword,
                             std::string_view well = {}) const {
    for (std::size_t n = 0;
         step < rows_.size() && n < std::min({keywords_.size(), wells_.size(), rows_[step].size()});
         ++n)
      if (keywords_[n] == keyword && (well.empty() || wells_[n] == well)) return rows_[step][n];
    throw missing(keyword);
  }

  int time_steps = 0;

 private:
  std::vector<std::string> keywords_, wells_;
  std::vector<std::vector<double>> rows_;
};

void read_cells(const Model& model, Arrays& arrays, Snapshot& state) {
  const auto order = cells_in_deck_order(model.grid);
  const auto field = [&](const std::string& name) {
    const auto& numbers = arrays[name].numbers;
    if (numbers.size() != order.size()) throw missing(name);
    Eigen::ArrayXd values(order.size());
    for (std::size_t n = 0; n < order.size(); ++n) values[order[n]] = numbers[n];
    if (!values.allFinite()) throw missing(name);
    return values;
  };
  state.pressure_pa = field("PRESSURE") * bar_pa;
  state.saturation = field("SGAS");
  state.peak_saturation = state.peak_saturation.max(state.saturation);
  if (arrays.contains("SGMAX")) state.peak_saturation = state.peak_saturation.max(field("SGMAX"));
  if (!model.dissolves()) return;
  const Eigen::ArrayXd co2_per_brine = field("RS") * standard_co2_kg_m3 / standard_brine_kg_m3;
  for (const int cell : order) {
    const FluidTable& table = model.fluids(cell);
    state.dissolved_kg_m3[cell] = table.dissolved_kg_m3(
        co2_per_brine[cell], table.at(state.pressure_pa[cell]).brine_kg_m3.value);
  }
}

/// Flow can shut a well that troubles it, and still end without an error. One that the aquifer's
/// own pressure has stopped is in order.
bool is_under_control(const Injection& well, double rate_kg_s, double well_pa,
                      const Snapshot& state) {
  constexpr double nearly = 0.99;
  const double cell_pa = state.pressure_pa[well.perforations.front().cell];
  return rate_kg_s >= nearly * well.rate_kg_s ||
         std::max(well_pa, cell_pa) >= nearly * well.limit_pa;
}

}  // namespace

Effort read_flow_results(const Model& model, std::filesystem::path deck,
                         const SnapshotSink& on_report) {
  const auto periods = model.periods();
  const Summary summary(deck);
  auto steps = split_by_step(read_eclipse_file(deck.replace_extension("UNRST")), "SEQNUM");
  if (steps.size() == periods.size() + 1) steps.erase(steps.begin());  // the initial state
  if (steps.size() != periods.size())
    throw RunFailed("OPM Flow stopped before the end of the schedule.");

  const Eigen::ArrayXd by_cell = Eigen::ArrayXd::Zero(model.grid.cells());
  const Eigen::ArrayXd by_well = Eigen::ArrayXd::Zero(model.wells());
  Snapshot state{0, by_cell, by_cell, by_cell, by_cell, by_well, by_well};
  for (std::size_t step = 0; step < periods.size(); ++step) {
    const auto& [end_s, stage, is_reported] = periods[step];
    state.time_s = end_s;
    read_cells(model, steps[step], state);
    for (int well = 0; well < model.wells(); ++well) {
      const auto name = well_name(well);
      state.injected_kg[well] = summary.value(step, "WGIT", name) * standard_co2_kg_m3;
      state.well_pressure_pa[well] = summary.value(step, "WBHP", name) * bar_pa;
      const double rate_kg_s = summary.value(step, "WGIR", name) * standard_co2_kg_m3 / day_s;
      if (stage &&
          !is_under_control(stage->wells[well], rate_kg_s, state.well_pressure_pa[well], state))
        throw RunFailed({"OPM Flow had shut well {} by {} years.", name, rounded(end_s / year_s)});
    }
    if (is_reported) on_report(state);
  }
  return {.steps = summary.time_steps};
}

}  // namespace stratarank::co2
