#include "report/colours.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace stratarank::ui {
namespace {

QColor along(std::span<const QColor> stops, double fraction) {
  // A scale with no span gives a fraction that is not a number, which fmax passes over.
  const double position =
      std::min(std::fmax(fraction, 0.0), 1.0) * static_cast<double>(stops.size() - 1);
  const auto below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  const auto mix = [&](int (QColor::*channel)() const) {
    return static_cast<int>(
        std::lround(std::lerp((stops[below].*channel)(), (stops[below + 1].*channel)(),
                              position - static_cast<double>(below))));
  };
  return {mix(&QColor::red), mix(&QColor::green), mix(&QColor::blue)};
}

}  // namespace

QColor Ink::blend(double share_of_text) const {
  return along(std::array{paper, text}, share_of_text);
}

QColor interpretation_colour(int number) {
  using namespace colour;
  constexpr std::array colours{blue, orange, green, purple, sky, vermilion};
  return colours[number % colours.size()];
}

QColor field_colour(double fraction) {
  static constexpr std::array<QColor, 9> viridis{{{68, 1, 84},
                                                  {71, 45, 123},
                                                  {59, 82, 139},
                                                  {44, 114, 142},
                                                  {33, 145, 140},
                                                  {40, 174, 128},
                                                  {94, 201, 98},
                                                  {173, 220, 48},
                                                  {253, 231, 37}}};
  return along(viridis, fraction);
}

QColor residual_colour(double fraction) {
  return along(std::array{colour::blue, QColor(Qt::white), colour::vermilion}, fraction);
}

}  // namespace stratarank::ui
