#include "prose/scene_builder.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {
namespace {

Place inside(const Entity& host) {
  return {.relation = Place::Relation::inside, .anchor = host.name};
}

/// Units, then zones, then the bodies in them, then what cuts them all.
int age_of(Form form) {
  if (form == Form::unit) return 0;
  if (form == Form::trend) return 3;
  if (form == Form::zone) return 1;
  return form == Form::fractures ? 4 : form == Form::faults ? 5 : 2;
}

}  // namespace

BuiltScene SceneBuilder::build() {
  if (!is_section_) flatten_stacking();
  resolve_trends();
  separate_mixtures();
  merge_plain_beds();
  if (is_section_) order_stack();
  choose_background();
  for (const auto& [number, entity] : std::views::enumerate(entities_)) {
    if (entity.is(Thing::foreign)) {
      built_.untestable.append_range(entity.tokens);
    } else if (entity.is_negated || (entity.count && entity.count->high < 1)) {
      built_.read.append_range(entity.tokens);
    } else {
      add_entity(static_cast<int>(number));
    }
  }
  set_texture();
  finish_elements();
  return std::move(built_);
}

bool SceneBuilder::is_real(const Entity& entity) {
  return !entity.is_negated && !entity.is(Thing::foreign);
}

std::optional<std::pair<Range, bool>> SceneBuilder::value_of(const Entity& entity,
                                                             Form form) const {
  const Range around = (entity.host > 0 ? scale_.of(entities_[entity.host]) : std::nullopt)
                           .value_or(built_.scene.log10_background);
  if (entity.comparison && !entity.stated && (entity.rocks.empty() || entity.decades)) {
    const Range step = entity.decades ? *entity.decades * (*entity.comparison > 0 ? 1 : -1)
                                      : scale_.of_comparison(*entity.comparison);
    const auto other =
        entity.compared_with >= 0 ? scale_.of(entities_[entity.compared_with]) : std::nullopt;
    return other ? std::pair(step + other->middle(), false) : std::pair(step, true);
  }
  const double level = entity.level.value_or(0);
  if (const auto own = scale_.of(entity)) {
    // A "permeable" part of a gravel must still come out above the rest, and so must a conduit.
    const bool fails_to_stand_out =
        std::abs(level) > 0.5 &&
        (own->middle() - around.middle()) * level < 0.08 * scale_.span() * std::abs(level);
    const bool is_vague = entity.rocks.empty() && !entity.stated;
    if (is_vague && form == Form::faults && std::abs(level) < 0.3) return std::pair(Range{}, true);
    if (!is_vague || form == Form::unit || (!fails_to_stand_out && form < Form::fractures))
      return std::pair(*own, false);
    return std::pair(scale_.of_comparison(level * (form >= Form::fractures ? 1.6 : 0.8)), true);
  }
  const bool in_tight_rock = around.middle() <= scale_.of_level(0.3).middle();
  switch (entity.thing.value_or(Thing::whole)) {
    case Thing::seal: return std::pair(scale_.of_level(-1.3), false);
    case Thing::barrier: return std::pair(scale_.of_comparison(-1.8), true);
    case Thing::fracture:
    case Thing::conduit: return std::pair(scale_.of_comparison(1.6), true);
    case Thing::channel:
    case Thing::fan: return std::pair(scale_.of_comparison(1.2), true);
    case Thing::fault:
      if (entity.noun.contains("fracture")) return std::pair(scale_.of_comparison(1.6), true);
      if (is_section_) return std::pair(Range{}, true);
      return std::pair(scale_.of_comparison(-1.5).joined(scale_.of_comparison(1)), true);
    case Thing::layer:
    case Thing::layering:
    case Thing::lens: return std::pair(scale_.of_comparison(in_tight_rock ? 1.2 : -1.2), true);
    default:
      if (form == Form::unit && entity.name == entities_[0].name && background_ > 0)
        return std::pair(built_.scene.log10_background, false);
      if (form == Form::unit)
        return std::pair(scale_.of_level(entity.is(Thing::whole) ? 1 : 0), false);
      if (entity.has(Trait::fractured)) return std::pair(scale_.of_comparison(0.4), true);
      return std::nullopt;
  }
}

