#pragma once

#include "base/node.h"

#include <QLocale>

#include <optional>

// Values of a study or a scene as people write them: "2 to 5", "25 mm/yr", "0, 0, 900, 400".
namespace stratarank::ui {

[[nodiscard]] QString written(const Node& value, bool pair_is_range, const QLocale& locale = {});
/// Anything in brackets or braces is TOML. Nothing if that is not valid, or if a point may be the
/// locale's separator of thousands. English is understood in every language.
[[nodiscard]] std::optional<Node> parse_written(const QString& text, bool pair_is_range,
                                                const QLocale& locale = {});

}  // namespace stratarank::ui
