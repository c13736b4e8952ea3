// The links and objects of a remark: which are places, and which relate two entities.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

/// What the small word after a verb makes of it: "overlain by", "encased in", "rests on".
Tie tie_of(const Branch& verb, const Branch& word, bool has_object) {
  const auto link = verb.token.as<Link>();
  Tie own{word.token.as<Link>(), word.is_passive, &word};
  if (word.is_passive) return own;
  if (word.is_link(Link::by)) return {link, verb.is_passive && link != Link::sandwiched, &word};
  if (has_object || verb.token.is_any(Link::in, Link::across, Link::with, Link::along)) return own;
  if (word.is_link(Link::with))
    return {link,
            verb.token.is(Link::fills) ||
                (verb.is_passive && verb.token.is_any(Link::above, Link::flanks, Link::cuts)),
            &word};
  if (link == Link::holds)
    return word.is_link(Link::in, Link::across) ? Tie{Link::in, false, &word} : own;
  const bool is_particle = word.is_link(Link::on, Link::in, Link::across, Link::to) ||
                           (link == Link::sandwiched && word.is_link(Link::between));
  // "Is broken into horsts and grabens"
  if (link == Link::cuts && verb.is_passive && word.token.may_be(Cue::motion) &&
      !word.children.empty() && word.children[0].says.is_plural &&
      word.children[0].says.has_shape())
    return {Link::holds, false, &word};
  if (link == Link::sandwiched && is_particle) return {Link::between, false, &word};
  return is_particle && !(link == Link::separates && word.is_link(Link::in)) &&
                 !(verb.token.is_any(Link::above, Link::below) && verb.is_passive)
             ? Tie{link, false, &word}
             : own;
}

}  // namespace

std::vector<Tie> Listener::ties_in(const Remark& remark, Parts& parts) const {
  const bool is_linking = remark.has_verb(Role::link);
  const auto is_object = [&](const Branch* part) { return is_linking && part->is(Kind::noun); };
  std::vector<Tie> ties;
  Parts rest;
  for (const Branch* part : parts) {
    if (is_object(part)) {
      // "Overlain by A, B and C": the later nouns are agents too.
      const bool is_agent = !ties.empty() && ties.back().is_inverse &&
                            !ties.back().objects.empty() && part->joint != Joint::none &&
                            remark.verb->is_passive && remark.has_verb(Link::above, Link::below);
      if (!is_agent && (ties.empty() || ties.back().word != remark.verb))
        ties.push_back({remark.verb->token.as<Link>(), false, remark.verb});
      ties.back().objects.push_back(part);
    } else if (!part->is_link()) {
      rest.push_back(part);
    } else {
      const bool has_object = std::ranges::any_of(parts, is_object) ||
                              (!ties.empty() && !part->is_link(Link::with, Link::on));
      Tie tie = is_linking ? tie_of(*remark.verb, *part, has_object)
                           : Tie{part->token.as<Link>(), part->is_passive, part};
      for (const Branch& child : part->children) {
        if (child.is(Kind::noun) || part->is_link(Link::than)) {
          tie.objects.push_back(&child);
        } else {  // "with K of 3 m/d"
          rest.push_back(&child);
          if (child.is(Kind::quality)) rest.append_range(parts_of(child.children));
        }
      }
      if (!tie.objects.empty() ||
          part->is_link(Link::above, Link::below, Link::sandwiched, Link::between))
        ties.push_back(tie);
    }
  }
  // "Shale underlies", "till covers the section"
  if (ties.empty() && remark.has_verb(Link::above, Link::below) && rest.empty())
    ties.push_back({remark.verb->token.as<Link>(), false, remark.verb});

  parts = std::move(rest);
  return ties;
}

