#pragma once

#include "panels/form.h"

namespace stratarank::ui {

/// The rows for a table of the study or of a scene, by the table's key. The study's own is "".
/// `names` are the features that a row may choose from.
[[nodiscard]] std::vector<Setting> settings_for(const std::string& table, const QStringList& names);

/// The key of each kind of stress, with its name for the user.
[[nodiscard]] std::vector<std::pair<std::string, QString>> stress_kinds();

}  // namespace stratarank::ui
