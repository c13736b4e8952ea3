// The dips, folds and wedges of a section.
#include "prose/scene_builder.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

std::vector<Sounding> soundings_of(const Entity& entity, Property property) {
  auto found = entity.soundings;
  std::erase_if(found, [&](const Sounding& each) { return each.of != property; });
  std::ranges::stable_sort(found, {}, &Sounding::at);
  return found;
}

/// Fits a bed's thickness and thinning to the points at which they were given.
void fit_wedge(Entity& bed) {
  auto points = soundings_of(bed, Property::thickness);
  if (points.empty()) return;
  const auto [thin, thick] = std::ranges::minmax(points, {}, &Sounding::metres);
  const auto side = std::ranges::find(bed.places, Place::Relation::toward, &Place::relation);
  const bool is_sided = side != bed.places.end() && !sets_height(*side);
  const bool is_eastward = thin.metres < thick.metres && thin.at != thick.at ? thin.at > thick.at
                           : bed.thins_toward_deg ? heading(*bed.thins_toward_deg).x > 0
                           : is_sided             ? heading(side->azimuth_deg).x < 0
                                                  : (thin.at >= 0.5) == (thin.metres == 0);
  const auto along = [&](const Sounding& point) { return is_eastward ? point.at : 1 - point.at; };
  double thinning = bed.thinning.value_or(Range{}).middle();
  if (thin.metres == 0) {
    thinning = 1 / std::clamp(along(thin), 0.05, 0.97);
  } else if (thin.metres < thick.metres && thin.at != thick.at) {
    const double slope = (thick.metres - thin.metres) / (along(thin) - along(thick));
    thinning = slope / (thick.metres + slope * along(thick));
  }
  if (thick.metres > 0)
    bed.width_m = Range::exactly(thick.metres / std::max(1 - thinning * along(thick), 0.4));
  if (thinning <= 0) return;
  bed.thinning = Range{0.97, 1.03} * thinning;
  bed.thins_toward_deg = is_eastward ? 90 : 270;
  if (is_sided) bed.places.erase(side);
}

/// The usual dips and folds for an entity's words, in proportion to the section.
void add_structure(const Entity& entity, Point size, Structure& structure) {
  const double strength = entity.has(Trait::gentle) ? 0.55 : entity.has(Trait::steep) ? 2.2 : 1;
  const bool is_folded = structure.fold_height_m != Range{};
  if ((entity.has(Trait::dipping) || entity.dip_deg) && !is_folded &&
      (entity.dips_toward_deg || structure.dip_deg == Range{})) {
    const auto dip_for = [&](double fall) {
      return std::atan(fall * strength * size.y / size.x) / radians(1);
    };
    const Range dip = entity.dip_deg.value_or(Range{dip_for(0.3), dip_for(0.6)});
    const Range capped{std::min(dip.low, 89.0), std::min(dip.high, 89.0)};
    const double east =
        heading(entity.dips_toward_deg.value_or(
                    entity.is(Thing::layering) ? entity.azimuth_deg.value_or(0) : 0))
            .x;
    structure.dip_deg =
        std::abs(east) < 0.1 ? Range{-capped.high, capped.high} : capped * (east > 0 ? 1 : -1);
  }
  const Range height = Range{0.16, 0.34} * (std::min(strength, 1.5) * size.y);
  if (entity.is(Thing::anticline, Thing::syncline) || entity.has(Trait::arched, Trait::sagging)) {
    structure.dip_deg = {};  // the dips are those of its limbs
    structure.fold_height_m =
        height * (entity.is(Thing::syncline) || entity.has(Trait::sagging) ? -1.3 : 1.3);
    structure.fold_count = entity.is_plural && entity.is_structure()
                               ? entity.count.value_or(Range{2, 3})
                               : Range{0.7, 1};
  } else if ((entity.is(Thing::fold) || entity.has(Trait::folded)) && !is_folded &&
             (structure.dip_deg == Range{} || !entity.is_definite())) {
    structure.fold_height_m = height * 0.7;
    structure.fold_count = entity.is(Thing::fold) && entity.count ? *entity.count : Range{1.3, 2.8};
  }
}

