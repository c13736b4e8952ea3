#include "base/text.h"
#include "flow/flow_model.h"
#include "study/surface.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace stratarank {
namespace {

/// The piece of one shape that falls in one cell.
struct Piece {
  int cell;
  double size = 0;  ///< a count, a length or an area
  Point middle;
  int shape = 0;
  double along = 0;  ///< the fraction of its line that lies behind it
};

std::vector<Piece> pieces_of(const Shape& shape, const Domain& domain) {
  const Grid& grid = domain.grid();
  std::map<int, Piece> by_cell;
  const auto add = [&](int cell, double size, Point middle, double along) {
    if (cell < 0) return;
    auto& piece = by_cell.try_emplace(cell, Piece{.cell = cell, .middle = middle}).first->second;
    piece.size += size;
    piece.along += (along - piece.along) * size / piece.size;
  };
  if (shape.kind == Shape::Kind::line) {
    for (const auto& path : shape.paths) {
      const double whole = length(path);
      for (const auto& crossing : trace(grid, path)) {
        if (crossing.length < 1e-6 * grid.cell_size()) continue;
        add(domain.cell_near(crossing.middle), crossing.length, crossing.middle,
            crossing.along / whole);
      }
    }
  } else if (shape.kind == Shape::Kind::polygon) {
    for (const int index : cells_inside(grid, shape)) {
      add(domain.cell_of(index), grid.dx() * grid.dy(), grid.centre(index), 0);
    }
  }
  // A point, or a polygon too small to hold a centre.
  if (shape.kind != Shape::Kind::line && by_cell.empty()) {
    const Point middle = bounds({&shape, 1}).centre();
    const double size = shape.kind == Shape::Kind::point ? 1 : area({&shape, 1});
    if (shape.kind == Shape::Kind::point || size < 4 * grid.dx() * grid.dy()) {
      add(domain.cell_near(middle), size, middle, 0);
    }
  }
  return {std::from_range, std::views::values(by_cell)};
}

/// Within Tukey's outer fences, so that one mistyped head cannot carry the first guess away.
Eigen::VectorXd without_wild_values(const Eigen::VectorXd& heads) {
  Eigen::VectorXd sorted = heads;
  std::sort(sorted.begin(), sorted.end());
  const Range middle{sorted[sorted.size() / 4], sorted[sorted.size() - 1 - sorted.size() / 4]};
  return heads.cwiseMax(middle.at(-3)).cwiseMin(middle.at(4));
}

class Builder {
 public:
  Builder(const Study& study, const Aquifer& aquifer, const Domain& domain)
      : study_(study), aquifer_(aquifer), domain_(domain) {}

  Result<FlowModel> build() {
    model_ = {.domain = domain_,
              .quantity = study_.field.quantity,
              .face_mean = aquifer_.face_mean,
              .is_unconfined = aquifer_.is_unconfined};
    std::vector<std::vector<Piece>> pieces;
    for (const auto& stress : aquifer_.stresses) pieces.push_back(locate(stress));
    settle_fixed_heads(pieces);
    find_solved_parts(pieces);
    lay_aquifer();
    for (const auto& [stress, its_pieces] : std::views::zip(aquifer_.stresses, pieces)) {
      model_.stresses.push_back(lay_stress(stress, its_pieces));
    }
    for (const auto& probe : study_.observations.probes) model_.gauges.push_back(gauge_for(probe));
    check_thickness();
    if (!problems_.empty()) return std::unexpected(problems_);
    lay_fitted_surface();
    return std::move(model_);
  }

 private:
  void complain(const Problem& origin, Message message) {
    append(problems_,
           {{std::move(message), origin.file.empty() ? study_.file : origin.file, origin.row}});
  }

  void ask_for(std::vector<std::string> keys, Message message) {
    problems_.push_back(
        {.message = std::move(message), .file = study_.file, .missing_at = std::move(keys)});
  }

  std::vector<Piece> locate(const Stress& stress) {
    std::vector<Piece> pieces;
    for (const auto& [number, shape] : std::views::enumerate(stress.shapes)) {
      auto of_shape = pieces_of(shape, domain_);
      for (auto& piece : of_shape) piece.shape = static_cast<int>(number);
      pieces.append_range(of_shape);
      if (of_shape.empty() && shape.kind == Shape::Kind::point) {
        complain(stress.origin,
                 {"Point {} lies outside the site, or in a hole of its outline.", number + 1});
      }
    }
    if (pieces.empty() && (stress.shapes.empty() || stress.shapes[0].kind != Shape::Kind::point))
      complain(stress.origin, "This lies outside the site, and touches no cell.");
    return pieces;
  }

  /// A cell has one fixed head: the last that is given for it.
  void settle_fixed_heads(std::vector<std::vector<Piece>>& pieces) const {
    std::set<int> held;
    for (auto [stress, its_pieces] :
         std::views::zip(aquifer_.stresses, pieces) | std::views::reverse) {
      if (stress.kind == StressKind::fixed_head) {
        std::erase_if(its_pieces,
                      [&](const Piece& piece) { return !held.insert(piece.cell).second; });
      } else if (stress.kind == StressKind::flux || stress.kind == StressKind::head_dependent) {
        for (const auto& piece : its_pieces) held.insert(piece.cell);
      }
    }
  }

