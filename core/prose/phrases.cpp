#include "prose/phrases.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;
using Relation = Place::Relation;

class Chunker {
 public:
  Chunker(const std::vector<Token>& tokens, const Site& site, const FieldScale& scale)
      : tokens_(tokens),
        is_section_(site.view == View::section),
        height_m_(site.extent.height()),
        quantity_(scale.quantity) {}

  std::vector<Phrase> run() {
    while (at_ < std::ssize(tokens_)) {
      const int start = at_;
      if (peek().is(Grammar::verb)) after_verb_ = true;
      if (peek().is(Role::stop)) {
        after_verb_ = false;
        property_.reset();
      }
      std::optional<Phrase> phrase;
      for (const auto parse : {&Chunker::interval, &Chunker::way, &Chunker::place, &Chunker::noun,
                               &Chunker::quality, &Chunker::word}) {
        at_ = start;
        if ((phrase = (this->*parse)())) break;
      }
      if (!phrase) continue;
      for (int i = start; i < at_; ++i) phrase->says.tokens.push_back(i);
      phrases_.push_back(std::move(*phrase));
    }
    return std::move(phrases_);
  }

 private:
  [[nodiscard]] const Token& peek(int ahead = 0) const {
    static const Token end{{.role = Role::stop}};
    return at_ + ahead < std::ssize(tokens_) && at_ + ahead >= 0 ? tokens_[at_ + ahead] : end;
  }
  const Token& next() { return tokens_[at_++]; }
  bool skip(auto... meanings) { return peek().is_any(meanings...) && (++at_, true); }
  void skip_articles() {
    while (skip(Grammar::definite, Grammar::indefinite, Grammar::filler)) {
    }
  }

  /// A compass point, or a word for a side of the picture.
  [[nodiscard]] std::optional<double> azimuth_of(const Token& token) const {
    if (token.is(Role::direction)) return token.value.low;
    if (token.is(Position::left)) return 270;
    if (token.is(Position::right)) return 90;
    if (is_section_ && token.is(Position::top)) return 0;
    if (is_section_ && token.is_any(Position::base, Position::lower)) return 180;
    return std::nullopt;
  }

