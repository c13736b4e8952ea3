// How nouns, and the links between them, are heard.
#include "prose/listener.h"

#include <utility>

namespace stratarank::prose {

std::pair<int, bool> Listener::find_or_introduce(Description noun) {
  if (noun.has(Trait::surrounding) && !noun.has_shape()) noun.thing = Thing::background;
  const bool is_aquifer = (noun.is(Thing::whole) || noun.is(Thing::pores)) && !noun.is_negated;
  // A bare plural with nothing new to tell it apart, as in "Channels are narrow", refers back
  // too.
  const bool is_generic = noun.is_bare && noun.is_plural && !noun.is_placed() &&
                          !noun.azimuth_deg && !noun.count && !setting_.is_placed() &&
                          !clause_.has_verb;
  int known = (noun.is_definite || is_generic) && !noun.is_negated && !noun.is_member
                  ? cast_.recall(noun)
                  : nobody;
  if (known == nobody && noun.is_definite && noun.noun == "unit" && noun.rocks.empty()) {
    known = cast_.latest(
        [](const Entity& entity) {
          return !entity.is_plural && (entity.is(Thing::layer) || entity.is(Thing::seal));
        },
        topic_);
  }
  if (known == nobody && noun.is_definite && noun.is(Thing::fan) &&
      cast_.account.entities.size() == 1) {
    noun.thing = Thing::whole;  // the site is the fan
    known = the_aquifer;
  }
  if (known == nobody && is_aquifer &&
      (noun.rocks.empty() || (!is_section_ && noun.noun == "aquifer")))
    known = the_aquifer;
  if (known != nobody) {
    turn_to(known);
    if (known != the_aquifer) noun.places.clear();
    if (known != the_aquifer && cast_[known].is_placed())
      remark_.is_first_mention = cast_[known].places == setting_.places;
    // The noun's own adjectives describe the thing, and not just the part that is spoken of next.
    if (noun.is_placed() || setting_.is_placed()) {
      say(noun);
    } else {
      cast_[known].absorb(noun);
    }
    return {known, false};
  }
  if (const int group = noun.is_member ? cast_.latest([&](const Entity& each) {
        return each.is_plural && each.thing == noun.thing;
      })
                                       : nobody;
      group != nobody) {
    // "Two faults. One is ..., the other ...": each takes the place of one of the group.
    noun.places = cast_[group].places;
    cast_[group].count = cast_[group].count.value_or(Range{2, 2}) + -1;
  }
  const int entity = cast_.introduce(noun);
  turn_to(entity, true);
  say({});
  return {entity, true};
}

bool Listener::hear_listed(const Description& noun) {
  if (!listing_ || !is_section_ || clause_.link ||
      !(noun.has_conductivity() || noun.is(Thing::seal)))
    return false;
  const int previous = listed_ == nobody && remark_.about > the_aquifer ? remark_.about : listed_;
  turn_to(listed_ = cast_.introduce(noun), true);
  if (previous != nobody) relate(previous, *listing_, listed_, true);
  clause_.subject = listed_;
  return true;
}

void Listener::hear_noun(Description noun) {
  if (hear_listed(noun)) return;
  // "The remainder by siltstone", "granite, a tight matrix": one thing, named twice.
  const Entity& named = cast_[remark_.about];
  const bool is_adjacent =
      at_ > 0 && phrases_[at_ - 1].kind == Kind::noun && !named.has_conductivity();
  const bool is_apposed = noun.is(Thing::background) && noun.rocks.empty() && !noun.is_definite &&
                          clause_.after_and && !clause_.has_verb && !named.has_shape();
  if (remark_.about != the_aquifer && !named.is(Thing::foreign) && (is_adjacent || is_apposed))
    return say(noun);
  const bool starts_clause =
      clause_.after_and && !clause_.link && verb_follows() && clause_.has_verb;
  if (starts_clause) end_clause();
  if (clause_.is_negated && !clause_.expects_course) noun.is_negated = true;
  if (clause_.link && clause_.subject == nobody && !says_something(remark_.says) &&
      clause_.link->is_any(Link::above, Link::below, Link::in)) {
    // "Below the sand lies a clay": the relation waits for its subject.
    fronted_link_ = std::exchange(clause_.link, std::nullopt)->as<Link>();
    topic_ = find_or_introduce(std::move(noun)).first;
    return turn_to(the_aquifer);
  }
  if (clause_.link) return hear_object(std::move(noun), *std::exchange(clause_.link, std::nullopt));

  const bool is_complement = clause_.expects_complement &&
                             !cast_[remark_.about].is(Thing::foreign) && !noun.is(Thing::foreign);
  const bool is_another =
      clause_.after_and && !noun.is_negated && (noun.has_shape() || remark_.says.has_shape());
  if (is_complement && !is_another && !(noun.is_negated && remark_.about == the_aquifer)) {
    continue_predicate();
    if (noun.is_negated) {
      // "The fault is not a barrier" denies what it does, and not the fault.
      const bool is_role = noun.is(Thing::barrier) || noun.is(Thing::seal) ||
                           noun.is(Thing::conduit) || noun.is(Thing::channel);
      noun = {.level = is_role ? std::optional(unremarkable) : std::nullopt, .tokens = noun.tokens};
    }
    if (noun.is(Thing::whole)) noun.thing.reset();
    remark_.is_closed = remark_.says.is_placed();
    say(noun);
    clause_.is_negated = false;
    return;
  }
  if (clause_.subject != nobody && !clause_.has_verb && clause_.after_and) {
    // "No faults or fractures": a list of subjects, which share a denial.
    const bool denied = std::exchange(clause_.is_negated, false) && !verb_follows();
    if (!denied && phrases_[at_ - 1].token.text == "and") noun.is_negated = false;
    clause_.is_negated = noun.is_negated;
  }
  if (clause_.change == Change::decrease && cast_[remark_.about].is(Thing::fault) &&
      noun.places.size() == 1) {
    clause_.change.reset();  // "the fault drops the eastern side"
    return say({.dips_toward_deg = noun.places[0].azimuth_deg, .tokens = noun.tokens});
  }
  const auto [entity, is_new] = find_or_introduce(cast_.as_subject(std::move(noun)));
  if (clause_.subject == nobody || (!clause_.has_verb && clause_.after_and))
    clause_.subject = entity;
  if (const auto link = std::exchange(fronted_link_, std::nullopt))
    relate(entity, *link, topic_, false);
  if (clause_.expects_course && is_new) cast_[entity].is_background = !cast_[entity].has_shape();
  clause_.after_and = clause_.has_unknown_subject = false;
}

bool Listener::hear_of(const Description& noun) {
  const Entity& owner = cast_[remark_.about];
  if (clause_.property && !clause_.has_verb) {
    clause_.subject = find_or_introduce(cast_.as_subject(noun)).first;
    return true;
  }
  if (owner.is(Thing::foreign) || noun.is(Thing::foreign) || !noun.feature.empty()) return false;
  if (noun.is(Thing::whole) && noun.rocks.empty()) return say({.tokens = noun.tokens}), true;
  if (noun.has_shape() && (owner.is(Thing::zone) || owner.is(Thing::layering)))
    cast_[remark_.about].thing = noun.thing;
  if (noun.has_shape() && remark_.says.has_shape()) remark_.says.thing = noun.thing;
  if (noun.is_plural && noun.has_shape()) {
    cast_[remark_.about].is_plural = remark_.says.is_plural = true;
    if (remark_.about != the_aquifer) cast_[remark_.about].count.reset();
    remark_.says.count.reset();
  }
  if (remark_.about == the_aquifer && noun.has_shape() && !remark_.says.has_shape()) return false;
  say(noun);
  return true;
}

bool Listener::hear_end_of_trend(const Description& noun, const Token& link) {
  auto& trend = remark_.says.trend;
  if (!trend || !link.is_any(Link::from, Link::to, Link::grades_into) || noun.rocks.empty())
    return false;
  trend->ends.append_range(noun.rocks);
  say({.tokens = noun.tokens});
  return true;
}

void Listener::hear_object(Description noun, const Token& link) {
  const bool names_filling = link.is(Link::filled_with) && !noun.is_negated;
  if (names_filling) return say(noun);
  if (hear_end_of_trend(noun, link)) return;
  // In a map, ground that is "underlain by" a rock is that rock. Gravel "in a belt" is the belt.
  const Entity& speaker = cast_[remark_.about];
  const bool is_featureless =
      !speaker.has_conductivity() && !remark_.says.has_conductivity() && !speaker.has_shape();
  if (!is_section_ && link.is(Link::above) && link.text.ends_with(" by") && is_featureless) {
    remark_.is_closed = remark_.says.is_placed();
    return say(noun);
  }
  if (link.is_any(Link::above, Link::below) && noun.is(Thing::whole) && noun.rocks.empty() &&
      !noun.places.empty()) {
    return hear_place({.places = noun.places, .tokens = noun.tokens});  // "rests on the floor"
  }
  if (link.is(Link::in) && noun.has_shape() && !noun.is_definite && !noun.has_conductivity() &&
      !speaker.has_shape() && !speaker.rocks.empty()) {
    return say(noun);
  }
  if (link.is(Link::of) && at_ > 1 && phrases_[at_ - 2].kind == Kind::place &&
      noun.is(Thing::whole)) {
    return hear_object(std::move(noun), {Term::of(Link::in)});
  }
  if (link.is(Link::of) && hear_of(noun)) return;
  if (link.is(Link::fills) && noun.feature.empty() &&
      (!noun.has_shape() || noun.is(Thing::fracture))) {
    cast_[remark_.about].is_cement = noun.is(Thing::pores) || noun.is(Thing::fracture);
    return say({.places = noun.places, .tokens = noun.tokens});
  }
  if (link.is(Link::fills) && noun.feature.empty() && cast_.recall(noun) == nobody)
    return say(noun);
  if (link.is_any(Link::in, Link::fills)) {
    if (const auto* feature =
            noun.rocks.empty() && noun.is(Thing::whole) ? nullptr : cast_.feature_named(noun);
        feature && noun.is_definite) {
      return hear_place({.places = {{.relation = Place::Relation::inside, .anchor = feature->name}},
                         .tokens = noun.tokens});
    }
    if (noun.is(Thing::whole) && noun.rocks.empty())
      return hear_place({.places = noun.places, .tokens = noun.tokens});
  }
  if (link.is(Link::from) && clause_.expects_course && !noun.feature.empty()) {
    // "... runs east from the draw"
    if (const auto way = remark_.says.azimuth_deg)
      say({.places = {{.relation = Place::Relation::beside,
                       .azimuth_deg = *way,
                       .anchor = noun.feature}},
           .tokens = noun.tokens});
    return;
  }
  if (link.is(Link::than)) {
    remark_.compared_with = cast_.recall(noun);
    if (remark_.compared_with != nobody || noun.rocks.empty()) return say({.tokens = noun.tokens});
    noun.thing = Thing::background;
  }

  // In "the aquifer is sand over clay", the sand is a thing of its own.
  const bool is_vertical = link.is_any(Link::above, Link::below, Link::between);
  if (remark_.about == the_aquifer && !remark_.says.rocks.empty() &&
      (is_vertical || link.is_any(Link::grades_into, Link::mixed_with))) {
    remark_ = {.about = cast_.introduce(remark_.says), .is_first_mention = true};
  }
  const bool was_of_aquifer =
      remark_.about == the_aquifer && says_something(remark_.says) && !remark_.says.has_shape();
  if (was_of_aquifer && link.is(Link::in) && noun.is_definite && cast_.recall(noun) > the_aquifer) {
    remark_.about = cast_.recall(noun);  // "permeability is high in the channels"
    remark_.is_closed = true;
    return say({.tokens = noun.tokens});
  }
  file_remark();
  const int from = remark_.about;
  if (link.is_any(Link::cuts, Link::in, Link::above, Link::below)) noun.is_negated = false;
  clause_.has_verb = clause_.has_verb || link.is(Link::against);
  const auto [object, is_new] = find_or_introduce(cast_.as_subject(std::move(noun)));
  if (!clause_.is_negated)
    relate(from, link.as<Link>(), object, is_new,
           cast_[object].is_plural || link.text.contains("above and below"));
  if (link.is(Link::between)) between_ = from;
  cast_[object].tokens.append_range(std::exchange(clause_.waiting, {}));
  last_link_ = link;
  last_source_ = from;
  // The words after "in the sand" go on about the subject; those after "with lenses", about them.
  if (link.is_any(Link::in, Link::cuts, Link::than, Link::parallel_to) && !is_new)
    turn_to(from, true);
  clause_.expects_complement = false;
  clause_.is_negated = clause_.is_negated && cast_[object].is_negated;
}

void Listener::sandwich(int middle, int outer) {
  cast_[outer].count.reset();
  cast_[outer].is_plural = false;
  const int twin = cast_.introduce(Description(cast_[outer]));
  cast_.account.stacking.append_range(
      std::array{std::array{outer, middle}, std::array{middle, twin}});
}

void Listener::relate(int from, Link link, int object, bool is_new, bool is_both_sides) {
  Entity& source = cast_[from];
  Entity& target = cast_[object];
  if (source.is(Thing::foreign) || target.is(Thing::foreign) || from == object) return;
  const auto lies_in = [](Entity& guest, Entity& host, int host_number) {
    guest.host = host_number;
    host.is_background = host.is_background || !host.has_shape();
  };
  switch (link) {
    case Link::in: return lies_in(source, target, object);
    case Link::with: return lies_in(target, source, from);
    case Link::cuts:
      target.is_background = target.is_background || (is_new && !target.has_shape());
      return;
    case Link::cut_by: source.is_background = source.is_background || !source.has_shape(); return;
    case Link::above: return cast_.account.stacking.push_back({from, object});
    case Link::below: return cast_.account.stacking.push_back({object, from});
    case Link::between:
      if (is_both_sides && between_ != from) return sandwich(from, object);
      return cast_.account.stacking.push_back(between_ == from ? std::array{from, object}
                                                               : std::array{object, from});
    case Link::separated_by:
      if (is_section_ && !target.is_plural) return sandwich(object, from);
      if (target.has_shape() && !is_section_) return;
      [[fallthrough]];
    case Link::mixed_with: source.is_interbedded = target.is_interbedded = true; return;
    case Link::grades_into:
    case Link::from:
    case Link::to: source.is_gradational = target.is_gradational = true; return;
    case Link::flanked_by:
      return target.places.push_back(
          {.relation = Place::Relation::near, .anchor = source.name, .reach_m = target.breadth_m});
    case Link::parallel_to: source.azimuth_deg = target.azimuth_deg; return;
    case Link::fills:
      return target.absorb({.rocks = std::exchange(source.rocks, {}), .tokens = source.tokens});
    default: return;
  }
}

}  // namespace stratarank::prose
