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

const Branch* first_of(const Parts& parts, auto&& fits) {
  const auto found = std::ranges::find_if(parts, fits);
  return found == parts.end() ? nullptr : *found;
}

/// Takes parts out, and counts their words as read.
void take_all(Remark& remark, Parts& parts, auto&& fits) {
  std::erase_if(parts, [&](const Branch* part) {
    return fits(part) && (remark.says.tokens.append_range(part->says.tokens), true);
  });
}

void take(Remark& remark, Parts& parts, const Branch* one) {
  take_all(remark, parts, [&](const Branch* part) { return part == one; });
}

bool is_comparison(const Branch* part) { return part->is(Kind::quality) && part->says.comparison; }

/// "Finer", with no "than".
const Branch* growing_comparison(const Parts& parts) {
  const bool is_completed =
      first_of(parts, [](const Branch* part) { return part->is_link(Link::than); });
  return is_completed ? nullptr : first_of(parts, is_comparison);
}

/// "Cement reduces its conductivity", "a decrease in grain size"
const Branch* property_in(const Branch* part) {
  if (part->is(Kind::property)) return part;
  const bool has_property = part->is_link(Link::in, Link::of) && !part->children.empty() &&
                            part->children[0].is(Kind::property);
  return has_property ? part->children.data() : nullptr;
}

/// "Ranges from gravel to silt", with no word for a change.
bool passes_through_stages(const Remark& remark, const Entity& entity, const Parts& parts) {
  const Branch* stage = first_of(parts, leads_to_stage);
  if (!stage || (remark.verb && !remark.has_verb(Role::grammar))) return false;
  if (!remark.property && entity.has_shape() &&
      !entity.is(Thing::fan, Thing::layering, Thing::layer))
    return false;
  // A value that is "assigned to the sand" goes nowhere.
  const bool is_goal = remark.property && !stage->children[0].says.is_definite();
  return std::ranges::count_if(parts, leads_to_stage) > 1 || stage->is_link(Link::in) ||
         (stage->is_link(Link::to) && is_goal);
}

