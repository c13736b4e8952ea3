#include "base/installation.h"

namespace stratarank {

const char* program_version() { return STRATARANK_VERSION; }

std::filesystem::path example_study(std::string_view name) {
  const auto prefix = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
  return prefix / "share/stratarank/examples" / name / "study.toml";
}

}  // namespace stratarank
