#pragma once

#include "prose/account.h"

namespace stratarank::prose {

/// Makes one consistent whole of the places and sizes that a text gave for each entity.
void tidy_places(Account& account, const Site& site);

}  // namespace stratarank::prose
