// Parts of the site, and places beside things.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

constexpr Range edge_share{0.1, 0.22};

/// How far a part with this share of the area reaches in from a side, or from a corner.
Range reach_of(double share, double azimuth_deg) {
  const bool is_diagonal = std::abs(std::remainder(azimuth_deg, 90)) > 30;
  return Range{0.95, 1.05} *
         (is_diagonal && share < 0.5 ? std::sqrt(share / 2) : std::min(share, 0.95));
}

bool is_position(const Token& token) {
  return token.is_any(Role::direction, Role::position) &&
         !token.is_any(Position::rest, Position::everywhere) && !token.may_be(Cue::age);
}

}  // namespace

Phrase Chunker::place_of(Description says, bool takes_object) {
  return {
      .kind = Kind::place, .says = std::move(says), .takes_object = takes_object, .has_link = true};
}

std::optional<double> Chunker::azimuth_of(const Token& token) const {
  if (token.is(Role::direction)) return token.value.low;
  if (token.is(Position::left)) return 270;
  if (token.is(Position::right)) return 90;
  if (is_section_ && token.is(Position::top)) return 0;
  if (is_section_ && token.is_any(Position::base, Position::lower)) return 180;
  return std::nullopt;
}

void Chunker::add_position(Description& says, const Token& token) const {
  if (const auto azimuth = azimuth_of(token)) {
    const Place place{.azimuth_deg = *azimuth};
    if (!std::ranges::contains(says.places, place)) says.places.push_back(place);
  } else if (token.is(Position::margin) && !says.places.empty()) {
    for (auto& place : says.places) place.share = edge_share;
  } else if (token.is(Position::margin) && is_section_) {
    says.places = {{.azimuth_deg = 270, .share = Range{0.15, 0.3}},
                   {.azimuth_deg = 90, .share = Range{0.15, 0.3}}};
  } else if (token.is(Position::margin)) {
    says.places.push_back({.relation = Relation::margin});
  } else if (token.is_any(Position::centre, Position::crest)) {
    says.places.push_back(
        {.relation = Relation::centre, .azimuth_deg = token.is(Position::crest) ? 90.0 : 0.0});
  } else if (says.places.empty()) {
    says.traits.insert(Trait::hydraulic);  // a depth, which a map does not have
  }
}

std::optional<Description> Chunker::region() {
  Description says;
  if (!is_position(peek())) return std::nullopt;
  while (is_position(peek())) {
    add_position(says, next());
    if (peek(-1).is(Position::margin) && peek().is(Role::direction)) break;  // "the edge due north"
    // "The north and the east"; but in "clay in the north and the east is sand", a clause begins.
    const int ahead = peek(1).is_article() ? 2 : 1;
    const Token& after = peek(ahead + (peek(ahead + 1).may_be(Role::part, Cue::edge) ? 2 : 1));
    const bool is_other_clause =
        after_verb_ && (after.is_finite() || (ahead == 2 && after.is(Link::by)));
    if (peek().is(Grammar::conjunction) && is_position(peek(ahead)) && !is_other_clause &&
        !(peek(1).is(Grammar::definite) && after.is_head()) && !is_respective_)
      at_ += ahead;
  }
  if (says.places.empty()) return skip(Role::part), says;
  if (at_length() && says.places.size() == 1 && says.places[0].relation == Relation::toward &&
      !peek(2).may_be(Role::dimension)) {
    const double inward_deg = std::fmod(says.places[0].azimuth_deg + 180, 360);
    says.places = interval(inward_deg, {0, std::abs(length().middle())}).says.places;
  } else if (at_length() && peek().value.span() == 0 && is_section_ && says.places.size() == 1 &&
             peek(-1).is(Position::centre) && !peek(2).may_be(Role::dimension) &&
             peek().value.high * peek(1).unit.in_si < site_.extent.height()) {
    says.places = interval(180, Range{-0.5, 0.5} * length().middle() + site_.extent.height() / 2)
                      .says.places;  // "the middle 50 m"
  } else if (peek().may_be(Role::part) ||
             (peek().may_be(Cue::side) && !peek().is_capital && peek(1).is(Link::of))) {
    const Token& part = next();
    for (auto& place : says.places) {
      if (part.is(Role::part) && part.value.span() == 0)
        place.share = reach_of(part.value.low, place.azimuth_deg);
    }
  }
  return says;
}

