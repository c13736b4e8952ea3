#include "prose/cast.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {
namespace {

bool overlap(const std::set<std::string>& some, const std::set<std::string>& others) {
  return std::ranges::find_first_of(some, others) != some.end();
}

/// Whether the noun says something that the entity cannot be.
bool contradicts(const Description& noun, const Entity& entity) {
  if (!noun.labels.empty() &&
      (!entity.labels.empty() || noun.article == Article::none ||
       (entity.is_definite() && entity.names_rock()) ||
       (entity.is_plural && entity.has(Trait::thin) && !noun.has_shape())) &&
      !overlap(noun.labels, entity.labels))
    return true;
  if (noun.tier && entity.tier && noun.tier != entity.tier) return true;
  if (noun.is_rest && entity.has_shape() && !entity.is_rest) return true;
  if (!noun.places.empty() &&
      (entity.places.empty() ? !entity.is_plural && entity.has_shape() && noun.is_planar()
                             : are_apart(noun.places, entity.places) ||
                                   (noun.places[0].relation == Place::Relation::centre) !=
                                       (entity.places[0].relation == Place::Relation::centre)))
    return true;
  if (noun.azimuth_deg && entity.azimuth_deg &&
      std::abs(std::remainder(*noun.azimuth_deg - *entity.azimuth_deg, 180)) > 30)
    return true;
  if (noun.names_rock() && entity.names_rock() &&
      (!noun.shares_rock_with(entity) || entity.is_mixture() != noun.is_mixture()))
    return true;
  const auto is_tight = [](const Description& each) {
    return each.level.value_or(0) < -0.3 || each.has(Trait::massive) ||
           each.denied.contains(Trait::fractured);
  };
  const auto is_open = [](const Description& each) {
    return each.level > 0.3 || each.has(Trait::fractured);
  };
  if ((is_tight(noun) && is_open(entity)) || (is_open(noun) && is_tight(entity))) return true;
  // "The silty sand" is not the clean sand; "the sand" may be either.
  return noun.rocks.size() == 1 && entity.rocks.size() == 1 && noun.rocks[0].is_qualified &&
         std::abs(*noun.typical_log10_k() - *entity.typical_log10_k()) > 0.7;
}

/// How well a noun fits an entity; 0 for not at all.
int fit_of(const Description& noun, const Entity& entity) {
  if (!noun.feature.empty())
    return entity.feature == noun.feature && !entity.is_part &&
                   (noun.has_shape() == entity.has_shape() || !noun.has_shape())
               ? 1
               : 0;
  if (noun.is_foreign() || entity.is_foreign())
    return noun.is(Thing::landmark) && overlap(noun.words, entity.words) ? 1 : 0;
  if (contradicts(noun, entity) ||
      (entity.is_part && !noun.has_conductivity() && !noun.is(Thing::zone)))
    return 0;
  const bool same_rock = noun.shares_rock_with(entity);
  const bool same_word = overlap(noun.words, entity.words);
  const bool same_name = overlap(noun.labels, entity.labels);
  int fit = (noun.tier && noun.tier == entity.tier &&
                     (same_word || noun.is_general() || noun.is(Thing::zone, Thing::layer))
                 ? 4
                 : 0) +
            (same_name ? 8 : 0) + (same_word ? 3 : 0) + (same_rock ? 2 : 0);
  if (noun.has_shape() || noun.is_structure()) {
    const bool is_vague =
        noun.is(Thing::zone, Thing::layer) || (noun.is(Thing::channel) && noun.rocks.empty());
    const bool are_alike = noun.is(Thing::channel, Thing::valley, Thing::conduit) &&
                           entity.is(Thing::channel, Thing::valley, Thing::conduit);
    if (noun.is(Thing::anticline) && entity.is(Thing::dome)) return fit + 1;
    if (noun.thing == entity.thing || are_alike)
      return fit + (noun.is_plural == entity.is_plural ? 4 : 3);
    const bool is_layer_of = noun.is(Thing::layer, Thing::zone) && same_rock &&
                             (!entity.has_shape() || entity.is(Thing::layering, Thing::seal));
    const bool is_demonstrated = noun.article == Article::demonstrative &&
                                 (entity.has_shape() || is_vague) && entity.thing != Thing::whole;
    const bool is_any_body =
        is_vague && entity.has_shape() && noun.is_plural == entity.is_plural &&
        ((noun.is(Thing::zone) && noun.rocks.empty()) || same_rock ||
         (!entity.is_planar() && !entity.is(Thing::layer, Thing::seal, Thing::layering) &&
          noun.rocks.empty() && (noun.is_plural || noun.has(Trait::straight))));
    return same_name || (noun.tier && noun.tier == entity.tier && is_vague) ||
                   (same_word && !noun.names_rock()) || is_layer_of || is_demonstrated ||
                   is_any_body
               ? fit + 1
               : 0;
  }
  if (noun.is(Thing::aquifer) && entity.has(Trait::aquifer) &&
      (noun.places.empty() || !entity.places.empty() || !noun.rocks.empty()))
    fit += 1;
  if (noun.has(Trait::basal) && !noun.names_rock() && entity.has(Trait::basal)) return fit + 1;
  // "The sand" may be that of a body whose rock was only suggested.
  if (noun.names_rock() && !same_rock && entity.has_shape() && !entity.rocks.empty() &&
      !entity.names_rock() && noun.is_definite() && noun.labels.empty() &&
      std::abs(*noun.typical_log10_k() - *entity.typical_log10_k()) < 2)
    return 1;
  if (!noun.rocks.empty() && !same_rock && !same_name && !(same_word && !noun.names_rock()))
    return 0;
  if (noun.is_rest && (entity.has_shape() || !entity.places.empty())) return 0;
  return fit == 0 ? 0 : fit + (entity.has_shape() ? 0 : 1) + (noun.places == entity.places ? 1 : 0);
}

}  // namespace

