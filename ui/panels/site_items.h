#pragma once

#include "panels/address_list.h"

namespace stratarank::ui {

/// Every table of a study but its interpretations' texts, named for the user.
[[nodiscard]] std::vector<AddressList::Entry> site_items(const Node& root);

}  // namespace stratarank::ui
