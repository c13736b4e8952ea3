#include "prose/scene_builder.h"

#include "prose/tidy_places.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

/// Units, then zones, then the bodies in them, then what cuts them all.
int age_of(Form form) {
  if (form == Form::unit) return 0;
  if (form == Form::trend) return 3;
  if (form == Form::zone) return 1;
  return form == Form::fractures ? 4 : form == Form::faults ? 5 : 2;
}

/// Whether the text orders other beds and not this one.
bool has_no_order(const Entity& bed, const Account& account) {
  return !account.is_stacked(bed.number) && !account.stacking.empty() && bed.places.empty() &&
         !bed.tier && !bed.is_pinned && !bed.is_background && !bed.is_rest &&
         !bed.has(Trait::basal, Trait::underlying, Trait::overlying, Trait::floored, Trait::roofed);
}

/// Whether what was filed under an entity cannot all be true, so that some of it was misread.
bool contradicts_itself(const Entity& entity) {
  const double level = entity.level.value_or(0);
  const bool belies_value =
      entity.stated &&
      (level < -0.5 ? entity.stated->low > -4.5 : level > 0.9 && entity.stated->high < -8);
  return belies_value || (level < -0.5 && entity.has(Trait::open)) ||
         (entity.has(Trait::arched) && entity.has(Trait::sagging)) ||
         (!entity.has_shape() && entity.is_rest && entity.has_unknown_place);
}

}  // namespace

BuiltScene SceneBuilder::build() {
  built_.untestable = account_.untestable;
  tidy_places(account_, site_);
  settle_kinds();
  settle_faults();
  drop_bare_bodies();
  if (!is_section_) share_strike();
  if (!is_section_) flatten_stacking();
  resolve_trends();
  separate_mixtures();
  share_out_groups();
  merge_plain_beds();
  merge_repeats();
  if (is_section_) set_structure();
  if (is_section_) open_windows();
  split_unions();
  const auto unordered = those([&](const Entity& each) { return has_no_order(each, account_); });
  if (is_section_) order_stack();
  choose_background();
  place_loose_rocks();
  resolve_comparisons();
  set_background();
  for (const auto& [number, entity] : std::views::enumerate(entities_)) {
    if (entity.is(Thing::recharge, Thing::leakage)) {
      add_inflow(entity);
    } else if (entity.is_foreign() || (entity.is_incidental && number != background_ &&
                                       !is_in_stack(static_cast<int>(number)))) {
      built_.untestable.append_range(entity.tokens);
    } else if (entity.is_negated) {
      built_.read.append_range(entity.tokens);
    } else if (entity.is_real()) {
      draw_entity(static_cast<int>(number));
    }
  }
  set_texture();
  finish_elements();
  withhold_guesses(unordered);
  return std::move(built_);
}

void SceneBuilder::withhold_guesses(const std::vector<int>& unordered) {
  for (const Entity& entity : entities_) {
    const bool is_squeezed = entity.width_m && entity.width_m->high < 1e-3 * site_.extent.height();
    const bool is_misplaced = stack_.size() > 2 && is_in_stack(entity.number) &&
                              (is_squeezed || std::ranges::contains(unordered, entity.number));
    const bool is_cut_short =
        (entity.number == background_ && entity.has_shape() && entity.breadth_m) ||
        (entity.is_planar() && !entity.soundings.empty());
    if (entity.is_real() && (is_misplaced || is_cut_short || contradicts_itself(entity)))
      mark_unread(entity.tokens);
  }
}

void SceneBuilder::mark_unread(const std::vector<int>& tokens) {
  std::erase_if(built_.read, [&](int token) { return std::ranges::contains(tokens, token); });
}

std::vector<int> SceneBuilder::those(const std::function<bool(const Entity&)>& fits) const {
  std::vector<int> numbers;
  for (int number = 1; number < std::ssize(entities_); ++number) {
    if (entities_[number].is_real() && fits(entities_[number])) numbers.push_back(number);
  }
  return numbers;
}

std::optional<double> SceneBuilder::middle_of(int entity) const {
  return scale_.of(entities_[entity]).transform(&Range::middle);
}

