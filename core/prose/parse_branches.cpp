// Which branch the next phrase of a clause depends on.
#include "prose/parser.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

/// A bed "of" a rock or a swarm "of" dikes is the two together.
Description with_substance(const Branch& noun) {
  Description all = noun.says;
  for (const auto& child : noun.children) {
    if (child.is_link(Link::of) && !child.children.empty())
      all.absorb(with_substance(child.children[0]));
  }
  return all;
}

/// A noun that only locates or points, so that what follows it is seldom about it.
bool is_weak(const Branch& noun) {
  const Description says = with_substance(noun);
  if ((says.names_rock() && !says.is(Thing::foreign)) || says.is(Thing::contrast)) return false;
  return noun.is_pronoun() || says.is_foreign() || says.is_member ||
         (says.is(Thing::unnamed) && (!says.feature.empty() || !says.labels.empty())) ||
         (says.is(Thing::whole, Thing::material) && !says.has_substance() && says.is_definite());
}

bool may_have_shape(const Branch* noun) {
  if (!noun) return false;
  const Description all = with_substance(*noun);
  return noun->is_pronoun() || all.has_shape() || all.is_structure();
}

bool leads_to_stage(const Branch& leaf) {
  return leaf.is_link(Link::from, Link::to, Link::across) ||
         (leaf.is_link(Link::in) && leaf.token.may_be(Cue::motion));
}

bool has_child(const Branch& branch, auto&& fits) {
  return std::ranges::any_of(branch.children, fits);
}

}  // namespace

bool Parser::is_outline(int ahead) const {
  const Branch& leaf = peek(ahead);
  if (leaf.is(Kind::way)) return !leaf.may_be_place;
  if (leaf.is(Kind::quality))
    return leaf.says.has_outline() || leaf.says.dip_deg ||
           leaf.says.has(Trait::dipping, Trait::large) || (!is_section_ && leaf.says.width_m);
  if (leaf.is(Kind::property)) return leaf.token.as<Property>() > Property::resistance;
  if (leaf.is_word(Grammar::runs, Link::across, Link::parallel_to, Link::square_to))
    return leaf.is_verb() || !leaf.is_link(Link::across);
  const bool leads_on = leaf.is_link(Link::with, Link::on, Link::in) || leaf.is_relative() ||
                        leaf.is_word(Grammar::copula, Grammar::acts);
  return leads_on && peek(ahead + 1).joint == Joint::none && is_outline(ahead + 1);
}

bool Parser::is_apposed(const Branch& noun, const Scope& scope) const {
  const Branch& next = peek();
  const Description named = with_substance(noun);
  Description other = next.says;
  if (peek(1).is_link(Link::of) && peek(2).is(Kind::noun) && peek(2).says.article == Article::none)
    other.absorb(peek(2).says);
  if (next.is_negated) return next.joint == Joint::none;  // "granite without fractures"
  if (next.is_pronoun() || noun.is_pronoun() || named.is(Thing::foreign, Thing::evidence) ||
      other.is_foreign() || other.is_member || next.is_next)
    return false;
  if (scope.is_aside) return true;
  const bool adds_rock = !named.names_rock() && !other.has_shape();
  if (next.joint == Joint::none) return adds_rock && !is_weak(noun) && !other.is_definite();
  if (next.joint != Joint::comma || other.is_rest != other.is(Thing::background)) return false;
  // "The X, a sand, is ...": nothing else can stand between a subject and its verb.
  bool is_listed = false;
  int ahead = 1;
  for (; !is_over(ahead) && !peek(ahead).is_finite && peek(ahead).joint < Joint::contrast; ++ahead)
    is_listed =
        is_listed || (peek(ahead).is(Kind::noun) && peek(ahead).joint == Joint::conjunction);
  if (scope.awaits_verb && !is_listed && peek(ahead).joint == Joint::comma && !scope.link)
    return true;
  if (other.is(Thing::aquifer, Thing::seal, Thing::barrier, Thing::conduit, Thing::material,
               Thing::unit, Thing::background) &&
      other.rocks.empty() && !other.is_placed())
    return true;
  if (is_list_ || other.is_placed() || (other.width_m && named.names_rock())) return false;
  if (!named.feature.empty() || named.is(Thing::unnamed)) return !other.is_definite();
  if (other.rocks.empty())
    return other.article == Article::indefinite && (!is_listed || named.is_definite()) &&
           (!other.is_planar() || named.is_definite());
  if (!named.names_rock())
    return (adds_rock || (named.is_definite() && other.article == Article::indefinite)) &&
           !named.is(Thing::layering) &&
           !(named.is_general() && (named.is_plural || is_weak(noun)));
  const bool is_same_rock = other.shares_rock_with(named);
  return (other.article == Article::indefinite && named.is_definite()) ||
         (is_same_rock && named.labels.empty() != other.labels.empty() && !other.has_shape());
}

