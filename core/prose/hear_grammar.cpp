// How verbs, pronouns, denials and the ends of clauses are heard.
#include "prose/listener.h"

#include <utility>

namespace stratarank::prose {

bool Listener::verb_follows() const {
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

void Listener::end_clause() {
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

void Listener::continue_predicate() {
  if (clause_.after_and && remark_.is_closed) {
    turn_to(remark_.about);
  }
  clause_.after_and = false;
}

void Listener::hear_verb() {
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

bool Listener::comes_after_exception() const {
  const std::size_t back = at_ > 1 && phrases_[at_ - 1].token.is(Role::comma) ? 2 : 1;
  return at_ >= back && phrases_[at_ - back].kind == Kind::place &&
         phrases_[at_ - back].is_exception;
}

void Listener::hear_break(const Token& token) {
  const bool follows_exception = comes_after_exception();
  const bool sets_scene = token.is_any(Grammar::where, Grammar::relative);
  if (sets_scene && !remark_.says.is_placed() && !setting_.is_placed() &&
      !cast_[remark_.about].is_placed()) {
    remark_.says.has_unknown_place = true;
  }
  const Description place = remark_.says.is_placed() ? remark_.says : setting_;
  const auto property = clause_.property;
  end_clause();
  if (sets_scene) {
    setting_ = {.places = place.places, .has_unknown_place = place.places.empty()};
    // "Except in the south, where ..." goes on to speak of the south.
    for (auto& each : setting_.places) each.is_inverted = each.is_inverted && !follows_exception;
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

void Listener::hear_grammar(const Phrase& phrase) {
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
        const bool is_plural = token.text != "it" && token.text != "this" && token.text != "both" &&
                               !cast_[topic_].is_plural;
        turn_to(clause_.subject =
                    is_plural ? cast_.latest([](const Entity& entity) { return entity.is_plural; },
                                             topic_)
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

void Listener::hear_word(const Phrase& phrase) {
  const Token& token = phrase.token;
  if (token.is_any(Role::stop, Grammar::contrast, Grammar::where) ||
      (token.is(Grammar::relative) && comes_after_exception()))
    return hear_break(token);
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

}  // namespace stratarank::prose