Entity SceneBuilder::confined(Entity entity) const {
  // A rock near a body stops at its edge.
  if (entity.places.size() == 1 && entity.places[0].relation == Place::Relation::near &&
      !entity.has_shape() && entity.names_rock() && !entity.is_part) {
    const auto bodies = those([&](const Entity& each) {
      return each.name == entity.places[0].anchor && each.has_shape() && each.has_conductivity() &&
             !each.is_planar();
    });
    if (!bodies.empty())
      entity.places.push_back({.relation = Place::Relation::inside,
                               .anchor = entities_[bodies[0]].name,
                               .is_inverted = true});
  }
  // With the aquifer as one unit of a stack, its lenses stay within it.
  const auto aquifers = those(
      [&](const Entity& each) { return each.has(Trait::aquifer) && is_in_stack(each.number); });
  if (entity.host <= the_aquifer && aquifers.size() == 1 &&
      (entity.is_part || entity.is(Thing::lens)) &&
      std::ranges::none_of(entity.places, sets_height))
    entity.host = aquifers[0];
  if (entity.is(Thing::fault) || entity.host <= the_aquifer ||
      (entity.host == background_ && !is_in_stack(entity.host) &&
       entities_[entity.host].places.empty()))
    return entity;
  const Entity& host = entities_[entity.host];
  if (entity.host == background_ && !is_in_stack(entity.host)) {
    if (!entity.places.empty()) return entity;
    entity.places = host.places;
    entity.has_unknown_place = true;
    return entity;
  }
  const bool is_drawn = is_in_stack(entity.host) || (host.has_shape() && !host.is_planar()) ||
                        (!host.places.empty() && host.has_conductivity());
  if (host.is_real() && is_drawn && !are_apart(host.places, entity.places) &&
      (is_in_stack(entity.host) || entity.places.empty() || entity.is_part)) {
    if (!std::ranges::contains(entity.places, inside(host))) entity.places.push_back(inside(host));
    if (entity.places.size() == 1) entity.has_unknown_place = true;
  }
  return entity;
}

bool SceneBuilder::add_element(const Entity& entity, Form form, int rank) {
  const auto value = value_of(entity, form);
  if (!value) return false;
  Element element = shape_element(entity, form, site_);
  std::tie(element.log10_value, element.is_contrast) = *value;
  // Around a gap in one bed, the others must not differ by chance more than it does.
  if ((form == Form::unit || entity.has(Trait::gap)) &&
      !those([](const Entity& each) {
         return each.has(Trait::gap) || (each.thinning && each.thinning->low >= 1);
       }).empty())
    element.log10_value =
        Range{-0.15, 0.15} * element.log10_value.span() + element.log10_value.middle();
  // A fan fades by itself, from the value at its apex.
  if (form == Form::fans && entity.trend && entity.decades && entity.stated)
    element.log10_value = *entity.stated + entity.decades->middle() / 2;
  parts_.push_back(
      {std::move(element), entity.tokens, rank, entity.has(Trait::cement) && form == Form::zone});
  return true;
}

bool SceneBuilder::add_implied(const Entity& entity, bool is_everywhere) {
  bool added = false;
  // Where the text is about other bodies, or gives a value, an adjective only describes the rock.
  const bool is_in_passing =
      entity.stated || entity.decades || entity.has(Trait::uniform) || !stack_.empty() ||
      entity.has_shape() ||
      (is_everywhere && !those([&](const Entity& each) {
                           return each.name != entity.name &&
                                  (each.has_shape() ||
                                   (each.is_placed() && each.has_conductivity()));
                         }).empty());
  for (const auto& [trait, thing, noun] :
       {std::tuple{Trait::fractured, Thing::fracture, "fractures"},
        std::tuple{Trait::faulted, Thing::fault, "faults"},
        std::tuple{Trait::layered, Thing::layering, "beds"}}) {
    const auto is_named = [&](const Entity& other) {
      return other.is(thing) &&
             (is_everywhere || thing == Thing::fault || other.places == entity.places);
    };
    const bool is_bedded = entity.is_background || entity.is_interbedded;
    if (!entity.has(trait) || !those(is_named).empty() || (trait == Trait::layered && is_bedded) ||
        (is_in_passing && trait != Trait::faulted))
      continue;
    Entity implied{{.thing = thing,
                    .is_plural = true,
                    .probability = entity.probability,
                    .traits = entity.traits,
                    .azimuth_deg = entity.azimuth_deg,
                    .tokens = entity.tokens},
                   fmt::format("{} in {}", noun, entity.name)};
    for (const Trait of_host : {Trait::thin, Trait::thick, Trait::flat, Trait::gentle, Trait::steep,
                                Trait::aquifer, Trait::fractured})
      implied.traits.erase(of_host);
    implied.places = entity.places;
    if (!is_everywhere && thing != Thing::fault) implied.places = {inside(entity)};
    added = add_element(implied, form_of(implied, site_.view)) || added;
  }
  if (entity.has(Trait::heterogeneous, Trait::patchy) && !is_everywhere &&
      !entity.has_unknown_place && !entity.has_shape()) {
    const Entity patches{{.comparison = -0.6,
                          .traits = {Trait::small},
                          .places = {inside(entity)},
                          .tokens = entity.tokens},
                         "patches in " + entity.name};
    added = add_element(patches, Form::patches) || added;
  }
  return added;
}

