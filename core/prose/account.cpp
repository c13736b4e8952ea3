#include "prose/account.h"

#include "prose/cast.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

/// What has been said of one thing and not yet filed under it. A sentence such as "the aquifer is
/// sand in the west and clay in the east" has one subject and two of these.
struct Remark {
  int about = the_aquifer;
  bool is_first_mention = false;
  bool is_closed = false;  ///< its place has come after its content
  Description says;
  int compared_with = nobody;
};

/// The state of one clause.
struct Clause {
  int subject = nobody;
  bool has_verb = false;
  bool in_relative = false;
  bool is_negated = false;
  bool has_unknown_subject = false;
  bool is_doubted = false;  ///< "no evidence that"
  double probability = 1;
  bool after_and = false;
  bool expects_complement = false;  ///< after "is"
  bool expects_course = false;      ///< after "runs"
  std::optional<Token> link;
  std::optional<Change> change;
  std::optional<Property> property;
  std::vector<int> waiting;  ///< tokens that count as read once what they lead to is read
};

/// Reads phrases from left to right, attaching each to what it speaks of.
class Listener {
 public:
  Listener(const std::vector<Phrase>& phrases, const Site& site)
      : phrases_(phrases),
        is_section_(site.view == View::section),
        width_m_(site.extent.width()),
        cast_(site) {}

  Account run() {
    for (at_ = 0; at_ < phrases_.size(); ++at_) {
      const Phrase& phrase = phrases_[at_];
      switch (phrase.kind) {
        case Kind::noun: hear_noun(phrase.says); break;
        case Kind::property: hear_property(phrase); break;
        case Kind::quality: hear_quality(phrase); break;
        case Kind::place: hear_place(cast_.locate(phrase, last_subject())); break;
        case Kind::way: hear_way(phrase); break;
        case Kind::word: hear_word(phrase); break;
      }
    }
    end_clause();
    return std::move(cast_.account);
  }

 private:
  [[nodiscard]] int last_subject() const {
    return clause_.subject > the_aquifer && (clause_.has_verb || topic_ == the_aquifer)
               ? clause_.subject
               : topic_;
  }

  [[nodiscard]] const Phrase& next() const {
    static const Phrase end;
    return at_ + 1 < phrases_.size() ? phrases_[at_ + 1] : end;
  }

  /// Whether a verb comes before the next break, which makes the present noun a new subject.
  [[nodiscard]] bool verb_follows() const {
    for (const auto& phrase : std::span(phrases_).subspan(at_ + 1)) {
      const Token& token = phrase.token;
      const bool is_finite =
          !token.text.ends_with("ing") && !token.text.ends_with("ed") && !token.text.contains(' ');
      if (phrase.kind == Kind::quality && token.is(Trait::dipping) && is_finite) return true;
      if (phrase.kind != Kind::word) continue;
      if (token.is_any(Grammar::verb, Grammar::runs) || token.text == "being") return true;
      if (is_finite && token.is_any(Role::change, Link::cuts, Link::fills)) return true;
      if (token.text.contains("lie") || token.text.starts_with("cap")) return true;
      if (!token.is_any(Link::of, Link::in, Role::unknown, Grammar::negation)) return false;
    }
    return false;
  }

  void say(const Description& more) {
    remark_.says.absorb(more);
    remark_.says.probability = std::min(remark_.says.probability, clause_.probability);
    remark_.says.tokens.append_range(std::exchange(clause_.waiting, {}));
  }

  /// A link must be followed by its noun, except that "cut ... by" waits for it. Says whether it
  /// waits.
  bool drop_link() {
    if (clause_.link && !clause_.link->is(Link::cut_by)) clause_.link.reset();
    return clause_.link.has_value();
  }

  void set_aside(const std::vector<int>& tokens) {
    cast_.account.untestable.append_range(tokens);
    cast_.account.untestable.append_range(std::exchange(clause_.waiting, {}));
  }

  void turn_to(int entity, bool is_first_mention = false) {
    file_remark();
    remark_ = {.about = entity, .is_first_mention = is_first_mention};
  }

  static bool says_something(const Description& says) {
    return says.has_conductivity() || says.has_shape() || says.trend || !says.traits.empty() ||
           !says.denied.empty();
  }

