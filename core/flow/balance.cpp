#include "flow/balance.h"

#include <ranges>

namespace stratarank {
namespace {

/// A dry cell keeps a film of water, so that the equations keep their pattern and it can wet again.
constexpr double thinnest_m = 0.01;
/// What is left of a conductance below the floor, so that the matrix stays positive definite.
constexpr double perched_fraction = 1e-12;

template <class Matrix>
Matrix from_entries(Eigen::Index size, const std::vector<Eigen::Triplet<double>>& entries) {
  Matrix matrix(size, size);
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

}  // namespace

Balance::Balance(const Mesh& mesh, const Conditions& conditions)
    : mesh_(mesh),
      model_(mesh.model),
      conditions_(conditions),
      thickness_(conditions.top - conditions.bottom),
      conductances_(mesh.size()) {
  set_first_heads();
  for (const auto& stress : model_.stresses) connected_.emplace_back(stress.cells.size(), true);
  if (model_.is_unconfined) {
    const Eigen::VectorXd saturated = saturated_thickness();
    thickness_ = saturated.cwiseMax(saturated.mean() / 10).cwiseMin(thickness_);
  }
  set_conductances();
}

/// Heads are kept relative to the mean level, so that their differences lose no digits.
void Balance::set_first_heads() {
  datum_ = mean_level(model_, conditions_);
  heads_.setZero(model_.domain.size());
  rounded_off_ = heads_;
  for (const auto& [stress, values] : std::views::zip(model_.stresses, conditions_.stresses)) {
    if (stress.kind == StressKind::fixed_head) heads_(stress.cells) = values.level.array() - datum_;
  }
}

Eigen::VectorXd Balance::saturated_thickness() const {
  return ((heads_.array() + datum_).min(conditions_.top.array()) - conditions_.bottom.array())
      .max(thinnest_m);
}

void Balance::set_conductances() {
  const Grid& grid = model_.domain.grid();
  const bool is_harmonic = model_.face_mean == FaceMean::harmonic;
  // Each cell's part of the mean is taken once, and not at each of its faces.
  const auto part_of = [&](const auto& conductance) -> Eigen::ArrayXd {
    if (is_harmonic) return 0.5 / conductance;
    return conductance.sqrt();
  };
  const auto transmissivity = conditions_.conductivity.array() * thickness_.array();
  const std::array parts{
      part_of(transmissivity * conditions_.anisotropy.array() * (grid.dx() / grid.dy())),
      part_of(transmissivity * (grid.dy() / grid.dx()))};
  for (int f = 0; f < mesh_.size(); ++f) {
    const auto& [first, second, faces_east] = mesh_.faces[f];
    const auto& part = parts[faces_east ? 1 : 0];
    conductances_[f] = is_harmonic ? part[first] + part[second] : part[first] * part[second];
  }
  if (is_harmonic) conductances_ = conductances_.cwiseInverse();
}

void Balance::for_each_inflow(const auto& visit) const {
  for (std::size_t s = 0; s < model_.stresses.size(); ++s) {
    const auto& cells = model_.stresses[s].cells;
    for (int i = 0; i < std::ssize(cells); ++i) {
      if (mesh_.is_unknown(cells[i])) visit(s, i, cells[i]);
    }
  }
}

double Balance::inflow(std::size_t stress, int entry) const {
  const auto& values = conditions_.stresses[stress];
  if (!depends_on_head(model_.stresses[stress].kind)) return values.strength[entry];
  return values.strength[entry] *
         (connected_[stress][entry]
              ? values.level[entry] - datum_ - heads_[model_.stresses[stress].cells[entry]]
              : values.level[entry] - values.floor[entry]);
}

bool Balance::follows_fitted_level(std::size_t stress, int entry) const {
  const auto& laid = model_.stresses[stress];
  const bool floor_follows_level = laid.kind == StressKind::drain || laid.bed_is_depth;
  return laid.fitted_basis.size() > 0 && (connected_[stress][entry] || !floor_follows_level);
}

Eigen::VectorXd Balance::grounds() const {
  Eigen::VectorXd grounds = Eigen::VectorXd::Zero(heads_.size());
  for (int f = mesh_.inner_count(); f < mesh_.size(); ++f)
    grounds[mesh_.faces[f].second] += conductances_[f];
  for_each_inflow([&](std::size_t s, int i, int cell) {
    if (!depends_on_head(model_.stresses[s].kind)) return;
    grounds[cell] +=
        conditions_.stresses[s].strength[i] * (connected_[s][i] ? 1 : perched_fraction);
  });
  return grounds;
}

Eigen::VectorXd Balance::excess() const {
  Eigen::VectorXd excess = Eigen::VectorXd::Zero(heads_.size());
  // Unknown heads start level, so at first no water crosses the inner faces.
  for (int f = has_moved_ ? 0 : mesh_.inner_count(); f < mesh_.size(); ++f) {
    const auto& face = mesh_.faces[f];
    const double flow = conductances_[f] * (heads_[face.first] - heads_[face.second]);
    excess[face.first] -= flow;
    excess[face.second] += flow;
  }
  for_each_inflow([&](std::size_t s, int i, int cell) { excess[cell] += inflow(s, i); });
  return excess;
}

void Balance::drive(const std::function<void(int, const Eigen::RowVectorXd&)>& add) const {
  if (model_.surface.size() == 0) return;
  for (int f = mesh_.inner_count(); f < mesh_.size(); ++f)
    add(mesh_.faces[f].second, conductances_[f] * mesh_.fixed_slopes.row(f - mesh_.inner_count()));
  for_each_inflow([&](std::size_t s, int i, int cell) {
    if (follows_fitted_level(s, i))
      add(cell, conditions_.stresses[s].strength[i] * model_.stresses[s].fitted_basis.row(i));
  });
}

/// Says whether any drain or river has switched.
bool Balance::update_connections() {
  bool switched = false;
  for_each_inflow([&](std::size_t s, int i, int cell) {
    const bool above_floor = heads_[cell] + datum_ >= conditions_.stresses[s].floor[i];
    switched = switched || above_floor != connected_[s][i];
    connected_[s][i] = above_floor;
  });
  return switched;
}

void Balance::mark_factorised() {
  is_stale_ = false;
  if (model_.is_unconfined) factorised_thickness_ = thickness_;
}

bool Balance::settle(double largest_move) {
  constexpr double tolerance = 1e-7;  // of the range of heads
  is_stale_ = update_connections();
  if (!model_.is_unconfined) return !is_stale_;
  const Eigen::ArrayXd lag = saturated_thickness() - thickness_;
  const double allowed = tolerance * (heads_.maxCoeff() - heads_.minCoeff()) + 1e-12;
  if (!is_stale_ && std::max(largest_move, lag.abs().maxCoeff()) < allowed) return true;
  // A thin aquifer on a slope overshoots, so shorten the steps when the lag grows.
  const double size = (lag / thickness_.array()).abs().min(1).mean();
  relaxation_ =
      size > last_lag_ ? std::max(0.1, 0.7 * relaxation_) : std::min(0.7, 1.1 * relaxation_);
  last_lag_ = size;
  thickness_.array() += relaxation_ * lag.min(thickness_.array() * 3);
  is_stale_ = is_stale_ ||
              ((thickness_.array() / factorised_thickness_.array()) - 1).abs().maxCoeff() > 0.2;
  set_conductances();
  return false;
}

bool Balance::is_adrift(double largest_move) const {
  return !model_.is_linear() &&
         largest_move > 1e-3 * (heads_.maxCoeff() - heads_.minCoeff()) + 1e-6;
}

Eigen::SparseMatrix<double> Balance::matrix() const {
  Eigen::VectorXd diagonal = grounds();
  std::vector<Eigen::Triplet<double>> entries;
  for (int f = 0; f < mesh_.inner_count(); ++f) {
    const auto& face = mesh_.faces[f];
    for (const auto& [a, b] : {std::pair(face.first, face.second), {face.second, face.first}}) {
      entries.emplace_back(a, b, -conductances_[f]);
      diagonal[a] += conductances_[f];
    }
  }
  for (int cell = 0; cell < diagonal.size(); ++cell)
    entries.emplace_back(cell, cell, mesh_.is_unknown(cell) ? diagonal[cell] : 1);
  return from_entries<Eigen::SparseMatrix<double>>(diagonal.size(), entries);
}

Eigen::SparseMatrix<double, Eigen::RowMajor> Balance::outflow_slopes() const {
  std::vector<Eigen::Triplet<double>> entries;
  for (int f = 0; f < mesh_.size(); ++f) {
    const auto& face = mesh_.faces[f];
    const auto across = [&](int cell) {
      return conditions_.conductivity[cell] * thickness_[cell] *
             (face.faces_east ? 1 : conditions_.anisotropy[cell]);
    };
    // A harmonic mean follows the tighter cell.
    const double share = model_.face_mean == FaceMean::harmonic
                             ? across(face.second) / (across(face.first) + across(face.second))
                             : 0.5;
    const double flow = conductances_[f] * (heads_[face.first] - heads_[face.second]);
    for (const auto& [cell, outflow] : {std::pair(face.first, flow), {face.second, -flow}}) {
      entries.emplace_back(cell, face.first, outflow * share);
      entries.emplace_back(cell, face.second, outflow * (1 - share));
    }
  }
  return from_entries<Eigen::SparseMatrix<double, Eigen::RowMajor>>(heads_.size(), entries);
}

Eigen::VectorXd Balance::thickening() const {
  if (!model_.is_unconfined) return Eigen::VectorXd::Zero(heads_.size());
  const Eigen::ArrayXd heads = heads_.array() + datum_;
  return (heads < conditions_.top.array() && heads > conditions_.bottom.array() + thinnest_m)
      .select(thickness_.cwiseInverse(), 0);
}

Solution Balance::begin_solution(int slopes) const {
  Solution solution{.heads = Columns(heads_.size(), 1 + slopes), .thickness = thickness_};
  for (const auto& stress : model_.stresses) {
    if (stress.kind != StressKind::fixed_head) continue;
    solution.heads(stress.cells, Eigen::placeholders::all).setZero();
    if (stress.fitted_basis.size() > 0 && slopes > 0)
      solution.heads(stress.cells, Eigen::seqN(1, model_.surface.size())) = stress.fitted_basis;
  }
  for (int cell = 0; cell < heads_.size(); ++cell) {
    if (!model_.is_solved[cell]) solution.heads.row(cell).setZero();
  }
  solution.heads.col(0) = heads_.array() + datum_;
  solution.is_steady = heads_.allFinite() && !pumps_a_dry_cell();
  if (model_.is_unconfined) {
    solution.dry_cells =
        static_cast<int>((heads_.array() + datum_ < conditions_.bottom.array()).count());
  }
  return solution;
}

void Balance::complete(Solution& solution) const {
  for (const auto& stress : model_.stresses)
    solution.inflows.emplace_back().setZero(std::ssize(stress.cells), solution.heads.cols());
  for_each_inflow([&](std::size_t s, int i, int cell) {
    const auto& stress = model_.stresses[s];
    const double strength = conditions_.stresses[s].strength[i];
    auto flows = solution.inflows[s].row(i);
    if (depends_on_head(stress.kind) && connected_[s][i])
      flows = -strength * solution.heads.row(cell);
    if (follows_fitted_level(s, i))
      flows.segment(1, model_.surface.size()) += strength * stress.fitted_basis.row(i);
    flows[0] = inflow(s, i);
  });
  add_fixed_inflows(solution);
}

/// The film of water in a dry cell would supply any rate, at a head with no meaning.
bool Balance::pumps_a_dry_cell() const {
  bool is_dry = false;
  if (!model_.is_unconfined) return is_dry;
  for_each_inflow([&](std::size_t s, int i, int cell) {
    is_dry = is_dry || (model_.stresses[s].kind == StressKind::pumping && inflow(s, i) < 0 &&
                        heads_[cell] + datum_ < conditions_.bottom[cell]);
  });
  return is_dry;
}

/// What a fixed head supplies is whatever leaves its cell for cells that are not fixed.
void Balance::add_fixed_inflows(Solution& solution) const {
  std::map<int, Eigen::RowVectorXd> supplied;
  for (int f = mesh_.inner_count(); f < mesh_.size(); ++f) {
    const auto& face = mesh_.faces[f];
    Eigen::RowVectorXd fall = solution.heads.row(face.first) - solution.heads.row(face.second);
    fall[0] = heads_[face.first] - heads_[face.second] - rounded_off_[face.second];
    supplied.try_emplace(face.first, Eigen::RowVectorXd::Zero(fall.size())).first->second +=
        conductances_[f] * fall;
  }
  for (auto [stress, flows] : std::views::zip(model_.stresses, solution.inflows)) {
    if (stress.kind != StressKind::fixed_head) continue;
    for (const auto& [i, cell] : std::views::enumerate(stress.cells)) {
      if (supplied.contains(cell)) flows.row(i) = supplied[cell];
    }
  }
}

}  // namespace stratarank
