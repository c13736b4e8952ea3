// Nouns, with the words before them.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

Article article_of(const Token& token) {
  if (token.is(Grammar::definite) && token.may_be(Cue::possessive)) return Article::possessive;
  if (token.is(Grammar::definite))
    return token.may_be(Cue::demonstrative) ? Article::demonstrative : Article::definite;
  if (!token.is(Grammar::indefinite)) return Article::none;
  return token.may_be(Cue::another) ? Article::another : Article::indefinite;
}

void add_meaning(Description& says, const Term& term, const std::string& noun) {
  Description own{.thing = term.as<Thing>(),
                  .noun = noun,
                  .words = {term.name},
                  .is_plural = term.ending == Ending::s};
  own.traits.insert_range(term.traits);
  if (term.rock) own.rocks = {*term.rock};
  if (own.is(Thing::aquifer)) own.traits.insert(Trait::aquifer);
  own.is_rest = own.is(Thing::background);
  // The last noun is the head, unless it is as vague as in "channel deposits" or "fault zone".
  const bool is_vague =
      !own.has_shape() ? own.thing < Thing::layer || (own.is_foreign() && !says.rocks.empty() &&
                                                      (says.names_rock() || !says.has_shape()))
                       : own.is(Thing::zone, Thing::layering);
  if (says.is_foreign() ? !says.is(Thing::recharge, Thing::leakage) : !is_vague) says.thing.reset();
  const bool was_plural = says.is_plural;
  says.absorb(own);
  says.is_plural =
      was_plural || (own.is_plural &&
                     (says.thing == own.thing || !(says.is(Thing::fan, Thing::valley) ||
                                                   (says.is(Thing::lens) && !says.rocks.empty()))));
}

}  // namespace

void Chunker::add_rock(Description& says, Modifiers& pending) {
  const Token& before = peek(-1);
  const Token& token = next();
  Rock rock = *token.rock;
  rock.log10_k = rock.log10_k + 0.5 * std::clamp(pending.grain, -1.0, 1.0);
  if (pending.tinge)
    rock.log10_k = rock.log10_k + 0.3 * (pending.tinge->log10_k.middle() - rock.log10_k.middle());
  rock.is_qualified = pending.tinge || pending.grain != 0;
  // "Chalk marl" is one rock, named by its last word; a "sand-shale sequence" has two.
  const bool is_compound = before.is(Role::rock) && !says.rocks.empty() &&
                           !peek().is_any(Thing::layering, Trait::layered);
  if (is_compound && (!rock.is_vague || says.rocks.back().is_vague)) {
    if (says.rocks.back().log10_k.middle() > -4 && rock.is_hard)
      says.level = 1.5;  // "karst limestone"
    says.rocks.pop_back();
  }
  // "Dune sand" and "river gravel" tell an origin, but "channel sands" lie in channels.
  const bool keeps_shape =
      (says.is(Thing::channel, Thing::barrier, Thing::fault, Thing::background) ||
       (says.is(Thing::fan) && !says.has(Trait::branching) && !is_section_)) &&
      !(says.has(Trait::straight) && !says.rocks.empty());
  const bool is_origin =
      before.is(Role::thing) ||
      (before.is(Role::rock) && peek(-3).is(Grammar::conjunction) && peek(-4).is(Role::thing));
  if (is_origin && !keeps_shape) {
    says.thing.reset();
    says.noun.clear();
    for (const Trait trait : before.traits) says.traits.erase(trait);
  }
  says.is_plural = says.is_plural || token.is_plural() ||
                   (says.is(Thing::channel) && says.article == Article::none && says.rocks.empty());
  says.absorb({.rocks = {rock}, .words = {token.name}});
  if (token.may_be(Cue::hard_rock)) says.traits.insert(Trait::basal);
  if (!rock.is_vague || !peek().is(Role::rock)) pending = {};
}

