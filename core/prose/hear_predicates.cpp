// How qualities, places and directions are heard.
#include "prose/listener.h"

#include <utility>

namespace stratarank::prose {

void Listener::hear_property(const Phrase& phrase) {
  if (clause_.after_and && clause_.has_verb && verb_follows()) end_clause();
  if (clause_.subject == nobody) {
    const bool is_of_a_body =
        !phrase.token.is_any(Property::conductivity, Property::variance, Property::deviation) &&
        !phrase.token.text.contains("correlation");
    clause_.subject = phrase.refers_back ? topic_
                      : is_of_a_body     ? cast_.latest(&Entity::has_shape, the_aquifer)
                                         : the_aquifer;
    turn_to(clause_.subject, clause_.subject != the_aquifer);
  }
  clause_.property = phrase.token.as<Property>();
  clause_.link.reset();
  clause_.has_unknown_subject = false;
  clause_.waiting.append_range(phrase.says.tokens);
}

void Listener::hear_quality(const Phrase& phrase) {
  Description says = phrase.says;
  drop_link();
  const bool is_size = says.breadth_m || says.width_m || (says.length_m && !clause_.property);
  if (clause_.subject == nobody && is_size && cast_[topic_].has_shape())
    turn_to(clause_.subject = topic_);
  // Of an unknown subject, only a word on conductivity can be about the aquifer.
  if (clause_.has_unknown_subject && !says.has_conductivity() && says.traits.empty()) return;
  if (says.has(Trait::hydraulic)) {
    clause_.is_negated = false;
    return set_aside(says.tokens);
  }
  const bool is_finite_verb = phrase.token.is(Trait::dipping) &&
                              !phrase.token.text.ends_with("ing") &&
                              !phrase.token.text.ends_with("ed");
  if (is_finite_verb) hear_verb();
  if (phrase.token.is(Role::level) && phrase.token.text.ends_with('s') &&
      !phrase.token.text.ends_with("ous"))
    hear_verb();
  if (clause_.subject == nobody && clause_.has_verb && !clause_.has_unknown_subject)
    clause_.subject = the_aquifer;
  continue_predicate();
  if (std::exchange(clause_.is_negated, false)) {
    says.denied = std::exchange(says.traits, {});
    if (says.level) says.level = *says.level > 0 ? -0.8 : unremarkable;
    says.comparison.reset();
    says.rocks.clear();
  }
  if (says.has(Trait::dipping) || says.dip_deg) awaits_dip_ = true;
  if (clause_.change && says.decades) says.comparison.reset();
  say(says);
}

bool Listener::only_locates_a_value() const {
  const auto& trend = remark_.says.trend;
  const bool follows_size =
      at_ > 0 && phrases_[at_ - 1].kind == Kind::quality && phrases_[at_ - 1].says.width_m;
  return (trend && (!trend->ends.empty() || remark_.says.stated)) ||
         (follows_size && !remark_.is_first_mention) || remark_.says.thinning ||
         clause_.change == Change::pinch_out;
}

void Listener::hear_place(Description where) {
  if (drop_link()) return;
  // After "north of the fault", "to the south" is of the fault too.
  const auto& earlier = remark_.says.places.empty() ? last_place_.places : remark_.says.places;
  if (where.places.size() == 1 && earlier.size() == 1 &&
      earlier[0].relation == Place::Relation::beside &&
      where.places[0] == Place{.azimuth_deg = std::fmod(earlier[0].azimuth_deg + 180, 360)}) {
    where.places[0].relation = Place::Relation::beside;
    where.places[0].anchor = earlier[0].anchor;
  }
  if (only_locates_a_value()) {
    const bool is_distance =
        where.places.size() == 1 && where.places[0].reach_m && where.places[0].azimuth_deg == 90;
    if (clause_.change == Change::pinch_out && is_distance) {
      clause_.change.reset();
      const double fraction = std::clamp(where.places[0].reach_m->middle() / width_m_, 0.05, 0.95);
      const bool westward = heading(remark_.says.thins_toward_deg.value_or(90)).x < 0;
      say({.thinning = Range::exactly(1 / (westward ? 1 - fraction : fraction))});
    }
    return say({.tokens = where.tokens});
  }
  if (where.has(Trait::hydraulic)) {
    where.has_unknown_place = true;
    where.traits.clear();
    set_aside(std::exchange(where.tokens, {}));
  }
  if (std::exchange(clause_.is_negated, false) && !cast_[remark_.about].is_negated) {
    for (auto& place : where.places) place.is_inverted = !place.is_inverted;
  }
  const bool is_fronted =
      clause_.subject == nobody && !clause_.has_verb && !says_something(remark_.says);
  const bool leads_next = clause_.after_and && remark_.is_closed && next().kind != Kind::word;
  if (leads_next || (clause_.after_and && clause_.has_verb && verb_follows())) end_clause();
  if (is_fronted || clause_.subject == nobody) {
    if (!says_something(remark_.says)) {
      setting_ = where;
      return;
    }
  }
  if (clause_.after_and && remark_.is_closed && phrases_[at_ - 1].token.is(Grammar::conjunction)) {
    // "tight in the north and in the south": the same again, somewhere else.
    Remark again = remark_;
    again.says.places.clear();
    turn_to(remark_.about);
    if (again.is_first_mention) {
      Entity twin = cast_[again.about];
      twin.places.clear();
      again.about = cast_.introduce(twin);
    }
    remark_ = again;
  }
  if (cast_[remark_.about].is_background && clause_.subject > the_aquifer &&
      !cast_[clause_.subject].is(Thing::foreign)) {
    turn_to(clause_.subject, true);
  }
  remark_.is_closed =
      where.is_placed() && (remark_.is_first_mention || says_something(remark_.says));
  clause_.after_and = false;
  say(where);
}

double Listener::sense_of_more() {
  const Entity& subject = cast_[remark_.about];
  if (clause_.property == Property::conductivity || subject.is(Thing::fracture)) return 1;
  if (clause_.property == Property::thickness || clause_.property == Property::width) return 0;
  const auto log10_k = subject.typical_log10_k();
  return !log10_k || clause_.has_unknown_subject ? 0 : *log10_k > -6 ? 1 : -1;
}

void Listener::hear_change_alone() {
  if (clause_.change == Change::thin) say({.thinning = Range{0.4, 0.8}});
  if (clause_.change == Change::pinch_out) say({.thinning = Range{1.1, 1.6}});
}

void Listener::hear_change(Change change, const Phrase& way, const Description& where) {
  const auto azimuth = way.token.is(Role::way) ? std::optional(way.token.value.low) : std::nullopt;
  const bool of_size =
      clause_.property == Property::thickness || clause_.property == Property::width;
  const bool grows = change == Change::increase || change == Change::rise ||
                     change == Change::thicken || change == Change::coarsen;
  Description says{.tokens = way.says.tokens};
  if (of_size || change >= Change::thin) {
    if (!azimuth) return;
    says.thinning = change == Change::pinch_out ? Range{1.1, 1.6} : Range{0.45, 0.8};
    says.thins_toward_deg = *azimuth + (grows ? 180 : 0);
  } else if (change == Change::rise && !clause_.property && azimuth) {
    says.traits = {Trait::dipping};
    says.dips_toward_deg = *azimuth + 180;
  } else {
    const double sense = change >= Change::coarsen ? 1 : sense_of_more();
    if (sense == 0 || (!azimuth && where.places.empty())) return;
    says.trend = {sense * (grows ? 1 : -1) * (way.is_away && !azimuth ? -1 : 1), azimuth,
                  azimuth ? std::vector<Place>{} : where.places};
  }
  say(says);
}

void Listener::hear_way(const Phrase& way) {
  const auto change = std::exchange(clause_.change, std::nullopt);
  const bool is_dip = std::exchange(awaits_dip_, false);
  if (drop_link()) return;
  if (way.says.has(Trait::hydraulic)) return set_aside(way.says.tokens);
  if (change && std::exchange(clause_.is_negated, false)) return say({.tokens = way.says.tokens});
  Description where = cast_.locate(way, last_subject());
  if (change) return hear_change(*change, way, where);

  const bool has_azimuth = way.token.is(Role::way);
  const double azimuth = way.token.value.low;
  auto& says = remark_.says;
  const bool is_long = cast_[remark_.about].has_shape() || says.has_shape();
  if (says.comparison && !says.is_placed() && (has_azimuth || !where.places.empty())) {
    const bool gains = *std::exchange(says.comparison, std::nullopt) > 0;  // "tighter eastward"
    hear_change(gains ? Change::coarsen : Change::fine, way, where);
  } else if (has_azimuth && is_dip) {
    say({.dips_toward_deg = azimuth, .tokens = way.says.tokens});
  } else if (has_azimuth && (clause_.expects_course || !way.may_be_place)) {
    if (clause_.has_unknown_subject) return;
    if (is_long || clause_.expects_course || says.has(Trait::fractured) || says.length_m ||
        says.has(Trait::large))
      say({.azimuth_deg = azimuth, .tokens = way.says.tokens});
  } else if (!clause_.expects_course) {
    if (way.is_away && !where.places.empty()) where.places[0].is_inverted = true;
    hear_place(where);
  }
}

}  // namespace stratarank::prose
