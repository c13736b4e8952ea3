#include "import/well_table.h"

#include "base/text.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace stratarank {
namespace {

using Readings = std::vector<const Reading*>;

struct Sample {
  const Reading* reading;
  double value;
  Date date;
};

/// Groups in order of first appearance, ignoring letter case.
std::vector<Readings> group_by(const Readings& readings, std::string Reading::* key) {
  std::map<std::string, std::size_t> position;
  std::vector<Readings> groups;
  for (const auto* reading : readings) {
    const auto [entry, is_new] = position.try_emplace(lower_case(reading->*key), groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(reading);
  }
  return groups;
}

double reduce(std::vector<Sample> samples, Reduction reduction) {
  if (reduction == Reduction::latest) return std::ranges::max(samples, {}, &Sample::date).value;
  std::ranges::sort(samples, {}, &Sample::value);
  const auto count = samples.size();
  if (reduction == Reduction::median) {
    return std::midpoint(samples[(count - 1) / 2].value, samples[count / 2].value);
  }
  return std::ranges::fold_left(samples | std::views::transform(&Sample::value), 0.0, std::plus()) /
         count;
}

class Reducer {
 public:
  Reducer(const WellTableOptions& options, const std::vector<Reading>& readings)
      : options_(options) {
    for (const auto& reading : readings) {
      if (reading.name.empty()) {
        problems_.push_back(reading.problem("The well has no name."));
      } else {
        readings_.push_back(&reading);
      }
      table_.has_cases = table_.has_cases || !reading.case_name.empty();
      table_.is_transmissivity = table_.is_transmissivity || reading.value(Column::transmissivity);
    }
  }

  Result<WellTable> run() {
    check_names();
    if (needs_dates()) settle_date_order();
    for (const auto& well : group_by(readings_, &Reading::name)) add_well(well);
    summarise();
    if (problems_.empty() && table_.values.empty()) {
      problems_ = table_.notes;
      problems_.push_back({"No well is left with a value.", options_.file});
    }
    std::ranges::stable_sort(problems_, {},
                             [](const Problem& p) { return std::tie(p.file, p.row); });
    if (!problems_.empty()) return std::unexpected(problems_);
    return std::move(table_);
  }

 private:
  [[nodiscard]] bool needs_dates() const {
    return options_.period || options_.reduction == Reduction::latest;
  }

  void check_names() {
    const auto check = [&](const std::string& wanted, std::string Reading::* key,
                           const char* text) {
      std::set<std::string> known;
      for (const auto* reading : readings_) {
        if (lower_case(reading->*key) == lower_case(wanted)) return;
        known.insert(reading->*key);
      }
      problems_.push_back(
          {{text, wanted, nearest_word(wanted, {known.begin(), known.end()})}, options_.file});
    };
    for (const auto& name : std::views::keys(options_.exclusions)) {
      check(name, &Reading::name, "There is no well '{}' to exclude. The nearest name is '{}'.");
    }
    for (const auto& aquifer : options_.aquifers) {
      check(aquifer, &Reading::aquifer, "No well is in the aquifer '{}'. The nearest is '{}'.");
    }
  }

  void settle_date_order() {
    const Reading* ambiguous = nullptr;
    date_order_ = options_.date_order;
    for (const auto* reading : readings_) {
      if (date_order_) return;
      const auto day_first = parse_date(reading->date, DateOrder::dmy);
      const auto month_first = parse_date(reading->date, DateOrder::mdy);
      if (day_first.has_value() != month_first.has_value()) {
        date_order_ = day_first ? DateOrder::dmy : DateOrder::mdy;
      } else if (day_first != month_first && !ambiguous) {
        ambiguous = reading;
      }
    }
    if (ambiguous && !date_order_) {
      problems_.push_back(ambiguous->problem(
          {R"('{}' may have the day or the month first. Set date_order to "dmy" or "mdy".)",
           ambiguous->date}));
    }
  }

  [[nodiscard]] bool in_chosen_aquifer(const Readings& well) const {
    return options_.aquifers.empty() || std::ranges::any_of(well, [&](const Reading* reading) {
             return std::ranges::contains(options_.aquifers, lower_case(reading->aquifer),
                                          lower_case);
           });
  }

  [[nodiscard]] std::optional<std::string> exclusion_of(const Reading& reading) const {
    for (const auto& [name, reason] : options_.exclusions) {
      if (lower_case(name) == lower_case(reading.name)) return reason;
    }
    return std::nullopt;
  }

  static const Reading* place_of(const Readings& well, Problems& problems) {
    const Reading* placed = nullptr;
    for (const auto* reading : well) {
      if (!reading->place) continue;
      if (!placed) {
        placed = reading;
      } else if (reading->place->position != placed->place->position) {
        problems.push_back(reading->problem(
            {"Well {} is duplicated: row {} puts it somewhere else.", reading->name, placed->row}));
      }
    }
    if (!placed && problems.empty()) {
      problems.push_back(well[0]->problem({"Well {} has no coordinates.", well[0]->name}));
    }
    return placed;
  }

  static std::optional<double> head_from_depth(const Reading& reading, const Readings& well,
                                               Problems& problems) {
    const auto depth = reading.value(Column::depth);
    if (!depth) return std::nullopt;
    std::set<double> references;
    for (const Column column : {Column::ground, Column::measuring_point}) {
      if (reading.depth_below.value_or(column) != column) continue;
      for (const auto* source : reading.value(column) ? Readings{&reading} : well) {
        if (const auto elevation = source->value(column)) references.insert(*elevation);
      }
    }
    if (references.size() == 1) return *references.begin() - *depth;
    problems.push_back(reading.problem(
        {references.empty()
             ? "Well {} has a depth to water, but not the elevation that it was measured from."
             : "Well {} has more than one elevation that its depth to water could be measured "
               "from. Say which in the heading, as in 'dtw (m btoc)' or 'dtw (m bgs)'.",
         reading.name}));
    return std::nullopt;
  }

  std::vector<Sample> samples_of(const Readings& of_case, const Readings& well,
                                 Problems& problems) const {
    std::vector<Sample> samples;
    for (const auto* reading : of_case) {
      const auto date =
          needs_dates() ? parse_date(reading->date, date_order_.value_or(DateOrder::dmy)) : Date{};
      if (!date) {
        problems.push_back(reading->problem(
            {"'{}' is not a date with a year of four digits, such as 2006-10-26.", reading->date}));
        continue;
      }
      if (options_.period && (*date < (*options_.period)[0] || *date > (*options_.period)[1]))
        continue;
      auto value = reading->value(Column::head);
      if (!value) value = reading->value(Column::transmissivity);
      if (!value) value = reading->value(Column::conductivity);
      if (!value) value = head_from_depth(*reading, well, problems);
      if (value) samples.push_back({reading, *value, *date});
    }
    return samples;
  }

  /// Rows with dates are a series. Rows without are a duplicate, unless the user asked to reduce.
  void check_repeats(const std::vector<Sample>& samples, Problems& problems) {
    const auto& first = samples.front();
    if (samples.size() == 1) return;
    if (options_.reduction || !first.reading->date.empty()) {
      ++series_;
      return;
    }
    for (const auto& repeat : samples | std::views::drop(1)) {
      const bool same = repeat.value == first.value;
      (same ? table_.notes : problems)
          .push_back(repeat.reading->problem(
              {same ? "Well {} is duplicated from row {}, and counts once."
                    : "Well {} is duplicated from row {} with another value. Remove one, or set "
                      "reduce.",
               repeat.reading->name, first.reading->row}));
    }
  }

  void add_well(const Readings& well) {
    Readings measurements;
    std::ranges::copy_if(well, std::back_inserter(measurements), &Reading::is_measurement);
    if (measurements.empty()) {
      unmeasured_.push_back(well[0]->name);
      return;
    }
    const auto& name = measurements[0]->name;
    static const auto sums =
        split("total totals sum mean average median min max minimum maximum", " ");
    if (std::ranges::contains(sums, lower_case(name))) {
      table_.notes.push_back(
          well[0]->problem({"'{}' is a summary and not a well, and is left out.", name}));
      return;
    }
    if (!in_chosen_aquifer(well)) {
      in_other_aquifers_.push_back(name);
      return;
    }

    Problems problems;
    for (const auto* reading : well) append(problems, reading->problems);
    const auto* placed = place_of(well, problems);
    const auto exclusion = exclusion_of(*well[0]);
    std::vector<WellValue> values;
    for (const auto& of_case : group_by(measurements, &Reading::case_name)) {
      const auto samples = samples_of(of_case, well, problems);
      if (samples.empty()) {
        if (!exclusion) unmeasured_.push_back(name);
        continue;
      }
      check_repeats(samples, problems);
      auto sigma = samples[0].reading->value(Column::sigma);
      if (!placed) continue;
      values.push_back({name, *placed->place, reduce(samples, reduction()),
                        sigma ? sigma : placed->value(Column::sigma), of_case[0]->case_name,
                        exclusion.has_value(), placed->file, placed->row});
    }
    if (exclusion) {
      table_.notes.push_back(
          measurements[0]->problem({"Well {} is excluded: {}", name, *exclusion}));
    } else {
      problems_.append_range(problems);
    }
    if (problems.empty()) table_.values.append_range(values);
    if (placed && !placed->datum.empty() && !values.empty()) datums_.insert(placed->datum);
  }

  [[nodiscard]] Reduction reduction() const {
    return options_.reduction.value_or(Reduction::median);
  }

  void summarise() {
    const auto note = [&](bool applies, Message message) {
      if (applies) table_.notes.push_back({std::move(message), options_.file});
    };
    unmeasured_.erase(std::ranges::unique(unmeasured_).begin(), unmeasured_.end());
    note(series_ > 0, {"Repeated readings were reduced to their {} at {} of the wells.",
                       magic_enum::enum_name(reduction()), series_});
    note(!unmeasured_.empty(), {options_.period ? "Left out, with no value in the period: {}."
                                                : "Left out, with no value: {}.",
                                joined(unmeasured_)});
    note(!in_other_aquifers_.empty(),
         {"Left out, in other aquifers: {}.", joined(in_other_aquifers_)});
    note(datums_.size() > 1, {"Elevations are above different datums ({}), and were not converted.",
                              joined({datums_.begin(), datums_.end()})});
  }

  const WellTableOptions& options_;
  Readings readings_;
  std::optional<DateOrder> date_order_;
  WellTable table_;
  Problems problems_;
  int series_ = 0;
  std::vector<std::string> unmeasured_;
  std::vector<std::string> in_other_aquifers_;
  std::set<std::string> datums_;
};

Problems check_named_columns(const std::vector<Table>& tables, const WellTableOptions& options) {
  Problems problems;
  std::vector<std::string> titles;
  for (const auto& table : tables) titles.append_range(table.header.cells);
  for (const auto& [column, title] : options.table.columns) {
    const auto holds_it = [&](const Table& table) {
      return table.has(column) && lower_case(table.title(column)).starts_with(lower_case(title));
    };
    if (std::ranges::any_of(tables, holds_it)) continue;
    problems.push_back(
        {{"There is no column '{}'. The nearest is '{}'.", title, nearest_word(title, titles)},
         options.file});
  }
  return problems;
}

}  // namespace

Result<WellTable> read_well_table(const WellTableOptions& options) {
  if (options.file.empty()) return refuse("There is no such file.");
  Problems problems;
  std::vector<Table> tables;
  for (const auto& path : {options.file, options.locations}) {
    if (path.empty()) continue;
    auto found = collect(read_tables(path, options.table), problems);
    if (found) tables.append_range(*found | std::views::as_rvalue);
  }
  if (problems.empty()) problems = check_named_columns(tables, options);
  if (!problems.empty()) return std::unexpected(problems);
  return read_readings(tables, options.measured, options.unit)
      .and_then(
          [&](const std::vector<Reading>& readings) { return Reducer(options, readings).run(); });
}

}  // namespace stratarank
