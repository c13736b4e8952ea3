// The conductivity, or the contrast, that each element is given.
#include "prose/scene_builder.h"

namespace stratarank::prose {
namespace {

/// Whether a body of this kind is more (1) or less (-1) conductive than its host, or may be either.
double usual_sense(const Entity& entity) {
  if (entity.is(Thing::barrier, Thing::seal, Thing::horst)) return -1;
  return entity.is(Thing::fracture, Thing::conduit) || entity.has(Trait::open) ||
                 (entity.is(Thing::fault) && entity.has(Trait::fractured))
             ? 1
             : 0;
}

}  // namespace

Range SceneBuilder::step_of(const Entity& compared) const {
  const double comparison = compared.comparison.value_or(0);
  return compared.decades ? *compared.decades * (comparison > 0 ? 1 : -1)
                          : scale_.of_comparison(comparison);
}

std::optional<std::pair<Range, bool>> SceneBuilder::usual_value(const Entity& entity, Form form,
                                                                Range around) const {
  const auto contrast = [&](double comparison) {
    return std::pair(scale_.of_comparison(comparison), true);
  };
  const bool in_tight_rock = around.middle() <= scale_.of_level(0.3).middle();
  if (entity.is(Thing::seal)) return std::pair(scale_.of_level(-1.3), false);
  if (form == Form::unit)
    return std::pair(entity.tokens.empty() ? built_.scene.log10_background
                                           : scale_.of_level(entity.has(Trait::aquifer) ? 1 : 0),
                     false);
  if (const double sense = usual_sense(entity); sense != 0) return contrast(sense > 0 ? 1.6 : -1.8);
  if (entity.has(Trait::aquifer) && form != Form::patches) return contrast(1.4);
  if (entity.is(Thing::channel, Thing::fan, Thing::valley, Thing::graben)) return contrast(1.2);
  if (entity.is(Thing::layer, Thing::layering, Thing::lens))
    return contrast(in_tight_rock ? 1.2 : -1.2);
  if (entity.is(Thing::fault) && !is_section_)
    return std::pair(scale_.of_comparison(-1.5).joined(scale_.of_comparison(1)), true);
  if (entity.has(Trait::fractured)) return contrast(entity.has(Trait::sparse) ? -0.4 : 0.7);
  if (entity.has(Trait::massive) || entity.denied.contains(Trait::fractured)) return contrast(-0.7);
  // A line of no contrast can still offset beds, or say where something else is.
  if (form == Form::faults) return std::pair(Range{}, true);
  return std::nullopt;
}

std::optional<std::pair<Range, bool>> SceneBuilder::value_of(const Entity& entity,
                                                             Form form) const {
  const Range around =
      (entity.host > the_aquifer ? scale_.of(entities_[entity.host]) : std::nullopt)
          .value_or(built_.scene.log10_background);
  const auto own = scale_.of(entity);
  if (entity.comparison && !entity.stated && entity.rocks.empty())
    return std::pair(step_of(entity), true);
  if (!own) return usual_value(entity, form, around);
  if (entity.stated || form == Form::unit) return std::pair(*own, false);
  // A "permeable" part of a gravel must still come out above the rest, and so must a conduit.
  const double level = entity.level.value_or(usual_sense(entity));
  const bool fails_to_stand_out =
      std::abs(level) > 0.5 &&
      (own->middle() - around.middle()) * level < 0.08 * scale_.span() * std::abs(level);
  const bool is_vague = entity.rocks.empty();
  const bool is_like_ground = entity.is_planar() || entity.is(Thing::conduit) ||
                              std::abs(own->middle() - around.middle()) < 0.08 * scale_.span() ||
                              !entity.names_rock();
  if (is_vague && form == Form::faults && std::abs(level) < 0.3) return std::pair(Range{}, true);
  if (fails_to_stand_out ? !is_like_ground : !is_vague || form < Form::fractures)
    return std::pair(*own, false);
  return std::pair(scale_.of_comparison(level * (form >= Form::fractures ? 1.6 : 0.8)), true);
}

}  // namespace stratarank::prose
