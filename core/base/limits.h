#pragma once

#include <cstdint>

/// Input past these sizes is refused at once. docs/limits.md lists them for users.
namespace stratarank::limits {

inline constexpr std::int64_t grid_cells = 16'000'000;
inline constexpr int active_cells = 1'000'000;
inline constexpr int wells = 2'000;
inline constexpr int text_bytes = 20'000;
inline constexpr std::uintmax_t table_bytes = 100'000'000;
inline constexpr std::int64_t raster_pixels = 200'000'000;
inline constexpr int bodies = 2'000;  ///< of one element of a scene

}  // namespace stratarank::limits
