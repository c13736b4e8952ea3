// What is put in order before any element is made.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

/// One body that is taken as known, with no substance, place or size.
bool is_bare(const Entity& entity) {
  return entity.is_definite() && entity.has_shape() && !entity.is_planar() &&
         !entity.is(Thing::graben, Thing::horst, Thing::seal, Thing::conduit) &&
         !entity.is_plural && !entity.names_rock() && !entity.level && !entity.comparison &&
         !entity.stated && !entity.trend && !entity.is_placed() && !entity.has_outline() &&
         !entity.width_m && !entity.size_m && entity.soundings.empty() && entity.feature.empty() &&
         !entity.has(Trait::continuous, Trait::aquifer) && entity.traits.size() < 2;
}

}  // namespace

void SceneBuilder::drop_bare_bodies() {
  for (const int number :
       those([](const Entity& each) { return is_bare(each) && !is_tilted(each); })) {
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

void SceneBuilder::settle_kinds() {
  for (auto& entity : entities_) {
    // What a syncline holds is its youngest bed, and what an anticline holds its oldest.
    if (is_section_ && entity.host != nobody &&
        entities_[entity.host].is(Thing::syncline, Thing::anticline) && !entity.has_shape() &&
        !account_.is_stacked(entity.number)) {
      const bool is_youngest = entities_[std::exchange(entity.host, nobody)].is(Thing::syncline);
      entity.traits.insert(is_youngest ? Trait::overlying : Trait::basal);
    }
    if (entity.twin_of != nobody && !entity.stated && !entity.level)
      entity.absorb(
          {.level = entities_[entity.twin_of].level, .stated = entities_[entity.twin_of].stated});
    if (entity.has(Trait::dominant) && !entity.has_shape() && !entity.is_placed())
      entity.is_background = true;
    if (entity.has(Trait::inert) || (entity.count && entity.count->high < 1 && entity.has_shape()))
      entity.is_negated = true;
    if (entity.is(Thing::unnamed) && !entity.feature.empty() && entity.has_conductivity())
      entity.thing = entity.names_rock() ? Thing::channel : Thing::fault;
    if (entity.is_part && entity.is_rest && entity.rocks.empty() && entity.host != nobody &&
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
