#pragma once

#include <algorithm>

namespace stratarank {

/// A quantity known only to lie between two values; exact when they are equal.
struct Range {
  double low = 0;
  double high = 0;

  [[nodiscard]] static constexpr Range exactly(double value) { return {value, value}; }
  [[nodiscard]] static constexpr Range between(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
  }

  [[nodiscard]] constexpr double span() const { return high - low; }
  [[nodiscard]] constexpr double at(double fraction) const { return low + fraction * span(); }
  [[nodiscard]] constexpr double middle() const { return at(0.5); }
  [[nodiscard]] constexpr double fraction_of(double value) const { return (value - low) / span(); }
  [[nodiscard]] constexpr Range operator*(double factor) const {
    return between(low * factor, high * factor);
  }
  [[nodiscard]] constexpr Range operator+(double shift) const {
    return {low + shift, high + shift};
  }
  [[nodiscard]] constexpr Range joined(Range other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }
  bool operator==(const Range&) const = default;
};

}  // namespace stratarank