  /// What is said of a part of a known thing makes a zone within it; all else belongs to the thing.
  void file_remark() {
    Description says = std::exchange(remark_.says, {});
    const int about = remark_.about;
    if (cast_[about].is(Thing::foreign)) return set_aside(says.tokens);
    const bool is_general = cast_[about].is(Thing::whole) || !cast_[about].thing;
    const bool takes_setting =
        remark_.is_first_mention ? !cast_[about].is_background : says_something(says);
    if (!says.is_placed() && takes_setting) says.absorb(setting_);
    if (says.has(Trait::absent)) return file_absence(says);
    if (!remark_.is_first_mention && !says.has_conductivity() && !says.has_shape() && !says.trend)
      says.probability = 1;
    if (cast_[about].is_negated) return cast_[about].tokens.append_range(says.tokens);

    const bool is_new_body =
        about == the_aquifer && (says.has_shape() || says.is(Thing::background));
    // "The dolomite is fractured in the west" speaks of a part, even if the dolomite is new.
    const bool is_presumed = cast_[about].is_definite && is_general && !cast_[about].is_placed() &&
                             !setting_.is_placed();
    const bool is_part = says.is_placed() && says_something(says) &&
                         (!remark_.is_first_mention || is_presumed) &&
                         (is_general || says.has_conductivity());
    int filed = about;
    if (is_new_body || is_part) {
      const auto same_place = [&](const Entity& zone) {
        return !zone.has_shape() && !says.has_shape() && !says.places.empty() &&
               zone.places == says.places;
      };
      auto& entities = cast_.account.entities;
      filed = static_cast<int>(
          std::find_if(entities.begin() + first_of_sentence_, entities.end(), same_place) -
          entities.begin());
      if (filed == std::ssize(entities)) {
        cast_.introduce(says);
        cast_[filed].host = about;
      }
      if (about == clause_.subject && is_new_body) clause_.subject = filed;
      if (is_new_body)
        remark_ = {
            .about = filed, .is_first_mention = true, .compared_with = remark_.compared_with};
    } else if (about == the_aquifer && says.is_placed()) {
      return;
    }
    cast_[filed].absorb(says);
    if (remark_.compared_with != nobody) cast_[filed].compared_with = remark_.compared_with;
    if (!says.places.empty()) last_place_ = {.places = says.places};
  }

  /// "Clay is absent" denies the clay; "clay is absent in the north" only keeps it from there.
  void file_absence(Description says) {
    auto& entity = cast_[remark_.about];
    says.traits.erase(Trait::absent);
    if (says.places.empty() && remark_.about != the_aquifer) entity.is_negated = true;
    for (auto& place : says.places) place.is_inverted = !place.is_inverted;
    if (remark_.about != the_aquifer) entity.absorb(says);
  }

  void end_clause() {
    if (clause_.is_negated && clause_.has_verb && clause_.subject > the_aquifer &&
        !says_something(remark_.says)) {
      say({.traits = {Trait::absent}});  // "faults are not present"
    }
    if (clause_.change && !clause_.is_negated) hear_change_alone();
    turn_to(the_aquifer);
    if (clause_.subject > the_aquifer && !cast_[clause_.subject].is(Thing::foreign))
      topic_ = clause_.subject;
    if (clause_.subject == the_aquifer && !clause_.property) topic_ = the_aquifer;
    previous_subject_ = clause_.subject;
    clause_ = {};
  }

  /// After "and" or a comma, a remark that already has its place gives way to the next.
  void continue_predicate() {
    if (clause_.after_and && remark_.is_closed) {
      turn_to(remark_.about);
    }
    clause_.after_and = false;
  }

  std::pair<int, bool> find_or_introduce(Description noun) {
    if (noun.has(Trait::surrounding) && !noun.has_shape()) noun.thing = Thing::background;
    const bool is_aquifer = (noun.is(Thing::whole) || noun.is(Thing::pores)) && !noun.is_negated;
    // A bare plural with nothing new to tell it apart, as in "Channels are narrow", refers back
    // too.
    const bool is_generic = noun.is_bare && noun.is_plural && !noun.is_placed() &&
                            !noun.azimuth_deg && !noun.count && !setting_.is_placed() &&
                            !clause_.has_verb;
    int known = (noun.is_definite || is_generic) && !noun.is_negated && !noun.is_member
                    ? cast_.recall(noun)
                    : nobody;
    if (known == nobody && noun.is_definite && noun.noun == "unit" && noun.rocks.empty()) {
      known = cast_.latest(
          [](const Entity& entity) {
            return !entity.is_plural && (entity.is(Thing::layer) || entity.is(Thing::seal));
          },
          topic_);
    }
    if (known == nobody && noun.is_definite && noun.is(Thing::fan) &&
        cast_.account.entities.size() == 1) {
      noun.thing = Thing::whole;  // the site is the fan
      known = the_aquifer;
    }
    if (known == nobody && is_aquifer &&
        (noun.rocks.empty() || (!is_section_ && noun.noun == "aquifer")))
      known = the_aquifer;
    if (known != nobody) {
      turn_to(known);
      if (known != the_aquifer) noun.places.clear();
      if (known != the_aquifer && cast_[known].is_placed())
        remark_.is_first_mention = cast_[known].places == setting_.places;
      // The noun's own adjectives describe the thing, and not just the part that is spoken of next.
      if (noun.is_placed() || setting_.is_placed()) {
        say(noun);
      } else {
        cast_[known].absorb(noun);
      }
      return {known, false};
    }
    if (const int group = noun.is_member ? cast_.latest([&](const Entity& each) {
          return each.is_plural && each.thing == noun.thing;
        })
                                         : nobody;
        group != nobody) {
      // "Two faults. One is ..., the other ...": each takes the place of one of the group.
      noun.places = cast_[group].places;
      cast_[group].count = cast_[group].count.value_or(Range{2, 2}) + -1;
    }
    const int entity = cast_.introduce(noun);
    turn_to(entity, true);
    say({});
    return {entity, true};
  }

