// The value and the texture of the ground that no element covers.
#include "prose/scene_builder.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {

bool SceneBuilder::split_between_two_zones() {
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
        other.share = own.share ? Range{1 - own.share->high, 1 - own.share->low} : Range{0.4, 0.6};
      }
      built_.scene.log10_background = *scale_.of(first);
      background_ = static_cast<int>(&first - entities_.data());
      return true;
    }
  }
  return false;
}

void SceneBuilder::choose_background() {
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
    return is_real(entity) && !is_body && std::ranges::all_of(entity.places, &Place::is_inverted) &&
           scale_.of(entity);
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

bool SceneBuilder::describes_texture(const Entity& entity) {
  return entity.has(Trait::uniform) || entity.has(Trait::heterogeneous) ||
         entity.has(Trait::smooth) || entity.has(Trait::patchy) ||
         entity.denied.contains(Trait::uniform) || entity.log10_sd;
}

void SceneBuilder::set_texture() {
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

}  // namespace stratarank::prose
