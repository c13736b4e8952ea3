// Gradual changes, and the stages that they pass through.
#include "prose/scene_builder.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

/// The side of the site that an entity is at, if it is at one.
std::optional<double> side_of(const Entity& entity, double height_m) {
  const auto is_other = [&](const Place& each) {
    return each.is_inverted || each.azimuth_deg != entity.places[0].azimuth_deg ||
           !each.anchor.empty();
  };
  if (entity.places.empty() || std::ranges::any_of(entity.places, is_other)) return std::nullopt;
  const Place& place = entity.places[0];
  if (place.relation == Place::Relation::toward) return place.azimuth_deg;
  if (place.relation != Place::Relation::interval) return std::nullopt;
  return place.azimuth_deg + (place.reach_m->high < height_m / 2 ? 180 : 0);
}

bool is_on_axis(std::optional<double> side_deg, double azimuth_deg) {
  return side_deg && std::abs(std::remainder(*side_deg - azimuth_deg, 180)) < 50;
}

}  // namespace

std::optional<double> SceneBuilder::azimuth_of_change(int owner,
                                                      const std::vector<int>& stages) const {
  const Entity& entity = entities_[owner];
  if (entity.trend && entity.trend->azimuth_deg) return entity.trend->azimuth_deg;
  if (stages.empty()) return std::nullopt;
  const auto first = side_of(entities_[stages.front()], site_.extent.height());
  const auto last = side_of(entities_[stages.back()], site_.extent.height());
  if (last && (stages.size() > 1 || stages.front() != owner)) return last;
  if (first && stages.size() > 1 && entities_[stages.back()].places.empty()) return *first + 180;
  return entity.is(Thing::fan) ? entity.azimuth_deg : std::nullopt;
}

void SceneBuilder::loosen_stages(int owner, const std::vector<int>& stages) {
  const bool is_range =
      std::ranges::none_of(
          stages, [&](int stage) { return stage != owner && entities_[stage].is_placed(); }) &&
      stages.front() != owner;
  for (const int stage : stages) {
    Entity& entity = entities_[stage];
    entity.station_of = nobody;
    entity.traits.insert(Trait::gradational);
    if (stage == owner) continue;
    if (is_range) {
      account_.merge(stage, owner);
    } else if (!entity.is_placed()) {
      entity.flanks = entities_[owner].name;
    } else if (stages.front() != owner) {
      entity.host = owner;
      entity.is_part = true;
    }
  }
}

