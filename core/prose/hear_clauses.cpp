// How sentences and clauses are heard: their settings and their lists.
#include "prose/listener.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace stratarank::prose {
namespace {

bool stacks(const Branch& part) { return part.is_word(Link::above, Link::below, Link::between); }

/// By its verb, or as in "eastward it is finer".
bool tells_of_change(const Clause& clause) {
  const auto changes = [](const Branch& part) {
    return part.is_word(Role::change, Link::grades_into);
  };
  const auto compares = [](const Branch& part) {
    return part.is(Phrase::Kind::quality) && part.says.comparison && !part.says.decades;
  };
  const auto is_than = [](const Branch& part) { return part.is_link(Link::than); };
  const bool opens_with_way = !clause.opening.empty() && clause.opening[0].token.is(Role::way);
  return has_part(clause, changes) ||
         (opens_with_way && has_part(clause, compares) && !has_part(clause, is_than));
}

}  // namespace

bool has_part(const Clause& clause, const std::function<bool(const Branch&)>& fits) {
  const auto has = [&](const Branch& branch) {
    return fits(branch) || std::ranges::any_of(branch.children, fits);
  };
  return std::ranges::any_of(clause.opening, fits) || std::ranges::any_of(clause.subjects, has) ||
         std::ranges::any_of(clause.predicates, has);
}

Parts parts_of(const std::vector<Branch>& branches) {
  Parts parts;
  for (const auto& branch : branches) parts.push_back(&branch);
  return parts;
}

Account Listener::run(const std::vector<Sentence>& sentences) {
  for (const auto& sentence : sentences) {
    first_of_sentence_ = cast_.size();
    if (sentence.is_list && !list_start_) list_start_ = mentions_.size();
    context_ = {};
    for (const auto& clause : sentence.clauses) {
      // A place that opened the sentence holds through "and".
      const bool goes_on = clause.joint <= Joint::conjunction;
      hear_clause(clause, {.last_subject = context_.subject,
                           .setting = goes_on ? context_.setting : Description{}});
    }
    if (list_start_) order_list();
  }
  return std::move(cast_.account);
}

Parts Listener::hear_opening(const Clause& clause) {
  const bool changes = tells_of_change(clause);
  const bool is_note = clause.subjects.empty() && clause.predicates.empty();
  Parts held;
  Description setting;
  for (const Branch& part : clause.opening) {
    const Branch* inner = part.clauses.empty() || part.is_verb() ? nullptr : &part;
    if (inner) {  // "Where it is cemented, ..."
      setting.has_unknown_place = setting.places.empty();
    } else if (part.is_order() || (list_start_ && part.is(Kind::way) && !part.may_be_place)) {
      list_azimuth_deg_ = part.is(Kind::way)                 ? part.token.value.low
                          : part.token.is(Grammar::downward) ? 180
                                                             : 0;
      cast_[the_aquifer].tokens.append_range(part.says.tokens);
    } else if (part.is_word(Grammar::there)) {
      setting.absorb(last_place_);
      if (is_section_ && context_.is_stacking) std::erase_if(setting.places, sets_height);
    } else if (part.is(Kind::place) && !held.empty() && held.back()->is(Kind::way) &&
               part.says.places == held.back()->says.places) {
      set_aside(part.says.tokens);  // "toward the coast in the west"
    } else if (part.may_locate() && !is_note && (part.is(Kind::place) || !changes)) {
      const Description where = locate(part);
      where.has(Trait::hydraulic) ? set_aside(where.tokens) : setting.absorb(where);
      if (!setting.places.empty()) setting.has_unknown_place = false;
    } else {
      held.push_back(&part);
      // Its objects come first, so that "below it" does not mean the subject.
      const auto hear_objects = [&](const Branch& link) {
        for (const Branch& object : link.children) {
          if (object.is(Kind::noun) && !is_note && !as_place(object)) hear_noun(object, nobody);
        }
      };
      if (part.is_link() || part.is_verb()) hear_objects(part);
      if (part.is_verb()) std::ranges::for_each(part.children, hear_objects);
    }
  }
  if (setting.is_placed()) context_.setting = setting;
  return held;
}

