#include "prose/listener.h"

#include <utility>

namespace stratarank::prose {

Account Listener::run() {
  for (at_ = 0; at_ < phrases_.size(); ++at_) {
    const Phrase& phrase = phrases_[at_];
    switch (phrase.kind) {
      case Kind::noun: hear_noun(phrase.says); break;
      case Kind::property: hear_property(phrase); break;
      case Kind::quality: hear_quality(phrase); break;
      case Kind::place: hear_place(cast_.locate(phrase, last_subject())); break;
      case Kind::way: hear_way(phrase); break;
      case Kind::word: hear_word(phrase); break;
    }
  }
  end_clause();
  return std::move(cast_.account);
}

int Listener::last_subject() const {
  return clause_.subject > the_aquifer && (clause_.has_verb || topic_ == the_aquifer)
             ? clause_.subject
             : topic_;
}

const Phrase& Listener::next() const {
  static const Phrase end;
  return at_ + 1 < phrases_.size() ? phrases_[at_ + 1] : end;
}

void Listener::say(const Description& more) {
  remark_.says.absorb(more);
  remark_.says.probability = std::min(remark_.says.probability, clause_.probability);
  remark_.says.tokens.append_range(std::exchange(clause_.waiting, {}));
}

bool Listener::drop_link() {
  if (clause_.link && !clause_.link->is(Link::cut_by)) clause_.link.reset();
  return clause_.link.has_value();
}

void Listener::set_aside(const std::vector<int>& tokens) {
  cast_.account.untestable.append_range(tokens);
  cast_.account.untestable.append_range(std::exchange(clause_.waiting, {}));
}

void Listener::turn_to(int entity, bool is_first_mention) {
  file_remark();
  remark_ = {.about = entity, .is_first_mention = is_first_mention};
}

bool Listener::says_something(const Description& says) {
  return says.has_conductivity() || says.has_shape() || says.trend || !says.traits.empty() ||
         !says.denied.empty();
}

void Listener::file_remark() {
  Description says = std::exchange(remark_.says, {});
  const int about = remark_.about;
  if (cast_[about].is(Thing::foreign)) return set_aside(says.tokens);
  const bool is_general = cast_[about].is(Thing::whole) || !cast_[about].thing;
  const bool takes_setting =
      remark_.is_first_mention ? !cast_[about].is_background : says_something(says);
  if (!says.is_placed() && takes_setting) says.absorb(setting_);
  if (says.has(Trait::absent)) return file_absence(says);
  if (!remark_.is_first_mention && !says.has_conductivity() && !says.has_shape() && !says.trend)
    says.probability = 1;
  if (cast_[about].is_negated) return cast_[about].tokens.append_range(says.tokens);

  const bool is_new_body = about == the_aquifer && (says.has_shape() || says.is(Thing::background));
  // "The dolomite is fractured in the west" speaks of a part, even if the dolomite is new.
  const bool is_presumed =
      cast_[about].is_definite && is_general && !cast_[about].is_placed() && !setting_.is_placed();
  const bool is_part = says.is_placed() && says_something(says) &&
                       (!remark_.is_first_mention || is_presumed) &&
                       (is_general || says.has_conductivity());
  int filed = about;
  if (is_new_body || is_part) {
    const auto same_place = [&](const Entity& zone) {
      return !zone.has_shape() && !says.has_shape() && !says.places.empty() &&
             zone.places == says.places;
    };
    auto& entities = cast_.account.entities;
    filed = static_cast<int>(
        std::find_if(entities.begin() + first_of_sentence_, entities.end(), same_place) -
        entities.begin());
    if (filed == std::ssize(entities)) {
      cast_.introduce(says);
      cast_[filed].host = about;
    }
    if (about == clause_.subject && is_new_body) clause_.subject = filed;
    if (is_new_body)
      remark_ = {.about = filed, .is_first_mention = true, .compared_with = remark_.compared_with};
  } else if (about == the_aquifer && says.is_placed()) {
    return;
  }
  cast_[filed].absorb(says);
  if (remark_.compared_with != nobody) cast_[filed].compared_with = remark_.compared_with;
  if (!says.places.empty()) last_place_ = {.places = says.places};
}

void Listener::file_absence(Description says) {
  auto& entity = cast_[remark_.about];
  says.traits.erase(Trait::absent);
  if (says.places.empty() && remark_.about != the_aquifer) entity.is_negated = true;
  for (auto& place : says.places) place.is_inverted = !place.is_inverted;
  if (remark_.about != the_aquifer) entity.absorb(says);
}

Account give_account(const std::vector<Phrase>& phrases, const Site& site) {
  return Listener(phrases, site).run();
}

}  // namespace stratarank::prose
