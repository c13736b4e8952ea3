#include "co2/bench/comparison.h"

#include "co2/model/constants.h"
#include "co2/opm/opm_flow.h"

#include <magic_enum/magic_enum.hpp>

namespace stratarank::co2 {
namespace {

double largest_share(const Eigen::ArrayXXd& own, const Eigen::ArrayXXd& other) {
  return ((own - other).abs() / other.abs().max(1e-9)).maxCoeff();
}

/// How far a run is from another engine's: the largest difference at any report, over the other's
/// value at that report. At a monitoring well it is over the largest rise that any of them saw.
struct Disagreement {
  Disagreement(const Site& site, const Outputs& own, const Outputs& other);

  double injected;
  double free_co2;
  double pressure_rise;
  double monitored_rise;
};

Disagreement::Disagreement(const Site& site, const Outputs& own, const Outputs& other)
    : injected(largest_share(own.injected_mt, other.injected_mt)),
      free_co2(largest_share(own.mobile_mt + own.trapped_mt, other.mobile_mt + other.trapped_mt)),
      pressure_rise(largest_share(own.pressure_rise_mpa, other.pressure_rise_mpa)) {
  Eigen::MatrixXd rises_mpa = other.pressure_mpa;
  const BlockGrid& grid = site.layout.grid;
  const MonitoredCells monitored(site);
  for (int row = 0; const int cell : monitored.pressure)
    rises_mpa.row(row++).array() -=
        site.initial_pressure_pa(grid.depth_m(grid.place(cell))) / megapascal_pa;
  monitored_rise =
      (own.pressure_mpa - other.pressure_mpa).cwiseAbs().maxCoeff() / rises_mpa.maxCoeff();
}

}  // namespace

Figures compare_with_flow(const Site& site, std::uint64_t seed, int count, const Job& job) {
  or_throw(find_opm_flow());
  const Message task{"Comparing with OPM Flow on {} cells", site.layout.grid.cells()};
  Figures figures{{"cells", site.layout.grid.cells()}, {"cases", count}};
  const auto figure = [&](const std::string& name) -> double& {
    const auto found = std::ranges::find(figures, name, &Figures::value_type::first);
    return (found == figures.end() ? figures.emplace_back(name, 0) : *found).second;
  };
  const auto keep_worst = [&](const std::string& name, double value) {
    double& worst = figure(name);
    worst = std::max(worst, value);
  };
  const auto& schedule = site.study.schedule;
  for (int number = 1; number <= count; ++number) {
    const auto run_in = [&](Engine engine) {
      const Job quiet{job.stop, [&](const Progress&) { job.report({task, number - 1, count}); }};
      Run run = run_case(site, site.draw(seed, number), {engine}, quiet);
      if (run.failure) throw RunFailed({"Case {}: {}", number, *run.failure});
      return run;
    };
    const Run own = run_in(Engine::stratarank);
    const Run other = run_in(Engine::flow);
    const Disagreement apart(site, own.outputs, other.outputs);
    const double planned_mt = schedule.total_mt_year * schedule.injection_years;
    figure("cases_at_pressure_limit") +=
        own.outputs.injected_mt.maxCoeff() < 0.999 * planned_mt ? 1 : 0;
    keep_worst("injected_difference", apart.injected);
    keep_worst("free_co2_difference", apart.free_co2);
    keep_worst("pressure_rise_difference", apart.pressure_rise);
    keep_worst("monitored_rise_difference", apart.monitored_rise);
    for (const auto& [prefix, run] : {std::pair{std::string(), &own}, {"flow_", &other}}) {
      keep_worst(prefix + "mass_error", run->outputs.mass_error.cwiseAbs().maxCoeff());
      figure(prefix + "steps") += 1.0 * run->effort.steps / count;
      figure(prefix + "cpu_seconds") += run->effort.cpu_seconds / count;
    }
  }
  job.report({task, count, count});
  figures.emplace_back("vs_flow", figure("flow_cpu_seconds") / figure("cpu_seconds"));
  return figures;
}

Figures bench_simulator(std::uint64_t seed, int count, const Job& job) {
  Figures figures{{"vs_flow", std::numeric_limits<double>::infinity()}};
  for (const auto grid : {GridPreset::coarse, GridPreset::medium}) {
    for (const auto& [name, value] :
         compare_with_flow(Site({.grid = resolution_of(grid)}), seed, count, job)) {
      if (name == "vs_flow") figures.front().second = std::min(figures.front().second, value);
      figures.emplace_back(fmt::format("{}_{}", magic_enum::enum_name(grid), name), value);
    }
  }
  return figures;
}

}  // namespace stratarank::co2
