// Which way a body runs or dips, and how a fault has moved.
#include "prose/listener.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

/// Where a place lies, from the middle of the site.
std::optional<Point> point_of(const Description& where, const Site& site, bool is_edge) {
  if (where.places.empty()) return std::nullopt;
  const Place& place = where.places.back();
  if (const auto* feature = site.find_feature(place.anchor); feature && !feature->shapes.empty())
    return bounds(feature->shapes).centre() - site.extent.centre();
  if (place.relation != Place::Relation::toward) return std::nullopt;
  const Point way = heading(place.azimuth_deg);
  return is_edge ? Point{way.x * site.extent.width() / 2, way.y * site.extent.height() / 2}
                 : site.extent.width() / 2 * way;
}

}  // namespace

std::optional<double> Listener::azimuth_of(const Branch& way) {
  if (way.is_order()) return way.token.is(Grammar::downward) ? 180 : 0;
  if (way.token.is(Role::way)) return way.token.value.low;
  if (!way.takes_object) return std::nullopt;
  const auto places = anchored(way.says, parts_of(way.children), way.token).places;
  if (places.empty() || places[0].relation != Place::Relation::toward) return std::nullopt;
  return places[0].azimuth_deg + (way.is_away ? 180 : 0);
}

void Listener::hear_ends(Remark& remark, Parts& parts) {
  const auto end_named = [&](bool is_origin) {
    return std::ranges::find_if(parts, [&](const Branch* part) {
      return (is_origin && part->is_link(Link::from) && part->refers_back) ||
             (part->is_link(is_origin ? Link::from : Link::to) && !part->children.empty() &&
              part->children[0].is(Kind::noun) && !part->children[0].says.has_conductivity()) ||
             (part->is(Kind::way) && !part->says.places.empty() && !part->takes_object &&
              (is_origin ? part->is_away && !part->may_be_place : !part->is_away));
    });
  };
  const auto where_is = [&](const Branch& end) {
    if (end.is(Kind::way)) return end.says;
    if (end.refers_back)
      return Description{.places = last_place_.places, .tokens = end.says.tokens};
    return anchored({.places = {{.relation = Place::Relation::near}}, .tokens = end.says.tokens},
                    parts_of(end.children), end.token);
  };
  const auto origin = end_named(true);
  const auto goal = end_named(false);
  const bool runs =
      remark.has_verb(Grammar::runs, Link::across, Link::cuts) || cast_[remark.about].has_shape();
  if (is_section_ || origin == parts.end() || !runs || remark.has_verb(Link::separates)) return;
  const Description from = where_is(**origin);
  const Description to = goal == parts.end() ? Description{} : where_is(**goal);
  const bool are_edges =
      std::ranges::any_of(from.places, [](const Place& place) { return place.share.has_value(); });
  const auto start = point_of(from, site_, are_edges);
  const auto finish = point_of(to, site_, are_edges);
  const auto way = std::ranges::find_if(parts, [](const Branch* part) {
    return part->is(Kind::way) && part->token.is(Role::way) && !part->is_away;
  });
  const bool only_points = start && finish && !from.places[0].anchor.empty() &&
                           to.places[0].anchor.empty() && !to.places[0].share;
  if (start && finish && !only_points && norm(*finish - *start) > 0) {
    const Point course = *finish - *start;
    // A stated bearing says more than two edges do.
    remark.says.absorb(
        {.azimuth_deg = cast_[remark.about].azimuth_deg.value_or(azimuth_along(course)),
         .tokens = to.tokens});
    parts.erase(goal);
  } else if (way != parts.end() && !from.places.empty() && !from.places[0].anchor.empty()) {
    // "Runs eastward from the marsh"
    remark.says.places.push_back({.relation = Place::Relation::beside,
                                  .azimuth_deg = (*way)->token.value.low,
                                  .anchor = from.places.back().anchor});
  } else if (start && way == parts.end() && (*origin)->is_link() &&
             remark.has_verb(Grammar::runs)) {
    remark.says.azimuth_deg = azimuth_along(-1 * *start);
  } else if (!(*origin)->is_link()) {
    return;
  }
  remark.says.tokens.append_range(from.tokens);
  parts.erase(end_named(true));
}

