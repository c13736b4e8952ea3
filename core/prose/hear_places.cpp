// Where a remark holds.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {

using enum Place::Relation;

std::vector<std::string> Listener::anchors_for(const Branch& branch, Description& unnamed) {
  const Description& noun = branch.says;
  unnamed.tokens.append_range(noun.tokens);
  const bool is_described =
      !branch.clauses.empty() ||
      std::ranges::any_of(branch.children, [](const Branch& each) { return !each.may_locate(); });
  if (auto names = cast_.features_named(noun); !names.empty()) {
    if (is_described) hear_noun(branch, context_.subject);
    return names;
  }
  // "The valley" is the site, unless the text has described one.
  if (noun.is(Thing::valley, Thing::fan) && noun.is_definite() && !noun.has(Trait::continuous) &&
      !is_described && cast_.recall(noun) == nobody)
    return unnamed.azimuth_deg = noun.azimuth_deg, std::vector<std::string>{};
  std::vector<std::string> names;
  for (const int number : hear_noun(branch, std::max(context_.subject, 0))) {
    const Entity& found = cast_[number];
    // "West of it" is of the line that was last used so, or else of the latest body.
    const bool is_other_side =
        std::ranges::contains(last_place_.places, beside, &Place::relation) &&
        !branch.says.is_plural;
    if (branch.is_pronoun() && !last_anchor_.empty() && (!found.has_shape() || is_other_side) &&
        found.feature.empty() && !branch.token.may_be(Cue::pair) &&
        !branch.token.may_be(Cue::demonstrative))
      return {last_anchor_};
    if (!found.feature.empty() && (!found.has_shape() || found.is_planar())) {
      names.push_back(found.feature);
    } else if (number > the_aquifer && found.is_real() &&
               (found.has_substance() || found.is_structure())) {
      names.push_back(found.name);
    } else if (number > the_aquifer) {
      unnamed.absorb({.azimuth_deg = found.azimuth_deg, .places = found.places});
      unnamed.has_unknown_place = true;
    }
  }
  return names;
}

Description Listener::anchored(Description where, const Parts& objects, const Token& link) {
  if (where.places.empty()) return where;
  Description unnamed;
  std::vector<std::string> names;
  for (const Branch* object : objects) names.append_range(anchors_for(*object, unnamed));
  where.tokens.append_range(unnamed.tokens);
  const Place first = where.places.front();
  const bool is_planar = !objects.empty() && objects[0]->says.is_planar();
  if ((link.is(Link::astride) && is_planar && !first.reach_m) ||
      (first.relation == between && names.size() < 2))
    return {.is_rest = true, .tokens = where.tokens};
  if (names.empty()) {
    // What is left of "the east of the plain" is the east. A river's course may have been
    // described.
    for (auto& place : where.places)
      place.relation = place.relation == beside ? toward : place.relation;
    std::erase_if(where.places, [](const Place& place) { return place.relation >= inside; });
    // "The flank of the volcano" is not at the two ends of a section.
    if (is_section_ && first.relation >= inside && where.places.size() > 1 &&
        unnamed.has_unknown_place)
      return {.tokens = where.tokens};
    if (first.relation <= near && first.relation >= inside && !first.is_inverted &&
        where.places.empty())
      where.places = unnamed.places;
    if (link.is(Link::along)) where.azimuth_deg = unnamed.azimuth_deg;
    if (where.azimuth_deg && where.places.empty()) where.places = {{.relation = centre}};
    where.is_rest = first.is_inverted;
    where.has_unknown_place = where.places.empty() && !where.is_rest && unnamed.has_unknown_place;
    return where;
  }
  last_anchor_ = names.back();
  // A dike's "margins" are the rock beside it.
  if (is_planar && where.places.size() == 2 && where.places[1].relation == margin)
    where.places = {{.relation = near}};
  // Whatever is outside two lines is not between them.
  const bool is_outside = names.size() == 2 && link.is(Link::outside) && cast_.is_line(names[0]);
  if (first.relation == between || is_outside) {
    where.places = {{.relation = between,
                     .anchor = names[0],
                     .second_anchor = names[1],
                     .is_inverted = is_outside}};
    return where;
  }
  const auto places = std::exchange(where.places, {});
  for (const auto& name : names) {
    for (Place place : places) {
      if (place.relation >= inside) place.anchor = name;
      if (place.relation == inside && cast_.is_line(name)) place.relation = near;
      where.places.push_back(place);
    }
  }
  return where;
}