void Chunker::add_thing(Description& says) {
  const Token& token = next();
  if (token.is(Role::thing)) {
    add_meaning(says, token, token.text);
    return void(says.is_plural = says.is_plural || token.may_be(Cue::plural));
  }
  says.feature = token.name;
  says.article = Article::definite;
  const Term* own = token.meaning(Role::thing);
  const bool has_shape =
      own && own->as<Thing>() >= Thing::layer && !own->is_any(Thing::valley, Thing::foreign);
  add_meaning(says, has_shape ? *own : Term::of(Thing::unnamed), has_shape ? own->name : "");
  says.is_plural = false;
}

bool Chunker::continues_noun(const Description& says) const {
  // "Dune and beach sand" has two origins, and is one rock.
  if (peek().is(Grammar::conjunction) && !says.names_rock() && !says.is_plural &&
      says.article == Article::none && peek(-1).is(Role::thing) && !says.rocks.empty() &&
      peek(1).is_head() && peek(2).is(Role::rock))
    return true;
  // "Channel sands and gravels"
  const bool is_of_kind =
      says.is(Thing::channel, Thing::fan) && !says.rocks.empty() && peek(-1).is(Role::rock) &&
      peek().is(Grammar::conjunction) && peek(1).is(Role::rock) && !peek(2).is_head() &&
      std::abs(peek(1).rock->log10_k.middle() - says.rocks.back().log10_k.middle()) <
          distinct_decades;
  if (!peek().is_any(Grammar::conjunction, Role::comma) || (says.thing && !is_of_kind))
    return false;
  int ahead = peek(1).is(Grammar::conjunction) ? 2 : 1;
  const bool by_comma = peek(ahead - 1).is(Role::comma);
  if (says.rocks.empty()) {
    const bool has_measure = peek(-1).is_any(Role::unit, Role::measure, Role::property) ||
                             (peek(-1).may_be(Role::dimension) && peek(-2).is(Role::unit)) ||
                             says.stated;
    const Token& more = peek(ahead);
    if (peek(-1).is_any(Role::position, Role::direction, Role::part) &&
        !more.is_any(Role::position, Role::direction) &&
        !(by_comma && more.is_adjective() && !peek(-1).is(Role::part) && says.places.size() == 1 &&
          sets_height(says.places[0]) && says.article == Article::indefinite))
      return false;
    return says.article != Article::none ||
           (!has_measure && (more.is_adjective() || more.is(Role::axis)));
  }
  // "200 m of chert and karstic limestone" is one bed, unless commas make a list.
  const bool is_one_bed = says.width_m && !peek().is(Role::comma) && !has_listed_;
  while (peek(ahead).is_any(Role::grain, Role::tinge, Role::degree) ||
         (is_one_bed && peek(ahead).is(Role::level)))
    ++ahead;
  if (!peek(ahead).is(Role::rock)) return false;
  const double gap =
      std::abs(peek(ahead).rock->log10_k.middle() - says.rocks.back().log10_k.middle());
  while (peek(ahead).is(Role::rock)) ++ahead;
  const Token& after = peek(ahead);
  if (after_verb_ && after.is_finite()) return false;
  // "Till and sand lenses" are two things, and "sand and gravel lenses" one.
  if (after.is(Role::thing) && after.as<Thing>() > Thing::layering && gap > 3) return false;
  if (is_respective_ && (gap > distinct_decades || by_comma)) return false;
  if (in_list_ && !is_one_bed) return !peek().is(Role::comma) && gap < distinct_decades;
  return !by_comma || after.is_any(Role::comma, Grammar::conjunction) || says.rocks.size() > 1;
}

bool Chunker::skip_locus() {
  const int start = at_;
  const bool is_definite = skip(Grammar::definite);
  if (peek().is(Role::level) && peek(1).is(Thing::layer)) ++at_;  // "the dry bed of"
  if (is_definite && peek().may_be(Cue::locus) && peek(1).is(Link::of)) {
    at_ += 2;
    const auto owner = noun_ahead();
    if (owner &&
        (!owner->feature.empty() || owner->is_planar() || owner->is(Thing::landmark) ||
         (!is_section_ && (owner->is_structure() || owner->is(Thing::channel, Thing::valley)) &&
          !owner->is_definite()) ||
         (!is_section_ && owner->is_structure())))
      return true;
  }
  at_ = start;
  return false;
}