  /// "From the top down: sand, clay, then gravel". Says whether the noun was the next of such a
  /// list.
  bool hear_listed(const Description& noun) {
    if (!listing_ || !is_section_ || clause_.link ||
        !(noun.has_conductivity() || noun.is(Thing::seal)))
      return false;
    const int previous = listed_ == nobody && remark_.about > the_aquifer ? remark_.about : listed_;
    turn_to(listed_ = cast_.introduce(noun), true);
    if (previous != nobody) relate(previous, *listing_, listed_, true);
    clause_.subject = listed_;
    return true;
  }

  void hear_noun(Description noun) {
    if (hear_listed(noun)) return;
    // "The remainder by siltstone", "granite, a tight matrix": one thing, named twice.
    const Entity& named = cast_[remark_.about];
    const bool is_adjacent =
        at_ > 0 && phrases_[at_ - 1].kind == Kind::noun && !named.has_conductivity();
    const bool is_apposed = noun.is(Thing::background) && noun.rocks.empty() && !noun.is_definite &&
                            clause_.after_and && !clause_.has_verb && !named.has_shape();
    if (remark_.about != the_aquifer && !named.is(Thing::foreign) && (is_adjacent || is_apposed))
      return say(noun);
    const bool starts_clause =
        clause_.after_and && !clause_.link && verb_follows() && clause_.has_verb;
    if (starts_clause) end_clause();
    if (clause_.is_negated && !clause_.expects_course) noun.is_negated = true;
    if (clause_.link && clause_.subject == nobody && !says_something(remark_.says) &&
        clause_.link->is_any(Link::above, Link::below, Link::in)) {
      // "Below the sand lies a clay": the relation waits for its subject.
      fronted_link_ = std::exchange(clause_.link, std::nullopt)->as<Link>();
      topic_ = find_or_introduce(std::move(noun)).first;
      return turn_to(the_aquifer);
    }
    if (clause_.link)
      return hear_object(std::move(noun), *std::exchange(clause_.link, std::nullopt));

    const bool is_complement = clause_.expects_complement &&
                               !cast_[remark_.about].is(Thing::foreign) && !noun.is(Thing::foreign);
    const bool is_another =
        clause_.after_and && !noun.is_negated && (noun.has_shape() || remark_.says.has_shape());
    if (is_complement && !is_another && !(noun.is_negated && remark_.about == the_aquifer)) {
      continue_predicate();
      if (noun.is(Thing::whole)) noun.thing.reset();
      remark_.is_closed = remark_.says.is_placed();
      say(noun);
      clause_.is_negated = false;
      return;
    }
    if (clause_.subject != nobody && !clause_.has_verb && clause_.after_and) {
      // "No faults or fractures": a list of subjects, which share a denial.
      const bool denied = std::exchange(clause_.is_negated, false) && !verb_follows();
      if (!denied && phrases_[at_ - 1].token.text == "and") noun.is_negated = false;
      clause_.is_negated = noun.is_negated;
    }
    if (clause_.change == Change::decrease && cast_[remark_.about].is(Thing::fault) &&
        noun.places.size() == 1) {
      clause_.change.reset();  // "the fault drops the eastern side"
      return say({.dips_toward_deg = noun.places[0].azimuth_deg, .tokens = noun.tokens});
    }
    const auto [entity, is_new] = find_or_introduce(cast_.as_subject(std::move(noun)));
    if (clause_.subject == nobody || (!clause_.has_verb && clause_.after_and))
      clause_.subject = entity;
    if (const auto link = std::exchange(fronted_link_, std::nullopt))
      relate(entity, *link, topic_, false);
    if (clause_.expects_course && is_new) cast_[entity].is_background = !cast_[entity].has_shape();
    clause_.after_and = clause_.has_unknown_subject = false;
  }

  /// "lenses of clay", "the permeability of the sand", "a network of channels".
  bool hear_of(const Description& noun) {
    const Entity& owner = cast_[remark_.about];
    if (clause_.property && !clause_.has_verb) {
      clause_.subject = find_or_introduce(cast_.as_subject(noun)).first;
      return true;
    }
    if (owner.is(Thing::foreign) || noun.is(Thing::foreign) || !noun.feature.empty()) return false;
    if (noun.is(Thing::whole) && noun.rocks.empty()) return say({.tokens = noun.tokens}), true;
    if (noun.has_shape() && (owner.is(Thing::zone) || owner.is(Thing::layering)))
      cast_[remark_.about].thing = noun.thing;
    if (noun.has_shape() && remark_.says.has_shape()) remark_.says.thing = noun.thing;
    if (noun.is_plural && noun.has_shape()) {
      cast_[remark_.about].is_plural = remark_.says.is_plural = true;
      if (remark_.about != the_aquifer) cast_[remark_.about].count.reset();
      remark_.says.count.reset();
    }
    if (remark_.about == the_aquifer && noun.has_shape() && !remark_.says.has_shape()) return false;
    say(noun);
    return true;
  }

