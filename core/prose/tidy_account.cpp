// What is put in order before any element is made.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

/// "Struck at 230 m and left at 300 m" is one range, and a bed's range is its thickness.
void join_depths(Entity& entity) {
  const auto is_depth = [](const Place& place) {
    return place.relation == Place::Relation::interval && place.azimuth_deg == 180 &&
           !place.is_inverted;
  };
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
    if (bed.places.empty() && bed.size_m && bed.has_conductivity() && base_m == 0) measured = &bed;
    if (bed.places.size() != 1) continue;
    Place& place = bed.places[0];
    if (place.relation != Place::Relation::interval || place.azimuth_deg != 180 ||
        place.is_inverted)
      continue;
    if (measured && base_m == 0 && place.reach_m->low == 0 &&
        place.reach_m->high > measured->size_m->high) {
      base_m = measured->size_m->middle();
      measured->places = {
          {.relation = Place::Relation::interval, .azimuth_deg = 180, .reach_m = Range{0, base_m}}};
    }
    if (place.reach_m->low == 0 && place.reach_m->high > base_m) place.reach_m->low = base_m;
    base_m = place.reach_m->high;
  }
}

}  // namespace

void SceneBuilder::settle_sides(Entity& entity) const {
  auto& places = entity.places;
  if (places.size() == 2 && places[0].relation == Place::Relation::inside &&
      places[0].is_inverted && places[1].relation == Place::Relation::toward && !places[1].share &&
      !is_section_)
    places = {{.relation = Place::Relation::beside,
               .azimuth_deg = places[1].azimuth_deg,
               .anchor = places[0].anchor}};
  if (places.size() != 1 || places[0].relation != Place::Relation::near || places[0].is_inverted ||
      places[0].reach_m)
    return;
  if (std::exchange(entity.is_rest, false) && entity.size_m) {
    places[0].reach_m = entity.size_m;
    entity.breadth_m.reset();
  }
  for (const Entity& line : entities_) {
    if (line.feature == places[0].anchor && !line.is_real() && !entity.breadth_m)
      entity.breadth_m = line.breadth_m;
  }
}

void SceneBuilder::drop_bare_bodies() {
  for (const int number : those([](const Entity& each) {
         return each.is_definite() && each.has_shape() && !each.is_planar() &&
                !each.is(Thing::graben, Thing::horst, Thing::seal, Thing::conduit) &&
                !each.is_plural && !each.names_rock() && !each.level && !each.comparison &&
                !each.stated && !each.trend && !each.is_placed() && !each.has_outline() &&
                !each.width_m && !each.size_m && each.soundings.empty() && each.feature.empty() &&
                !each.has(Trait::continuous, Trait::aquifer) && each.traits.size() < 2 &&
                !is_tilted(each);
       })) {
    const bool is_referred_to =
        account_.is_stacked(number) ||
        !those([&](const Entity& each) {
           return each.station_of == number || each.flanks == entities_[number].name ||
                  std::ranges::contains(each.places, entities_[number].name, &Place::anchor) ||
                  (each.host == number && !entities_[number].has(Trait::overlying));
         }).empty();
    entities_[number].is_gone = !is_referred_to;
  }
}

