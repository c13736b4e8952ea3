#include "flow/solver.h"

#include <ranges>
#include <utility>

namespace stratarank {
namespace {

/// A dry cell keeps a film of water, so that the equations keep their pattern and it can wet again.
constexpr double thinnest_m = 0.01;
/// What is left of a conductance below the floor, so that the matrix stays positive definite.
constexpr double perched_fraction = 1e-12;
constexpr int most_iterations = 300;

}  // namespace

/// One solution. Drains, perched rivers and a water table make the equations depend on the heads;
/// they are found by Picard iteration, keeping a factorisation for as long as it is near enough.
class FlowSolver::Run {
 public:
  Run(const FlowSolver& solver, const Conditions& conditions)
      : solver_(solver), model_(solver.model_), conditions_(conditions), matrix_(solver.pattern_) {
    set_first_heads();
    for (const auto& stress : model_.stresses) connected_.emplace_back(stress.cells.size(), true);
    thickness_ = conditions.top - conditions.bottom;
    if (model_.is_unconfined) {
      thickness_ = saturated_thickness();
      thickness_ =
          thickness_.cwiseMax(thickness_.mean() / 10).cwiseMin(conditions.top - conditions.bottom);
    }
  }

  Solution solve() {
    const bool settled = model_.is_linear() || iterate();
    set_conductances();
    if (!settled || !factorise()) return {};
    Eigen::MatrixXd heads = Eigen::MatrixXd::Zero(heads_.size(), 1 + model_.surface.size());
    heads.col(0) = heads_;
    for (const auto& stress : model_.stresses) {
      if (stress.kind != StressKind::fixed_head || stress.fitted_basis.size() == 0) continue;
      heads(stress.cells, Eigen::seqN(1, model_.surface.size())) = stress.fitted_basis;
    }
    correct(heads);
    // Once more for the heads themselves, to close the budget where contrasts are large.
    correct(heads.leftCols(1));

    Solution solution{.thickness = thickness_, .is_steady = heads.allFinite()};
    for (std::size_t s = 0; s < model_.stresses.size(); ++s)
      solution.inflows.push_back(inflows(s, heads));
    add_fixed_inflows(heads, solution);
    heads.col(0).array() += datum_;
    if (model_.is_unconfined) {
      solution.dry_cells =
          static_cast<int>((heads.col(0).array() < conditions_.bottom.array()).count());
    }
    solution.is_steady = solution.is_steady && !pumps_a_dry_cell(heads.col(0));
    solution.heads = std::move(heads);
    return solution;
  }

 private:
  using Columns = Eigen::Ref<const Eigen::MatrixXd>;

  [[nodiscard]] auto stresses() const {
    return std::views::zip(model_.stresses, conditions_.stresses);
  }

  /// Heads are kept relative to the mean level, so that their differences lose no digits.
  void set_first_heads() {
    double count = 0;
    for (const auto& [stress, values] : stresses()) {
      if (stress.kind != StressKind::fixed_head && !depends_on_head(stress.kind)) continue;
      datum_ += values.level.sum();
      count += static_cast<double>(values.level.size());
    }
    datum_ /= count;
    heads_.setZero(model_.domain.size());
    rounded_off_ = heads_;
    for (const auto& [stress, values] : stresses()) {
      if (stress.kind == StressKind::fixed_head)
        heads_(stress.cells) = values.level.array() - datum_;
    }
  }

  [[nodiscard]] Eigen::VectorXd saturated_thickness() const {
    return ((heads_.array() + datum_).min(conditions_.top.array()) - conditions_.bottom.array())
        .max(thinnest_m);
  }

  void set_conductances() {
    const Grid& grid = model_.domain.grid();
    const Eigen::VectorXd east =
        conditions_.conductivity.cwiseProduct(thickness_) * (grid.dy() / grid.dx());
    const Eigen::VectorXd north =
        east.cwiseProduct(conditions_.anisotropy) * std::pow(grid.dx() / grid.dy(), 2);
    conductances_.clear();
    for (const auto& face : solver_.faces_) {
      const auto& of_cell = face.faces_east ? east : north;
      const double a = of_cell[face.first];
      const double b = of_cell[face.second];
      conductances_.push_back(model_.face_mean == FaceMean::harmonic ? 2 * a * b / (a + b)
                                                                     : std::sqrt(a * b));
    }
  }

