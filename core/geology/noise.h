#pragma once

#include "base/geometry.h"
#include "base/random.h"

namespace stratarank {

/// A Gaussian random function of position, with mean 0, variance 1 and a correlation length near 1.
/// It is a sum of smoothed lattices, each finer and weaker than the last, so any grid samples the
/// same function.
class Noise {
 public:
  Noise(Random& random, int octaves);
  [[nodiscard]] double at(Point point) const;

 private:
  struct Octave {
    Point axis;
    Point shift;
    double weight;
  };
  std::vector<Octave> octaves_;
};

}  // namespace stratarank
