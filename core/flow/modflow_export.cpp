#include "flow/modflow_export.h"

#include "base/files.h"
#include "base/text.h"

#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank {
namespace {

std::string block(std::string_view name, std::string_view lines) {
  const auto type = name.substr(0, name.find(' '));
  return fmt::format("BEGIN {}\n{}END {}\n\n", name, lines, type);
}

std::string array(std::string_view name, const Domain& domain, const Eigen::VectorXd& values,
                  double outside) {
  std::string text = fmt::format("  {}\n    INTERNAL\n", name);
  for (const auto& [index, value] : std::views::enumerate(domain.spread(values, outside))) {
    const auto column = index % domain.grid().columns + 1;
    text += fmt::format(" {}{}", value,
                        column % 10 == 0 || column == domain.grid().columns ? "\n" : "");
  }
  return text;
}

std::string package_type(const CellStress& stress) {
  if (stress.kind == StressKind::fixed_head) return "chd";
  if (stress.kind == StressKind::drain) return "drn";
  if (stress.kind == StressKind::recharge) return "rch";
  if (stress.kind == StressKind::river && stress.bed) return "riv";
  // A river with no bottom never loses touch with the aquifer, which is a general head.
  return depends_on_head(stress.kind) ? "ghb" : "wel";
}

std::string stress_package(const FlowModel& model, const CellStress& stress,
                           const StressValues& values) {
  const Grid& grid = model.domain.grid();
  const auto type = package_type(stress);
  std::string lines;
  int count = 0;
  for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
    if (!model.is_solved[cell]) continue;
    const int index = model.domain.indices()[cell];
    lines += fmt::format("  1 {} {}", index / grid.columns + 1, index % grid.columns + 1);
    if (type == "chd" || depends_on_head(stress.kind)) lines += fmt::format(" {}", values.level[i]);
    if (type != "chd")
      lines += fmt::format(" {}", values.strength[i] / (type == "rch" ? grid.dx() * grid.dy() : 1));
    if (type == "riv") lines += fmt::format(" {}", values.floor[i]);
    lines += '\n';
    ++count;
  }
  if (count == 0) return {};
  return fmt::format("# {} {}\n", magic_enum::enum_name(stress.kind),
                     joined(split(stress.name, "\r\n"), " ")) +
         block("DIMENSIONS", fmt::format("  MAXBOUND {}\n", count)) + block("PERIOD 1", lines);
}

/// MODFLOW refuses a level below its cell, and wants a finite top. Where that changes no head, the
/// layer is moved down under the lowest level, or capped above the highest.
std::pair<Eigen::VectorXd, Eigen::VectorXd> layer_of(const FlowModel& model,
                                                     const Conditions& conditions,
                                                     const Solution& solution) {
  if (model.is_unconfined) {
    const double cap =
        std::max(solution.heads.col(0).maxCoeff(), conditions.bottom.maxCoeff()) + 100;
    return {conditions.top.cwiseMin(cap), conditions.bottom};
  }
  double lowest = solution.heads.col(0).minCoeff();
  for (const auto& [stress, values] : std::views::zip(model.stresses, conditions.stresses)) {
    if (stress.cells.empty() || !depends_on_head(stress.kind)) continue;
    lowest = std::min(lowest, (stress.bed ? values.floor : values.level).minCoeff());
  }
  const double drop = std::max(0.0, std::ceil(conditions.bottom.maxCoeff() - lowest + 1));
  return {conditions.top.array() - drop, conditions.bottom.array() - drop};
}

std::string solver_settings(const Solution& solution) {
  const double head_change =
      1e-9 * std::max(1.0, solution.heads.col(0).maxCoeff() - solution.heads.col(0).minCoeff());
  return block("NONLINEAR",
               fmt::format("  OUTER_DVCLOSE {:.3g}\n  OUTER_MAXIMUM 1000\n", 100 * head_change)) +
         block("LINEAR",
               fmt::format("  INNER_MAXIMUM 2000\n  INNER_DVCLOSE {:.3g}\n  INNER_RCLOSE 1e-6\n"
                           "  LINEAR_ACCELERATION CG\n  RELAXATION_FACTOR 0.97\n",
                           head_change));
}

}  // namespace

