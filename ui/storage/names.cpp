#include "storage/names.h"

#include "report/wording.h"

namespace stratarank::ui {

QString name_of(co2::meta::Name metaparameter) {
  using namespace co2::meta;
  switch (metaparameter) {
    case mean_ln_k: return QObject::tr("Mean of ln k (md)");
    case sd_ln_k: return QObject::tr("Deviation of ln k");
    case log10_anisotropy: return QObject::tr("log₁₀ of kv / kh");
    case porosity_slope: return QObject::tr("Porosity slope");
    case porosity_offset: return QObject::tr("Porosity offset");
    case log10_k_fault_1: return QObject::tr("Fault %1: log₁₀ k (md)").arg(1);
    case log10_k_fault_2: return QObject::tr("Fault %1: log₁₀ k (md)").arg(2);
    case irreducible_brine: return QObject::tr("Irreducible brine");
    case residual_co2: return QObject::tr("Residual CO₂");
    case co2_end_point: return QObject::tr("End point of CO₂ curve");
  }
  std::unreachable();
}

QString name_of_row(const co2::Study& study, int row) {
  using namespace co2::row;
  if (row < injected) {
    const int well = row / co2::sensors_a_well % 2 + 1;
    const int sensor = row % co2::sensors_a_well;
    const auto& outputs = study.outputs;
    if (row < pressure)
      return QObject::tr("Saturation, O%1, %2 down")
          .arg(well)
          .arg(percent(outputs.saturation_levels[sensor]));
    if (sensor == 0) return QObject::tr("MPa, O%1, upper aquifer").arg(well);
    if (sensor == 1) return QObject::tr("MPa, O%1, middle aquifer").arg(well);
    return QObject::tr("MPa, O%1, %2 down")
        .arg(well)
        .arg(percent(outputs.pressure_levels[sensor - 2]));
  }
  switch (row) {
    case injected: return QObject::tr("Injected (Mt)");
    case mobile: return QObject::tr("Mobile (Mt)");
    case leaked: return QObject::tr("Leaked above the target (Mt)");
    case pressure_rise: return QObject::tr("Mean pressure rise (MPa)");
    default: return QObject::tr("Footprint of I%1 (km³)").arg(row - footprint_1 + 1);
  }
}

}  // namespace stratarank::ui
