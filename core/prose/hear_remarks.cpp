// What a verb or a noun's modifiers say of an entity.
#include "prose/listener.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

bool has_content(const Branch* part) {
  return part->is(Kind::noun) || (part->is_link(Link::by, Link::with) && !part->children.empty()) ||
         (part->is(Kind::quality) && (part->says.has_substance() || part->says.has(Trait::absent)));
}

/// "High in the channels" is as much of a place as "high in the west".
bool locates(const Branch* part) {
  return part->may_locate() ||
         (part->is_link(Link::in, Link::below) && !part->children.empty() &&
          !part->token.may_be(Cue::motion)) ||
         (part->is_link(Link::above, Link::below) && part->children.empty() &&
          part->joint == Joint::none);  // "and solid beneath"
}

/// Parts "sand in the west | and clay in the east", or "on the west by sand | and on the east by".
std::vector<Parts> conjuncts_of(const Parts& parts) {
  std::vector<Parts> conjuncts(1);
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const Parts& own = conjuncts.back();
    const auto place = std::ranges::find_if(own, locates);
    const auto content = std::ranges::find_if(own, has_content);
    const bool is_whole = place != own.end() && content != own.end();
    const bool repeats =
        is_whole &&
        (content < place ? has_content(*part) && std::any_of(part, parts.end(), locates)
                         : locates(*part) && std::any_of(part, parts.end(), has_content));
    const bool is_compared = (*part)->is_link(Link::than, Link::against) &&
                             !(*part)->children.empty() && (*part)->children[0].says.stated;
    const bool opposes = (*part)->joint == Joint::contrast && !(*part)->is_link(Link::than);
    if (!own.empty() && (opposes || is_compared || (repeats && (*part)->joint != Joint::none)))
      conjuncts.emplace_back();
    conjuncts.back().push_back(is_compared ? (*part)->children.data() : *part);
    if (is_compared) conjuncts.back().append_range(parts_of((*part)->children[0].children));
  }
  return conjuncts;
}

void deny(Description& says) {
  says.denied = std::exchange(says.traits, {});
  if (says.level) says.level = *says.level > 0 ? -0.8 : unremarkable;
  says.comparison.reset();
  says.rocks.clear();
}

}  // namespace

int Listener::describe(const Remark& about, const Parts& parts) {
  const auto conjuncts = conjuncts_of(parts);
  const auto placed = std::ranges::count_if(
      conjuncts, [](const Parts& each) { return std::ranges::any_of(each, locates); });
  int last = about.about;
  for (const auto& conjunct : conjuncts) {
    Remark remark = about;
    remark.is_contrasted = placed > 1 || (placed == 1 && conjuncts.size() > 1 && about.verb);
    if (&conjunct != conjuncts.data()) remark.says = {};
    // "Is not gravel but clay": a denial ends at "but".
    Branch affirmed;
    if (remark.is_denied() && &conjunct != conjuncts.data()) {
      affirmed.token = remark.verb->token;
      affirmed.is_passive = remark.verb->is_passive;
      remark.verb = &affirmed;
    }
    // What a verb made of the subject holds for a remark that has no place of its own.
    if (!remark.is_contrasted && !cast_[last].is_part) remark.about = last;
    last = hear_remark(std::move(remark), conjunct);
  }
  return last;
}

void Listener::hear_quality(Remark& remark, const Branch& quality) {
  Description says = quality.says;
  if (says.has(Trait::hydraulic)) return set_aside(says.tokens);
  if (quality.is_negated != (remark.is_denied() && remark.has_verb(Role::grammar))) deny(says);
  says.probability = quality.probability;
  if (remark.property == Property::other) return set_aside(says.tokens);
  if (context_.is_foreign && remark.property != Property::conductivity) says.stated.reset();
  if (says.size_m && remark.has_verb(Link::cuts))
    says.width_m = std::exchange(says.size_m, std::nullopt);
  if (says.decades && !says.comparison && !remark.says.comparison && !remark.says.trend) {
    const double level = remark.says.level.value_or(cast_[remark.about].level.value_or(0));
    says.comparison = (level < 0 && !remark.property) || remark.has_verb(Change::decrease) ? -1 : 1;
  }
  // In "tighter than A but more permeable than B", the entity keeps the first.
  if (says.comparison && !cast_[remark.about].compared_with.empty() &&
      !context_.setting.is_placed()) {
    remark.sense = *std::exchange(says.comparison, std::nullopt);
    says.decades.reset();
  }
  remark.says.absorb(says);
}

void Listener::hear_property(const Remark& remark, const Branch& property) {
  Remark own{.about = remark.about,
             .property = property.token.as<Property>(),
             .is_defining = remark.is_defining,
             .is_loose = remark.is_loose,
             .says = {.tokens = property.says.tokens}};
  // "Has no permeability"
  if (own.property == Property::conductivity && (property.is_negated || remark.is_denied()) &&
      property.children.empty())
    own.says.level = -1;
  describe(own, parts_of(property.children));
}

void Listener::hear_result(Remark& remark, Parts& parts) {
  if (!remark.verb || !remark.verb->token.may_be(Cue::causes) || parts.size() < 2 ||
      !parts[0]->is_pronoun() || !parts[1]->is(Kind::noun) || remark.about == the_aquifer)
    return;
  const int fault = last_mentioned(
      [&](const Entity& each) { return each.is_planar() && each.number != remark.about; });
  if (fault == nobody || !is_new(remark.about)) return;
  merge(std::exchange(remark.about, fault), fault);
  remark.says.tokens.append_range(parts[0]->says.tokens);
  parts.erase(parts.begin());
}

