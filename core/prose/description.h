#pragma once

#include "base/geometry.h"
#include "geology/scene.h"
#include "prose/term.h"

#include <set>

namespace stratarank::prose {

inline constexpr int the_aquifer = 0;
inline constexpr int nobody = -1;

/// The level of "not tight" and "not a barrier", which leaves a thing as it would be anyway.
inline constexpr double unremarkable = 0.25;

/// Rocks this many decades apart are told apart; closer ones, like sand and gravel, are one
/// deposit.
inline constexpr double distinct_decades = 2.6;

/// A change in conductivity toward an azimuth, or toward a place.
struct Trend {
  double strength = 0;  ///< negative for a fall, and 0 if only its ends tell
  std::optional<double> azimuth_deg;
  std::vector<Place> toward;
};

/// How a noun was introduced.
enum class Article { none, indefinite, definite, demonstrative, possessive, another, pronoun };

/// What a bed measures at one point along a section.
struct Sounding {
  Property of = Property::thickness;  ///< or the depth of its `top` or `base`
  double at = 0.5;                    ///< from 0 at the western end to 1 at the eastern
  double metres = 0;
};

/// All that the text says of one thing, in the text's own terms.
struct Description {
  std::optional<Thing> thing;
  std::vector<Rock> rocks;
  std::string noun;
  std::string feature;           ///< of the site, that the thing is or follows
  std::set<std::string> words;   ///< the nouns used for it, without their endings
  std::set<std::string> labels;  ///< its proper names
  std::optional<Position> tier;  ///< "the upper aquifer", "the Lower Chalk"
  Article article = Article::none;
  bool is_plural = false;
  bool is_member = false;  ///< "the other", of several
  bool is_negated = false;
  int same_as = nobody;  ///< the known entity that it is "of", and so stands for
  int lies_in = nobody;  ///< the known entity that it is "of", and so lies in
  double probability = 1;

  std::optional<double> level;       ///< 1 is conductive and -1 tight
  std::optional<double> comparison;  ///< with its surroundings, on the same scale
  std::optional<Range> decades;      ///< the size of the comparison, if stated
  std::optional<Range> stated;       ///< log10 of the field's quantity
  std::optional<Range> rate_m_s;     ///< of recharge or leakage
  std::optional<Trend> trend;

  std::set<Trait> traits;
  std::set<Trait> denied;
  std::optional<Range> log10_sd;
  std::optional<Range> breadth_m;  ///< measured across the ground, where `width_m` is a thickness
  std::optional<Range> size_m;     ///< with no word for what it measures
  std::optional<Range> spacing_m;
  std::optional<Range> depth_m;  ///< as it was written, of a place that is a depth
  std::vector<Sounding> soundings;
  std::optional<Range> count, share, width_m, length_m, offset_m, dip_deg, thinning;
  std::optional<double> azimuth_deg, dips_toward_deg, thins_toward_deg, downthrown_deg;
  std::vector<Place> places;
  bool has_unknown_place = false;  ///< such as "near the river", with no such feature
  bool is_rest = false;            ///< "elsewhere", "the matrix"

  std::vector<int> tokens;  ///< the words that said all this

  [[nodiscard]] bool has(auto... wanted) const { return (traits.contains(wanted) || ...); }
  [[nodiscard]] bool is(auto... kinds) const { return ((thing == kinds) || ...); }
  [[nodiscard]] bool is_definite() const {
    return article >= Article::definite && article <= Article::possessive;
  }
  /// Whether it is a body with a shape of its own, and not just a rock or the aquifer.
  [[nodiscard]] bool has_shape() const { return thing >= Thing::layer && thing <= Thing::horst; }
  [[nodiscard]] bool is_structure() const {
    return thing >= Thing::fold && thing <= Thing::unconformity;
  }
  [[nodiscard]] bool is_planar() const { return is(Thing::fracture, Thing::fault, Thing::barrier); }
  [[nodiscard]] bool is_foreign() const { return thing >= Thing::recharge; }
  /// "The sediments", "the site": a noun that stands for whatever is there.
  [[nodiscard]] bool is_general() const {
    return is(Thing::whole, Thing::material, Thing::pores, Thing::aquifer, Thing::unit,
              Thing::filling) &&
           rocks.empty();
  }
  [[nodiscard]] bool is_broken() const {
    return has(Trait::discontinuous) || denied.contains(Trait::continuous);
  }
  [[nodiscard]] bool has_conductivity() const {
    return !rocks.empty() || level || comparison || stated;
  }
  /// Whether it tells how the ground conducts, and not just where it is or how large.
  [[nodiscard]] bool has_substance() const;
  /// Whether it gives a size or a direction that only a body with a shape can have.
  [[nodiscard]] bool has_outline() const {
    return breadth_m || length_m || azimuth_deg || spacing_m;
  }
  /// Whether it names a rock, and does not just suggest one.
  [[nodiscard]] bool names_rock() const;
  [[nodiscard]] bool shares_rock_with(const Description& other) const;
  /// Whether it has rocks too unlike to be one deposit.
  [[nodiscard]] bool is_mixture() const;
  [[nodiscard]] bool is_placed() const { return !places.empty() || has_unknown_place || is_rest; }
  /// The middle of its rocks' conductivities.
  [[nodiscard]] std::optional<double> typical_log10_k() const;

  /// Adds what `more` says, which wins where both speak.
  void absorb(const Description& more);
};

/// What a change in size or in grain toward an azimuth says.
[[nodiscard]] Description changing(Change change, double azimuth_deg);

[[nodiscard]] double azimuth_along(Point way);
/// The angle between two azimuths, from 0 to 180 degrees.
[[nodiscard]] double turn_between(double azimuth_deg, double other_deg);
/// In a section: whether a place sets a height, and not a distance along it.
[[nodiscard]] bool sets_height(const Place& place);
/// In a section of some length: where along it a place is, from 0 in the west to 1 in the east.
[[nodiscard]] std::optional<Range> stretch_of(const Place& place, double length_m);
/// Whether no ground is in both.
[[nodiscard]] bool are_apart(const std::vector<Place>& places, const std::vector<Place>& others);

}  // namespace stratarank::prose