Entity SceneBuilder::confined(Entity entity) const {
  // With the aquifer as one unit of a stack, its zones stay within it.
  const bool is_loose =
      entity.host < 0 &&
      !std::ranges::contains(stack_, entity.name, [&](int unit) { return entities_[unit].name; });
  if (is_loose && std::ranges::contains(stack_, 0)) entity.host = 0;
  const bool in_stack = std::ranges::contains(stack_, entity.host);
  if (entity.is(Thing::fault) || entity.host < 0 ||
      ((entity.host == 0 || entity.host == background_) && !in_stack))
    return entity;
  const Entity& host = entities_[entity.host];
  if (is_real(host) && (in_stack || value_of(host, form_of(host, site_.view)))) {
    entity.places.push_back(inside(host));
    if (entity.places.size() == 1) entity.has_unknown_place = true;
  }
  return entity;
}

bool SceneBuilder::add_element(const Entity& entity, Form form, int rank) {
  const auto value = value_of(entity, form);
  if (!value) return false;
  Element element = shape_element(entity, form, site_);
  std::tie(element.log10_value, element.is_contrast) = *value;
  parts_.push_back(
      {std::move(element), entity.tokens, rank, entity.is_cement && form == Form::zone});
  return true;
}

bool SceneBuilder::add_implied(const Entity& entity, bool is_everywhere) {
  bool added = false;
  for (const auto& [trait, thing, noun] :
       {std::tuple{Trait::fractured, Thing::fracture, "fractures"},
        std::tuple{Trait::faulted, Thing::fault, "faults"},
        std::tuple{Trait::layered, Thing::layering, "beds"}}) {
    const auto is_named = [&](const Entity& other) {
      return other.is(thing) && !other.is_negated &&
             (is_everywhere || other.places == entity.places);
    };
    const bool is_bedded = entity.is(Thing::layer) || entity.is_interbedded;
    if (!entity.has(trait) || std::ranges::any_of(entities_, is_named) ||
        (trait == Trait::layered && is_bedded))
      continue;
    Entity implied{{.thing = thing,
                    .is_plural = true,
                    .probability = entity.probability,
                    .traits = entity.traits,
                    .azimuth_deg = entity.azimuth_deg,
                    .tokens = entity.tokens},
                   fmt::format("{} in {}", noun, entity.name)};
    for (const Trait of_host :
         {Trait::thin, Trait::thick, Trait::flat, Trait::gentle, Trait::steep})
      implied.traits.erase(of_host);
    implied.places = entity.places;
    if (!is_everywhere && thing != Thing::fault) implied.places = {inside(entity)};
    added = add_element(implied, form_of(implied, site_.view)) || added;
  }
  const bool is_rough = entity.has(Trait::heterogeneous) || entity.has(Trait::patchy);
  if (is_rough && !is_everywhere && !entity.has_unknown_place) {
    const Entity patches{{.comparison = -0.6,
                          .traits = {Trait::small},
                          .places = {inside(entity)},
                          .tokens = entity.tokens},
                         "patches in " + entity.name};
    added = add_element(patches, Form::patches);
  }
  return added;
}