int Listener::hear_remark(Remark remark, const Parts& all) {
  const double outer_probability = context_.probability;
  if (remark.verb) {
    context_.probability = std::min(context_.probability, remark.verb->probability);
    if (!remark.has_verb(Role::link, Role::change))
      remark.says.tokens.append_range(remark.verb->says.tokens);
  }
  Parts parts = all;
  hear_result(remark, parts);
  hear_throw(remark, parts);
  hear_soundings(remark, parts);
  hear_change(remark, parts);
  hear_ends(remark, parts);
  auto ties = ties_in(remark, parts);
  // In "wells pass through A, B and C", a list must be heard in its order.
  if (list_start_ && ties.size() == 1 && ties[0].link == Link::across &&
      std::ranges::contains(parts, Kind::noun, &Branch::kind)) {
    for (const Branch* first : ties[0].objects) hear_noun(*first, remark.about);
  }

  // In "is cut in the north by dikes", it is the dikes that lie in the north.
  const bool has_agent = std::ranges::any_of(
      ties, [&](const Tie& tie) { return tie.is_inverse && !tie.objects.empty(); });
  const bool is_unsure = remark.verb && remark.verb->token.is_guess && !remark.is_defining;
  const bool names_it = !remark.verb || remark.has_verb(Grammar::copula);
  const bool has_others = std::ranges::count(parts, Kind::noun, &Branch::kind) > 1 && remark.verb;
  Remark agent;
  Parts later;
  const Remark start = remark;
  for (const Branch* part : parts) {
    if (part->is(Kind::quality)) {
      hear_quality(remark, *part);
    } else if (part->is_word(Grammar::there)) {
      hear_place(remark, last_place_);
    } else if (part->is(Kind::place) || (has_agent && part->may_locate())) {
      if (!is_unsure) hear_place(has_agent ? agent : remark, locate(*part), part->is_negated);
    } else if (part->is(Kind::way) || part->is_order()) {
      hear_way(remark, *part);
    } else if (part->is(Kind::noun) && remark.verb && remark.verb->token.may_be(Cue::causes) &&
               part->says.article >= Article::definite && !part->children.empty() &&
               part->children.back().says.has_substance() &&
               part->children.back().is(Kind::quality)) {
      // "Cement makes the sand tight" is about the sand.
      if (is_new(remark.about)) cast_[remark.about].is_incidental = true;
      remark.says = {};
      remark.about = hear_noun(*part, remark.about).front();
    } else if (part->is(Kind::noun) &&
               (names_it || (part->is_negated && part->says.is(Thing::fracture) &&
                             cast_[remark.about].names_rock()))) {
      if (remark.about != start.about) file(std::exchange(remark, start));
      hear_complement(remark, *part, later, has_others);
    } else if (part->is(Kind::noun)) {
      const auto where = as_place(*part);
      const int object = where ? nobody : hear_noun(*part, remark.about).front();
      if (where) hear_place(remark, *where);
      // What a mapped river "has built" lies along it.
      if (!where && is_new(object) && cast_[remark.about].is(Thing::landmark) &&
          cast_.is_line(cast_[remark.about].feature) && !cast_[object].is_placed() &&
          !cast_[object].is_definite())
        relate(object, Link::along, remark.about);
    } else {
      later.push_back(part);
    }
  }
  std::erase_if(ties, [&](const Tie& tie) {
    return hear_tie_as_place(remark, tie) || hear_tie_as_filling(remark, tie, later);
  });
  // "Dunes cover the north", "a moraine crosses the middle": the verb only leads to the place.
  if (ties.empty() &&
      (remark.has_verb(Link::in, Link::across, Link::fills, Link::along) ||
       (!is_section_ && remark.has_verb(Link::above, Link::below))) &&
      (remark.says.is_placed() || remark.says.share))
    remark.says.tokens.append_range(remark.verb->says.tokens);
  if (has_agent && ties.empty()) remark.says.absorb(agent.says);
  if (remark.is_denied() && !remark.property &&
      remark.has_verb(Grammar::copula, Grammar::acts, Grammar::runs) && ties.empty() &&
      !remark.says.has_substance() && remark.says.denied.empty() &&
      std::ranges::all_of(parts, &Branch::may_locate) &&
      (remark.says.is_placed() || remark.is_defining))
    remark.says.traits.insert(Trait::absent);  // "does not occur in the east"
  const bool compares = remark.says.comparison.has_value();
  const int filed = file(remark);
  if (compares) remark.sense = *remark.says.comparison;
  hear_ties(filed, remark, ties, agent.says);

  Remark next{.about = filed,
              .property = remark.property,
              .is_defining = remark.is_defining || filed != remark.about,
              .is_loose = remark.is_loose && filed == the_aquifer,
              .governor = remark.governor};
  Parts modifiers;
  for (const Branch* part : later) {
    if (part->is(Kind::property)) {
      next.verb = remark.verb;
      hear_property(next, *part);
    } else if (part->is_verb()) {
      next.verb = part;
      hear_relatives(*part, describe(next, parts_of(part->children)));
    } else if (!std::ranges::contains(all, part) &&
               (!part->is(Kind::noun) || part->clauses.empty())) {
      modifiers.push_back(part);  // of a complement
    }
  }
  next.verb = nullptr;
  if (!modifiers.empty()) describe(next, modifiers);
  for (const Branch* part : later) {
    if (part->is(Kind::noun)) hear_relatives(*part, filed);
  }
  context_.probability = outer_probability;
  return filed;
}

}  // namespace stratarank::prose
