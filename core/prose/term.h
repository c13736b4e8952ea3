#pragma once

#include "base/range.h"
#include "base/units.h"

#include <optional>
#include <string>
#include <vector>

namespace stratarank::prose {

/// A word's part in a sentence. Up to `cue`, these are the tables of vocabulary.toml, which says
/// what each of them and their senses mean.
enum class Role {
  rock,
  landform,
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
  dimension,
  unit,
  cue,
  tinge,
  feature,
  number,
  axis,
  way,
  comma,
  open,
  close,
  stop,
  unknown,
};

/// From `layer` to `horst` they have a shape, and from `recharge` on they are not rock.
enum class Thing {
  whole,
  aquifer,
  material,
  unit,
  filling,
  pores,
  unnamed,
  background,
  layer,
  seal,
  layering,
  zone,
  fan,
  valley,
  dome,
  channel,
  conduit,
  lens,
  fracture,
  fault,
  barrier,
  graben,
  horst,
  fold,
  anticline,
  syncline,
  unconformity,
  recharge,
  leakage,
  landmark,
  foreign,
  evidence,
  contrast,
};
enum class Property {
  conductivity,
  resistance,
  thickness,
  width,
  length,
  correlation,
  displacement,
  spacing,
  share,
  variance,
  deviation,
  depth,
  elevation,
  top,
  base,
  bearing,
  dip,
  other,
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
  massive,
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
  sagging,
  faulted,
  fractured,
  layered,
  reverse,
  downthrown,
  upthrown,
  unconformable,
  overlying,
  underlying,
  basal,
  surrounding,
  aquifer,
  open,
  inert,
  cement,
  tapering,
  gradational,
  absent,
  dividing,
  roofed,
  floored,
  incised,
  grouped,
  exposed,
  spanning,
  gap,
  dominant,
  losing,
  hydraulic,
};
enum class Change { increase, decrease, rise, coarsen, fine, thin, thicken, pinch_out };
enum class Position {
  left,
  right,
  top,
  base,
  lower,
  centre,
  margin,
  core,
  crest,
  limb,
  proximal,
  distal,
  rest,
  everywhere,
};
enum class Measure { percent, degrees, decades, times, factor };
enum class Link {
  in,
  on,
  across,
  near,
  along,
  astride,
  parallel_to,
  square_to,
  outside,
  toward,
  to,
  from,
  away_from,
  of,
  by,
  between,
  sandwiched,
  above,
  below,
  with,
  holds,
  mixed_with,
  separates,
  flanks,
  cuts,
  fills,
  grades_into,
  against,
  than,
  exceeds,
  as,
};
enum class Grammar {
  definite,
  indefinite,
  pronoun,
  relative,
  there,
  where,
  conjunction,
  contrast,
  colon,
  semicolon,
  negation,
  doubt,
  then,
  respectively,
  downward,
  upward,
  possibly,
  probably,
  copula,
  runs,
  acts,
  evidence,
  filler,
};
enum class Cue {
  single,
  plural,
  possessive,
  demonstrative,
  another,
  member,
  exception,
  side,
  edge,
  motion,
  about,
  little,
  hard_rock,
  below_datum,
  auxiliary,
  alternative,
  causes,
  floating,
  pair,
  former,
  latter,
  locus,
  name,
  merit,
  person,
  laden,
  of_the_way,
  underground,
  result,
  due,
  until,
  first,
  age,
  same_way,
  every,
};

constexpr Role role_of(Thing) { return Role::thing; }
constexpr Role role_of(Property) { return Role::property; }
constexpr Role role_of(Trait) { return Role::trait; }
constexpr Role role_of(Change) { return Role::change; }
constexpr Role role_of(Position) { return Role::position; }
constexpr Role role_of(Measure) { return Role::measure; }
constexpr Role role_of(Link) { return Role::link; }
constexpr Role role_of(Grammar) { return Role::grammar; }
constexpr Role role_of(Cue) { return Role::cue; }

/// A rock, with its conductivity in log10 m/s after any tinge or grain size.
struct Rock {
  std::string name;
  Range log10_k;
  bool is_hard = false;       ///< fractures raise it, and their absence lowers it
  bool is_vague = false;      ///< "bedrock", or an esker's gravel: it gives way to a named rock
  bool is_qualified = false;  ///< by a tinge or a grain size
};

/// `s` is a plural, or a verb in the present.
enum class Ending { none, s, ed, ing };

/// What a word or phrase means.
struct Term {
  Role role = Role::unknown;
  int sense = 0;     ///< a value of the role's enumeration
  Range value;       ///< an azimuth, a level, a count
  std::string name;  ///< the word as the vocabulary has it, or a feature's name
  bool is_verb = false;
  Ending ending = Ending::none;
  std::optional<Rock> rock;   ///< of a rock or a tinge, or the usual one of a landform
  std::vector<Trait> traits;  ///< of a landform
  Unit unit;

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
  /// A verb that can be the main one of its clause.
  [[nodiscard]] bool is_finite() const { return is_verb && ending <= Ending::s; }
};

}  // namespace stratarank::prose