  void find_solved_parts(const std::vector<std::vector<Piece>>& pieces) {
    const auto parts = domain_.parts();
    std::set<int> controlled;
    for (const auto& [stress, its_pieces] : std::views::zip(aquifer_.stresses, pieces)) {
      if (!has_level(stress.kind)) continue;
      for (const auto& piece : its_pieces) controlled.insert(parts[piece.cell]);
    }
    for (const int part : parts) model_.is_solved.push_back(controlled.contains(part));
    if (controlled.empty()) {
      ask_for({"boundary"},
              "Nothing controls the heads. Say where water enters and leaves, with a "
              "boundary that has a head, a river, a drain or leakage.");
      return;
    }
    for (int cell = 0; cell < domain_.size(); ++cell) {
      if (!controlled.insert(parts[cell]).second) continue;
      Point place = domain_.centres()[cell];
      or_throw(study_.site.frame.from_metres({&place, 1}));
      model_.notes.push_back(
          {{"The part of the outline at ({}, {}) has no head control, and is not solved.",
            rounded(place.x), rounded(place.y)},
           study_.file});
    }
  }

  CellValue lay(const Value& value, const std::vector<Piece>& pieces) {
    CellValue laid{Eigen::VectorXd::Ones(std::ssize(pieces)), value.factor, value.offset,
                   value.is_logarithmic};
    Path middles;
    for (const auto& [row, piece] : std::views::enumerate(pieces)) {
      middles.push_back(piece.middle);
      if (!value.of_shapes.empty()) laid.base[row] = value.of_shapes[piece.shape];
      if (value.profile)
        laid.base[row] = std::lerp((*value.profile)[0], (*value.profile)[1], piece.along);
    }
    if (value.surface) {
      const auto sampled =
          sample(value.surface, middles, 1.5 * domain_.grid().cell_size(), study_.site);
      if (sampled) {
        laid.base = *sampled;
      } else {
        complain(value.origin, sampled.error().front().message);
      }
    }
    if (value.is_logarithmic && (laid.base.array() <= 0).any()) {
      complain(value.origin, {"'{}' must be above zero in every cell.", value.origin.message});
    }
    if (value.factor.span() > 0 || value.offset.span() > 0) {
      laid.quantile = model_.quantile_count;
      model_.quantile_count += 2;
    }
    return laid;
  }

  void lay_aquifer() {
    std::vector<Piece> everywhere;
    everywhere.reserve(domain_.size());
    for (int cell = 0; cell < domain_.size(); ++cell) {
      everywhere.push_back({.cell = cell, .middle = domain_.centres()[cell]});
    }
    model_.thickness = lay(aquifer_.thickness.value_or(Value::constant(1)), everywhere);
    model_.anisotropy = lay(aquifer_.anisotropy, everywhere);
    if (aquifer_.top) model_.top = lay(*aquifer_.top, everywhere);
    if (aquifer_.bottom) model_.bottom = lay(*aquifer_.bottom, everywhere);
    if (!model_.top || !model_.bottom) return;
    const auto all_at = [&](double quantile) {
      return Eigen::VectorXd::Constant(model_.quantile_count, quantile);
    };
    const auto crossed =
        (model_.top->at(all_at(0)).array() <= model_.bottom->at(all_at(1)).array()).count();
    if (crossed > 0)
      complain(aquifer_.top->origin, {"The top is not above the bottom in {} cells.", crossed});
  }

  CellStress lay_stress(const Stress& stress, const std::vector<Piece>& pieces) {
    CellStress laid{.kind = stress.kind,
                    .name = stress.name,
                    .shares = Eigen::VectorXd(pieces.size()),
                    .level = lay(stress.level, pieces),
                    .strength = lay(stress.strength, pieces),
                    .bed = stress.bed.transform([&](const Value& bed) { return lay(bed, pieces); }),
                    .bed_is_depth = stress.bed_is_depth,
                    .stated_as = stress.stated_as};
    // A flux is shared out over its cells; over each shape's if each has its own. Each pumping
    // well has the whole rate.
    const auto group = [&](const Piece& piece) {
      return stress.kind == StressKind::flux && stress.strength.of_shapes.empty() ? 0 : piece.shape;
    };
    std::map<int, double> totals;
    for (const auto& piece : pieces) totals[group(piece)] += piece.size;
    const bool is_total = stress.kind == StressKind::flux || stress.kind == StressKind::pumping;
    for (const auto& [row, piece] : std::views::enumerate(pieces)) {
      laid.cells.push_back(piece.cell);
      laid.shares[row] = is_total ? piece.size / totals[group(piece)] : piece.size;
    }
    return laid;
  }

