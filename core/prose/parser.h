#pragma once

#include "prose/syntax.h"

namespace stratarank::prose {

/// Builds the clauses of one sentence. Each phrase goes to the latest branch that can take it, so
/// "lenses in clay, 200 m long" are long lenses, because clay has no length.
class Parser {
 public:
  Parser(std::vector<Branch> leaves, bool is_section, bool is_list)
      : leaves_(std::move(leaves)), is_section_(is_section), is_list_(is_list) {}

  std::vector<Clause> clauses();

 private:
  using Kind = Phrase::Kind;

  /// What a branch depends on.
  struct Scope {
    const Branch* noun = nullptr;  ///< the nearest above it
    const Branch* verb = nullptr;  ///< if no noun is nearer
    const Branch* link = nullptr;  ///< if it is the object of one
    bool awaits_verb = false;      ///< a subject above it has not yet had its verb
    bool is_subject = false;
    bool is_aside = false;
  };

  // parse_clauses.cpp
  [[nodiscard]] const Branch& peek(int ahead = 0) const;
  [[nodiscard]] bool is_over(int ahead = 0) const { return at_ + ahead >= std::ssize(leaves_); }
  Branch take() { return std::move(leaves_[at_++]); }
  /// How far ahead the phrases end that could stand before a subject.
  [[nodiscard]] int opening_length(int ahead) const;
  /// Whether the noun or property so far ahead is the subject of a verb.
  [[nodiscard]] bool heads_verb(int ahead, bool may_pause) const;
  /// "Which", "where", "beneath which".
  [[nodiscard]] bool opens_relative(int ahead = 0) const;
  /// In "A lies in the north, and B in the south": where the verb is left out.
  [[nodiscard]] std::optional<int> gap_ahead(const Branch& verb) const;
  [[nodiscard]] bool opens_clause(const Scope& scope) const;
  /// Whether nothing above in the clause can take the next phrase.
  [[nodiscard]] bool must_close(const Scope& scope) const;
  void read_subjects(Clause& clause, const Scope& scope, bool is_inverted);
  void read_predicates(Clause& clause, const Scope& scope, bool is_relative);
  Clause clause(const Scope& outer, bool is_relative);

  // parse_branches.cpp
  /// Whether a phrase gives the size or the course of a body.
  [[nodiscard]] bool is_outline(int ahead) const;
  [[nodiscard]] bool is_apposed(const Branch& noun, const Scope& scope) const;
  [[nodiscard]] bool takes_place(const Branch& noun, const Scope& scope) const;
  [[nodiscard]] bool takes_link(const Branch& noun, const Scope& scope) const;
  [[nodiscard]] bool takes_relative(const Branch& noun, const Scope& scope) const;
  [[nodiscard]] bool noun_takes(const Branch& noun, const Scope& scope) const;
  [[nodiscard]] bool property_takes(const Branch& property, const Scope& scope) const;
  [[nodiscard]] bool verb_takes(const Branch& verb, const Scope& scope) const;
  [[nodiscard]] bool link_takes(const Branch& link, const Scope& scope) const;
  /// Parses the parenthesis that follows a noun.
  void read_aside(Branch& noun) const;
  void attach(Branch& parent, const Scope& scope);
  Branch branch(const Scope& scope);

  std::vector<Branch> leaves_;
  bool is_section_;
  bool is_list_;
  int at_ = 0;
  const Branch* main_verb_ = nullptr;  ///< of the predicate that is being read
};

}  // namespace stratarank::prose
