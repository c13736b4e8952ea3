#include "prose/tidy_places.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using enum Place::Relation;

bool is_depth(const Place& place) {
  return place.relation == interval && place.azimuth_deg == 180 && !place.is_inverted;
}

Place at_depth(Range metres) {
  return {.relation = interval, .azimuth_deg = 180, .reach_m = metres};
}

/// "Struck at 230 m and left at 300 m" is one range, and a bed's range is its thickness.
void join_depths(Entity& entity) {
  auto& places = entity.places;
  const auto first = std::ranges::find_if(places, is_depth);
  if (first == places.end() || (entity.is_plural && entity.has_shape())) return;
  const auto second = std::find_if(std::next(first), places.end(), is_depth);
  if (second != places.end()) {
    Range& one = *first->reach_m;
    const Range other = *second->reach_m;
    const Range shared{std::max(one.low, other.low), std::min(one.high, other.high)};
    if (one.span() > 0 && other.span() > 0 && shared.span() <= 0) return;
    one = one.span() > 0 && other.span() > 0
              ? shared
              : Range::between(one.span() > 0 && one.low == 0 ? one.high : one.low,
                               other.span() > 0 && other.low == 0 ? other.high : other.low);
    places.erase(second);
  }
  std::erase_if(places, [&](const Place& place) {
    return sets_height(place) && !is_depth(place) && !place.is_inverted;
  });
}

/// In "clay to 35 m, then sand to 60 m", each bed starts where the one before it ends.
void chain_depths(std::deque<Entity>& entities) {
  double base_m = 0;
  Entity* measured = nullptr;  // "clay reaches 18 m; sand follows to 38 m"
  for (Entity& bed : entities) {
    if (!bed.is_real() || bed.is_planar() || bed.station_of != nobody || bed.is_part ||
        bed.host != nobody)
      continue;
    if (bed.places.empty() && bed.size_m && bed.has_conductivity()) measured = &bed;
    if (bed.places.size() != 1 || !is_depth(bed.places[0])) continue;
    Range& depths = *bed.places[0].reach_m;
    if (measured && base_m == 0 && depths.low == 0 && depths.high > measured->size_m->high) {
      base_m = measured->size_m->middle();
      measured->places = {at_depth({0, base_m})};
    }
    if (depths.low == 0 && depths.high > base_m) depths.low = base_m;
    base_m = depths.high;
  }
}

/// A dome that rises "to within 250 m of the surface" has its top there.
void raise_dome(Entity& dome, double height_m) {
  const auto top = std::ranges::find_if(dome.places, [&](const Place& place) {
    return is_depth(place) && place.reach_m->low <= 0 && place.reach_m->high < height_m;
  });
  if (dome.width_m || top == dome.places.end()) return;
  dome.width_m = Range::exactly(height_m - top->reach_m->high);
  dome.traits.erase(Trait::spanning);
  dome.places.erase(top);
}

void pin_fault(Entity& fault, double length_m) {
  // One that comes to the surface at a point passes through it.
  if (fault.soundings.size() == 1 && fault.soundings[0].of == Property::top) {
    const Sounding point = std::exchange(fault.soundings, {}).front();
    fault.places = {
        {.relation = interval, .azimuth_deg = 90, .reach_m = Range::exactly(point.at * length_m)},
        at_depth(Range::exactly(point.metres))};
  }
  // One that dips crosses a whole section only if it passes near the middle.
  if (fault.is(Thing::fault) && fault.dip_deg && fault.has(Trait::continuous) &&
      !fault.is_placed() && fault.feature.empty())
    fault.places = {{.relation = centre}};
}

/// A level bed at one depth has its top there, or its base if it is "floored" there.
void hang_from_contact(Entity& bed) {
  if (!bed.width_m || bed.has(Trait::dipping) || bed.is_planar() ||
      bed.is(Thing::valley, Thing::dome))
    return;
  for (auto& place : bed.places) {
    if (!is_depth(place) || place.reach_m->span() > 0) continue;
    place.reach_m = (bed.has(Trait::floored) ? Range{-1, 0} : Range{0, 1}) * bed.width_m->middle() +
                    place.reach_m->low;
  }
}

