#include "co2/observation/measurements.h"

#include "base/text.h"
#include "co2/model/constants.h"
#include "co2/observation/monitoring_table.h"

#include <map>
#include <ranges>

namespace stratarank::co2 {
namespace {

constexpr std::size_t most_measurements = 2'000;

double sigma_of(const Study& study, Gauge gauge) {
  return gauge == Gauge::pressure ? study.monitoring.pressure_sigma_mpa
                                  : study.monitoring.saturation_sigma;
}

const std::vector<int>& cells_of(const MonitoredCells& cells, Gauge gauge) {
  return gauge == Gauge::pressure ? cells.pressure : cells.saturation;
}

/// Places the values of a table among the simulator's sensors and reports.
class Placer {
 public:
  explicit Placer(const Site& site) : site_(site), cells_(site), years_(site.report_years()) {}

  [[nodiscard]] BlockGrid::Place place_of(Gauge gauge, int sensor) const {
    return site_.layout.grid.place(cells_of(cells_, gauge)[sensor]);
  }

  [[nodiscard]] Result<Measurement> place(const MonitoringRow& row, Gauge gauge,
                                          double value) const {
    // "O1", "MW-2" or "monitor 1", but not an injector's "I1".
    const std::string name = lower_case(row.well);
    const auto digits = split(name, "abcdefghijklmnopqrstuvwxyz -_#.");
    const double well =
        digits.size() == 1 && !name.starts_with('i') ? to_number(digits[0]).value_or(0) : 0;
    if (well != 1 && well != 2) return refuse({"'{}' is not monitoring well 1 or 2.", row.well});
    const auto report = std::ranges::find_if(years_, [&](double year) {
      return std::abs(year - row.year) <= 0.01 * site_.study.outputs.every_years;
    });
    if (report == years_.end())
      return refuse(
          {"Year {} is not a report time. Years count from the start of injection, and "
           "'every_years' is {}.",
           rounded(row.year), site_.study.outputs.every_years});
    return find_sensor(gauge, well == 1 ? 0 : 1, row.depth_m).and_then([&](int sensor) {
      return in_cell(gauge, sensor, row.depth_m, value).transform([&](double moved) {
        return Measurement{gauge, sensor, static_cast<int>(report - years_.begin()), moved,
                           sigma_of(site_.study, gauge)};
      });
    });
  }

 private:
  [[nodiscard]] Result<int> find_sensor(Gauge gauge, int well, double depth_m) const {
    const BlockGrid& grid = site_.layout.grid;
    std::vector<std::string> spans;
    for (int sensor = well * sensors_a_well; sensor < (well + 1) * sensors_a_well; ++sensor) {
      const auto at = place_of(gauge, sensor);
      const double top_m = grid.top_m(at);
      if (depth_m >= top_m && depth_m <= top_m + grid.thickness_m(at)) return sensor;
      spans.push_back(fmt::format("{:.0f}–{:.0f}", top_m, top_m + grid.thickness_m(at)));
    }
    return refuse({"{} m is in no monitored layer of well {}, which are at {} m. '{}' moves them.",
                   rounded(depth_m), well + 1, joined(spans),
                   gauge == Gauge::pressure ? "pressure_levels" : "saturation_levels"});
  }

  [[nodiscard]] Result<double> in_cell(Gauge gauge, int sensor, double depth_m,
                                       double value) const {
    if (gauge == Gauge::saturation) {
      // Noise may take a small saturation below zero.
      if (value >= -0.2 && value <= 1) return value;
      return refuse(
          {"A saturation of {} is not a fraction. Is its heading missing a '%'?", rounded(value)});
    }
    const auto initial_mpa = [&](double at_m) {
      return site_.initial_pressure_pa(at_m) / megapascal_pa;
    };
    if (value < 0.5 * initial_mpa(depth_m) || value > 5 * initial_mpa(depth_m))
      return refuse(
          {"{} MPa is far from the initial pressure at this depth, {} MPa. Is the unit right?",
           rounded(value), rounded(initial_mpa(depth_m))});
    return value - initial_mpa(depth_m) +
           initial_mpa(site_.layout.grid.depth_m(place_of(gauge, sensor)));
  }

  const Site& site_;
  MonitoredCells cells_;
  std::vector<double> years_;
};

}  // namespace

Result<std::vector<Measurement>> read_measurements(const Site& site) {
  const auto& file = site.study.monitoring.file;
  if (file.empty())
    return refuse("The study has no measurements. Name their table as 'file' in [monitoring].");
  const auto rows = read_monitoring_table(file);
  if (!rows) return std::unexpected(rows.error());
  const Placer placer(site);
  std::map<std::tuple<Gauge, int, int, double>, Measurement> placed;
  Problems problems;
  for (const auto& row : *rows) {
    for (const auto& [gauge, value] :
         {std::pair{Gauge::saturation, row.saturation}, {Gauge::pressure, row.pressure_mpa}}) {
      if (!value) continue;
      const auto found = placer.place(row, gauge, *value);
      if (!found) {
        problems.push_back({found.error().front().message, file, row.number});
      } else if (!placed
                      .emplace(std::tuple(gauge, found->sensor, found->report, row.depth_m), *found)
                      .second) {
        problems.push_back({"An earlier row has this well, depth and year.", file, row.number});
      }
    }
  }
  if (!problems.empty()) return std::unexpected(problems);
  if (placed.empty() || placed.size() > most_measurements)
    return refuse({"The table has {} measurements, and must have from 1 to {}.", placed.size(),
                   most_measurements},
                  file);
  return std::vector(std::from_range, std::views::values(placed));
}

std::vector<Measurement> measure_with_noise(const Site& site, const Outputs& outputs, int reports,
                                            Random random) {
  const MonitoredCells cells(site);
  std::vector<Measurement> list;
  for (const Gauge gauge : {Gauge::saturation, Gauge::pressure}) {
    const auto& values = gauge == Gauge::pressure ? outputs.pressure_mpa : outputs.saturation;
    const double sigma = sigma_of(site.study, gauge);
    for (int sensor = 0; sensor < values.rows(); ++sensor) {
      // On a coarse grid two levels may be one cell.
      if (std::ranges::contains(std::span(cells_of(cells, gauge)).first(sensor),
                                cells_of(cells, gauge)[sensor]))
        continue;
      for (int report = 0; report < reports; ++report)
        list.push_back(
            {gauge, sensor, report, values(sensor, report) + sigma * random.normal(), sigma});
    }
  }
  return list;
}

std::string measurements_as_csv(const Site& site, std::span<const Measurement> list) {
  const Placer placer(site);
  const auto years = site.report_years();
  std::string text = "well,year,depth (m),saturation,pressure (MPa)\n";
  for (const auto& [gauge, sensor, report, value, sigma] : list) {
    const auto cell = fmt::format("{:.4f}", value);
    text += fmt::format("O{},{:g},{:.2f},{}\n", sensor / sensors_a_well + 1, years[report],
                        site.layout.grid.depth_m(placer.place_of(gauge, sensor)),
                        gauge == Gauge::pressure ? "," + cell : cell + ",");
  }
  return text;
}

}  // namespace stratarank::co2
