#include "prose/soundness.h"

#include <algorithm>
#include <ranges>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

constexpr int slight = 1;
constexpr int grave = 2;

void gather(const std::vector<Branch>& branches, std::vector<const Branch*>& all) {
  for (const Branch& branch : branches) {
    all.push_back(&branch);
    gather(branch.children, all);
    for (const Clause& clause : branch.clauses) all.append_range(branches_of(clause));
  }
}

bool agrees(const Clause& clause) {
  const Token& verb = clause.predicates[0].token;
  const Branch& subject = clause.subjects[0];
  // Only a word that could as well be a noun is in doubt.
  if (!verb.is_finite() || !verb.may_be(Role::thing, Role::property, Role::rock, Grammar::evidence))
    return true;
  const bool is_plural = subject.says.is_plural || subject.says.count.value_or(Range{}).low > 1;
  const bool may_be_plural =
      clause.subjects.size() > 1 || subject.says.rocks.size() > 1 || subject.is(Kind::property);
  return verb.ending == Ending::s ? !is_plural : is_plural || may_be_plural;
}

/// Those of the subject and the verb. A whole clause has both.
int flaws_of_frame(const Clause& clause, bool must_be_whole) {
  const auto& [joint, is_local, is_inverted, opening, subjects, predicates] = clause;
  if (is_inverted) return 0;
  if (predicates.empty()) return must_be_whole ? grave : 0;
  if (subjects.empty()) {
    const bool has_area = std::ranges::any_of(
        opening, [](const Branch& part) { return part.is(Kind::place) && !part.has_link; });
    return must_be_whole && !has_area ? grave : 0;
  }
  std::vector<const Branch*> before_verb;
  gather(subjects, before_verb);
  const bool has_paused = std::ranges::any_of(before_verb, &Branch::has_comma);
  return (predicates[0].joint == Joint::conjunction || !agrees(clause) ? grave : 0) +
         (predicates[0].has_comma && !has_paused ? slight : 0);
}

}  // namespace

std::vector<const Branch*> branches_of(const Clause& clause) {
  std::vector<const Branch*> all;
  for (const auto* branches : {&clause.opening, &clause.subjects, &clause.predicates})
    gather(*branches, all);
  return all;
}

bool is_misparsed(const Branch& phrase) {
  const auto collide = [](const Branch& one, const Branch& next) {
    return (one.is(Kind::noun) && next.is(Kind::noun) && next.joint == Joint::none) ||
           (one.is_link(Link::by, Link::with, Link::than, Link::of) && one.children.empty() &&
            next.joint != Joint::none);
  };
  return std::ranges::adjacent_find(phrase.children, collide) != phrase.children.end();
}

int count_flaws(const Sentence& sentence, bool is_note) {
  const auto runs_on = [](const Branch& verb) {
    return verb.joint == Joint::none && verb.is_finite;
  };
  int flaws = 0;
  for (const auto& [number, clause] : std::views::enumerate(sentence.clauses)) {
    const bool is_joined = clause.joint != Joint::none;
    flaws +=
        flaws_of_frame(clause, !is_note && !is_joined) + (number > 0 && !is_joined ? slight : 0);
    flaws += slight * std::ranges::count_if(clause.predicates | std::views::drop(1), runs_on);
    for (const Branch* part : branches_of(clause)) {
      if (is_misparsed(*part)) flaws += grave;
      for (const Clause& relative : part->clauses) flaws += flaws_of_frame(relative, true);
    }
  }
  return flaws;
}

}  // namespace stratarank::prose
