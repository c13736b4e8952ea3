#include "prose/vocabulary.h"

#include "base/node.h"
#include "base/text.h"

#include <magic_enum/magic_enum.hpp>

#include <map>

namespace stratarank::prose {
namespace {

using Terms = std::map<std::string, Term, std::less<>>;

template <class... Senses>
std::optional<Term> named_term(Role role, const std::string& name) {
  std::optional<Term> term;
  ((role == role_of(Senses{}) && (term = Term::of(magic_enum::enum_cast<Senses>(name).value()))),
   ...);
  return term;
}

/// A table's keys are either the names of its senses, or the numbers that its words stand for.
Term term_of(Role role, const std::string& key) {
  if (auto term =
          named_term<Thing, Property, Trait, Change, Position, Measure, Link, Grammar>(role, key))
    return *term;
  const auto numbers = split(key, " ");
  return {.role = role,
          .value = {to_number(numbers.front()).value(), to_number(numbers.back()).value()}};
}

void add(Terms& terms, const Node* words, const Term& term) {
  if (words == nullptr) return;
  for (const auto& phrase : split(words->text, ",")) {
    if (!terms.emplace(trimmed(phrase), term).second) {
      throw std::logic_error("The vocabulary has two meanings for" + phrase);
    }
  }
}

Terms read_vocabulary() {
  const auto tables = or_throw(parse_toml(
#include "vocabulary.toml.inc"
      , "vocabulary.toml"));
  Terms terms;
  for (const auto& table : tables.children) {
    const Role role = magic_enum::enum_cast<Role>(table.key).value();
    for (const auto& entry : table.children) {
      if (role != Role::rock) {
        add(terms, &entry, term_of(role, entry.key));
        continue;
      }
      const auto& ends = entry.find("log10_k")->children;
      const Range log10_k{ends.front().number, ends.back().number};
      add(terms, entry.find("words"), {Role::rock, 0, log10_k, entry.key});
      add(terms, entry.find("adjectives"), {Role::tinge, 0, log10_k, entry.key});
    }
  }
  return terms;
}

}  // namespace

const Term* look_up(std::string_view phrase) {
  static const Terms terms = read_vocabulary();
  const auto found = terms.find(phrase);
  return found == terms.end() ? nullptr : &found->second;
}

}  // namespace stratarank::prose
