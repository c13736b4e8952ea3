#include "base/units.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stratarank {
namespace {

constexpr double foot = 0.3048;
constexpr double day = 86400;
constexpr double gallon = 3.785411784e-3;
constexpr double darcy = 9.65e-6;
constexpr Dimension time{0, 1};
constexpr Dimension volume{3, 0};

struct NamedUnit {
  std::string_view names;
  Unit unit;
};

constexpr auto named_units = std::to_array<NamedUnit>({
    {"1", {1, dimension::none}},
    {"m metre metres meter meters", {1, dimension::length}},
    {"km kilometre kilometres kilometer kilometers", {1e3, dimension::length}},
    {"cm centimetre centimetres centimeter centimeters", {1e-2, dimension::length}},
    {"mm millimetre millimetres millimeter millimeters", {1e-3, dimension::length}},
    {"ft foot feet", {foot, dimension::length}},
    {"us-ft usft ftus", {1200.0 / 3937, dimension::length}},
    {"in inch inches", {foot / 12, dimension::length}},
    {"mi mile miles", {5280 * foot, dimension::length}},
    {"s sec second", {1, time}},
    {"min minute", {60, time}},
    {"h hr hour", {3600, time}},
    {"d day", {day, time}},
    {"a y yr year", {365.25 * day, time}},
    {"l litre litres liter liters", {1e-3, volume}},
    {"gal gallons", {gallon, volume}},
    {"acre-ft", {43560 * foot * foot * foot, volume}},
    {"cfs", {foot * foot * foot, dimension::volume_rate}},
    {"gpm", {gallon / 60, dimension::volume_rate}},
    {"gpd", {gallon / day, dimension::volume_rate}},
    {"mgd", {1e6 * gallon / day, dimension::volume_rate}},
    {"darcy darcies", {darcy, dimension::velocity}},
    {"md millidarcy millidarcies", {1e-3 * darcy, dimension::velocity}},
});

std::optional<Unit> parse_power(std::string_view text) {
  int power = 1;
  if (text.size() > 1 && (text.back() == '2' || text.back() == '3')) {
    power = text.back() - '0';
    text.remove_suffix(1);
  }
  for (const auto& [names, unit] : named_units) {
    if (std::ranges::contains(split(names, " "), text)) {
      return Unit{std::pow(unit.in_si, power),
                  {unit.dimension.length * power, unit.dimension.time * power}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Unit> parse_unit(std::string_view text) {
  auto plain = replaced(lower_case(text), " per ", "/");
  plain = replaced(replaced(replaced(plain, "²", "2"), "³", "3"), "^", "");
  std::optional<Unit> unit;
  for (const auto& part : split(plain, "/")) {
    const auto factor = parse_power(trimmed(part));
    if (!factor) return std::nullopt;
    unit = !unit ? *factor
                 : Unit{unit->in_si / factor->in_si,
                        {unit->dimension.length - factor->dimension.length,
                         unit->dimension.time - factor->dimension.time}};
  }
  return unit;
}

std::string length_unit_name(double metres) {
  for (const auto& [names, unit] : named_units) {
    if (unit.dimension == dimension::length && std::abs(unit.in_si / metres - 1) < 1e-5)
      return split(names, " ").front();
  }
  return "x " + rounded(metres) + " m";
}

std::optional<double> unit_in_si(std::string_view text, Dimension expected) {
  const auto unit = parse_unit(text);
  if (!unit || unit->dimension != expected) return std::nullopt;
  return unit->in_si;
}

}  // namespace stratarank
