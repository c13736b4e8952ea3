#include "co2/pipeline/records.h"

#include "base/text.h"
#include "store/datasets.h"

#include <algorithm>

namespace stratarank::co2 {
namespace {

Eigen::MatrixXd column_of(const auto& values) {
  Eigen::VectorXd column(values.size());
  std::ranges::copy(values, column.begin());
  return column;
}

/// In words, and as its pattern and values, a line each, so that it can be translated.
void put_failure(const Message& failure, Record& record) {
  record.floats["failure"].assign_range(failure.text());
  std::string parts = failure.pattern;
  for (const auto& value : failure.values) {
    if (const auto* plain = std::get_if<std::string>(&value)) parts += '\n' + *plain;
  }
  record.floats["failure_parts"].assign_range(parts);
}

/// The words alone if the parts are missing, or do not fit one another.
Message failure_in(const Record& record) {
  const auto text_of = [&](const char* name) {
    const auto found = record.floats.find(name);
    return found == record.floats.end() ? std::string()
                                        : std::string(found->second.begin(), found->second.end());
  };
  const auto parts = split(text_of("failure_parts"), "\n");
  if (parts.empty() || std::ranges::count(parts[0], '{') != std::ssize(parts) - 1 ||
      replaced(parts[0], "{}", "").find_first_of("{}") != std::string::npos)
    return {"{}", text_of("failure")};
  Message failure(parts[0].c_str());
  failure.values.assign(parts.begin() + 1, parts.end());
  return failure;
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
  if (run.failure) {
    put_failure(*run.failure, record);
    return record;
  }
  for (const auto& [name, series, rows] : output_names) record.matrices[name] = run.outputs.*series;
  const auto [steps, repeated, newton, linear, cpu_seconds] = run.effort;
  record.matrices["counts"] = column_of(std::array{steps, repeated, newton, linear});
  record.matrices["cpu_seconds"] = column_of(std::array{cpu_seconds});
  return record;
}

Run run_from(const Record& record, const Site& site) {
  if (record.floats.contains("failure")) return {.failure = failure_in(record)};
  Run run;
  const auto reports = std::ssize(site.report_years());
  for (const auto& [name, series, rows] : output_names)
    run.outputs.*series = matrix_in(record, name, rows, reports);
  const Eigen::VectorXi counts = matrix_in(record, "counts", 4).cast<int>();
  run.effort = {counts[0], counts[1], counts[2], counts[3], matrix_in(record, "cpu_seconds", 1)(0)};
  return run;
}

}  // namespace stratarank::co2
