#pragma once

#include "base/node.h"

#include <QString>

#include <optional>

// Values of a study or a scene as people write them: "2 to 5", "25 mm/yr", "0, 0, 900, 400".
namespace stratarank::ui {

[[nodiscard]] QString written(const Node& value, bool pair_is_range);
/// Anything in brackets or braces is TOML. Nothing if that is not valid.
[[nodiscard]] std::optional<Node> parse_written(const QString& text, bool pair_is_range);

}  // namespace stratarank::ui