  /// "... finer eastward, from gravel to silt".
  bool hear_end_of_trend(const Description& noun, const Token& link) {
    auto& trend = remark_.says.trend;
    if (!trend || !link.is_any(Link::from, Link::to, Link::grades_into) || noun.rocks.empty())
      return false;
    trend->ends.append_range(noun.rocks);
    say({.tokens = noun.tokens});
    return true;
  }

  void hear_object(Description noun, const Token& link) {
    const bool names_filling = link.is(Link::filled_with) && !noun.is_negated;
    if (names_filling) return say(noun);
    if (hear_end_of_trend(noun, link)) return;
    // In a map, ground that is "underlain by" a rock is that rock. Gravel "in a belt" is the belt.
    const Entity& speaker = cast_[remark_.about];
    const bool is_featureless =
        !speaker.has_conductivity() && !remark_.says.has_conductivity() && !speaker.has_shape();
    if (!is_section_ && link.is(Link::above) && link.text.ends_with(" by") && is_featureless) {
      remark_.is_closed = remark_.says.is_placed();
      return say(noun);
    }
    if (link.is_any(Link::above, Link::below) && noun.is(Thing::whole) && noun.rocks.empty() &&
        !noun.places.empty()) {
      return hear_place({.places = noun.places, .tokens = noun.tokens});  // "rests on the floor"
    }
    if (link.is(Link::in) && noun.has_shape() && !noun.is_definite && !noun.has_conductivity() &&
        !speaker.has_shape() && !speaker.rocks.empty()) {
      return say(noun);
    }
    if (link.is(Link::of) && at_ > 1 && phrases_[at_ - 2].kind == Kind::place &&
        noun.is(Thing::whole)) {
      return hear_object(std::move(noun), {Term::of(Link::in)});
    }
    if (link.is(Link::of) && hear_of(noun)) return;
    if (link.is(Link::fills) && noun.feature.empty() &&
        (!noun.has_shape() || noun.is(Thing::fracture))) {
      cast_[remark_.about].is_cement = noun.is(Thing::pores) || noun.is(Thing::fracture);
      return say({.places = noun.places, .tokens = noun.tokens});
    }
    if (link.is(Link::fills) && noun.feature.empty() && cast_.recall(noun) == nobody)
      return say(noun);
    if (link.is_any(Link::in, Link::fills)) {
      if (const auto* feature =
              noun.rocks.empty() && noun.is(Thing::whole) ? nullptr : cast_.feature_named(noun);
          feature && noun.is_definite) {
        return hear_place(
            {.places = {{.relation = Place::Relation::inside, .anchor = feature->name}},
             .tokens = noun.tokens});
      }
      if (noun.is(Thing::whole) && noun.rocks.empty())
        return hear_place({.places = noun.places, .tokens = noun.tokens});
    }
    if (link.is(Link::from) && clause_.expects_course && !noun.feature.empty()) {
      // "... runs east from the draw"
      if (const auto way = remark_.says.azimuth_deg)
        say({.places = {{.relation = Place::Relation::beside,
                         .azimuth_deg = *way,
                         .anchor = noun.feature}},
             .tokens = noun.tokens});
      return;
    }
    if (link.is(Link::than)) {
      remark_.compared_with = cast_.recall(noun);
      if (remark_.compared_with != nobody || noun.rocks.empty())
        return say({.tokens = noun.tokens});
      noun.thing = Thing::background;
    }

    // In "the aquifer is sand over clay", the sand is a thing of its own.
    const bool is_vertical = link.is_any(Link::above, Link::below, Link::between);
    if (remark_.about == the_aquifer && !remark_.says.rocks.empty() &&
        (is_vertical || link.is_any(Link::grades_into, Link::mixed_with))) {
      remark_ = {.about = cast_.introduce(remark_.says), .is_first_mention = true};
    }
    const bool was_of_aquifer =
        remark_.about == the_aquifer && says_something(remark_.says) && !remark_.says.has_shape();
    if (was_of_aquifer && link.is(Link::in) && noun.is_definite &&
        cast_.recall(noun) > the_aquifer) {
      remark_.about = cast_.recall(noun);  // "permeability is high in the channels"
      remark_.is_closed = true;
      return say({.tokens = noun.tokens});
    }
    file_remark();
    const int from = remark_.about;
    if (link.is_any(Link::cuts, Link::in, Link::above, Link::below)) noun.is_negated = false;
    clause_.has_verb = clause_.has_verb || link.is(Link::against);
    const auto [object, is_new] = find_or_introduce(cast_.as_subject(std::move(noun)));
    if (!clause_.is_negated)
      relate(from, link.as<Link>(), object, is_new,
             cast_[object].is_plural || link.text.contains("above and below"));
    if (link.is(Link::between)) between_ = from;
    cast_[object].tokens.append_range(std::exchange(clause_.waiting, {}));
    last_link_ = link;
    last_source_ = from;
    // The words after "in the sand" go on about the subject; those after "with lenses", about them.
    if (link.is_any(Link::in, Link::cuts, Link::than, Link::parallel_to) && !is_new)
      turn_to(from, true);
    clause_.expects_complement = false;
    clause_.is_negated = clause_.is_negated && cast_[object].is_negated;
  }

