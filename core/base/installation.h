#pragma once

#include <filesystem>

namespace stratarank {

[[nodiscard]] const char* program_version();
/// The study file of an example that comes with the program, such as "culebra".
[[nodiscard]] std::filesystem::path example_study(std::string_view name);

}  // namespace stratarank