bool Chunker::skip_of_the_site() {
  const int start = at_;
  if (skip(Link::of)) {
    const auto owner = noun();
    const auto is_site = [&](const Description& says) {
      if (!says.feature.empty() || !says.places.empty() || says.names_rock()) return false;
      return says.is(Thing::whole, Thing::material, Thing::layering, Thing::fold, Thing::fan) ||
             (says.is(Thing::unnamed) && (!is_section_ || says.labels.empty())) ||
             (!is_section_ && says.is(Thing::aquifer, Thing::unit)) ||
             (says.is(Thing::valley) && !says.has(Trait::continuous)) ||
             (is_section_ && says.is_structure());
    };
    if (owner && owner->says.article != Article::none && is_site(owner->says)) return true;
    if (owner && owner->says.is(Thing::whole, Thing::unnamed) && is_site(owner->says)) return true;
  }
  at_ = start;
  return false;
}

std::optional<Phrase> Chunker::rest() {
  if (!peek().is_verb)
    skip(Link::in, Link::on, Link::near, Link::along, Link::to, Link::across, Link::above,
         Link::below);
  if (peek().is(Link::astride) && !peek().is_verb && !peek(1).is(Link::of))
    return ++at_, place_of({.is_rest = true});
  skip_articles();
  if (peek(1).is(Position::rest) && peek().is_adjective()) ++at_;
  if (!skip(Position::rest, Position::everywhere)) return std::nullopt;
  const bool is_rest = peek(-1).is(Position::rest);
  if (!skip_of_the_site()) {
    // "Most of the aquifer", "throughout the area".
    const auto owner = noun_ahead();
    const bool is_share = peek(-1).may_be(Link::of);
    if (owner && owner->is_general() && owner->is_definite() && !owner->is_placed() &&
        (owner->is(Thing::whole) || is_share)) {
      noun();
    } else if (is_share) {
      return Phrase{.token = {Term::of(Grammar::filler)}};  // "much of the water"
    }
  }
  return is_rest ? place_of({.is_rest = true})
                 : Phrase{.kind = Kind::quality, .says = {.traits = {Trait::continuous}}};
}