  /// Puts one of `outer` above `middle`, and another below.
  void sandwich(int middle, int outer) {
    cast_[outer].count.reset();
    cast_[outer].is_plural = false;
    const int twin = cast_.introduce(Description(cast_[outer]));
    cast_.account.stacking.append_range(
        std::array{std::array{outer, middle}, std::array{middle, twin}});
  }

  void relate(int from, Link link, int object, bool is_new, bool is_both_sides = false) {
    Entity& source = cast_[from];
    Entity& target = cast_[object];
    if (source.is(Thing::foreign) || target.is(Thing::foreign) || from == object) return;
    const auto lies_in = [](Entity& guest, Entity& host, int host_number) {
      guest.host = host_number;
      host.is_background = host.is_background || !host.has_shape();
    };
    switch (link) {
      case Link::in: return lies_in(source, target, object);
      case Link::with: return lies_in(target, source, from);
      case Link::cuts:
        target.is_background = target.is_background || (is_new && !target.has_shape());
        return;
      case Link::cut_by: source.is_background = source.is_background || !source.has_shape(); return;
      case Link::above: return cast_.account.stacking.push_back({from, object});
      case Link::below: return cast_.account.stacking.push_back({object, from});
      case Link::between:
        if (is_both_sides && between_ != from) return sandwich(from, object);
        return cast_.account.stacking.push_back(between_ == from ? std::array{from, object}
                                                                 : std::array{object, from});
      case Link::separated_by:
        if (is_section_ && !target.is_plural) return sandwich(object, from);
        if (target.has_shape() && !is_section_) return;
        [[fallthrough]];
      case Link::mixed_with: source.is_interbedded = target.is_interbedded = true; return;
      case Link::grades_into:
      case Link::from:
      case Link::to: source.is_gradational = target.is_gradational = true; return;
      case Link::flanked_by:
        return target.places.push_back({.relation = Place::Relation::near,
                                        .anchor = source.name,
                                        .reach_m = target.breadth_m});
      case Link::parallel_to: source.azimuth_deg = target.azimuth_deg; return;
      case Link::fills:
        return target.absorb({.rocks = std::exchange(source.rocks, {}), .tokens = source.tokens});
      default: return;
    }
  }

  void hear_property(const Phrase& phrase) {
    if (clause_.after_and && clause_.has_verb && verb_follows()) end_clause();
    if (clause_.subject == nobody) {
      const bool is_of_a_body =
          !phrase.token.is_any(Property::conductivity, Property::variance, Property::deviation) &&
          !phrase.token.text.contains("correlation");
      clause_.subject = phrase.refers_back ? topic_
                        : is_of_a_body     ? cast_.latest(&Entity::has_shape, the_aquifer)
                                           : the_aquifer;
      turn_to(clause_.subject, clause_.subject != the_aquifer);
    }
    clause_.property = phrase.token.as<Property>();
    clause_.link.reset();
    clause_.has_unknown_subject = false;
    clause_.waiting.append_range(phrase.says.tokens);
  }

  void hear_quality(const Phrase& phrase) {
    Description says = phrase.says;
    drop_link();
    const bool is_size = says.breadth_m || says.width_m || (says.length_m && !clause_.property);
    if (clause_.subject == nobody && is_size && cast_[topic_].has_shape())
      turn_to(clause_.subject = topic_);
    // Of an unknown subject, only a word on conductivity can be about the aquifer.
    if (clause_.has_unknown_subject && !says.has_conductivity() && says.traits.empty()) return;
    if (says.has(Trait::hydraulic)) {
      clause_.is_negated = false;
      return set_aside(says.tokens);
    }
    const bool is_finite_verb = phrase.token.is(Trait::dipping) &&
                                !phrase.token.text.ends_with("ing") &&
                                !phrase.token.text.ends_with("ed");
    if (is_finite_verb) hear_verb();
    if (phrase.token.is(Role::level) && phrase.token.text.ends_with('s') &&
        !phrase.token.text.ends_with("ous"))
      hear_verb();
    if (clause_.subject == nobody && clause_.has_verb && !clause_.has_unknown_subject)
      clause_.subject = the_aquifer;
    continue_predicate();
    if (std::exchange(clause_.is_negated, false)) {
      says.denied = std::exchange(says.traits, {});
      if (says.level) says.level = *says.level > 0 ? -0.8 : 0.2;
      says.comparison.reset();
      says.rocks.clear();
    }
    if (says.has(Trait::dipping) || says.dip_deg) awaits_dip_ = true;
    if (clause_.change && says.decades) says.comparison.reset();
    say(says);
  }

