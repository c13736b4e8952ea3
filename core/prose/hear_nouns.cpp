// What a noun adds: a new entity, more about a known one, or what its subject is.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

/// "A swarm of dikes" is dikes, and "a sheet of channel sand" a sheet.
void add_members(Description& noun, Description members) {
  const bool is_cluster = members.is(Thing::fracture) &&
                          noun.is(Thing::lens, Thing::zone, Thing::channel, Thing::layer);
  const bool is_belt = noun.has(Trait::straight) && !noun.is_plural &&
                       members.has(Trait::straight) && !members.rocks.empty();  // "a belt of dunes"
  if (is_cluster || is_belt || (noun.has_shape() && !members.is_plural) ||
      (noun.is(Thing::layer, Thing::lens) && members.names_rock())) {
    if (is_cluster) members.traits.insert({Trait::fractured, Trait::open});
    members.thing.reset();
    members.count.reset();
    return noun.absorb(members);
  }
  if (noun.has(Trait::grouped) && noun.count == Range::exactly(2))
    members.traits.insert(Trait::conjugate);
  if (noun.is(Thing::layering)) members.traits.insert(Trait::layered);
  if (members.is_plural) noun.count.reset();
  noun.thing = members.thing;
  noun.noun = members.noun;
  noun.is_plural = members.is_plural;
  noun.absorb(members);
}

/// "Sand to 60 m. The lower sand, from 130 to 165 m, ..." is another bed.
bool lies_at_other_depth(const Entity& known, const Parts& parts) {
  using Kind = Phrase::Kind;
  return std::ranges::any_of(parts, [&](const Branch* part) {
    const auto starts_at_top = [](const Place& place) {
      return sets_height(place) && place.reach_m && place.azimuth_deg == 180 &&
             place.reach_m->low == 0;
    };
    if (part->is(Kind::place) && !part->takes_object && part->says.places.size() == 1 &&
        part->says.places[0] == Place{.azimuth_deg = 180} &&
        std::ranges::any_of(known.places, starts_at_top))
      return true;
    const auto& depths = part->says.depth_m;
    return depths && depths->span() > 0 &&
           std::ranges::any_of(known.places, [&](const Place& place) {
             return sets_height(place) && place.reach_m &&
                    (place.reach_m->high < depths->low || place.reach_m->low > depths->high);
           });
  });
}

}  // namespace

void Listener::add_owner(Description& noun, const Branch& owner, Parts& parts) {
  Description more = owner.is_pronoun() ? owner.says : composed(owner, parts);
  const bool is_substance = !more.is_definite() && !owner.is_pronoun() && more.feature.empty();
  const int known =
      owner.is_pronoun() ? meant_by_pronoun(owner, nobody).back()
      : more.is_definite() && (more.has_shape() || more.is_structure() || !more.rocks.empty())
          ? cast_.recall(more)
          : nobody;
  if (noun.is(Thing::foreign, Thing::evidence) || more.is_foreign() ||
      (more.rocks.empty() && !more.has_shape() && known <= the_aquifer)) {
    // "The sands of the Kuwait Group", "the gravel of the northern plain"
    if (!noun.is_foreign() && more.is(Thing::unit, Thing::unnamed, Thing::aquifer))
      noun.absorb({.labels = more.labels, .level = more.level, .traits = more.traits});
    if (!more.feature.empty() && !noun.is(Thing::foreign)) {
      noun.has_shape()
          ? void(noun.feature = more.feature)
          : noun.places.push_back({.relation = Place::Relation::near, .anchor = more.feature});
    }
    if (is_substance && !more.is_foreign())
      noun.absorb({.level = more.level, .traits = more.traits});
    return noun.absorb({.places = more.places, .tokens = more.tokens});
  }
  if (known > the_aquifer && !cast_[known].is_structure()) {
    // "The fill of the valley", "the gravel of the channels": it was the known thing all along.
    const bool is_same = !noun.has_shape() && (!noun.names_rock() || !cast_[known].names_rock() ||
                                               noun.shares_rock_with(cast_[known]));
    (is_same ? noun.same_as : noun.lies_in) = known;
    return noun.tokens.append_range(more.tokens);
  }
  if (more.has_shape() && (is_substance || !noun.has_substance() || !more.feature.empty())) {
    if (!noun.has_shape() && !noun.names_rock()) noun.article = more.article;
    return add_members(noun, std::move(more));
  }
  // "The gravels of the horst" are named after it.
  if (more.has_shape() || more.is_structure() || (noun.names_rock() && !is_substance))
    return noun.absorb({.labels = more.labels, .tokens = more.tokens});
  if (noun.is(Thing::unnamed, Thing::landmark, Thing::whole))
    noun.thing = noun.is_plural && !noun.is_definite() ? std::optional(Thing::lens) : std::nullopt;
  if (!is_substance && !noun.has_shape()) noun.article = more.article;
  more.thing.reset();
  more.count.reset();
  if (noun.has_shape()) more.is_rest = false;
  if (noun.names_rock() && more.names_rock()) more.level.reset();  // it is not that of both rocks
  noun.absorb(more);
}

