#include "pipeline/device_flow.h"

#include "flow/measurements.h"
#include "learning/grid_solver.h"

#include <ranges>

namespace stratarank {
namespace {

void add_network(const Mesh& mesh, const Balance& balance, learning::GridNetworks& networks) {
  const auto& indices = mesh.model.domain.indices();
  const auto first = networks.grounds.size();
  const auto end = first + networks.rows * networks.columns;
  networks.east.resize(end);
  networks.south.resize(end);
  networks.grounds.resize(end, 1);
  networks.inflows.resize(end * networks.loads);
  for (int f = 0; f < mesh.inner_count(); ++f) {
    const auto& face = mesh.faces[f];
    (face.faces_east ? networks.east : networks.south)[first + indices[face.first]] =
        balance.conductances()[f];
  }
  const auto loads_of = [&](int cell) {
    return Eigen::RowVectorXd::Map(&networks.inflows[(first + indices[cell]) * networks.loads],
                                   networks.loads);
  };
  const Eigen::VectorXd grounds = balance.grounds();
  const Eigen::VectorXd excess = balance.excess();
  for (const int cell : mesh.dissection.cell_at) {
    networks.grounds[first + indices[cell]] = grounds[cell];
    loads_of(cell)[0] = excess[cell];
  }
  balance.drive(
      [&](int cell, const auto& inflows) { loads_of(cell).tail(inflows.size()) += inflows; });
}

}  // namespace

std::vector<Readings> read_on_device(const Mesh& mesh, std::span<const Conditions> realisations,
                                     const std::function<void(learning::Shortage)>& on_shortage) {
  const Domain& domain = mesh.model.domain;
  const int slopes = mesh.model.surface.size();
  learning::GridNetworks networks{domain.grid().rows, domain.grid().columns, 1 + slopes};
  std::vector<Balance> balances;
  for (const auto& conditions : realisations)
    add_network(mesh, balances.emplace_back(mesh, conditions), networks);
  const auto rises = learning::solve_grids(networks, on_shortage);

  std::vector<Readings> all;
  for (auto [member, balance] : std::views::enumerate(balances)) {
    const auto own = Columns::Map(&rises[member * domain.grid().size() * networks.loads],
                                  domain.grid().size(), networks.loads);
    for (const int cell : mesh.dissection.cell_at)
      balance.raise(cell, own(domain.indices()[cell], 0));
    Solution solution = balance.begin_solution(slopes);
    for (const int cell : mesh.dissection.cell_at)
      solution.heads.row(cell).tail(slopes) = own.row(domain.indices()[cell]).tail(slopes);
    balance.complete(solution);
    all.push_back({solution.is_steady ? read_gauges(mesh.model, realisations[member], solution)
                                      : Eigen::MatrixXd()});
  }
  return all;
}

}  // namespace stratarank
