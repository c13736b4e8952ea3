#include "flow/conditions.h"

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

}  // namespace stratarank