  [[nodiscard]] bool factorise() {
    if (!solver_.cholesky_) return true;
    auto values = matrix_.coeffs();
    values.setZero();
    const auto add_to_diagonal = [&](int cell, double conductance) {
      const int unknown = solver_.unknown_of_[cell];
      if (unknown >= 0) values[matrix_.outerIndexPtr()[unknown + 1] - 1] += conductance;
    };
    for (const auto& [face, conductance] : std::views::zip(solver_.faces_, conductances_)) {
      add_to_diagonal(face.first, conductance);
      add_to_diagonal(face.second, conductance);
      if (face.entry >= 0) values[face.entry] = -conductance;
    }
    for (const auto& [s, stress] : std::views::enumerate(model_.stresses)) {
      if (!depends_on_head(stress.kind)) continue;
      for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
        add_to_diagonal(
            cell, conditions_.stresses[s].strength[i] * (connected_[s][i] ? 1 : perched_fraction));
      }
    }
    return solver_.cholesky_->factorise(matrix_);
  }

  /// Of one stress. As in MODFLOW, it has no effect in a cell with a fixed head.
  [[nodiscard]] Eigen::MatrixXd inflows(std::size_t s, const Columns& heads) const {
    const auto& stress = model_.stresses[s];
    const auto& values = conditions_.stresses[s];
    const auto derivatives = heads.cols() - 1;
    Eigen::MatrixXd flows = Eigen::MatrixXd::Zero(std::ssize(stress.cells), heads.cols());
    for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
      if (solver_.unknown_of_[cell] < 0) continue;
      if (!depends_on_head(stress.kind)) {
        flows(i, 0) = values.strength[i];
        continue;
      }
      if (connected_[s][i]) {
        flows.row(i) = -heads.row(cell);
        flows(i, 0) += values.level[i] - datum_;
      } else {
        flows(i, 0) = values.level[i] - values.floor[i];
      }
      const bool floor_follows_level = stress.kind == StressKind::drain || stress.bed_is_depth;
      if (stress.fitted_basis.size() > 0 && (connected_[s][i] || !floor_follows_level)) {
        flows.row(i).tail(derivatives) += stress.fitted_basis.row(i).head(derivatives);
      }
      flows.row(i) *= values.strength[i];
    }
    return flows;
  }

  /// Moves the unknown heads by what balances each cell, and returns the largest move.
  double correct(Eigen::Ref<Eigen::MatrixXd> heads) {
    if (!solver_.cholesky_) return 0;
    const auto& unknown_of = solver_.unknown_of_;
    Eigen::MatrixXd excess = Eigen::MatrixXd::Zero(matrix_.rows(), heads.cols());
    for (Eigen::Index column = 0; column < heads.cols(); ++column) {
      for (const auto& [face, conductance] : std::views::zip(solver_.faces_, conductances_)) {
        // Derivatives start from zero in the unknown cells, so only fixed cells drive them.
        if (column > 0 && face.entry >= 0) continue;
        const double flow = conductance * (heads(face.first, column) - heads(face.second, column));
        if (unknown_of[face.first] >= 0) excess(unknown_of[face.first], column) -= flow;
        if (unknown_of[face.second] >= 0) excess(unknown_of[face.second], column) += flow;
      }
    }
    for (const auto& [s, stress] : std::views::enumerate(model_.stresses)) {
      const auto flows = inflows(s, depends_on_head(stress.kind) ? heads : heads.leftCols(1));
      for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
        if (unknown_of[cell] >= 0) excess.row(unknown_of[cell]).head(flows.cols()) += flows.row(i);
      }
    }
    const Eigen::MatrixXd moves = solver_.cholesky_->solve(std::move(excess));
    for (Eigen::Index column = 0; column < heads.cols(); ++column) {
      for (const auto& [cell, unknown] : std::views::enumerate(unknown_of)) {
        if (unknown < 0) continue;
        const double before =
            std::exchange(heads(cell, column), heads(cell, column) + moves(unknown, column));
        if (column == 0) rounded_off_[cell] = (before - heads(cell, 0)) + moves(unknown, 0);
      }
    }
    return moves.col(0).lpNorm<Eigen::Infinity>();
  }

  /// Says whether any drain or river has switched.
  bool update_connections() {
    bool switched = false;
    for (const auto& [s, stress] : std::views::enumerate(model_.stresses)) {
      for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
        const bool above_floor = heads_[cell] + datum_ >= conditions_.stresses[s].floor[i];
        switched = switched || above_floor != connected_[s][i];
        connected_[s][i] = above_floor;
      }
    }
    return switched;
  }

  bool iterate() {
    constexpr double tolerance = 1e-7;  // of the range of heads
    Eigen::VectorXd factorised_thickness;
    bool stale = true;
    double relaxation = 0.7;
    double last_lag = Extent::far;
    for (int iteration = 0; iteration < most_iterations; ++iteration) {
      set_conductances();
      if (stale) {
        if (!factorise()) return false;
        factorised_thickness = thickness_;
      }
      const double move = correct(heads_);
      stale = update_connections();
      if (!model_.is_unconfined) {
        if (!stale) return true;
        continue;
      }
      const Eigen::ArrayXd lag = saturated_thickness() - thickness_;
      const double allowed = tolerance * (heads_.maxCoeff() - heads_.minCoeff()) + 1e-12;
      if (!stale && std::max(move, lag.abs().maxCoeff()) < allowed) return true;
      // A thin aquifer on a slope overshoots, so shorten the steps when the lag grows.
      const double size = (lag / thickness_.array()).abs().min(1).mean();
      relaxation =
          size > last_lag ? std::max(0.1, 0.7 * relaxation) : std::min(0.7, 1.1 * relaxation);
      last_lag = size;
      thickness_.array() += relaxation * lag.min(thickness_.array() * 3);
      stale =
          stale || ((thickness_.array() / factorised_thickness.array()) - 1).abs().maxCoeff() > 0.2;
    }
    return false;
  }

  /// The film of water in a dry cell would supply any rate, at a head with no meaning.
  [[nodiscard]] bool pumps_a_dry_cell(const Eigen::VectorXd& heads) const {
    for (const auto& [stress, values] : stresses()) {
      if (!model_.is_unconfined || stress.kind != StressKind::pumping) continue;
      if ((values.strength.array() < 0 && (heads - conditions_.bottom)(stress.cells).array() < 0)
              .any())
        return true;
    }
    return false;
  }

  /// What a fixed head supplies is whatever leaves its cell for cells that are not fixed.
  void add_fixed_inflows(const Eigen::MatrixXd& heads, Solution& solution) const {
    std::map<int, Eigen::RowVectorXd> supplied;
    for (const auto& [face, conductance] : std::views::zip(solver_.faces_, conductances_)) {
      if (face.entry >= 0) continue;
      const auto [fixed, free] = solver_.unknown_of_[face.first] < 0
                                     ? std::pair(face.first, face.second)
                                     : std::pair(face.second, face.first);
      supplied.try_emplace(fixed, Eigen::RowVectorXd::Zero(heads.cols())).first->second +=
          conductance * (heads.row(fixed) - heads.row(free));
      supplied[fixed][0] -= conductance * rounded_off_[free];
    }
    for (auto [stress, flows] : std::views::zip(model_.stresses, solution.inflows)) {
      if (stress.kind != StressKind::fixed_head) continue;
      for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
        if (supplied.contains(cell)) flows.row(i) = supplied[cell];
      }
    }
  }

  const FlowSolver& solver_;
  const FlowModel& model_;
  const Conditions& conditions_;
  SparseCholesky::Matrix matrix_;
  double datum_ = 0;
  Eigen::VectorXd heads_;
  /// What the last correction lost to rounding. Between gravel at a fixed head and a clay, the
  /// whole flow shows in the last digits of the head.
  Eigen::VectorXd rounded_off_;
  Eigen::VectorXd thickness_;
  std::vector<double> conductances_;
  std::vector<std::vector<bool>> connected_;
};

