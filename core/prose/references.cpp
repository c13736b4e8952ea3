// Which known entity a noun or a pronoun means.
#include "prose/listener.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {

int Listener::last_mentioned(const std::function<bool(const Entity&)>& fits) const {
  for (const int entity : mentions_ | std::views::reverse) {
    if (entity > the_aquifer && cast_[entity].is_real() && !cast_[entity].is_incidental &&
        fits(cast_[entity]))
      return entity;
  }
  return nobody;
}

std::vector<int> Listener::meant_by_pronoun(const Branch& pronoun, int other_than) const {
  if (pronoun.is_relative()) return {context_.antecedent == nobody ? topic_ : context_.antecedent};
  const Token& word = pronoun.token;
  const bool is_plural = pronoun.says.is_plural;
  const auto is_other = [&](const Entity& each) { return each.number != other_than; };
  // A mass such as "the sands" may be "it" as well as "they".
  const auto fits = [&](const Entity& each) {
    const auto has_twin = [&] {
      return std::ranges::contains(cast_.account.entities, each.number, &Entity::twin_of);
    };
    return is_other(each) && (each.is_plural == is_plural || (each.has_shape() && has_twin()) ||
                              (!each.has_shape() && (!is_plural || each.rocks.size() > 1)));
  };
  const int last = last_mentioned(is_other);
  const int before_last =
      last_mentioned([&](const Entity& each) { return is_other(each) && each.number != last; });
  if (word.may_be(Cue::latter) && last != nobody) return {last};
  if (word.may_be(Cue::former) && before_last != nobody) return {before_last};
  const bool is_group = fits(cast_[topic_]) && cast_[topic_].has_shape();
  if (word.may_be(Cue::pair) && !is_group && before_last != nobody) {
    // Two things of one kind that were just named make a better pair than any two.
    const auto recent =
        mentions_ | std::views::reverse | std::views::take(7) | std::ranges::to<std::vector>();
    const auto twins = std::ranges::adjacent_find(recent, [&](int one, int other) {
      return one != other && cast_[one].is_planar() && cast_[one].thing == cast_[other].thing &&
             !cast_[one].is_plural && !cast_[other].is_plural;
    });
    if (twins != recent.end() && cast_[last].thing != cast_[before_last].thing)
      return {twins[1], twins[0]};
    return {before_last, last};
  }
  const int subject = context_.subject;
  if (subject > the_aquifer && cast_[subject].is_real() && fits(cast_[subject])) return {subject};
  // "Sand forms the aquifer down to 130 m, where it is floored by clay."
  if (const int outer = context_.last_subject; context_.antecedent != nobody &&
                                               outer > the_aquifer && cast_[outer].is_real() &&
                                               fits(cast_[outer]) && context_.subject == nobody)
    return {outer};
  const int latest = last_mentioned(fits);
  // After "A overlies B", what is "below this" is below both.
  if (word.may_be(Cue::demonstrative) && latest != nobody && !(is_plural && is_group))
    return {latest};
  if (fits(cast_[topic_]) && (topic_ > the_aquifer || !is_plural)) return {topic_};
  const int body =
      last_mentioned([&](const Entity& each) { return fits(each) && each.has_shape(); });
  if (is_plural && is_section_ && body == nobody && cast_.account.is_stacked(topic_) &&
      other_than == nobody)
    return {the_aquifer};
  return {body != nobody && is_plural ? body : latest != nobody ? latest : topic_};
}

int Listener::bed_at_tier(const Description& noun) const {
  if (!noun.tier || noun.tier == Position::centre || !noun.labels.empty() || noun.is(Thing::whole))
    return nobody;
  const bool is_upper = noun.tier == Position::top;
  const auto may_be_meant = [&](const Entity& each) {
    return each.number > the_aquifer && each.is_real() && !each.tier &&
           (!noun.is(Thing::aquifer) || each.typical_log10_k().value_or(-9) > -7);
  };
  const int placed = cast_.latest([&](const Entity& each) {
    return may_be_meant(each) && !each.has_shape() &&
           std::ranges::contains(each.places, Place{.azimuth_deg = is_upper ? 0.0 : 180.0});
  });
  if (placed != nobody) return placed;
  auto beds = cast_.account.from_the_top(cast_.account.stacked(), std::identity());
  std::erase_if(beds, [&](int bed) { return !may_be_meant(cast_[bed]); });
  return beds.size() < 2 ? nobody : is_upper ? beds.front() : beds.back();
}