void Listener::spread_setting(const Clause& clause) {
  const Description& setting = context_.setting;
  if (!setting.is_placed()) return;
  const int subject = std::max(context_.subject, 0);
  const bool is_passive = !clause.predicates.empty() && clause.predicates[0].is_passive &&
                          clause.predicates[0].token.is(Role::link);
  for (int number = context_.first_entity; number < cast_.size(); ++number) {
    Entity& entity = cast_[number];
    // "South of the moraine lies an apron, gravel near the moraine": the side is the wider place.
    if (number == subject && entity.places.size() == 1 && setting.places.size() == 1 &&
        setting.places[0].relation == Place::Relation::beside &&
        entity.places[0].relation == Place::Relation::near &&
        entity.places[0].anchor == setting.places[0].anchor && !entity.places[0].reach_m)
      entity.places.clear();
    const bool is_host =
        entity.is_background && number != subject && !cast_[subject].is(Thing::lens);
    const bool is_backdrop = number == subject && is_passive && entity.is_definite() &&
                             !entity.has_shape() && number + 1 < cast_.size();
    // A stated depth says more than "at the base".
    const bool is_refined = number == subject && is_section_ &&
                            std::ranges::all_of(entity.places,
                                                [](const Place& place) {
                                                  return sets_height(place) && !place.reach_m;
                                                }) &&
                            !entity.is_rest && !entity.has_unknown_place;
    if ((!entity.is_placed() || is_refined) && !is_host && !is_backdrop &&
        !cast_.account.has_parts(number) && entity.feature.empty() &&
        !std::ranges::contains(setting.places, entity.name, &Place::anchor) &&
        !(setting.is_rest && entity.has_shape() && !entity.is(Thing::layer)))
      entity.absorb(setting);
  }
  Entity& known = cast_[subject];
  if (subject > the_aquifer && known.is_real() && !known.is_placed() && !known.has_shape() &&
      setting.is_rest && !cast_.account.has_parts(subject))
    known.absorb(setting);
}

void Listener::hear_clause(const Clause& clause, Context context) {
  const bool is_main = context.antecedent == nobody;
  const Context outer = std::exchange(context_, std::move(context));
  context_.first_entity = cast_.size();
  context_.has_place = has_part(clause, &Branch::may_locate);
  context_.is_stacking = has_part(clause, stacks);
  context_.has_outline = has_part(clause, [](const Branch& part) {
    return part.is_word(Grammar::runs, Link::across, Link::cuts) || part.says.has_outline();
  });
  context_.is_fronted = !clause.opening.empty();
  Parts held = hear_opening(clause);
  auto subjects = hear_subjects(clause, held);
  const std::size_t first_mention = mentions_.size();
  // What two subjects separate, or what separates them, lies between them.
  const bool is_pair = subjects.size() == 2 && !clause.predicates.empty() &&
                       clause.predicates[0].token.is(Link::separates) &&
                       clause.predicates[0].is_passive;
  for (auto& subject : subjects) {
    const Entity& entity = cast_[subject.about];
    const bool is_unknown = entity.is(Thing::unnamed) && !entity.has_conductivity() &&
                            entity.labels.empty() && entity.feature.empty() &&
                            !clause.predicates.empty() &&
                            !clause.predicates[0].token.is_any(Grammar::copula, Role::link);
    context_.is_foreign = entity.is(Thing::foreign, Thing::recharge, Thing::leakage) || is_unknown;
    if (is_unknown) cast_[subject.about].is_incidental = true;
    context_.subject = subject.about;
    if (is_pair) context_.partner = subjects[&subject == subjects.data() ? 1 : 0].about;
    subject.is_defining =
        is_new(subject.about) && !(clause.is_local && subject.about < context_.first_entity);
    // A way or a value before the subject belongs to the verb, and a link to the subject.
    Parts early = held;
    std::erase_if(early, [&](const Branch* part) {
      return !clause.predicates.empty() &&
             (part->is(Kind::way) || part->is_link(Link::from) || subject.property);
    });
    if (!early.empty()) {
      const int about = describe(subject, early);
      if (clause.subjects.empty() && !cast_[about].is_part) context_.subject = about;
    }
    for (const Branch& predicate : clause.predicates) {
      Parts parts;
      if (&predicate == clause.predicates.data())
        std::ranges::copy_if(held, std::back_inserter(parts), [&](const Branch* part) {
          return !std::ranges::contains(early, part);
        });
      parts.append_range(parts_of(predicate.children));
      subject.verb = &predicate;
      subject.about = context_.subject;
      const int about = describe(subject, parts);
      // "The north is sand, and is 20 m thick."
      if (subject.about == the_aquifer && !subject.property && !cast_[about].is_part)
        context_.subject = about;
      subject.is_defining = is_new(context_.subject);
      hear_relatives(predicate, about);
    }
  }
  if (clause.predicates.empty() && subjects.size() > 1) context_.subject = subjects[0].about;
  spread_setting(clause);
  if (!is_main) return void(context_ = outer);
  const int subject = std::max(context_.subject, 0);
  const int newest = cast_.latest([](const Entity& each) { return !each.is_incidental; });
  topic_property_ =
      subjects.empty() || clause.subjects.empty() || clause.subjects[0].says.is(Thing::evidence)
          ? std::nullopt
          : subjects[0].property;
  // "The beds dip east" leaves "it" as it was.
  if (cast_[subject].is(Thing::layer) && cast_[subject].is_plural &&
      !cast_[subject].has_conductivity() && cast_[subject].is_definite())
    return;
  if (subject > the_aquifer && (cast_[subject].is_real() || !cast_[subject].feature.empty()) &&
      !(cast_[subject].is(Thing::unnamed) && newest >= context_.first_entity)) {
    topic_ = subject;
  } else if (newest >= context_.first_entity && !topic_property_) {
    topic_ = newest;
  } else if (subject == the_aquifer && mentions_.size() == first_mention && !subjects.empty() &&
             !subjects[0].property && !context_.setting.is_placed()) {
    topic_ = the_aquifer;
  }
  if (topic_property_ && subject == the_aquifer) topic_property_.reset();
}