/// Fits the dip or the fold to the depths of one contact, and gives the depth that it would have
/// if the beds were level.
double fit_contact(const std::vector<Sounding>& points, bool has_stated_dip, Point size,
                   Structure& structure) {
  const auto [inner, outer] =
      std::ranges::minmax(points, {}, [](const Sounding& each) { return std::abs(each.at - 0.5); });
  const Sounding& west = points.front();
  const Sounding& east = points.back();
  const bool is_symmetric = east.at - west.at > 0.6 && east.metres == west.metres;
  if (structure.fold_height_m != Range{} || (is_symmetric && inner.metres != outer.metres)) {
    const auto rise = [](const Sounding& point) {
      return std::cos(2 * std::numbers::pi * (point.at - 0.5)) / 2;
    };
    if (rise(inner) - rise(outer) > 0.4 && inner.metres != outer.metres)
      structure.fold_height_m =
          Range{0.95, 1.05} * ((outer.metres - inner.metres) / (rise(inner) - rise(outer)));
    structure.fold_count = {0.95, 1};
    return inner.metres + structure.fold_height_m.middle() * rise(inner);
  }
  const auto set_slope = [&](Range slope) {
    structure.dip_deg = {std::atan(slope.low) / radians(1), std::atan(slope.high) / radians(1)};
  };
  if (east.at - west.at > 0.2 && east.metres != west.metres && !has_stated_dip) {
    set_slope(Range{0.95, 1.05} * ((east.metres - west.metres) / (east.at - west.at) / size.x));
  } else if (structure.dip_deg.middle() == 0 && outer.metres == 0 && !is_symmetric &&
             std::abs(outer.at - 0.5) > 0.2) {
    // A bed that crops out at one end dips toward the other.
    const Range dip = structure.dip_deg;
    set_slope((dip.high > 0 && has_stated_dip ? Range::exactly(std::tan(radians(dip.high)))
                                              : Range{0.3, 0.6} * (size.y / size.x)) *
              (outer.at < 0.5 ? 1 : -1));
  }
  return inner.metres + std::tan(radians(structure.dip_deg.middle())) * (0.5 - inner.at) * size.x;
}

}  // namespace

bool SceneBuilder::is_tilted(const Entity& entity) {
  return !entity.is_planar() &&
         !entity.is(Thing::dome, Thing::valley, Thing::conduit, Thing::unconformity) &&
         (entity.has(Trait::dipping, Trait::folded, Trait::arched, Trait::sagging) ||
          entity.dip_deg || entity.is_structure());
}

void SceneBuilder::set_structure() {
  const Point size = site_scale(site_);
  Structure& structure = built_.scene.structure;
  bool has_stated_dip = false;
  for (const auto& entity : entities_) {
    if (!entity.is_real() || !is_tilted(entity)) continue;
    add_structure(entity, size, structure);
    has_stated_dip = has_stated_dip || entity.dip_deg;
  }
  // Over tilted beds, the thickness of the cover is the depth of the bed below it.
  for (const auto& [upper, lower] : account_.stacking) {
    Entity& cover = entities_[upper];
    const bool is_top =
        std::ranges::none_of(account_.stacking, [&](const auto& pair) { return pair[1] == upper; });
    const bool is_exposed = !soundings_of(entities_[lower], Property::top).empty();
    if (!is_top || (structure == Structure{} && !is_exposed) || cover.has(Trait::unconformable))
      continue;
    const auto at = cover.places.size() == 1 ? stretch_of(cover.places[0], size.x) : std::nullopt;
    if (at && cover.width_m && is_exposed) {
      cover.soundings.push_back({.at = at->middle(), .metres = cover.width_m->middle()});
      cover.places.clear();
    }
    if (!is_exposed || soundings_of(cover, Property::thickness).empty()) continue;
    for (const Sounding& point : std::exchange(cover.soundings, {}))
      entities_[lower].soundings.push_back({Property::top, point.at, point.metres});
    cover.width_m = cover.thinning = std::nullopt;
  }
  for (auto& bed : entities_) {
    if (!bed.is_real()) continue;
    fit_wedge(bed);
    for (const Property contact : {Property::top, Property::base}) {
      const auto points = soundings_of(bed, contact);
      if (points.empty()) continue;
      const bool is_covered = std::ranges::any_of(
          account_.stacking, [&](const auto& pair) { return pair[1] == bed.number; });
      const bool is_only_exposed =
          std::ranges::all_of(points, [](const Sounding& each) { return each.metres == 0; });
      if (is_only_exposed && !is_covered && structure == Structure{}) continue;
      const double depth_m = std::max(fit_contact(points, has_stated_dip, size, structure), 0.0);
      if (!is_tilted(bed) && structure != Structure{}) bed.traits.insert(Trait::dipping);
      if (is_only_exposed && !is_covered && bed.host == nobody) continue;
      const double thickness_m = bed.width_m ? bed.width_m->middle() : 2 * size.y;
      const auto known = std::ranges::find_if(
          bed.places, [](const Place& place) { return sets_height(place) && place.reach_m; });
      Range depths = contact == Property::top
                         ? Range{depth_m, depth_m + thickness_m}
                         : Range{std::max(depth_m - thickness_m, 0.0), depth_m};
      if (known != bed.places.end() && contact == Property::base && known->reach_m->low < depth_m)
        depths.low = known->reach_m->low;
      std::erase_if(bed.places, sets_height);
      bed.places.push_back(
          {.relation = Place::Relation::interval, .azimuth_deg = 180, .reach_m = depths});
    }
  }
}

}  // namespace stratarank::prose
