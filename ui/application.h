#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

// The ways into Qt, for code that knows nothing of it.
namespace stratarank::ui {

/// The codes of the languages that the window and the reports speak.
[[nodiscard]] std::vector<std::string> language_codes();
/// One of them, in place of the system's and of the choice made in the window.
void insist_on_language(const std::string& code);

/// Opens the window on a study, an example, or else the start page, and returns when it closes.
void show_window(const std::filesystem::path& study, const std::string& example);

/// Does something that shows widgets. Throws if there is no display.
void with_display(const std::function<void()>& work);
/// Does something that draws text, with or without a display.
void with_fonts(const std::function<void()>& work);

/// Runs an example in the window while turning its pages and typing, and measures in milliseconds
/// how long the window goes unanswered.
[[nodiscard]] std::map<std::string, double> measure_responsiveness(const std::string& example);

}  // namespace stratarank::ui