Description Listener::composed(const Branch& noun, Parts& parts) {
  Description says = cast_.with_feature(noun.says);
  says.is_negated = noun.is_negated || (says.has(Trait::absent) && says.has_shape());
  says.probability = std::min(noun.probability, context_.probability);
  for (const Branch& child : noun.children) {
    if (!child.is_link(Link::of) || child.children.empty() || !child.children[0].is(Kind::noun)) {
      // "A flood plain 2 km wide" is a belt.
      if (child.says.breadth_m && !says.thing && !says.rocks.empty() && !says.names_rock() &&
          !is_section_)
        says.thing = Thing::channel;
      parts.push_back(&child);
      continue;
    }
    for (const Branch& owner : child.children) add_owner(says, owner, parts);
  }
  return says;
}

Description Listener::mention_of(const Description& noun, int entity) const {
  // Its rock and shape only identify it, but its adjectives and its place say more.
  Description more = noun;
  more.count.reset();
  more.thing.reset();
  if (context_.is_foreign) more.tier.reset();
  if (noun.is(Thing::unnamed) && noun.labels.empty()) more.tokens.clear();
  if (cast_[entity].names_rock() || entity == the_aquifer) more.rocks.clear();
  if (!cast_[entity].places.empty() || cast_.account.is_stacked(entity)) more.places.clear();
  if (noun.is(Thing::pores)) more.traits.insert(Trait::cement);
  return more;
}

