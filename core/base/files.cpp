#include "base/files.h"

#include "base/text.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <random>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

std::string unique_tag() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

void flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY);
  const bool flushed = descriptor >= 0 && ::fsync(descriptor) == 0;
  const int cause = errno;
  if (descriptor >= 0) ::close(descriptor);
  if (!flushed) throw std::system_error(cause, std::generic_category(), path.string());
}

}  // namespace

Result<void> check_file(const fs::path& path, std::uintmax_t most_bytes) {
  std::error_code error;
  if (!fs::exists(path, error)) return refuse("There is no such file.", path);
  if (!fs::is_regular_file(path, error)) return refuse("This is not an ordinary file.", path);
  if (fs::file_size(path, error) > most_bytes) {
    return refuse({"The file is larger than the limit of {} MB.", most_bytes / 1'000'000}, path);
  }
  return {};
}

Result<std::string> read_bytes(const fs::path& path, std::uintmax_t most_bytes) {
  return check_file(path, most_bytes).and_then([&]() -> Result<std::string> {
    std::string bytes(fs::file_size(path), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
      return refuse("The file cannot be read.", path);
    }
    return bytes;
  });
}

std::string extension_of(const fs::path& path) { return lower_case(path.extension().string()); }

void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& write) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const fs::path partial = fmt::format("{}.{}.partial", path.string(), unique_tag());
  try {
    write(partial);
    flush_to_disk(partial);
    fs::rename(partial, path);
  } catch (...) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw;
  }
}

void write_text(const fs::path& path, std::string_view text) {
  replace_file(path, [&](const fs::path& partial) {
    if (!(std::ofstream(partial, std::ios::binary) << text << std::flush)) {
      const auto cause = std::generic_category().message(errno);
      throw Failure({"Cannot write {}: {}", path.string(), cause});
    }
  });
}

ScratchFolder::ScratchFolder() : path_(fs::temp_directory_path() / ("stratarank-" + unique_tag())) {
  fs::create_directory(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace stratarank
