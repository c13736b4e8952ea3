// Gradual changes: in conductivity, in grain, in thickness, or from one rock to another.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

/// "From gravel", "through sand", "into silt", "to 1 m/d".
bool leads_to_stage(const Branch* part) {
  const bool may_lead = part->is_link(Link::from, Link::to, Link::across) ||
                        (part->is_link(Link::in) && part->token.may_be(Cue::motion));
  if (!may_lead || part->children.empty()) return false;
  const Branch& object = part->children[0];
  const auto has_rock = [](const Branch& child) {
    return child.is_link(Link::of) && !child.children.empty() &&
           child.children[0].says.names_rock();
  };
  return (object.says.has_conductivity() || std::ranges::any_of(object.children, has_rock)) &&
         (!object.says.has_shape() ||
          object.says.is(Thing::layer, Thing::fan, Thing::zone, Thing::layering));
}

}  // namespace

std::optional<Change> Listener::change_in(const Remark& remark, Change change) const {
  if (change > Change::rise) return change;
  const bool grows = change != Change::decrease;
  if (remark.property == Property::thickness || remark.property == Property::width)
    return grows ? Change::thicken : Change::thin;
  if (remark.property > Property::resistance && remark.property != Property::share)
    return std::nullopt;
  // More of a rock, or of fractures, is more or less conductivity.
  const Entity& entity = cast_[remark.about];
  const bool is_tight = remark.property == Property::resistance ||
                        (remark.property != Property::conductivity &&
                         entity.typical_log10_k().value_or(0) < -6 && !entity.is(Thing::fracture));
  return grows != is_tight ? Change::coarsen : Change::fine;
}

int Listener::hear_stage(int owner, const Branch& stage, bool is_origin) {
  int entity = nobody;
  if (stage.is(Kind::noun)) {
    Parts parts;
    entity = cast_.introduce(composed(stage, parts));
    cast_[entity].station_of = owner;
    mentions_.push_back(entity);
    hear_relatives(stage, describe({.about = entity, .is_defining = true}, parts));
  } else {
    entity = cast_.introduce(stage.says);
    cast_[entity].station_of = owner;
    describe({.about = entity, .is_defining = true}, parts_of(stage.children));
  }
  cast_[entity].is_origin = is_origin;
  return entity;
}

