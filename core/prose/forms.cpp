// Which form of element an entity becomes.
#include "prose/shapes.h"

#include <algorithm>

namespace stratarank::prose {

Form form_of(const Entity& entity, View view) {
  const bool is_map = view == View::map;
  const bool fills_place = !entity.places.empty() && !entity.has_unknown_place;
  const auto lies = [&](auto... relations) {
    return !entity.has_unknown_place && std::ranges::any_of(entity.places, [&](const Place& place) {
      return ((place.relation == relations) || ...) && !place.is_inverted;
    });
  };
  // One body that is given two sides, or a mapped outline, fills them.
  const bool is_outlined =
      !entity.is_plural && (lies(Place::Relation::between) ||
                            (lies(Place::Relation::inside) && entity.host <= the_aquifer &&
                             !entity.azimuth_deg && !entity.breadth_m));
  if (entity.is_interbedded) return entity.is_broken() ? Form::lenses : Form::interbeds;
  if (entity.is_structure())
    return entity.has_conductivity() || entity.has(Trait::fractured) ? Form::channels
                                                                     : Form::faults;
  switch (entity.thing.value_or(Thing::whole)) {
    case Thing::layer:
    case Thing::seal:
      if (entity.is_broken()) return Form::lenses;
      if (entity.is_plural && (entity.length_m || (is_map && !entity.azimuth_deg)))
        return Form::lenses;
      if (is_map && !entity.is_plural)
        return fills_place && !entity.azimuth_deg && !entity.breadth_m ? Form::zone
                                                                       : Form::channels;
      return entity.has(Trait::layered) && entity.is_plural ? Form::interbeds : Form::layers;
    case Thing::layering: return Form::interbeds;
    case Thing::valley:
    case Thing::graben:
    case Thing::horst:
      if (!is_map && !entity.is(Thing::valley) && lies(Place::Relation::between)) return Form::zone;
      if (!is_map) return entity.is(Thing::horst) ? Form::domes : Form::valleys;
      [[fallthrough]];
    case Thing::channel:
      if (!is_map)
        return !entity.is_plural && entity.host > the_aquifer && entity.has(Trait::incised)
                   ? Form::valleys
                   : Form::lenses;
      if (entity.is_broken() && entity.is_plural) return Form::lenses;
      // "Dunes cover the northern half": with no size or strike, they are its ground.
      if (entity.is_plural && entity.has(Trait::straight) && fills_place &&
          entity.places[0].share && !entity.has_outline() && !entity.share && !entity.count &&
          entity.host == nobody)
        return Form::zone;
      return is_outlined ||
                     (lies(Place::Relation::toward, Place::Relation::margin) &&
                      entity.has(Trait::straight) && !entity.is_plural && !entity.azimuth_deg)
                 ? Form::zone
                 : Form::channels;
    case Thing::conduit:
      return is_map                                      ? Form::channels
             : entity.has(Trait::vertical, Trait::steep) ? Form::faults
                                                         : Form::layers;
    case Thing::lens: return Form::lenses;
    case Thing::fracture: return Form::fractures;
    case Thing::fault:
    case Thing::barrier: return !is_map && entity.has(Trait::flat) ? Form::layers : Form::faults;
    case Thing::fan:
      if (is_map && !is_outlined &&
          (entity.azimuth_deg || lies(Place::Relation::toward) || !fills_place))
        return Form::fans;
      [[fallthrough]];
    case Thing::dome:
      if (!is_map && entity.is(Thing::dome)) return Form::domes;
      [[fallthrough]];
    case Thing::zone:
      if (is_map && ((entity.azimuth_deg && !entity.length_m && !entity.is_broken() &&
                      !(entity.is_plural && entity.has(Trait::sparse, Trait::large))) ||
                     !entity.feature.empty() ||
                     (entity.breadth_m && lies(Place::Relation::near) && !entity.is_plural)))
        return Form::channels;
      if (!is_map && !entity.is_plural &&
          entity.has(Trait::vertical, Trait::steep, Trait::spanning))
        return Form::faults;
      if (!is_map && !entity.is_plural && !entity.breadth_m && !entity.length_m && entity.width_m)
        return Form::layers;
      return fills_place && !entity.is_plural && !entity.length_m &&
                     (!entity.breadth_m || (lies(Place::Relation::toward) &&
                                            entity.is(Thing::zone) && entity.is_definite()))
                 ? Form::zone
                 : Form::lenses;
    default:
      if (entity.is_broken() ||
          (entity.has(Trait::sparse) && !entity.has(Trait::fractured) && !fills_place))
        return Form::lenses;
      if (is_map && (entity.azimuth_deg
                         ? (entity.breadth_m && !entity.length_m) || lies(Place::Relation::centre)
                         : entity.breadth_m && lies(Place::Relation::near)))
        return Form::channels;
      if (!is_map && (entity.width_m || entity.thinning) && !entity.share && !entity.is_part &&
          std::ranges::all_of(entity.places, [](const Place& place) {
            return place.relation >= Place::Relation::centre;
          }))
        return Form::layers;
      return fills_place && !(entity.share && !lies(Place::Relation::toward)) ? Form::zone
                                                                              : Form::patches;
  }
}

}  // namespace stratarank::prose
