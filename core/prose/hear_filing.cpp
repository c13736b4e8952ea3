// Which entity a remark is filed under: the one that it is about, or a part of it.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {

int Listener::file(Remark remark) {
  Description& says = remark.says;
  int about = remark.about;
  const Entity& entity = cast_[about];
  if (entity.is_negated || entity.is(Thing::foreign, Thing::evidence))
    return cast_[about].tokens.append_range(says.tokens), about;
  if (context_.is_foreign && (!is_new(about) || entity.is(Thing::unnamed)) &&
      !entity.is_foreign() && !says.stated)
    return set_aside(says.tokens), about;
  if (remark.is_defining || says.has_substance() || says.trend)
    says.probability = std::min(says.probability, context_.probability);
  else
    says.probability = 1;
  const bool has_content = says.has_substance() || says.has(Trait::absent);
  // "The dolomite is fractured in the west" speaks of a part, even if the dolomite is new.
  const bool is_first_rock = cast_.latest([&](const Entity& each) {
    return each.number < about && each.names_rock();
  }) == nobody;
  const bool is_presumed =
      !entity.has_shape() && !entity.is_placed() && entity.is_real() &&
      (remark.is_contrasted || (entity.is_definite() && remark.verb && about == context_.subject &&
                                (entity.labels.empty() || is_first_rock) &&
                                !entity.has(Trait::overlying, Trait::underlying)));
  const bool may_be_part = !remark.is_defining || is_presumed;
  const Description& setting = context_.setting;
  // A depth narrows the stretch of a section that the clause speaks of, and does not replace it.
  const bool is_depth_only = is_section_ && !says.places.empty() &&
                             std::ranges::all_of(says.places, sets_height) &&
                             std::ranges::none_of(setting.places, sets_height);
  if (says.places.empty() && !setting.places.empty()) says.has_unknown_place = false;
  if ((!says.is_placed() || is_depth_only) && has_content && may_be_part && !entity.is_planar() &&
      (about == context_.subject || about == the_aquifer || !remark.verb) &&
      !(entity.places == setting.places && entity.is_rest == setting.is_rest))
    says.absorb(setting);
  if (says.has(Trait::absent)) return file_absence(about, says), about;

  const bool gives_depths =
      is_section_ && about != the_aquifer && !says.places.empty() && sets_height(says.places[0]) &&
      (!entity.has_conductivity() || (says.depth_m && is_new(about) && !remark.is_contrasted));
  const bool is_located = entity.has_shape() &&
                          (!entity.has_conductivity() || entity.is_planar()) &&
                          entity.places.empty() && !remark.is_contrasted;
  if (says.is_placed() && has_content && may_be_part && !gives_depths && !is_located && !says.trend)
    return file_part(about, says);
  if (about == the_aquifer && says.is_placed() && !says.trend) return about;
  // "K is 10 m/d" goes on about the last subject.
  if (about == the_aquifer && remark.is_loose && !says.trend && cast_[topic_].is_real())
    about = topic_;
  Entity& target = cast_[about];
  if (!remark.is_defining && (target.is_placed() || target.is_background) && !target.has_shape() &&
      !says.trend && says.is_placed()) {
    std::erase_if(says.places,
                  [&](const Place& place) { return !is_section_ || !sets_height(place); });
    says.has_unknown_place = says.is_rest = false;
  }
  target.absorb(says);
  return about;
}

int Listener::file_part(int host, const Description& says) {
  int part = cast_.latest([&](const Entity& zone) {
    // "In the east it is frozen to 45 m, and the frozen gravel is tight."
    const bool is_narrowed = zone.is_part && zone.host == host && is_new(zone.number) &&
                             says.places == context_.setting.places &&
                             std::ranges::contains_subrange(zone.places, says.places);
    return !zone.has_shape() && !says.places.empty() &&
           (zone.places == says.places || is_narrowed) &&
           (is_new(zone.number) || (zone.is_part && !says.names_rock()));
  });
  if (part == nobody) {
    part = cast_.introduce(says);
    cast_[part].host = host;
    cast_[part].is_part = true;
  } else {
    cast_[part].absorb(says);
  }
  mentions_.push_back(part);
  return part;
}

void Listener::file_absence(int number, Description says) {
  Entity& entity = cast_[number];
  says.traits.erase(Trait::absent);
  if (number == the_aquifer) return;
  if (!says.is_placed() && !is_new(number)) return;
  if (!says.is_placed()) entity.is_negated = true;
  // A bed that is absent from one end of a section pinches out there.
  const auto stretch =
      is_section_ && says.places.size() == 1 && !entity.is_planar() && !entity.is(Thing::lens)
          ? stretch_of(says.places[0], site_.extent.width())
          : std::nullopt;
  if (stretch && (says.places[0].is_inverted || stretch->low <= 0 || stretch->high >= 1)) {
    const bool is_eastern = (stretch->low > 0) != says.places[0].is_inverted;
    says.soundings = {{.at = stretch->low > 0 ? stretch->low : stretch->high}};
    says.thins_toward_deg = is_eastern ? 90 : 270;
    says.places.clear();
  }
  for (auto& place : says.places) place.is_inverted = !place.is_inverted;
  says.has_unknown_place = says.is_rest = false;
  entity.absorb(says);
}

}  // namespace stratarank::prose
