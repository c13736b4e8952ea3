#include "prose/chunker.h"

#include <utility>

namespace stratarank::prose {

std::vector<Phrase> Chunker::run() {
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
      phrase = (this->*parse)();
      if (phrase) break;
    }
    if (!phrase) continue;
    phrase->is_exception =
        tokens_[start].text.starts_with("except") || tokens_[start].text == "apart from";
    for (int i = start; i < at_; ++i) phrase->says.tokens.push_back(i);
    phrases_.push_back(std::move(*phrase));
  }
  return std::move(phrases_);
}

const Token& Chunker::peek(int ahead) const {
  static const Token end{{.role = Role::stop}};
  return at_ + ahead < std::ssize(tokens_) && at_ + ahead >= 0 ? tokens_[at_ + ahead] : end;
}

void Chunker::skip_articles() {
  while (skip(Grammar::definite, Grammar::indefinite, Grammar::filler)) {
  }
}

void Chunker::add_rock(Description& says, const Token& token, Modifiers& pending) {
  Range log10_k = token.value + 0.5 * std::clamp(pending.grain, -1.0, 1.0);
  if (pending.tinge) log10_k = log10_k + 0.3 * (pending.tinge->log10_k.middle() - log10_k.middle());
  says.rocks.push_back({token.name, log10_k});
  pending = {};
}

bool Chunker::continues_noun(const Description& says) const {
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

std::optional<Phrase> Chunker::noun() {
  const bool has_article = peek().is_any(Grammar::definite, Grammar::indefinite);
  Description says{.is_definite = peek().is(Grammar::definite) || peek().text == "individual",
                   .is_bare = !has_article};
  const bool is_one = peek().text == "a" || peek().text == "an";
  skip_articles();
  Modifiers pending;
  const int start = at_;
  const auto has_head = [&] { return says.thing || !says.rocks.empty() || !says.feature.empty(); };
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
    } else if (token.is(Role::thing) ||
               (token.is(Role::part) && !has_head() && !gives_share(token))) {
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
    } else if (token.is(Role::unknown) ? (has_article || at_ > start) && !has_head()
                                       : token.is(Grammar::filler) && at_ > start &&
                                             token.text != "by" && token.text != "(") {
      ++at_;  // a proper name, an adjective that the reader lacks, or a word of no weight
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

std::optional<Phrase> Chunker::quality() {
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

std::optional<Phrase> Chunker::word() {
  const Token& token = next();
  if (token.is_any(Grammar::filler, Grammar::definite, Grammar::indefinite)) return std::nullopt;
  return Phrase{.token = token};
}

std::vector<Phrase> find_phrases(const std::vector<Token>& tokens, const Site& site,
                                 const FieldScale& scale) {
  return Chunker(tokens, site, scale).run();
}

}  // namespace stratarank::prose
