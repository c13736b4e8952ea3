// Entities that are parted into several, or merged into one.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

bool names_beds(const Entity& entity) { return entity.is(Thing::layer, Thing::layering); }

/// Whether a thing that is in both places must be in two.
bool are_alternatives(const Place& one, const Place& other, bool is_section) {
  using enum Place::Relation;
  if (one.is_inverted || other.is_inverted) return false;
  const auto is_regional = [](const Place& place) { return place.relation <= interval; };
  if (is_regional(one) && is_regional(other)) {
    if (one.relation == interval && other.relation == interval)
      return one.azimuth_deg == other.azimuth_deg &&
             (one.reach_m->high < other.reach_m->low || other.reach_m->high < one.reach_m->low);
    const bool has_centre = one.relation == centre || other.relation == centre;
    if (is_section && has_centre) return false;
    if (is_section)
      return sets_height(one) == sets_height(other) && one.relation == toward &&
             other.relation == toward && one.azimuth_deg != other.azimuth_deg;
    return (one.relation == toward && other.relation == toward &&
            turn_between(one.azimuth_deg, other.azimuth_deg) > 60) ||
           (has_centre && one.relation != interval && other.relation != interval);
  }
  if (one.relation != other.relation) return false;
  return one.relation == beside ? one.anchor == other.anchor : one.anchor != other.anchor;
}

}  // namespace

void SceneBuilder::separate_mixtures() {
  for (int number = 0; number < std::ssize(entities_); ++number) {
    Entity& entity = entities_[number];
    const bool is_bedded = names_beds(entity);
    if (!entity.is_real() || !entity.is_mixture() || entity.station_of != nobody ||
        (entity.has_shape() && !is_bedded && !entity.is(Thing::zone)))
      continue;
    // "Sand and clay. The sand lies in the west": a rock that is told of apart leaves the mixture.
    std::erase_if(entity.rocks, [&](const Rock& rock) {
      return !entity.is_placed() && !account_.is_stacked(number) &&
             !those([&](const Entity& other) {
                return &other != &entity &&
                       (other.is_placed() || (other.has_shape() && !names_beds(other))) &&
                       other.shares_rock_with({.rocks = {rock}});
              }).empty();
    });
    if (entity.rocks.empty() && number != the_aquifer) entity.is_negated = true;
    if (!entity.is_mixture() || entity.stated) continue;
    Entity guest = entity;
    const double first = entity.rocks.front().log10_k.middle();
    const auto is_like_first = [&](const Rock& rock) {
      return std::abs(rock.log10_k.middle() - first) <
             (entity.rocks.size() == 2 ? 1e-9 : distinct_decades);
    };
    std::erase_if(guest.rocks, is_like_first);
    std::erase_if(entity.rocks, std::not_fn(is_like_first));
    if (guest.rocks.empty()) continue;
    guest.name = fmt::format("{} in {}", guest.rocks.front().name, entity.name);
    guest.is_interbedded =
        (is_section_ && !entity.is_broken()) || is_bedded || entity.has(Trait::layered);
    guest.thing.reset();
    guest.level.reset();
    guest.trend.reset();
    guest.places.clear();
    guest.traits.erase(Trait::aquifer);
    if (!(entity.is_plural && is_bedded)) guest.width_m.reset();
    if (entity.is_plural && is_bedded) entity.width_m.reset();
    if (!entity.has(Trait::layered) && !is_bedded) guest.share = Range{0.2, 0.35};
    guest.is_rest = guest.is_background = guest.is_part = false;
    guest.host = number;
    entity.traits.erase(Trait::layered);
    if (is_bedded) entity.thing.reset();
    entity.is_interbedded = false;
    entity.is_background = true;
    add_entity(std::move(guest));
  }
  // Of two rocks that alternate, one is the ground and the other its beds.
  for (const int number :
       those([&](const Entity& each) { return each.is_interbedded && each.host != nobody; })) {
    Entity& guest = entities_[number];
    Entity& host = entities_[guest.host];
    account_.restack(number, guest.host);
    if (!host.is_placed()) host.places = std::exchange(guest.places, {});
    if (names_beds(host) && host.is_plural && !guest.width_m)
      guest.width_m = std::exchange(host.width_m, std::nullopt);
    if (!guest.azimuth_deg) guest.azimuth_deg = host.azimuth_deg;
    if (names_beds(host)) host.thing.reset();
    if (host.share && !guest.share && !host.has_shape())
      guest.share = *std::exchange(host.share, std::nullopt) * -1 + 1;
    host.is_background = true;
    host.is_interbedded = false;
  }
}

void SceneBuilder::merge_plain_beds() {
  const auto described =
      those(&Entity::has_conductivity).size() + (entities_[0].has_conductivity() ? 1 : 0);
  for (const int number : those([](const Entity&) { return true; })) {
    Entity& entity = entities_[number];
    // "A clay sequence" is clay.
    if (entity.is(Thing::layering) && (entity.has_conductivity() || entity.trend) &&
        !entity.is_interbedded && !entity.has(Trait::layered))
      entity.thing.reset();
    const bool is_group =
        (names_beds(entity) && (entity.is_plural || entity.is(Thing::layering))) ||
        (entity.is_plural && entity.count && !entity.is_planar() && !entity.is(Thing::lens) &&
         !entity.breadth_m &&
         std::cmp_greater_equal(described, static_cast<int>(entity.count->low)) &&
         entity.count->span() == 0);
    if (!is_group || entity.has_conductivity() || described < 2) continue;
    for (auto& other : entities_) {
      const bool is_bedded = other.is_interbedded || (names_beds(other) && other.is_plural);
      if (&other != &entity && !other.width_m && is_bedded && entity.is_plural)
        other.width_m = entity.width_m;
      if (&other != &entity && !other.azimuth_deg && is_bedded)
        other.azimuth_deg = entity.azimuth_deg;
      if (other.host == number) other.host = nobody;
    }
    built_.read.append_range(entity.tokens);
    entity.thing.reset();
    entity.places.clear();
    entity.width_m.reset();
    entity.traits.erase(Trait::layered);
    entity.traits.erase(Trait::aquifer);
  }
}

