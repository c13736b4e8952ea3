// The stack of beds in a section.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

const Place* height_of(const Entity& entity) {
  const auto found = std::ranges::find_if(
      entity.places, [](const Place& place) { return sets_height(place) && !place.is_inverted; });
  return found == entity.places.end() ? nullptr : &*found;
}

bool is_lateral(const Entity& entity) { return !std::ranges::all_of(entity.places, sets_height); }

/// From the top of the section, as far as a place tells.
std::optional<Range> depths_of(const Entity& entity, double height_m) {
  const Place* place = height_of(entity);
  if (!place || place->relation == Place::Relation::centre) return std::nullopt;
  if (place->relation == Place::Relation::interval)
    return place->azimuth_deg == 180 ? *place->reach_m : *place->reach_m * -1 + height_m;
  if (!place->share || place->share->high < 0.23) return std::nullopt;
  const Range slice{0, place->share->middle() * height_m};
  return place->azimuth_deg == 0 ? slice : slice * -1 + height_m;
}

/// From 0 at the top to 1 at the base, if anything but its neighbours says where a bed is.
std::optional<double> level_of(const Entity& entity, double height_m) {
  if (const auto depths = depths_of(entity, height_m))
    return (depths->low + std::min(depths->high, height_m)) / 2 / height_m;
  if (const Place* place = height_of(entity))
    return place->relation == Place::Relation::centre ? 0.5 : place->azimuth_deg == 0 ? 0.02 : 0.98;
  if (entity.has(Trait::basal, Trait::underlying, Trait::floored)) return 1;
  if (entity.tier)
    return entity.tier == Position::top ? 0.1 : entity.tier == Position::centre ? 0.5 : 0.9;
  return entity.has(Trait::overlying, Trait::roofed) ? std::optional(0.0) : std::nullopt;
}

}  // namespace

bool SceneBuilder::is_bed(const Entity& entity) const {
  if (entity.is(Thing::unconformity)) return true;
  const bool has_substance = entity.has_conductivity() || entity.has(Trait::aquifer) ||
                             entity.is(Thing::seal, Thing::layer);
  const bool is_sheet = !entity.has_shape() ||
                        entity.is(Thing::layer, Thing::seal, Thing::layering, Thing::fan) ||
                        (entity.is(Thing::zone) && !entity.is_plural && !entity.breadth_m);
  return entity.is_real() && has_substance && is_sheet && !entity.is_structure() &&
         !((entity.is_broken() || entity.length_m) && entity.has_shape() && entity.is_plural) &&
         entity.number != the_aquifer;
}

void SceneBuilder::unstack_bodies() {
  auto& stacking = account_.stacking;
  for (auto& pair : stacking) {
    for (int& member : pair) {
      const int host = entities_[member].host;
      const bool lies_on_host = host == pair[0] || host == pair[1];
      if (!is_bed(entities_[member]) && host > the_aquifer && !lies_on_host) member = host;
    }
  }
  std::erase_if(stacking, [&](const auto& pair) {
    Entity& upper = entities_[pair[0]];
    Entity& lower = entities_[pair[1]];
    if (pair[0] == pair[1] || is_bed(upper) == is_bed(lower))
      return pair[0] == pair[1] || !is_bed(upper);
    const bool is_cover = is_bed(upper);
    Entity& bed = is_cover ? upper : lower;
    Entity& body = is_cover ? lower : upper;
    if (!is_cover && body.is(Thing::valley, Thing::graben)) {
      body.host = pair[1];
    } else if (is_cover && body.is(Thing::dome)) {
      bed.is_background = true;
    } else if (body.host != pair[is_cover ? 0 : 1]) {
      bed.traits.insert(is_cover ? Trait::overlying : Trait::underlying);
      bed.is_pinned = true;
      if (body.has_shape() && !body.is_planar())
        body.places.push_back(
            {.relation = Place::Relation::inside, .anchor = bed.name, .is_inverted = true});
    }
    return true;
  });
}

void SceneBuilder::join_facies() {
  const auto beds =
      those([&](const Entity& each) { return is_bed(each) && is_lateral(each) && !each.is_part; });
  for (const int first : beds) {
    for (const int second : beds) {
      const auto are_neighbours = [&](int end) {
        return std::ranges::any_of(account_.stacking, [&](const auto& pair) {
          auto other = pair;
          other[end] = second;
          return pair[end] == first && std::ranges::contains(account_.stacking, other);
        });
      };
      const bool is_level = account_.is_stacked(first) && (!account_.is_stacked(second) ||
                                                           are_neighbours(0) || are_neighbours(1));
      if (first == second || !is_level ||
          !are_apart(entities_[first].places, entities_[second].places))
        continue;
      // A rock beyond a fault from all of a stack fills its side from top to bottom.
      const auto is_beyond = [&](int bed) {
        return are_apart(entities_[bed].places, entities_[second].places);
      };
      if (!account_.is_stacked(second) &&
          std::ranges::all_of(account_.stacking | std::views::join, is_beyond))
        continue;
      std::erase_if(entities_[first].places, std::not_fn(sets_height));
      for (auto& place : entities_[second].places) {
        if (place.relation == Place::Relation::toward && !place.share) place.share = {0.42, 0.58};
      }
      entities_[second].host = first;
      entities_[second].is_part = true;
      account_.restack(second, first);
    }
  }
}

