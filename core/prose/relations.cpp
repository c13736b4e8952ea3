// How one entity lies to another.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {

void Listener::stack(int upper, int lower) {
  auto& stacking = cast_.account.stacking;
  if (upper == lower || std::ranges::contains(stacking, std::array{upper, lower})) return;
  // "The till above it and the till below it" are two beds of one rock.
  if (std::ranges::contains(stacking, std::array{lower, upper})) {
    const bool copies_upper = cast_[lower].width_m || (!cast_[upper].width_m && upper > lower);
    int& copied = copies_upper ? upper : lower;
    if (!is_section_ || !is_new(copied)) return;
    copied = twin_of(copied);
  }
  stacking.push_back({upper, lower});
}

int Listener::twin_of(int entity) {
  cast_[entity].count.reset();
  cast_[entity].is_plural = false;
  const int twin = cast_.introduce(Description(cast_[entity]));
  cast_[twin].twin_of = entity;
  return twin;
}

bool Listener::put_between(int middle, const std::vector<int>& outer) {
  if (cast_[middle].is(Thing::graben, Thing::horst, Thing::valley) || cast_[middle].is_foreign())
    return std::ranges::all_of(outer, [&](int each) { return relate(middle, Link::in, each); });
  if (!is_section_ && cast_[middle].is_planar()) return true;  // it is their contact
  const auto is_pinned = [&](int each) {
    return std::ranges::any_of(cast_.account.stacking, [&](const auto& pair) {
      return std::ranges::contains(pair, each) && std::ranges::contains(pair, middle);
    });
  };
  if (outer.size() == 1 && cast_[outer[0]].is_plural && cast_[outer[0]].has_shape() &&
      !cast_[middle].has_shape() && !cast_[middle].width_m && outer[0] < context_.first_entity)
    return put_in(outer[0], middle), true;  // "the rock between these beds"
  if (outer.size() == 1) {
    if (cast_[outer[0]].host == middle) cast_[outer[0]].host = nobody;
    stack(outer[0], middle);
    if (is_section_) stack(middle, twin_of(outer[0]));
    return true;
  }
  // The first is the upper, unless the text has said otherwise.
  const bool is_upward =
      std::ranges::contains(cast_.account.stacking, std::array{outer[1], outer[0]}) ||
      cast_[outer[0]].tier == Position::lower;
  if (!is_pinned(outer[0])) stack(is_upward ? middle : outer[0], is_upward ? outer[0] : middle);
  if (!is_pinned(outer[1])) stack(is_upward ? outer[1] : middle, is_upward ? middle : outer[1]);
  return true;
}

void Listener::separate(int divider, const std::vector<int>& divided) {
  Entity& between = cast_[divider];
  Entity& group = cast_[divided[0]];
  // "Sandstones 10 m thick" are beds.
  if (is_section_ && group.is_plural && !group.thing && group.width_m && !group.count &&
      divided.size() == 1 && !between.width_m)
    group.thing = Thing::layer;
  if (between.is_planar()) return void(between.traits.insert(Trait::dividing));
  if (!is_section_) {
    if (divided.size() > 1) {
      between.places = {{.relation = Place::Relation::between,
                         .anchor = group.name,
                         .second_anchor = cast_[divided[1]].name}};
    } else if (group.has_shape() && group.is_plural) {
      between.thing.reset();
      between.is_background = true;
    }
    return;
  }
  const bool is_one_group = divided.size() == 1;
  if (is_one_group && group.is(Thing::lens, Thing::channel)) return put_in(divided[0], divider);
  const bool are_bodies = between.is_plural && between.has_shape();
  const bool lie_within = is_one_group && are_bodies && (between.count || !group.is_plural);
  const bool may_alternate =
      are_bodies || (group.is_plural && group.count != Range::exactly(2) && group.has_shape());
  if (is_one_group && !lie_within && may_alternate) {
    relate(divided[0], Link::mixed_with, divider);
  } else if (lie_within || (is_one_group && cast_.account.is_stacked(divided[0]))) {
    put_in(divider, divided[0]);
  } else {
    put_between(divider, divided);
  }
}

void Listener::flank(int source, int object, Link link) {
  const bool is_reversed =
      link == Link::against ||
      (cast_[source].has_shape() && !cast_[object].has_shape() && !cast_[object].is_placed());
  Entity& side = cast_[is_reversed ? object : source];
  const Entity& body = cast_[is_reversed ? source : object];
  if (cast_[source].is_planar()) cast_[source].traits.insert(Trait::dividing);
  if (side.is_planar()) return;
  if (side.is_plural && side.has_shape()) side.thing.reset();
  side.flanks = body.name;
  // "Flanked on the west by sand" is west of the body.
  if (side.places.size() == 1 && side.places[0].relation == Place::Relation::toward &&
      !side.places[0].share && body.has_shape() && !is_section_) {
    side.places[0].relation = Place::Relation::beside;
    side.places[0].anchor = body.name;
  }
}