void SceneBuilder::settle_sizes() {
  if (is_section_) chain_depths(entities_);
  for (auto& entity : entities_) {
    auto& size = is_section_ && !entity.is_planar() && !entity.is(Thing::dome, Thing::graben)
                     ? entity.width_m
                     : entity.breadth_m;
    if (!size) size = entity.size_m;
    if (is_section_) join_depths(entity);
    // "Near the hills, in the southern third": the place that can be found is enough.
    if (!entity.has_shape() && std::ranges::any_of(entity.places, [](const Place& place) {
          return place.anchor.empty() && !place.is_inverted && (place.share || place.reach_m);
        }))
      entity.has_unknown_place = false;
    // A dome that rises "to within 250 m of the surface" has its top there.
    std::erase_if(entity.places, [&](const Place& place) {
      if (!is_section_ || !entity.is(Thing::dome) || entity.width_m ||
          place.relation != Place::Relation::interval || place.azimuth_deg != 180 ||
          place.reach_m->low > 0 || place.reach_m->high >= site_.extent.height())
        return false;
      entity.width_m = Range::exactly(site_.extent.height() - place.reach_m->high);
      entity.traits.erase(Trait::spanning);
      return true;
    });
    // A dipping fault crosses a whole section only if it passes near the middle.
    if (is_section_ && entity.is(Thing::fault) && !entity.is_plural && entity.dip_deg &&
        entity.has(Trait::continuous) && !entity.is_placed() && entity.feature.empty())
      entity.places = {{.relation = Place::Relation::centre}};
    for (auto& place : entity.places) {
      const bool is_contact = place.relation == Place::Relation::interval &&
                              place.azimuth_deg == 180 && is_section_ && place.reach_m->span() == 0;
      if (is_contact && entity.width_m && !entity.has(Trait::dipping) && !entity.is_planar() &&
          !entity.is(Thing::valley, Thing::dome))
        place.reach_m =
            (entity.has(Trait::floored) ? Range{-1, 0} : Range{0, 1}) * entity.width_m->middle() +
            place.reach_m->low;
    }
    // A long body that starts "at the northern edge" is not kept to it.
    if (entity.azimuth_deg && !is_section_ &&
        entity.is(Thing::channel, Thing::conduit, Thing::valley, Thing::fault, Thing::barrier)) {
      std::erase_if(entity.places, [&](const Place& place) {
        return place.relation == Place::Relation::toward && place.share &&
               place.share->high < 0.3 &&
               std::abs(std::remainder(place.azimuth_deg - *entity.azimuth_deg, 180)) < 30;
      });
    }
    // A fault that comes to the surface at a point passes through it.
    if (entity.is_planar() && entity.soundings.size() == 1 &&
        entity.soundings[0].of == Property::top && !entity.is_plural) {
      const Sounding point = std::exchange(entity.soundings, {}).front();
      entity.places = {{.relation = Place::Relation::interval,
                        .azimuth_deg = 90,
                        .reach_m = Range::exactly(point.at * site_.extent.width())},
                       {.relation = Place::Relation::interval,
                        .azimuth_deg = 180,
                        .reach_m = Range::exactly(point.metres)}};
    }
    // What a syncline holds is its youngest bed, and what an anticline holds its oldest.
    if (is_section_ && entity.host != nobody &&
        entities_[entity.host].is(Thing::syncline, Thing::anticline) && !entity.has_shape() &&
        !account_.is_stacked(entity.number)) {
      entity.traits.insert(entities_[std::exchange(entity.host, nobody)].is(Thing::syncline)
                               ? Trait::overlying
                               : Trait::basal);
    }
    if (entity.is_plural && entity.has_shape() && entity.spacing_m) entity.is_rest = false;
    settle_sides(entity);
    if (entity.is_rest && entity.has_shape()) std::erase_if(entity.places, sets_height);
    // "The middle third", beside a northern or a southern one, is a band.
    const auto sided = those([](const Entity& each) {
      return std::ranges::contains(each.places, Place::Relation::toward, &Place::relation);
    });
    if (Place* band = entity.places.size() == 1 ? entity.places.data() : nullptr;
        band && band->relation == Place::Relation::centre && band->share && !is_section_ &&
        !entity.has_shape() && !sided.empty()) {
      const double azimuth_deg =
          std::ranges::find(entities_[sided[0]].places, Place::Relation::toward, &Place::relation)
              ->azimuth_deg;
      const double whole_m = std::abs(heading(azimuth_deg).x) * site_.extent.width() +
                             std::abs(heading(azimuth_deg).y) * site_.extent.height();
      *band = {.relation = Place::Relation::interval,
               .azimuth_deg = azimuth_deg,
               .reach_m = (Range{-0.5, 0.5} * band->share->middle() + 0.5) * whole_m};
    }
    if (entity.has(Trait::dominant) && !entity.has_shape() && !entity.is_placed())
      entity.is_background = true;
    // A map shows the thickness only of what stands on edge.
    if (!is_section_ && !entity.is_planar()) entity.width_m.reset();
    if (entity.has(Trait::inert) || (entity.count && entity.count->high < 1 && entity.has_shape()))
      entity.is_negated = true;
    if (entity.is(Thing::unnamed) && !entity.feature.empty() && entity.has_conductivity())
      entity.thing = entity.names_rock() ? Thing::channel : Thing::fault;
    if (entity.is_part && entity.is_rest && entity.rocks.empty() &&
        entities_[entity.host].has_conductivity() && !entities_[entity.host].has_shape() &&
        !entity.comparison)
      account_.merge(entity.number, entity.host);
  }
}

