// The small words of a sentence, folded into the phrases that they bear on.
#include "prose/syntax.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;
using Leaves = std::vector<Branch>;

std::optional<Joint> joint_of(const Phrase& phrase) {
  if (phrase.is_word(Role::comma, Grammar::then)) return Joint::comma;
  if (phrase.is_word(Grammar::conjunction)) return Joint::conjunction;
  if (phrase.is_word(Grammar::contrast)) return Joint::contrast;
  if (phrase.is_word(Grammar::colon)) return Joint::colon;
  if (phrase.is_word(Grammar::semicolon, Role::stop)) return Joint::semicolon;
  return std::nullopt;
}

Branch plain_verb(Ending ending) {
  Branch verb{{.token = {Term::of(Grammar::acts)}}};
  verb.token.is_verb = true;
  verb.token.ending = ending;
  return verb;
}

/// Gives `to` the joint that `from` had.
void hand_joint(Branch& from, Branch& to) {
  to.joint = std::max(to.joint, std::exchange(from.joint, Joint::none));
  to.has_comma = std::exchange(from.has_comma, false) || to.has_comma;
  to.is_next = std::exchange(from.is_next, false) || to.is_next;
}

/// Gives `to` the place of `from` in the sentence, and all the marks that it had.
void hand_marks(Branch& from, Branch& to) {
  hand_joint(from, to);
  to.is_negated = to.is_negated != from.is_negated;
  to.probability = std::min(to.probability, from.probability);
  to.says.tokens.append_range(from.says.tokens);
}

/// Folds joints, denials, hedges and parentheses.
class MarkFolder {
 public:
  explicit MarkFolder(std::span<const Phrase>& rest) : rest_(rest) {}

  Leaves fold(bool is_aside) {
    while (!rest_.empty()) {
      const Phrase& phrase = rest_.front();
      rest_ = rest_.subspan(1);
      if (phrase.is_word(Role::close)) {
        if (is_aside) break;
      } else if (phrase.is_word(Role::open)) {
        if (!is_aside) add_aside();
      } else if (!add_mark(phrase)) {
        add(Branch{phrase});
      }
    }
    settle_marks();
    return std::move(leaves_);
  }

 private:
  void add(Branch leaf) {
    // "No faults, dikes or fractures": a list shares its denial.
    const Branch* last = leaves_.empty() ? nullptr : &leaves_.back();
    const bool is_bare = leaf.is(Kind::noun) && leaf.says.article == Article::none &&
                         !leaf.says.has_conductivity() && marks_.joint != Joint::none;
    if (last && last->is_negated && last->kind == leaf.kind && marks_.joint < Joint::contrast &&
        (is_alternative_ || is_bare))
      marks_.is_negated = true;
    hand_marks(marks_, leaf);
    leaves_.push_back(std::move(leaf));
    marks_ = {};
    is_alternative_ = false;
  }

  /// A denial or a hedge that nothing follows: "faults are not present", "a dike is suspected".
  void settle_marks() {
    if (leaves_.empty() || marks_.joint != Joint::none) return;
    leaves_.back().probability = std::min(leaves_.back().probability, marks_.probability);
    if (std::exchange(marks_.is_negated, false) && leaves_.back().is_verb())
      add({{.kind = Kind::quality, .says = {.traits = {Trait::absent}}}});
    if (marks_.probability < 1) leaves_.back().says.tokens.append_range(marks_.says.tokens);
    marks_ = {};
  }

  bool add_mark(const Phrase& phrase) {
    if (const auto joint = joint_of(phrase)) {
      settle_marks();
      marks_.joint = std::max(marks_.joint, *joint);
      marks_.has_comma = marks_.has_comma || phrase.is_word(Role::comma);
      marks_.is_next = marks_.is_next || phrase.is_word(Grammar::then);
      marks_.is_negated = marks_.is_negated || phrase.token.may_be(Grammar::negation);
      is_alternative_ = phrase.token.may_be(Cue::alternative);
      return true;
    }
    if (phrase.is_word(Grammar::negation, Grammar::doubt)) {
      if (phrase.token.is_verb) add(plain_verb(phrase.token.ending));  // "lacks"
      marks_.is_negated = true;
    } else if (phrase.is_word(Grammar::possibly, Grammar::probably)) {
      marks_.probability = phrase.token.is(Grammar::possibly) ? 0.5 : 0.8;
    } else if (!phrase.is_word(Grammar::filler)) {
      return false;
    }
    marks_.says.tokens.append_range(phrase.says.tokens);
    return true;
  }

  /// A parenthesis describes the noun before it, or else goes on with the sentence.
  void add_aside() {
    Leaves inner = MarkFolder(rest_).fold(true);
    if (inner.empty()) return;
    for (auto& leaf : inner) leaf.joint = std::min(leaf.joint, Joint::conjunction);
    const bool follows_noun =
        !leaves_.empty() && leaves_.back().is(Kind::noun) && marks_.joint == Joint::none;
    if (follows_noun) return leaves_.back().children.append_range(std::move(inner));
    if (inner[0].is(Kind::property)) inner[0].joint = Joint::comma;
    for (auto& leaf : inner) add(std::move(leaf));
  }

