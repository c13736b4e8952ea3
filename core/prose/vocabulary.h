#pragma once

#include "base/range.h"

#include <string>
#include <string_view>

namespace stratarank::prose {

/// A word's part in a sentence. Up to `grammar`, these are the tables of vocabulary.toml.
enum class Role {
  rock,
  thing,
  property,
  level,
  grain,
  degree,
  intensity,
  comparison,
  comparative,
  trait,
  change,
  direction,
  position,
  part,
  count,
  measure,
  link,
  grammar,
  tinge,
  feature,
  number,
  unit,
  axis,
  way,
  comma,
  stop,
  unknown,
};

enum class Thing {
  whole,
  background,
  layer,
  seal,
  layering,
  zone,
  fan,
  channel,
  conduit,
  lens,
  fracture,
  fault,
  barrier,
  fold,
  anticline,
  syncline,
  pores,
  foreign,
};
enum class Property {
  conductivity,
  thickness,
  width,
  length,
  displacement,
  spacing,
  share,
  variance,
  deviation
};
enum class Trait {
  thin,
  thick,
  small,
  large,
  continuous,
  discontinuous,
  dense,
  sparse,
  straight,
  sinuous,
  meandering,
  braided,
  branching,
  conjugate,
  uniform,
  heterogeneous,
  patchy,
  smooth,
  sharp,
  flat,
  dipping,
  gentle,
  steep,
  vertical,
  folded,
  arched,
  faulted,
  fractured,
  layered,
  reverse,
  surrounding,
  absent,
  hydraulic,
};
enum class Change { increase, decrease, rise, coarsen, fine, thin, thicken, pinch_out };
enum class Position { left, right, top, base, lower, centre, margin };
enum class Measure { percent, degrees, decades, times };
enum class Link {
  in,
  near,
  along,
  parallel_to,
  outside,
  toward,
  to,
  from,
  away_from,
  of,
  between,
  above,
  below,
  with,
  mixed_with,
  separated_by,
  flanked_by,
  cut_by,
  cuts,
  fills,
  filled_with,
  grades_into,
  against,
  than,
};
enum class Grammar {
  definite,
  indefinite,
  pronoun,
  relative,
  there,
  elsewhere,
  where,
  conjunction,
  contrast,
  negation,
  doubt,
  then,
  downward,
  upward,
  possibly,
  probably,
  verb,
  participle,
  runs,
  running,
  filler,
};

constexpr Role role_of(Thing) { return Role::thing; }
constexpr Role role_of(Property) { return Role::property; }
constexpr Role role_of(Trait) { return Role::trait; }
constexpr Role role_of(Change) { return Role::change; }
constexpr Role role_of(Position) { return Role::position; }
constexpr Role role_of(Measure) { return Role::measure; }
constexpr Role role_of(Link) { return Role::link; }
constexpr Role role_of(Grammar) { return Role::grammar; }

/// What a word or phrase means.
struct Term {
  Role role = Role::unknown;
  int sense = 0;     ///< a value of the role's enumeration
  Range value;       ///< a rock's log10 conductivity, an azimuth, a level, a count
  std::string name;  ///< of a rock or a feature

  template <class Sense>
  [[nodiscard]] static Term of(Sense meaning) {
    return {role_of(meaning), static_cast<int>(meaning)};
  }
  template <class Sense>
  [[nodiscard]] Sense as() const {
    return static_cast<Sense>(sense);
  }
  [[nodiscard]] bool is(Role other) const { return role == other; }
  template <class Sense>
  [[nodiscard]] bool is(Sense meaning) const {
    return role == role_of(meaning) && as<Sense>() == meaning;
  }
  template <class... Meanings>
  [[nodiscard]] bool is_any(Meanings... meanings) const {
    return (is(meanings) || ...);
  }
};

inline constexpr int longest_phrase = 5;

/// The meaning of words in lower case, with single spaces between them; null if unknown.
[[nodiscard]] const Term* look_up(std::string_view phrase);

}  // namespace stratarank::prose
