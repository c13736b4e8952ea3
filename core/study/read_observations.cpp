#include "base/limits.h"
#include "base/text.h"
#include "import/well_table.h"
#include "study/study_parts.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace stratarank {
namespace {

constexpr double default_head_sigma_m = 0.01;
/// A well test samples far less ground than a cell.
constexpr double default_test_sigma_log10 = 0.5;

void read_period(Section& section, WellTableOptions& options) {
  options.date_order = section.choice<DateOrder>("date_order");
  if (!section.has("period")) return;
  std::vector<Date> dates;
  for (const auto& text : section.texts("period")) {
    const auto date = text.size() >= 10 && text[4] == '-' ? parse_date(text, {}) : std::nullopt;
    if (date) dates.push_back(*date);
  }
  if (dates.size() == 2 && dates[0] <= dates[1]) {
    options.period = {dates[0], dates[1]};
  } else {
    section.complain("period", "'period' is a first and a last day: [2006-10-01, 2006-10-31].");
  }
}

Result<Point> to_metres(WellPlace place, const Site& site) {
  if (is_in_degrees(place.crs) && site.frame.working_crs().empty()) {
    return refuse("The wells are in longitude and latitude, so the site needs a crs.");
  }
  if (place.crs.empty() && place.unit_m && !site.frame.is_reprojected() &&
      std::abs(*place.unit_m / site.frame.unit_m() - 1) > 1e-5) {
    if (!site.has_stated_unit) {
      return refuse(
          {"The wells' coordinates are in {}, and the site states no unit. Set its length_unit.",
           length_unit_name(*place.unit_m)});
    }
    return *place.unit_m * place.position;
  }
  return site.frame.to_metres({&place.position, 1}, place.crs).transform([&] {
    return place.position;
  });
}

Problem explain_outside(const WellValue& well, const Result<Point>& position, const Site& site) {
  const auto at = [&](Message message) { return Problem{std::move(message), well.file, well.row}; };
  const auto lands_inside = [&](const WellPlace& place) {
    const auto moved = to_metres(place, site);
    return moved && site.holds(*moved);
  };
  const Point given = well.place.position;
  if (lands_inside({{given.y, given.x}, well.place.crs, well.place.unit_m})) {
    return at({"Well {} has its axes swapped: it is inside the site only with x and y exchanged.",
               well.name});
  }
  if (well.place.crs.empty() && lands_inside({given, longitude_latitude})) {
    return at({"Well {} is in longitude and latitude. Set crs = \"EPSG:4326\" for its table.",
               well.name});
  }
  if (!position) return {position.error().front().message, well.file};
  return at(
      {"Well {} lies {} m outside the site. Mend its coordinates, or exclude it with a reason.",
       well.name, rounded(nearest_on(site.outline, *position).distance)});
}

/// The table of a section, with every position in metres and inside the site.
std::optional<WellTable> read_placed_table(Section& section, Study& study, Measured measured) {
  const auto options = read_table_options(section, study, measured);
  const auto crs = section.text("crs");
  if (section.keys().empty() || !section.require("file")) return std::nullopt;
  auto table = section.take(read_well_table(options), "file");
  if (!table) return std::nullopt;
  study.notes.append_range(table->notes);

  std::set<std::string> names;
  for (const auto& well : table->values) names.insert(well.name);
  if (names.size() > limits::wells) {
    section.complain("file",
                     {"The table has {} wells, and the limit is {}.", names.size(), limits::wells});
    return std::nullopt;
  }

  Problems outside;
  std::map<std::string, std::optional<Point>> placed;
  for (auto& well : table->values) {
    const auto [entry, is_new] = placed.try_emplace(well.name);
    if (!is_new) continue;
    if (crs && (well.place.crs.empty() || is_in_degrees(*crs))) well.place.crs = *crs;
    const auto position = to_metres(well.place, study.site);
    if (position && study.site.holds(*position)) {
      entry->second = *position;
    } else if (!well.is_excluded) {
      append(outside, {explain_outside(well, position, study.site)});
    }
  }
  std::erase_if(table->values, [&](const WellValue& well) { return !placed[well.name]; });
  for (auto& well : table->values) well.place = {*placed[well.name]};
  if (!outside.empty()) section.take(Result<void>(std::unexpected(outside)), "file");
  return table;
}

struct Entry {
  int probe;
  double value;
  double sigma;
};

void add_wells(const WellTable& table, double sigma, Study& study,
               std::vector<std::pair<std::string, std::vector<Entry>>>& cases) {
  auto& probes = study.observations.probes;
  std::map<std::string, Probe> by_name;
  std::map<std::pair<double, double>, std::string> by_position;
  for (const auto& well : table.values) {
    const Point at = well.place.position;
    const Probe probe{.name = well.name, .position = at, .row = static_cast<int>(by_name.size())};
    if (!by_name.try_emplace(well.name, probe).second || well.is_excluded) continue;
    if (const auto [other, is_alone] = by_position.try_emplace({at.x, at.y}, well.name);
        !is_alone) {
      study.notes.push_back(
          {{"Wells {} and {} are at the same place, and both count.", other->second, well.name},
           well.file,
           well.row});
    }
  }
  probes.append_range(std::views::values(by_name));
  study.observations.well_count = static_cast<int>(probes.size());
  study.observations.has_named_cases = table.has_cases;

  std::map<std::string, std::size_t> case_numbers;
  for (const auto& well : table.values) {
    if (well.is_excluded) continue;
    const auto [number, is_new] =
        case_numbers.try_emplace(lower_case(well.case_name), cases.size());
    if (is_new) cases.push_back({well.case_name, {}});
    const auto probe =
        std::ranges::lower_bound(probes, well.name, {}, &Probe::name) - probes.begin();
    cases[number->second].second.push_back(
        {static_cast<int>(probe), well.value, well.sigma.value_or(sigma)});
  }
}

/// Well tests and river gains, which hold for every case.
std::vector<Entry> read_other_evidence(Section& root, Study& study) {
  auto& probes = study.observations.probes;
  std::vector<Entry> entries;
  const auto add = [&](Probe probe, double value, double sigma) {
    entries.push_back({static_cast<int>(probes.size()), value, sigma});
    probes.push_back(std::move(probe));
  };
  auto& tests = root.section("well_tests");
  const double sigma = tests.positive("sigma").value_or(default_test_sigma_log10);
  if (auto table = read_placed_table(tests, study, Measured::conductivity)) {
    std::ranges::sort(table->values, {}, &WellValue::name);
    const auto kind =
        table->is_transmissivity ? ObservationKind::transmissivity : ObservationKind::conductivity;
    for (const auto& test : table->values) {
      if (!test.is_excluded)
        add({kind, test.name, test.place.position}, test.value, test.sigma.value_or(sigma));
    }
  }
  for (auto* gain : root.sections("gain")) {
    const auto river = gain->require("river") ? gain->text("river") : std::nullopt;
    const auto reach = read_feature_name(*gain, "reach", study.site);
    const auto read_rate = [&](std::string_view key, bool is_positive) {
      gain->require(key);
      const auto rate = read_value(*gain, key, {dimension::volume_rate, 1, is_positive}, study);
      if (rate && (rate->factor.span() > 0 || rate->surface))
        gain->complain(key, {"'{}' must be one number.", key});
      return rate.value_or(Value{}).factor.low;
    };
    const double flow = read_rate("flow", false);
    add({ObservationKind::flow, river.value_or(""), {}, reach.value_or(Shapes{})}, flow,
        read_rate("sigma", true));
  }
  return entries;
}

}  // namespace

