#pragma once

#include "report/page.h"

namespace stratarank::ui {

/// The part of CSS that Qt and browsers share.
inline constexpr const char* report_style = R"(
body { color: #202428; }
h2 { margin-top: 18px; margin-bottom: 6px; } h3 { margin-top: 16px; margin-bottom: 4px; }
.caption { color: #5f666d; font-size: 11px; margin-top: 2px; } 
blockquote { font-style: italic; margin-left: 18px; margin-bottom: 10px; }
table { border-collapse: collapse; } td, th { font-size: 10px; border-bottom: 1px solid #d8dbde; }
th { background-color: #f0f2f4; })";

/// A4 pages with the figures as vector drawings.
[[nodiscard]] QByteArray pdf_of(const Report& report);

}  // namespace stratarank::ui