void Listener::hear_change(Remark& remark, Parts& parts) {
  const auto find = [&](auto&& fits) {
    const auto found = std::ranges::find_if(parts, fits);
    return found == parts.end() ? nullptr : *found;
  };
  const auto use = [&](const Branch* part) {
    remark.says.tokens.append_range(part->says.tokens);
    std::erase(parts, part);
  };
  const Branch* way =
      find([](const Branch* part) { return part->is(Kind::way) || part->is_order(); });
  const Branch* comparison =
      find([](const Branch* part) { return part->is(Kind::quality) && part->says.comparison; });
  const Branch* stage = find(leads_to_stage);
  const bool interfingers = remark.has_verb(Link::mixed_with) && way && !way->is_axis;
  const bool is_comparative = comparison && way && !way->is_axis &&
                              !find([](const Branch* part) { return part->is_link(Link::than); }) &&
                              (remark.verb || !way->may_be_place);
  const bool passes =
      stage && (!remark.verb || remark.has_verb(Role::grammar)) &&
      (stage->is_link(Link::from)
           ? std::ranges::count_if(parts, leads_to_stage) > 1
           : !stage->is_link(Link::across) || std::ranges::count_if(parts, leads_to_stage) > 1) &&
      (remark.property || !cast_[remark.about].has_shape() ||
       cast_[remark.about].is(Thing::fan, Thing::layering, Thing::layer)) &&
      ((remark.property && !stage->children[0].says.is_definite()) || !stage->is_link(Link::to) ||
       std::ranges::count_if(parts, leads_to_stage) > 1);
  if (!remark.has_verb(Role::change, Link::grades_into) && !interfingers && !is_comparative &&
      !passes)
    return;
  if (remark.has_verb(Link::grades_into) && remark.verb->is_passive && (!way || way->takes_object))
    return;  // "is replaced by"

  // "Cement reduces its conductivity", "a decrease in grain size"
  const auto property_in = [](const Branch* part) {
    return part->is(Kind::property) ? part
           : part->is_link(Link::in, Link::of) && !part->children.empty() &&
                   part->children[0].is(Kind::property)
               ? part->children.data()
               : nullptr;
  };
  if (const Branch* part = find(property_in)) {
    const Branch& property = *property_in(part);
    use(part);
    if (part == &property && remark.verb) {
      Branch pronoun{
          {.kind = Kind::noun,
           .says = {.article = Article::pronoun, .is_plural = property.token.is_plural()}}};
      Entity& cause = cast_[remark.about];
      const int owner =
          property.refers_back ? meant_by_pronoun(pronoun, remark.about).back() : the_aquifer;
      if (!cause.has_shape() && is_new(remark.about)) {
        cause.is_incidental = true;
        if (cause.is_placed())
          context_.setting = {.places = cause.places, .has_unknown_place = cause.has_unknown_place};
      }
      if (!cause.has_shape())
        remark = {.about = context_.subject = owner, .verb = remark.verb, .says = remark.says};
      context_.is_foreign = false;
    }
    remark.property = property.token.as<Property>();
    remark.says.tokens.append_range(property.says.tokens);
    parts.append_range(parts_of(property.children));
    return hear_change(remark, parts);
  }
  if (context_.is_foreign || !cast_[remark.about].is_real() || remark.is_denied() ||
      (way && way->says.has(Trait::hydraulic))) {
    if (remark.is_denied() && remark.has_verb(Change::pinch_out))
      remark.says.traits.insert(Trait::continuous);
    if (remark.verb) set_aside(remark.verb->says.tokens);
    if (way) set_aside(way->says.tokens);
    std::erase_if(parts, [](const Branch* part) { return !part->is_verb(); });
    return;
  }

  Description& says = remark.says;
  const Entity& entity = cast_[remark.about];
  const auto azimuth = !way ? std::nullopt
                       : way->is_order()
                           ? std::optional(way->token.is(Grammar::downward) ? 180.0 : 0.0)
                           : azimuth_of(*way);
  std::optional<Change> change;
  if (remark.has_verb(Role::change)) {
    const auto stated = remark.verb->token.as<Change>();
    const bool is_of_beds =
        !remark.property || remark.property == Property::top || remark.property == Property::base;
    if (stated <= Change::rise && stated != Change::increase && is_of_beds && is_section_ &&
        !entity.is(Thing::fracture) && !stage) {
      // "The beds rise westward."
      says.tokens.append_range(remark.verb->says.tokens);
      if (!azimuth || std::abs(heading(*azimuth).x) < 0.5) return;
      says.absorb({.traits = {Trait::dipping},
                   .dips_toward_deg = *azimuth + (stated == Change::rise ? 180 : 0)});
      return use(way);
    }
    change = change_in(remark, stated);
    if (!change) return parts.clear();
  } else if (is_comparative) {
    change = *comparison->says.comparison > 0 ? Change::coarsen : Change::fine;
    says.decades = comparison->says.decades;
    std::erase_if(parts, [&](const Branch* part) {
      return part->is(Kind::quality) && part->says.comparison &&
             (says.tokens.append_range(part->says.tokens), true);
    });
  }
  if (remark.verb) says.tokens.append_range(remark.verb->says.tokens);
  if (change >= Change::thin) return hear_thinning(remark, parts, *change, way, azimuth);

  const double strength = !change ? 0 : change == Change::coarsen ? 1 : -1;
  if (azimuth) {
    says.trend = Trend{strength, azimuth};
    use(way);
  } else if (way && change && !way->says.places.empty()) {
    const auto toward =
        anchored(way->says, way->takes_object ? parts_of(way->children) : Parts{}, way->token);
    if (toward.places.empty()) return parts.clear();
    says.trend = Trend{strength * (way->is_away ? -1 : 1), std::nullopt, toward.places};
    says.tokens.append_range(toward.tokens);
    use(way);
  }
  // "From the west to the east" is two ways, and one direction.
  std::erase_if(parts, [&](const Branch* part) {
    return azimuth && part->is(Kind::way) && part->token.is(Role::way) &&
           (says.tokens.append_range(part->says.tokens), true);
  });
  const int owner = entity.station_of == nobody ? remark.about : entity.station_of;
  bool has_stages = false;
  // In "away from the river it passes into clay", or "and, in the south, into silt", the place is
  // the stage's.
  const auto stage_place =
      std::ranges::adjacent_find(parts, [&](const Branch* part, const Branch* next) {
        return remark.has_verb(Link::grades_into) && part->may_locate() &&
               (leads_to_stage(next) || next->is(Kind::noun)) &&
               (part->joint != Joint::none || (part == way && way->is_away)) && !part->says.depth_m;
      });
  const Branch* placed_stage = stage_place == parts.end() ? nullptr : stage_place[1];
  const Description where = placed_stage ? locate(**stage_place) : Description{};
  if (placed_stage) parts.erase(stage_place);
  std::erase_if(parts, [&](const Branch* part) {
    const Description there = part == placed_stage ? where : Description{};
    if (part->is(Kind::noun) && remark.has_verb(Link::grades_into) && part->says.has_conductivity())
      return cast_[hear_stage(owner, *part, false)].absorb(there),
             has_stages = true;  // "passes into sand"
    const bool is_goal = part->is_link(Link::with, Link::by) && remark.has_verb(Role::link) &&
                         !part->children.empty();
    if (!leads_to_stage(part) && !is_goal) return false;
    const Branch& value = part->children[0];
    if (value.is(Kind::quality) && value.says.decades)
      return says.absorb(value.says), true;  // "to a tenth"
    for (const Branch& each : part->children)
      cast_[hear_stage(owner, each, part->is_link(Link::from))].absorb(there);
    says.tokens.append_range(part->says.tokens);
    return has_stages = true;
  });
  // "Permeability increases near the fault" is a comparison.
  const bool is_local =
      context_.setting.is_placed() || entity.has_shape() ||
      find([](const Branch* part) { return part->is(Kind::place) || part->is_link(Link::in); });
  if (change && !says.trend && !has_stages && is_local && remark.property &&
      !find([](const Branch* part) { return part->says.stated.has_value(); }))
    says.comparison = strength;
  if (change && !says.trend && !says.comparison && entity.trend)
    says.trend = Trend{strength, entity.trend->azimuth_deg};
  if (owner != remark.about) remark = {.about = owner, .says = std::move(says)};
  if (remark.has_verb(Role::link)) remark.verb = nullptr;
}

