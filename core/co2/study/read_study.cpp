#include "base/files.h"
#include "base/section.h"
#include "base/text.h"
#include "co2/study/read_interpretations.h"
#include "co2/study/settings.h"

#include <cmath>
#include <map>
#include <numeric>

namespace stratarank::co2 {
namespace {

constexpr std::uintmax_t most_bytes = 1'000'000;
constexpr double most_cells = 1'000'000;
constexpr double most_reports = 1'000;
constexpr double most_steps = 100'000;
constexpr double deepest_m = 5'000;
constexpr double hottest_c = 150;

constexpr std::array<Range, meta::count> allowed_metaparameters{{{-5, 10},
                                                                 {0, 4},
                                                                 {-4, 1},
                                                                 {0, 0.1},
                                                                 {0, 0.5},
                                                                 {-6, 4},
                                                                 {-6, 4},
                                                                 {0, 0.8},
                                                                 {0, 0.6},
                                                                 {0.01, 1}}};

/// The tables of the file, each opened once.
class Tables {
 public:
  explicit Tables(Section& root) : root_(root) {}
  Section& operator[](const std::string& name) {
    if (!opened_.contains(name)) opened_[name] = &root_.section(name);
    return *opened_[name];
  }

 private:
  Section& root_;
  std::map<std::string, Section*> opened_;
};

template <class Number>
void assign(Section& table, std::string_view key, double given, Range allowed, Number& value) {
  if (given < allowed.low || given > allowed.high) {
    table.complain(key, {"'{}' must be between {} and {}.", key, allowed.low, allowed.high});
  } else if (std::is_integral_v<Number> && given != std::floor(given)) {
    table.complain(key, {"'{}' must be a whole number.", key});
  } else {
    value = static_cast<Number>(given);
  }
}

template <class Value>
void read(Section& table, std::string_view key, Value& value, Range allowed) {
  if constexpr (std::is_same_v<Value, bool>) {
    value = table.flag(key).value_or(value);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    if (const auto given = table.number(key)) assign(table, key, *given, allowed, value);
  } else if (const auto given = table.numbers(key, value.size())) {
    for (std::size_t n = 0; n < value.size(); ++n)
      assign(table, key, (*given)[n], allowed, value[n]);
  }
}

void read_strategy(Section& table, const Study& study, Strategy& strategy) {
  const auto& schedule = study.schedule;
  auto& [years, rates] = strategy;

  read(table, "stage_years", years, {0, schedule.injection_years});
  read(table, "first_well_mt_year", rates, {0, schedule.total_mt_year});
  if (table.has("stage_years")) table.take(check_strategy(study, strategy), "stage_years");
}

void read_cases(Tables& tables, Study& study) {
  for (const auto& [index, name] : magic_enum::enum_entries<meta::Name>()) {
    const Range allowed = allowed_metaparameters[index];
    if (const auto range = tables["prior"].range(name)) {
      assign(tables["prior"], name, range->low, allowed, study.prior[index].low);
      assign(tables["prior"], name, range->high, allowed, study.prior[index].high);
    }
    read(tables["base"], name, study.base[index], allowed);
  }
  auto& [years, rates] = study.base_strategy;
  years = {0, 0, study.schedule.injection_years};
  rates.fill(study.schedule.total_mt_year / 2);
  read_strategy(tables["base"], study, study.base_strategy);
}

void read_assimilation(Tables& tables, Study& study) {
  read(tables["surrogate"], "runs", study.surrogate.runs, {fewest_runs, most_runs});
  read(tables["surrogate"], "test_runs", study.surrogate.test_runs, {10, 10'000});
  read(tables["surrogate"], "epochs", study.surrogate.epochs, {1, 10'000});
  study.surrogate.optimiser =
      tables["surrogate"].choice<Optimiser>("optimiser").value_or(study.surrogate.optimiser);
  Section& table = tables["monitoring"];
  auto& monitoring = study.monitoring;
  monitoring.file = table.path("file").value_or("");
  monitoring.strategy = study.base_strategy;
  read_strategy(table, study, monitoring.strategy);
  read(table, "saturation_sigma", monitoring.saturation_sigma, {1e-4, 1});
  read(table, "pressure_sigma_mpa", monitoring.pressure_sigma_mpa, {1e-4, 100});
  read(table, "check_runs", monitoring.check_runs, {10, 64});
}

void check_geometry(Tables& tables, const Study& study) {
  const auto horizons = study.horizons_m();
  if (horizons.front() < 0)
    tables["site"].complain("overburden_m", "The overburden reaches above the ground.");
  if (std::ranges::adjacent_find(horizons, std::greater_equal()) != horizons.end())
    tables["middle"].complain(
        "depth_m",
        "The upper, middle and target aquifers must lie in that order, with caprock between.");
  if (study.anticline.relief_m >= study.target.top_m / 2)
    tables["anticline"].complain(
        "relief_m", "The relief must be less than half the depth of the target's top.");
  const double base_m = horizons.back() + study.anticline.relief_m;
  if (base_m > deepest_m || study.temperature_c(base_m) > hottest_c) {
    tables["target"].complain(
        "top_m", {"The model reaches {} m and {} °C. The limits are {} m and {} °C.",
                  rounded(base_m), rounded(study.temperature_c(base_m)), deepest_m, hottest_c});
  }

  const auto is_in_target = [&](int axis, double position_m) {
    return position_m > study.target_span_m(axis).low &&
           position_m < study.target_span_m(axis).high;
  };
  const auto [west_m, east_m] = study.faults.x_m;
  const double width_m = study.faults.width_m;
  if (!is_in_target(0, west_m - width_m) || !is_in_target(0, east_m + width_m) ||
      east_m - west_m < 2 * width_m)
    tables["faults"].complain(
        "x_m", "The faults must lie apart, from west to east, well within the target.");
  for (int axis = 0; axis < 2; ++axis) {
    if (study.target.size_m[axis] >= study.site.size_m[axis])
      tables["target"].complain("size_m", "The target must be smaller than the site.");
    for (int well = 0; well < 2; ++well) {
      for (const auto& [kind, positions] :
           {std::pair{"injector", study.wells.injectors_m}, {"monitor", study.wells.monitors_m}}) {
        const auto key = fmt::format("{}_{}_m", kind, well + 1);
        if (!is_in_target(axis, positions[well][axis]))
          tables["wells"].complain(key, {"'{}' lies outside the target.", key});
      }
    }
  }
}

void check_grid(Section& table, const Study& study) {
  const auto& [cells, target_cells, fault_cells, layers] = study.grid;
  const double count = 1.0 * cells[0] * cells[1] * std::reduce(layers.begin(), layers.end());
  if (count > most_cells)
    table.complain("cells", {"The grid has {} cells. The limit is {}.", count, most_cells});
  if (cells[0] < target_cells[0] + 2 || cells[1] < target_cells[1] + 2)
    table.complain("cells", "'cells' must exceed 'target_cells' by at least 2 each way.");
  if (target_cells[0] < 2 * fault_cells + 3)
    table.complain("target_cells",
                   "'target_cells' must leave at least 3 columns beside those of the faults.");
  if (study.target.size_m[1] / target_cells[1] < 10 * study.wells.radius_m)
    table.complain("target_cells",
                   "A cell must be at least ten times as long as the wells' radius.");
}

void check_cases(Tables& tables, const Study& study) {
  const auto check_order = [&](const char* table, const char* key, Pair ends) {
    if (ends[0] > ends[1])
      tables[table].complain(key, {"'{}' must give the lower value first.", key});
  };
  check_order("target", "k_limits_md", study.target.k_limits_md);
  check_order("target", "porosity_limits", study.target.porosity_limits);
  check_order("schedule", "first_well_share", study.schedule.first_well_share);

  const auto check_residuals = [&](const char* table, double brine, double co2) {
    if (brine + co2 > 0.95)
      tables[table].complain(
          "residual_co2",
          "'irreducible_brine' and 'residual_co2' must not add up to more than 0.95.");
  };
  check_residuals("prior", study.prior[meta::irreducible_brine].high,
                  study.prior[meta::residual_co2].high);
  check_residuals("base", study.base[meta::irreducible_brine], study.base[meta::residual_co2]);

  const auto& schedule = study.schedule;
  if (stage_count * schedule.shortest_stage_years > schedule.injection_years)
    tables["schedule"].complain("shortest_stage_years",
                                "Three of the shortest stages are longer than the injection.");
  const double years = schedule.injection_years + schedule.rest_years;
  if (years / study.outputs.every_years > most_reports)
    tables["outputs"].complain("every_years",
                               {"This makes more than the limit of {} reports.", most_reports});
  if (years / schedule.longest_step_years > most_steps)
    tables["schedule"].complain("longest_step_years",
                                {"This makes more than the limit of {} steps.", most_steps});
}

Result<Study> read_study(const Node& document, const std::filesystem::path& file,
                         std::optional<GridPreset> grid) {
  Problems problems;
  Section root(document, file, problems);
  if (root.text("kind") != "co2")
    return refuse("This is not a storage study, which starts with kind = \"co2\".", file);
  if (const double format = root.number("format").value_or(1); format != 1)
    return refuse({"This study is in format {}, and this Stratarank reads format 1.", format},
                  file);

  Tables tables(root);
  Study study{.title = root.text("title").value_or(""),
              .grid = resolution_of(
                  tables["grid"].choice<GridPreset>("preset").value_or(GridPreset::coarse))};
  for_each_setting(study, [&](const char* table, const char* key, auto& value, Range allowed) {
    read(tables[table], key, value, allowed);
  });
  if (grid) study.grid = resolution_of(*grid);
  read_cases(tables, study);
  read_assimilation(tables, study);
  study.interpretations = read_interpretations(root, study.prior);
  root.reject_unknown_keys();
  check_geometry(tables, study);
  check_grid(tables["grid"], study);
  check_cases(tables, study);
  if (!problems.empty()) return std::unexpected(problems);
  return study;
}

}  // namespace

bool is_storage_study(const std::filesystem::path& file) {
  const auto document = parse_toml(read_bytes(file, most_bytes).value_or(""), file);
  return document && document->text_at("kind") == "co2";
}

Result<Study> parse_study(const std::string& text, const std::filesystem::path& file,
                          std::optional<GridPreset> grid) {
  return parse_toml(text, file).and_then([&](const Node& document) {
    return read_study(document, file, grid);
  });
}

Result<Study> load_study(const std::filesystem::path& file, std::optional<GridPreset> grid) {
  return read_bytes(file, most_bytes).and_then([&](const std::string& text) {
    return parse_study(text, file, grid);
  });
}

}  // namespace stratarank::co2