void SceneBuilder::share_out_groups() {
  for (const int number : those([](const Entity& each) {
         return each.is_plural && each.count && each.count->high < 8 && each.places.empty() &&
                (!each.has_shape() || each.is(Thing::layer, Thing::zone));
       })) {
    const Entity& group = entities_[number];
    const auto members = those([&](const Entity& each) {
      return each.number > number && !(each.is_plural && each.has_shape()) &&
             (each.tier || each.is_placed()) &&
             (each.rocks.empty() || each.shares_rock_with(group)) &&
             (each.has(Trait::aquifer) || each.tier || each.thing == group.thing) && !each.is_part;
    });
    if (members.size() < 2 || std::cmp_less(members.size(), static_cast<int>(group.count->low)))
      continue;
    for (const int each : members) {
      Entity& member = entities_[each];
      if (member.rocks.empty()) member.rocks = group.rocks;
      if (!member.stated) member.stated = group.stated;
      if (member.host == nobody) member.host = group.host;
      member.tokens.append_range(group.tokens);
    }
    entities_[number].is_gone = true;
  }
}

void SceneBuilder::merge_repeats() {
  for (const int number : those([](const Entity& each) {
         return !each.has_shape() && !each.is_structure() && each.places.empty() &&
                !each.rocks.empty();
       })) {
    const Entity& entity = entities_[number];
    if (account_.is_stacked(number) || entity.is_interbedded || entity.width_m ||
        entity.comparison || !entity.soundings.empty() || entity.host != nobody ||
        entity.has_unknown_place)
      continue;
    const auto is_same = [&](const Entity& other) {
      const bool is_role = entity.is_rest || entity.is_background || !entity.flanks.empty();
      return &other != &entity && other.is_real() && other.shares_rock_with(entity) &&
             !(other.is_planar() && other.number > number) &&
             !(is_role && (other.has_shape() || other.is_placed())) && !other.is_part &&
             std::abs(*other.typical_log10_k() - *entity.typical_log10_k()) < 0.8 &&
             other.level.value_or(0) * entity.level.value_or(0) >= 0 &&
             !(other.stated && entity.stated) &&
             !(other.has(Trait::fractured) && entity.has(Trait::massive)) &&
             !(entity.is_rest && (other.level || other.has(Trait::fractured)) &&
               other.has_unknown_place) &&
             !(account_.has_parts(number) && other.is_placed());
    };
    const auto same = std::ranges::find_if(entities_, is_same);
    if (same == entities_.end()) continue;
    same->is_background = same->is_background || entity.is_background;
    same->is_incidental = same->is_incidental && entity.is_incidental;
    account_.merge(number, same->number);
  }
}

void SceneBuilder::split_unions() {
  for (int number = 1; number < std::ssize(entities_) && number < 500; ++number) {
    Entity& entity = entities_[number];
    if (entity.places.size() < 2 || account_.is_stacked(number)) continue;
    const auto first = std::ranges::find_if(entity.places, [&](const Place& one) {
      return std::ranges::any_of(entity.places, [&](const Place& other) {
        return &one != &other && are_alternatives(one, other, is_section_);
      });
    });
    if (first == entity.places.end()) continue;
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the places are erased below.
    const Place one = *first;
    const auto is_other = [&](const Place& place) {
      return place != one && are_alternatives(one, place, is_section_);
    };
    const Place other = *std::ranges::find_if(entity.places, is_other);
    const bool is_long = entity.is(Thing::channel, Thing::conduit, Thing::valley, Thing::fault,
                                   Thing::barrier, Thing::graben) ||
                         (is_section_ && entity.is(Thing::layer, Thing::dome)) ||
                         (entity.has_shape() && entity.azimuth_deg);
    if (is_long && one.relation == Place::Relation::toward &&
        other.relation == Place::Relation::toward && (!entity.is_plural || is_section_)) {
      const Point way = heading(other.azimuth_deg) - heading(one.azimuth_deg);
      const Point size{site_.extent.width(), site_.extent.height()};
      if (!entity.azimuth_deg) entity.azimuth_deg = azimuth_along({way.x * size.x, way.y * size.y});
      std::erase_if(entity.places,
                    [&](const Place& place) { return place == one || place == other; });
      if (!is_section_ && entity.places.empty())
        entity.places = {{.relation = Place::Relation::centre}};
    } else if (entity.has_shape() && !entity.is_plural &&
               (one.relation == Place::Relation::centre ||
                other.relation == Place::Relation::centre)) {
      std::erase(entity.places, one.relation == Place::Relation::centre && !is_long ? one
                                : one.relation == Place::Relation::centre           ? other
                                : is_long                                           ? one
                                                                                    : other);
    } else {
      Entity twin = entity;
      std::erase_if(entity.places, is_other);
      std::erase(twin.places, one);
      twin.twin_of = number;
      if (twin.count && twin.count->low >= 2)
        entity.count = twin.count =
            Range{std::floor(twin.count->low / 2), std::floor(twin.count->high / 2)};
      add_entity(std::move(twin));
    }
  }
}

}  // namespace stratarank::prose