void tidy_in_section(Entity& entity, const Extent& extent) {
  auto& size = entity.is_planar() || entity.is(Thing::dome, Thing::graben) ? entity.breadth_m
                                                                           : entity.width_m;
  if (!size) size = entity.is(Thing::dome) && !entity.size_m ? entity.length_m : entity.size_m;
  join_depths(entity);
  // A bed that "enters from the east" thins westward.
  if (entity.thinning && !entity.thins_toward_deg && !entity.dips_toward_deg)
    entity.thins_toward_deg = entity.azimuth_deg;
  if (entity.is(Thing::dome)) raise_dome(entity, extent.height());
  if (entity.is_planar() && !entity.is_plural) pin_fault(entity, extent.width());
  hang_from_contact(entity);
}

/// "The middle third", beside a northern or a southern one, is a band.
void make_band(Entity& middle, const Account& account, const Extent& extent) {
  for (const Entity& other : account.entities) {
    const auto side = std::ranges::find(other.places, toward, &Place::relation);
    if (!other.is_real() || side == other.places.end()) continue;
    const Point way = heading(side->azimuth_deg);
    const double whole_m = std::abs(way.x) * extent.width() + std::abs(way.y) * extent.height();
    middle.places = {
        {.relation = interval,
         .azimuth_deg = side->azimuth_deg,
         .reach_m = (Range{-0.5, 0.5} * middle.places[0].share->middle() + 0.5) * whole_m}};
    return;
  }
}

void tidy_in_map(Entity& entity, const Account& account, const Extent& extent) {
  auto& places = entity.places;
  if (!entity.breadth_m) entity.breadth_m = entity.size_m;
  // A map shows the thickness only of what stands on edge.
  if (!entity.is_planar()) entity.width_m.reset();
  // A long body that starts "at the northern edge" is not kept to it.
  if (entity.azimuth_deg &&
      entity.is(Thing::channel, Thing::conduit, Thing::valley, Thing::fault, Thing::barrier)) {
    std::erase_if(places, [&](const Place& place) {
      return place.relation == toward && place.share && place.share->high < 0.3 &&
             std::abs(std::remainder(place.azimuth_deg - *entity.azimuth_deg, 180)) < 30;
    });
  }
  // "Beyond it, to the east"
  if (places.size() == 2 && places[0].relation == inside && places[0].is_inverted &&
      places[1].relation == toward && !places[1].share)
    places = {
        {.relation = beside, .azimuth_deg = places[1].azimuth_deg, .anchor = places[0].anchor}};
  if (places.size() == 1 && places[0].relation == centre && places[0].share && !entity.has_shape())
    make_band(entity, account, extent);
}

/// "For a mile on each side", "along the valley, which is 6 km wide".
void measure_reach(Entity& entity, Place& place, const Account& account) {
  if (std::exchange(entity.is_rest, false) && entity.size_m) {
    place.reach_m = entity.size_m;
    entity.breadth_m.reset();
  }
  // It is the belt of fractures that is so wide, and not each of them.
  if (entity.is(Thing::fracture) && entity.is_plural && entity.breadth_m)
    place.reach_m = *std::exchange(entity.breadth_m, std::nullopt) * 0.5;
  for (const Entity& line : account.entities) {
    if (line.feature == place.anchor && !line.is_real() && !entity.breadth_m)
      entity.breadth_m = line.breadth_m;
  }
}

}  // namespace

void tidy_places(Account& account, const Site& site) {
  const bool is_section = site.view == View::section;
  if (is_section) chain_depths(account.entities);
  for (Entity& entity : account.entities) {
    auto& places = entity.places;
    // "Near the hills, in the southern third": the place that can be found is enough.
    const auto is_found = [](const Place& place) {
      return place.anchor.empty() && !place.is_inverted && (place.share || place.reach_m);
    };
    if (!entity.has_shape() && std::ranges::any_of(places, is_found))
      entity.has_unknown_place = false;
    is_section ? tidy_in_section(entity, site.extent) : tidy_in_map(entity, account, site.extent);
    if (places.size() == 1 && places[0].relation == near && !places[0].is_inverted &&
        !places[0].reach_m)
      measure_reach(entity, places[0], account);
    // "The shoulders on either side", "outside the faults, on both flanks": the first place is
    // enough.
    if (entity.is_rest && !entity.has_shape())
      std::erase_if(places, [](const Place& place) { return place.relation == margin; });
    if (places.size() > 1 && places[0].relation == between && places[0].is_inverted)
      std::erase_if(places, [](const Place& place) {
        return place.relation == margin || (place.relation == toward && place.share);
      });
    if (entity.is_plural && entity.has_shape() && entity.spacing_m) entity.is_rest = false;
    if (entity.is_rest && entity.has_shape()) std::erase_if(places, sets_height);
  }
}

}  // namespace stratarank::prose
