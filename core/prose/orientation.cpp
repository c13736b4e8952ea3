// Words for places that depend on which way a fan, a coast or a dip faces.
#include "prose/tokens.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

/// The compass point that is named soon after a token, with no other subject between.
std::optional<double> compass_after(const Tokens& tokens, int at, int reach) {
  for (int ahead = at + 1; ahead <= at + reach; ++ahead) {
    const Token& token = token_at(tokens, ahead);
    if (token.is_any(Role::direction, Role::way)) return token.value.low;
    if (token.is_any(Role::stop, Role::rock, Link::of, Grammar::conjunction, Position::proximal,
                     Position::distal) &&
        !(token.is(Link::of) &&
          token_at(tokens, ahead + 2).is_any(Thing::fan, Thing::whole, Role::direction)))
      break;
  }
  return std::nullopt;
}

/// The azimuth from the apex to the toe, from the land to the sea, or down the dip.
std::optional<double> distal_azimuth(const Tokens& tokens) {
  for (int at = 0; at < std::ssize(tokens); ++at) {
    if (!tokens[at].is_any(Position::proximal, Position::distal)) continue;
    const Token& before = token_at(tokens, at - 1);
    const auto named = before.is_any(Role::direction, Role::way) ? std::optional(before.value.low)
                                                                 : compass_after(tokens, at, 8);
    if (named) return *named + (tokens[at].is(Position::proximal) ? 180 : 0);
  }
  for (int at = 0; at < std::ssize(tokens); ++at) {
    if (!tokens[at].is_any(Thing::fan, Trait::dipping)) continue;
    for (int ahead = at + 1; ahead < at + 9 && !token_at(tokens, ahead).is(Role::stop); ++ahead) {
      if (tokens[ahead].is(Role::way)) return tokens[ahead].value.low;
      if (!tokens[ahead].is_any(Link::to, Link::toward, Link::from)) continue;
      if (const auto named = compass_after(tokens, ahead, 2))
        return *named + (tokens[ahead].is(Link::from) ? 180 : 0);
    }
  }
  return std::nullopt;
}

/// What the core, the crest or a limb of a fold is in a view.
Term part_of_fold(Position part, std::optional<Thing> fold, View view) {
  const auto thing = [](Thing kind) { return Term::of(kind); };
  if (!fold) return thing(part == Position::core ? Thing::filling : Thing::landmark);
  if (view == View::map) return part == Position::limb ? Term::of(Position::rest) : thing(*fold);
  if (part == Position::core)
    return Term::of(fold == Thing::syncline ? Position::top : Position::base);
  return Term::of(part == Position::limb ? Position::margin : Position::crest);
}

std::optional<Thing> fold_in(const Tokens& tokens) {
  for (const auto& token : tokens) {
    if (token.is_any(Thing::anticline, Trait::arched)) return Thing::anticline;
    if (token.is_any(Thing::syncline, Trait::sagging)) return Thing::syncline;
  }
  const bool is_folded =
      std::ranges::any_of(tokens, [](const Token& token) { return token.is(Thing::fold); });
  return is_folded ? std::optional(Thing::fold) : std::nullopt;
}

}  // namespace

Tokens oriented(Tokens tokens, View view) {
  const auto distal = distal_azimuth(tokens);
  const auto fold = fold_in(tokens);
  for (int at = 0; at < std::ssize(tokens); ++at) {
    Token& token = tokens[at];
    const bool follows_article = token_at(tokens, at - 1).is(Grammar::definite);
    const bool is_trough = fold == Thing::syncline && follows_article && token.is(Thing::valley) &&
                           token.may_be(Position::crest);
    if (!token.is(Role::position) && !is_trough) continue;
    const Term* of_fold = token.meaning(Position::core, Position::crest, Position::limb);
    if (of_fold && (fold || token.sense == of_fold->sense))
      token.becomes(part_of_fold(of_fold->as<Position>(), fold, view));
    if (!token.is_any(Position::proximal, Position::distal)) continue;
    if (distal) {
      const double azimuth = *distal + (token.is(Position::proximal) ? 180 : 0);
      token.becomes({.role = token.may_be(Cue::motion) && !follows_article &&
                                     !token_at(tokens, at + 1).is(Link::of)
                                 ? Role::way
                                 : Role::direction,
                     .value = Range::exactly(std::fmod(azimuth + 720, 360))});
    } else if (!token.may_be(Cue::motion)) {
      token.role = Role::thing;
      token.sense = static_cast<int>(Thing::landmark);
    }
  }
  // "In that direction" is the last that was named.
  const Token* last = nullptr;
  for (int at = 0; at < std::ssize(tokens); ++at) {
    Token& token = tokens[at];
    if (token.is(Cue::same_way) && last)
      token.becomes({.role = last->is(Role::axis) ? Role::axis : Role::way, .value = last->value});
    if (token.is_any(Role::way, Role::axis) ||
        (token.is(Role::direction) && token_at(tokens, at - 2).is_any(Link::to, Link::toward)))
      last = &token;
  }
  std::erase_if(tokens, [](const Token& token) {
    return token.is_any(Position::proximal, Position::distal, Cue::same_way);
  });
  return tokens;
}

}  // namespace stratarank::prose