std::vector<int> Listener::hear_noun(const Branch& branch, int governor, const Description& more) {
  if (const auto found = heard_.find(&branch); found != heard_.end()) return found->second;
  Parts parts;
  Description noun = composed(branch, parts);
  if (!noun.is_placed() && std::ranges::none_of(parts, &Branch::may_locate)) noun.absorb(more);
  const bool is_located = std::ranges::any_of(parts, [](const Branch* part) {
    return part->may_locate() ||
           (part->is_link(Link::above, Link::below) && part->joint == Joint::none);
  });
  const int first_new = cast_.size();
  std::vector<int> entities{noun.same_as};
  if (branch.is_pronoun()) {
    // "Those to the south" are others of the kind.
    const bool is_other = is_located && branch.token.may_be(Cue::demonstrative);
    entities = is_other ? std::vector{the_aquifer} : meant_by_pronoun(branch, governor);
  } else if (noun.is_member) {
    // Only a member that something is said of needs to stand apart.
    const bool is_spoken_of = !context_.is_foreign && (governor == nobody || !parts.empty() ||
                                                       noun.is_placed() || noun.has_outline());
    entities = {is_spoken_of ? split_off_member(noun) : the_aquifer};
  } else if (noun.same_as == nobody) {
    entities = {known_as(noun, governor == nobody && context_.subject == nobody, is_located)};
  }
  if (entities[0] > the_aquifer && !branch.is_pronoun() &&
      lies_at_other_depth(cast_[entities[0]], parts))
    entities = {nobody};
  if (entities[0] == nobody) {
    entities = {cast_.introduce(noun)};
    Entity& entity = cast_[entities[0]];
    if (noun.lies_in != nobody) entity.host = noun.lies_in;
    if (context_.subject != nobody && cast_[context_.subject].is_negated && noun.has_shape())
      entity.is_negated = true;
    const bool is_measured =
        noun.level || noun.stated || noun.has_outline() || !noun.places.empty() ||
        std::ranges::any_of(parts, [&](const Branch* part) {
          return part->is(Kind::quality) || (noun.names_rock() && part->is(Kind::place));
        });
    entity.is_incidental =
        context_.is_foreign && !is_measured && !(noun.has_shape() && noun.names_rock());
  }
  heard_[&branch] = entities;
  for (const int entity : entities) {
    mentions_.push_back(entity);
    Remark remark{.about = entity,
                  .is_defining = entity >= first_new || (is_new(entity) && !is_located),
                  .governor = governor};
    if (entity < first_new) {
      remark.says =
          branch.is_pronoun() ? Description{.tokens = noun.tokens} : mention_of(noun, entity);
      if (!context_.is_foreign && !branch.is_pronoun()) cast_[entity].is_incidental = false;
      if (remark.says.is_rest && cast_[entity].places.empty() && entity != the_aquifer)
        cast_[entity].is_rest = std::exchange(remark.says.is_rest, false);
      // "The aquifer in the north is ..." sets the place for what the verb says.
      if (governor == nobody && context_.subject == nobody && is_located &&
          !cast_[entity].has_shape() && (entity == the_aquifer || !is_section_)) {
        std::erase_if(parts, [&](const Branch* part) {
          return part->may_locate() && (context_.setting.absorb(locate(*part)), true);
        });
      }
      // Adjectives that only pick it out hold wherever it is.
      if (!remark.says.is_placed() && !noun.is(Thing::pores) &&
          (entity > the_aquifer || !context_.setting.is_placed()))
        cast_[entity].absorb(std::exchange(remark.says, {}));
    }
    // "Floods, held back by a dam": what is said of water brings in no rock.
    const bool was_foreign = std::exchange(
        context_.is_foreign,
        context_.is_foreign || (cast_[entity].is(Thing::foreign, Thing::recharge, Thing::leakage) &&
                                context_.subject == nobody));
    const int about = describe(remark, parts);
    context_.is_foreign = was_foreign;
    hear_relatives(branch, about);
    if (cast_[about].has_shape() && (cast_[about].has_outline() || cast_[about].dips_toward_deg) &&
        context_.is_foreign)
      cast_[about].is_incidental = false;
    const int other = context_.subject > the_aquifer ? context_.subject : topic_;
    if (noun.has(Trait::overlying, Trait::underlying) && is_section_ && entity >= first_new &&
        noun.is_definite() && other != the_aquifer && governor == nobody)
      relate(entity, noun.has(Trait::overlying) ? Link::above : Link::below, other);
  }
  return heard_[&branch];
}

bool Listener::is_own_thing(const Remark& remark, const Description& noun, bool has_others) const {
  const Entity& subject = cast_[remark.about];
  if (remark.about == the_aquifer)
    return noun.has_shape() || noun.is_structure() ||
           (!noun.rocks.empty() && (is_section_ || has_others || list_start_ || remark.property));
  if (remark.property || subject.is_foreign()) return true;
  if (subject.is(Thing::unnamed) && !subject.feature.empty())
    return noun.has_shape() && !noun.is_planar();
  const bool is_container = !subject.has_conductivity() &&
                            (subject.is(Thing::layering) || subject.is_plural) &&
                            (list_start_ || (has_others && (is_section_ || !subject.has_shape())));
  const bool is_other_rock =
      subject.names_rock() && noun.names_rock() && !noun.shares_rock_with(subject);
  return is_container ||
         (is_other_rock && ((noun.has_shape() && noun.is_plural) || remark.says.names_rock()));
}

