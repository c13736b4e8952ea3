#pragma once

#include "co2/surrogate/forecast.h"

#include <QString>

namespace stratarank::ui {

/// With its unit.
[[nodiscard]] QString name_of(co2::meta::Name metaparameter);
/// Of a row of a forecast, with its unit.
[[nodiscard]] QString name_of_row(const co2::Study& study, int row);

}  // namespace stratarank::ui