/// "The beds rise westward." Says whether the change was of that kind.
bool hear_slope(Remark& remark, const Entity& entity, Parts& parts, const Branch* way,
                std::optional<double> azimuth) {
  const bool is_of_beds =
      !remark.property || remark.property == Property::top || remark.property == Property::base;
  if (!remark.has_verb(Change::decrease, Change::rise) || !is_of_beds ||
      entity.is(Thing::fracture) || first_of(parts, leads_to_stage))
    return false;
  remark.says.tokens.append_range(remark.verb->says.tokens);
  if (!azimuth || std::abs(heading(*azimuth).x) < 0.5) return true;
  remark.says.absorb({.traits = {Trait::dipping},
                      .dips_toward_deg = *azimuth + (remark.has_verb(Change::rise) ? 180 : 0)});
  take(remark, parts, way);
  return true;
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

void Listener::hear_stage(int owner, const Branch& stage, const Description& where,
                          bool is_origin) {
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
  cast_[entity].absorb(where);
}

void Listener::take_changing_property(Remark& remark, Parts& parts, const Branch& part) {
  const Branch& property = *property_in(&part);
  take(remark, parts, &part);
  if (&part == &property && remark.verb) {
    const Branch pronoun{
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
}

bool Listener::hear_trend(Remark& remark, Parts& parts, const Branch* way,
                          std::optional<double> azimuth, double strength) {
  if (azimuth) {
    remark.says.trend = Trend{strength, azimuth};
    // "From the west to the east" is two ways, and one direction.
    take_all(remark, parts, [&](const Branch* part) {
      return part == way || (part->is(Kind::way) && part->token.is(Role::way));
    });
  } else if (way && strength != 0 && !way->says.places.empty()) {
    const auto toward =
        anchored(way->says, way->takes_object ? parts_of(way->children) : Parts{}, way->token);
    if (toward.places.empty()) return false;
    remark.says.trend = Trend{strength * (way->is_away ? -1 : 1), std::nullopt, toward.places};
    remark.says.tokens.append_range(toward.tokens);
    take(remark, parts, way);
  }
  return true;
}

bool Listener::hear_stages(Remark& remark, Parts& parts, int owner) {
  const bool passes_into = remark.has_verb(Link::grades_into);
  // In "away from the river it passes into clay", or "and, in the south, into silt", the place is
  // the stage's.
  const auto place = std::ranges::adjacent_find(parts, [&](const Branch* part, const Branch* next) {
    return passes_into && part->may_locate() && (leads_to_stage(next) || next->is(Kind::noun)) &&
           (part->joint != Joint::none || part->is_away) && !part->says.depth_m;
  });
  const Branch* placed = place == parts.end() ? nullptr : place[1];
  const Description where = placed ? locate(**place) : Description{};
  if (placed) parts.erase(place);

  const int first_new = cast_.size();
  std::erase_if(parts, [&](const Branch* part) {
    const Description there = part == placed ? where : Description{};
    if (part->is(Kind::noun) && passes_into && part->says.has_conductivity())
      return hear_stage(owner, *part, there, false), true;
    const bool is_goal = part->is_link(Link::with, Link::by) && remark.has_verb(Role::link) &&
                         !part->children.empty();
    if (!leads_to_stage(part) && !is_goal) return false;
    const Branch& value = part->children[0];
    if (value.is(Kind::quality) && value.says.decades)
      return remark.says.absorb(value.says), true;  // "to a tenth"
    for (const Branch& each : part->children)
      hear_stage(owner, each, there, part->is_link(Link::from));
    return remark.says.tokens.append_range(part->says.tokens), true;
  });
  return cast_.size() > first_new;
}

void Listener::hear_change(Remark& remark, Parts& parts) {
  const Branch* way =
      first_of(parts, [](const Branch* part) { return part->is(Kind::way) || part->is_order(); });
  const bool has_way = way && !way->is_axis;
  const Branch* comparison =
      has_way && (remark.verb || !way->may_be_place) ? growing_comparison(parts) : nullptr;
  if (!remark.has_verb(Role::change, Link::grades_into) &&
      !(remark.has_verb(Link::mixed_with) && has_way) && !comparison &&
      !passes_through_stages(remark, cast_[remark.about], parts))
    return;
  if (remark.has_verb(Link::grades_into) && remark.verb->is_passive && (!way || way->takes_object))
    return;  // "is replaced by"
  if (const Branch* part = first_of(parts, property_in)) {
    take_changing_property(remark, parts, *part);
    return hear_change(remark, parts);
  }
  Description& says = remark.says;
  const Entity& entity = cast_[remark.about];
  if (context_.is_foreign || !entity.is_real() || remark.is_denied() ||
      (way && way->says.has(Trait::hydraulic))) {
    if (remark.is_denied() && remark.has_verb(Change::pinch_out))
      says.traits.insert(Trait::continuous);
    if (remark.verb) set_aside(remark.verb->says.tokens);
    if (way) set_aside(way->says.tokens);
    return void(std::erase_if(parts, std::not_fn(&Branch::is_verb)));
  }

  const auto azimuth = way ? azimuth_of(*way) : std::nullopt;
  std::optional<Change> change;
  if (remark.has_verb(Role::change)) {
    if (is_section_ && hear_slope(remark, entity, parts, way, azimuth)) return;
    change = change_in(remark, remark.verb->token.as<Change>());
    if (!change) return parts.clear();
  } else if (comparison) {
    change = *comparison->says.comparison > 0 ? Change::coarsen : Change::fine;
    says.decades = comparison->says.decades;
    take_all(remark, parts, is_comparison);
  }
  if (remark.verb) says.tokens.append_range(remark.verb->says.tokens);
  if (change >= Change::thin) return hear_thinning(remark, parts, *change, way, azimuth);

  const double strength = !change ? 0 : change == Change::coarsen ? 1 : -1;
  if (!hear_trend(remark, parts, way, azimuth, strength)) return parts.clear();
  const int owner = entity.station_of == nobody ? remark.about : entity.station_of;
  const bool has_stages = hear_stages(remark, parts, owner);
  // "Permeability increases near the fault" is a comparison.
  const bool is_local =
      context_.setting.is_placed() || entity.has_shape() || first_of(parts, [](const Branch* part) {
        return part->is(Kind::place) || part->is_link(Link::in);
      });
  if (change && !says.trend && !has_stages && is_local && remark.property &&
      !first_of(parts, [](const Branch* part) { return part->says.stated.has_value(); }))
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
  if (azimuth) take(remark, parts, way);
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