  std::span<const Phrase>& rest_;
  Leaves leaves_;
  Branch marks_;
  bool is_alternative_ = false;
};

bool is_adverb(const Branch& leaf, const Branch& verb) {
  const bool describes_change = verb.token.is(Role::change) && !verb.is_finite &&
                                (leaf.is(Kind::way) || leaf.says.has(Trait::smooth, Trait::sharp));
  return describes_change || (leaf.is(Kind::quality) && leaf.token.is_adverb());
}

/// Adds a verb, and takes into it the auxiliaries before it. Adverbs go behind it.
void add_verb(Leaves& leaves, Branch verb) {
  verb.is_finite = verb.token.is_finite();
  verb.token.is_verb = true;
  Leaves adverbs;
  while (verb.joint == Joint::none && !leaves.empty()) {
    Branch& last = leaves.back();
    const bool is_auxiliary = last.is_verb() && (last.token.may_be(Cue::auxiliary) ||
                                                 last.token.is_any(Grammar::copula, Grammar::acts));
    if (is_adverb(last, verb)) {
      hand_joint(last, verb);
      verb.is_negated = std::exchange(last.is_negated, false) || verb.is_negated;
      adverbs.push_back(std::move(last));
    } else if (is_auxiliary || last.is_link(Link::to)) {
      verb.is_passive = last.token.may_be(Cue::auxiliary) && last.token.is(Grammar::copula) &&
                        verb.token.ending == Ending::ed && !verb.token.may_be(Cue::auxiliary);
      verb.is_finite = last.is_finite;
      hand_marks(last, verb);
    } else {
      break;
    }
    leaves.pop_back();
  }
  leaves.push_back(std::move(verb));
  leaves.append_range(std::move(adverbs));
}

Leaves with_verbs_joined(Leaves phrases) {
  Leaves leaves;
  for (auto& leaf : phrases) {
    leaf.children = with_verbs_joined(std::move(leaf.children));
    if (leaf.is(Kind::quality) && leaf.token.is_finite()) {  // "dips" is a verb and a quality
      Branch verb = plain_verb(leaf.token.ending);
      hand_joint(leaf, verb);
      add_verb(leaves, std::move(verb));
    }
    if (leaf.is_word(Grammar::copula) && !leaf.token.is_verb && leaf.token.text.contains(' '))
      leaf.token.ending = Ending::ing;  // "made of"
    leaf.is_verb() || leaf.is_word(Role::change, Grammar::copula)
        ? add_verb(leaves, std::move(leaf))
        : leaves.push_back(std::move(leaf));
  }
  // A past form is active before an object, and passive otherwise.
  for (auto leaf = leaves.begin(); leaf != leaves.end(); ++leaf) {
    if (!leaf->is_verb()) continue;
    const auto next = std::next(leaf);
    // ", the rest being clay" is a clause.
    if (leaf->token.may_be(Cue::auxiliary) && leaf != leaves.begin() &&
        leaf->joint == Joint::none && std::prev(leaf)->has_comma && leaf->token.is(Grammar::copula))
      leaf->is_finite = true;
    const bool has_agent = leaves.end() - next > 2 && !next->is_nominal() &&
                           next[1].is_link(Link::by) && next[2].is(Kind::noun);
    if (has_agent && leaf->token.is(Role::link) && leaf->token.ending == Ending::none) {
      leaf->is_finite = false;  // "cut right across by"
      leaf->token.ending = Ending::ed;
    }
    if (leaf->is_finite || leaf->token.ending != Ending::ed) continue;
    const bool has_object =
        next != leaves.end() && next->is_nominal() && next->joint == Joint::none;
    leaf->is_passive = !has_object;
    auto start = leaf;
    while (start != leaves.begin() && start->joint < Joint::conjunction && !start->is_finite)
      --start;
    leaf->is_finite =
        has_object && leaf != leaves.begin() && leaf->joint == Joint::none && !start->is_finite;
  }
  return leaves;
}

