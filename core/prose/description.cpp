#include "prose/description.h"

#include "base/geometry.h"

#include <algorithm>
#include <cmath>

namespace stratarank::prose {
namespace {

/// Of the two, the thing that says more. "The fault is a barrier" stays a fault.
void absorb_thing(Description& own, const Description& more) {
  if (!more.thing) return;
  const bool names_role = more.is(Thing::barrier, Thing::seal, Thing::conduit, Thing::channel);
  if (own.has_shape() && more.thing != own.thing && !own.level && !more.level && names_role &&
      (own.is_planar() || !more.is(Thing::channel)))
    own.level = more.is(Thing::barrier, Thing::seal) ? -1 : 1;
  const bool is_vague =
      own.is(Thing::zone) && more.has_shape() && !more.is(Thing::layer, Thing::seal);
  if (own.thing && !is_vague &&
      (own.has_shape() || own.is_structure() || own.is_foreign() ||
       !(more.has_shape() || more.is_structure())))
    return;
  own.thing = more.thing;
  own.noun = more.noun;
  own.is_plural = more.is_plural || (is_vague && own.is_plural);
}

void absorb_rocks(Description& own, const Description& more) {
  if (more.names_rock()) std::erase_if(own.rocks, [](const Rock& rock) { return rock.is_vague; });
  const bool is_named = own.names_rock();
  const auto known = own.rocks;
  for (const auto& rock : more.rocks) {
    if (!(rock.is_vague && is_named) && !std::ranges::contains(known, rock.name, &Rock::name))
      own.rocks.push_back(rock);
  }
}

}  // namespace

bool Description::has_substance() const {
  return has_conductivity() || has_shape() || denied.contains(Trait::fractured) ||
         has(Trait::fractured, Trait::faulted, Trait::layered, Trait::heterogeneous,
             Trait::massive);
}

bool Description::names_rock() const { return !std::ranges::all_of(rocks, &Rock::is_vague); }

bool Description::shares_rock_with(const Description& other) const {
  return std::ranges::find_first_of(rocks, other.rocks, {}, &Rock::name, &Rock::name) !=
         rocks.end();
}

bool Description::is_mixture() const {
  if (rocks.size() < 2) return false;
  const auto [least, most] =
      std::ranges::minmax(rocks, {}, [](const Rock& rock) { return rock.log10_k.middle(); });
  // Clay, silt and peat are all "fines", though they span more than sand and gravel do.
  const bool all_fine = most.log10_k.middle() <= -6 && !most.is_hard;
  return most.log10_k.middle() - least.log10_k.middle() > (has(Trait::layered) ? 1
                                                           : all_fine          ? 4.5
                                                                               : distinct_decades);
}

std::optional<double> Description::typical_log10_k() const {
  if (rocks.empty()) return std::nullopt;
  double sum = 0;
  for (const auto& rock : rocks) sum += rock.log10_k.middle();
  return sum / static_cast<double>(rocks.size());
}

void Description::absorb(const Description& more) {
  const auto take = [&](auto... members) {
    ((this->*members = more.*members ? more.*members : this->*members), ...);
  };
  using D = Description;
  const auto earlier_value = stated;
  const auto earlier_length = length_m;
  const auto earlier_azimuth = azimuth_deg;
  const auto earlier_trend = trend;
  absorb_thing(*this, more);
  absorb_rocks(*this, more);
  take(&D::log10_sd, &D::breadth_m, &D::size_m, &D::spacing_m, &D::level, &D::comparison,
       &D::decades, &D::stated, &D::rate_m_s, &D::trend, &D::count, &D::share, &D::width_m,
       &D::length_m, &D::offset_m, &D::dip_deg, &D::thinning, &D::azimuth_deg, &D::dips_toward_deg,
       &D::thins_toward_deg, &D::downthrown_deg);

  if (earlier_value) stated = stated->joined(*earlier_value);
  if (earlier_trend && trend->strength == 0 &&
      (earlier_trend->strength != 0 || !trend->azimuth_deg))
    trend = earlier_trend;
  // Two lengths are the long and the short one; two strikes of fractures are two sets.
  if (earlier_length && more.length_m && *earlier_length != *more.length_m) {
    length_m = std::ranges::max(*earlier_length, *more.length_m, {}, &Range::high);
    breadth_m = std::ranges::min(*earlier_length, *more.length_m, {}, &Range::high);
  }
  if (earlier_azimuth && std::abs(std::remainder(*earlier_azimuth - *azimuth_deg, 180)) > 30)
    traits.insert(Trait::conjugate);
  if (earlier_azimuth) azimuth_deg = earlier_azimuth;
  if (noun.empty()) noun = more.noun;
  if (feature.empty()) feature = more.feature;
  if (!tier) tier = more.tier;
  soundings.append_range(more.soundings);
  for (const auto& place : more.places) {
    if (!std::ranges::contains(places, place)) places.push_back(place);
  }
  has_unknown_place = has_unknown_place || more.has_unknown_place;
  is_rest = is_rest || more.is_rest;
  probability = std::min(probability, more.probability);
  words.insert_range(more.words);
  labels.insert_range(more.labels);
  traits.insert_range(more.traits);
  denied.insert_range(more.denied);
  tokens.append_range(more.tokens);
}

Description changing(Change change, double azimuth_deg) {
  if (change < Change::thin) {
    const bool falls = change == Change::fine || change == Change::decrease;
    return {.trend = Trend{falls ? -1.0 : 1.0, azimuth_deg}};
  }
  return {.thinning = change == Change::pinch_out ? Range{1.3, 1.8} : Range{0.45, 0.8},
          .thins_toward_deg = azimuth_deg + (change == Change::thicken ? 180 : 0)};
}

double azimuth_along(Point way) { return std::atan2(way.x, way.y) / radians(1); }

double turn_between(double azimuth_deg, double other_deg) {
  return std::abs(std::remainder(azimuth_deg - other_deg, 360));
}

bool sets_height(const Place& place) {
  using enum Place::Relation;
  return (place.relation == toward || place.relation == interval || place.relation == centre) &&
         std::abs(std::remainder(place.azimuth_deg, 180)) < 1;
}

std::optional<Range> stretch_of(const Place& place, double length_m) {
  using enum Place::Relation;
  if (place.relation == centre) return Range{0.42, 0.58};
  if (place.relation > interval || place.relation == margin || sets_height(place))
    return std::nullopt;
  const bool is_eastward = heading(place.azimuth_deg).x > 0;
  const Range from_edge = place.relation == interval
                              ? *place.reach_m * (1 / length_m)
                              : Range{0, place.share.value_or(Range::exactly(0.3)).middle()};
  return is_eastward == (place.relation == interval) ? from_edge : from_edge * -1 + 1;
}

bool are_apart(const std::vector<Place>& places, const std::vector<Place>& others) {
  using enum Place::Relation;
  return std::ranges::any_of(places, [&](const Place& one) {
    return std::ranges::any_of(others, [&](const Place& other) {
      const bool have_sides = (one.relation == toward || one.relation == beside) &&
                              (other.relation == toward || other.relation == beside);
      if (one.is_inverted != other.is_inverted)
        return one.anchor == other.anchor && one.relation == other.relation &&
               one.azimuth_deg == other.azimuth_deg;
      if (have_sides && (one.anchor == other.anchor || one.anchor.empty() != other.anchor.empty()))
        return turn_between(one.azimuth_deg, other.azimuth_deg) > 130;
      return one.relation == inside && other.relation == inside && one.anchor != other.anchor;
    });
  });
}

}  // namespace stratarank::prose
