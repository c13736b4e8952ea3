#pragma once

#include <stdexcept>

namespace stratarank::learning {

/// Thrown by a training whose loss is no longer finite.
struct Diverged : std::runtime_error {
  Diverged() : std::runtime_error("Training diverged.") {}
};

}  // namespace stratarank::learning
