#include "prose/analysis.h"

#include "prose/soundness.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {
namespace {

/// The search goes with the square of a sentence's length, so an endless one is left as it is.
constexpr std::size_t longest_retried = 80;
constexpr int most_amendments = 2;

std::vector<Sentence> parse_as_it_is(const Tokens& tokens, const Site& site,
                                     const FieldScale& scale) {
  const Tokens meant = oriented(guess_unknown(choose_meanings(tokens)), site.view);
  return parse(find_phrases(meant, site, scale), site.view);
}

/// Leaves a word only its meanings as a verb, or only its others. Nothing if it has no choice.
std::optional<Token> taken_as(Token word, bool verb) {
  const auto is_ruled_out = [&](const Term& term) {
    return term.is_verb != verb && !term.is_any(Role::cue, Role::dimension);
  };
  if (word.is(Role::feature) || std::erase_if(word.meanings, is_ruled_out) == 0 ||
      word.meanings.empty() || word.meanings[0].is_any(Role::cue, Role::dimension))
    return std::nullopt;
  word.becomes(word.meanings[0]);
  return word;
}

/// "In the east | gravel lies", "on the far side | clay crops out".
bool may_follow_opening(const Tokens& sentence, std::size_t at) {
  const Token& last = sentence[at - 1];
  return !last.has_hyphen && !last.text.ends_with("ern") && !sentence[at].is_break() &&
         !sentence[at].is(Role::link) &&
         last.may_be(Role::part, Role::direction, Role::position, Thing::whole, Thing::landmark,
                     Thing::valley, Thing::fan, Thing::fault) &&
         std::ranges::none_of(sentence | std::views::take(at),
                              [](const Token& each) { return each.may_be(Cue::auxiliary); });
}

std::vector<Tokens> amendments_of(const Tokens& sentence) {
  std::vector<Tokens> amended;
  for (std::size_t at = 1; at < sentence.size(); ++at) {
    for (const bool verb : {true, false}) {
      if (auto word = taken_as(sentence[at], verb)) amended.emplace_back(sentence)[at] = *word;
    }
    if (may_follow_opening(sentence, at)) {
      Tokens& paused = amended.emplace_back(sentence);
      paused.insert(paused.begin() + at, {{Role::comma}, ",", 0, 0, sentence[at].number});
    }
  }
  return amended;
}

Tokens soundest(Tokens sentence, const Site& site, const FieldScale& scale) {
  const bool is_note = std::ranges::none_of(
      sentence, [](const Token& word) { return word.is_article() || word.may_be(Cue::auxiliary); });
  const auto flaws_in = [&](const Tokens& words) {
    int flaws = 0;
    for (const Sentence& parsed : parse_as_it_is(words, site, scale))
      flaws += count_flaws(parsed, is_note);
    return flaws;
  };
  int fewest = sentence.size() > longest_retried ? 0 : flaws_in(sentence);
  for (int round = 0, before = fewest + 1; round < most_amendments && 0 < fewest && fewest < before;
       ++round) {
    before = fewest;
    for (Tokens& amended : amendments_of(sentence)) {
      if (const int flaws = flaws_in(amended); flaws < fewest) {
        fewest = flaws;
        sentence = std::move(amended);
      }
    }
  }
  return sentence;
}

}  // namespace

std::vector<Sentence> analyse(const Tokens& tokens, const Site& site, const FieldScale& scale) {
  const auto goes_on = [](const Token& word, const Token&) { return !word.is(Role::stop); };
  Tokens amended;
  for (const auto sentence : tokens | std::views::chunk_by(goes_on))
    amended.append_range(soundest({sentence.begin(), sentence.end()}, site, scale));
  return parse_as_it_is(amended, site, scale);
}

}  // namespace stratarank::prose
