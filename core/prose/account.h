#pragma once

#include "prose/phrases.h"

namespace stratarank::prose {

/// A thing that the text speaks of, however often.
struct Entity : Description {
  std::string name;             ///< unique, so that places can refer to it
  int host = -1;                ///< the entity that it lies in
  int compared_with = -1;       ///< "tighter than the sand"
  bool is_background = false;   ///< other things lie in it
  bool is_gradational = false;  ///< it grades into its neighbour
  bool is_interbedded = false;
  bool is_cement = false;  ///< it fills the pores of whatever is there
};

/// What a text says, with its sentences taken apart and its references followed.
struct Account {
  std::vector<Entity> entities;              ///< the first is the aquifer as a whole
  std::vector<std::array<int, 2>> stacking;  ///< an upper entity, and a lower one
  std::vector<int> untestable;  ///< tokens that were understood, but say nothing of the field
};

[[nodiscard]] Account give_account(const std::vector<Phrase>& phrases, const Site& site);

}  // namespace stratarank::prose
