#pragma once

#include "prose/account.h"

namespace stratarank::prose {

/// An element with the entity's name, places and shape, and with usual sizes, in proportion to the
/// site, wherever the text gives none. Its conductivity is still to be set.
[[nodiscard]] Element shape_element(const Entity& entity, Form form, const Site& site);

[[nodiscard]] Place inside(const Entity& host);

/// The form that an entity's noun stands for in this view.
[[nodiscard]] Form form_of(const Entity& entity, View view);

}  // namespace stratarank::prose
