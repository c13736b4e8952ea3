// What a clause speaks of.
#include "prose/listener.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace stratarank::prose {

std::vector<Remark> Listener::owners_of(const Branch& property, Parts& held) {
  const auto kind =
      property.is(Kind::property) ? property.token.as<Property>() : Property::conductivity;
  std::vector<int> owners;
  held.append_range(parts_of(property.children));
  std::erase_if(held, [&](const Branch* part) {
    if (part->is(Kind::place) && !part->says.depth_m && part->joint == Joint::none &&
        std::ranges::none_of(held,
                             [](const Branch* each) { return each->says.has_conductivity(); }))
      return context_.setting.absorb(locate(*part)), true;
    if (!part->is_link(Link::of, Link::in, Link::on, Link::across) || !owners.empty()) return false;
    for (const Branch& object : part->children) {
      if (const auto where = as_place(object)) {
        context_.setting.absorb(*where);
      } else if (object.is(Kind::noun)) {
        owners.append_range(hear_noun(object));
      }
    }
    return !part->children.empty();
  });
  if (owners.empty() && context_.antecedent > the_aquifer && context_.is_fronted)
    owners = {context_.antecedent};  // "to which 5 m/d is assigned"
  const bool is_of_body = kind > Property::resistance && kind != Property::correlation &&
                          kind != Property::variance && kind != Property::deviation;
  const bool is_loose = owners.empty() && !property.refers_back && kind <= Property::resistance;
  if (owners.empty()) {
    const auto has_outline = [&](const Entity& each) {
      return each.has_shape() || (each.is_structure() && kind == Property::bearing);
    };
    const bool goes_on = property.refers_back ||
                         (is_section_ && is_of_body && kind != Property::bearing) ||
                         (is_of_body && kind != Property::share && has_outline(cast_[topic_]));
    owners = {goes_on ? topic_ : is_of_body ? cast_.latest(has_outline, the_aquifer) : the_aquifer};
  }
  std::vector<Remark> remarks;
  for (const int owner : owners) {
    remarks.push_back({.about = owner, .property = kind, .is_loose = is_loose});
    if (property.is(Kind::property)) remarks.back().says.tokens = property.says.tokens;
  }
  if (property.is(Kind::noun)) set_aside(property.says.tokens);
  return remarks;
}

std::vector<Remark> Listener::hear_subjects(const Clause& clause, Parts& held) {
  const int previous = context_.last_subject;
  std::vector<Remark> remarks;
  // "Within the graben, the rock is tight" is about the graben.
  const auto within = std::ranges::find_if(held, [&](const Branch* part) {
    return part->is_link(Link::in) && !part->children.empty() &&
           heard_.contains(part->children.data());
  });
  const int container = within == held.end() ? nobody : heard_[(*within)->children.data()].front();
  // After "everywhere except the northeast", "that" is the northeast.
  const auto is_excepted = [&](const Branch& subject) {
    auto places = last_place_.places;
    for (auto& place : places) place.is_inverted = true;
    return subject.is_pronoun() && subject.token.may_be(Cue::demonstrative) &&
           !subject.is_relative() && !places.empty() && cast_[topic_].places == places;
  };
  for (const Branch& subject : clause.subjects) {
    const bool is_property = subject.is(Kind::property) || subject.says.is(Thing::evidence);
    if (is_property) {
      // "Bores that miss them are dry" tells of the ground elsewhere.
      if (!subject.clauses.empty() && has_part(subject.clauses[0], [](const Branch& part) {
            return part.token.may_be(Cue::exception);
          }))
        context_.setting = {.is_rest = true};
      if (!subject.is_negated) remarks.append_range(owners_of(subject, held));
    } else if (const auto where = as_place(subject); where && where->is_placed()) {
      context_.setting = *where;
      held.append_range(parts_of(subject.children) | std::views::filter([](const Branch* part) {
                          return !part->is_link(Link::of) && !part->may_locate();
                        }));
      remarks.emplace_back();
    } else if (is_excepted(subject)) {
      context_.setting = {.places = last_place_.places, .tokens = subject.says.tokens};
      remarks.emplace_back();
    } else {
      const bool is_it = subject.is_pronoun() && !subject.is_relative() && !subject.says.is_plural;
      for (const int entity : hear_noun(subject)) {
        remarks.push_back({.about = entity, .property = is_it ? topic_property_ : std::nullopt});
        // "The hills in the east are granite."
        const Entity& found = cast_[entity];
        if (!found.is(Thing::landmark) || !found.feature.empty() || clause.predicates.empty() ||
            !(clause.predicates[0].token.is(Grammar::copula) || clause.predicates[0].is_passive) ||
            std::ranges::all_of(clause.predicates[0].children, &Branch::may_locate))
          continue;
        context_.setting = {.places = found.places, .has_unknown_place = found.places.empty()};
        remarks.back().about = the_aquifer;
      }
    }
  }
  if (clause.subjects.empty()) {
    // "Dips east." goes on about the topic, and "tight in the east" about a place.
    const bool is_of_place =
        context_.setting.is_placed()
            ? clause.joint == Joint::none ||
                  (!clause.opening.empty() && !clause.opening[0].has_link)
            : has_part(clause, &Branch::may_locate) &&
                  has_part(clause, [](const Branch& part) { return part.says.has_conductivity(); });
    const bool changes = clause.predicates.empty() && has_part(clause, [](const Branch& part) {
                           return part.is_word(Role::change);
                         });
    remarks.push_back({.about = is_of_place || changes ? the_aquifer
                                : previous != nobody   ? previous
                                                       : topic_});
    if (context_.antecedent != nobody) remarks[0].about = context_.antecedent;
    // "Cut by dikes, strike N60E."
    if (const int body = cast_.latest(&Entity::has_shape);
        body >= context_.first_entity && context_.has_outline && !clause.predicates.empty() &&
        !held.empty() && held[0]->is_verb())
      describe(std::exchange(remarks[0], {.about = body}), std::exchange(held, {}));
    // "The best yields are in the fault."
    if (!clause.predicates.empty() && !held.empty() && held[0]->is(Kind::quality) &&
        held[0]->says.level && context_.antecedent == nobody)
      remarks[0] = {.property = Property::conductivity};
  }
  for (auto& remark : remarks) {
    if (container == nobody || remark.about == container) continue;
    const Entity& entity = cast_[remark.about];
    const bool is_ground = remark.about == the_aquifer;
    if (is_ground || (!is_new(remark.about) && !entity.has_shape() && cast_[container].is_real() &&
                      !is_section_)) {
      if (cast_[container].is_real())
        remark = {.about = container, .property = remark.property, .says = remark.says};
      std::erase_if(held, [](const Branch* part) { return part->is_link(Link::in); });
    }
  }
  return remarks;
}

}  // namespace stratarank::prose