int Listener::known_in_general(const Description& noun) const {
  const bool has_topic = topic_ > the_aquifer && cast_[topic_].is_real();
  if (noun.is(Thing::filling))
    return cast_.latest([](const Entity& entity) { return entity.has_shape() && !entity.is_part; },
                        has_topic ? topic_ : the_aquifer);
  // "The fresh rock", "the fractured material"
  for (const Trait state : {Trait::massive, Trait::fractured}) {
    if (!noun.is(Thing::material) || !noun.is_definite() || !noun.has(state)) continue;
    const int rock = cast_.latest([&](const Entity& each) {
      return each.has(state) && each.names_rock() && each.number > the_aquifer;
    });
    if (rock != nobody) return rock;
  }
  if (const int bed = is_section_ && noun.is_definite() ? bed_at_tier(noun) : nobody; bed != nobody)
    return bed;
  const bool is_stacked = context_.is_stacking && !noun.is(Thing::aquifer) && !noun.is_definite();
  if (is_section_ && !noun.is(Thing::whole) && (!noun.places.empty() || noun.tier || is_stacked))
    return nobody;
  if (noun.article == Article::demonstrative && has_topic && !noun.is(Thing::whole)) return topic_;
  if (noun.is(Thing::unit)) {
    if (!noun.labels.empty() || !noun.is_definite())
      return !cast_.has_geology() && !is_section_ && !noun.is_plural ? the_aquifer : nobody;
    const auto is_bed = [](const Entity& each) {
      return each.has_conductivity() && !each.is_planar();
    };
    if (noun.is_plural) return the_aquifer;
    // A body in the aquifer is not "the unit".
    if (const int host = cast_[topic_].host;
        !is_section_ && host > the_aquifer && cast_[host].has(Trait::aquifer))
      return host;
    if (has_topic && !cast_[topic_].is_planar() && !context_.setting.is_placed()) return topic_;
    return is_section_ ? cast_.latest(is_bed) : the_aquifer;
  }
  if (!is_section_ || !noun.is(Thing::aquifer)) return the_aquifer;
  // In a section, "the aquifer" is the most conductive bed so far, if any is conductive.
  int best = nobody;
  for (int number = 1; number < cast_.size() && noun.is_definite() && noun.labels.empty();
       ++number) {
    const auto value = cast_[number].is_real() ? cast_[number].typical_log10_k() : std::nullopt;
    if (value > -7 && (best == nobody || value > cast_[best].typical_log10_k())) best = number;
  }
  return best;
}

