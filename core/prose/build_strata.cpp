// What is put in order before any element is made: stacks, mixtures and trends.
#include "prose/scene_builder.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

/// Rocks this many decades apart are told apart; closer ones, like sand and gravel, are one
/// deposit.
constexpr double distinct_decades = 2.6;

bool names_beds(const Entity& entity) {
  return entity.is(Thing::layer) || entity.is(Thing::layering);
}

bool is_mixture(const Description& description) {
  if (description.rocks.size() < 2) return false;
  const auto [least, most] = std::ranges::minmax(
      description.rocks, {}, [](const Rock& rock) { return rock.log10_k.middle(); });
  return most.log10_k.middle() - least.log10_k.middle() >
         (description.has(Trait::layered) ? 0 : distinct_decades);
}

}  // namespace

double SceneBuilder::rough_value(const Entity& entity) const {
  return scale_.of(entity).value_or(scale_.of_level(entity.is(Thing::seal) ? -1 : 0.5)).middle();
}

void SceneBuilder::flatten_stacking() {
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

void SceneBuilder::separate_mixtures() {
  for (std::size_t number = 0; number < entities_.size(); ++number) {
    Entity& entity = entities_[number];
    const bool is_bedded = names_beds(entity);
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

void SceneBuilder::resolve_trends() {
  for (auto& entity : entities_) {
    if (!entity.trend) continue;
    std::optional<Range> ends = entity.stated;
    if (entity.trend->ends.size() == 1) entity.trend->ends.append_range(entity.rocks);
    for (const auto& rock : entity.trend->ends) {
      const Range value = Range::exactly(scale_.of({.rocks = {rock}})->middle());
      ends = ends.value_or(value).joined(value);
    }
    if (!ends || ends->span() == 0) continue;
    entity.decades = Range::exactly(ends->span());
    entity.stated = Range::exactly(ends->middle());
  }
}

void SceneBuilder::merge_plain_beds() {
  const auto described = std::ranges::count_if(
      entities_, [](const Entity& entity) { return is_real(entity) && entity.has_conductivity(); });
  for (auto& entity : entities_) {
    const bool is_plain =
        !entity.has_conductivity() && (entity.is_plural || entity.is(Thing::layering));
    // "A clay sequence" is clay.
    const bool is_one_rock = entity.is(Thing::layering) &&
                             (entity.rocks.size() == 1 || entity.trend) && !entity.is_interbedded &&
                             !entity.has(Trait::layered);
    if (is_one_rock) entity.thing.reset();
    if (!is_real(entity) || !names_beds(entity) || !is_plain || described < 2) continue;
    for (auto& other : entities_) {
      if (&other != &entity && !other.width_m && (other.is_interbedded || names_beds(other)))
        other.width_m = entity.width_m;
    }
    built_.read.append_range(entity.tokens);
    entity.thing.reset();
    entity.places.clear();
    entity.traits.erase(Trait::layered);
  }
}

void SceneBuilder::order_stack() {
  const auto is_bed = [&](int number) {
    const auto form = form_of(entities_[number], View::section);
    const auto& entity = entities_[number];
    return is_real(entity) && (form == Form::zone || form == Form::patches ||
                               (form == Form::layers && !entity.is_plural) || !entity.has_shape());
  };
  std::erase_if(stacking_, [&](const auto& pair) { return !is_bed(pair[0]) || !is_bed(pair[1]); });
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

std::optional<Range> SceneBuilder::width_from_depths(int number) const {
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

}  // namespace stratarank::prose
