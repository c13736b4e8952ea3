#include "prose/vocabulary.h"

#include "base/section.h"
#include "base/text.h"
#include "study/study.h"

#include <set>

namespace stratarank {

using namespace prose;

namespace {

std::vector<std::string> listed_in(const std::optional<std::string>& text) {
  std::vector<std::string> phrases;
  for (const auto& each : split(lower_case(text.value_or("")), ",")) {
    if (const auto words = split(each, " -\n"); !words.empty())
      phrases.push_back(joined(words, " "));
  }
  return phrases;
}

/// The stems that a word can have, each with the ending that was taken off.
std::vector<std::pair<std::string, Ending>> stems_of(const std::string& word) {
  using enum Ending;
  constexpr auto rules =
      std::to_array<std::tuple<std::string_view, const char*, Ending>>({{"s", "", s},
                                                                        {"es", "", s},
                                                                        {"ies", "y", s},
                                                                        {"ed", "", ed},
                                                                        {"ed", "e", ed},
                                                                        {"ied", "y", ed},
                                                                        {"ing", "", ing},
                                                                        {"ing", "e", ing},
                                                                        {"ying", "ie", ing}});
  std::vector<std::pair<std::string, Ending>> stems;
  for (const auto& [suffix, restored, ending] : rules) {
    if (!word.ends_with(suffix) || word.size() <= suffix.size()) continue;
    const auto stem = word.substr(0, word.size() - suffix.size()) + restored;
    if (stem.size() < 3) continue;
    stems.emplace_back(stem, ending);
    if (ending != s && stem.back() == stem[stem.size() - 2])  // "dipping"
      stems.emplace_back(stem.substr(0, stem.size() - 1), ending);
  }
  return stems;
}

}  // namespace

/// Adds the tables of one file to a vocabulary.
class Vocabulary::Loader {
 public:
  explicit Loader(Vocabulary start) : vocabulary_(std::move(start)) {}

  Result<Vocabulary> load(const Node& document, const std::filesystem::path& file) {
    Problems problems;
    Section root(document, file, problems);
    for (const auto& [role, name] : magic_enum::enum_entries<Role>()) {
      if (role > Role::cue) break;
      Section& table = root.section(name);
      for (const auto& key : table.keys()) read_entry(role, table, key);
    }
    read_irregular(root.section("irregular"));
    if (document.children.empty()) root.complain("rock", "The vocabulary is empty.");
    root.reject_unknown_keys();
    if (!problems.empty()) return std::unexpected(problems);
    return std::move(vocabulary_);
  }

 private:
  void add(Section& table, const std::string& key, Term term) {
    for (const auto& phrase : listed_in(table.text(key))) {
      term.is_verb = phrase.starts_with("to ");
      term.name = term.is_verb ? phrase.substr(3) : phrase;
      if (std::ranges::count(term.name, ' ') >= longest_phrase)
        table.complain(key, {"'{}' has more than {} words.", phrase, longest_phrase});
      auto& meanings = vocabulary_.terms_[term.name];
      if (own_.insert(term.name).second) meanings.clear();
      meanings.push_back(term);
    }
  }

  template <class Sense>
  std::optional<Sense> sense_named(Section& table, const std::string& key,
                                   const std::string& name) {
    const auto sense = magic_enum::enum_cast<Sense>(name);
    constexpr auto names = magic_enum::enum_names<Sense>();
    if (!sense) {
      table.complain(key, {"There is no meaning '{}'. Did you mean '{}'?", name,
                           nearest_word(name, {names.begin(), names.end()})});
    }
    return sense;
  }

  void read_rock(Section& entry, const std::string& name) {
    const bool is_new = !vocabulary_.rocks_.contains(name);
    Rock& rock = vocabulary_.rocks_[name];
    if (is_new) entry.require("log10_k");
    rock = {name, entry.range("log10_k").value_or(rock.log10_k),
            entry.flag("hard").value_or(rock.is_hard)};
    if (rock.log10_k.low < -20 || rock.log10_k.high > 1)
      entry.complain("log10_k",
                     "'log10_k' is the logarithm of a conductivity in m/s, as in [-5, -3].");
    entry.text("source");
    add(entry, "words", {.role = Role::rock, .rock = Rock{name}});
    add(entry, "vague", {.role = Role::rock, .rock = Rock{.name = name, .is_vague = true}});
    add(entry, "adjectives", {.role = Role::tinge, .rock = Rock{name}});
  }

  void read_landform(Section& entry) {
    entry.require("thing");
    Term term = Term::of(entry.choice<Thing>("thing").value_or(Thing::zone));
    if (const auto rock = entry.text("rock"); rock && vocabulary_.rocks_.contains(*rock)) {
      term.rock = {.name = *rock, .is_vague = true};
    } else if (rock) {
      entry.complain("rock", {"There is no rock '{}'.", *rock});
    }
    for (const auto& name : listed_in(entry.text("traits"))) {
      if (const auto trait = sense_named<Trait>(entry, "traits", name))
        term.traits.push_back(*trait);
    }
    add(entry, "words", term);
  }

