#pragma once

#include "prose/account.h"

#include <functional>

namespace stratarank::prose {

/// The entities of an account so far, and the finding of those that a noun refers to.
class Cast {
 public:
  explicit Cast(const Site& site);

  Entity& operator[](int entity) { return account.entities[entity]; }
  const Entity& operator[](int entity) const { return account.entities[entity]; }
  [[nodiscard]] int size() const { return static_cast<int>(account.entities.size()); }

  int introduce(const Description& description);
  /// The entity that a noun such as "the sand" or "these faults" is most likely to mean.
  [[nodiscard]] int recall(const Description& noun) const;
  /// The latest real entity that fits, or else `otherwise`.
  [[nodiscard]] int latest(const std::function<bool(const Entity&)>& fits,
                           int otherwise = nobody) const;
  /// The feature that a noun names, in full or by one of its words; null if none or several.
  [[nodiscard]] const Feature* feature_named(const Description& noun) const;
  /// The direction of a thing's length: as the noun or the text gives it, or as it is mapped.
  [[nodiscard]] std::optional<double> azimuth_of(const Description& noun) const;
  /// The one feature that a noun names, or all that "the two faults" can be.
  [[nodiscard]] std::vector<std::string> features_named(const Description& noun) const;
  [[nodiscard]] bool is_line(const std::string& name) const;
  [[nodiscard]] bool has_geology() const;
  /// A noun that names a feature: the ground in a polygon, or a line itself.
  [[nodiscard]] Description with_feature(Description noun) const;

  Account account;

 private:
  const Site& site_;
};

}  // namespace stratarank::prose