std::vector<int> SceneBuilder::beds_to_stack() const {
  std::vector<int> beds = account_.stacked();
  const auto loose = those([&](const Entity& each) {
    const int number = each.number;
    const bool is_guest = each.is_part
                              ? each.host > the_aquifer && entities_[each.host].has_conductivity()
                              : each.host > the_aquifer;
    const bool is_spread = (each.is_plural && each.has_shape()) || each.share ||
                           each.is_interbedded || each.has_unknown_place;
    return is_bed(each) && !std::ranges::contains(beds, number) && !is_guest && !is_spread &&
           !is_lateral(each) && !each.is(Thing::unconformity) &&
           !(each.is_incidental && !level_of(each, 1)) &&
           (each.has_conductivity() || !account_.has_parts(number));
  });
  const auto count = [&](const auto& fits) {
    return std::ranges::count_if(loose, [&](int number) { return fits(entities_[number]); });
  };
  const auto is_measured = [&](const Entity& each) {
    return each.width_m || level_of(each, site_.extent.height());
  };
  // Beds at stated depths "in" a rock have that rock between them.
  const bool has_ground = count([&](const Entity& each) {
                            return (each.is_rest || each.is_background) && !is_measured(each);
                          }) > 0 &&
                          count([&](const Entity& each) {
                            return depths_of(each, site_.extent.height()).has_value();
                          }) > 1;
  const bool has_host = count([](const Entity& each) { return each.is_background; }) > 0;
  const bool is_sequence =
      loose.size() > 1 && !has_ground &&
      (count(is_measured) > 1 || count([&](const Entity& each) {
                                   return level_of(each, site_.extent.height()).has_value();
                                 }) > 0);
  for (const int number : loose) {
    const Entity& bed = entities_[number];
    const bool has_a_level = is_measured(bed) || bed.is_rest || bed.is_background ||
                             bed.has(Trait::aquifer) || bed.is(Thing::seal) ||
                             (bed.has(Trait::massive) && bed.names_rock() && bed.rocks[0].is_hard);
    if ((is_sequence && (!has_host || is_measured(bed) || bed.is_background)) || bed.is_pinned ||
        (has_a_level && !account_.stacking.empty()))
      beds.push_back(number);
  }
  return beds;
}

void SceneBuilder::order_stack() {
  unstack_bodies();
  join_facies();
  const auto left = beds_to_stack();
  const double height_m = site_.extent.height();
  // A bed of no stated level is no deeper than any that it lies on.
  std::map<int, double> levels;
  for (const int bed : left)
    levels[bed] = level_of(entities_[bed], height_m).value_or(account_.is_stacked(bed) ? 0.6 : 0.7);
  // No other bed can come among those whose stated depths run on from the surface.
  for (double base_m = 0, last_m = -1; base_m > last_m;) {
    last_m = base_m;
    for (const int bed : left) {
      const auto depths = depths_of(entities_[bed], height_m);
      if (!depths || depths->low != last_m || depths->span() <= 0) continue;
      levels[bed] -= 1;
      base_m = depths->high;
    }
  }
  for (std::size_t pass = 0; pass < left.size(); ++pass) {
    for (const auto& [upper, lower] : account_.stacking)
      levels[upper] = std::min(levels[upper], levels[lower]);
  }
  stack_ = account_.from_the_top(left, [&](int bed) { return levels[bed]; });
  if (stack_.empty()) return;
  fill_stack(levels[stack_.front()]);
  measure_stack();
  settle_units();
}

void SceneBuilder::fill_stack(double first_level) {
  const double height_m = site_.extent.height();
  const auto hosts = those([&](const Entity& each) {
    return (each.is_rest || each.is_background) && each.has_conductivity() && !each.has_shape() &&
           !depths_of(each, height_m) && !each.width_m;
  });
  const auto insert_ground = [&](std::ptrdiff_t position) {
    const bool is_free = !hosts.empty() && !account_.is_stacked(hosts[0]);
    stack_.insert(stack_.begin() + position, is_free ? add_entity(entities_[hosts[0]])
                                                     : add_entity({{.noun = "ground"}, "ground"}));
  };
  for (auto position = std::ssize(stack_) - 1; position > 0; --position) {
    const auto upper = depths_of(entities_[stack_[position - 1]], height_m);
    const auto lower = depths_of(entities_[stack_[position]], height_m);
    const bool touch = std::ranges::contains(account_.stacking,
                                             std::array{stack_[position - 1], stack_[position]});
    // Two rocks at the same depths are one bed, and the first stands for it.
    if (upper && upper == lower && !touch) {
      entities_[stack_[position]].is_gone = true;
      stack_.erase(stack_.begin() + position);
    } else if (upper && lower && !touch && upper->span() > 0 &&
               lower->low - upper->high > 0.04 * height_m)
      insert_ground(position);
  }
  if (const auto lowest = depths_of(entities_[stack_.back()], height_m);
      stack_.size() > 1 && lowest && lowest->low > 0 && lowest->span() > 0 &&
      lowest->high < 0.9 * height_m && entities_[stack_.back()].has_shape())
    stack_.push_back(add_entity(entities_[stack_[stack_.size() - 2]]));
  const Entity& first = entities_[stack_.front()];
  const auto depths = depths_of(first, height_m);
  const bool is_buried =
      depths && depths->low > 0.02 * height_m && (depths->span() > 0 || first.width_m);
  if (is_buried || stack_.size() == 1) insert_ground(is_buried || first_level > 0.7 ? 0 : 1);
}

