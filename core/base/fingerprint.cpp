#include "base/fingerprint.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace stratarank {
namespace {

std::string hash(const void* bytes, std::size_t size) {
  const auto digest = XXH3_128bits(bytes, size);
  return fmt::format("{:016x}{:016x}", digest.high64, digest.low64);
}

}  // namespace

void Fingerprint::add_bytes(std::span<const std::byte> bytes) {
  const auto chained = hex_ + hash(bytes.data(), bytes.size());
  hex_ = hash(chained.data(), chained.size());
}

}  // namespace stratarank
