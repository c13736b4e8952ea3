#include "prose/account.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace stratarank::prose {

int Account::add(Entity entity, const Site& site) {
  const std::string stem = entity.name;
  std::unordered_set<std::string_view> taken;
  for (const Entity& other : entities) taken.insert(other.name);
  for (int count = 2; site.find_feature(entity.name) || taken.contains(entity.name); ++count)
    entity.name = fmt::format("{} {}", stem, count);
  entity.number = static_cast<int>(entities.size());
  return entities.emplace_back(std::move(entity)).number;
}

void Account::merge(int from, int into) {
  if (from == into) return;
  Entity& source = entities[from];
  Entity& target = entities[into];
  if (target.has_shape()) {
    source.count.reset();
    source.is_rest = false;
  }
  target.absorb(source);
  if (target.host == nobody || target.host == from)
    target.host = source.host == into ? nobody : source.host;
  target.compared_with.append_range(source.compared_with);
  restack(from, into);
  if (from == the_aquifer) {
    source = {{.thing = Thing::whole, .noun = source.noun}, source.name, the_aquifer};
    return;
  }
  source.is_gone = true;
  for (auto& entity : entities) {
    for (int* reference : {&entity.host, &entity.station_of}) {
      if (*reference == from) *reference = &entity == &target ? nobody : into;
    }
    for (auto& [other, sense] : entity.compared_with) other = other == from ? into : other;
    for (auto& place : entity.places) {
      for (auto* anchor : {&place.anchor, &place.second_anchor}) {
        if (*anchor == source.name) *anchor = target.name;
      }
    }
  }
}

void Account::restack(int from, int into) {
  for (auto& pair : stacking) std::ranges::replace(pair, from, into);
  std::erase_if(stacking, [](const auto& pair) { return pair[0] == pair[1]; });
}

bool Account::is_stacked(int entity) const {
  return std::ranges::any_of(stacking,
                             [&](const auto& pair) { return std::ranges::contains(pair, entity); });
}

std::vector<int> Account::stacked() const {
  std::vector<int> beds;
  for (const int bed : stacking | std::views::join) {
    if (!std::ranges::contains(beds, bed)) beds.push_back(bed);
  }
  return beds;
}

std::vector<int> Account::from_the_top(std::vector<int> beds,
                                       const std::function<double(int)>& level) const {
  for (auto top = beds.begin(); top != beds.end(); ++top) {
    std::vector<bool> is_left(entities.size());
    std::vector<bool> is_covered(entities.size());
    for (const int bed : std::ranges::subrange(top, beds.end())) is_left[bed] = true;
    for (const auto& [upper, lower] : stacking) {
      if (is_left[upper]) is_covered[lower] = true;
    }
    const auto next = std::ranges::min_element(top, beds.end(), {}, [&](int bed) {
      return std::pair<bool, double>(is_covered[bed], level(bed));
    });
    std::rotate(top, next, std::next(next));
  }
  return beds;
}

bool Account::has_parts(int entity) const {
  return std::ranges::any_of(entities, [&](const Entity& each) {
    return each.is_part && each.host == entity && !each.is_gone;
  });
}

}  // namespace stratarank::prose
