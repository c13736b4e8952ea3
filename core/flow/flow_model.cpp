#include "flow/flow_model.h"

#include <algorithm>

namespace stratarank {
namespace {

void add(Fingerprint& print, const CellValue& value) {
  print.add(value.base, value.factor.low, value.factor.high, value.offset.low, value.offset.high,
            value.is_logarithmic, value.quantile);
}

}  // namespace

Eigen::VectorXd CellValue::at(const Eigen::VectorXd& quantiles) const {
  if (quantile < 0) return base.array() * factor.low + offset.low;
  const double drawn = is_logarithmic
                           ? factor.low * std::pow(factor.high / factor.low, quantiles[quantile])
                           : factor.at(quantiles[quantile]);
  return base.array() * drawn + offset.at(quantiles[quantile + 1]);
}

bool FlowModel::is_linear() const {
  return !is_unconfined && std::ranges::none_of(stresses, [](const CellStress& stress) {
    return stress.kind == StressKind::drain || stress.bed;
  });
}

bool FlowModel::depends_on_scale() const {
  return std::ranges::any_of(stresses,
                             [](const auto& s) { return s.kind != StressKind::fixed_head; }) ||
         std::ranges::any_of(gauges, [](const auto& g) { return g.kind != ObservationKind::head; });
}

Fingerprint FlowModel::fingerprint() const {
  const Grid& grid = domain.grid();
  Fingerprint print(std::array{grid.extent.low, grid.extent.high}, grid.columns, grid.rows,
                    domain.indices(), quantity, face_mean, is_unconfined, first_guess);
  for (const auto& value : {std::optional(thickness), top, bottom, std::optional(anisotropy)}) {
    add(print, value.value_or(CellValue{}));
  }
  for (const auto& stress : stresses) {
    print.add(stress.kind, stress.cells, stress.shares, stress.bed_is_depth, stress.fitted_basis);
    for (const auto& value : {stress.level, stress.strength, stress.bed.value_or(CellValue{})}) {
      add(print, value);
    }
  }
  for (const auto& gauge : gauges) {
    print.add(gauge.kind, gauge.entries);
    for (const auto& [cell, weight] : gauge.cells) print.add(cell, weight);
  }
  return print;
}

}  // namespace stratarank