bool Listener::hear_tie_as_place(Remark& remark, const Tie& tie) {
  if (tie.objects.empty() || tie.is_inverse || tie.link == Link::than || tie.link == Link::exceeds)
    return false;
  const Branch& object = *tie.objects[0];
  Description& says = remark.says;
  const auto credit = [&] {
    says.tokens.append_range(tie.word->says.tokens);
    if (remark.has_verb(Role::link)) says.tokens.append_range(remark.verb->says.tokens);
    return true;
  };
  if (tie.link == Link::parallel_to || tie.link == Link::square_to) {
    if (const auto azimuth = cast_.azimuth_of(object.says))
      says.absorb({.azimuth_deg = *azimuth + (tie.link == Link::square_to ? 90 : 0),
                   .tokens = object.says.tokens}),
          credit();
    return true;
  }
  const bool is_marker = !cast_.features_named(object.says).empty() &&
                         (!object.says.has_substance() || object.says.is_planar());
  const bool is_beside =
      tie.word->token.is_any(Link::along, Link::astride, Link::near) ||
      remark.has_verb(Link::along, Link::astride) ||
      (is_marker && !object.says.is_planar() &&
       (tie.link == Link::flanks || tie.link == Link::below || tie.link == Link::above));
  auto where = as_place(object);
  if (!where && is_beside &&
      (is_marker || object.says.is(Thing::landmark) || object.says.is_planar()) &&
      (cast_[remark.about].feature.empty() || is_marker)) {
    hear_place(remark, anchored({.places = {{.relation = Place::Relation::near}}}, tie.objects,
                                remark.verb ? remark.verb->token : tie.word->token));
    return credit();
  }
  if (!where || tie.link == Link::with || tie.link == Link::separates) return false;
  for (const Branch* other : tie.objects)
    where->absorb(other == &object ? Description{} : as_place(*other).value_or(Description{}));
  const bool is_site = !where->is_placed();
  if (is_site && remark.is_denied()) says.denied.insert(Trait::continuous);
  if (is_site && is_section_ && (tie.link == Link::above || tie.link == Link::below)) {
    // A rock "below the section" is not in it.
    if (tie.link == Link::below && !tie.word->is_verb() && object.says.is(Thing::whole) &&
        !cast_[remark.about].has_shape() && remark.about > the_aquifer)
      cast_[remark.about].is_negated = true;
    says.traits.insert(tie.link == Link::above ? Trait::overlying : Trait::underlying);
  }
  if (is_site && object.says.is(Thing::whole) && !cast_[remark.about].has_shape() &&
      tie.word->is_verb() && tie.link != Link::across && tie.link != Link::flanks &&
      !(is_section_ && (tie.link == Link::above || tie.link == Link::below)))
    cast_[remark.about].is_background = true;
  if (tie.link == Link::holds && !is_site)
    where = {.is_rest = true, .tokens = where->tokens};  // "surrounds the marsh"
  for (auto& place : where->places)
    place.is_inverted = place.is_inverted != (tie.link == Link::outside);
  if (tie.link == Link::from || tie.link == Link::to) where->places.clear();
  hear_place(remark, *where);
  return credit();
}

void Listener::hear_comparison(int compared, const Tie& tie, double sense) {
  if (sense == 0) sense = cast_[compared].comparison.value_or(0);
  if (sense != 0) cast_[compared].tokens.append_range(tie.word->says.tokens);
  for (const Branch* object : tie.objects) {
    if (object->is_link() && !object->children.empty())
      object = object->children.data();  // "than in the till"
    if (object->is(Kind::property) && !object->children.empty() &&
        !object->children[0].children.empty())
      object = object->children[0].children.data();        // "than the yield of the till"
    if (sense == 0 && object->children.empty()) continue;  // nothing more is said of it
    std::vector<int> others;
    const int alike = last_mentioned([&](const Entity& each) {
      return each.number != compared && each.shares_rock_with(cast_[compared]);
    });
    if (object->is_pronoun() && object->token.may_be(Cue::demonstrative) && alike != nobody) {
      others = {alike};
    } else if (object->is(Kind::noun)) {
      // "Than the sand above it", "than the mud around them": these only point it out.
      Branch bare = *object;
      std::erase_if(bare.children, [](const Branch& child) {
        return child.is_link(Link::above, Link::below, Link::between, Link::sandwiched) ||
               (child.is(Kind::place) && (child.takes_object || child.says.is_rest));
      });
      if (bare.says.article == Article::none) bare.says.article = Article::definite;
      const int first_new = cast_.size();
      others = hear_noun(rewritten_.emplace_back(std::move(bare)), compared);
      if (others[0] >= first_new) cast_[others[0]].is_background = !cast_[others[0]].has_shape();
    } else if (object->may_locate()) {
      const auto places = locate(*object).places;
      others = {
          cast_.latest([&](const Entity& each) { return !places.empty() && each.places == places; },
                       the_aquifer)};
      cast_[compared].tokens.append_range(object->says.tokens);
    }
    for (const int other : others) {
      if (other != compared && sense != 0) cast_[compared].compared_with.emplace_back(other, sense);
    }
  }
}