bool SceneBuilder::add_body(const Entity& entity, int number) {
  if (is_section_ && entity.is(Thing::graben, Thing::horst)) {
    const bool is_mapped =
        std::ranges::contains(entity.places, Place::Relation::between, &Place::relation);
    if (!is_mapped && those([](const Entity& each) { return each.is(Thing::fault); }).empty())
      add_bounding_faults(entity);
    if (!entity.has_conductivity()) return true;
  }
  if (entity.is_structure() && (is_section_ || entity.is(Thing::unconformity))) return false;
  // Horsts in a rock are that rock.
  if (entity.is(Thing::horst) && entity.host != nobody && !entity.has_conductivity()) return true;
  // "The proximal fan", of which nothing more is said, is a part of the site.
  if (entity.is(Thing::fan) && entity.is_definite() && !entity.has_conductivity() &&
      entity.is_placed())
    return false;
  Form form = form_of(entity, site_.view);
  if (form == Form::patches && !entity.share && !entity.has(Trait::patchy) &&
      !entity.is(Thing::lens)) {
    // A rock with no shape and no place is better left unread than strewn over what has them.
    const bool has_structure = !stack_.empty() ||
                               !those([&](const Entity& each) {
                                  return each.name != entity.name &&
                                         (each.has_shape() || !each.places.empty() || each.trend);
                                }).empty() ||
                               entities_[0].trend;
    const bool is_guest = entity.host != nobody && !entity.is_part;
    if (account_.has_parts(number) || (has_structure && !is_guest)) return false;
    if (is_section_ && !entity.is_placed()) form = Form::layers;
  }
  return add_element(entity, form);
}

void SceneBuilder::draw_entity(int number) {
  const auto place_in_stack = std::ranges::find(stack_, number);
  const bool is_stacked = place_in_stack != stack_.end();
  const Entity entity = is_stacked ? entities_[number] : confined(entities_[number]);
  const bool is_everywhere = !is_stacked && (number == the_aquifer || number == background_ ||
                                             (!entity.has_shape() && !entity.is_structure() &&
                                              !entity.is_placed() && !entity.has_conductivity()));
  bool used = is_everywhere && number == background_;
  if (is_stacked) {
    used = add_element(entity, Form::unit, static_cast<int>(place_in_stack - stack_.begin()));
  } else if (!is_everywhere || (!entity.places.empty() && !those([&](const Entity& each) {
                                                             return std::ranges::contains(
                                                                 each.places, entity.name,
                                                                 &Place::anchor);
                                                           }).empty())) {
    used = add_body(entity, number);
  }
  const bool is_fan = !parts_.empty() && parts_.back().element.form == Form::fans &&
                      parts_.back().element.name == entity.name;
  if (used || is_everywhere || !entity.has_conductivity())
    used = add_implied(entity, is_everywhere || !used) || used;
  if (!is_fan) used = add_trend(entity, is_everywhere) || used;

  used = used || (is_section_ && is_tilted(entity));
  built_.has_geology = built_.has_geology || used || (is_everywhere && describes_texture(entity));

  const bool only_in_section = entity.is_structure() || entity.has(Trait::dipping, Trait::folded);
  if (used || is_everywhere || !entity.has_conductivity() || account_.has_parts(number)) {
    const bool said_something = used || number == the_aquifer || describes_texture(entity) ||
                                account_.has_parts(number) || (is_section_ && only_in_section);
    if (said_something) built_.read.append_range(entity.tokens);
    if (!said_something && only_in_section) built_.untestable.append_range(entity.tokens);
  }
}

void SceneBuilder::add_inflow(const Entity& entity) {
  constexpr double mm_per_year = 1e-3 / (365.25 * 86400);
  const bool is_recharge = entity.is(Thing::recharge);
  auto places = entity.places;
  std::erase_if(places, [&](const Place& place) { return is_section_ && sets_height(place); });
  const bool is_mapped = std::ranges::all_of(places, [&](const Place& place) {
    return (place.anchor.empty() || site_.find_feature(place.anchor)) &&
           (place.second_anchor.empty() || site_.find_feature(place.second_anchor));
  });
  // With neither a rate nor a place there is nothing to model, and "no recharge" is the default.
  const bool is_rate = entity.rate_m_s && entity.rate_m_s->low > 0 && entity.rate_m_s->high < 1e-6;
  if (!is_mapped || entity.has_unknown_place || entity.is_negated || entity.level.value_or(0) < 0 ||
      (places.empty() && !is_rate))
    return built_.untestable.append_range(entity.tokens);
  const Range rate =
      is_rate ? *entity.rate_m_s : (is_recharge ? Range{1, 100} : Range{0.1, 10}) * mm_per_year;
  built_.scene.inflows.push_back({is_recharge ? Inflow::Kind::recharge : Inflow::Kind::leakage,
                                  rate * (entity.has(Trait::losing) ? -1 : 1), places});
  built_.tokens_of_inflows.push_back(entity.tokens);
  built_.read.append_range(entity.tokens);
}

void SceneBuilder::finish_elements() {
  std::ranges::stable_sort(parts_, {}, [](const Part& part) {
    return std::pair(part.rank < 0 ? 0 : age_of(part.is_cement ? Form::faults : part.element.form),
                     part.rank);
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
      if (ready->element.form == Form::zone && ready->element.places.empty()) {
        mark_unread(ready->tokens);
        parts_.erase(ready);
        continue;
      }
    }
    elements.push_back(std::move(ready->element));
    built_.tokens_of_elements.push_back(std::move(ready->tokens));
    parts_.erase(ready);
  }
}

}  // namespace stratarank::prose