void Listener::hear_way(Remark& remark, const Branch& way) {
  Description& says = remark.says;
  const Entity& entity = cast_[remark.about];
  if (way.says.has(Trait::hydraulic)) return set_aside(way.says.tokens);
  const auto azimuth = azimuth_of(way);
  const bool is_upright = is_section_ && azimuth && std::abs(heading(*azimuth).y) > 0.99;
  if (azimuth && list_start_ && !way.may_be_place && !way.is_axis &&
      !remark.has_verb(Grammar::runs)) {
    list_azimuth_deg_ = azimuth;
    return cast_[the_aquifer].tokens.append_range(way.says.tokens);
  }
  if (way.is_order())
    return says.absorb({.traits = {Trait::continuous, Trait::spanning}, .tokens = way.says.tokens});
  const bool dips = says.has(Trait::dipping) || says.dip_deg || remark.property == Property::dip ||
                    (entity.has(Trait::dipping) && !entity.dips_toward_deg && !remark.verb);
  if (dips && azimuth && !way.is_axis && !is_upright) {
    says.traits.insert(Trait::dipping);
    return says.absorb(
        {.dips_toward_deg = says.dips_toward_deg.value_or(*azimuth), .tokens = way.says.tokens});
  }
  if (says.dips_toward_deg && !azimuth) return;
  if (dips && way.may_be_place && !azimuth && is_section_) {
    // "Dips away from the crest", "dips to east and west"; but "toward the coast" is no fold.
    if (!way.children.empty() && way.children[0].says.is(Thing::landmark)) return;
    const bool is_outward = way.is_away || way.says.places.size() > 1;
    return says.absorb(
        {.traits = {is_outward ? Trait::arched : Trait::sagging}, .tokens = way.says.tokens});
  }
  if (is_upright && way.may_be_place &&
      remark.has_verb(Grammar::runs, Grammar::copula, Link::fills, Link::across))
    return says.absorb({.traits = {heading(*azimuth).y > 0 ? Trait::roofed : Trait::floored},
                        .tokens = way.says.tokens});
  const bool has_length = entity.has_shape() || says.has_shape() || entity.is_structure();
  const bool is_course =
      !way.may_be_place || remark.property == Property::bearing || says.azimuth_deg ||
      says.has(Trait::large, Trait::continuous, Trait::branching, Trait::meandering) ||
      (has_length && remark.has_verb(Grammar::runs, Link::across, Link::cuts)) ||
      (remark.has_verb(Grammar::runs) && remark.verb->token.ending == Ending::ing && !is_section_);
  if (way.is_away && !way.may_be_place && says.has(Trait::absent))
    return hear_place(remark, way.says);
  if (!is_course) return hear_place(remark, locate(way), way.is_negated);
  if (azimuth && !is_upright) says.absorb({.azimuth_deg = azimuth, .tokens = way.says.tokens});
}

void Listener::hear_throw(Remark& remark, Parts& parts) {
  const auto word = std::ranges::find_if(parts, [](const Branch* part) {
    return part->is(Kind::quality) && part->says.has(Trait::downthrown, Trait::upthrown);
  });
  const Entity& entity = cast_[remark.about];
  const bool has_property =
      remark.property || std::ranges::contains(parts, Kind::property, &Branch::kind);
  const bool drops = remark.has_verb(Change::decrease) && !has_property && is_section_ &&
                     !context_.is_foreign && (entity.is(Thing::fault) || remark.verb->is_passive);
  const bool is_named = word != parts.end() || drops;
  const auto has_fault = [](const Branch* part) {
    return !part->children.empty() && part->children[0].says.is(Thing::fault);
  };
  const bool displaces = remark.has_verb(Link::cuts) &&
                         (entity.is(Thing::fault) || std::ranges::any_of(parts, has_fault));
  if (!is_named && !displaces && remark.property != Property::displacement) return;
  if (context_.is_foreign) return;
  for (const Branch* part : parts) {
    const bool has_block =
        !part->children.empty() && part->children[0].says.is(Thing::graben, Thing::horst);
    if ((has_fault(part) || has_block) && part->is_link())
      hear_noun(part->children[0], remark.about);
  }
  int fault = entity.is(Thing::fault)
                  ? remark.about
                  : cast_.latest([](const Entity& each) { return each.is(Thing::fault); });
  if (fault == nobody && is_named && cast_.is_line(last_anchor_))
    fault = cast_.introduce({.thing = Thing::fault, .noun = "fault", .feature = last_anchor_});
  const int block =
      cast_.latest([](const Entity& each) { return each.is(Thing::graben, Thing::horst); });
  Description moved;
  std::optional<double> side;
  const auto take_side = [&](const std::vector<Place>& places) {
    if (!side && !places.empty() && !places[0].reach_m &&
        std::abs(heading(places[0].azimuth_deg).x) > 0.5 &&
        places[0].relation != Place::Relation::centre)
      side = places[0].azimuth_deg;
    return side.has_value();
  };
  const bool is_raised = word != parts.end() && (*word)->says.has(Trait::upthrown);
  std::erase_if(parts, [&](const Branch* part) {
    if (part->is(Kind::quality) &&
        (part->says.size_m || part->says.offset_m || (is_named && part->says.depth_m))) {
      moved.offset_m = part->says.offset_m.or_else([&] { return part->says.size_m; });
    } else if (is_named && part->is(Kind::way) && part->token.is(Role::way) && !side) {
      if (std::abs(heading(part->token.value.low).x) > 0.5) side = part->token.value.low;
    } else if (!(is_named &&
                 (part->says.has(Trait::downthrown, Trait::upthrown) ||
                  (part->is(Kind::place, Kind::noun) && !side && take_side(part->says.places))))) {
      return false;
    }
    return moved.tokens.append_range(part->says.tokens), true;
  });
  if (is_named && !entity.is(Thing::fault) && !side && take_side(context_.setting.places))
    moved.tokens.append_range(std::exchange(context_.setting, {}).tokens);
  if (is_named && !entity.is(Thing::fault)) take_side(entity.places);
  if (drops) moved.tokens.append_range(remark.verb->says.tokens);
  if (drops) remark.verb = nullptr;
  if (side && fault != nobody && !cast_[fault].downthrown_deg)
    moved.downthrown_deg = *side + (is_raised ? 180 : 0);
  if (block != nobody) cast_[block].absorb({.offset_m = moved.offset_m, .tokens = moved.tokens});
  if (fault != nobody) cast_[fault].absorb(moved);
  if (fault == nobody && block == nobody) remark.says.absorb(moved);
  if (drops)
    std::erase_if(parts, [&](const Branch* part) {
      return part->is(Kind::noun) && (hear_noun(*part, remark.about), true);
    });
}

}  // namespace stratarank::prose
