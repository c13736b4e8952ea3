#pragma once

#include "co2/pipeline/siting.h"
#include "report/figure.h"

namespace stratarank::ui {

[[nodiscard]] Figure siting_map(std::shared_ptr<const co2::Site> site, const co2::Siting& siting);

}  // namespace stratarank::ui