void SceneBuilder::fit_trend(int owner, std::vector<int> stages, double azimuth_deg) {
  Entity& entity = entities_[owner];
  const auto side = [&](const Entity& each) { return side_of(each, site_.extent.height()); };
  // "Gravel in the north. Southward it fines": the gravel is one end of the change.
  for (const int zone : those([&](const Entity& each) {
         return !each.has_shape() && each.has_conductivity() && each.station_of == nobody &&
                is_on_axis(side(each), azimuth_deg);
       })) {
    const bool belongs = entities_[zone].is_part
                             ? entities_[zone].host == owner || entities_[zone].host == the_aquifer
                             : !entity.has_conductivity();
    if (zone == owner || !belongs || account_.is_stacked(zone)) continue;
    if (!middle_of(zone)) {  // "coarsest in the north" says no more than the change does
      entity.absorb({.decades = entities_[zone].decades, .tokens = entities_[zone].tokens});
      entities_[zone].is_gone = true;
      continue;
    }
    std::erase(stages, owner);
    stages.insert(
        turn_between(*side(entities_[zone]), azimuth_deg) > 90 ? stages.begin() : stages.end(),
        zone);
  }
  // "Grades to lower values in the east" tells only which way it goes.
  if (!stages.empty() && stages.back() != owner && !middle_of(stages.back()) &&
      entities_[stages.back()].comparison) {
    Entity& last = entities_[stages.back()];
    if (!entity.trend || entity.trend->strength == 0)
      entity.trend = Trend{*last.comparison, azimuth_deg};
    entity.tokens.append_range(last.tokens);
    last.is_gone = true;
  }
  std::erase_if(stages, [&](int stage) { return !middle_of(stage); });
  // Values that were stated outrank those of the rocks between.
  const auto is_stated = [&](int stage) { return entities_[stage].stated.has_value(); };
  std::vector<int> ends = stages;
  if (std::ranges::count_if(stages, is_stated) >= 2) std::erase_if(ends, std::not_fn(is_stated));
  double strength = entity.trend ? entity.trend->strength : 0;
  std::optional<Range> values =
      entity.stated && entity.stated->span() > 0 && ends.size() < 2 ? entity.stated : std::nullopt;
  // So does one stated range, which is that of the whole change.
  const auto ranged = std::ranges::find_if(
      stages, [&](int stage) { return is_stated(stage) && entities_[stage].stated->span() >= 1; });
  if (ranged != stages.end() && std::ranges::count_if(stages, is_stated) == 1) {
    values = entities_[*ranged].stated;
    if (strength == 0 && ends.size() >= 2)
      strength = middle_of(ends.back()) > middle_of(ends.front()) ? 1 : -1;
  } else if (ends.size() >= 2 && middle_of(ends.front()) != middle_of(ends.back())) {
    const double change = *middle_of(ends.back()) - *middle_of(ends.front());
    values = Range::between(*middle_of(ends.front()), *middle_of(ends.back()));
    if (strength == 0) strength = change > 0 ? 1 : -1;
    if (!is_stated(ends.front()) || !is_stated(ends.back())) {
      for (const int stage : ends) values = values->joined(Range::exactly(*middle_of(stage)));
      values = Range{-0.5, 0.5} * std::max(values->span(), 0.12 * scale_.span()) + values->middle();
    }
  } else if (ends.size() == 1 && strength != 0 && !values &&
             (ends[0] != owner || is_on_axis(side(entity), azimuth_deg))) {
    const Entity& end = entities_[ends[0]];
    const bool is_start = side(end) ? turn_between(*side(end), azimuth_deg) > 90 : end.is_origin;
    const double change =
        entity.decades.value_or(scale_.of_comparison(1.5)).middle() * (strength > 0 ? 1 : -1);
    values =
        Range::between(*middle_of(ends[0]), *middle_of(ends[0]) + (is_start ? change : -change));
  }
  // A value that is stated for one side holds over that side, and not only at the very edge.
  for (const int stage : stages) {
    const Entity& end = entities_[stage];
    if (!values || (is_section_ && is_on_axis(azimuth_deg, 0)) || !end.stated ||
        end.stated->span() >= 1 || !is_on_axis(side(end), azimuth_deg) ||
        end.places[0].relation != Place::Relation::toward || entity.has_shape() ||
        account_.is_stacked(owner) ||
        (stage != owner && !entity.places.empty() && !is_on_axis(side(entity), azimuth_deg)))
      continue;
    Entity plateau{{.stated = end.stated,
                    .places = {{.azimuth_deg = *side(end),
                                .share = end.places[0].share.value_or(Range{0.2, 0.3})}},
                    .tokens = end.tokens},
                   "end of trend"};
    plateau.is_part = true;
    plateau.host = the_aquifer;
    add_entity(std::move(plateau));
  }
  if ((!entity.has_shape() || entity.is(Thing::fan)) && is_on_axis(side(entity), azimuth_deg) &&
      (values || entity.places[0].relation == Place::Relation::toward))
    entity.places.clear();
  for (const int stage : stages) {
    if (stage == owner) continue;
    entity.tokens.append_range(entities_[stage].tokens);
    account_.restack(stage, owner);
    entities_[stage].is_gone = true;
  }
  entity.trend = strength == 0 ? std::nullopt : std::optional(Trend{strength, azimuth_deg});
  if (!values) return;
  if (!entity.decades || std::ranges::count_if(stages, is_stated) >= 2)
    entity.decades = Range::exactly(values->span());
  entity.stated = Range::exactly(values->middle());
  entity.comparison.reset();
}

void SceneBuilder::share_depths(const std::vector<int>& beds) {
  const auto places = entities_[beds[0]].places;
  if (places.size() != 1 || !places[0].reach_m ||
      !std::ranges::all_of(beds, [&](int bed) { return entities_[bed].places == places; }))
    return;
  const auto depth_at = [&](double position) {
    return places[0].reach_m->at(position / static_cast<double>(beds.size()));
  };
  for (double position = 0; const int bed : beds) {
    entities_[bed].places[0].reach_m = {depth_at(position), depth_at(position + 1)};
    ++position;
  }
}

