// The ground that no element covers, and the values that depend on it.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

/// A rock of which the text gives neither a shape nor a place.
bool is_loose(const Entity& entity) {
  return !entity.has_shape() && !entity.is_structure() && entity.has_conductivity() &&
         entity.places.empty() && !entity.is_interbedded && !entity.is_broken() && !entity.share &&
         !(entity.breadth_m && entity.azimuth_deg && !entity.length_m);
}

/// "The valley", "the ridge": a landform that the text takes as known, and neither places nor
/// measures.
bool is_setting(const Entity& entity) {
  // "The sandy strata", "a mass of sand"
  if (entity.is(Thing::layer, Thing::zone) && !entity.width_m && !entity.share &&
      !entity.has_outline() && !entity.is_broken() &&
      std::ranges::none_of(entity.places, [](const Place& place) {
        return place.relation != Place::Relation::beside;
      }))
    return entity.is(Thing::zone)
               ? !entity.is_plural && entity.places.empty() && entity.host == nobody
               : entity.is_definite() && !entity.count &&
                     (entity.is_plural || entity.is_background);
  const bool is_landform =
      entity.is(Thing::valley, Thing::fan) ||
      (entity.is(Thing::channel, Thing::barrier) && entity.has(Trait::straight)) ||
      (entity.is(Thing::channel) && entity.is_definite() &&
       entity.has(Trait::meandering, Trait::braided));
  return is_landform && !entity.is_plural && entity.places.empty() && entity.feature.empty() &&
         !entity.breadth_m && !entity.length_m && !entity.has(Trait::continuous, Trait::incised) &&
         (entity.is_definite() || !entity.count ||
          (entity.is(Thing::fan) && entity.stated && !entity.azimuth_deg));
}

}  // namespace

double SceneBuilder::claim_to_background(int number) const {
  const Entity& entity = entities_[number];
  if (!entity.is_real() || !entity.has_conductivity() || entity.is_planar()) return 0;
  if (number == the_aquifer) return !entity.rocks.empty() ? 4 : entity.stated ? 2.5 : 1;
  if (entity.share && entity.share->middle() > 0.5 && entity.places.empty() && !entity.has_shape())
    return 5.5;
  if (entity.is_rest && !entity.is_incidental && entity.places.empty() && !entity.is(Thing::lens))
    return entity.rocks.empty() && !entity.stated ? 4.5 : 5;

  // "The chalk block" and a fan that has nothing around it are the site.
  const bool is_the_site = !entity.is_plural && entity.places.empty() && entity.is(Thing::zone) &&
                           entity.is_definite() && !entity.breadth_m && !entity.azimuth_deg;
  if (!is_the_site && is_setting(entity)) return 1.4;
  if (!is_loose(entity) && !is_the_site) {
    // "The granite on both sides of it"
    if (!entity.has_shape() && entity.is_definite() && entity.places.size() == 1 &&
        !entity.is_part && entity.places[0].relation == Place::Relation::near &&
        !entity.places[0].reach_m && !site_.find_feature(entity.places[0].anchor))
      return 1.25;
    const bool is_excepted = !entity.has_shape() && !entity.places.empty() &&
                             std::ranges::all_of(entity.places, &Place::is_inverted) &&
                             !entity.is_part;
    return is_excepted ? 1.2 : 0;
  }
  if (entity.host > the_aquifer && entities_[entity.host].has_conductivity()) return 0;
  if (entity.is_incidental) return entity.is_background ? 1.6 : 1.1;
  if (entity.has_unknown_place) return entity.rocks.empty() && !entity.stated ? 0 : 1.3;
  return entity.is_background ? 3 : !entity.flanks.empty() ? 1.8 : 2;
}

bool SceneBuilder::choose_among_zones() {
  const auto zones = those([&](const Entity& entity) {
    return entity.places.size() == 1 && form_of(entity, site_.view) == Form::zone &&
           (entity.has_conductivity());
  });
  const auto place_of = [&](int zone) -> Place& { return entities_[zone].places[0]; };
  const auto middle = std::ranges::find_if(zones, [&](int zone) {
    return place_of(zone).relation == Place::Relation::centre ||
           place_of(zone).relation == Place::Relation::between;
  });
  if (middle != zones.end() && zones.size() > 2 &&
      place_of(*middle).relation == Place::Relation::centre) {
    for (const int zone : zones) {
      if (place_of(zone).relation == Place::Relation::toward && !place_of(zone).share)
        place_of(zone).share = {0.27, 0.37};
    }
    return background_ = *middle, true;
  }
  const auto side = std::ranges::find_if(zones, [&](int zone) {
    return entities_[zone].twin_of != nobody && entities_[zone].has_conductivity();
  });
  if (middle != zones.end() && side != zones.end()) return background_ = *side, true;
  const bool has_band = std::ranges::any_of(
      zones, [&](int zone) { return place_of(zone).relation == Place::Relation::interval; });
  for (const int first : zones) {
    for (const int second : zones) {
      Place& own = place_of(first);
      Place& other = place_of(second);
      const bool is_rim =
          own.relation == Place::Relation::margin && other.relation == Place::Relation::centre;
      const bool leave_room = own.share && other.share && own.share->high + other.share->high < 0.9;
      const bool have_sides = own.relation != Place::Relation::inside || own.is_inverted;
      if (!scale_.of(entities_[first]) || entities_[second].twin_of == first ||
          entities_[first].twin_of == second)
        continue;
      if (!is_rim && (!are_apart({own}, {other}) || leave_room || !have_sides)) continue;

      if (other.relation == Place::Relation::toward && own.relation == other.relation &&
          !other.share && !has_band)
        other.share = own.share ? Range{1 - own.share->high, 1 - own.share->low} : Range{0.4, 0.6};
      if (is_rim) other.share = {0.6, 0.9};
      return background_ = first, true;
    }
  }
  return false;
}

