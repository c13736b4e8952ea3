#pragma once

#include "report/page.h"

#include <filesystem>

namespace stratarank::ui {

/// A PDF or a self-contained HTML page, by the file's extension.
void write_page(const Report& report, const std::filesystem::path& file);

}  // namespace stratarank::ui
