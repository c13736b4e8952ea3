#include "prose/chunker.h"

#include <utility>

namespace stratarank::prose {

std::vector<Phrase> Chunker::run() {
  std::vector<Phrase> phrases;
  while (at_ < std::ssize(tokens_)) {
    const int start = at_;
    if (peek(-1).is(Role::stop)) begin_sentence();
    after_verb_ = peek().is_finite() ||
                  (after_verb_ && !peek().is_any(Grammar::contrast, Grammar::semicolon));
    has_listed_ = has_listed_ || (peek().is(Role::comma) && peek(-1).is(Role::rock));
    if (peek().is_any(Change::thin, Change::thicken)) property_ = Property::thickness;
    const bool ends_measure =
        peek().is_any(Change::pinch_out, Grammar::semicolon) ||
        (peek().is(Role::comma) && !is_respective_ && !peek(1).is_any(Link::from, Link::to));
    if (ends_measure && property_ > Property::resistance) property_.reset();
    std::optional<Phrase> phrase;
    for (const auto parse :
         {&Chunker::fraction, &Chunker::distance, &Chunker::depth, &Chunker::order, &Chunker::way,
          &Chunker::property, &Chunker::rest, &Chunker::part, &Chunker::preposition, &Chunker::noun,
          &Chunker::quality, &Chunker::word}) {
      at_ = start;
      phrase = (this->*parse)();
      if (phrase) break;
    }
    if (!phrase) continue;
    if (phrase->token.is(Role::unknown)) phrase->token = tokens_[start];
    at_ = std::min<int>(at_, std::ssize(tokens_));
    for (int number = tokens_[start].number; number <= tokens_[at_ - 1].number; ++number)
      phrase->says.tokens.push_back(number);
    phrases.push_back(std::move(*phrase));
  }
  return phrases;
}

void Chunker::begin_sentence() {
  after_verb_ = false;
  has_listed_ = false;
  elevation_sign_ = 0;
  if (!peek().is(Grammar::pronoun) || property_ > Property::resistance) property_.reset();
  in_list_ = (in_list_ && peek(-1).text != ".") || peek().is(Role::way) ||
             sentence_has(Grammar::downward, Grammar::upward, Grammar::then);
  is_respective_ = sentence_has(Grammar::respectively);
}

void Chunker::skip_articles() {
  while (skip(Grammar::definite, Grammar::indefinite)) {
  }
}

std::optional<Phrase> Chunker::property() {
  const Token& before = peek(-1);
  const bool refers_back = peek().may_be(Cue::possessive) && peek().is_article();
  skip_articles();
  // "Its top lies at 150 m", "the base of the sand is 60 m deep".
  const bool is_contact =
      is_section_ && peek().is_any(Position::top, Position::base) &&
      (sentence_has(Role::unit) || before.is(Grammar::relative)) && !peek(1).is_nominal() &&
      !peek(1).is_amount() && !before.is_verb &&
      (!before.is(Role::link) || before.is(Link::with)) &&
      (refers_back || before.may_be(Cue::possessive) ||
       (peek(1).is(Link::of) && !peek(peek(2).is_article() ? 3 : 2).is(Thing::whole)));
  if (!is_contact && !peek().is(Role::property)) return std::nullopt;
  Phrase phrase{.kind = Kind::property, .token = next(), .refers_back = refers_back};
  if (is_contact)
    phrase.token.becomes(Term::of(phrase.token.is(Position::top) ? Property::top : Property::base));
  while (peek().is(Role::property)) phrase.token = next();  // "permeability values"
  property_ = phrase.token.as<Property>();
  return phrase;
}

void Chunker::read_as_ratio(Description& says) {
  const int start = at_;
  int verb = -2;
  while (peek(verb).is_article()) --verb;
  skip(Link::as);
  // "Conducts a tenth as well"
  const bool has_adjective =
      skip(Role::level, Trait::large, Role::degree) ||
      (peek(verb).is(Role::level) && peek(verb).is_verb && !peek().is(Link::of));
  skip(Link::of);
  const bool is_of_that = peek().may_be(Cue::demonstrative) && peek().is(Grammar::pronoun);
  if (!has_adjective && !is_of_that) skip_articles();
  if (!has_adjective && !is_of_that && !peek().is(Property::conductivity)) return void(at_ = start);
  says = {.comparison = -1, .decades = Range::exactly(-std::log10(says.share->middle()))};
  if (is_of_that) ++at_;
}

std::optional<Phrase> Chunker::quality() {
  skip_articles();
  Phrase phrase{.kind = Kind::quality, .token = peek()};
  Description& says = phrase.says;
  Modifiers pending;
  const int start = at_;
  const auto says_enough = [&] {
    const bool gives_ratio = says.decades && !says.comparison;
    return at_ > start && !peek(-1).is(Role::intensity) && pending.comparison == 0 && !gives_ratio;
  };
  while (!says_enough() && modifier(says, pending)) {
  }
  if (at_ == start || says.count) return std::nullopt;
  if (says.has(Trait::thick, Trait::thin)) says.decades.reset();  // "four times as thick"
  if (says.share) read_as_ratio(says);
  if (says.share && skip(Link::of)) {
    if (noun_ahead().value_or(Description{}).is(Thing::foreign, Thing::recharge, Thing::leakage))
      says.traits.insert(Trait::hydraulic);  // "70% of the recharge"
    --at_;
  }
  if (says.share && peek().is(Link::of)) {  // "30% of the area"
    if (!skip_of_the_site() && peek(1).is(Grammar::pronoun)) at_ += 2;
    if (peek().is(Link::of) && peek(1).is(Grammar::definite) &&
        peek(2).is_any(Thing::layer, Thing::unit, Thing::aquifer))
      at_ += 3;
  }
  if (pending.comparison != 0 && (says.decades || peek().is(Link::than)))
    says.comparison = pending.comparison * pending.intensity;
  settle(says, pending);
  return phrase;
}

std::optional<Phrase> Chunker::word() {
  const Token& token = next();
  if (token.is_article()) return std::nullopt;
  return Phrase{.token = token};
}

std::vector<Phrase> find_phrases(const Tokens& tokens, const Site& site, const FieldScale& scale) {
  return Chunker(tokens, site, scale).run();
}

}  // namespace stratarank::prose
