#pragma once

#include "prose/account.h"

#include <functional>

namespace stratarank::prose {

inline constexpr int the_aquifer = 0;
inline constexpr int nobody = -1;

/// The entities of an account so far, and the finding of those that a noun refers to.
class Cast {
 public:
  explicit Cast(const Site& site);

  Entity& operator[](int entity) { return account.entities[entity]; }

  int introduce(const Description& description);
  /// The latest entity that a noun such as "the sand" or "these faults" can mean.
  [[nodiscard]] int recall(const Description& noun) const;
  /// The latest entity that fits, or else `otherwise`.
  [[nodiscard]] int latest(const std::function<bool(const Entity&)>& fits,
                           int otherwise = nobody) const;
  /// The feature that a noun names, in full or by one of its words; null if none or several.
  [[nodiscard]] const Feature* feature_named(const Description& noun) const;
  /// A place phrase with the names of its anchors filled in. `it` is what a pronoun means.
  [[nodiscard]] Description locate(const Phrase& phrase, int it);
  /// A feature that is the subject of a sentence: the ground in it, or the line itself.
  [[nodiscard]] Description as_subject(Description noun) const;

  Account account;

 private:
  const Site& site_;
};

}  // namespace stratarank::prose