void SceneBuilder::measure_stack() {
  const double height_m = site_.extent.height();
  const int count = static_cast<int>(stack_.size());
  std::vector<std::optional<double>> contacts(count + 1);
  for (const auto& [position, number] : std::views::enumerate(stack_)) {
    Entity& unit = entities_[number];
    if (unit.is(Thing::unconformity)) unit.width_m = Range{};
    const auto depths = depths_of(unit, height_m);
    if (!depths || (unit.has(Trait::dipping) && depths->span() == 0)) continue;
    // The thickness is that of each of its beds.
    if (unit.is_plural && unit.is(Thing::layering) && depths->span() > 0) unit.width_m.reset();
    const bool gives_base = depths->span() > 0 || position == 0;
    if (depths->low > 0 ? depths->span() > 0 || position > 0 : unit.has(Trait::overlying))
      contacts[position] = depths->low;
    if (gives_base && depths->high < height_m) contacts[position + 1] = depths->high;
  }
  contacts[0] = 0;
  // Between two known contacts, the beds of no stated thickness share what the others leave.
  for (int top = 0, base = 1; base <= count; ++base) {
    if (!contacts[base]) continue;
    double room = *contacts[base] - *contacts[top];
    int unknown = 0;
    for (int i = top; i < base; ++i) {
      const auto& width = entities_[stack_[i]].width_m;
      width ? void(room -= width->middle()) : void(++unknown);
    }
    for (int i = top; i < base; ++i) {
      auto& width = entities_[stack_[i]].width_m;
      if (!width && room >= 0) width = Range::exactly(std::max(room / unknown, 1e-3));
    }
    top = base;
  }
}

void SceneBuilder::settle_units() {
  const auto tilted = those(is_tilted);
  const bool has_fault = !those([](const Entity& each) { return each.is(Thing::fault); }).empty();
  const bool has_loose_unconformity =
      !those([&](const Entity& each) {
         return each.is(Thing::unconformity) && !is_in_stack(each.number);
       }).empty();
  // Where only the beds within one unit dip, as foresets do, the units themselves are level.
  bool is_flat =
      !tilted.empty() && !is_tilted(entities_[0]) && std::ranges::all_of(tilted, [&](int number) {
        const int host = entities_[number].is_interbedded ? entities_[number].host : number;
        return entities_[number].has(Trait::dipping) && is_in_stack(host) &&
               !those([&](const Entity& each) {
                  return each.is_interbedded && each.host == host;
                }).empty();
      });
  for (const int number : stack_ | std::views::reverse) {
    Entity& unit = entities_[number];
    is_flat = is_flat || unit.is(Thing::unconformity) ||
              (unit.has(Trait::unconformable) && !is_tilted(unit)) ||
              (unit.has(Trait::flat) && !tilted.empty()) ||
              (has_loose_unconformity && number == stack_.front());
    is_flat ? void(unit.traits.insert(Trait::flat)) : void(unit.traits.erase(Trait::flat));
    std::erase_if(unit.places, sets_height);
    // A bed that lies "in the east" wedges out westward, unless that only says where it was seen.
    const auto side = std::ranges::find_if(
        unit.places, [](const Place& place) { return place.relation == Place::Relation::toward; });
    const bool is_shared =
        std::ranges::count_if(stack_, [&](int other) { return is_lateral(entities_[other]); }) > 1;
    if (side != unit.places.end() && unit.places.size() == 1 && !unit.thinning &&
        !is_tilted(unit) && tilted.empty() && !has_fault && !is_shared && number != stack_.back()) {
      unit.thins_toward_deg = side->azimuth_deg + (side->is_inverted ? 0 : 180);
      unit.thinning = Range{1.5, 1.9};
    }
  }
  for (const int number : stack_) {
    std::erase_if(entities_[number].places, [&](const Place& place) {
      return place.relation != Place::Relation::beside || stack_.size() < 3 ||
             std::ranges::none_of(
                 stack_, [&](int other) { return are_apart(entities_[other].places, {place}); });
    });
    entities_[number].has_unknown_place = false;
  }
  std::erase_if(stack_, [&](int number) { return entities_[number].is(Thing::unconformity); });
}

}  // namespace stratarank::prose