bool SceneBuilder::add_trend(const Entity& entity, bool is_everywhere) {
  auto trend = entity.trend;
  // A map shows no thickness, but a thinner aquifer passes less water.
  if (!trend && !is_section_ && !entity.has_shape() && entity.thins_toward_deg)
    trend = Trend{-0.4, entity.thins_toward_deg};
  if (!trend) return false;
  Element element{.form = Form::trend,
                  .name = "trend in " + entity.name,
                  .is_contrast = true,
                  .probability = entity.probability,
                  .places = trend->toward};
  element.log10_value = entity.decades ? *entity.decades * (trend->strength > 0 ? 1 : -1)
                                       : scale_.of_comparison(1.5 * trend->strength);
  if (trend->azimuth_deg) {
    element.azimuth_deg = Range{-8, 8} * (is_section_ ? 0 : 1) + *trend->azimuth_deg;
    const bool is_drawn = std::ranges::any_of(
        parts_, [&](const Part& part) { return part.element.name == entity.name; });
    element.places = entity.places;
    if (is_drawn && !is_everywhere && !entity.is(Thing::fracture))
      element.places = {inside(entity)};
  }
  parts_.push_back({std::move(element), entity.tokens});
  return true;
}

void SceneBuilder::add_entity(int number) {
  const Entity entity = confined(entities_[number]);
  const auto place_in_stack = std::ranges::find(stack_, number);
  const bool is_stacked = place_in_stack != stack_.end();
  const bool is_everywhere =
      !is_stacked && (number == 0 || number == background_ ||
                      (!entity.has_shape() && !entity.is_placed() && !entity.has_conductivity()));
  bool used = is_everywhere && number == background_;
  if (is_stacked) {
    Entity unit = entity;
    std::erase_if(unit.places,
                  [](const Place& place) { return std::abs(heading(place.azimuth_deg).y) > 0.99; });
    unit.width_m = unit.width_m.or_else([&] { return width_from_depths(number); });
    used = add_element(unit, Form::unit, static_cast<int>(place_in_stack - stack_.begin()));
  } else if (!is_everywhere && entity.thing < Thing::fold) {
    Form form = form_of(entity, site_.view);
    // In a section, a rock with no shape of its own is a bed.
    if (is_section_ && form == Form::patches && !entity.is_placed() && !entity.share &&
        !entity.has(Trait::patchy) && entity.host < 0)
      form = Form::layers;
    used = add_element(entity, form);
  }
  used = add_implied(entity, is_everywhere || !used) || used;
  used = add_trend(entity, is_everywhere) || used;

  const bool shapes_beds = entity.thing < Thing::fracture || entity.thing >= Thing::fold;
  const Structure before = built_.scene.structure;
  if (is_section_ && shapes_beds) add_structure(entity, site_, built_.scene.structure);
  used = used || built_.scene.structure != before;
  built_.has_geology = built_.has_geology || used || (is_everywhere && describes_texture(entity));

  const bool only_in_section =
      entity.thing >= Thing::fold || entity.has(Trait::dipping) || entity.has(Trait::folded);
  if (used || is_everywhere || !entity.has_conductivity()) {
    const bool said_something =
        used || number == 0 || describes_texture(entity) || (is_section_ && only_in_section);
    if (said_something) built_.read.append_range(entity.tokens);
    if (!said_something && only_in_section) built_.untestable.append_range(entity.tokens);
  }
}

void SceneBuilder::finish_elements() {
  std::ranges::stable_sort(parts_, {}, [](const Part& part) {
    return std::pair(part.is_cement ? age_of(Form::faults) : age_of(part.element.form), part.rank);
  });
  auto& elements = built_.scene.elements;
  const auto is_known = [&](const std::string& name) {
    return name.empty() || site_.find_feature(name) ||
           std::ranges::contains(elements, name, &Element::name);
  };
  const auto is_anchored = [&](const Place& place) {
    return is_known(place.anchor) && is_known(place.second_anchor);
  };
  while (!parts_.empty()) {
    auto ready = std::ranges::find_if(parts_, [&](const Part& part) {
      return std::ranges::all_of(part.element.places, is_anchored);
    });
    if (ready == parts_.end()) {
      ready = parts_.begin();
      std::erase_if(ready->element.places, std::not_fn(is_anchored));
      if (ready->element.form == Form::zone) ready->element.form = Form::patches;
    }
    elements.push_back(std::move(ready->element));
    built_.tokens_of_elements.push_back(std::move(ready->tokens));
    parts_.erase(ready);
  }
}

}  // namespace stratarank::prose
