// Phrases that say which way.
#include "prose/chunker.h"

namespace stratarank::prose {

std::optional<Phrase> Chunker::order() {
  if (!peek().is_any(Grammar::downward, Grammar::upward)) return std::nullopt;
  Phrase phrase{.token = next()};
  skip_to_edge();
  skip_of_the_site();
  return phrase;
}

std::optional<Phrase> Chunker::way() {
  Phrase phrase{.kind = Kind::way, .token = peek()};
  const auto heading_to = [&](double azimuth) {
    phrase.token.becomes({.role = Role::way, .value = Range::exactly(azimuth)});
    return phrase;
  };
  if (noun_ahead()) return std::nullopt;
  // "With a northerly strike", "long axes ENE"
  const int start = at_;
  skip_articles();
  const bool names_bearing =
      peek(1).is(Property::bearing) ||
      (at_ == start && (peek(-1).is(Property::bearing) ||
                        (is_about(Property::bearing) && !peek(1).is(Role::part))));
  if (peek().is_any(Role::way, Role::axis) || (names_bearing && peek().is(Role::direction))) {
    phrase.is_axis = !peek().is(Role::way);
    phrase.may_be_place = peek().is(Role::way) && !peek(1).is(Link::from) &&
                          peek().may_be(Position::proximal, Position::distal);
    heading_to(next().value.low);
    skip(Property::bearing);
    return phrase;
  }
  at_ = start;
  const bool after_motion =
      peek(-1).is_any(Role::change, Trait::dipping, Trait::gentle, Trait::steep, Grammar::runs,
                      Measure::degrees, Trait::smooth, Trait::large, Link::grades_into,
                      Trait::downthrown, Trait::meandering, Trait::branching, Property::dip);
  if (after_motion && peek().is(Role::direction) && !peek(1).is_any(Link::of, Role::part))
    return heading_to(next().value.low);

  const bool with_depth =
      peek().is(Link::with) && peek(1).dimension() == Property::depth && !peek(2).is(Link::of);
  if (with_depth || (peek().is(Role::position) && peek().may_be(Cue::motion))) {
    at_ += with_depth ? 2 : 1;
    if (!is_section_) return Phrase{.kind = Kind::way, .says = {.traits = {Trait::hydraulic}}};
    return heading_to(azimuth_of(peek(-1)).value_or(180));
  }

  const Token link = peek();
  phrase.may_be_place = link.is_any(Link::to, Link::toward, Link::away_from);
  phrase.is_away = link.is_any(Link::away_from, Link::from);
  if (link.is_verb || !skip(Link::to, Link::toward, Link::away_from, Link::from))
    return std::nullopt;
  skip_articles();
  if (const auto part = region(); part) {
    if (peek().may_be(Cue::member) || (peek().is(Thing::unnamed) && !peek().is_capital)) ++at_;
    if (!peek().is_head() && (!peek().is_adjective() || !noun_ahead()) &&
        (!peek().is(Link::of) || skip_of_the_site())) {
      phrase.says = *part;
      if (part->places.size() != 1 || part->places[0].relation != Relation::toward) return phrase;
      return heading_to(part->places[0].azimuth_deg + (phrase.is_away ? 180 : 0));
    }
  }
  at_ = start + 1;
  if (link.is_any(Link::from, Link::to) || !noun_ahead()) return std::nullopt;
  phrase.says.places = {{.relation = Relation::near}};
  phrase.takes_object = true;
  return phrase;
}

}  // namespace stratarank::prose
