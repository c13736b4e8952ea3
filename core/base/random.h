#pragma once

#include "base/range.h"

#include <cmath>
#include <cstdint>
#include <numbers>

namespace stratarank {

/// A SplitMix64 stream. The standard library's distributions differ between its makers, and a
/// seed must give the same ensemble everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  /// An independent stream that depends only on this one's state and on `index`.
  [[nodiscard]] Random branch(std::uint64_t index) const {
    return Random(state_ ^ mix(index + golden_gamma));
  }

  std::uint64_t bits() { return mix(state_ += golden_gamma); }
  double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  double within(Range range) { return range.at(uniform()); }
  int below(int count) { return static_cast<int>(uniform() * count); }
  int whole_within(Range range) { return static_cast<int>(uniform(range.low, range.high + 1)); }
  bool chance(double probability) { return uniform() < probability; }
  double sign() { return chance(0.5) ? 1 : -1; }
  double angle() { return 2 * std::numbers::pi * uniform(); }
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(angle());
  }

 private:
  static constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;
  static constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }
  std::uint64_t state_;
};

}  // namespace stratarank
