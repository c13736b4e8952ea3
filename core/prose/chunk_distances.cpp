// Places that are measured: depths, elevations and distances.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

bool names_level(const Token& token) {
  return token.dimension() == Property::depth || token.dimension() == Property::elevation;
}

}  // namespace

Phrase Chunker::interval(double azimuth_deg, Range reach_m) {
  return place_of(
      {.places = {
           {.relation = Relation::interval, .azimuth_deg = azimuth_deg, .reach_m = reach_m}}});
}

bool Chunker::skip_to_edge() {
  const int start = at_;
  if (skip(Link::to)) {
    skip_articles();
    if (skip(Position::top, Position::base) && !peek().is_head() &&
        (!peek().is(Link::of) || skip_of_the_site()))
      return true;
  }
  at_ = start;
  return false;
}

std::optional<Property> Chunker::datum(bool has_link) {
  // "20 m deep" is a size, unless a link or the word for a contact leads to it.
  if (names_level(peek()) &&
      (has_link || is_about(Property::top, Property::base) || peek().may_be(Cue::underground) ||
       peek().dimension() == Property::elevation))
    return next().dimension();
  const int ahead = peek(1).is_article() ? 2 : 1;
  if (!peek().is_any(Link::below, Link::of) || peek(ahead + 1).is_head() ||
      !(peek(ahead).is(Position::top) ||
        (peek().is(Link::below) && peek(ahead).is(Thing::material))))
    return std::nullopt;
  at_ += ahead + 1;
  skip_of_the_site();
  return Property::depth;
}

bool Chunker::must_be_elevation(Range metres, const Token& link) const {
  if (metres.low < 0) return true;
  // "Falls from 320 m to 110 m"
  if (link.is(Link::from) && peek(-4).is(Change::decrease) &&
      is_about(Property::top, Property::base)) {
    int next = 0;
    while (!peek(next).is_any(Role::stop, Role::number)) ++next;
    return peek(next).is(Role::number) && peek(next + 1).is_length() &&
           peek(next).value.high < peek(-2).value.low;
  }
  return link.is_any(Link::above, Link::below) && metres.low > site_.extent.height() &&
         metres.low > site_.extent.low.y && metres.high < site_.extent.high.y;
}

std::optional<Phrase> Chunker::depth() {
  const bool from_surface = peek(1).is(Link::to) && skip(Grammar::downward);
  const Token link = peek();
  const bool has_link = !link.is_verb && (skip(Link::in, Link::near, Link::to, Link::below,
                                               Link::above, Link::between, Link::from) ||
                                          (peek(-1).is(Change::pinch_out) && skip(Link::by)));
  skip_articles();
  std::optional<Property> scale;
  if (names_level(peek())) {
    scale = next().dimension();
    skip(Link::of, Grammar::copula);
  }
  if (!at_length()) return std::nullopt;
  const bool is_led = has_link || peek().may_be(Link::between, Link::from);
  Range metres = length();
  const bool is_below_datum = peek().may_be(Cue::below_datum);
  if (const auto named = datum(is_led)) {
    scale = named;
    if (named == Property::elevation) elevation_sign_ = is_below_datum ? -1 : 1;
  } else if (scale == Property::elevation || (!scale && must_be_elevation(metres, link))) {
    elevation_sign_ = 1;
  }
  if (!scale && elevation_sign_ != 0 && is_led) scale = Property::elevation;
  if (!scale && (from_surface || is_about(Property::top, Property::base))) scale = Property::depth;
  if (!scale) {
    // A log gives bare depths, each range starting where the last one ended.
    const bool continues_log =
        metres.span() > 0 && (metres.low == 0 || metres.low == last_depth_m_);
    const bool is_size = peek().may_be(Role::dimension) ||
                         (peek().is(Link::in) && peek(1).is(Role::property)) ||
                         property_ > Property::resistance ||
                         (is_led && !continues_log && !peek(-3).is_break() &&
                          !peek(-4).is_break() && (peek().is_head() || peek().is_adjective())) ||
                         (peek().is(Link::of) && !continues_log);
    if (!is_section_ || is_size || !(is_led || continues_log)) return std::nullopt;
  }
  if (!is_section_) return place_of({.traits = {Trait::hydraulic}});
  const double height_m = site_.extent.height();
  if (!scale && metres.high > 1.001 * height_m) return interval(90, metres);
  if (scale == Property::elevation) metres = metres * -elevation_sign_ + site_.extent.high.y;
  const Range written = metres;
  last_depth_m_ = metres.high;
  if (has_link && (link.is(Link::below) || (link.is(Link::from) && !peek().is(Link::to))))
    metres.high = 2 * height_m;
  if (has_link && link.is_any(Link::above, Link::to)) metres = {0, metres.middle()};
  if (is_led && skip_to_edge())
    metres = peek(-1).is(Position::top) ? Range{0, metres.high} : Range{metres.low, 2 * height_m};
  Phrase phrase = interval(180, metres);
  phrase.says.depth_m = written;
  if (from_surface) phrase.says.traits.insert(Trait::overlying);
  return phrase;
}

