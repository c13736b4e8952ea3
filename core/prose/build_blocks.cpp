// Grabens, horsts and windows, which break the beds of a section.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {

void SceneBuilder::settle_graben() {
  const auto blocks = those(
      [&](const Entity& each) { return is_section_ && each.is(Thing::graben, Thing::horst); });
  const auto faults =
      those([](const Entity& each) { return each.is(Thing::fault) && each.is_plural; });
  if (blocks.empty()) return;
  Entity& block = entities_[blocks[0]];
  if (block.share && !block.breadth_m) block.breadth_m = *block.share * site_.extent.width();
  for (const Place& place : block.places) {
    if (place.relation == Place::Relation::centre && place.share && !block.breadth_m)
      block.breadth_m = *place.share * site_.extent.width();
  }
  if (faults.empty()) return;
  Entity& sides = entities_[faults[0]];
  sides.is_gone = true;
  block.twin_of = sides.number;
  block.is_rest = false;
  if (!block.offset_m) block.offset_m = sides.offset_m;
  std::erase_if(block.places, [](const Place& place) { return !place.anchor.empty(); });
  std::vector<double> ends;
  for (const Place& place : sides.places) {
    if (place.reach_m && !sets_height(place))
      ends.push_back(stretch_of(place, site_.extent.width()).value_or(Range{}).middle());
  }
  if (ends.size() != 2) return;
  const Range between = Range::between(ends[0], ends[1]) * site_.extent.width();
  block.breadth_m = Range::exactly(between.span());
  std::erase_if(block.places, [](const Place& place) {
    return !sets_height(place) || place.relation == Place::Relation::centre;
  });
  block.places.push_back(
      {.relation = Place::Relation::interval, .azimuth_deg = 90, .reach_m = between});
}

void SceneBuilder::add_bounding_faults(const Entity& block) {
  const double length_m = site_.extent.width();
  const double half_m =
      std::min(block.breadth_m.value_or(Range::exactly(0.36 * length_m)).middle(), 0.9 * length_m) /
      2;
  double middle_m = length_m / 2;
  for (const Place& place : block.places)
    middle_m = stretch_of(place, length_m)
                   .transform([&](Range stretch) { return stretch.middle() * length_m; })
                   .value_or(middle_m);
  for (const double side : {-1, 1}) {
    const Place place{.relation = Place::Relation::interval,
                      .azimuth_deg = 90,
                      .reach_m = Range{-0.02, 0.02} * length_m + (middle_m + side * half_m)};
    Entity fault{{.thing = Thing::fault,
                  .probability = block.probability,
                  .offset_m = block.offset_m,
                  .downthrown_deg = side < 0 && block.is(Thing::horst) ? 270 : 90,
                  .places = {place},
                  .tokens = block.tokens},
                 fmt::format("{} fault of {}", side < 0 ? "western" : "eastern", block.name)};
    if (block.twin_of != nobody) {
      const Entity& told = entities_[block.twin_of];
      fault.absorb({.level = told.level, .stated = told.stated, .tokens = told.tokens});
    }
    if (block.breadth_m) fault.traits.insert(Trait::vertical);
    add_element(fault, Form::faults);
    // East of a graben the beds step back up, so that both shoulders keep their depths.
    auto& offset_m = parts_.back().element.offset_m;
    if (side > 0 && block.is(Thing::graben)) offset_m = *offset_m * -1;
  }
}

void SceneBuilder::open_windows() {
  const auto is_gap = [&](const Place& place) {
    return place.is_inverted && stretch_of(place, site_.extent.width());
  };
  const auto windows = those([](const Entity& each) { return each.has(Trait::gap); });
  auto beds = those(
      [&](const Entity& each) { return is_bed(each) && std::ranges::any_of(each.places, is_gap); });
  if (beds.empty() && !windows.empty()) {
    beds = those([&](const Entity& each) {
      return is_bed(each) && !each.has(Trait::gap) && middle_of(each.number);
    });
    // It is in the tightest bed that has another on each side, if there is one.
    std::ranges::stable_sort(beds, {}, [&](int bed) {
      return std::pair(bed != entities_[windows[0]].host,
                       std::ranges::count_if(
                           account_.stacking,
                           [&](const auto& pair) { return std::ranges::contains(pair, bed); }) < 2
                           ? 0
                           : *middle_of(bed));
    });
  }
  if (beds.empty()) return;
  Entity& bed = entities_[beds[0]];
  Entity& window =
      entities_[windows.empty() ? add_entity({{.tokens = bed.tokens}, "window"}) : windows[0]];
  Range stretch{0.42, 0.58};
  for (const auto* places : {&window.places, &bed.places}) {
    for (const Place& place : *places) {
      if (places == &window.places || is_gap(place))
        stretch = stretch_of(place, site_.extent.width()).value_or(stretch);
    }
  }
  const double breadth_m = window.breadth_m ? window.breadth_m->middle()
                                            : std::max(stretch.span(), 0.08) * site_.extent.width();
  std::erase_if(bed.places, is_gap);
  for (const auto& [upper, lower] : account_.stacking) {
    const Entity& neighbour = entities_[upper == bed.number ? lower : upper];
    if ((upper == bed.number || lower == bed.number) && neighbour.number != window.number &&
        middle_of(neighbour.number) &&
        (!window.has_conductivity() || window.shares_rock_with(neighbour)))
      window.stated = Range::exactly(*middle_of(neighbour.number));
  }
  if (!window.has_conductivity()) window.level = 1;
  std::erase_if(account_.stacking,
                [&](const auto& pair) { return std::ranges::contains(pair, window.number); });
  window.thing.reset();
  window.breadth_m = window.width_m = window.count = std::nullopt;
  window.is_part = true;
  window.traits.insert(Trait::gap);
  window.host = bed.number;
  window.places = {
      {.relation = Place::Relation::interval,
       .azimuth_deg = 90,
       .reach_m = Range{-0.5, 0.5} * breadth_m + stretch.middle() * site_.extent.width()},
      inside(bed)};
}

}  // namespace stratarank::prose
