#include "report/exports.h"

#include "base/files.h"
#include "base/text.h"
#include "flow/modflow_export.h"
#include "import/raster.h"
#include "pipeline/simulation.h"
#include "report/page_file.h"
#include "report/wording.h"

#include <vtkCellData.h>
#include <vtkDoubleArray.h>
#include <vtkImageData.h>
#include <vtkNew.h>
#include <vtkXMLImageDataWriter.h>
#include <QBuffer>
#include <QRegularExpression>

#include <ranges>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

std::string csv_of(const Ranking& ranking) {
  std::string text =
      "case,interpretation,rank,weight,verdict,held_out_rmse,fitted_rmse,log_evidence,paper_weight,"
      "paper_rmse,weight_error,block_rmse\n";
  const auto add = [&](const std::string& name, const CaseRanking& ranked) {
    for (const auto& each : ranked.standings) {
      text += fmt::format("{},{},{},{:.6g},{},{:.6g},{:.6g},{:.6g},{:.6g},{},{:.6g},{:.6g}\n",
                          csv_cell(name), csv_cell(each.name), each.rank, each.weight,
                          name_of(ranked.verdict), each.held_out_rmse, each.fitted_rmse,
                          each.log_evidence, each.paper_weight,
                          each.paper ? fmt::format("{:.6g}", each.paper->rmse) : "",
                          each.weight_error, each.block_rmse);
    }
  };
  add("", ranking.overall);
  if (ranking.cases.size() == 1) return text;
  for (const auto& each : ranking.cases) add(each.name, each);
  return text;
}

void write_figures(const Report& report, const fs::path& folder) {
  for (const auto& figure : report.figures) {
    QBuffer png;
    figure.to_image().save(&png, "PNG");
    write_text(folder / (figure.name + ".png").toStdString(), png.data().toStdString());
    write_text(folder / (figure.name + ".svg").toStdString(), figure.to_svg().toStdString());
  }
}

using Layers = std::map<std::string, std::vector<double>>;

void write_vtk(const fs::path& file, const Grid& grid, const Layers& layers) {
  const vtkNew<vtkImageData> image;
  image->SetDimensions(grid.columns + 1, grid.rows + 1, 1);
  image->SetOrigin(grid.extent.low.x, grid.extent.low.y, 0);
  image->SetSpacing(grid.dx(), grid.dy(), 1);
  for (const auto& [name, values] : layers) {
    const vtkNew<vtkDoubleArray> array;
    array->SetName(name.c_str());
    for (const double value :
         values | std::views::chunk(grid.columns) | std::views::reverse | std::views::join)
      array->InsertNextValue(value);
    image->GetCellData()->AddArray(array);
  }
  const vtkNew<vtkXMLImageDataWriter> writer;
  writer->SetInputData(image);
  writer->WriteToOutputStringOn();
  writer->Write();
  write_text(file, writer->GetOutputString());
}

void write_fields(const Findings& findings, int case_number, const fs::path& folder) {
  const Plan& plan = *findings.plan;
  const Site& site = plan.study.site;
  const double unit_m =
      site.frame.working_crs().empty() ? site.frame.unit_m() : site.frame.working_unit_m();
  Grid grid = plan.domain.grid();
  grid.extent = {1 / unit_m * grid.extent.low, 1 / unit_m * grid.extent.high};
  const auto posteriors = findings.outcome.posteriors(case_number);
  const auto spread = [&](const Field& values) { return plan.domain.spread(values, std::nan("")); };
  if (const auto& advice = findings.outcome.advice; advice && case_number == 0)
    write_geotiff(folder / "next-well.tif", grid, spread(advice->worth), site.frame.working_crs());
  for (const auto& [index, candidate] : std::views::enumerate(plan.candidates)) {
    const Realisation& realisation = posteriors[index].best;
    Layers layers{{plan.study.field.quantity == Quantity::conductivity ? "log10_k" : "log10_t",
                   spread(realisation.field)},
                  {"log10_sd", spread(posteriors[index].log10_sd)}};
    if (const auto solution = simulate_one(FlowSolver(candidate.model), realisation).solution;
        solution.is_steady) {
      layers["head"] = spread(solution.heads.col(0) / site.head_unit_m);
    }
    // Only letters and digits of a name go into a path.
    const QRegularExpression others(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const auto stem =
        fmt::format("{}-{}", index + 1,
                    qt(candidate.name).toLower().replace(others, "-").left(60).toStdString());
    for (const auto& [name, values] : layers)
      write_geotiff(folder / fmt::format("{}-{}.tif", stem, name), grid, values,
                    site.frame.working_crs());
    for (const auto& [drawn, field] : std::views::enumerate(posteriors[index].realisations))
      layers[fmt::format("realisation_{:02}", drawn + 1)] = spread(field);
    write_vtk(folder / (stem + ".vti"), grid, layers);
  }
}

Problems write_modflow(const FlowModel& model, const Posterior& posterior, const fs::path& folder) {
  const auto [conditions, solution, readings] = simulate_one(FlowSolver(model), posterior.best);
  if (!solution.is_steady) throw Failure("The inferred field has no steady state.");
  return export_modflow(model, conditions, solution, folder);
}

}  // namespace

void write_report(const Findings& findings, const fs::path& file) {
  const auto extension = extension_of(file);
  if (extension == ".csv") {
    const auto is_this_file = [&](const fs::path& input) {
      return fs::exists(file) && fs::exists(input) && fs::equivalent(input, file);
    };
    if (std::ranges::any_of(std::views::keys(findings.plan->study.inputs), is_this_file))
      throw BadInput({{"This file is one of the study's inputs.", file}});
    return write_text(file, csv_of(findings.outcome.ranking));
  }
  if (extension != ".pdf" && extension != ".html")
    throw BadInput({{"A report's name ends in .pdf, .html or .csv.", file}});
  write_page(compose_report(findings), file);
}

Problems write_export(const Findings& findings, Export what, std::optional<int> interpretation,
                      int case_number, const fs::path& folder) {
  if (what == Export::figures) write_figures(compose_report(findings), folder);
  if (what == Export::fields) write_fields(findings, case_number, folder);
  if (what != Export::modflow) return {};
  const auto& candidates = findings.plan->candidates;
  const auto posteriors = findings.outcome.posteriors(case_number);
  if (interpretation)
    return write_modflow(candidates[*interpretation].model, posteriors[*interpretation], folder);
  Problems remarks;
  for (const auto& [index, candidate] : std::views::enumerate(candidates)) {
    append(remarks, write_modflow(candidate.model, posteriors[index],
                                  folder / fmt::format("interpretation-{}", index + 1)));
  }
  return remarks;
}

}  // namespace stratarank::ui