int Listener::known_as(const Description& noun, bool is_subject, bool is_located) const {
  if (noun.is_negated || noun.article == Article::another) return nobody;
  // "Its gouge", "their gravels": what a body is made of.
  const bool is_substance = !noun.has_shape() && !noun.is_foreign() && !noun.is_placed() &&
                            !noun.is(Thing::unnamed, Thing::background);
  const int owner = context_.subject > the_aquifer ? context_.subject : topic_;
  if (noun.article == Article::possessive && is_substance && cast_[owner].has_shape() &&
      cast_[owner].is_real() && (!cast_[owner].names_rock() || noun.shares_rock_with(cast_[owner])))
    return owner;
  const bool is_placed =
      is_located || context_.setting.is_placed() || (is_subject && context_.has_place);
  // A bare noun with nothing new to tell it apart, as in "Channels are narrow", refers back too.
  const bool is_generic =
      is_subject && noun.article == Article::none && !noun.is_placed() && !noun.azimuth_deg &&
      !noun.count && !noun.width_m && !noun.size_m && !list_start_ &&
      (noun.has_shape()
           ? (noun.is_plural || (!context_.has_outline && !noun.names_rock())) &&
                 !context_.setting.is_placed() && !(context_.is_stacking && context_.is_fronted)
           : !is_placed && !context_.is_stacking);
  const bool is_typical = is_subject && noun.article == Article::indefinite &&
                          noun.is(Thing::lens) && !noun.has_conductivity() && !is_placed;
  if ((!noun.is_general() || !noun.labels.empty() || noun.is(Thing::aquifer)) &&
      (noun.is_definite() || is_generic || is_typical || !noun.labels.empty())) {
    const int known = cast_.recall(noun);
    const bool is_elsewhere = known > the_aquifer && !cast_[known].has_shape() &&
                              are_apart(cast_[known].places, context_.setting.places);
    const bool is_next_in_list =
        list_start_ && is_new(known) && !noun.labels.empty() && cast_[known].labels.empty();
    if (known != nobody && !is_elsewhere && !is_next_in_list) return known;
  }
  // "A conduit system. The system ..."
  if (noun.is(Thing::whole) && noun.is_definite() && !noun.is_placed() && is_subject) {
    const int named = last_mentioned([&](const Entity& each) {
      return each.has_shape() && std::ranges::includes(each.words, noun.words);
    });
    if (named != nobody) return named;
  }
  // "The body", "the layer": whatever was last spoken of.
  if (noun.is(Thing::zone, Thing::layer) && noun.is_definite() && !noun.is_plural && is_subject &&
      noun.rocks.empty() && noun.labels.empty() && !noun.tier && !noun.is_placed() && !is_located &&
      topic_ > the_aquifer && cast_[topic_].is_real() && !cast_[topic_].is_rest &&
      !cast_[topic_].is_background)
    return topic_;
  const bool opens_map = !is_section_ && !cast_.has_geology() && noun.feature.empty();
  if (noun.is(Thing::unnamed))
    return opens_map && is_subject && !noun.labels.empty() ? the_aquifer : nobody;
  if (noun.is_rest && noun.rocks.empty() && !noun.has_shape()) {
    const auto is_ground = [](const Entity& entity) {
      return entity.is_real() && !entity.has_shape() && entity.has_conductivity() &&
             entity.places.empty() && !entity.is_incidental && !entity.is_part &&
             entity.station_of == nobody;
    };
    const auto first = std::ranges::find_if(cast_.account.entities, is_ground);
    return cast_.latest(
        [&](const Entity& entity) { return entity.is_background && is_ground(entity); },
        first == cast_.account.entities.end() ? nobody : first->number);
  }
  // "The fan" or "the valley", unannounced, is the site.
  if (noun.is(Thing::fan, Thing::valley) && noun.is_definite() && !noun.is_plural && opens_map &&
      !noun.has(Trait::continuous) && !noun.is_placed() && !noun.names_rock() &&
      !noun.azimuth_deg && !context_.has_outline)
    return the_aquifer;
  return noun.is_general() ? known_in_general(noun) : nobody;
}

int Listener::split_off_member(const Description& noun) {
  // "Two faults. One is ..., the other ...": each takes the place of one of the group.
  const int group = cast_.latest([](const Entity& each) {
    return each.is_plural && (each.has_shape() || each.is(Thing::aquifer, Thing::unit));
  });
  const int model = noun.tier && is_section_ && context_.last_subject > the_aquifer
                        ? context_.last_subject
                    : group != nobody ? group
                                      : cast_.latest(&Entity::has_shape);
  if (model == nobody) return the_aquifer;
  if (cast_[model].is(Thing::fracture)) return model;
  const Entity& like = cast_[model];
  Description member = like;
  if (model != group) {
    member = {.thing = like.thing, .noun = like.noun};
    if (like.has(Trait::aquifer)) member.traits = {Trait::aquifer};
  } else {
    cast_[group].count = like.count.value_or(Range{2, 2}) + -1;
  }
  member.is_plural = false;
  member.count.reset();
  member.tokens.clear();
  if (noun.azimuth_deg) member.azimuth_deg.reset();
  if (noun.is_placed()) member.places.clear();
  member.absorb(noun);
  return cast_.introduce(member);
}

void Listener::merge(int from, int into) {
  cast_.account.merge(from, into);
  for (int* reference : {&context_.subject, &context_.antecedent, &topic_}) {
    if (*reference == from) *reference = into;
  }
  std::ranges::replace(mentions_, from, into);
  for (auto& [branch, entities] : heard_) std::ranges::replace(entities, from, into);
}

}  // namespace stratarank::prose