FlowSolver::FlowSolver(const FlowModel& model) : model_(model) {
  std::vector<bool> is_unknown = model.is_solved;
  for (const auto& stress : model.stresses) {
    if (stress.kind != StressKind::fixed_head) continue;
    for (const int cell : stress.cells) is_unknown[cell] = false;
  }
  int unknowns = 0;
  for (const bool unknown : is_unknown) unknown_of_.push_back(unknown ? unknowns++ : -1);

  // Column by column, in ascending rows: the cell to the north, the one to the west, the diagonal.
  pattern_.resize(unknowns, unknowns);
  pattern_.reserve(3 * unknowns);
  int entries = 0;
  for (int cell = 0; cell < model.domain.size(); ++cell) {
    const auto around = model.domain.neighbours(cell);
    const int column = unknown_of_[cell];
    if (column >= 0) pattern_.startVec(column);
    for (const int side : {2, 0}) {
      const int other = around[side];
      if (other < 0 || !(is_unknown[cell] || is_unknown[other])) continue;
      faces_.push_back({other, cell, side == 0});
      if (!is_unknown[cell] || !is_unknown[other]) continue;
      pattern_.insertBack(unknown_of_[other], column) = 0;
      faces_.back().entry = entries++;
    }
    if (column < 0) continue;
    pattern_.insertBack(column, column) = 1;
    ++entries;
  }
  pattern_.finalize();
  if (unknowns > 0) cholesky_.emplace(pattern_);
}

Solution FlowSolver::solve(const Conditions& conditions) const {
  return Run(*this, conditions).solve();
}

}  // namespace stratarank
