#include "flow/conditions.h"

#include <ranges>

namespace stratarank {
namespace {

StressValues values_of(const CellStress& stress, const Realisation& realisation) {
  const auto& quantiles = realisation.quantiles;
  StressValues values{stress.level.at(quantiles),
                      stress.strength.at(quantiles).cwiseProduct(stress.shares),
                      Eigen::VectorXd::Constant(stress.shares.size(), -Extent::far)};
  if (stress.fitted_basis.size() > 0)
    values.level += stress.fitted_basis * realisation.coefficients;
  if (stress.kind == StressKind::drain) values.floor = values.level;
  if (stress.bed) {
    const auto bed = stress.bed->at(quantiles);
    values.floor =
        stress.bed_is_depth ? (values.level - bed).eval() : bed.cwiseMin(values.level).eval();
  }
  return values;
}

}  // namespace

Conditions conditions_of(const FlowModel& model, const Realisation& realisation) {
  const auto& quantiles = realisation.quantiles;
  const auto cells = model.domain.size();
  Conditions conditions{
      .conductivity = (realisation.field.array() * std::numbers::ln10).exp(),
      .anisotropy = model.anisotropy.at(quantiles),
      .bottom = model.bottom ? model.bottom->at(quantiles) : Eigen::VectorXd::Zero(cells)};
  if (model.top && model.bottom) {
    conditions.top = model.top->at(quantiles);
  } else if (model.is_unconfined) {
    conditions.top.setConstant(cells, Extent::far);
  } else {
    conditions.top = conditions.bottom + model.thickness.at(quantiles);
  }
  if (model.quantity == Quantity::transmissivity) {
    conditions.conductivity.array() /= (conditions.top - conditions.bottom).array();
  }
  for (const auto& stress : model.stresses)
    conditions.stresses.push_back(values_of(stress, realisation));
  return conditions;
}

double mean_level(const FlowModel& model, const Conditions& conditions) {
  double sum = 0;
  double count = 0;
  for (const auto& [stress, values] : std::views::zip(model.stresses, conditions.stresses)) {
    if (!has_level(stress.kind)) continue;
    sum += values.level.sum();
    count += static_cast<double>(values.level.size());
  }
  return sum / count;
}

int unsolved_dry_cells(const FlowModel& model, const Conditions& conditions) {
  if (!model.is_unconfined) return 0;
  const double head = mean_level(model, conditions);
  int count = 0;
  for (int cell = 0; cell < model.domain.size(); ++cell)
    count += !model.is_solved[cell] && head < conditions.bottom[cell] ? 1 : 0;
  return count;
}

}  // namespace stratarank