std::optional<Phrase> Chunker::part() {
  const Token link = peek();
  // "Below the top 20 m"
  const bool is_under_top = link.is(Link::below) && peek(2).is(Position::top) &&
                            peek(3).is(Role::number) && !peek(5).is(Link::of);
  const bool has_link =
      !link.is_verb &&
      (skip(Link::in, Link::on, Link::near, Link::along, Link::outside, Link::to, Link::across) ||
       ((!is_section_ || is_under_top) && skip(Link::above, Link::below)));
  const bool is_its = peek().may_be(Cue::possessive) && peek().is_article();
  const int start = at_;
  if (skip_locus() && peek(-2).is(Role::thing)) return std::nullopt;
  at_ = start;
  skip_articles();
  // "On its downthrown western side"
  const bool names_throw = peek().is_any(Trait::downthrown, Trait::upthrown) &&
                           peek(1).is(Role::direction) && peek(2).is(Role::part);
  if (names_throw && has_link && !is_section_) ++at_;
  const bool is_name = is_section_ && peek().is_capital && at_ > start && peek().is(Role::position);
  auto says = is_name ? std::nullopt : region();
  if (!says) return std::nullopt;
  const Token& last = peek(-1);
  const bool is_adjective =
      !last.is(Role::part) && (last.has_hyphen || last.text.ends_with("ern") || !has_link ||
                               is_section_ || last.is(Position::centre));
  if (peek().is_any(Thing::whole, Thing::landmark, Thing::zone, Thing::fan, Thing::valley) &&
      !peek().is_plural() && has_link && !(peek().is(Thing::zone) && is_section_) &&
      peek().traits.empty() && !peek().rock && !peek(1).is_head()) {
    ++at_;  // "in the northern basin"
  } else if (const int after = at_; is_adjective) {
    at_ = start;
    const bool is_longer = noun() && at_ > after;
    const bool opens_clause = has_link && !last.text.ends_with("ern") && peek().is_finite() &&
                              token_at(tokens_, start - 2).is_break() &&
                              last.is_any(Role::direction, Position::centre);
    at_ = after;
    if (is_longer && !opens_clause && !(link.is(Link::to) && last.is(Role::direction)))
      return std::nullopt;
  }
  for (auto& each : says->places) each.is_inverted = link.is(Link::outside) || is_under_top;
  const bool has_sides =
      !says->places.empty() && std::ranges::all_of(says->places, [](const Place& each) {
        return each.relation == Relation::toward;
      });
  const bool is_side =
      has_sides &&
      (last.is_any(Role::direction, Position::left, Position::right) || last.may_be(Cue::side)) &&
      !(link.is(Link::in) && has_link && !last.may_be(Cue::side));
  Phrase phrase = place_of(*says);
  phrase.has_link = has_link;
  phrase.refers_back = is_its && (is_side || is_section_);
  if (!phrase.refers_back && !skip_of_the_site() && peek().is(Link::of)) {
    ++at_;
    if (!noun_ahead()) return part();  // "the middle of the western edge"
    phrase.takes_object = true;
  }
  auto& places = phrase.says.places;
  if (!phrase.takes_object && !phrase.refers_back) return phrase;
  for (auto& each : places) each.relation = is_side ? Relation::beside : each.relation;
  if (!is_side && !places.empty()) places.insert(places.begin(), {.relation = Relation::inside});
  return phrase;
}

std::optional<Phrase> Chunker::preposition() {
  if (peek().is_any(Link::on, Link::to, Link::along) && peek(1).is(Link::astride)) ++at_;
  const Token link = peek();
  if (link.is_verb) return std::nullopt;
  const bool is_near = skip(Link::near, Link::along, Link::astride);
  const bool is_inverted = skip(Link::outside);
  if (!is_near && !is_inverted &&
      !skip(Link::between, Link::in, Link::on, Link::above, Link::below, Link::across))
    return std::nullopt;
  if (is_near || is_inverted) skip(Link::of, Link::by);
  const auto object = noun_ahead();
  if (!object) return std::nullopt;
  Phrase phrase = place_of({.places = {{.relation = link.is(Link::between) ? Relation::between
                                                    : is_near              ? Relation::near
                                                                           : Relation::inside,
                                        .is_inverted = is_inverted}}},
                           true);
  phrase.token = link;
  const auto* feature = site_.find_feature(object->feature);
  const bool is_area =
      feature && !feature->shapes.empty() && feature->shapes[0].kind == Shape::Kind::polygon;
  // "In clay" and "beneath a shale" bring in a rock; only a mapped area or a landmark is a place.
  const bool is_place =
      link.is(Link::between) ? !is_section_ || object->is_planar() || feature
      : is_inverted          ? feature || object->is_definite() || !object->has_substance()
      : is_near ? !link.is(Link::along) || object->is_planar() ||
                      (!object->is_structure() && (!object->has_shape() || object->is_definite()))
      : is_area ? !object->names_rock() && !object->level
                : !link.is(Link::across) &&
                      (object->is(Thing::landmark) || (feature && !object->has_shape()));
  return is_place ? std::optional(phrase) : std::nullopt;
}

}  // namespace stratarank::prose
