#include "prose/cast.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {

Cast::Cast(const Site& site) : site_(site) {
  introduce({.thing = Thing::whole, .noun = "aquifer"});
}

int Cast::introduce(const Description& description) {
  std::string stem = description.rocks.empty() ? "" : description.rocks.front().name;
  if (description.has_shape() || stem.empty())
    stem += " " + (description.noun.empty() ? "zone" : description.noun);
  stem = trimmed(stem);
  std::string name = stem;
  for (int number = 2;
       site_.find_feature(name) || std::ranges::contains(account.entities, name, &Entity::name);
       ++number) {
    name = fmt::format("{} {}", stem, number);
  }
  account.entities.push_back({description, name});
  return static_cast<int>(account.entities.size()) - 1;
}

int Cast::recall(const Description& noun) const {
  const auto shares_rock = [&](const Entity& entity) {
    return std::ranges::any_of(noun.rocks, [&](const Rock& rock) {
      return std::ranges::contains(entity.rocks, rock.name, &Rock::name);
    });
  };

  return latest([&](const Entity& entity) {
    if (!noun.places.empty() && noun.places != entity.places) return false;
    if (!noun.feature.empty()) return entity.feature == noun.feature;
    if (!noun.has_shape()) return shares_rock(entity);
    const bool same_shape = entity.thing == noun.thing ||
                            (noun.is(Thing::zone) && entity.has_shape() && noun.rocks.empty()) ||
                            (noun.is(Thing::layer) && !noun.rocks.empty() && !entity.has_shape()) ||
                            (noun.is_plural && entity.is(Thing::layer) && shares_rock(entity));
    return same_shape && (noun.rocks.empty() || (entity.rocks.empty() && entity.has_shape()) ||
                          shares_rock(entity));
  });
}

int Cast::latest(const std::function<bool(const Entity&)>& fits, int otherwise) const {
  for (const auto& [number, entity] :
       std::views::enumerate(account.entities) | std::views::reverse) {
    if (!entity.is_negated && !entity.is(Thing::foreign) && fits(entity))
      return static_cast<int>(number);
  }
  return otherwise;
}

const Feature* Cast::feature_named(const Description& noun) const {
  if (!noun.feature.empty()) return site_.find_feature(noun.feature);
  const auto word = noun.noun.empty() && !noun.rocks.empty() ? noun.rocks.front().name : noun.noun;
  std::vector<const Feature*> named;
  for (const auto& feature : site_.features) {
    const auto words = split(lower_case(feature.name), " -_");
    const auto is_meant = [&](const std::string& each) {
      const Term* term = look_up(each);
      return each == word || each == word + "s" ||
             (noun.is(Thing::fault) && term && term->is(Thing::fault));
    };
    if (std::ranges::any_of(words, is_meant)) named.push_back(&feature);
  }
  return named.size() == 1 ? named.front() : nullptr;
}

Description Cast::locate(const Phrase& phrase, int it) {
  Description where = phrase.says;
  for (const auto& [number, noun] : std::views::enumerate(phrase.anchors)) {
    const auto* feature = feature_named(noun);
    int entity = noun.noun == "it" ? it : recall(noun);
    if (!feature && entity == nobody && noun.has_shape()) entity = introduce(noun);
    // "It" may be either of two things in one sentence, and a wrong guess would reverse a place.
    if (noun.noun == "it" && phrase.token.is(Link::outside)) return {};
    if (!feature && entity <= the_aquifer) return {.has_unknown_place = !noun.is(Thing::whole)};
    auto& anchor = number == 0 ? where.places[0].anchor : where.places[0].second_anchor;
    anchor = feature ? feature->name : account.entities[entity].name;
  }
  // "Along the river" is a course to follow, if the thing can follow one.
  if (const auto* feature =
          phrase.token.is(Link::along) ? site_.find_feature(where.places[0].anchor) : nullptr) {
    if (feature->shapes.front().kind == Shape::Kind::line) where.feature = feature->name;
  }
  return where;
}

Description Cast::as_subject(Description noun) const {
  const bool may_be_feature = !noun.feature.empty() || (noun.is_definite && noun.has_shape() &&
                                                        noun.rocks.empty() && !noun.is_member);
  const auto* feature = may_be_feature ? feature_named(noun) : nullptr;
  if (feature == nullptr || feature->shapes.empty()) return noun;
  noun.feature.clear();
  if (feature->shapes.front().kind == Shape::Kind::line) {
    for (const auto& token : tokenise(feature->name, {})) {
      if (token.is(Role::thing)) noun.absorb({.thing = token.as<Thing>(), .noun = token.text});
      if (token.is(Role::rock)) noun.absorb({.rocks = {{token.name, token.value}}});
    }
    noun.feature = feature->name;
    noun.is_definite = true;
    if (noun.has_shape()) return noun;
  }
  noun.thing = Thing::whole;
  noun.places.push_back({.relation = Place::Relation::inside, .anchor = feature->name});
  return noun;
}

}  // namespace stratarank::prose