  /// "40 m thick at the western end" and "silt at the toe" of a trend give one value of many, and
  /// do not confine the thing to that place.
  [[nodiscard]] bool only_locates_a_value() const {
    const auto& trend = remark_.says.trend;
    const bool follows_size =
        at_ > 0 && phrases_[at_ - 1].kind == Kind::quality && phrases_[at_ - 1].says.width_m;
    return (trend && (!trend->ends.empty() || remark_.says.stated)) ||
           (follows_size && !remark_.is_first_mention) || remark_.says.thinning ||
           clause_.change == Change::pinch_out;
  }

  void hear_place(Description where) {
    if (drop_link()) return;
    // After "north of the fault", "to the south" is of the fault too.
    const auto& earlier = remark_.says.places.empty() ? last_place_.places : remark_.says.places;
    if (where.places.size() == 1 && earlier.size() == 1 &&
        earlier[0].relation == Place::Relation::beside &&
        where.places[0] == Place{.azimuth_deg = std::fmod(earlier[0].azimuth_deg + 180, 360)}) {
      where.places[0].relation = Place::Relation::beside;
      where.places[0].anchor = earlier[0].anchor;
    }
    if (only_locates_a_value()) {
      const bool is_distance =
          where.places.size() == 1 && where.places[0].reach_m && where.places[0].azimuth_deg == 90;
      if (clause_.change == Change::pinch_out && is_distance) {
        clause_.change.reset();
        const double fraction =
            std::clamp(where.places[0].reach_m->middle() / width_m_, 0.05, 0.95);
        const bool westward = heading(remark_.says.thins_toward_deg.value_or(90)).x < 0;
        say({.thinning = Range::exactly(1 / (westward ? 1 - fraction : fraction))});
      }
      return say({.tokens = where.tokens});
    }
    if (where.has(Trait::hydraulic)) {
      where.has_unknown_place = true;
      where.traits.clear();
      set_aside(std::exchange(where.tokens, {}));
    }
    if (std::exchange(clause_.is_negated, false) && !cast_[remark_.about].is_negated) {
      for (auto& place : where.places) place.is_inverted = !place.is_inverted;
    }
    const bool is_fronted =
        clause_.subject == nobody && !clause_.has_verb && !says_something(remark_.says);
    const bool leads_next = clause_.after_and && remark_.is_closed && next().kind != Kind::word;
    if (leads_next || (clause_.after_and && clause_.has_verb && verb_follows())) end_clause();
    if (is_fronted || clause_.subject == nobody) {
      if (!says_something(remark_.says)) {
        setting_ = where;
        return;
      }
    }
    if (clause_.after_and && remark_.is_closed &&
        phrases_[at_ - 1].token.is(Grammar::conjunction)) {
      // "tight in the north and in the south": the same again, somewhere else.
      Remark again = remark_;
      again.says.places.clear();
      turn_to(remark_.about);
      if (again.is_first_mention) {
        Entity twin = cast_[again.about];
        twin.places.clear();
        again.about = cast_.introduce(twin);
      }
      remark_ = again;
    }
    if (cast_[remark_.about].is_background && clause_.subject > the_aquifer &&
        !cast_[clause_.subject].is(Thing::foreign)) {
      turn_to(clause_.subject, true);
    }
    remark_.is_closed =
        where.is_placed() && (remark_.is_first_mention || says_something(remark_.says));
    clause_.after_and = false;
    say(where);
  }

  /// Whether more of the subject means more conductivity (1), less (-1), or says nothing (0).
  [[nodiscard]] double sense_of_more() {
    const Entity& subject = cast_[remark_.about];
    if (clause_.property == Property::conductivity || subject.is(Thing::fracture)) return 1;
    if (clause_.property == Property::thickness || clause_.property == Property::width) return 0;
    const auto log10_k = subject.typical_log10_k();
    return !log10_k || clause_.has_unknown_subject ? 0 : *log10_k > -6 ? 1 : -1;
  }

  void hear_change_alone() {
    if (clause_.change == Change::thin) say({.thinning = Range{0.4, 0.8}});
    if (clause_.change == Change::pinch_out) say({.thinning = Range{1.1, 1.6}});
  }

  void hear_change(Change change, const Phrase& way, const Description& where) {
    const auto azimuth =
        way.token.is(Role::way) ? std::optional(way.token.value.low) : std::nullopt;
    const bool of_size =
        clause_.property == Property::thickness || clause_.property == Property::width;
    const bool grows = change == Change::increase || change == Change::rise ||
                       change == Change::thicken || change == Change::coarsen;
    Description says{.tokens = way.says.tokens};
    if (of_size || change >= Change::thin) {
      if (!azimuth) return;
      says.thinning = change == Change::pinch_out ? Range{1.1, 1.6} : Range{0.45, 0.8};
      says.thins_toward_deg = *azimuth + (grows ? 180 : 0);
    } else if (change == Change::rise && !clause_.property && azimuth) {
      says.traits = {Trait::dipping};
      says.dips_toward_deg = *azimuth + 180;
    } else {
      const double sense = change >= Change::coarsen ? 1 : sense_of_more();
      if (sense == 0 || (!azimuth && where.places.empty())) return;
      says.trend = {sense * (grows ? 1 : -1) * (way.is_away && !azimuth ? -1 : 1), azimuth,
                    azimuth ? std::vector<Place>{} : where.places};
    }
    say(says);
  }

