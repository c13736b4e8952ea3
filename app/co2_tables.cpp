#include "co2_tables.h"

#include "base/text.h"
#include "printing.h"

namespace stratarank::app {
namespace {

std::vector<std::string> headings() {
  std::vector<std::string> names;
  for (const auto& [name, series, rows] : co2::output_names) {
    for (int row = 1; row <= rows; ++row)
      names.push_back(rows == 1 ? name : fmt::format("{}_{}", name, row));
  }
  return names;
}

std::string values_at(const co2::Outputs& outputs, Eigen::Index report) {
  std::vector<std::string> cells;
  for (const auto& [name, series, rows] : co2::output_names)
    for (const double value : (outputs.*series).col(report))
      cells.push_back(fmt::format("{:.6g}", value));
  return joined(cells, ",");
}

}  // namespace

void print_runs(const co2::Ensemble& ensemble, bool is_one_case) {
  const auto finished =
      std::ranges::find_if(ensemble.runs, [](const co2::Run& run) { return !run.failure; });
  if (finished == ensemble.runs.end()) return;
  const auto names = headings();
  const auto reports = finished->outputs.years.size();
  fmt::println("case,{},failure", joined(names, ","));
  for (const auto& run : ensemble.runs) {
    if (run.failure) {
      fmt::println("{},{}{}", run.number, std::string(names.size(), ','),
                   csv_cell(run.failure->text()));
      continue;
    }
    for (auto report = is_one_case ? 0 : reports - 1; report < reports; ++report)
      fmt::println("{},{},", run.number, values_at(run.outputs, report));
  }
}

void print_runs_as_json(const co2::Ensemble& ensemble) {
  Json runs = Json::array();
  for (const auto& run : ensemble.runs) {
    Json& entry = runs.emplace_back(Json{{"case", run.number}});
    if (run.failure) {
      entry["failure"] = run.failure->text();
      continue;
    }
    for (const auto& [name, series, rows] : co2::output_names) {
      const Eigen::MatrixXd& values = run.outputs.*series;
      for (const auto& report : values.colwise())
        entry[name].push_back(rows == 1 ? Json(report[0])
                                        : Json(std::vector(report.begin(), report.end())));
    }
    entry["steps"] = run.effort.steps;
    entry["newton_iterations"] = run.effort.newton_iterations;
    entry["cpu_seconds"] = run.effort.cpu_seconds;
  }
  const Json whole{
      {"computed", ensemble.computed()}, {"failed", ensemble.failed()}, {"runs", runs}};
  fmt::println("{}", whole.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace stratarank::app