Cast::Cast(const Site& site) : site_(site) {
  introduce({.thing = Thing::whole, .noun = "aquifer"});
}

int Cast::introduce(const Description& description) {
  std::string stem = description.rocks.empty() ? "" : description.rocks.front().name;
  if (description.has_shape() && description.noun.starts_with(stem)) stem.clear();
  if (description.has_shape() || stem.empty())
    stem += " " + (description.noun.empty() ? "zone" : description.noun);
  return account.add({description, std::string(trimmed(stem))}, site_);
}

int Cast::recall(const Description& noun) const {
  int best = nobody;
  int best_fit = 1;
  for (const auto& [number, entity] : std::views::enumerate(account.entities)) {
    const int fit = entity.is_negated || entity.is_gone ? 0 : fit_of(noun, entity);
    if (fit < best_fit) continue;
    best = static_cast<int>(number);
    best_fit = fit;
  }
  return best;
}

int Cast::latest(const std::function<bool(const Entity&)>& fits, int otherwise) const {
  for (int number = size() - 1; number >= 0; --number) {
    if (account.entities[number].is_real() && fits(account.entities[number])) return number;
  }
  return otherwise;
}

const Feature* Cast::feature_named(const Description& noun) const {
  if (!noun.feature.empty()) return site_.find_feature(noun.feature);
  if (!noun.is_definite() || noun.names_rock() || noun.is_plural ||
      noun.is(Thing::whole, Thing::aquifer))
    return nullptr;
  const auto is_meant = [&](const Feature& feature) {
    const auto words = split(lower_case(feature.name), " -_");
    const auto ends_name = [&](const std::string& word) {
      return lower_case(feature.name).ends_with(" " + word);
    };
    return overlap({words.begin(), words.end()}, noun.words) ||
           std::ranges::any_of(noun.words, ends_name) ||
           (noun.is(Thing::fault) && noun.labels.empty() && std::ranges::contains(words, "fault"));
  };
  if (std::ranges::count_if(site_.features, is_meant) != 1) return nullptr;
  return &*std::ranges::find_if(site_.features, is_meant);
}

std::optional<double> Cast::azimuth_of(const Description& noun) const {
  if (const auto* feature = feature_named(noun);
      feature && !feature->shapes.empty() && !noun.azimuth_deg) {
    const Path& path = feature->shapes.front().paths.front();
    const Point way = path.back() - path.front();
    return norm(way) > 0 ? std::optional(azimuth_along(way)) : std::nullopt;
  }
  const int known = recall(noun);
  return noun.azimuth_deg || known == nobody ? noun.azimuth_deg
                                             : account.entities[known].azimuth_deg;
}

std::vector<std::string> Cast::features_named(const Description& noun) const {
  if (const auto* feature = feature_named(noun)) return {feature->name};
  std::vector<std::string> names;
  for (const auto& feature : site_.features) {
    const auto words = split(lower_case(feature.name), " -_");
    const auto opens_noun = [&](const std::string& word) {
      return noun.noun.starts_with(word + " ");
    };
    if (noun.is_plural && noun.is_definite() &&
        (overlap({words.begin(), words.end()}, noun.words) ||
         std::ranges::any_of(words, opens_noun)))
      names.push_back(feature.name);
  }
  return names;
}

bool Cast::is_line(const std::string& name) const {
  const auto* feature = site_.find_feature(name);
  return feature && !feature->shapes.empty() && feature->shapes.front().kind == Shape::Kind::line;
}

bool Cast::has_geology() const {
  return latest([](const Entity& each) { return each.has_conductivity() || each.has_shape(); }) !=
         nobody;
}

Description Cast::with_feature(Description noun) const {
  const auto* feature = !noun.feature.empty() || (noun.has_shape() && !noun.is_member)
                            ? feature_named(noun)
                            : nullptr;
  if (feature == nullptr || feature->shapes.empty()) return noun;
  noun.feature = feature->name;
  if (feature->shapes.front().kind == Shape::Kind::line) return noun;
  noun.feature.clear();
  noun.thing = Thing::material;
  noun.places.push_back({.relation = Place::Relation::inside, .anchor = feature->name});
  return noun;
}

}  // namespace stratarank::prose
