#include "geology/noise.h"

#include <algorithm>
#include <array>

namespace stratarank {
namespace {

constexpr int period = 256;

const std::vector<float>& lattice() {
  static const auto values = [] {
    Random random(0);
    std::vector<float> normals(period * period);
    std::ranges::generate(normals, [&] { return static_cast<float>(random.normal()); });
    return normals;
  }();
  return values;
}

struct Spline {
  std::int64_t first;
  std::array<double, 3> weights;

  explicit Spline(double position) : first(static_cast<std::int64_t>(position)) {
    if (position < static_cast<double>(first)) --first;
    const double t = position - static_cast<double>(first);
    weights = {(1 - t) * (1 - t) / 2, 0.5 + t * (1 - t), t * t / 2};
  }
  [[nodiscard]] double energy() const {
    return weights[0] * weights[0] + weights[1] * weights[1] + weights[2] * weights[2];
  }
};

}  // namespace

Noise::Noise(Random& random, int octaves) {
  constexpr double finer = 2.3;
  constexpr double weaker = 0.55;
  double energy = 0;
  for (int i = 0; i < octaves; ++i) {
    // Each lattice is turned at random, so that no direction of the grid shows.
    const Point axis = std::pow(finer, i) * heading(random.uniform(0, 360));
    const Point shift{random.uniform(0, period), random.uniform(0, period)};
    octaves_.push_back({axis, shift, std::pow(weaker, i)});
    energy += std::pow(weaker, 2 * i);
  }
  for (auto& octave : octaves_) octave.weight /= std::sqrt(energy);
}

double Noise::at(Point point) const {
  const auto& values = lattice();
  double total = 0;
  for (const auto& [axis, shift, weight] : octaves_) {
    const Spline u(dot(point, axis) + shift.x);
    const Spline v(dot(point, turned_left(axis)) + shift.y);
    double sum = 0;
    for (int j = 0; j < 3; ++j) {
      const float* row = &values[((v.first + j) & (period - 1)) * period];
      const auto term = [&](int i) { return u.weights[i] * row[(u.first + i) & (period - 1)]; };
      sum += v.weights[j] * (term(0) + term(1) + term(2));
    }
    total += weight * sum / std::sqrt(u.energy() * v.energy());
  }
  return total;
}

}  // namespace stratarank