  template <class... Senses>
  bool read_named(Role role, Section& table, const std::string& key) {
    const auto read = [&]<class Sense>(Sense) {
      if (role_of(Sense{}) != (role == Role::dimension ? Role::property : role)) return false;
      const auto sense = sense_named<Sense>(table, key, key).value_or(Sense{});
      add(table, key, {role, static_cast<int>(sense)});
      return true;
    };
    return (read(Senses{}) || ...);
  }

  /// The key is a number and a unit, as in "0.9144 m".
  void read_unit(Section& table, const std::string& key) {
    const auto parts = split(key, " ");
    const auto factor = parts.size() == 2 ? to_number(parts[0]) : std::nullopt;
    const auto unit = factor > 0 ? parse_unit(parts[1]) : std::nullopt;
    if (!unit) table.complain(key, {"'{}' must be a number and a unit, as in '0.9144 m'.", key});
    add(table, key,
        {.role = Role::unit, .unit = unit ? Unit{*factor * unit->in_si, unit->dimension} : Unit{}});
  }

  /// A table's keys are names, or the numbers that its words stand for.
  void read_entry(Role role, Section& table, const std::string& key) {
    if (role == Role::rock) return read_rock(table.section(key), key);
    if (role == Role::landform) return read_landform(table.section(key));
    if (role == Role::unit) return read_unit(table, key);
    if (read_named<Thing, Property, Trait, Change, Position, Measure, Link, Grammar, Cue>(
            role, table, key))
      return;
    const auto numbers = split(key, " ");
    const auto low = numbers.empty() ? std::nullopt : to_number(numbers.front());
    const auto high = numbers.empty() ? std::nullopt : to_number(numbers.back());
    if (!low || !high) table.complain(key, {"'{}' must be a number, or two.", key});
    const Range allowed = role == Role::part    ? Range{1e-6, 1}
                          : role == Role::count ? Range{0, 1e12}
                                                : Range{-360, 360};
    const Range value = Range::between(low.value_or(allowed.low), high.value_or(allowed.low));
    if (allowed.joined(value) != allowed)
      table.complain(key, {"'{}' must lie between {} and {}.", key, allowed.low, allowed.high});
    add(table, key, {.role = role, .value = value});
  }

  void read_irregular(Section& table) {
    for (const auto& [ending, key] : magic_enum::enum_entries<Ending>()) {
      for (const auto& pair : listed_in(table.text(key))) {
        const auto words = split(pair, " ");
        vocabulary_.irregular_.emplace(words.front(), std::pair(words.back(), ending));
      }
    }
  }

  Vocabulary vocabulary_;
  std::set<std::string> own_;
};

Result<Vocabulary> Vocabulary::parse(const Node& document, const std::filesystem::path& file) {
  return Loader({}).load(document, file);
}

const Vocabulary& Vocabulary::built_in() {
  static const auto vocabulary = or_throw(parse(or_throw(parse_toml(
#include "vocabulary.toml.inc"
                                                    , "vocabulary.toml")),
                                                "vocabulary.toml"));
  return vocabulary;
}

Result<Vocabulary> Vocabulary::extended_by(const std::filesystem::path& file) {
  return read_document(file).and_then(
      [&](const Node& document) { return Loader(built_in()).load(document, file); });
}

std::vector<Term> Vocabulary::meanings_of(const std::string& phrase) const {
  std::vector<Term> meanings;
  const auto take = [&](const std::string& stem, Ending ending, bool verbs, bool others) {
    const auto found = terms_.find(stem);
    if (found == terms_.end()) return;
    for (Term term : found->second) {
      if (!(term.is_verb ? verbs : others)) continue;
      term.ending = ending;
      if (term.rock) {
        const bool is_vague = term.rock->is_vague;
        term.rock = rocks_.at(term.rock->name);
        term.rock->is_vague = is_vague;
      }
      if (ending == Ending::none || term.is_verb ||
          term.is_any(Role::rock, Role::thing, Role::property, Role::part, Role::position,
                      Role::measure, Role::dimension, Role::unit, Role::cue, Grammar::evidence))
        meanings.push_back(std::move(term));
    }
  };
  const auto forms_of = [&](const std::string& word) {
    auto stems = stems_of(word);
    for (auto [form, end] = irregular_.equal_range(word); form != end; ++form)
      stems.push_back(form->second);
    return stems;
  };
  take(phrase, Ending::none, true, true);
  // A noun takes its ending on the last word, and a verb on the first.
  const auto last = phrase.rfind(' ') + 1;
  for (const auto& [stem, ending] : forms_of(phrase.substr(last))) {
    if (ending == Ending::s) take(phrase.substr(0, last) + stem, ending, false, true);
  }
  const auto first = std::min(phrase.find(' '), phrase.size());
  for (const auto& [stem, ending] : forms_of(phrase.substr(0, first)))
    take(stem + phrase.substr(first), ending, true, false);
  return meanings;
}

}  // namespace stratarank
