// Sentences that pair off the members of two lists.
#include "prose/syntax.h"

#include <algorithm>

namespace stratarank::prose {
namespace {

/// The positions of phrases of one kind that are joined as "A, B and C".
struct List {
  std::ptrdiff_t first = 0;
  std::ptrdiff_t size = 0;
};

std::vector<List> lists_in(const std::vector<Branch>& leaves) {
  std::vector<List> lists;
  for (std::ptrdiff_t last = 1; last < std::ssize(leaves); ++last) {
    const auto is_member = [&](std::ptrdiff_t at) {
      return at >= 0 && leaves[at].kind == leaves[last].kind && !leaves[at].is(Phrase::Kind::word);
    };
    if (leaves[last].joint != Joint::conjunction || !is_member(last - 1)) continue;
    auto first = last - 1;
    while (leaves[first].joint == Joint::comma && is_member(first - 1)) --first;
    lists.push_back({first, last - first + 1});
  }
  return lists;
}

}  // namespace

std::vector<Branch> paired_off(std::vector<Branch> leaves) {
  const auto word = std::ranges::find_if(
      leaves, [](const Branch& leaf) { return leaf.is_word(Grammar::respectively); });
  if (word == leaves.end()) return leaves;
  const auto start = word - leaves.begin();
  if (const auto next = leaves.erase(word); next != leaves.end() && next->joint == Joint::comma)
    next->joint = next->is(Phrase::Kind::quality) ? Joint::none : next->joint;
  auto lists = lists_in(leaves);
  if (lists.size() < 2) return leaves;
  const auto size = std::ranges::min(lists, {}, [&](const List& list) {
                      return std::abs(list.first + list.size - start);
                    }).size;
  std::erase_if(lists, [&](const List& list) { return list.size != size; });
  if (lists.size() < 2) return leaves;

  std::vector<Branch> paired;
  for (std::ptrdiff_t member = 0; member < size; ++member) {
    const auto opening = paired.size();
    for (std::ptrdiff_t at = 0; at < std::ssize(leaves); ++at) {
      const auto list = std::ranges::find(lists, at, &List::first);
      if (list == lists.end()) {
        paired.push_back(leaves[at]);
        continue;
      }
      paired.push_back(leaves[at + member]);
      paired.back().joint = leaves[at].joint;
      paired.back().has_comma = leaves[at].has_comma;
      at += size - 1;
    }
    paired[opening].joint = member == 0 ? Joint::none : Joint::semicolon;
  }
  return paired;
}

}  // namespace stratarank::prose
