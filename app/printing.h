#pragma once

#include "bench/figures.h"

#include <nlohmann/json.hpp>

namespace stratarank::app {

using Json = nlohmann::ordered_json;

[[nodiscard]] Json json_of(const Figures& figures);

/// As JSON, or else with a line for each value and a table for each list of objects.
void print_result(const Json& result, bool as_json);

}  // namespace stratarank::app