void Listener::hear_ties(int source, const Remark& remark, const std::vector<Tie>& ties,
                         const Description& where) {
  std::vector<int> divided;
  std::vector<int> dividers;
  bool has_compared = false;
  for (const Tie& tie : ties) {
    if (tie.link == Link::exceeds && cast_[source].is_real() && !cast_[source].comparison)
      cast_[source].comparison = 1;
    if (tie.link == Link::than || tie.link == Link::exceeds) {
      hear_comparison(source, tie, remark.sense);
      has_compared = true;
      continue;
    }
    // In "than those above it", the link only points them out.
    if (has_compared && (tie.link == Link::above || tie.link == Link::below) &&
        (tie.objects.empty() || tie.objects[0]->is_pronoun()))
      continue;
    std::vector<int> objects;
    for (const Branch* object : tie.objects)
      objects.append_range(hear_noun(*object, source, where));
    for (const int object : objects) {
      if (is_new(object) && !cast_[object].is_placed()) cast_[object].absorb(where);
    }
    // "With shale above", "the clay lies below"
    if (objects.empty()) {
      const auto is_other = [&](const Entity& each) {
        return each.number != source && !each.is_planar();
      };
      const int other =
          remark.governor > the_aquifer                                  ? remark.governor
          : context_.subject > the_aquifer && context_.subject != source ? context_.subject
          : topic_ > the_aquifer && topic_ != source && (remark.verb || !context_.is_fronted)
              ? topic_
              : last_mentioned(is_other);
      if (other == nobody) continue;
      objects = {other};
      cast_[source].is_pinned = true;
    }
    std::vector<int> tokens = tie.word->says.tokens;
    if (remark.has_verb(Role::link)) tokens.append_range(remark.verb->says.tokens);
    bool is_used = remark.is_denied() || cast_[source].is_negated || tie.word->is_negated;
    if (is_used) {
      // "Is not cut by faults"
      for (const int object : objects) {
        Entity& entity = cast_[object];
        if (is_new(object) && !entity.is_definite() &&
            (tie.is_inverse || tie.link == Link::by || tie.link == Link::with ||
             tie.link == Link::holds))
          entity.is_negated = true;
      }
    } else if (list_start_ && is_section_ && tie.is_inverse && tie.link == Link::above &&
               objects.size() > 1) {
      // "Succeeded downward by A, B and C" is a list, which runs upward unless it says otherwise.
      list_azimuth_deg_ = list_azimuth_deg_.value_or(0);
      is_used = true;
    } else if (remark.has_verb(Link::separates) &&
               (tie.link == Link::separates || tie.link == Link::from)) {
      (tie.is_inverse ? dividers : divided).append_range(objects);
      is_used = true;
    } else if (remark.has_verb(Link::separates, Link::cuts) &&
               tie.word->token.may_be(Cue::motion) && tie.link == Link::in) {
      for (const int object : objects)
        cast_[object].is_gone =
            is_new(object) && !cast_[object].has_conductivity();  // "into blocks"
    } else if (tie.link == Link::between || tie.link == Link::sandwiched) {
      is_used = tie.objects.empty() && tie.link == Link::sandwiched
                    ? put_between(objects[0], {source})
                    : put_between(source, objects);
    } else {
      for (const int object : objects) {
        const bool is_pinned = cast_[object].is_pinned && is_new(object) &&
                               (tie.link == Link::with || tie.link == Link::holds);
        is_used = is_pinned ||
                  (tie.is_inverse ? relate(object, tie.link, source)
                                  : relate(source, tie.link, object)) ||
                  is_used;
      }
    }
    for (const int object : objects) {
      // "Laid down by deltas", "shed from the granite hills"
      if (!is_used && is_new(object) && (tie.link == Link::by || tie.link == Link::from) &&
          source > the_aquifer && cast_[source].is_real() && !cast_[object].has_outline() &&
          !cast_[object].level && !cast_[object].is_planar())
        cast_[object].is_incidental = true;
      const bool is_cover =
          std::ranges::contains(cast_.account.stacking, std::array{object, source});
      if (is_cover && remark.says.has(Trait::unconformable)) {
        cast_[source].traits.erase(Trait::unconformable);
        cast_[object].traits.insert(Trait::unconformable);
      }
    }
    if (!cast_[source].is_real() && !is_used) set_aside(tokens);
    if (is_used) cast_[cast_[source].is_real() ? source : objects[0]].tokens.append_range(tokens);
  }
  if (dividers.empty() && !divided.empty() && !remark.verb->is_passive) separate(source, divided);
  divided.insert(divided.begin(), source);
  if (context_.partner != nobody && source == context_.subject) divided.push_back(context_.partner);
  if (context_.partner != nobody && context_.partner < source) return;
  for (const int divider : dividers) separate(divider, divided);
}

}  // namespace stratarank::prose