/// Takes the word before a leaf into it, if the two say one thing.
bool absorb_word(Branch& word, Branch& leaf) {
  if (leaf.joint != Joint::none) return false;
  const bool is_inverse =  // "confined above by"
      word.is_link(Link::above, Link::below, Link::sandwiched) && leaf.is_link(Link::by);
  const bool is_one_side = leaf.is(Kind::place) && leaf.says.places.size() == 1 &&
                           leaf.says.places[0].relation == Place::Relation::toward;
  if (is_inverse) {
    leaf.token = word.token;
    leaf.is_passive = true;
  } else if (word.is_link(Link::from) && leaf.is_word(Grammar::there)) {
    leaf.token = word.token;
    leaf.refers_back = true;
  } else if (word.is_link(Link::outside) && leaf.is(Kind::place)) {  // "except in the north"
    for (auto& place : leaf.says.places) place.is_inverted = true;
    leaf.token = word.token;
  } else if (word.is(Kind::way) && word.may_be_place && !word.token.is(Role::way) &&
             !word.takes_object && is_one_side) {
    // "Toward the centre of the basin in the west"
    leaf.token.becomes(
        {.role = Role::way,
         .value = Range::exactly(leaf.says.places[0].azimuth_deg + (word.is_away ? 180 : 0))});
    leaf.kind = Kind::way;
  } else if (word.is_link(Link::parallel_to, Link::square_to) && is_one_side) {
    const double turn_deg = word.token.is(Link::parallel_to) ? 90 : 0;
    leaf.token.becomes(
        {.role = Role::way, .value = Range::exactly(leaf.says.places[0].azimuth_deg + turn_deg)});
    leaf.kind = Kind::way;
    leaf.says.places.clear();
  } else {
    return false;
  }
  hand_marks(word, leaf);
  return true;
}

/// What follows "than" only to stand for the property: "that of the till", "that in the east".
bool repeats_property(const Branch& word, const Branch& next) {
  if (word.is(Kind::property) && word.token.may_be(Link::of) && next.is(Kind::noun)) return true;
  return word.is_pronoun() && word.token.may_be(Cue::demonstrative) && next.joint == Joint::none &&
         (next.is(Kind::place) || next.is_link(Link::in));
}

/// Whether a pronoun adds nothing: "each 10 m long", "both of syenite", "none of the sands".
bool is_idle(const Leaves& before, const Branch& pronoun, const Branch* next) {
  if (next && !before.empty() && before.back().is_link(Link::than) &&
      repeats_property(pronoun, *next))
    return true;
  if (!pronoun.is_pronoun() || !pronoun.token.may_be(Cue::floating) || !next ||
      next->joint != Joint::none)
    return false;
  return next->is_link(Link::of) ||
         (!before.empty() &&
          (pronoun.joint == Joint::none ? !before.back().is_link() && !before.back().takes_object &&
                                              (!next->is_link() || next->is_link(Link::sandwiched))
                                        : !next->is_finite));
}

Leaves with_words_joined(Leaves phrases) {
  Leaves leaves;
  for (auto leaf = phrases.begin(); leaf != phrases.end(); ++leaf) {
    Branch* next = std::next(leaf) == phrases.end() ? nullptr : &*std::next(leaf);
    leaf->children = with_words_joined(std::move(leaf->children));
    if (leaf->is_word(Grammar::relative)) {
      if (next && leaf->joint == Joint::none && !leaves.empty() && leaves.back().is_verb() &&
          !next->is_verb()) {
        next->joint = Joint::semicolon;  // "tests show that ..."
        continue;
      }
      leaf->kind = Kind::noun;
      leaf->says.article = Article::pronoun;
    }
    if (leaf->is_pronoun() && leaf->token.may_be(Grammar::negation)) leaf->is_negated = true;
    if (is_idle(leaves, *leaf, next)) {
      hand_marks(*leaf, *next);
      const auto owner = std::next(leaf, 2);
      if (next->is_link(Link::of) && owner != phrases.end() &&
          (owner->says.article >= Article::definite || owner->is_word(Grammar::relative)))
        hand_marks(*++leaf, *owner);
    } else if (leaf->is_word(Grammar::there) && next && next->is_word(Grammar::copula) &&
               (leaves.empty() || !leaves.back().is_nominal() || leaf->joint != Joint::none)) {
      hand_marks(*leaf, *next);  // "there is"
      next->refers_back = true;
    } else if (!next || !absorb_word(*leaf, *next)) {
      leaves.push_back(std::move(*leaf));
      // "Two orders of magnitude below the sands"
      if (Description& says = leaves.back().says;
          leaves.back().is(Kind::quality) && says.decades && !says.comparison && next &&
          next->joint == Joint::none && next->is_link(Link::above, Link::below)) {
        const bool has_changed = std::ranges::any_of(
            leaves, [](const Branch& each) { return each.is_word(Role::change); });
        if (!has_changed) says.comparison = next->token.is(Link::above) ? 1 : -1;
        if (!has_changed) next->token.becomes(Term::of(Link::than));
      }
      // "Ten times the background"
      if (leaves.back().is(Kind::quality) && leaves.back().says.decades && next &&
          next->joint == Joint::none && (next->is(Kind::noun) || next->token.may_be(Link::of)) &&
          next->is_nominal())
        leaves.push_back({{.token = {Term::of(Link::than)}}});
    }
  }
  return leaves;
}

}  // namespace

Leaves leaves_of(std::span<const Phrase> sentence) {
  return with_words_joined(with_verbs_joined(MarkFolder(sentence).fold(false)));
}

}  // namespace stratarank::prose
