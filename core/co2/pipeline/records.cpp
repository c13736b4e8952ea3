#include "co2/pipeline/records.h"

#include "store/datasets.h"

namespace stratarank::co2 {
namespace {

Eigen::MatrixXd column_of(const auto& values) {
  Eigen::VectorXd column(values.size());
  std::ranges::copy(values, column.begin());
  return column;
}

}  // namespace

Fingerprint site_fingerprint(const Site& site) {
  return site.study.fingerprint().add(Site::version);
}

Record site_record(const Site& site) {
  const BlockGrid& grid = site.layout.grid;
  const MonitoredCells monitored(site);
  Record record{
      {{"x_edges_m", column_of(grid.x_edges_m)},
       {"y_edges_m", column_of(grid.y_edges_m)},
       {"corner_depths_m", column_of(grid.corner_depths_m).reshaped(grid.nz + 1, Eigen::AutoSize)},
       {"saturation_cells", column_of(monitored.saturation)},
       {"pressure_cells", column_of(monitored.pressure)}}};
  for (int cell = 0; cell < grid.cells(); ++cell)
    record.floats["zone"].push_back(static_cast<float>(site.layout.zone(grid.place(cell))));
  return record;
}

Record run_record(const Case& chosen, const Run& run) {
  Record record{{{"metaparameters", column_of(chosen.metaparameters)},
                 {"latent", chosen.latent},
                 {"stage_years", column_of(chosen.strategy.stage_years)},
                 {"first_well_mt_year", column_of(chosen.strategy.first_well_mt_year)}},
                run.fields};
  if (!run.failure.empty()) {
    record.floats["failure"].assign(run.failure.begin(), run.failure.end());
    return record;
  }
  for (const auto& [name, series, rows] : output_names) record.matrices[name] = run.outputs.*series;
  const auto [steps, repeated, newton, linear, cpu_seconds] = run.effort;
  record.matrices["counts"] = column_of(std::array{steps, repeated, newton, linear});
  record.matrices["cpu_seconds"] = column_of(std::array{cpu_seconds});
  return record;
}

Run run_from(const Record& record, const Site& site) {
  if (const auto failure = record.floats.find("failure"); failure != record.floats.end())
    return {.failure = {failure->second.begin(), failure->second.end()}};
  Run run;
  const auto reports = std::ssize(site.report_years());
  for (const auto& [name, series, rows] : output_names)
    run.outputs.*series = matrix_in(record, name, rows, reports);
  const Eigen::VectorXi counts = matrix_in(record, "counts", 4).cast<int>();
  run.effort = {counts[0], counts[1], counts[2], counts[3], matrix_in(record, "cpu_seconds", 1)(0)};
  return run;
}

}  // namespace stratarank::co2