std::optional<Description> Chunker::noun_ahead() {
  const int start = at_;
  const auto property = property_;
  const auto found = noun();
  at_ = start;
  property_ = property;
  return found.transform([](const Phrase& phrase) { return phrase.says; });
}

std::optional<Phrase> Chunker::noun() {
  if (peek().is(Grammar::pronoun)) {
    return Phrase{.kind = Kind::noun,
                  .says = {.article = Article::pronoun, .is_plural = next().is_plural()}};
  }
  skip_locus();
  Description says{.article = article_of(peek())};
  const bool is_one = peek().may_be(Cue::single) || says.article == Article::another;
  skip_articles();
  Modifiers pending;
  const int start = at_;
  const auto has_head = [&] { return says.thing || !says.rocks.empty(); };
  while (true) {
    const Token& token = peek();
    const bool after_head = at_ > start && peek(-1).is_head();
    if (after_head &&
        ((peek(-1).is_plural() && !token.is(Thing::unit)) || peek(-1).is(Role::feature) ||
         token.is(Role::feature)) &&
        !(token.is(Role::thing) && peek(-1).is(Role::feature)) &&
        !token.is_any(Grammar::conjunction, Role::comma))
      break;
    if (token.is_head()) says.labels.insert_range(token.labels);
    if (token.tier) says.tier = token.tier;
    if (token.is(Role::rock)) {
      add_rock(says, pending);
    } else if (token.is_any(Role::thing, Role::feature)) {
      add_thing(says);
    } else if (token.is(Role::cue) && token.may_be(Cue::locus) && !has_head()) {
      says.thing = Thing::landmark;
      ++at_;
    } else if (token.is(Role::part) && token.value.span() > 0 && !has_head()) {
      says.thing = Thing::material;  // "the most permeable part"
      ++at_;
    } else if (token.may_be(Cue::member) && !has_head() && !peek(1).is_head() &&
               !peek(1).is_adjective() &&
               !peek(1).is_any(Role::position, Role::direction, Role::part, Role::axis)) {
      ++at_;  // "the other", "the northern one"
      return Phrase{.kind = Kind::noun, .says = (says.is_member = true, says)};
    } else if (token.may_be(Cue::member) && !token.is(Role::count) && !has_head()) {
      says.article = Article::another;
      ++at_;
    } else if (token.may_be(Cue::age) && !has_head()) {
      if (is_section_) says.tier = token.as<Position>();
      ++at_;
      skip(Role::comma);
    } else if (at_ > start && continues_noun(says)) {
      at_ += peek(1).is(Grammar::conjunction) ? 2 : 1;
    } else if (after_head && token.is(Link::fills) && token.ending == Ending::ed &&
               peek(1).is_head()) {
      ++at_;  // "gravel-filled channels"
    } else if (after_head) {
      // "Alluvial coarse sand", "valley-floor gravel": an adjective may still lead to the head.
      const bool leads_on = !says.names_rock() && !says.has_shape() && !says.is_foreign() &&
                            token.is_any(Role::grain, Role::tinge) && peek(1).is(Role::rock);
      if (!leads_on || !modifier(says, pending)) break;
    } else if (token.is_finite() || !(directed_adjective(says) || modifier(says, pending))) {
      const auto part = region();
      if (!part) break;
      if (token.is_any(Position::top, Position::centre, Position::lower, Position::base))
        says.tier = token.as<Position>();
      if (token.is_capital && is_section_ && says.is_definite() && !noun_ahead())
        return Phrase{.kind = Kind::noun, .says = {.tier = says.tier, .is_member = true}};
      says.absorb(*part);
      says.traits.erase(Trait::hydraulic);
    }
  }
  if (!has_head()) return std::nullopt;
  settle(says, pending);
  if (says.tier == Position::base) says.tier = Position::lower;
  if (says.is(Thing::evidence) && !property_) property_ = Property::conductivity;
  if (is_one && !says.count && !says.is_plural) says.count = Range::exactly(1);
  if (says.has(Trait::surrounding) && !says.is_planar()) says.is_rest = true;
  return Phrase{.kind = Kind::noun, .says = says};
}

}  // namespace stratarank::prose
