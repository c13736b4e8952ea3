#pragma once

#include "base/problem.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace stratarank {

/// Refuses a path that is not an ordinary file, or is larger than `most_bytes`.
[[nodiscard]] Result<void> check_file(const std::filesystem::path& path,
                                      std::uintmax_t most_bytes = UINTMAX_MAX);
[[nodiscard]] Result<std::string> read_bytes(const std::filesystem::path& path,
                                             std::uintmax_t most_bytes = UINTMAX_MAX);
/// The file's extension in lower case, with its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

/// Has `write` fill a temporary file, and renames that into place once it is on the disk. A crash
/// leaves the old file or the new one, never a part of either.
void replace_file(const std::filesystem::path& path,
                  const std::function<void(const std::filesystem::path&)>& write);
void write_text(const std::filesystem::path& path, std::string_view text);

/// A new, empty folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace stratarank