void Listener::hear_complement(Remark& remark, const Branch& branch, Parts& later,
                               bool has_others) {
  Parts parts;
  Description noun = composed(branch, parts);
  Entity& subject = cast_[remark.about];
  if (noun.is_foreign() || branch.is_pronoun() ||
      (noun.is(Thing::unnamed) && !noun.has_substance() && noun.feature.empty() && parts.empty()))
    return void(hear_noun(branch, remark.about));
  if (noun.is_member) return remark.says.absorb({.places = noun.places, .tokens = noun.tokens});
  if (noun.is_negated || remark.is_denied()) {
    // "The fault is not a barrier" denies what it does, and not the fault.
    if (noun.is(Thing::barrier, Thing::seal, Thing::conduit, Thing::channel) &&
        remark.about != the_aquifer)
      remark.says.level = unremarkable;
    if (noun.is(Thing::aquifer)) remark.says.level = -1;
    if (noun.is(Thing::fracture) && !subject.has_shape())
      remark.says.denied.insert(Trait::fractured);
    return remark.says.tokens.append_range(noun.tokens);
  }
  const bool is_related = std::ranges::any_of(parts, [](const Branch* part) {
    return part->is_word(Link::above, Link::below, Link::mixed_with, Link::holds,
                         Link::grades_into) ||
           (part->is_link(Link::with) && !part->children.empty() &&
            part->children[0].is(Kind::noun));
  });
  if (is_own_thing(remark, noun, has_others || (is_related && remark.about == the_aquifer))) {
    const int owner = remark.about;
    const int entity = hear_noun(branch, owner).front();
    if (entity == owner) return;
    if (owner > the_aquifer && !subject.feature.empty()) relate(entity, Link::along, owner);
    if (owner > the_aquifer && subject.has_conductivity() && !remark.property)
      return put_in(entity, owner);
    if (remark.has_verb(Grammar::copula) && subject.has(Trait::aquifer) && !has_others &&
        !list_start_ && !is_related)
      cast_[entity].traits.insert(Trait::aquifer);
    if (has_others && !is_section_ && !list_start_ && owner > the_aquifer && subject.has_shape())
      return;
    remark.about = entity;
    remark.is_defining = is_new(entity);
    remark.is_loose = false;
    return remark.property.reset();
  }
  later.append_range(parts);
  if (!branch.clauses.empty()) later.push_back(&branch);
  // "Gravel makes up the channels" tells what known things are made of.
  const int known =
      noun.is_definite() && noun.has_shape() && !subject.has_shape() && remark.about > the_aquifer
          ? cast_.recall(noun)
          : nobody;
  if (known > the_aquifer && !cast_[known].names_rock() && known != remark.about) {
    merge(std::exchange(remark.about, known), known);
    return remark.says.tokens.append_range(noun.tokens);
  }
  if (noun.is_structure() && subject.has_substance() && !noun.is(Thing::unconformity) &&
      is_section_) {
    noun.traits.insert(noun.is(Thing::anticline)  ? Trait::arched
                       : noun.is(Thing::syncline) ? Trait::sagging
                                                  : Trait::folded);
    return remark.says.absorb({.traits = noun.traits, .tokens = noun.tokens});
  }
  if (noun.is(Thing::whole) && noun.rocks.empty() && !subject.has_shape() && !noun.is_placed())
    subject.is_background = true;  // "limestone forms the plateau"
  if (!noun.has_shape() && !noun.is_structure()) noun.thing.reset();
  if (subject.is_plural || !noun.has_shape()) noun.count.reset();
  if (noun.is(Thing::barrier, Thing::conduit, Thing::seal) && subject.names_rock() &&
      !subject.has_shape() &&
      (subject.is_definite() || subject.is_background || subject.is_rest ||
       (subject.is_placed() && noun.is(Thing::barrier) && !noun.names_rock() && remark.verb &&
        !noun.has_outline() && parts.empty())) &&
      (!noun.is(Thing::seal) || subject.is_rest)) {
    noun.level = noun.is(Thing::conduit) ? 1 : -1;  // "the clay is a barrier"
    noun.thing.reset();
  }
  if (noun.is_rest && remark.about > the_aquifer && !subject.has_shape())
    subject.is_rest = std::exchange(noun.is_rest, false);
  if (!remark.verb && subject.names_rock() && !noun.labels.empty()) noun.rocks.clear();
  // A shape is that of the whole thing, wherever it is then said to lie.
  if (noun.has_shape() && remark.about > the_aquifer &&
      (!context_.setting.is_placed() || (is_new(remark.about) && !subject.is_definite()))) {
    subject.absorb(noun);
    remark.is_defining = true;
  } else {
    remark.says.absorb(noun);
  }
}

}  // namespace stratarank::prose