void Listener::put_in(int guest, int host) {
  Entity& ground = cast_[host];
  if (guest == the_aquifer)
    return void(ground.is_rest = !ground.is_placed() && !ground.has_shape());
  if (ground.host != guest) cast_[guest].host = host;
  ground.is_background = ground.is_background || !ground.has_shape();
}

bool Listener::relate(int from, Link link, int object) {
  Entity& source = cast_[from];
  Entity& target = cast_[object];
  if (from == object) return false;
  // What lies along a mapped line, or what the line follows, has its course.
  const auto follows = [&](Entity& body, const Entity& line) {
    const bool is_beside =
        link == Link::along || (!line.has_shape() && link != Link::cuts && link != Link::from &&
                                link != Link::to && link != Link::by);
    if (line.feature.empty() || !is_beside || !body.is_real() || body.number == the_aquifer)
      return false;
    const Place place{.relation = Place::Relation::near, .anchor = line.feature};
    if (!std::ranges::contains(body.places, line.feature, &Place::anchor))
      body.places.push_back(place);
    return true;
  };
  if (follows(source, target) ||
      (link != Link::across && !source.names_rock() && follows(target, source)))
    return true;
  // Water that "is concentrated in" a body shows it to be conductive.
  if (source.is(Thing::foreign) && link == Link::in && target.has_shape() &&
      !target.has_conductivity() && target.has(Trait::fractured))
    return target.level = 1, target.is_incidental = false, true;
  if (target.is_negated) return link == Link::with || link == Link::holds;
  const auto is_rock = [&](const Entity& each) {
    return each.is_real() || (each.is(Thing::unnamed) && !each.labels.empty());
  };
  if (!is_rock(source) || !is_rock(target)) return false;
  switch (link) {
    case Link::along:
    case Link::near:
      if (!target.has_shape() || from == the_aquifer) return false;
      if (target.is(Thing::layering)) break;
      source.places.push_back({.relation = Place::Relation::near, .anchor = target.name});
      break;
    case Link::on:
      is_section_ || !source.has_shape() ? stack(from, object) : put_in(from, object);
      break;
    case Link::in:
    case Link::across:
    case Link::fills:
      // "In units 20 m thick"
      if (target.is(Thing::unit) && target.is_plural && target.width_m &&
          !target.has_conductivity()) {
        target.is_gone = true;
        return source.absorb({.width_m = target.width_m, .tokens = target.tokens}),
               source.is_plural = true;
      }
      if (is_section_ && target.is(Thing::graben) && !source.has_shape()) return true;
      if (target.is_planar() || target.is_structure())
        return source.is_planar() || target.is_structure();
      put_in(from, object);
      break;
    case Link::with:
    case Link::holds:
    case Link::outside:
      // Of a lens and a rock that "holds" or "is held by" it, the lens is the guest.
      source.is(Thing::lens, Thing::channel) && !target.has_shape() && source.names_rock() &&
              link == Link::holds && source.is_plural
          ? put_in(from, object)
          : put_in(object, from);
      break;
    case Link::cuts:
      if (source.is(Thing::unconformity)) return stack(from, object), true;
      if (source.is_planar())
        return target.is_background = target.is_background || !target.has_shape(), true;
      source.traits.insert(Trait::incised);
      put_in(from, object);
      break;
    case Link::to:  // "sandstone, down to the clay"
      if (!is_section_ || source.has_shape() || !target.names_rock()) return false;
      [[fallthrough]];
    case Link::above:
      stack(from, target.twin_of == nobody || is_new(object) ? object : target.twin_of);
      break;
    case Link::below: {
      // What lies below two beds of one rock lies below the second.
      const int twin = cast_.latest(
          [&](const Entity& each) { return each.twin_of == object && !is_new(each.number); },
          object);
      stack(twin, from);
      break;
    }
    case Link::mixed_with:
      if (source.count == Range::exactly(1) && source.width_m && !target.width_m) {
        if (!source.has_shape()) source.thing = Thing::layer;
        return put_in(from, object), true;
      }
      source.is_interbedded = target.is_interbedded = true;
      source.has_shape() && !target.has_shape() ? put_in(from, object) : put_in(object, from);
      break;
    case Link::flanks:
    case Link::against: flank(from, object, link); break;
    default: return false;
  }
  return true;
}

}  // namespace stratarank::prose