void SceneBuilder::resolve_trends() {
  // A change in "the sediments" is one in the only rock that there is.
  const auto grounds = those([](const Entity& each) {
    return each.has_conductivity() &&
           (each.is(Thing::fan) || (!each.has_shape() && !each.is_placed())) &&
           each.station_of == nobody && !each.is_incidental;
  });
  const bool has_stations =
      !those([](const Entity& each) { return each.station_of == the_aquifer; }).empty();
  if (has_stations && grounds.size() == 1 && !entities_[0].has_conductivity() &&
      account_.stacking.empty() && !entities_[grounds[0]].is_rest) {
    entities_[grounds[0]].trend = std::exchange(entities_[0].trend, std::nullopt);
    for (auto& entity : entities_)
      entity.station_of = entity.station_of == the_aquifer ? grounds[0] : entity.station_of;
  }
  // A rock that fines across a fan is the fan.
  const auto fans = those([](const Entity& each) {
    return each.is(Thing::fan) && !each.has_conductivity() && !each.is_plural;
  });
  const auto fining = those([&](const Entity& each) {
    return !each.has_shape() && (each.trend || !those([&](const Entity& other) {
                                                  return other.station_of == each.number;
                                                }).empty());
  });
  if (!fans.empty() && !fining.empty() && !is_section_) {
    entities_[fans[0]].places.clear();
    account_.merge(fining[0], fans[0]);
  }
  for (int owner = 0; owner < std::ssize(entities_); ++owner) {
    Entity& entity = entities_[owner];
    auto stages = those([&](const Entity& each) { return each.station_of == owner; });
    if (entity.is_gone || (stages.empty() && !entity.trend)) continue;
    if (entity.has_conductivity() && (stages.empty() || !entities_[stages[0]].is_origin))
      stages.insert(stages.begin(), owner);
    const auto azimuth = azimuth_of_change(owner, stages);
    const bool is_upright = is_section_ && azimuth && is_on_axis(azimuth, 0);
    const auto rocks =
        std::ranges::count_if(stages, [&](int stage) { return !entities_[stage].rocks.empty(); });
    // What a band in the middle "passes into" at one side is another zone.
    const bool is_inner_band = !is_section_ && !entity.has_shape() && entity.places.size() == 1 &&
                               entity.places[0].relation == Place::Relation::interval &&
                               entity.places[0].reach_m->low > 0;
    if (is_upright && rocks >= 2 && rocks == std::ssize(stages) &&
        (stages.front() == owner || !account_.is_stacked(owner))) {
      // Rocks that pass upward into others are beds.
      if (heading(*azimuth).y > 0) std::ranges::reverse(stages);
      share_depths(stages);
      for (auto& [upper, lower] : account_.stacking) {
        if (upper == owner) upper = stages.back();
        if (lower == owner) lower = stages.front();
      }
      for (const auto [upper, lower] : stages | std::views::pairwise)
        account_.stacking.push_back({upper, lower});
      for (const int stage : stages) entities_[stage].station_of = nobody;
      entity.trend.reset();
    } else if (is_upright && !account_.stacking.empty() && !account_.is_stacked(owner) &&
               !entity.has_conductivity()) {
      // The beds already make the change, and the values at its ends are theirs.
      for (const int stage : stages) {
        const auto beds = those([&](const Entity& each) {
          return each.station_of == nobody && !each.places.empty() &&
                 !entities_[stage].places.empty() && sets_height(each.places[0]) &&
                 each.places[0].azimuth_deg == entities_[stage].places[0].azimuth_deg;
        });
        if (!beds.empty()) account_.merge(stage, beds.front());
        entities_[stage].is_gone = true;
      }
      if (!stages.empty() || owner != the_aquifer) entity.trend.reset();
    } else if (azimuth &&
               !(is_inner_band && stages.size() > 1 && entities_[stages.back()].is_placed())) {
      fit_trend(owner, stages, *azimuth);
    } else if (!stages.empty() && stages.back() != owner) {
      // Values near a thing and far from it say all that a change away from it would.
      if (entity.trend && !entity.trend->toward.empty()) entity.trend.reset();
      loosen_stages(owner, stages);
    }
  }
}

bool SceneBuilder::add_trend(const Entity& entity, bool is_everywhere) {
  auto trend = entity.trend;
  // A map shows no thickness, but a thinner aquifer passes less water.
  if (!trend && !is_section_ && !entity.has_shape() && entity.thins_toward_deg && entity.thinning)
    trend = Trend{entity.thinning->low >= 1 ? -1 : -0.4, entity.thins_toward_deg};
  if (!trend || trend->strength == 0 || (!trend->azimuth_deg && trend->toward.empty()))
    return false;
  Element element{.form = Form::trend,
                  .name = "trend in " + entity.name,
                  .is_contrast = true,
                  .probability = entity.probability,
                  .places = trend->toward};
  element.log10_value = entity.decades && !entity.comparison
                            ? *entity.decades * (trend->strength > 0 ? 1 : -1)
                            : scale_.of_comparison(1.5 * trend->strength);
  if (trend->azimuth_deg) {
    element.azimuth_deg = Range{-8, 8} * (is_section_ ? 0 : 1) + *trend->azimuth_deg;
    const bool is_drawn = std::ranges::any_of(
        parts_, [&](const Part& part) { return part.element.name == entity.name; });
    element.places = entity.places;
    if (is_drawn && !is_everywhere && !entity.is(Thing::fracture))
      element.places = {inside(entity)};
  }
  // A change in the ground itself comes before the bodies that lie in it, if it would spoil their
  // values.
  const bool has_values =
      (entity.decades && entity.stated) ||
      !those([&](const Entity& each) { return each.stated && each.name != entity.name; }).empty();
  parts_.push_back(
      {std::move(element), entity.tokens, is_everywhere && has_values && stack_.empty() ? -1 : 0});
  return true;
}

}  // namespace stratarank::prose
