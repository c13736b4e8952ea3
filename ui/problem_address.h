#pragma once

#include "address.h"
#include "study/study.h"

namespace stratarank::ui {

/// Gives each node a line of its own. What is typed in the window has none, and a problem knows its
/// place only by its row.
[[nodiscard]] Node with_numbered_nodes(Node root);

/// The way to the table or the value that would mend a problem of a study that was read from
/// numbered nodes. Empty if there is no telling.
[[nodiscard]] Address address_of(const Problem& problem, const Study& study);

}  // namespace stratarank::ui