  /// "north-eastern corner", "upper half", "centre".
  std::optional<Description> region() {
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
      const double share = next().value.low;
      if (share != look_up("part")->value.low) says.places.back().share = Range{0.9, 1.1} * share;
    }
    return says;
  }

  /// Skips "of the site" after a part of it, and says whether there was one.
  bool skip_of_the_site() {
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

  /// Whether "of the silt plain" follows, which both places a thing and names its surroundings.
  bool of_a_terrain() {
    const int start = at_++;
    const auto owner = noun();
    at_ = start;
    return owner && owner->says.is(Thing::whole) && owner->says.feature.empty();
  }

  /// A noun that a place refers to. Any word may name a place that the study lacks.
  std::optional<Description> anchor() {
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

  std::optional<Phrase> anchored(Kind kind, const Place& place, int anchors = 1) {
    Phrase phrase{.kind = kind, .says = {.places = {place}}};
    for (int i = 0; i < anchors; ++i) {
      auto found = i == 0 || skip(Grammar::conjunction) ? anchor() : std::nullopt;
      if (!found) return std::nullopt;
      phrase.anchors.push_back(std::move(*found));
    }
    return phrase;
  }

  /// In a section: "at 40 m depth", "between 800 and 1000 m", "600 m from the west end".
  std::optional<Phrase> interval() {
    const bool has_link = skip(Link::in, Link::near) || peek().text.starts_with("between") ||
                          peek().text.starts_with("from");
    const bool is_open = !has_link && skip(Link::below, Link::above);
    const Token link = peek(-1);
    skip_articles();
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

  std::optional<Phrase> way() {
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

  std::optional<Phrase> place() {
    const Token link = peek();
    const bool inverted = link.is(Link::outside);
    const bool has_link = skip(Link::in, Link::near, Link::along, Link::outside, Link::to) ||
                          (!is_section_ && skip(Link::above, Link::below));
    if (skip(Link::between))
      return is_section_ ? std::nullopt : anchored(Kind::place, {.relation = Relation::between}, 2);
    const int start = at_;
    if (peek().is(Role::number) && peek(1).is(Role::unit) && peek(2).is(Link::of) && has_link) {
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

  void state_conductivity(Description& says, Range value, Dimension unit) const {
    const Dimension wanted =
        quantity_ == Quantity::conductivity ? dimension::velocity : dimension::area_rate;
    if (unit == wanted && value.low > 1e-25 && value.high < 1e3)
      says.stated = {std::log10(value.low), std::log10(value.high)};
  }

  /// A length, from its unit on: "m thick", "km apart", "m of clay".
  bool extent(Description& says, Range value, bool may_be_offset) {
    const Range metres = value * next().unit.in_si;
    if (metres.low < 1e-6 || metres.high > 1e8) return false;
    if (peek().is(Link::in) && peek(1).is(Role::property))
      property_ = (++at_, next().as<Property>());
    const std::string& word = peek().text;
    const bool is_thickness =
        word == "thick" || word == "deep" || (peek().is(Link::of) && !peek(1).is(Role::property));
    if (word == "long") {
      says.length_m = metres;
    } else if (word == "apart" || word == "spacing") {
      says.spacing_m = metres;
    } else if (word == "wide" || word == "across" || word == "broad") {
      says.breadth_m = metres;
    } else if (is_thickness || property_ == Property::thickness ||
               (is_section_ && peek().is_any(Role::rock, Role::tinge, Role::thing))) {
      if (is_section_) says.width_m = metres;
      if (!is_section_ && word == "of") says.breadth_m = metres;
    } else if (may_be_offset || peek(1).is(Property::displacement) ||
               peek().is(Property::displacement)) {
      says.offset_m = metres;
    } else if (property_ == Property::length || property_ == Property::width ||
               property_ == Property::spacing) {
      (property_ == Property::length  ? says.length_m
       : property_ == Property::width ? says.breadth_m
                                      : says.spacing_m) = metres;
    } else {
      return false;
    }
    if (is_thickness || word == "long" || word == "apart" || word == "wide" || word == "across" ||
        word == "broad")
      ++at_;
    return true;
  }

  /// A number with what follows it: "20 m thick", "30%", "1e-4 m/s", "ten times".
  bool amount(Description& says) {
    const Range value = next().value;
    const auto spoken_of = [&](auto... meanings) {
      return std::ranges::any_of(std::array{-2, -3, -4},
                                 [&](int back) { return peek(back).is_any(meanings...); });
    };
    if (peek().is(Measure::degrees)) {
      const bool is_dip = is_section_ || spoken_of(Trait::dipping);
      is_dip ? void(says.dip_deg = value) : void(says.azimuth_deg = value.middle());
    } else if (peek().is(Measure::percent)) {
      says.share = {std::clamp(value.low / 100, 0.001, 0.99),
                    std::clamp(value.high / 100, 0.001, 0.99)};
    } else if (peek().is(Measure::decades)) {
      says.decades = {std::min(value.low, 12.0), std::min(value.high, 12.0)};
    } else if (peek().is(Measure::times) && value.low >= 1) {
      says.decades = {std::log10(value.low), std::log10(value.high)};
    } else if (peek().is(Role::unit) && peek().unit.dimension == dimension::length) {
      return extent(says, value,
                    spoken_of(Property::displacement, Link::cut_by) || peek(-2).text == "by");
    } else if (peek().is(Role::unit)) {
      state_conductivity(says, value * peek().unit.in_si, peek().unit.dimension);
      if (!says.stated) return false;
    } else if (property_ == Property::share && value.low > 0 && value.high < 1) {
      says.share = value;
      return true;
    } else if (peek(-2).is_any(Grammar::runs, Grammar::running) && value.high <= 360 &&
               !peek().is_any(Role::thing, Role::rock)) {
      says.azimuth_deg = value.middle();  // "striking 070"
      return true;
    } else if (property_ == Property::variance || property_ == Property::deviation) {
      // A variance is by custom that of ln K, and a standard deviation that of log10 K.
      const Range sd =
          property_ == Property::variance
              ? Range{std::sqrt(value.low), std::sqrt(value.high)} * (1 / std::numbers::ln10)
              : value;
      if (sd.high < 5) says.log10_sd = sd;
      return sd.high < 5;
    } else if (property_ == Property::conductivity && value.high < 1) {
      state_conductivity(
          says, value,
          quantity_ == Quantity::conductivity ? dimension::velocity : dimension::area_rate);
      return true;
    } else {
      says.count = value;
      return value.low >= 1 && value.high <= 500 && value.low == std::floor(value.low);
    }
    ++at_;
    return true;
  }

  struct Modifiers {
    double intensity = 1;
    double comparison = 0;
    double grain = 0;
    std::optional<Rock> tinge;
  };

  void add_trait(Description& says, const Token& token, const Modifiers& pending) {
    const auto trait = token.as<Trait>();
    if (token.is_negated || pending.intensity < 0 || pending.comparison < 0) {
      says.denied.insert(trait);
      return;
    }
    says.traits.insert(trait);
    if (trait == Trait::fractured && pending.intensity != 1)
      says.traits.insert(pending.intensity > 1 ? Trait::dense : Trait::sparse);
    if (trait != Trait::dipping) return;
    if (pending.intensity < 1) says.traits.insert(Trait::gentle);
    if (peek(-2).is_any(Role::direction, Role::way)) {  // "east-dipping"
      says.dips_toward_deg = peek(-2).value.low;
      says.azimuth_deg.reset();
    }
  }

  /// Reads one word that qualifies a noun or stands as a predicate.
  bool modifier(Description& says, Modifiers& pending) {
    const Token& token = peek();
    const double value = token.value.low;
    const bool of_conductivity =
        peek(1).is(Property::conductivity) || property_ == Property::conductivity;
    if (token.is_any(Role::number, Role::count)) {
      const int start = at_;
      Description measured;
      if (amount(measured)) return says.absorb(measured), true;
      return at_ = start, false;
    }
    if (token.is(Role::part) && peek(1).is(Link::of) &&
        token.value.low != look_up("part")->value.low &&
        !peek(-1).is_any(Role::direction, Role::position)) {
      says.share = Range{0.9, 1.1} * value;  // "a fifth of"
      return ++at_, true;
    }
    if (token.is(Role::intensity)) {
      pending.intensity *= value;
      return ++at_, true;
    }
    if (token.is(Role::comparison) && !of_conductivity) {
      pending.comparison = value;
      return ++at_, true;
    }
    if (token.is_any(Role::comparative, Role::comparison) && !peek(1).is(Role::level)) {
      says.comparison = value * pending.intensity;
    } else if (token.is(Role::comparison)) {
      pending.comparison = value;
      return ++at_, true;
    } else if (token.is(Role::level) || (token.is(Role::degree) && of_conductivity)) {
      const double level =
          std::clamp((token.is_negated ? -0.7 : 1) * value * pending.intensity, -1.7, 1.7);
      if (says.decades)
        pending.comparison = pending.comparison < 0 ? -1 : 1;  // "ten times as permeable"
      pending.comparison != 0 ? void(says.comparison = pending.comparison * level)
                              : void(says.level = level);
    } else if (token.is(Role::grain) || token.is(Role::degree)) {
      if (token.is(Role::degree) && !peek(1).is(Role::rock)) return false;
      pending.grain += token.is(Role::grain) ? value : 0;
    } else if (token.is(Role::tinge)) {
      pending.tinge = {token.name, token.value};
    } else if (token.is(Role::trait)) {
      add_trait(says, next(), pending);
      --at_;
    } else if (token.is_any(Role::axis, Role::way) ||
               (token.is(Role::direction) && peek(1).is_any(Grammar::running, Trait::dipping))) {
      says.azimuth_deg = value;
      if (peek(1).is(Grammar::running)) ++at_;
    } else {
      return false;
    }
    ++at_;
    if (says.level || says.comparison) skip(Property::conductivity);
    pending.intensity = 1;
    pending.comparison = 0;
    return true;
  }

  static void add_rock(Description& says, const Token& token, Modifiers& pending) {
    Range log10_k = token.value + 0.5 * std::clamp(pending.grain, -1.0, 1.0);
    if (pending.tinge)
      log10_k = log10_k + 0.3 * (pending.tinge->log10_k.middle() - log10_k.middle());
    says.rocks.push_back({token.name, log10_k});
    pending = {};
  }

  /// Whether "and" or a comma goes on with the same noun: "sand and gravel", "thin, tight beds".
  [[nodiscard]] bool continues_noun(const Description& says) const {
    if (!peek().is_any(Grammar::conjunction, Role::comma) || says.thing || !says.feature.empty())
      return false;
    int ahead = peek(1).is(Grammar::conjunction) ? 2 : 1;
    if (says.rocks.empty()) {
      return !after_verb_ || peek().is(Role::comma) || !peek(ahead).is_any(Role::rock, Role::thing);
    }
    while (peek(ahead).is_any(Role::grain, Role::tinge)) ++ahead;
    const bool new_clause = after_verb_ && peek(ahead + 1).is_any(Grammar::verb, Link::fills);
    const bool in_list = !peek().is(Role::comma) ||
                         peek(ahead + 1).is_any(Role::comma, Grammar::conjunction) ||
                         says.rocks.size() > 1;
    return peek(ahead).is(Role::rock) && in_list && !new_clause;
  }

  std::optional<Phrase> noun() {
    const bool has_article = peek().is_any(Grammar::definite, Grammar::indefinite);
    Description says{.is_definite = peek().is(Grammar::definite) || peek().text == "individual",
                     .is_bare = !has_article};
    const bool is_one = peek().text == "a" || peek().text == "an";
    skip_articles();
    Modifiers pending;
    const int start = at_;
    const auto has_head = [&] {
      return says.thing || !says.rocks.empty() || !says.feature.empty();
    };
    while (true) {
      const Token& token = peek();
      if (token.is(Role::rock) && (!says.has_shape() || peek(1).is(Role::thing) ||
                                   (peek(-1).is(Role::thing) && !peek(-1).is_plural))) {
        says.is_plural = says.is_plural || token.is_plural;
        // "overbank mudstone" is one rock, named by its last word; "sand-shale sequence" is two.
        if (peek(-1).is(Role::rock) && !says.rocks.empty() &&
            !peek(1).is_any(Thing::layering, Trait::layered))
          says.rocks.pop_back();
        add_rock(says, next(), pending);
      } else if (token.is(Role::thing) || (token.is(Role::part) && !has_head() &&
                                           token.value.low == look_up("part")->value.low)) {
        const auto thing = token.is(Role::part) ? Thing::zone : token.as<Thing>();
        const bool is_vague =
            thing == Thing::whole || thing == Thing::zone || thing == Thing::foreign;
        if (!(is_vague && says.has_shape())) {
          says.absorb({.thing = thing, .noun = token.text, .is_plural = token.is_plural});
          if (says.is(Thing::foreign)) says.thing = thing;
        }
        says.is_plural = says.is_plural || token.is_plural;
        says.is_member = token.is_member;
        ++at_;
      } else if (token.is(Role::feature)) {
        says.feature = next().name;
      } else if (token.is(Link::of) && !has_head() && !says.share &&
                 peek(-1).is_any(Role::unknown, Grammar::filler) && (has_article || at_ > start)) {
        // "a network of channels", "two sets of fractures"
        if (std::exchange(says.count, std::nullopt) == Range::exactly(2))
          says.traits.insert(Trait::conjugate);
        ++at_;
      } else if (token.is(Role::unknown) && (has_article || at_ > start) && !has_head()) {
        ++at_;  // a proper name, or an adjective that the reader lacks
      } else if (token.is(Grammar::filler) && at_ > start && token.text != "by" &&
                 token.text != "(") {
        ++at_;
      } else if (at_ > start && continues_noun(says)) {
        at_ += peek(1).is(Grammar::conjunction) ? 2 : 1;
      } else if (has_head() && !(token.is_any(Role::grain, Role::tinge) &&
                                 peek(-1).is_any(Role::comma, Grammar::conjunction))) {
        break;
      } else if (!modifier(says, pending)) {
        const auto part = region();
        if (!part) break;
        says.absorb(*part);
        if (peek(-1).is(Role::part) ||
            !peek().is_any(Role::rock, Role::thing, Role::trait, Role::level, Role::degree,
                           Role::grain, Role::unknown)) {
          says.thing = Thing::whole;  // "the north is sandy"
          skip_of_the_site();
        }
      }
    }
    if (!has_head()) return std::nullopt;
    if (pending.tinge) says.rocks.push_back(*pending.tinge);
    if (pending.grain != 0 && !says.has_conductivity()) says.level = 0.7 * pending.grain;
    if (is_one && !says.count && !says.is_plural) says.count = Range::exactly(1);
    return Phrase{.kind = Kind::noun, .says = says};
  }

  std::optional<Phrase> quality() {
    const bool refers_back = peek().text == "its" || peek().text == "their";
    skip_articles();
    if (peek().is(Role::property)) {
      property_ = peek().as<Property>();
      return Phrase{.kind = Kind::property, .token = next(), .refers_back = refers_back};
    }
    Phrase phrase{.kind = Kind::quality, .token = peek()};
    Modifiers pending;
    const int start = at_;
    const auto says_enough = [&] {
      return at_ > start && !peek(-1).is_any(Role::intensity, Role::comparison, Measure::decades,
                                             Measure::times, Grammar::filler);
    };
    while (!says_enough() &&
           (modifier(phrase.says, pending) || (at_ > start && skip(Grammar::filler)))) {
    }
    if (at_ == start || phrase.says.count) return std::nullopt;
    if (phrase.says.share && skip(Link::of)) {  // "30% of the area"
      skip_articles();
      while (skip(Role::unknown, Role::part, Role::property, Thing::whole, Thing::layering)) {
      }
    }
    if (pending.tinge) phrase.says.rocks.push_back(*pending.tinge);
    if (pending.grain != 0) phrase.says.level = 0.7 * pending.grain;
    if (pending.intensity != 1)
      phrase.says.traits.insert(pending.intensity > 1 ? Trait::sharp : Trait::gentle);
    return phrase;
  }

  std::optional<Phrase> word() {
    const Token& token = next();
    if (token.is_any(Grammar::filler, Grammar::definite, Grammar::indefinite)) return std::nullopt;
    return Phrase{.token = token};
  }

  const std::vector<Token>& tokens_;
  bool is_section_;
  double height_m_;
  Quantity quantity_;
  int at_ = 0;
  bool after_verb_ = false;
  std::optional<Property> property_;  ///< the last that the sentence named
  std::vector<Phrase> phrases_;
};

}  // namespace

std::vector<Phrase> find_phrases(const std::vector<Token>& tokens, const Site& site,
                                 const FieldScale& scale) {
  return Chunker(tokens, site, scale).run();
}

}  // namespace stratarank::prose
