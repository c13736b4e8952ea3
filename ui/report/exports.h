#pragma once

#include "report/report.h"

// Each of these needs a QGuiApplication for its fonts, but no display.
namespace stratarank::ui {

/// A PDF, a self-contained HTML page or a CSV table, by the file's extension.
void write_report(const Findings& findings, const std::filesystem::path& file);

enum class Export { modflow, fields, figures };

/// Writes into a folder, and returns any remarks. `interpretation` picks the MODFLOW model; with
/// none, each has a folder of its own.
[[nodiscard]] Problems write_export(const Findings& findings, Export what,
                                    std::optional<int> interpretation, int case_number,
                                    const std::filesystem::path& folder);

}  // namespace stratarank::ui