bool Parser::takes_place(const Branch& noun, const Scope& scope) const {
  const Description& says = noun.says;
  const Branch* governor = scope.link ? scope.link : scope.verb;
  if (peek().joint != Joint::none) {
    // "A fault, in the centre, ..."; "at the coast, in the east".
    return peek().joint == Joint::comma && (is_list_ || says.has_shape() || !says.is_definite()) &&
           !peek(opening_length(0)).is_nominal() && !peek(1).is_link(Link::by) &&
           !(governor && governor->token.is(Grammar::copula));
  }
  if (!governor || is_list_ ||
      (scope.link && leads_to_stage(*scope.link) && !scope.link->is_link(Link::across)))
    return true;
  if (scope.verb && !scope.link && scope.verb->token.is(Grammar::copula))
    return may_have_shape(&noun);
  // "Lenses in clay in the north" are in the north, unless they already have a place.
  const bool is_host =
      governor->token.is_any(Link::in, Link::across, Link::cuts, Link::separates) ||
      (governor->is_verb() && says.is_definite() &&
       governor->token.is_any(Link::above, Link::below, Link::flanks));
  return !is_host || (says.has_shape() && !says.is_definite()) ||
         (scope.noun && scope.noun->is(Kind::noun) && !may_have_shape(scope.noun) &&
          !governor->is_verb() && !(scope.verb && peek().says.depth_m));
}

bool Parser::takes_link(const Branch& noun, const Scope& scope) const {
  const Branch& link = peek();
  const Branch* verb = scope.verb;
  if (link.is_link(Link::than))
    return noun.says.comparison ||
           has_child(noun, [](const Branch& each) { return each.says.comparison.has_value(); });
  if (link.is_passive || link.is_link(Link::by, Link::as, Link::against, Link::exceeds))
    return false;
  if (leads_to_stage(link)) {
    return may_have_shape(&noun) && link.joint == Joint::none &&
           !(scope.link && leads_to_stage(*scope.link)) &&
           !(verb && verb->token.is_any(Link::separates, Link::cuts));
  }
  if (peek(1).refers_back && link.has_comma) return false;  // ", with its top at 150 m"
  // ", in beds 10 m thick"
  const bool gives_form = link.is_link(Link::in) && link.joint == Joint::comma &&
                          noun.says.names_rock() && !noun.says.has_shape() &&
                          peek(1).says.is(Thing::layer, Thing::lens) && peek(1).says.is_plural &&
                          !peek(1).says.is_definite();
  if (link.joint != Joint::none)
    return gives_form || link.is_link(Link::with, Link::mixed_with, Link::outside);
  // "Cuts the chalk between two faults", "rests on clay beneath a till".
  const bool has_object = peek(1).is(Kind::noun) && peek(1).joint == Joint::none;
  const bool reverses = verb && has_object && verb->token.is_any(Link::above, Link::below) &&
                        !verb->is_passive && link.token.is_any(Link::above, Link::below) &&
                        link.token.sense != verb->token.sense;
  return !reverses;
}

bool Parser::takes_relative(const Branch& noun, const Scope& scope) const {
  if (peek().is_word(Grammar::where)) return scope.is_subject && scope.awaits_verb;
  if (scope.is_subject && !scope.link) return true;
  if (noun.is_pronoun() || (is_weak(noun) && noun.says.is_general())) return false;
  const Branch& verb = peek(1);
  if (verb.is_finite && verb.token.ending == Ending::s && noun.says.is_plural &&
      noun.says.has_shape() && !verb.is_passive && scope.noun && !scope.noun->says.is_plural)
    return false;
  return !is_outline(0) || may_have_shape(&noun) || noun.says.is(Thing::landmark) ||
         !may_have_shape(scope.noun) || (is_section_ && peek().has_comma);
}