  void hear_way(const Phrase& way) {
    const auto change = std::exchange(clause_.change, std::nullopt);
    const bool is_dip = std::exchange(awaits_dip_, false);
    if (drop_link()) return;
    if (way.says.has(Trait::hydraulic)) return set_aside(way.says.tokens);
    if (change && std::exchange(clause_.is_negated, false)) return say({.tokens = way.says.tokens});
    Description where = cast_.locate(way, last_subject());
    if (change) return hear_change(*change, way, where);

    const bool has_azimuth = way.token.is(Role::way);
    const double azimuth = way.token.value.low;
    auto& says = remark_.says;
    const bool is_long = cast_[remark_.about].has_shape() || says.has_shape();
    if (says.comparison && !says.is_placed() && (has_azimuth || !where.places.empty())) {
      const bool gains = *std::exchange(says.comparison, std::nullopt) > 0;  // "tighter eastward"
      hear_change(gains ? Change::coarsen : Change::fine, way, where);
    } else if (has_azimuth && is_dip) {
      say({.dips_toward_deg = azimuth, .tokens = way.says.tokens});
    } else if (has_azimuth && (clause_.expects_course || !way.may_be_place)) {
      if (clause_.has_unknown_subject) return;
      if (is_long || clause_.expects_course || says.has(Trait::fractured) || says.length_m ||
          says.has(Trait::large))
        say({.azimuth_deg = azimuth, .tokens = way.says.tokens});
    } else if (!clause_.expects_course) {
      if (way.is_away && !where.places.empty()) where.places[0].is_inverted = true;
      hear_place(where);
    }
  }

  void hear_verb() {
    const bool of_property = at_ > 0 && phrases_[at_ - 1].kind == Kind::property;  // "(K = 3 m/d)"
    if (!clause_.in_relative && !of_property && clause_.subject != nobody &&
        clause_.subject != remark_.about) {
      turn_to(clause_.subject, clause_.subject >= first_of_sentence_);
    }
    // A noun's denial ends at its verb: "no faults are present".
    if (cast_[remark_.about].is_negated) clause_.is_negated = false;
    clause_.is_negated = clause_.is_negated || std::exchange(clause_.is_doubted, false);
    clause_.has_verb = clause_.has_verb || !clause_.in_relative;
    clause_.link.reset();
  }

  void hear_break(const Token& token) {
    const bool sets_scene = token.is(Grammar::where);
    if (sets_scene && !remark_.says.is_placed() && !setting_.is_placed() &&
        !cast_[remark_.about].is_placed()) {
      remark_.says.has_unknown_place = true;
    }
    const Description place = remark_.says.is_placed() ? remark_.says : setting_;
    const auto property = clause_.property;
    end_clause();
    if (sets_scene) {
      setting_ = {.places = place.places, .has_unknown_place = place.places.empty()};
    } else {
      setting_ = {};
    }
    if (token.is(Role::stop)) first_of_sentence_ = static_cast<int>(cast_.account.entities.size());
    if (token.text != ";") listing_.reset();
    if (!listing_) listed_ = nobody;
    last_link_.reset();
    fronted_link_.reset();
    awaits_dip_ = false;
    // "The sand is permeable, but tight in the east" goes on with the same subject.
    const bool lacks_subject =
        next().kind == Kind::quality ||
        (next().kind == Kind::word &&
         !next().token.is_any(Grammar::pronoun, Grammar::there, Grammar::elsewhere));
    if (token.is(Grammar::contrast) && lacks_subject && previous_subject_ != nobody) {
      clause_ = {.subject = previous_subject_,
                 .has_verb = true,
                 .expects_complement = true,
                 .property = property};
      turn_to(previous_subject_);
    }
  }