std::optional<Phrase> Chunker::fraction() {
  skip(Link::in, Link::near);
  skip_articles();
  const Token& share = peek();
  if (!skip(Role::part) || share.value.span() > 0 || !peek().may_be(Cue::of_the_way))
    return std::nullopt;
  const bool is_down = next().may_be(Cue::underground);
  double azimuth_deg = is_down ? 180 : 90;
  skip(Link::across, Link::along);
  if (noun_ahead().value_or(Description{}).is(Thing::whole)) noun();
  if (skip(Link::from)) {
    skip_articles();
    const auto edge = region();
    if (!edge || edge->places.size() != 1) return std::nullopt;
    skip_of_the_site();
    azimuth_deg = std::fmod(edge->places[0].azimuth_deg + 180, 360);
  } else if (!is_section_) {
    return std::nullopt;
  }
  const Point way = heading(azimuth_deg);
  const double whole_m = norm({way.x * site_.extent.width(), way.y * site_.extent.height()});
  return interval(azimuth_deg, share.value * whole_m);
}

std::optional<Phrase> Chunker::distance() {
  const Token link = peek();
  const bool has_link = !link.is_verb && skip(Link::in, Link::near, Link::outside, Link::to);
  if (has_link && skip(Link::in)) skip_articles();
  if (!at_length()) return std::nullopt;
  const Range metres = length();
  std::vector distances{metres};  // "3 km and 6 km from the west end"
  while (peek().is_any(Grammar::conjunction, Role::comma) && peek(1).is(Role::number) &&
         peek(2).is_length())
    distances.push_back((++at_, length()));
  const bool is_astride = peek(peek().is_any(Link::on, Link::to) ? 1 : 0).is(Link::astride) &&
                          (skip(Link::on, Link::to), skip(Link::astride));
  if (peek().is(Link::to) && peek(1).is_article() && peek(2).is(Role::direction)) at_ += 2;
  const auto side =
      peek().is_any(Role::direction, Role::way) ? std::optional(next().value.low) : std::nullopt;
  const bool is_within = peek().is(Link::of) && !side;
  if (!skip(Link::of, Link::from, Link::away_from, Link::along) || metres.low < 0 ||
      (is_within && !has_link && !is_astride))
    return std::nullopt;
  const bool is_inverted = link.is(Link::outside);
  const int start = at_;
  skip_articles();
  if (const auto edge = region(); edge && edge->places.size() == 1 &&
                                  edge->places[0].relation == Relation::toward &&
                                  !peek().is_head()) {
    skip_of_the_site();
    Description says;
    for (const Range each : distances) {
      says.absorb(
          interval(std::fmod(edge->places[0].azimuth_deg + 180, 360),
                   is_within || is_inverted || link.is(Link::to) ? Range{0, each.high} : each)
              .says);
      says.places.back().is_inverted = is_inverted;
    }
    return place_of(says);
  }
  at_ = start;
  if (peek(-1).is(Link::along) && is_section_) return noun(), interval(90, metres);
  const auto object = noun_ahead();
  if (distances.size() > 1 || !object ||
      (is_within && !is_astride && !object->is_definite() && object->article != Article::pronoun))
    return std::nullopt;
  if (side)
    return place_of({.places = {{.relation = Relation::beside, .azimuth_deg = *side}}}, true);
  return place_of(
      {.places = {{.relation = Relation::near, .reach_m = metres, .is_inverted = is_inverted}}},
      true);
}

}  // namespace stratarank::prose
