#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stratarank {

/// Powers of length and time.
struct Dimension {
  int length = 0;
  int time = 0;
  bool operator==(const Dimension&) const = default;
};

namespace dimension {
inline constexpr Dimension none{0, 0};
inline constexpr Dimension length{1, 0};
inline constexpr Dimension per_time{0, -1};
inline constexpr Dimension velocity{1, -1};
inline constexpr Dimension area_rate{2, -1};
inline constexpr Dimension volume_rate{3, -1};
}  // namespace dimension

struct Unit {
  double in_si = 1;
  Dimension dimension;
};

/// Reads a hydrogeologist's unit: "ft", "m2/d", "mm per year", "gpm", "gpd/ft", "mD". A
/// permeability stands for its conductivity to fresh water at 20 degrees Celsius.
[[nodiscard]] std::optional<Unit> parse_unit(std::string_view text);

/// The usual name of a unit of length of this size.
[[nodiscard]] std::string length_unit_name(double metres);

/// The size in SI of a unit that must have the given dimension.
[[nodiscard]] std::optional<double> unit_in_si(std::string_view text, Dimension expected);

}  // namespace stratarank