void Listener::hear_thinning(Remark& remark, Parts& parts, Change change, const Branch* way,
                             std::optional<double> azimuth) {
  Description& says = remark.says;
  const Entity& entity = cast_[remark.about];
  if (azimuth) {
    says.tokens.append_range(way->says.tokens);
    std::erase(parts, way);
  }
  // "Pinches out near the middle", "thickens in the east"
  std::erase_if(parts, [&](const Branch* part) {
    if (!part->may_locate() || part->says.places.size() != 1 || part->takes_object) return false;
    const Place& place = part->says.places[0];
    if (place.relation == Place::Relation::toward && !azimuth && !entity.thins_toward_deg)
      azimuth = place.azimuth_deg;
    const auto stretch = is_section_ ? stretch_of(place, site_.extent.width()) : std::nullopt;
    if (stretch && change == Change::pinch_out) {
      const bool is_within = place.relation == Place::Relation::interval && place.reach_m->low == 0;
      says.soundings.push_back({.at = !is_within          ? stretch->middle()
                                      : stretch->low <= 0 ? stretch->high
                                                          : stretch->low});
    }
    return says.tokens.append_range(part->says.tokens), true;
  });
  const bool is_known =
      entity.thinning && (change != Change::pinch_out || entity.thinning->low >= 1);
  if (azimuth) says.thins_toward_deg = changing(change, *azimuth).thins_toward_deg;
  if (!is_known && (azimuth || change != Change::thicken))
    says.thinning = changing(change, 0).thinning;
}

}  // namespace stratarank::prose