void SceneBuilder::settle_faults() {
  // "In the west" of two rocks that a fault divides is west of the fault.
  const auto dividers =
      those([](const Entity& each) { return each.has(Trait::dividing) && !each.is_plural; });
  for (const int zone :
       those([](const Entity& each) { return !each.has_shape() && each.places.size() == 1; })) {
    Place& place = entities_[zone].places[0];
    if (dividers.size() != 1 || place.relation != Place::Relation::toward || place.share ||
        (is_section_ && sets_height(place)))
      continue;
    const Entity& fault = entities_[dividers[0]];
    place.relation = Place::Relation::beside;
    place.anchor = fault.feature.empty() ? fault.name : fault.feature;
  }
  for (auto& entity : entities_) {
    for (const int other : those([](const Entity& each) { return !each.places.empty(); })) {
      if (!entity.is_planar() || entities_[other].places[0].anchor != entity.name) continue;
      entity.traits.insert(Trait::dividing);
      // A long body along a fault has its strike.
      if (entities_[other].is(Thing::conduit, Thing::channel) && !entities_[other].azimuth_deg &&
          entities_[other].places[0].relation == Place::Relation::near)
        entities_[other].azimuth_deg = entity.azimuth_deg;
    }
  }
  settle_graben();
}

void SceneBuilder::share_strike() {
  const auto grained = those([](const Entity& each) {
    return each.azimuth_deg && !each.is(Thing::fault, Thing::fan) && !each.has(Trait::conjugate);
  });
  if (grained.size() != 1) return;
  const Entity& model = entities_[grained[0]];
  for (const int number : those([](const Entity& each) {
         return each.is_plural && !each.azimuth_deg && each.feature.empty();
       })) {
    Entity& bodies = entities_[number];
    const bool follows_joints =
        model.is(Thing::fracture) && bodies.is(Thing::conduit, Thing::channel);
    const bool is_long =
        bodies.is(Thing::lens, Thing::channel, Thing::zone) &&
        (bodies.spacing_m || bodies.has(Trait::large) || (bodies.length_m && bodies.breadth_m));
    if (follows_joints || is_long) bodies.azimuth_deg = model.azimuth_deg;
  }
}

void SceneBuilder::flatten_stacking() {
  const auto rank = [&](int number) {
    const Entity& entity = entities_[number];
    return number == the_aquifer || entity.has(Trait::aquifer)
               ? Extent::far
               : middle_of(number).value_or(
                     scale_.of_level(entity.is(Thing::seal) ? -1 : 0.5).middle());
  };
  const auto is_body = [](const Entity& entity) {
    return entity.has_shape() &&
           (!entity.is(Thing::layer, Thing::seal, Thing::layering) || entity.is_broken());
  };
  for (const auto& pair : std::exchange(account_.stacking, {})) {
    const auto [tight, open] = std::ranges::minmax(pair, {}, rank);
    Entity& other = entities_[tight];
    const bool is_mapped = !other.places.empty() &&
                           (account_.has_parts(open) || !entities_[open].places.empty()) &&
                           other.places != entities_[open].places;
    if (is_body(other) || other.is_background || other.is_rest || is_mapped) continue;
    if (other.is_part && entities_[open].host == nobody && other.host != open)
      entities_[open].host = other.host;
    const bool leaves_room = is_body(entities_[open]) || !entities_[open].places.empty();
    if (leaves_room) other.places.clear();
    other.is_incidental = true;
    other.is_background = leaves_room && tight == pair[1];
    if (!leaves_room) other.thing = Thing::foreign;
  }
  for (auto& entity : entities_) {
    const bool is_loose = !entity.is_placed() && !entity.is_background && entity.flanks.empty();
    if (is_loose && (entity.is(Thing::seal) || (entity.has(Trait::overlying, Trait::underlying) &&
                                                (!entity.has_shape() || entity.is(Thing::layer)))))
      entity.is_incidental = true;
    if (entity.is(Thing::seal) && entity.is_incidental && entity.rocks.empty())
      entity.thing = Thing::foreign;
    if (entity.is(Thing::seal) && !entity.has_conductivity()) entity.level = -1.3;
    // One layer with no strike is the aquifer itself, and so are the beds that make up a part of
    // the site.
    const bool are_ground = entity.host == nobody && !entity.count && !entity.share &&
                            !entity.length_m && !entity.places.empty() && entity.places[0].share;
    if (entity.is(Thing::layer, Thing::seal) && (!entity.is_plural || are_ground) &&
        !entity.azimuth_deg && !entity.breadth_m && !entity.is_broken())
      entity.thing.reset();
  }
}

}  // namespace stratarank::prose