Problems export_modflow(const FlowModel& model, const Conditions& conditions,
                        const Solution& solution, const std::filesystem::path& folder) {
  const Domain& domain = model.domain;
  const Grid& grid = domain.grid();
  std::string packages;
  const auto add = [&](const std::string& type, const std::string& file, const std::string& text) {
    write_text(folder / file, text);
    packages += fmt::format("  {}6 {}\n", type, file);
  };

  const auto [top, bottom] = layer_of(model, conditions, solution);
  const Eigen::VectorXd solved = Eigen::VectorXd::NullaryExpr(
      domain.size(), [&](auto cell) { return model.is_solved[cell] ? 1.0 : 0.0; });
  add("dis", "model.dis",
      block("OPTIONS", fmt::format("  LENGTH_UNITS METERS\n  XORIGIN {}\n  YORIGIN {}\n",
                                   grid.extent.low.x, grid.extent.low.y)) +
          block("DIMENSIONS",
                fmt::format("  NLAY 1\n  NROW {}\n  NCOL {}\n", grid.rows, grid.columns)) +
          block("GRIDDATA", fmt::format("  DELR\n    CONSTANT {}\n  DELC\n    CONSTANT {}\n",
                                        grid.dx(), grid.dy()) +
                                array("TOP", domain, top, 1) + array("BOTM", domain, bottom, 0) +
                                array("IDOMAIN", domain, solved, 0)));
  add("npf", "model.npf",
      block("GRIDDATA", fmt::format("  ICELLTYPE\n    CONSTANT {}\n", model.is_unconfined ? 1 : 0) +
                            array("K", domain, conditions.conductivity, 1) +
                            array("K22", domain,
                                  conditions.conductivity.cwiseProduct(conditions.anisotropy), 1)));
  // A level start keeps MODFLOW's answer independent of ours; with a water table it must be wet.
  const Eigen::VectorXd start =
      model.is_unconfined
          ? (solution.heads.col(0).cwiseMax(bottom) + solution.thickness / 10).eval()
          : Eigen::VectorXd::Constant(domain.size(), solution.heads.col(0).maxCoeff());
  add("ic", "model.ic", block("GRIDDATA", array("STRT", domain, start, 0)));
  add("oc", "model.oc",
      block("OPTIONS", "  HEAD FILEOUT model.hds\n  BUDGET FILEOUT model.cbc\n") +
          block("PERIOD 1", "  SAVE HEAD ALL\n  SAVE BUDGET ALL\n  PRINT BUDGET ALL\n"));
  for (const auto& [number, stress] : std::views::enumerate(model.stresses)) {
    const auto text = stress_package(model, stress, conditions.stresses[number]);
    const auto type = package_type(stress);
    if (!text.empty()) add(type, fmt::format("stress{}.{}", number + 1, type), text);
  }

  write_text(folder / "model.nam",
             block("OPTIONS", "  SAVE_FLOWS\n") + block("PACKAGES", packages));
  write_text(folder / "model.ims", solver_settings(solution));
  write_text(folder / "model.tdis", block("OPTIONS", "  TIME_UNITS SECONDS\n") +
                                        block("DIMENSIONS", "  NPER 1\n") +
                                        block("PERIODDATA", "  1.0 1 1.0\n"));
  write_text(folder / "mfsim.nam",
             block("TIMING", "  TDIS6 model.tdis\n") + block("MODELS", "  GWF6 model.nam model\n") +
                 block("EXCHANGES", "") + block("SOLUTIONGROUP 1", "  IMS6 model.ims model\n"));

  Problems remarks;
  if (model.face_mean == FaceMean::geometric) {
    remarks.push_back(
        {"MODFLOW has no geometric mean between cells, and will use the harmonic one."});
  }
  if (const int dry = solution.dry_cells - unsolved_dry_cells(model, conditions); dry > 0) {
    remarks.push_back(
        {{"{} cells are dry. MODFLOW switches such cells off, so its heads will differ near them.",
          dry}});
  }
  return remarks;
}

Eigen::VectorXd modflow_heads(const Domain& domain, const std::filesystem::path& folder) {
  constexpr std::size_t header_bytes = 52;
  Eigen::VectorXd heads(domain.grid().size());
  or_throw(read_bytes(folder / "model.hds"))
      .copy(reinterpret_cast<char*>(heads.data()), heads.size() * sizeof(double), header_bytes);
  return heads(domain.indices());
}

}  // namespace stratarank
