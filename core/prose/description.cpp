#include "prose/description.h"

#include <algorithm>
#include <cmath>

namespace stratarank::prose {

std::optional<double> Description::typical_log10_k() const {
  if (rocks.empty()) return std::nullopt;
  double sum = 0;
  for (const auto& rock : rocks) sum += rock.log10_k.middle();
  return sum / static_cast<double>(rocks.size());
}

void Description::absorb(const Description& more) {
  const auto take = [&](auto... members) {
    ((this->*members = more.*members ? more.*members : this->*members), ...);
  };
  using D = Description;
  const auto earlier_value = stated;
  const auto earlier_length = length_m;
  const auto earlier_azimuth = azimuth_deg;
  take(&D::log10_sd, &D::breadth_m, &D::spacing_m, &D::level, &D::comparison, &D::decades,
       &D::stated, &D::trend, &D::count, &D::share, &D::width_m, &D::length_m, &D::offset_m,
       &D::dip_deg, &D::thinning, &D::azimuth_deg, &D::dips_toward_deg, &D::thins_toward_deg);

  if (earlier_value) stated = stated->joined(*earlier_value);
  // Two lengths are the long and the short one; two strikes of fractures are two sets.
  if (earlier_length && more.length_m && *earlier_length != *more.length_m) {
    length_m = std::ranges::max(*earlier_length, *more.length_m, {}, &Range::high);
    breadth_m = std::ranges::min(*earlier_length, *more.length_m, {}, &Range::high);
  }
  if (earlier_azimuth && std::abs(std::remainder(*earlier_azimuth - *azimuth_deg, 180)) > 30) {
    azimuth_deg = earlier_azimuth;
    traits.insert(Trait::conjugate);
  }

  // "The fault is a barrier" stays a fault, and says how conductive it is.
  if (thing >= Thing::fracture && has_shape() && more.thing != thing && !level && !stated) {
    if (more.is(Thing::barrier) || more.is(Thing::seal)) level = -1;
    if (more.is(Thing::conduit) || more.is(Thing::channel)) level = 1;
  } else if (more.thing && !has_shape() && (!thing || more.thing != Thing::whole)) {
    thing = more.thing;
    noun = more.noun;
    is_plural = more.is_plural;
  }
  if (noun.empty()) noun = more.noun;
  if (feature.empty()) feature = more.feature;
  for (const auto& rock : more.rocks) {
    if (!std::ranges::contains(rocks, rock.name, &Rock::name)) rocks.push_back(rock);
  }
  for (const auto& place : more.places) {
    if (!std::ranges::contains(places, place)) places.push_back(place);
  }
  has_unknown_place = has_unknown_place || more.has_unknown_place;
  probability = std::min(probability, more.probability);
  traits.insert_range(more.traits);
  denied.insert_range(more.denied);
  tokens.append_range(more.tokens);
}

}  // namespace stratarank::prose