bool Parser::noun_takes(const Branch& noun, const Scope& scope) const {
  const Branch& next = peek();
  if (must_close(scope)) return false;
  if (opens_relative()) return takes_relative(noun, scope);
  if (next.is_link(Link::of)) return next.joint <= Joint::comma;
  if (next.is(Kind::noun)) return is_apposed(noun, scope);
  const bool is_head = scope.is_subject && !scope.link && !scope.verb;
  if (is_head) return !(next.is(Kind::property) && next.joint == Joint::none);
  if (scope.is_aside) return true;
  if (is_weak(noun)) {
    const bool is_result = noun.is_pronoun() && next.is(Kind::quality) && scope.verb &&
                           !scope.link && scope.verb->token.may_be(Cue::causes);
    const bool is_landmark = noun.says.is(Thing::landmark, Thing::foreign, Thing::evidence) ||
                             (noun.says.is(Thing::unnamed) && noun.says.feature.empty());
    return next.joint == Joint::none &&
           (is_result || (is_landmark && next.may_locate() && !next.takes_object &&
                          !next.says.depth_m && (scope.link || !scope.verb)));
  }
  if (next.joint >= Joint::conjunction) {  // "60 m thick and 1 km apart"
    if (noun.children.empty() || (next.has_comma && next.joint == Joint::conjunction && main_verb_))
      return false;
    const Branch& last = noun.children.back();
    // ", 50 m wide and filled with clay"
    if (last.is(Kind::quality) && next.is_verb() && next.is_passive) return !next.has_comma;
    return last.kind == next.kind && last.is_verb() == next.is_verb() &&
           (!next.is_link() || last.token.sense == next.token.sense) &&
           (!next.may_locate() || peek(opening_length(0)).joint != Joint::none);
  }
  if (next.is_order()) return may_have_shape(&noun) && next.joint == Joint::none && !is_list_;
  // "A breccia 1 km wide" is a body.
  const bool is_sized = next.is(Kind::quality) && next.joint == Joint::none &&
                        noun.says.article == Article::indefinite;
  if (is_outline(0) && !may_have_shape(&noun) && !is_sized) {
    if (may_have_shape(scope.noun) || (scope.verb && next.is(Kind::way))) return false;
  }
  if (next.may_locate()) {
    const bool is_course = next.is(Kind::way) && scope.verb && !scope.link &&
                           scope.verb->token.is_any(Link::across, Link::cuts, Role::change);
    return !is_course && takes_place(noun, scope);
  }
  if (next.is(Kind::way)) {
    // "Drilling has traced a channel from the southern edge": only the object can have a course.
    const bool is_reported =
        scope.noun && scope.noun->says.is(Thing::evidence) && may_have_shape(&noun);
    return is_reported || !(scope.verb && (noun.says.is_definite() || !next.is_axis));
  }
  if (next.is_link()) return takes_link(noun, scope);
  // ", passing through sand" and ", forming a belt" go on about the subject.
  if (next.is_verb() && next.has_comma && next.token.ending == Ending::ing &&
      (main_verb_ || scope.link))
    return is_outline(0) && may_have_shape(&noun) && !noun.says.is_definite();
  if (next.is(Kind::quality) && next.joint == Joint::none && noun.says.is_definite() &&
      scope.verb && !scope.verb->token.may_be(Cue::causes))
    return !next.says.size_m &&
           !next.says.has(Trait::continuous, Trait::downthrown, Trait::upthrown);
  return !next.says.has(Trait::continuous) || may_have_shape(&noun) || next.has_comma;
}

bool Parser::property_takes(const Branch& property, const Scope& scope) const {
  const Branch& next = peek();
  if (is_over()) return false;
  const bool is_head = scope.is_subject && !scope.link;
  if (next.is_verb() && next.joint == Joint::none && !is_head)
    return !next.is_finite || scope.is_aside;  // "(K = 3 m/d)"
  if (must_close(scope) || next.is_nominal()) return false;
  if (is_head) return true;
  if (opens_relative()) return false;
  if (next.joint == Joint::none)
    return !next.is_link() || next.is_link(Link::of, Link::than, Link::from, Link::to) ||
           (next.is_link(Link::in, Link::by, Link::on) && !peek(1).is(Kind::noun));
  // "With K of 10 m/d in the west and 1 m/d in the east"
  return next.says.stated &&
         has_child(property, [](const Branch& each) { return each.may_locate(); });
}

bool Parser::verb_takes(const Branch& verb, const Scope& scope) const {
  const Branch& next = peek();
  const bool is_main = &verb == main_verb_;
  const bool is_first_object = verb.children.empty() && next.joint == Joint::none &&
                               next.is_nominal() && !is_over() && !next.is_relative();
  // "As the sea rose they were drowned"
  const bool may_be_subject = verb.is_passive || (next.is_pronoun() && !scope.awaits_verb);
  if (is_first_object) return !may_be_subject || !heads_verb(0, false);
  if (must_close(scope) || next.is_verb()) return false;
  if (is_main) return true;
  if (opens_relative()) return next.is_word(Grammar::where);
  if (next.joint == Joint::none) return !next.is_nominal();
  if (next.joint > Joint::conjunction || verb.children.empty()) return false;
  // A participle goes on only with more of the same.
  const Branch& last = verb.children.back();
  if (leads_to_stage(next)) return has_child(verb, leads_to_stage);
  if (next.is(Kind::noun))
    return last.is(Kind::noun) && next.joint == Joint::conjunction && !next.has_comma;
  return next.joint == Joint::conjunction && !next.has_comma &&
         (last.kind == next.kind || verb.children.front().kind == next.kind);
}

