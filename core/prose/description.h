#pragma once

#include "geology/scene.h"
#include "prose/vocabulary.h"

#include <set>

namespace stratarank::prose {

/// The level of "not tight" and "not a barrier", which leaves a thing as it would be anyway.
inline constexpr double unremarkable = 0.25;

/// A rock, with its conductivity in log10 m/s after any tinge or grain size.
struct Rock {
  std::string name;
  Range log10_k;
};

/// A change in conductivity toward an azimuth, or toward a place.
struct Trend {
  double strength = 1;  ///< negative for a fall
  std::optional<double> azimuth_deg;
  std::vector<Place> toward;

  std::vector<Rock> ends;  ///< "from gravel to silt"
};

/// All that the text says of one thing, in the text's own terms.
struct Description {
  std::optional<Thing> thing;
  std::vector<Rock> rocks;
  std::string noun;
  std::string feature;  ///< of the site, that the thing is or follows
  bool is_plural = false;
  bool is_definite = false;
  bool is_bare = false;    ///< with no article
  bool is_member = false;  ///< "the other", of several
  bool is_negated = false;
  double probability = 1;

  std::optional<double> level;       ///< 1 is conductive and -1 tight
  std::optional<double> comparison;  ///< with its surroundings, on the same scale
  std::optional<Range> decades;      ///< the size of the comparison, if stated
  std::optional<Range> stated;       ///< log10 of the field's quantity
  std::optional<Trend> trend;

  std::set<Trait> traits;
  std::set<Trait> denied;
  std::optional<Range> log10_sd;
  std::optional<Range> breadth_m;  ///< measured across the ground, where `width_m` is a thickness
  std::optional<Range> spacing_m;
  std::optional<Range> count, share, width_m, length_m, offset_m, dip_deg, thinning;
  std::optional<double> azimuth_deg, dips_toward_deg, thins_toward_deg;
  std::vector<Place> places;
  bool has_unknown_place = false;  ///< such as "near the river", with no such feature

  std::vector<int> tokens;  ///< the words that said all this

  [[nodiscard]] bool has(Trait trait) const { return traits.contains(trait); }
  [[nodiscard]] bool is(Thing kind) const { return thing == kind; }
  /// Whether it is a body with a shape of its own, and not just a rock or the aquifer.
  [[nodiscard]] bool has_shape() const { return thing > Thing::background && thing < Thing::fold; }
  [[nodiscard]] bool has_conductivity() const {
    return !rocks.empty() || level || comparison || stated;
  }
  [[nodiscard]] bool is_placed() const { return !places.empty() || has_unknown_place; }
  /// The middle of its rocks' conductivities.
  [[nodiscard]] std::optional<double> typical_log10_k() const;

  /// Adds what `more` says, which wins where both speak.
  void absorb(const Description& more);
};

}  // namespace stratarank::prose
