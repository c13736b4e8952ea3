// Links that tell what a body is made of, or which body a rock is.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {

bool Listener::hear_tie_as_filling(Remark& remark, const Tie& tie, Parts& later) {
  if (tie.objects.empty() || tie.objects[0]->is_pronoun() ||
      (remark.is_denied() && tie.link != Link::as) || !tie.objects[0]->is(Kind::noun))
    return false;
  Description source = cast_[remark.about];
  source.absorb(remark.says);
  Parts ignored;
  const Description noun = heard_.contains(tie.objects[0])
                               ? Description(cast_[heard_[tie.objects[0]].front()])
                               : composed(*tie.objects[0], ignored);
  if (noun.is_negated || noun.is_foreign() || source.is_foreign()) return false;
  const auto credit = [&] {
    remark.says.tokens.append_range(tie.word->says.tokens);
    if (remark.verb) remark.says.tokens.append_range(remark.verb->says.tokens);
    return true;
  };
  // "K is 20 m/d in the marble"
  const bool is_of_another = remark.says.stated && !remark.is_defining && noun.is_definite() &&
                             noun.names_rock() && !noun.shares_rock_with(source);
  if (remark.property && (remark.about == the_aquifer || remark.is_contrasted || is_of_another) &&
      (tie.link == Link::in || tie.link == Link::of ||
       (noun.is_definite() && remark.says.stated &&
        (tie.link == Link::to || tie.link == Link::from))) &&
      !tie.is_inverse && remark.says.has_conductivity() && noun.has_substance()) {
    remark.about = hear_noun(*tie.objects[0], the_aquifer).front();
    remark.is_loose = false;
    return credit();
  }
  // "The yield comes from a fault", "permeability survives only in the fissures"
  if (remark.property == Property::conductivity && remark.about == the_aquifer &&
      remark.has_verb(Grammar::acts, Grammar::copula) &&
      (tie.link == Link::in || tie.link == Link::from) && !remark.says.has_conductivity() &&
      !remark.says.trend && noun.has_shape()) {
    remark.about = context_.subject = hear_noun(*tie.objects[0], the_aquifer).front();
    remark.is_loose = false;
    if (!cast_[remark.about].has_conductivity()) remark.says.level = 1;
    return credit();
  }
  // A fault that has a crushed zone is that zone.
  const bool is_zone = noun.is(Thing::zone, Thing::fault) ||
                       (!noun.has_shape() && std::ranges::any_of(ignored, [](const Branch* part) {
                         return part->says.breadth_m.has_value();
                       }));
  const bool is_widened = source.is_planar() && is_zone && !noun.is_definite() &&
                          (tie.is_inverse ? tie.link == Link::along || tie.link == Link::holds ||
                                                tie.link == Link::flanks
                                          : tie.link == Link::with || tie.link == Link::holds);
  const bool is_filled =
      tie.is_inverse ? tie.link == Link::fills
                     : (tie.link == Link::with || tie.link == Link::holds) && source.has_shape() &&
                           !source.is(Thing::layering) && !source.names_rock() && !source.stated &&
                           !noun.has_shape() && !noun.rocks.empty() && !noun.is_rest;
  // In a map, ground that is "underlain by" a rock is that rock.
  const bool is_bare =
      !source.has_conductivity() && !source.is(Thing::layer) && source.feature.empty();
  const bool is_ground =
      tie.is_inverse &&
      (tie.link == Link::grades_into || (tie.link == Link::in && is_bare) ||
       (!is_section_ && is_bare &&
        (tie.link == Link::below ||
         (tie.link == Link::above && !source.has_shape() && !source.has(Trait::aquifer)))));
  const bool is_said_to_be =
      tie.link == Link::as ||
      (tie.link == Link::in && remark.has_verb(Grammar::copula) && remark.about == the_aquifer &&
       context_.setting.is_placed() && !noun.rocks.empty());
  if (is_filled && source.names_rock() && !source.has_shape()) {
    remark.says.absorb({.level = noun.typical_log10_k().value_or(-9) < -6 ? -1 : unremarkable,
                        .traits = {Trait::cement},
                        .tokens = noun.tokens});
    return credit();
  }
  // "Has been removed along the channel and replaced by clay"
  if (auto& places = cast_[remark.about].places; is_ground && tie.link == Link::grades_into &&
                                                 !remark.says.is_placed() && !places.empty() &&
                                                 places.back().is_inverted) {
    remark.says.places = {places.back()};
    remark.says.places[0].is_inverted = false;
    remark.is_defining = false;
    places.pop_back();
  }
  if (is_filled || is_ground || is_said_to_be || is_widened) {
    if (is_filled && source.is_planar() && noun.typical_log10_k().value_or(0) < -6)
      remark.says.level = -1;
    const Remark start = remark;
    for (const Branch* object : tie.objects) {
      if (remark.about != start.about) file(std::exchange(remark, start));
      hear_complement(remark, *object, later, tie.objects.size() > 1);
    }
    return credit();
  }
  if (tie.is_inverse) return false;
  if (tie.link == Link::fills &&
      (noun.is(Thing::pores) || (noun.is(Thing::fracture) && cast_.recall(noun) == nobody))) {
    remark.says.absorb({.traits = {Trait::cement}, .places = noun.places, .tokens = noun.tokens});
    later.append_range(ignored);
    return credit();
  }
  // "Gypsum has cemented the terraces" is about the terraces.
  if (tie.link == Link::fills && noun.is_definite() && !noun.has_shape() && !noun.rocks.empty() &&
      is_new(remark.about) && source.typical_log10_k().value_or(0) < -7) {
    cast_[remark.about].is_incidental = true;
    remark.about = context_.subject = hear_noun(*tie.objects[0], remark.about).front();
    if (!cast_[remark.about].comparison)
      remark.says.absorb({.level = -1, .traits = {Trait::cement}});
    return credit();
  }
  if (tie.link == Link::in && tie.word->token.may_be(Cue::motion) && noun.is(Thing::valley) &&
      source.has(Trait::folded, Trait::sagging)) {
    remark.says.absorb({.traits = {Trait::sagging}, .tokens = noun.tokens});
    later.append_range(ignored);
    return credit();
  }
  // Gravel "in a belt" is the belt, and so in a map is a rock "along an anticline".
  const bool is_body =
      (noun.has_shape() && !noun.is(Thing::layering)) || (noun.is_structure() && !is_section_);
  const bool is_swarm =
      source.is(Thing::fracture) && noun.is(Thing::zone, Thing::channel) && !noun.is_definite();
  const bool may_fill =
      is_swarm || !source.has_shape() ||
      (source.is(Thing::lens) && noun.is(Thing::channel) && !source.count && !source.is_plural) ||
      (source.is(Thing::layer, Thing::zone) && (!source.is_plural || noun.is_plural) &&
       !noun.has_conductivity());
  const bool is_within =
      tie.link == Link::fills || tie.link == Link::in ||
      (tie.link == Link::along && (noun.is_structure() || noun.is(Thing::valley))) ||
      (tie.link == Link::below && !is_section_ && noun.is(Thing::valley, Thing::channel));
  const bool is_dropped =
      is_section_ && noun.is(Thing::graben) && tie.word->token.may_be(Cue::motion);
  if (!is_within || !is_body || is_dropped || (noun.names_rock() && !remark.property) ||
      !may_fill || !(source.has_substance() || source.has(Trait::aquifer)))
    return false;
  // "Sandstone fills the rift", of which nothing more is said, fills the site.
  if (!is_section_ && noun.is(Thing::graben) && noun.is_definite() && ignored.empty() &&
      !noun.is_placed() && !source.is_placed() && !context_.setting.is_placed() &&
      cast_.recall(noun) == nobody)
    return remark.says.tokens.append_range(noun.tokens), credit();
  const int filler = remark.about;
  const int body = hear_noun(*tie.objects[0], filler).front();
  if (body == the_aquifer || body == filler) return credit();
  if (is_swarm) {
    cast_[body].thing = Thing::fault;
    cast_[body].traits.insert(Trait::open);
  }
  const bool is_part = remark.says.has_substance() &&
                       (!remark.is_defining || cast_[filler].is_definite() || remark.property);
  if (is_part && !is_swarm) {
    if (filler > the_aquifer) put_in(body, filler);  // "the rock is fractured in a belt"
  } else if (is_section_ && cast_.account.is_stacked(filler)) {
    // A bed that also fills a valley is still a bed, and the valley is cut into what lies below it.
    cast_[body].absorb({.rocks = cast_[filler].rocks,
                        .level = cast_[filler].level,
                        .stated = cast_[filler].stated});
    for (const auto& [upper, lower] : cast_.account.stacking)
      cast_[body].host = upper == filler ? lower : cast_[body].host;
    cast_[body].absorb(context_.setting);
    return credit();
  } else if (filler > the_aquifer || cast_[filler].has_conductivity()) {
    merge(filler, body);
  }
  remark = {.about = body,
            .property = remark.property,
            .verb = remark.verb,
            .is_defining = true,
            .says = std::move(remark.says)};
  return credit();
}

}  // namespace stratarank::prose