Description Listener::locate(const Branch& place) {
  Description where = place.says;
  if (place.refers_back) {
    const int owner =
        context_.subject > the_aquifer && !is_new(context_.subject) ? context_.subject : topic_;
    Branch pronoun{{.kind = Kind::noun,
                    .says = {.article = Article::pronoun, .is_plural = cast_[owner].is_plural}}};
    where = anchored(where, {&pronoun}, place.token);
    heard_.erase(&pronoun);
  } else if (place.takes_object) {
    where = anchored(where, parts_of(place.children), place.token);
  }
  if (place.is(Kind::way) && place.is_away) {
    for (auto& each : where.places) each.is_inverted = true;
    if (where.has_unknown_place) where = {.is_rest = true, .tokens = where.tokens};
  }
  // After "north of the fault", "to the south" is of the fault too.
  const auto& earlier = last_place_.places;
  if (where.places.size() == 1 && earlier.size() == 1 && earlier[0].relation == beside &&
      where.places[0].relation == toward && !where.places[0].share &&
      turn_between(where.places[0].azimuth_deg, earlier[0].azimuth_deg) > 170) {
    where.places[0].relation = beside;
    where.places[0].anchor = earlier[0].anchor;
  }
  // So is "beyond the line".
  if (where.places.size() == 1 && earlier.size() == 1 && earlier[0].relation == beside &&
      where.places[0].is_inverted && !where.places[0].reach_m &&
      where.places[0].anchor == earlier[0].anchor && !place.is(Kind::way))
    where.places = {{.relation = beside,
                     .azimuth_deg = std::fmod(earlier[0].azimuth_deg + 180, 360),
                     .anchor = earlier[0].anchor}};
  if (where.is_placed()) last_place_ = {.places = where.places};
  // "Except in the south, where ..." goes on to speak of the south.
  for (auto& each : last_place_.places)
    each.is_inverted =
        each.is_inverted && each.relation == near && !place.token.may_be(Cue::exception);
  return where;
}

std::optional<Description> Listener::as_place(const Branch& branch) const {
  if (!branch.is(Kind::noun) || branch.is_negated) return std::nullopt;
  Description noun = cast_.with_feature(branch.says);
  // "Two basins. The western one ..."
  if (noun.is_member && !is_section_ && !noun.places.empty() &&
      cast_.latest(&Entity::has_shape) == nobody)
    noun.thing = Thing::whole;
  if (!noun.is(Thing::whole, Thing::material) || noun.has_substance() || !noun.feature.empty() ||
      (noun.is(Thing::material) && is_section_ && !noun.is_definite()))
    return std::nullopt;
  for (const Branch& child : branch.children) {
    if (!child.is_link(Link::of) || child.children.empty()) continue;
    const auto owner = as_place(child.children[0]);
    if (!owner && !child.children[0].says.is(Thing::unnamed, Thing::landmark)) return std::nullopt;
    noun.absorb(owner.value_or(Description{.tokens = child.children[0].says.tokens}));
  }
  if (!std::ranges::all_of(branch.children,
                           [](const Branch& child) { return child.is_link(Link::of); }) ||
      !branch.clauses.empty())
    return std::nullopt;
  return Description{.places = noun.places, .is_rest = noun.is_rest, .tokens = noun.tokens};
}