  void hear_grammar(const Phrase& phrase) {
    const Token& token = phrase.token;
    switch (token.as<Grammar>()) {
      case Grammar::verb:
      case Grammar::runs:
        if (token.text == ":" && clause_.subject == nobody) return;
        if (clause_.subject == nobody && clause_.link &&
            clause_.link->is_any(Link::above, Link::below))
          fronted_link_ = clause_.link->as<Link>();
        hear_verb();
        [[fallthrough]];
      case Grammar::participle:
      case Grammar::running:
        clause_.expects_course = token.is_any(Grammar::runs, Grammar::running);
        clause_.expects_complement =
            !clause_.expects_course && (clause_.subject != nobody || clause_.has_unknown_subject);
        if (clause_.expects_complement && clause_.subject == nobody) clause_.subject = the_aquifer;
        continue_predicate();
        return;
      case Grammar::pronoun:
        if (clause_.link) {
          const Token link = *std::exchange(clause_.link, std::nullopt);
          const bool is_fronted = clause_.subject == nobody;
          is_fronted ? void(fronted_link_ = link.as<Link>())
                     : relate(remark_.about, link.as<Link>(), topic_, false);
        } else {
          if (clause_.has_verb) end_clause();
          const bool is_plural = token.text != "it" && token.text != "this" &&
                                 token.text != "both" && !cast_[topic_].is_plural;
          turn_to(clause_.subject =
                      is_plural ? cast_.latest(
                                      [](const Entity& entity) { return entity.is_plural; }, topic_)
                                : topic_);
        }
        break;
      case Grammar::relative:
        clause_.in_relative = true;
        clause_.after_and = false;
        return;
      case Grammar::there:
        if (clause_.subject != nobody || token.text == "here") hear_place(last_place_);
        break;
      case Grammar::elsewhere:
        if (clause_.subject == nobody && !says_something(remark_.says)) {
          setting_ = {.thing = Thing::background};
        } else if (!cast_[remark_.about].has_shape()) {
          remark_.says.thing = Thing::background;
          remark_.is_closed = true;
        }
        break;
      case Grammar::downward: listing_ = Link::above; break;
      case Grammar::upward: listing_ = Link::below; break;
      case Grammar::then: listing_ = listing_.value_or(Link::above); return;
      case Grammar::doubt: clause_.is_doubted = true; break;
      case Grammar::negation: clause_.is_negated = true; break;
      case Grammar::possibly: clause_.probability = 0.5; break;
      case Grammar::probably: clause_.probability = 0.8; break;
      default: return;
    }
    clause_.waiting.append_range(phrase.says.tokens);
    if (token.is_any(Grammar::possibly, Grammar::probably) && remark_.is_first_mention &&
        !clause_.after_and)
      say({});
  }

  void hear_word(const Phrase& phrase) {
    const Token& token = phrase.token;
    if (token.is_any(Role::stop, Grammar::contrast, Grammar::where)) return hear_break(token);
    if (token.is_any(Role::comma, Grammar::conjunction)) {
      if (clause_.change) hear_change_alone();
      clause_.change.reset();
      clause_.after_and = clause_.subject != nobody || says_something(remark_.says);
      if (token.is(Role::comma)) clause_.in_relative = false;
      if (token.text == "nor") clause_.is_negated = true;
      // "with lenses and channels", "between a shale and a clay": the link holds for the next noun.
      const bool noun_follows = next().kind == Kind::noun;
      if (noun_follows && at_ > 0 && phrases_[at_ - 1].kind == Kind::noun && last_link_ &&
          token.is(Grammar::conjunction)) {
        ++at_;
        if (!verb_follows()) {
          turn_to(last_source_, true);
          clause_.link = last_link_;
        }
        --at_;
      }
      last_link_.reset();
    } else if (token.is(Role::grammar)) {
      hear_grammar(phrase);
    } else if (token.is_any(Role::link, Role::change)) {
      const bool is_verb = token.is_any(Link::cuts, Link::fills, Role::change) ||
                           token.text.contains("lie") || token.text.starts_with("cap") ||
                           token.text.starts_with("contain") || token.text.starts_with("ha") ||
                           token.text.starts_with("rests");
      const bool is_finite = is_verb && !token.text.ends_with("ing");
      if (is_finite || (clause_.after_and && token.text.ends_with(" by"))) hear_verb();
      if (token.is(Link::to) && remark_.is_closed && remark_.says.stated) {
        // "From 1 m/d in the west to 50 m/d in the east": two ends, with a gradual change between.
        say({.traits = {Trait::smooth}});
        turn_to(remark_.about);
        say({.traits = {Trait::smooth}});
      }
      if (token.is(Role::link)) clause_.link = token;
      if (token.is(Role::change)) clause_.change = token.as<Change>();
      clause_.after_and = false;
      clause_.waiting.append_range(phrase.says.tokens);
    } else if (token.is(Role::unknown) && clause_.subject == nobody && !clause_.has_verb) {
      clause_.has_unknown_subject = true;
    }
  }

  const std::vector<Phrase>& phrases_;
  bool is_section_;
  double width_m_;
  std::size_t at_ = 0;
  Cast cast_;
  Clause clause_;
  Remark remark_;
  Description setting_;      ///< a place that opened the sentence, and holds for all of it
  Description last_place_;   ///< "there"
  int topic_ = the_aquifer;  ///< "it"
  int previous_subject_ = nobody;
  int first_of_sentence_ = 1;
  int between_ = nobody;
  int last_source_ = nobody;
  std::optional<Token> last_link_;
  std::optional<Link> fronted_link_;  ///< "Below it lies ..."
  std::optional<Link> listing_;       ///< how each of a list of beds lies to the next
  int listed_ = nobody;
  bool awaits_dip_ = false;
};

}  // namespace

Account give_account(const std::vector<Phrase>& phrases, const Site& site) {
  return Listener(phrases, site).run();
}

}  // namespace stratarank::prose