  Gauge gauge_for_gain(const Probe& probe) {
    Gauge gauge{.kind = probe.kind};
    std::set<int> reach;
    for (const auto& shape : probe.reach) {
      for (const auto& piece : pieces_of(shape, domain_)) reach.insert(piece.cell);
    }
    for (const auto& [number, stress] : std::views::enumerate(model_.stresses)) {
      for (const auto& [place, cell] : std::views::enumerate(stress.cells)) {
        if (stress.name != probe.name || !(probe.reach.empty() || reach.contains(cell))) continue;
        gauge.entries.push_back({static_cast<int>(number), static_cast<int>(place)});
      }
    }
    const auto is_held = [&](const std::array<int, 2>& entry) {
      const CellStress& stress = model_.stresses[entry[0]];
      return stress.kind != StressKind::fixed_head && has_fixed_head(stress.cells[entry[1]]);
    };
    if (std::ranges::contains(model_.stresses, probe.name, &CellStress::name) &&
        std::ranges::all_of(gauge.entries, is_held)) {
      model_.notes.push_back({{"The gain of '{}' is always zero: its reach misses it, or lies in "
                               "cells with a fixed head.",
                               probe.name},
                              study_.file});
    }
    return gauge;
  }

  [[nodiscard]] bool has_fixed_head(int cell) const {
    return std::ranges::any_of(model_.stresses, [&](const CellStress& stress) {
      return stress.kind == StressKind::fixed_head && std::ranges::contains(stress.cells, cell);
    });
  }

  Gauge gauge_for(const Probe& probe) {
    if (probe.kind == ObservationKind::flow) return gauge_for_gain(probe);
    Gauge gauge{.kind = probe.kind};
    const int cell = domain_.cell_of(domain_.grid().index_at(probe.position));
    gauge.cells = domain_.interpolation(probe.position);
    const auto unsolved = [&](const CellWeight& entry) { return !model_.is_solved[entry.cell]; };
    if (probe.kind != ObservationKind::head || std::ranges::any_of(gauge.cells, unsolved)) {
      gauge.cells = {{cell, 1}};
    }
    const int number = static_cast<int>(model_.gauges.size());
    const auto uses_it = [&](const Case& set) {
      return std::ranges::binary_search(set.probes, number);
    };
    if (!model_.is_solved[cell] && std::ranges::contains(model_.is_solved, true) &&
        std::ranges::any_of(study_.observations.cases, uses_it)) {
      complain({}, {"Well {} is in a part of the outline with no head control. Give that part a "
                    "boundary, or exclude the well.",
                    probe.name});
    }
    return gauge;
  }

  /// A default thickness would give wrong heads without a sign, wherever thickness matters.
  void check_thickness() {
    if (aquifer_.thickness || aquifer_.is_unconfined || (aquifer_.top && aquifer_.bottom) ||
        study_.site.view == View::section) {
      return;
    }
    const auto measures = [&](ObservationKind kind) {
      return std::ranges::contains(model_.gauges, kind, &Gauge::kind);
    };
    const bool has_flows = measures(ObservationKind::flow) ||
                           std::ranges::any_of(aquifer_.stresses, [](const Stress& stress) {
                             return stress.kind != StressKind::fixed_head;
                           });
    if (model_.quantity == Quantity::conductivity
            ? has_flows || measures(ObservationKind::transmissivity)
            : measures(ObservationKind::conductivity)) {
      ask_for({"flow", "thickness"},
              "The aquifer's thickness matters here, to turn conductivity into transmissivity. "
              "Give a thickness among the site's flow settings; a range will do.");
    }
  }

  void lay_fitted_surface() {
    const auto centres_of = [&](const CellStress& stress) {
      Path centres;
      for (const int cell : stress.cells) centres.push_back(domain_.centres()[cell]);
      return centres;
    };
    Path fitted;
    for (const auto& [stress, laid] : std::views::zip(aquifer_.stresses, model_.stresses)) {
      if (stress.level.is_fitted) fitted.append_range(centres_of(laid));
    }
    if (fitted.empty()) return;
    model_.surface = FittedSurface(fitted, domain_.grid().extent, domain_.area());
    for (auto [stress, laid] : std::views::zip(aquifer_.stresses, model_.stresses)) {
      if (stress.level.is_fitted) laid.fitted_basis = model_.surface.basis(centres_of(laid));
    }
    model_.first_guess = Eigen::VectorXd::Zero(model_.surface.size());
    if (model_.is_linear()) return;
    const auto& observations = study_.observations;
    for (const auto& set : observations.cases) {
      model_.first_guess += model_.surface.through(observations.positions(set.wells()),
                                                   without_wild_values(set.heads())) /
                            observations.cases.size();
    }
  }

  const Study& study_;
  const Aquifer& aquifer_;
  const Domain& domain_;
  FlowModel model_;
  Problems problems_;
};

}  // namespace

Result<FlowModel> build_flow_model(const Study& study, const Aquifer& aquifer,
                                   const Domain& domain) {
  return Builder(study, aquifer, domain).build();
}

}  // namespace stratarank