WellTableOptions read_table_options(Section& section, Study& study, Measured measured) {
  WellTableOptions options{.measured = measured};
  options.file = input_path(section, "file", study).value_or("");
  options.locations = input_path(section, "locations", study).value_or("");
  options.table.sheet = section.text("sheet").value_or("");
  options.table.decimal = section.choice<DecimalMark>("decimal");
  options.table.no_data = section.texts("no_data");
  options.reduction = section.choice<Reduction>("reduce");
  options.aquifers = section.texts("aquifer");
  read_period(section, options);
  auto& columns = section.section("columns");
  for (const Column column : magic_enum::enum_values<Column>()) {
    if (auto title = columns.text(key_of(column))) {
      options.table.columns[column] = *title;
    }
  }
  auto& exclusions = section.section("exclude");
  for (const auto& name : exclusions.keys()) {
    options.exclusions[name] = exclusions.text(name).value_or("");
    if (trimmed(options.exclusions[name]).empty()) {
      exclusions.complain(name, {"Give the reason for excluding {}.", name});
    }
  }
  if (measured == Measured::head) {
    options.unit = read_unit(section, "unit", dimension::length);
    if (!options.unit && study.site.head_unit_m != 1) options.unit = study.site.head_unit_m;
  } else if (const auto name = section.text("unit")) {
    options.unit = unit_in_si(*name, dimension::area_rate).or_else([&] {
      return read_unit(section, "unit", dimension::velocity);
    });
  }
  return options;
}

void read_observations(Section& root, Study& study) {
  auto& section = root.section("observations");
  const auto sigma = section.positive("sigma");
  const auto unit = read_unit(section, "unit", dimension::length).value_or(study.site.head_unit_m);
  std::vector<std::pair<std::string, std::vector<Entry>>> cases;
  if (const auto table = read_placed_table(section, study, Measured::head)) {
    add_wells(*table, sigma ? *sigma * unit : default_head_sigma_m, study, cases);
    if (!sigma && !std::ranges::all_of(table->values, [](const WellValue& well) {
          return well.sigma.has_value();
        })) {
      study.notes.push_back(default_note(
          section, {"Default: heads are measured to {} m. The model's own error is estimated.",
                    default_head_sigma_m}));
    }
  }
  const auto others = read_other_evidence(root, study);
  for (auto& [name, entries] : cases) {
    std::ranges::sort(entries, {}, &Entry::probe);
    Case set{.name = name, .head_count = static_cast<int>(entries.size())};
    entries.append_range(others);
    set.values.resize(std::ssize(entries));
    set.sigmas.resize(std::ssize(entries));
    for (const auto& [row, entry] : std::views::enumerate(entries)) {
      set.probes.push_back(entry.probe);
      set.values[row] = entry.value;
      set.sigmas[row] = entry.sigma;
    }
    study.observations.cases.push_back(std::move(set));
  }
}

}  // namespace stratarank
