// Phrases that say where, or which way.
#include "prose/chunker.h"

namespace stratarank::prose {

std::optional<double> Chunker::azimuth_of(const Token& token) const {
  if (token.is(Role::direction)) return token.value.low;
  if (token.is(Position::left)) return 270;
  if (token.is(Position::right)) return 90;
  if (is_section_ && token.is(Position::top)) return 0;
  if (is_section_ && token.is_any(Position::base, Position::lower)) return 180;
  return std::nullopt;
}

std::optional<Description> Chunker::region() {
  Description says;
  const int start = at_;
  while (peek().is_any(Role::direction, Role::position)) {
    const Token& token = next();
    if (peek().is(Grammar::conjunction) && peek(1).is(Role::position) &&
        peek(2).is_any(Role::rock, Role::thing)) {
      at_ += 2;  // "upper and lower sands" are in no one place
    } else if (const auto azimuth = azimuth_of(token)) {
      says.places.push_back({.azimuth_deg = *azimuth});
    } else if (token.is(Position::margin) && !says.places.empty()) {
      says.places.back().share = {0.1, 0.22};
    } else if (token.is_any(Position::centre, Position::margin)) {
      says.places.push_back(
          {.relation = token.is(Position::centre) ? Relation::centre : Relation::margin});
    } else {
      says.traits.insert(Trait::hydraulic);  // a depth, which a map does not have
    }
  }
  if (at_ == start) return std::nullopt;
  if (peek().text == "boundary" && !says.places.empty()) {
    says.places.back().share = {0.1, 0.22};
    ++at_;
  } else if (peek().is(Role::part) && !says.places.empty()) {
    const Token& part = next();
    if (gives_share(part)) says.places.back().share = Range{0.9, 1.1} * part.value.low;
  }
  return says;
}

bool Chunker::skip_of_the_site() {
  const int start = at_;
  if (skip(Link::of)) {
    const auto owner = noun();
    if (owner && owner->says.is(Thing::whole) && owner->says.rocks.empty() &&
        owner->says.feature.empty())
      return true;
    at_ = start + 1;
    if (!owner && peek().text == "the" && peek(1).is(Role::unknown)) return at_ += 2, true;
  }
  at_ = start;
  return false;
}

bool Chunker::of_a_terrain() {
  const int start = at_++;
  const auto owner = noun();
  at_ = start;
  return owner && owner->says.is(Thing::whole) && owner->says.feature.empty();
}

std::optional<Description> Chunker::anchor() {
  const int start = at_;
  if (auto found = noun()) return found->says;
  at_ = start;
  if (skip(Grammar::pronoun)) return Description{.noun = "it"};
  skip_articles();
  if (!peek().is(Role::unknown)) return std::nullopt;
  Description unknown{.thing = Thing::foreign};
  while (peek().is_any(Role::unknown, Role::part, Position::margin)) unknown.noun = next().text;
  return unknown;
}

std::optional<Phrase> Chunker::anchored(Kind kind, const Place& place, int anchors) {
  Phrase phrase{.kind = kind, .says = {.places = {place}}};
  for (int i = 0; i < anchors; ++i) {
    auto found = i == 0 || skip(Grammar::conjunction) ? anchor() : std::nullopt;
    if (!found) return std::nullopt;
    phrase.anchors.push_back(std::move(*found));
  }
  return phrase;
}

std::optional<Phrase> Chunker::elevations() {
  skip(Link::between);
  ++at_;
  skip(Link::of);
  if (!peek().is(Role::number)) return std::nullopt;
  Range heights = next().value;
  if (peek().is(Grammar::conjunction) && peek(1).is(Role::number))
    heights = heights.joined((++at_, next()).value);
  if (peek().unit.dimension != dimension::length) return std::nullopt;
  const Range depths = heights * -next().unit.in_si + top_m_;
  return Phrase{
      .kind = Kind::place,
      .says = {
          .places = {{.relation = Relation::interval, .azimuth_deg = 180, .reach_m = depths}}}};
}

std::optional<Phrase> Chunker::interval() {
  const bool has_link = skip(Link::in, Link::near) || peek().text.starts_with("between") ||
                        peek().text.starts_with("from");
  const bool is_open = !has_link && skip(Link::below, Link::above);
  const Token link = peek(-1);
  skip_articles();
  if (is_section_ && peek(peek().is(Link::between) ? 1 : 0).text.starts_with("elevation"))
    return elevations();
  if (is_section_ && peek().is_any(Position::top, Position::base, Position::lower) &&
      peek(1).is(Role::number) && peek(2).unit.dimension == dimension::length) {
    const Place slice{.relation = Relation::interval,
                      .azimuth_deg = 180 - *azimuth_of(peek()),
                      .reach_m = Range{0, peek(1).value.middle() * peek(2).unit.in_si}};
    at_ += 3;  // "the lowest 10 m"
    return Phrase{.kind = Kind::place, .says = {.places = {slice}}};
  }
  bool is_depth = peek().text == "depth" || peek().text == "depths";
  if (is_depth) at_ += peek(1).is(Link::of) ? 2 : 1;
  skip_articles();
  if (!is_section_ || !peek().is(Role::number) || peek(1).unit.dimension != dimension::length)
    return std::nullopt;
  Place place{.relation = Relation::interval, .reach_m = peek().value * peek(1).unit.in_si};
  at_ += 2;
  const bool names_depth = peek().text == "depth" || peek().is(Link::below) ||
                           peek().text == "bgl" || peek().text == "bgs";
  const bool names_origin = peek().is_any(Link::from, Link::along) ||
                            (peek().is(Role::direction) && peek(1).is(Link::of));
  if (peek().is_any(Trait::thick, Link::of, Role::rock) ||
      !(has_link || is_open || names_depth || names_origin))
    return std::nullopt;
  is_depth = is_depth || names_depth || peek().text == "deep" ||
             (!names_origin && place.reach_m->high <= height_m_);
  place.azimuth_deg = is_depth ? 180 : 90;
  if (names_depth || names_origin || peek().text == "deep") {
    at_ += peek().is(Role::direction) ? 2 : 1;
    skip_articles();
    if (const auto origin = region(); origin && !origin->places.empty())
      place.azimuth_deg = std::fmod(origin->places[0].azimuth_deg + 180, 360);
    if (!skip_of_the_site()) skip(Thing::whole);
  }
  if (is_open)
    place.reach_m = link.is(Link::below) ? Range{place.reach_m->low, 2 * height_m_}
                                         : Range{-height_m_, place.reach_m->high};
  return Phrase{.kind = Kind::place, .says = {.places = {place}}};
}

std::optional<Phrase> Chunker::way() {
  Phrase phrase{.kind = Kind::way, .token = peek()};
  const auto heading_to = [&](double azimuth) {
    static_cast<Term&>(phrase.token) = {.role = Role::way, .value = Range::exactly(azimuth)};
    return phrase;
  };
  const bool names_thing = peek(1).is_any(Role::rock, Role::thing, Role::level, Role::part,
                                          Role::trait, Grammar::running);
  if (peek().is_any(Role::way, Role::axis) && !names_thing) return heading_to(next().value.low);
  const bool after_motion =
      peek(-1).is_any(Role::change, Trait::dipping, Trait::gentle, Trait::steep, Grammar::runs,
                      Grammar::running, Measure::degrees, Trait::smooth);
  if (after_motion && azimuth_of(peek()) && !peek(1).is(Link::of) && !names_thing)
    return heading_to(*azimuth_of(next()));

  const bool vertical = peek().text.contains("ward") && peek().is(Role::position);
  const bool with_depth = peek().is(Link::with) && peek(1).text == "depth";
  if (vertical || with_depth) {
    at_ += with_depth ? 2 : 1;
    if (!is_section_) return Phrase{.kind = Kind::way, .says = {.traits = {Trait::hydraulic}}};
    return heading_to(*azimuth_of(peek(-1)));
  }

  const bool from = peek().is(Link::from);
  phrase.may_be_place = peek().is_any(Link::to, Link::toward);
  phrase.is_away = peek().is(Link::away_from);
  if (!skip(Link::to, Link::toward, Link::away_from, Link::from)) return std::nullopt;
  const int start = at_;
  skip_articles();
  if (auto part = region(); part && !peek().is_any(Role::rock, Role::thing) &&
                            (!peek().is(Link::of) || skip_of_the_site())) {
    phrase.says = *part;
    if (part->places.size() != 1 || part->places[0].relation != Relation::toward) return phrase;
    return heading_to(part->places[0].azimuth_deg + (from || phrase.is_away ? 180 : 0));
  }
  at_ = start;
  if (from || phrase.token.is(Link::to)) return std::nullopt;
  auto toward = anchored(Kind::way, {.relation = Relation::near});
  if (toward) toward->is_away = phrase.is_away;
  return toward;
}

std::optional<Phrase> Chunker::place() {
  const Token link = peek();
  const bool inverted = link.is(Link::outside);
  const bool has_link = skip(Link::in, Link::near, Link::along, Link::outside, Link::to) ||
                        (!is_section_ && skip(Link::above, Link::below));
  if (skip(Link::between))
    return is_section_ ? std::nullopt : anchored(Kind::place, {.relation = Relation::between}, 2);
  const int start = at_;
  if (peek().is(Role::number) && peek(1).is(Role::unit) && peek(2).is_any(Link::of, Link::from) &&
      has_link) {
    const Range reach = peek().value * peek(1).unit.in_si;
    at_ += 3;
    return anchored(Kind::place,
                    {.relation = Relation::near, .reach_m = reach, .is_inverted = inverted});
  }
  if (has_link && peek().text == "its" && peek(1).is(Role::direction) && peek(2).text == "side") {
    at_ += 3;
    return Phrase{
        .kind = Kind::place,
        .says = {.places = {{.relation = Relation::beside, .azimuth_deg = peek(-2).value.low}}},
        .anchors = {{.noun = "it"}}};
  }
  skip_articles();
  if (auto part = region(); part && !peek().is_any(Role::rock, Role::thing, Role::feature,
                                                   Role::trait, Role::level, Grammar::running)) {
    const bool is_side = peek(-1).is_any(Role::direction, Position::left, Position::right) ||
                         peek(-1).text == "side";
    if (!peek().is(Link::of) || skip_of_the_site() || (has_link && !is_side && of_a_terrain())) {
      if (!has_link) return std::nullopt;
      for (auto& each : part->places) each.is_inverted = inverted;
      return Phrase{.kind = Kind::place, .says = *part};
    }
    ++at_;
    if (is_side && part->places.size() == 1) {
      return anchored(Kind::place, {.relation = Relation::beside,
                                    .azimuth_deg = part->places[0].azimuth_deg,
                                    .is_inverted = inverted});
    }
    auto within = has_link ? anchored(Kind::place, {.relation = Relation::inside}) : std::nullopt;
    if (within) within->says.places.append_range(part->places);
    return within;
  }
  at_ = start;
  if (!has_link || link.is(Link::to)) return std::nullopt;
  const bool is_near = link.is_any(Link::near, Link::along);
  auto found = anchored(Kind::place, {.relation = is_near ? Relation::near : Relation::inside,
                                      .is_inverted = inverted});
  if (!found) return found;
  found->token = link;
  // "in clay" and "beneath a shale" bring in a rock; only a named or known thing is a place.
  const auto& object = found->anchors[0];
  const bool is_named = !object.feature.empty() || object.is(Thing::foreign);
  const bool is_bed = link.is_any(Link::above, Link::below);
  return is_named || (!is_bed && (is_near || inverted)) ? found : std::nullopt;
}

}  // namespace stratarank::prose
