#include "prose/scene_builder.h"

#include "geology/picture.h"
#include "prose/conductivity.h"
#include "prose/shapes.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {
namespace {

/// Rocks this many decades apart are told apart; closer ones, like sand and gravel, are one
/// deposit.
constexpr double distinct_decades = 2.6;

bool is_mixture(const Description& description) {
  if (description.rocks.size() < 2) return false;
  const auto [least, most] = std::ranges::minmax(
      description.rocks, {}, [](const Rock& rock) { return rock.log10_k.middle(); });
  return most.log10_k.middle() - least.log10_k.middle() >
         (description.has(Trait::layered) ? 0 : distinct_decades);
}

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

class Builder {
 public:
  Builder(Account account, const Site& site, const FieldScale& scale)
      : entities_(std::move(account.entities)),
        stacking_(std::move(account.stacking)),
        site_(site),
        is_section_(site.view == View::section),
        scale_(scale) {
    built_.untestable = std::move(account.untestable);
  }

  BuiltScene build() {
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

 private:
  struct Part {
    Element element;
    std::vector<int> tokens;
    int rank = 0;
    bool is_cement = false;
  };

  [[nodiscard]] static bool is_real(const Entity& entity) {
    return !entity.is_negated && !entity.is(Thing::foreign);
  }

  /// How conductive an entity is, for putting entities in order.
  [[nodiscard]] double rough_value(const Entity& entity) const {
    return scale_.of(entity).value_or(scale_.of_level(entity.is(Thing::seal) ? -1 : 0.5)).middle();
  }

  /// A map has one layer: the more conductive of two. The other only confines it.
  void flatten_stacking() {
    for (const auto& pair : stacking_) {
      const auto [tight, open] =
          std::ranges::minmax(pair, {}, [&](int entity) { return rough_value(entities_[entity]); });
      const bool is_body = entities_[open].has_shape() && !entities_[open].is(Thing::layer);
      const bool is_lens = entities_[tight].is(Thing::lens) || tight == 0;
      if (!is_body && !is_lens) entities_[tight].thing = Thing::foreign;
    }
    for (auto& entity : entities_) {
      if (entity.is(Thing::seal)) entity.thing = Thing::foreign;
      // One layer with no strike is the aquifer itself.
      if (entity.is(Thing::layer) && !entity.is_plural && !entity.azimuth_deg &&
          !entity.has(Trait::discontinuous))
        entity.thing.reset();
    }
    stacking_.clear();
  }

  /// "Sand and clay" becomes sand, with beds or patches of clay in it.
  void separate_mixtures() {
    for (std::size_t number = 0; number < entities_.size(); ++number) {
      Entity& entity = entities_[number];
      const bool is_bedded = entity.is(Thing::layer) || entity.is(Thing::layering);
      if (!is_real(entity) || !is_mixture(entity) ||
          (entity.has_shape() && !is_bedded && !entity.is(Thing::zone)))
        continue;
      Entity guest = entity;
      const double first = entity.rocks.front().log10_k.middle();
      const auto is_like_first = [&](const Rock& rock) {
        return std::abs(rock.log10_k.middle() - first) <
               (entity.rocks.size() == 2 ? 1e-9 : distinct_decades);
      };
      std::erase_if(guest.rocks, is_like_first);
      std::erase_if(entity.rocks, std::not_fn(is_like_first));
      if (guest.rocks.empty()) continue;
      guest.name = fmt::format("{} in {}", guest.rocks.front().name, entity.name);
      guest.is_interbedded = is_section_ || is_bedded || entity.has(Trait::layered);
      guest.thing.reset();
      guest.has_unknown_place = true;
      guest.is_background = false;
      guest.host = static_cast<int>(number);
      guest.trend.reset();
      entity.traits.erase(Trait::layered);
      if (is_bedded) entity.thing.reset();
      entity.is_interbedded = false;
      entities_.push_back(std::move(guest));
    }
  }

  /// A trend between two values or rocks runs from one to the other, about their middle.
  void resolve_trends() {
    for (auto& entity : entities_) {
      if (!entity.trend) continue;
      std::optional<Range> ends = entity.stated;
      for (const auto& rock : entity.trend->ends) {
        const Range value = Range::exactly(scale_.of({.rocks = {rock}})->middle());
        ends = ends.value_or(value).joined(value);
      }
      if (!ends || ends->span() == 0) continue;
      entity.decades = Range::exactly(ends->span());
      entity.stated = Range::exactly(ends->middle());
    }
  }

  /// In "the beds dip east" or "beds are 10 m thick", the beds are those that other words describe.
  void merge_plain_beds() {
    const auto is_bedded = [](const Entity& entity) {
      return entity.is(Thing::layer) || entity.is(Thing::layering);
    };
    const auto described = std::ranges::count_if(entities_, [](const Entity& entity) {
      return is_real(entity) && entity.has_conductivity();
    });
    for (auto& entity : entities_) {
      const bool is_plain =
          !entity.has_conductivity() && (entity.is_plural || entity.is(Thing::layering));
      // "A clay sequence" is clay.
      const bool is_one_rock = entity.is(Thing::layering) &&
                               (entity.rocks.size() == 1 || entity.trend) &&
                               !entity.is_interbedded && !entity.has(Trait::layered);
      if (is_one_rock) entity.thing.reset();
      if (!is_real(entity) || !is_bedded(entity) || !is_plain || described < 2) continue;
      for (auto& other : entities_) {
        if (&other != &entity && !other.width_m && (other.is_interbedded || is_bedded(other)))
          other.width_m = entity.width_m;
      }
      built_.read.append_range(entity.tokens);
      entity.thing.reset();
      entity.places.clear();
      entity.traits.erase(Trait::layered);
    }
  }

  /// Lists the stacked beds from the top.
  void order_stack() {
    const auto is_bed = [&](int number) {
      const auto form = form_of(entities_[number], View::section);
      const auto& entity = entities_[number];
      return is_real(entity) &&
             (form == Form::zone || form == Form::patches ||
              (form == Form::layers && !entity.is_plural) || !entity.has_shape());
    };
    std::erase_if(stacking_,
                  [&](const auto& pair) { return !is_bed(pair[0]) || !is_bed(pair[1]); });
    std::vector<int> left;
    for (const auto& [upper, lower] : stacking_) {
      for (const int number : {upper, lower}) {
        if (!std::ranges::contains(left, number)) left.push_back(number);
      }
    }
    while (!left.empty()) {
      const auto is_covered = [&](int number) {
        return std::ranges::any_of(stacking_, [&](const auto& pair) {
          return pair[1] == number && std::ranges::contains(left, pair[0]);
        });
      };
      auto top = std::ranges::find_if_not(left, is_covered);
      if (top == left.end()) top = left.begin();
      stack_.push_back(*top);
      left.erase(top);
    }
  }

  /// "Sand in the west and clay in the east" leaves no third rock between them.
  bool split_between_two_zones() {
    const auto is_zone = [&](const Entity& entity) {
      return is_real(entity) && entity.places.size() == 1 &&
             form_of(entity, site_.view) == Form::zone && scale_.of(entity);
    };
    for (auto& first : entities_ | std::views::filter(is_zone)) {
      for (auto& second : entities_ | std::views::filter(is_zone)) {
        Place& own = first.places[0];
        Place& other = second.places[0];
        const bool face_each_other =
            own.relation == other.relation && own.anchor == other.anchor &&
            std::abs(std::remainder(own.azimuth_deg - other.azimuth_deg, 360)) > 170;
        const auto is_between = [&](const Entity& zone) {
          return is_zone(zone) && zone.places[0].relation == Place::Relation::centre;
        };
        const bool leave_room =
            std::ranges::any_of(entities_, is_between) ||
            (own.share && other.share && own.share->high + other.share->high < 0.9);
        if (!face_each_other || leave_room) continue;
        if (own.relation == Place::Relation::toward && !other.share) {
          other.share =
              own.share ? Range{1 - own.share->high, 1 - own.share->low} : Range{0.4, 0.6};
        }
        built_.scene.log10_background = *scale_.of(first);
        background_ = static_cast<int>(&first - entities_.data());
        return true;
      }
    }
    return false;
  }

  void choose_background() {
    for (auto& entity : entities_) {
      if (entity.is(Thing::background))
        std::erase_if(entity.places,
                      [](const Place& place) { return place.relation == Place::Relation::near; });
    }
    const auto fills_site = [&](const Entity& entity) {
      const bool is_the_site = entity.is(Thing::zone) && entity.is_definite && !entity.is_plural;
      if (std::ranges::contains(stack_, &entity - entities_.data()) &&
          std::ranges::contains(stack_, 0) && &entity != entities_.data())
        return false;
      const bool is_body =
          (entity.has_shape() && !is_the_site) ||
          (entity.breadth_m && entity.azimuth_deg && !entity.length_m && !entity.is(Thing::whole) &&
           !entity.is(Thing::background) && !entity.is_plural) ||
          entity.has(Trait::discontinuous) || entity.share;
      return is_real(entity) && !is_body &&
             std::ranges::all_of(entity.places, &Place::is_inverted) && scale_.of(entity);
    };
    const auto claim = [&](const Entity& entity) {
      if (!fills_site(entity)) return 0;
      if (!entity.places.empty())
        return std::ranges::count_if(entities_,
                                     [](const Entity& other) {
                                       return !other.is_placed() && other.has_conductivity();
                                     }) == 0
                   ? 1
                   : 0;
      if (entity.has_unknown_place)
        return entity.rocks.empty() || entities_[0].has_conductivity() ? 0 : 1;
      if (entity.is(Thing::background)) return 5;
      if (&entity == &entities_[0]) return entity.rocks.empty() && !entity.stated ? 1 : 4;
      return entity.is_background ? 3 : 2;
    };
    const auto best = std::ranges::max_element(entities_, {}, claim);
    auto& value = built_.scene.log10_background;
    if (claim(*best) > 0) {
      background_ = static_cast<int>(best - entities_.begin());
      Description whole = *best;
      if (!whole.level && !best->is(Thing::background)) whole.level = entities_[0].level;
      value = *scale_.of(whole);
      // "The rest is a hundred times more permeable" than what came before.
      const auto other = std::ranges::find_if(entities_.begin(), best, [&](const Entity& entity) {
        return is_real(entity) && scale_.of(entity);
      });
      if (whole.comparison && whole.decades && !whole.stated && other != best) {
        value = *whole.decades * (*whole.comparison > 0 ? 1 : -1) + scale_.of(*other)->middle();
      }
      built_.has_geology = true;
      return;
    }
    if (split_between_two_zones()) return;
    // With no word on it, the background is whatever makes the bodies stand out.
    double lean = 0;
    int bodies = 0;
    for (const auto& entity : entities_) {
      const auto own = is_real(entity) && entity.has_shape() && entity.thing < Thing::fault
                           ? scale_.of(entity)
                           : std::nullopt;
      if (own) lean += own->middle() - scale_.of_level(0).middle();
      bodies += own ? 1 : 0;
    }
    value = scale_.of_level(0) + (bodies == 0 ? 0 : -std::copysign(0.1 * scale_.span(), lean));
  }

  /// An entity's own value, or else a contrast: the one it states, or the usual one of its kind.
  [[nodiscard]] std::optional<std::pair<Range, bool>> value_of(const Entity& entity,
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
      if (is_vague && form == Form::faults && std::abs(level) < 0.3)
        return std::pair(Range{}, true);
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

  /// Keeps a body inside the thing that it was said to lie in.
  [[nodiscard]] Entity confined(Entity entity) const {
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

  bool add_element(const Entity& entity, Form form, int rank = 0) {
    const auto value = value_of(entity, form);
    if (!value) return false;
    Element element = shape_element(entity, form, site_);
    std::tie(element.log10_value, element.is_contrast) = *value;
    parts_.push_back(
        {std::move(element), entity.tokens, rank, entity.is_cement && form == Form::zone});
    return true;
  }

  /// "Fractured", "faulted" and "layered" bring bodies of their own into the thing they describe.
  bool add_implied(const Entity& entity, bool is_everywhere) {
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

  bool add_trend(const Entity& entity, bool is_everywhere) {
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

  /// A unit's thickness, from the depths that the text gives for it or for the unit below it.
  [[nodiscard]] std::optional<Range> width_from_depths(int number) const {
    const auto depths_of = [&](int unit) -> std::optional<Range> {
      for (const auto& place : entities_[unit].places) {
        if (place.relation == Place::Relation::interval && place.azimuth_deg == 180)
          return place.reach_m;
      }
      return std::nullopt;
    };
    if (const auto own = depths_of(number); own && own->span() > 0)
      return Range::exactly(own->high - std::max(own->low, 0.0));
    const auto below =
        number == stack_.front() && stack_.size() > 1 ? depths_of(stack_[1]) : std::nullopt;
    return below && below->low > 0 ? std::optional(Range::exactly(below->low)) : std::nullopt;
  }

  void add_entity(int number) {
    const Entity entity = confined(entities_[number]);
    const auto place_in_stack = std::ranges::find(stack_, number);
    const bool is_stacked = place_in_stack != stack_.end();
    const bool is_everywhere =
        !is_stacked && (number == 0 || number == background_ ||
                        (!entity.has_shape() && !entity.is_placed() && !entity.has_conductivity()));
    bool used = is_everywhere && number == background_;
    if (is_stacked) {
      Entity unit = entity;
      std::erase_if(unit.places, [](const Place& place) {
        return std::abs(heading(place.azimuth_deg).y) > 0.99;
      });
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

  [[nodiscard]] static bool describes_texture(const Entity& entity) {
    return entity.has(Trait::uniform) || entity.has(Trait::heterogeneous) ||
           entity.has(Trait::smooth) || entity.has(Trait::patchy) ||
           entity.denied.contains(Trait::uniform) || entity.log10_sd;
  }

  void set_texture() {
    Description all = entities_[0];
    for (const auto& entity : entities_) {
      if (is_real(entity) && !entity.has_shape() && !entity.is_placed() && entity.host <= 0)
        all.absorb(entity);
    }
    const bool is_rough = all.has(Trait::heterogeneous) || all.has(Trait::patchy) ||
                          all.denied.contains(Trait::uniform);
    const Point size = site_scale(site_);
    auto& texture = built_.scene.texture;
    texture.log10_sd = (is_rough                  ? Range{0.08, 0.15}
                        : all.has(Trait::uniform) ? Range{0.005, 0.02}
                                                  : Range{0.025, 0.06}) *
                       std::min(scale_.span(), 7.0);
    const bool is_broad = all.has(Trait::smooth) || all.has(Trait::large);
    texture.length_m = all.length_m.value_or((is_broad                ? Range{0.35, 0.7}
                                              : all.has(Trait::small) ? Range{0.03, 0.07}
                                                                      : Range{0.08, 0.25}) *
                                             size.x);
    if (all.has(Trait::smooth) && !is_rough && !all.has(Trait::uniform))
      texture.log10_sd = texture.log10_sd * 1.6;
    texture.log10_sd = all.log10_sd.value_or(texture.log10_sd);
    if (is_section_) {
      texture.elongation = Range{3, 6} * (size.x / size.y);
    } else if (all.azimuth_deg && !all.has(Trait::fractured)) {
      texture.azimuth_deg = Range{-8, 8} + std::round(*all.azimuth_deg);
      texture.elongation = {3, 6};
    }
    if (const auto across = is_section_ && all.length_m
                                ? all.breadth_m.or_else([&] { return all.width_m; })
                                : all.breadth_m) {
      texture.elongation =
          Range::exactly(std::clamp(texture.length_m.middle() / across->middle(), 1.0, 1e4));
    }
  }

  /// Puts the elements in geological order, with each after those that it refers to.
  void finish_elements() {
    std::ranges::stable_sort(parts_, {}, [](const Part& part) {
      return std::pair(part.is_cement ? age_of(Form::faults) : age_of(part.element.form),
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
        if (ready->element.form == Form::zone) ready->element.form = Form::patches;
      }
      elements.push_back(std::move(ready->element));
      built_.tokens_of_elements.push_back(std::move(ready->tokens));
      parts_.erase(ready);
    }
  }

  std::vector<Entity> entities_;
  std::vector<std::array<int, 2>> stacking_;
  const Site& site_;
  bool is_section_;
  ConductivityScale scale_;
  std::vector<int> stack_;
  int background_ = -1;
  std::vector<Part> parts_;
  BuiltScene built_;
};

}  // namespace

BuiltScene build_scene(Account account, const Site& site, const FieldScale& scale) {
  return Builder(std::move(account), site, scale).build();
}

}  // namespace stratarank::prose