void Listener::hear_place(Remark& remark, Description where, bool is_negated) {
  if (where.has(Trait::hydraulic)) return set_aside(where.tokens);
  if (is_negated && remark.says.has_substance()) return;  // "tight in the west but not in the east"
  if (remark.has_verb(Link::flanks) && remark.verb->is_passive)
    where.is_rest = false;  // "is flanked on both sides"
  if (is_negated) where.traits.insert(Trait::absent);
  for (auto& place : where.places) {
    if (remark.has_verb(Link::flanks) && place.relation == inside) place.relation = near;
  }
  // "Crops out in the west" tells where a bed reaches the surface.
  const auto stretch = [&](const Place& place) { return stretch_of(place, site_.extent.width()); };
  if (is_section_ && remark.says.has(Trait::exposed) && !where.places.empty() &&
      std::ranges::all_of(where.places,
                          [&](const Place& place) { return stretch(place).has_value(); })) {
    for (const Place& place : std::exchange(where.places, {}))
      where.soundings.push_back({Property::top, stretch(place)->middle(), 0});
  }
  remark.says.absorb(where);
}

void Listener::hear_soundings(Remark& remark, Parts& parts) {
  const Entity& entity = cast_[remark.about];
  if (!is_section_ || entity.is_planar() ||
      entity.is(Thing::lens, Thing::valley, Thing::dome, Thing::channel) ||
      (entity.is_plural && entity.has_shape() && !entity.is(Thing::layer)))
    return;
  const bool is_contact = remark.property == Property::top || remark.property == Property::base;
  const bool slopes =
      is_contact || entity.has(Trait::dipping) || remark.has_verb(Role::change) ||
      std::ranges::any_of(parts, [](const Branch* part) { return part->says.has(Trait::dipping); });
  // The parts, with those of "from 20 m in the west" in the place of the link.
  Parts flat;
  for (const Branch* part : parts) {
    const bool is_staged = part->is_link(Link::from, Link::to) && !part->children.empty() &&
                           part->children[0].says.width_m && part->children[0].is(Kind::quality);
    flat.push_back(is_staged ? part->children.data() : part);
    if (is_staged) flat.append_range(parts_of(part->children[0].children));
  }
  const auto points_of = [&](const Description& where) {
    std::vector<double> points;
    for (const Place& place : where.places) {
      const auto stretch = stretch_of(place, site_.extent.width());
      if (!stretch || place.is_inverted || where.places.size() > 2 ||
          where.places[0].relation >= inside)
        return std::vector<double>{};
      points.push_back(stretch->low <= 0 ? 0.02 : stretch->high >= 1 ? 0.98 : stretch->middle());
    }
    return points;
  };
  const auto is_measure = [&](const Branch* part) {
    return (part->says.depth_m && part->says.depth_m->span() == 0 && slopes) ||
           (part->is(Kind::quality) && part->says.width_m);
  };
  for (auto part = flat.begin(); part != flat.end(); ++part) {
    if (!is_measure(*part)) continue;
    const auto end = std::find_if(std::next(part), flat.end(), [&](const Branch* each) {
      return !each->may_locate() || is_measure(each);
    });
    const auto place = std::find_if(
        std::next(part), end, [&](const Branch* each) { return !points_of(each->says).empty(); });
    const bool is_depth = (*part)->says.depth_m.has_value();
    auto points = place != end                          ? points_of((*place)->says)
                  : !is_new(remark.about) || is_contact ? points_of(context_.setting)
                                                        : std::vector<double>{};
    if (points.empty() && is_contact) points = {0.5};
    if (points.empty()) continue;
    const Property of = !is_depth && !is_contact ? Property::thickness
                        : is_contact             ? *remark.property
                                                 : Property::top;
    for (const double at : points)
      remark.says.soundings.push_back(
          {of, at, (is_depth ? (*part)->says.depth_m : (*part)->says.width_m)->middle()});
    for (const Branch* used : std::ranges::subrange(part, place == end ? std::next(part) : end)) {
      remark.says.tokens.append_range(used->says.tokens);
      std::erase_if(parts, [&](const Branch* each) {
        return each == used || (each->is_link() && each->children.data() == used);
      });
    }
  }
}

}  // namespace stratarank::prose
