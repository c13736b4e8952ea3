#pragma once

#include "prose/account.h"

namespace stratarank::prose {

struct BuiltScene {
  Scene scene;
  std::vector<std::vector<int>> tokens_of_elements;
  std::vector<int> read;  ///< tokens that shaped the scene, or that rule something out
  std::vector<int> untestable;
  bool has_geology = false;
};

[[nodiscard]] BuiltScene build_scene(Account account, const Site& site, const FieldScale& scale);

}  // namespace stratarank::prose
