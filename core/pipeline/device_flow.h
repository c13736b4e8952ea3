#pragma once

#include "flow/solver.h"
#include "learning/learning.h"

namespace stratarank {

/// What `FlowSolver::read` gives for a linear model, by LibTorch on the GPU if there is one.
[[nodiscard]] std::vector<Readings> read_on_device(
    const Mesh& mesh, std::span<const Conditions> realisations,
    const std::function<void(learning::Shortage)>& on_shortage);

}  // namespace stratarank
