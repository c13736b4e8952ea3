#include "geology/scene_stresses.h"

#include "geology/places.h"

#include <algorithm>

namespace stratarank {
namespace {

/// 1 in the places and 0 elsewhere. A vague edge is drawn once, the same for every realisation.
Surface mask_of(const std::vector<Place>& places, const Site& site) {
  constexpr int side = 256;
  const Grid grid{site.extent, side, side};
  const Picture picture(site, Domain(grid));
  std::map<std::string, std::optional<Anchor>> anchors;
  const auto find_anchor = [&](const std::string& name) {
    const auto& anchor = anchors[name] = mapped_anchor(name, site, picture);
    return anchor ? &*anchor : nullptr;
  };
  Random random(0);
  return [grid, depth = depth_in(places, picture, find_anchor, random)](auto points) {
    std::vector<double> mask;
    for (const Point point : points) mask.push_back(depth[grid.index_at(point)] > 0 ? 1 : 0);
    return mask;
  };
}

}  // namespace

std::vector<Stress> stresses_of(const Scene& scene, const Site& site) {
  std::vector<Stress> stresses;
  for (const auto& inflow : scene.inflows) {
    const Message name(
        inflow.kind == Inflow::Kind::recharge ? "stated recharge {}" : "stated leakage {}",
        stresses.size() + 1);
    stresses.push_back(
        {.kind = StressKind::recharge,
         .name = name.text(),
         .shapes = site.view == View::map ? site.outline : site.edge(Side::north),
         .strength = {.factor = inflow.rate_m_s,
                      .surface = inflow.places.empty() ? Surface() : mask_of(inflow.places, site)},
         .stated_as = name});
  }
  return stresses;
}

Aquifer with_inflows(Aquifer aquifer, const Scene& scene, const Site& site) {
  Scene unset{.inflows = scene.inflows};
  std::erase_if(unset.inflows, [&](const Inflow& inflow) {
    const auto kind =
        inflow.kind == Inflow::Kind::recharge ? StressKind::recharge : StressKind::leakage;
    return std::ranges::contains(aquifer.stresses, kind, &Stress::kind);
  });
  aquifer.stresses.append_range(stresses_of(unset, site));
  return aquifer;
}

}  // namespace stratarank