void SceneBuilder::choose_background() {
  // "The aquifer is gravel, with clay on either side": then the aquifer is a body.
  const Entity& whole = entities_[0];
  const bool is_enclosed = !those([&](const Entity& each) {
                              return each.names_rock() && !each.shares_rock_with(whole) &&
                                     is_loose(each) &&
                                     (each.is_rest || (whole.breadth_m && whole.azimuth_deg));
                            }).empty();
  if (!whole.rocks.empty() && is_enclosed)
    account_.merge(the_aquifer, add_entity({{}, whole.rocks.front().name}));

  const auto bodies = those([](const Entity& each) {
    return each.is(Thing::valley, Thing::channel, Thing::graben, Thing::fan) && !each.names_rock();
  });
  const auto best = std::ranges::max(
      std::views::iota(0, static_cast<int>(entities_.size())), {}, [&](int number) {
        // Around a valley that nothing is said to fill, the tightest rock is the ground.
        return std::pair(claim_to_background(number),
                         bodies.empty() ? 0 : -middle_of(number).value_or(0));
      });
  const double claim = claim_to_background(best);
  const bool has_parts_only = account_.has_parts(best) && claim <= 2;
  const bool is_filling =
      claim == 2 && !bodies.empty() && entities_[bodies[0]].is(Thing::valley, Thing::graben) &&
      entities_[best].typical_log10_k() > -5.5 && entities_[bodies[0]].places.size() < 2;
  if ((claim < 1.7 || has_parts_only) && choose_among_zones()) return;
  if (claim > 0 && !is_filling) background_ = best;
  // A fan or a valley with nothing around it, and no size or place, is the site.
  const auto all = those([](const Entity& each) { return each.has_conductivity(); });
  if (background_ == nobody && !all.empty() && entities_[all[0]].is(Thing::fan) &&
      entities_[all[0]].trend && !entities_[all[0]].is_plural) {
    background_ = all[0];
    entities_[background_].places.clear();
  }
}

void SceneBuilder::place_loose_rocks() {
  for (const int number : those(is_loose)) {
    Entity& rock = entities_[number];
    if (number == background_ || is_in_stack(number) || rock.is_incidental || rock.is_rest)
      continue;
    const auto flanked = those([&](const Entity& each) {
      return each.name == rock.flanks && (each.has_shape() || each.is_placed());
    });
    if (!flanked.empty()) {
      rock.places = {
          {.relation = Place::Relation::near, .anchor = rock.flanks, .reach_m = rock.breadth_m},
          {.relation = Place::Relation::inside, .anchor = rock.flanks, .is_inverted = true}};
      continue;
    }
    const auto empty = those([&](const Entity& body) {
      const bool is_its_host = rock.host == body.number;
      const bool suits = body.is_planar() ? is_its_host : rock.host <= the_aquifer || is_its_host;
      return body.has_shape() && !body.names_rock() && !body.stated && suits &&
             !rock.is_background && body.host != number && !rock.has_unknown_place;
    });
    if (!empty.empty()) account_.merge(number, empty.front());
  }
  // What the ground leaves is the share of the bodies in it.
  const auto bodies = those(
      [](const Entity& each) { return each.has_shape() && each.is_plural && !each.is_planar(); });
  if (background_ == nobody || bodies.size() != 1 || entities_[bodies[0]].share) return;
  const auto& share = entities_[background_].share;
  entities_[bodies[0]].share =
      share && background_ != the_aquifer ? *share * -1 + 1 : entities_[0].share;
}

bool SceneBuilder::bound_by_two(Entity& entity) const {
  Range room{-Extent::far, Extent::far};
  for (const auto& [other, sense] : entity.compared_with) {
    const auto value = middle_of(other);
    if (!value) return false;
    sense > 0 ? room.low = std::max(room.low, *value) : room.high = std::min(room.high, *value);
  }
  const double step = scale_.of_comparison(1).middle();
  const double margin = std::min(step, room.span() / 3);
  if (room.span() <= 0) return false;
  const auto own = middle_of(entity.number);
  const double usual = own.value_or(room.span() < 100 ? room.middle()
                                    : room.low > -100 ? room.low
                                                      : room.high);
  entity.stated = Range{-0.3, 0.3} + std::clamp(usual, room.low + margin, room.high - margin);
  return true;
}

