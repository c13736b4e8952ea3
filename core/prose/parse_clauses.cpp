// Where clauses begin and end, and what their subjects are.
#include "prose/parser.h"

#include <algorithm>
#include <utility>

namespace stratarank::prose {
namespace {

using Kind = Phrase::Kind;

/// "Neither the schist nor the shale yields water" denies what they do, and not that they exist.
void move_denial(Clause& clause) {
  bool is_denied = false;
  for (auto& subject : clause.subjects) {
    if (subject.says.article >= Article::definite || subject.is(Kind::property))
      is_denied = std::exchange(subject.is_negated, false) || is_denied;
  }
  if (!is_denied) return;
  Branch& head = clause.predicates.empty() ? clause.subjects.back() : clause.predicates.front();
  const bool is_plain = !head.is_verb() || head.token.is_any(Grammar::copula, Grammar::acts);
  (is_plain && !head.children.empty() ? head.children.front() : head).is_negated = true;
}

bool only_travels(const Clause& clause) {
  return clause.subjects.size() == 1 && clause.subjects[0].says.is(Thing::evidence) &&
         clause.subjects[0].token.may_be(Cue::person) && clause.predicates.size() == 1 &&
         std::ranges::all_of(clause.predicates[0].children,
                             [](const Branch& each) { return each.is(Kind::way, Kind::place); });
}

bool is_list(const std::vector<Branch>& leaves) {
  const auto is_item = [](const Branch& leaf) {
    return leaf.is(Kind::noun) && leaf.says.has_conductivity();
  };
  const auto changes = [](const Branch& leaf) {
    return leaf.is_word(Role::change, Link::grades_into) || leaf.says.comparison;
  };
  const auto passes_into = [](const Branch& leaf) { return leaf.is_word(Link::grades_into); };
  const auto first_item = std::ranges::find_if(leaves, is_item);
  // "From west to east: sand, silt and clay", "succeeded eastward by".
  const auto last_item = std::ranges::find_last_if(leaves, is_item).begin();
  const bool has_way = std::none_of(leaves.begin(), last_item, changes) &&
                       std::ranges::count_if(leaves,
                                             [&](const Branch& leaf) {
                                               return is_item(leaf) && leaf.joint != Joint::none;
                                             }) > 1 &&
                       std::any_of(leaves.begin(), first_item, [](const Branch& leaf) {
                         return leaf.is(Kind::way) && !leaf.is_axis && !leaf.may_be_place;
                       });
  for (auto leaf = leaves.begin(); leaf != leaves.end(); ++leaf) {
    const bool follows_verb =
        leaf != leaves.begin() && leaf->joint == Joint::none &&
        std::count_if(leaf, leaves.end(), is_item) < 2 &&
        std::any_of(
            leaves.begin(), leaf,
            [](const Branch& each) {
              return each.is_word(Grammar::runs, Link::cuts, Link::across) || each.says.has_shape();
            });
    // "It is sandstone, top to bottom"
    const bool is_afterword =
        std::next(leaf) == leaves.end() && std::ranges::count_if(leaves, is_item) == 1;
    if ((leaf->is_next && !leaf->is_link(Link::in, Link::to) && !leaf->is_passive &&
         std::ranges::none_of(leaves.begin(), leaf, passes_into)) ||
        (leaf->is_order() && !follows_verb && !is_afterword))
      return true;
    if (leaf->is_verb() && leaf->is_passive && leaf->token.is(Link::above) &&
        std::next(leaf) != leaves.end() && std::next(leaf)->is(Kind::way) &&
        !std::next(leaf)->may_be_place)
      return true;
  }
  return has_way;
}

}  // namespace

const Branch& Parser::peek(int ahead) const {
  static const Branch end{{.token = {{Role::stop}}}, Joint::semicolon};
  return is_over(ahead) || at_ + ahead < 0 ? end : leaves_[at_ + ahead];
}

int Parser::opening_length(int ahead) const {
  for (const int start = ahead; !is_over(ahead); ++ahead) {
    const Branch& leaf = peek(ahead);
    const bool is_object = ahead > start && leaf.is(Kind::noun) && leaf.joint == Joint::none &&
                           (peek(ahead - 1).is_link() || peek(ahead - 1).takes_object);
    const bool may_open =
        leaf.is(Kind::place, Kind::way) || (leaf.is_link() && !leaf.is_link(Link::as)) ||
        leaf.is_word(Grammar::there) || (leaf.is(Kind::quality) && leaf.says.share);
    // "Along the ring, a band 10 km wide, ..."
    const bool is_gloss =
        ahead > start + 1 && peek(ahead - 1).is(Kind::noun) &&
        (leaf.is(Kind::quality) ? leaf.joint == Joint::none
                                : leaf.says.article == Article::indefinite && leaf.has_comma &&
                                      !peek(ahead - 1).says.feature.empty());
    if (leaf.is_relative() || !(is_object || may_open || is_gloss) ||
        (ahead > start && leaf.joint > Joint::comma))
      break;
  }
  return ahead;
}

bool Parser::opens_relative(int ahead) const {
  const Branch& leaf = peek(ahead);
  return leaf.is_relative() || leaf.is_word(Grammar::where) ||
         ((leaf.is_link() || leaf.takes_object) && peek(ahead + 1).is_relative());
}

bool Parser::heads_verb(int ahead, bool may_pause) const {
  if (!peek(ahead).is_nominal() || peek(ahead).is_relative()) return false;
  bool has_paused = false;
  int relatives = 0;
  for (++ahead; !is_over(ahead) && peek(ahead).joint < Joint::contrast; ++ahead) {
    const Branch& leaf = peek(ahead);
    if (leaf.is_finite && relatives > 0 && leaf.joint != Joint::comma) {
      relatives -= leaf.joint == Joint::none ? 1 : 0;
    } else if (leaf.is_finite) {
      return leaf.joint == (has_paused ? Joint::comma : Joint::none);
    } else if (leaf.is_relative() || leaf.is_word(Grammar::where)) {
      ++relatives;
    } else if (leaf.is(Kind::noun) && leaf.joint == Joint::conjunction && !has_paused &&
               (!may_pause || leaf.has_comma)) {
      return false;
    }
    has_paused = has_paused || leaf.has_comma;
    if (has_paused && !may_pause) return false;
  }
  return false;
}

std::optional<int> Parser::gap_ahead(const Branch& verb) const {
  const Branch& subject = peek();
  const bool is_area = subject.is(Kind::place) && !subject.has_link;
  if (subject.joint == Joint::none || verb.children.empty() ||
      (!subject.is(Kind::noun) && !is_area))
    return std::nullopt;
  int gap = subject.takes_object ? 2 : 1;
  if (peek(gap).is_link(Link::of) && peek(gap + 1).is(Kind::noun)) gap += 2;
  const Branch& next = peek(gap);
  if (is_over(gap) || next.joint != Joint::none) return std::nullopt;
  const auto is_parallel = [&](const Branch& first) {
    if (next.is_link()) return first.is_link(next.token.as<Link>()) && !next.is_link(Link::with);
    if (next.is(Kind::noun))
      return first.is(Kind::noun) && verb.token.is(Grammar::copula) && !next.is_relative();
    if (next.may_locate()) return first.may_locate();
    return next.is(Kind::quality) && first.is(Kind::quality) &&
           (subject.says.is_definite() || is_area || first.says.stated || first.says.share) &&
           next.says.has_conductivity() == first.says.has_conductivity();
  };
  const bool skips_way =
      verb.children[0].is(Kind::way) && verb.children.size() > 1 && next.is_link();
  return is_parallel(verb.children[skips_way ? 1 : 0]) ? std::optional(gap) : std::nullopt;
}

bool Parser::opens_clause(const Scope& scope) const {
  const Branch& first = peek();
  if (scope.is_aside || opens_relative() || (first.is_next && first.is_link(Link::to, Link::in)))
    return false;
  if (scope.awaits_verb)  // "Quartzite, cemented, K is low"
    return first.joint == Joint::comma && heads_verb(0, false);
  if (first.joint == Joint::none) return heads_verb(0, false);
  const int subject = opening_length(0);
  const bool is_set_off =
      first.has_comma ? first.joint > Joint::comma || !main_verb_ : first.joint == Joint::contrast;
  const Branch& verb = peek(subject);
  if (verb.is_finite && subject == 0) return verb.refers_back;
  if (verb.is_finite) return verb.joint == Joint::none;
  if (heads_verb(subject, is_set_off) &&
      (subject == 0 || peek(subject).joint == Joint::none ||
       (first.joint > Joint::comma && peek(subject).joint == Joint::comma)))
    return true;
  // With no verb: "in the west sand, in the east clay".
  return !main_verb_ && subject > 0 && first.may_locate() && scope.noun &&
         peek(subject).is_nominal() && peek(subject).joint != Joint::comma &&
         peek(subject).joint != Joint::conjunction;
}

bool Parser::must_close(const Scope& scope) const {
  if (is_over()) return true;
  const Branch& next = peek();
  if (scope.is_aside) return false;
  const bool goes_on = next.joint == Joint::colon && next.is(Kind::quality);
  return next.is_finite || (next.joint >= Joint::colon && !goes_on) || opens_clause(scope) ||
         (main_verb_ && gap_ahead(*main_verb_));
}

void Parser::read_subjects(Clause& clause, const Scope& scope, bool is_inverted) {
  while (peek().is_nominal() && !is_over()) {
    Scope own = scope;
    own.is_subject = true;

    for (int ahead = 1; peek(ahead).joint < Joint::colon && !is_inverted; ++ahead)
      own.awaits_verb = own.awaits_verb || peek(ahead).is_finite;
    const bool is_relative = peek().is_relative();
    Branch subject = is_relative ? take() : branch(own);
    // "Whose crest", "sandstone conductivity"
    if (peek().is_nominal() && peek().joint == Joint::none && !is_over() &&
        (is_relative || peek().is(Kind::property))) {
      Branch owned = branch(own);
      Branch link{{.token = {Term::of(owned.is(Kind::property) ? Link::of : Link::in)}}};
      const bool is_object = is_relative && owned.is(Kind::noun) &&
                             !subject.token.may_be(Cue::possessive) &&
                             !subject.token.may_be(Cue::locus);
      if (subject.token.may_be(Cue::possessive)) link.token.becomes(Term::of(Link::of));
      link.children.push_back(std::move(subject));
      if (!is_object) owned.children.insert(owned.children.begin(), std::move(link));
      subject = std::move(owned);
    }
    clause.subjects.push_back(std::move(subject));
    if (is_relative || peek().joint == Joint::none || must_close(own)) break;
  }
}

void Parser::read_predicates(Clause& clause, const Scope& scope, bool is_relative) {
  Scope own = scope;
  own.noun = clause.subjects.empty() || clause.subjects[0].is_relative() ? scope.noun
                                                                         : clause.subjects.data();
  while (!is_over() && peek().is_verb() && !peek().refers_back) {
    const Branch& verb = peek();
    const bool is_first = clause.predicates.empty();
    if (verb.joint >= Joint::colon && (!is_first || is_relative)) break;
    // "Lies under a clay that is 30 m thick in the west, but thins eastward"
    const bool goes_on_measuring =
        !is_first && !scope.awaits_verb &&
        verb.token.is_any(Change::thin, Change::thicken, Change::pinch_out) &&
        std::ranges::any_of(clause.predicates.back().children,
                            [](const Branch& part) { return part.says.width_m.has_value(); });
    if (is_relative && !is_first && !goes_on_measuring &&
        (verb.has_comma ? verb.is_finite : verb.joint == Joint::none))
      break;
    Branch predicate = take();
    const Branch* outer = std::exchange(main_verb_, &predicate);
    own.verb = &predicate;
    // "The units are: ..."
    if (peek().joint == Joint::colon && !is_over()) leaves_[at_].joint = Joint::none;
    while (verb_takes(predicate, own)) attach(predicate, own);
    main_verb_ = outer;
    if (const auto gap =
            is_relative || heads_verb(0, false) ? std::nullopt : gap_ahead(predicate)) {
      Branch repeated{static_cast<const Phrase&>(predicate)};
      repeated.is_finite = true;
      repeated.is_passive = predicate.is_passive;
      leaves_.insert(leaves_.begin() + at_ + *gap, std::move(repeated));
    }
    clause.predicates.push_back(std::move(predicate));
  }
}

Clause Parser::clause(const Scope& outer, bool is_relative) {
  Clause clause{.joint = std::exchange(leaves_[at_].joint, Joint::none)};
  const Scope scope{.noun = outer.noun, .awaits_verb = outer.awaits_verb};
  const Branch* outer_verb = std::exchange(main_verb_, nullptr);
  clause.is_local = peek().is_word(Grammar::where);
  if (clause.is_local) ++at_;
  while (!is_over() && !peek().is_nominal() && !peek().is_finite) {
    const bool is_first = clause.opening.empty();
    // "Tight in the west, permeable in the east" is one clause, and "west: sand" is too.
    if (!is_first && (peek().joint == Joint::semicolon || (is_relative && peek().has_comma))) break;
    if (peek().is_word(Grammar::where)) {
      clause.opening.emplace_back().clauses.push_back(this->clause({}, true));
    } else {
      clause.opening.push_back(branch({.noun = scope.noun, .is_subject = true}));
    }
  }
  const bool is_cut_off =
      !clause.opening.empty() &&
      (peek().joint == Joint::semicolon || (is_relative && peek().has_comma && !peek().is_finite));
  // "Below it lies a clay", "there are no faults", "the north is sand".
  const bool is_inverted =
      peek().is_finite && (!peek().is_passive || peek().token.is(Grammar::acts)) &&
      peek(1).is(Kind::noun) && peek(1).joint == Joint::none &&
      (peek().refers_back ||
       (!clause.opening.empty() && peek().token.is_any(Role::grammar, Role::change)) ||
       (peek().is_next && peek().token.is(Grammar::acts)));
  if (!is_cut_off && is_inverted) {
    clause.is_inverted = true;
    const Branch verb = take();
    leaves_[at_].probability = std::min(peek().probability, verb.probability);
    leaves_[at_].is_negated = peek().is_negated || verb.is_negated;
    leaves_[at_].says.tokens.append_range(verb.says.tokens);
  }
  if (!is_over()) leaves_[at_].refers_back = peek().refers_back && !peek().is_verb();
  if (!is_cut_off) read_subjects(clause, scope, is_inverted);

  // "Lagoon side: fine sand"
  if (!is_cut_off && peek().joint == Joint::colon && !is_over() && !clause.subjects.empty() &&
      !is_list_ && peek().is_nominal() && !clause.subjects[0].says.names_rock() &&
      !clause.subjects[0].says.level && !heads_verb(0, false)) {
    Branch verb{{.token = {Term::of(Grammar::copula)}}};
    verb.token.is_verb = verb.is_finite = true;
    leaves_.insert(leaves_.begin() + at_, std::move(verb));
  }
  if (!is_cut_off) read_predicates(clause, scope, is_relative);
  main_verb_ = outer_verb;
  move_denial(clause);
  return clause;
}

std::vector<Clause> Parser::clauses() {
  std::vector<Clause> all;
  while (!is_over()) {
    Clause next = clause({}, false);
    // "As you go east" only opens the clause that follows it.
    if (!all.empty() && only_travels(all.back())) {
      next.opening.insert_range(next.opening.begin(), all.back().predicates[0].children);
      next.joint = all.back().joint;
      all.pop_back();
    }
    all.push_back(std::move(next));
  }
  return all;
}

std::vector<Sentence> parse(std::span<const Phrase> phrases, View view) {
  std::vector<Sentence> sentences;
  while (!phrases.empty()) {
    // The items of a list with bullets are one sentence.
    const auto stop = std::ranges::find_if(phrases, [](const Phrase& phrase) {
      return phrase.is_word(Role::stop) && !phrase.token.text.contains('\n');
    });
    auto leaves = paired_off(leaves_of({phrases.begin(), stop}));
    const bool lists = is_list(leaves);
    sentences.push_back({Parser(std::move(leaves), view == View::section, lists).clauses(), lists});
    phrases = {stop == phrases.end() ? stop : std::next(stop), phrases.end()};
  }
  return sentences;
}

}  // namespace stratarank::prose
