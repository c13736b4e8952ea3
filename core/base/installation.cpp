#include "base/installation.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cstdlib>

namespace stratarank {
namespace {

std::filesystem::path program_file() {
#if defined(_WIN32)
  wchar_t* name = nullptr;
  _get_wpgmptr(&name);
  return name;
#elif defined(__APPLE__)
  std::array<char, 4096> name{};
  std::uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
  return name.data();
#else
  return "/proc/self/exe";
#endif
}

}  // namespace

const char* program_version() { return STRATARANK_VERSION; }

std::filesystem::path example_study(std::string_view name) {
  const auto prefix = std::filesystem::canonical(program_file()).parent_path().parent_path();
  return prefix / "share/stratarank/examples" / name / "study.toml";
}

}  // namespace stratarank
