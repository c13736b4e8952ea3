#include "prose/reader.h"

#include "base/text.h"
#include "geology/scene_file.h"
#include "prose/analysis.h"
#include "prose/listener.h"
#include "prose/scene_builder.h"
#include "prose/soundness.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

using prose::Branch;
using prose::Clause;
using prose::Cue;
using prose::Grammar;
using prose::Link;
using prose::Role;
using prose::Token;
using Kind = prose::Phrase::Kind;
using Uses = std::vector<Passage::Use>;

/// The text of some tokens, with "..." where others are left out.
std::string excerpt_of(const std::string& text, const std::vector<Token>& tokens,
                       std::vector<int> chosen) {
  std::ranges::sort(chosen);
  std::vector<std::string> runs;
  for (const auto run : chosen | std::views::chunk_by([](int a, int b) { return b - a <= 3; })) {
    const int begin = tokens[run.front()].begin;
    runs.push_back(single_spaced(text.substr(begin, tokens[run.back()].end - begin)));
  }
  return joined(runs, " ... ");
}

/// "Gault" of "Gault Clay", which only tells one clay from another.
bool is_proper_name(const std::vector<Token>& tokens, const Token& token) {
  int at = token.number;
  if (!token.is(Role::unknown) || prose::token_at(tokens, at - 1).is(Role::stop)) return false;
  while (prose::token_at(tokens, at).is_capital && !tokens[at].is_head()) ++at;
  return at > token.number &&
         prose::token_at(tokens, at).is_any(Role::rock, prose::Thing::aquifer, prose::Thing::unit);
}

/// Whether a phrase, if it were understood, could reverse or move the rest of its clause.
bool is_decisive(const Branch& phrase) {
  const auto& says = phrase.says;
  const bool has_object = !phrase.children.empty() && phrase.children[0].is(Kind::noun);
  const bool is_compass_point =
      phrase.is(Kind::place) && !phrase.takes_object &&
      std::ranges::contains(says.places, Place::Relation::toward, &Place::relation);
  return is_compass_point || phrase.token.is(Role::way) || phrase.is_negated || says.comparison ||
         says.decades || says.level || says.names_rock() ||
         (phrase.is_pronoun() && !phrase.is_relative()) ||
         phrase.is_word(Role::comparison, Link::than, Link::outside, Link::grades_into,
                        Link::separates) ||
         (phrase.is_word(Link::above, Link::below) && has_object);
}

/// What was read of a clause cannot be trusted if a decisive part of it was not.
void withhold_if_doubtful(const Clause& clause, Uses& uses) {
  const auto phrases = prose::branches_of(clause);
  const auto any_is = [&](const Branch& phrase, Passage::Use use) {
    return std::ranges::any_of(phrase.says.tokens, [&](int token) { return uses[token] == use; });
  };
  const auto is_doubtful = [&](const Branch* phrase) {
    const bool is_unread = !phrase->says.tokens.empty() && !any_is(*phrase, Passage::Use::read) &&
                           !any_is(*phrase, Passage::Use::untestable);
    return (is_unread && is_decisive(*phrase)) || (phrase->is_verb() && phrase->token.is_guess) ||
           is_misparsed(*phrase);
  };
  const auto is_unknown = [](const Branch& subject) {
    return subject.says.is(prose::Thing::unnamed) && subject.says.labels.empty() &&
           subject.says.feature.empty() && !subject.says.has_conductivity();
  };
  if (std::ranges::none_of(clause.subjects, is_unknown) &&
      std::ranges::none_of(phrases, is_doubtful))
    return;
  for (const Branch* phrase : phrases) {
    for (const int token : phrase->says.tokens) {
      if (uses[token] == Passage::Use::read) uses[token] = Passage::Use::unread;
    }
  }
}

Uses uses_of(const std::vector<Token>& tokens, const std::vector<prose::Sentence>& sentences,
             const prose::BuiltScene& built) {
  Uses uses(tokens.size(), Passage::Use::unread);
  for (const int token : built.read) uses[token] = Passage::Use::read;
  for (const int token : built.untestable) uses[token] = Passage::Use::untestable;
  for (const auto& sentence : sentences) {
    for (const Clause& clause : sentence.clauses) withhold_if_doubtful(clause, uses);
  }
  return uses;
}

std::vector<Passage> passages_of(const std::vector<Token>& tokens, const Uses& uses) {
  std::vector<Passage> passages;
  bool may_extend = false;
  for (const auto& [token, filed] : std::views::zip(tokens, uses)) {
    if (token.is(Role::stop)) may_extend = false;
    const bool only_joins =
        token.is_any(Role::comma, Role::stop, Role::open, Role::close, Role::cue, Link::of,
                     Link::to, Link::in, Link::on, Link::by, Link::with, Link::as) ||
        (token.may_be(Cue::about) && prose::token_at(tokens, token.number + 1).is_amount()) ||
        (token.may_be(Role::grammar) &&
         !token.is_any(Grammar::negation, Role::thing, Role::property));
    if (only_joins || is_proper_name(tokens, token)) continue;
    const auto use = token.is(Role::unknown)             ? Passage::Use::unread
                     : token.is(prose::Trait::hydraulic) ? Passage::Use::untestable
                                                         : filed;
    if (may_extend && passages.back().use == use) {
      passages.back().end = token.end;
    } else {
      passages.push_back({use, token.begin, token.end});
    }
    may_extend = true;
  }
  return passages;
}

/// Four digits are all that a reading can claim, and all that a reviewer wants to see.
void round_off(Range& range) {
  range = Range::between(to_number(rounded(range.low)).value_or(0),
                         to_number(rounded(range.high)).value_or(0));
}

void round_off(Scene& scene) {
  auto& [background, texture, structure, elements, inflows] = scene;
  for (Range* range : {&background, &texture.log10_sd, &texture.length_m, &texture.elongation,
                       &structure.dip_deg, &structure.fold_height_m}) {
    round_off(*range);
  }
  for (auto& inflow : inflows) round_off(inflow.rate_m_s);
  for (auto& element : elements) {
    round_off(element.log10_value);
    for (auto* range : {&element.azimuth_deg, &element.count, &element.share, &element.width_m,
                        &element.length_m, &element.offset_m, &element.thinning}) {
      if (*range) round_off(**range);
    }
  }
}

}  // namespace

ProseReading read_prose(const std::string& text, const Site& site, const FieldScale& scale,
                        const Vocabulary& vocabulary) {
  const auto tokens = prose::join_quantities(prose::recognise(prose::scan(text), site, vocabulary));
  const auto sentences = prose::analyse(tokens, site, scale);
  auto built = prose::SceneBuilder(prose::give_account(sentences, site), site, scale).build();
  for (auto [element, own] : std::views::zip(built.scene.elements, built.tokens_of_elements))
    element.words = excerpt_of(text, tokens, own);
  for (auto [inflow, own] : std::views::zip(built.scene.inflows, built.tokens_of_inflows))
    inflow.words = excerpt_of(text, tokens, own);
  round_off(built.scene);
  return {within_bounds(std::move(built.scene)),
          passages_of(tokens, uses_of(tokens, sentences, built)), built.has_geology,
          prose::misspelt_features(text, tokens, site)};
}

std::string quote_passages(const std::string& text, const ProseReading& reading, Passage::Use use) {
  std::vector<std::string> quoted;
  for (const auto& passage : reading.passages) {
    if (passage.use != use) continue;
    quoted.push_back('"' + single_spaced(text.substr(passage.begin, passage.end - passage.begin)) +
                     '"');
  }
  return joined(quoted);
}

}  // namespace stratarank