void Listener::hear_relatives(const Branch& branch, int antecedent) {
  for (const Clause& clause : branch.clauses) {
    Description setting;
    if (clause.is_local) {
      const Description& latest = last_place_.places.empty() ? cast_[antecedent] : last_place_;
      setting = {.places = latest.places, .has_unknown_place = latest.places.empty()};
      // "Down to 130 m, where it rests on clay" is the depth of neither bed.
      if (is_section_ && has_part(clause, stacks)) std::erase_if(setting.places, sets_height);
    }
    hear_clause(clause, {.antecedent = antecedent,
                         .last_subject = clause.is_local ? context_.subject : nobody,
                         .setting = setting,
                         .probability = context_.probability});
  }
}

void Listener::order_list() {
  std::vector<int> listed;
  for (const int entity : mentions_ | std::views::drop(*list_start_)) {
    const Entity& each = cast_[entity];
    if (entity > the_aquifer && each.is_real() && !each.is_planar() && each.host == nobody &&
        each.station_of == nobody && !each.is_incidental &&
        !std::ranges::contains(listed, entity) &&
        (each.has_conductivity() || each.is(Thing::seal, Thing::aquifer)))
      listed.push_back(entity);
  }
  // A list that is only announced goes on in the sentences that follow.
  if (listed.size() < 2 && list_azimuth_deg_) return;
  list_start_.reset();
  auto way = std::exchange(list_azimuth_deg_, std::nullopt);
  if (listed.size() < 2) return;
  // "Sand, then clay, then sand, and so on" alternate.
  if (listed.size() == 3 && cast_[listed[2]].has(Trait::layered) &&
      cast_[listed[2]].shares_rock_with(cast_[listed[0]]) && !cast_[listed[2]].width_m) {
    cast_[listed[2]].traits.erase(Trait::layered);
    merge(listed[2], listed[0]);
    return void(relate(listed[1], Link::mixed_with, listed[0]));
  }
  const auto& first = cast_[listed.front()].places;
  if (!way && !first.empty() && first[0].relation == Place::Relation::toward)
    way = first[0].azimuth_deg + 180;
  if (!way && !is_section_) return;
  if (const double rise = heading(way.value_or(180)).y; is_section_ && std::abs(rise) > 0.99) {
    if (rise > 0) std::ranges::reverse(listed);
    for (const auto [upper, lower] : listed | std::views::pairwise) {
      if (!std::ranges::contains(cast_.account.stacking, std::array{lower, upper}))
        stack(upper, lower);
    }
    return;
  }
  // Belts side by side: each is painted over the far part of the one before.
  for (const auto& [position, entity] : std::views::enumerate(listed)) {
    const double share = 1 - static_cast<double>(position) / static_cast<double>(listed.size());
    Entity& belt = cast_[entity];
    if (!belt.is(Thing::lens)) belt.thing.reset();
    belt.is_rest = position == 0;
    belt.share = belt.breadth_m = std::nullopt;
    belt.places.clear();
    if (position > 0)
      belt.places = {
          {.azimuth_deg = std::fmod(*way + 360, 360), .share = Range{0.93, 1.07} * share}};
  }
}

Account give_account(const std::vector<Sentence>& sentences, const Site& site) {
  return Listener(site).run(sentences);
}

}  // namespace stratarank::prose
