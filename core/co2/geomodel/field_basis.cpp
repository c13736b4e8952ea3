#include "co2/geomodel/field_basis.h"

#include "base/statistics.h"

#include <Eigen/Eigenvalues>

#include <span>

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

/// The modes of `points` even intervals that together are `length` correlation lengths.
MatrixXd lattice_modes(int points, double length) {
  const MatrixXd correlation =
      MatrixXd::NullaryExpr(points, points, [&](Eigen::Index a, Eigen::Index b) {
        return smooth_correlation(static_cast<double>(std::abs(a - b)) * length / points);
      });
  const Eigen::SelfAdjointEigenSolver<MatrixXd> solved(correlation);
  MatrixXd modes =
      (solved.eigenvectors() * solved.eigenvalues().cwiseMax(0).cwiseSqrt().asDiagonal())
          .rowwise()
          .reverse();
  // An eigenvector's sign is arbitrary, and a seed must give the same field everywhere.
  for (auto mode : modes.colwise())
    if (mode[0] < 0) mode *= -1;
  return modes;
}

/// The share of each cell that each of `points` even intervals covers.
MatrixXd averaging(std::span<const double> edges, int points) {
  const Range whole{edges.front(), edges.back()};
  return MatrixXd::NullaryExpr(
      std::ssize(edges) - 1, points, [&](Eigen::Index cell, Eigen::Index point) {
        const double from = whole.fraction_of(edges[cell]) * points - static_cast<double>(point);
        const double to = whole.fraction_of(edges[cell + 1]) * points - static_cast<double>(point);
        return (std::clamp(to, 0.0, 1.0) - std::clamp(from, 0.0, 1.0)) / (to - from);
      });
}

std::span<const double> edges_of(const std::vector<double>& edges, Layout::Span span) {
  return std::span(edges).subspan(span.first, span.size() + 1);
}

/// The share of a range that each cell covers. One that is wholly outside goes to the nearest cell.
Eigen::RowVectorXd shares_of(Range range, std::span<const double> edges) {
  const double sliver = 1e-6 * (edges.back() - edges.front());
  const double low = std::clamp(range.low, edges.front(), edges.back() - sliver);
  const double high = std::clamp(range.high, low + sliver, edges.back() + sliver);
  const Eigen::RowVectorXd lengths =
      Eigen::RowVectorXd::NullaryExpr(std::ssize(edges) - 1, [&](Eigen::Index cell) {
        return std::clamp(edges[cell + 1], low, high) - std::clamp(edges[cell], low, high);
      });
  return lengths / lengths.sum();
}

}  // namespace

FieldBasis::FieldBasis(const Study& study, const Layout& layout) {
  const auto& target = study.target;
  // The target's layers are even, so any pillar gives their proportions.
  const std::array edges{edges_of(layout.grid.x_edges_m, layout.target_i),
                         edges_of(layout.grid.y_edges_m, layout.target_j),
                         edges_of(layout.grid.corner_depths_m, layout.strata_k[stratum::target])};
  const std::array lengths_m{target.size_m[0], target.size_m[1], target.thickness_m};
  std::array<Eigen::VectorXd, 3> energies;
  for (int axis = 0; axis < 3; ++axis) {
    const int points = target.lattice[axis];
    const MatrixXd on_lattice = lattice_modes(points, lengths_m[axis] / target.correlation_m[axis]);
    energies[axis] = on_lattice.colwise().squaredNorm() / points;
    modes[axis] = averaging(edges[axis], points) * on_lattice;
  }

  // Ranked in single precision, so that rounding cannot reorder components of equal energy.
  std::vector<std::pair<float, std::array<int, 3>>> ranked;
  for (int a = 0; a < target.lattice[0]; ++a)
    for (int b = 0; b < target.lattice[1]; ++b)
      for (int c = 0; c < target.lattice[2]; ++c)
        ranked.emplace_back(energies[0][a] * energies[1][b] * energies[2][c], std::array{a, b, c});
  std::ranges::sort(ranked, std::greater());
  for (const auto& [energy, component] : ranked) {
    if (kept_energy >= target.energy) break;
    kept_energy += energy;
    components.push_back(component);
  }
}

Eigen::VectorXd FieldBasis::field(const Eigen::VectorXd& latent) const {
  const auto& [along_x, along_y, along_z] = modes;
  std::vector<MatrixXd> weights(along_y.cols(), MatrixXd::Zero(along_z.cols(), along_x.cols()));
  for (int n = 0; n < size(); ++n)
    weights[components[n][1]](components[n][2], components[n][0]) = latent[n];
  MatrixXd sections(along_z.rows() * along_x.rows(), along_y.cols());
  for (int mode = 0; mode < along_y.cols(); ++mode)
    sections.col(mode) = MatrixXd(along_z * weights[mode] * along_x.transpose()).reshaped();
  return MatrixXd(sections * along_y.transpose()).reshaped();
}

MatrixXd FieldBasis::means_over(const Layout& layout, Range x_m, Range y_m, int levels) const {
  const Eigen::RowVectorXd along_x =
      shares_of(x_m, edges_of(layout.grid.x_edges_m, layout.target_i)) * modes[0];
  const Eigen::RowVectorXd along_y =
      shares_of(y_m, edges_of(layout.grid.y_edges_m, layout.target_j)) * modes[1];
  std::vector level_edges{0.0};
  extend_edges(level_edges, 1, levels);
  const MatrixXd along_z = averaging(level_edges, static_cast<int>(modes[2].rows())) * modes[2];
  return MatrixXd::NullaryExpr(levels, size(), [&](Eigen::Index level, Eigen::Index index) {
    const auto [a, b, c] = components[index];
    return along_x[a] * along_y[b] * along_z(level, c);
  });
}

}  // namespace stratarank::co2