void SceneBuilder::resolve_contrast() {
  const auto told = std::ranges::find_if(
      entities_, [](const Entity& each) { return each.is(Thing::contrast) && each.decades; });
  if (told == entities_.end()) return;
  const auto rocks =
      those([&](const Entity& each) { return scale_.of(each) && !each.is_incidental; });
  if (rocks.size() < 2) return;
  const auto [tight, open] =
      std::ranges::minmax(rocks, {}, [&](int rock) { return *middle_of(rock); });
  if (!entities_[tight].stated)
    entities_[tight].stated = *told->decades * -1 + *middle_of(open);
  else if (!entities_[open].stated)
    entities_[open].stated = *told->decades + *middle_of(tight);
  entities_[open].tokens.append_range(std::exchange(told->tokens, {}));
}

void SceneBuilder::resolve_comparisons() {
  resolve_contrast();
  for (int number = 0; number < std::ssize(entities_); ++number) {
    Entity& entity = entities_[number];
    if (!entity.is_real() || !entity.comparison) continue;
    if (entity.twin_of != nobody && entities_[entity.twin_of].comparison) {
      entity.stated = entities_[entity.twin_of].stated;
      continue;
    }
    int other = entity.compared_with.empty() ? nobody : entity.compared_with[0].first;
    if (entity.compared_with.size() > 1 && !entity.stated && bound_by_two(entity)) continue;
    if (other <= the_aquifer || other == number || !entities_[other].is_real() ||
        (!middle_of(other) && !entities_[other].has_shape())) {
      // "The east is basalt. The west is less permeable."
      const auto opposite = those([&](const Entity& each) {
        return each.number < number && !each.has_shape() && !entity.has_shape() &&
               scale_.of(each) && !each.is_incidental &&
               (are_apart(each.places, entity.places) ||
                (each.is_part && entity.is_part && each.host == entity.host &&
                 each.places != entity.places) ||
                (entity.is_rest && !each.places.empty()));
      });
      const int ground = !opposite.empty()                                     ? opposite.back()
                         : entity.host > the_aquifer && middle_of(entity.host) ? entity.host
                         : is_in_stack(number) || number == background_        ? nobody
                                                                               : background_;
      const auto others = those([&](const Entity& each) {
        return &each != &entity && !each.is_incidental &&
               (scale_.of(each) || (each.has_shape() && number == background_));
      });
      const auto earlier = std::ranges::lower_bound(others, number);
      other = ground != nobody || others.empty() ? ground
              : earlier == others.begin()        ? others.front()
                                                 : *std::prev(earlier);
    }
    const Range step = step_of(entity);
    const auto own = middle_of(number);
    const auto others = other == nobody ? std::nullopt : middle_of(other);
    const bool holds_already = own && others && !entity.decades &&
                               (*own - *others) * *entity.comparison > 0.06 * scale_.span();
    if (holds_already || other == nobody) continue;
    if (own && (entity.stated || !others) && !entities_[other].stated) {
      entities_[other].stated = step * -1 + *own;
    } else if (others && !entity.stated &&
               (own || other != background_ || number == background_ ||
                !entities_[other].places.empty())) {
      entity.stated = step + *others;
    } else if (!others && number == background_ && !entities_[other].comparison) {
      entities_[other].comparison = -*entity.comparison;
      entities_[other].decades = entity.decades;
    }
  }
}

void SceneBuilder::set_background() {
  auto& value = built_.scene.log10_background;
  Description whole = entities_[std::max(background_, 0)];
  if (!whole.level && !whole.is_rest && !whole.is_placed()) whole.level = entities_[0].level;
  if (!whole.stated && !whole.is_rest && !whole.is_placed()) whole.stated = entities_[0].stated;
  built_.has_geology = background_ != nobody;
  if (const auto own = scale_.of(whole); own && background_ != nobody) return void(value = *own);
  // With no word on it, the background is whatever makes the bodies stand out.
  const double usual = scale_.of_level(0).middle();
  std::optional<Range> others;
  for (const int number : those([&](const Entity& each) {
         return scale_.of(each) && !each.is_incidental && (!each.is_planar() || each.stated);
       }))
    others = others.value_or(Range::exactly(*middle_of(number)))
                 .joined(Range::exactly(*middle_of(number)));
  const double gap = 0.2 * scale_.span();
  const double level = !others                      ? usual
                       : others->span() > 1.5 * gap ? others->middle()
                       : others->middle() > usual - gap / 2
                           ? std::min(usual - gap / 2, others->low - gap)
                           : std::max(usual + gap / 2, others->high + gap);
  value = scale_.of_level(0) + (level - usual);
}

}  // namespace stratarank::prose