bool Parser::link_takes(const Branch& link, const Scope& scope) const {
  const Branch& next = peek();
  if (is_over()) return false;
  if (link.children.empty()) {
    const bool is_value =
        next.is(Kind::quality) && (leads_to_stage(link) || link.is_link(Link::than, Link::against));
    // "Above lies a clay", "with shale above", "below the sand is tight".
    return next.joint == Joint::none &&
           (next.is_nominal() || is_value ||
            (link.is_link(Link::than) && (next.may_locate() || next.is_link(Link::of, Link::in))));
  }
  if (link.children.back().is(Kind::quality))  // "to 10 m/d at the coast"
    return (next.may_locate() ||
            (next.is_link(Link::in) && link.is_link(Link::than, Link::against))) &&
           !must_close(scope) &&
           (next.joint == Joint::none ||
            (next.joint == Joint::comma && !link.children.back().children.empty()));
  if (!next.is_nominal() || next.is_relative() || next.joint == Joint::none ||
      next.joint > Joint::conjunction)
    return false;
  const bool lacks_second = link.token.is(Link::between) && link.children.size() == 1 &&
                            next.joint == Joint::conjunction && !link.children[0].says.is_plural;
  if (lacks_second) return true;
  if (must_close(scope) || next.is_next || (link.children.back().is_pronoun() && !scope.verb))
    return false;
  const Description& last = link.children.back().says;
  if (link.is_link(Link::of))
    return next.joint == Joint::conjunction && !next.has_comma && !next.says.has_shape() &&
           !next.says.width_m && !is_list_ && next.says.is_definite() == last.is_definite() &&
           next.says.rocks.empty() == last.rocks.empty() &&
           next.says.article != Article::indefinite;
  if (link.is(Kind::place, Kind::way))
    return next.joint == Joint::conjunction && next.says.is_definite() &&
           (next.says.thing == last.thing || next.says.feature.empty() == last.feature.empty());
  if (next.joint == Joint::conjunction) return !is_list_ || link.is_link(Link::by);
  // A comma parts the objects of a link only in a list that "and" ends.
  for (int ahead = 1; !is_list_ && peek(ahead).joint < Joint::contrast && !peek(ahead).is_finite;
       ++ahead) {
    if (peek(ahead).joint == Joint::conjunction && peek(ahead).is_nominal()) return true;
  }
  return false;
}

void Parser::attach(Branch& parent, const Scope& scope) {
  if (!opens_relative() || parent.is_link() || parent.takes_object)
    return parent.children.push_back(branch(scope));
  // "Except in the south, which is gravel" goes on about the south.
  const bool is_excepted = !parent.children.empty() && parent.children.back().is(Kind::place) &&
                           parent.children.back().token.may_be(Cue::exception);
  parent.clauses.push_back(clause(scope, true));
  parent.clauses.back().is_local = parent.clauses.back().is_local || is_excepted;
}

void Parser::read_aside(Branch& noun) const {
  Parser aside(std::exchange(noun.children, {}), is_section_, false);
  while (!aside.is_over()) noun.children.push_back(aside.branch({.noun = &noun, .is_aside = true}));
}

Branch Parser::branch(const Scope& scope) {
  Branch own = take();
  Scope inner{.noun = scope.noun, .awaits_verb = scope.awaits_verb, .is_aside = scope.is_aside};
  if (own.is(Kind::noun)) {
    if (!is_weak(own) || !scope.noun || own.says.is(Thing::landmark)) inner.noun = &own;
    read_aside(own);
    while (!own.is_relative() && noun_takes(own, scope)) {
      if (!peek().is_link(Link::of) || !peek(1).is(Kind::noun) || opens_relative()) {
        attach(own, inner);
        continue;
      }
      // "A bed of sand" is one noun, and what follows describes the whole of it.
      Branch& link = own.children.emplace_back(take());
      while (link_takes(link, scope)) read_aside(link.children.emplace_back(take()));
    }
  } else if (own.is(Kind::property)) {
    while (property_takes(own, scope)) attach(own, inner);
  } else if (own.is_verb()) {
    inner.verb = &own;
    while (verb_takes(own, inner)) attach(own, inner);
  } else if (own.is_link() || own.takes_object) {
    inner.verb = scope.verb;
    inner.link = &own;
    while (link_takes(own, inner)) {
      const bool is_of_value = !own.children.empty() && own.children.back().is(Kind::quality);
      attach(is_of_value ? own.children.back() : own, inner);
    }
  }
  return own;
}

}  // namespace stratarank::prose
