#pragma once

#include "prose/cast.h"

namespace stratarank::prose {

/// What has been said of one thing and not yet filed under it. A sentence such as "the aquifer is
/// sand in the west and clay in the east" has one subject and two of these.
struct Remark {
  int about = the_aquifer;
  bool is_first_mention = false;
  bool is_closed = false;  ///< its place has come after its content
  Description says;
  int compared_with = nobody;
};

/// The state of one clause.
struct Clause {
  int subject = nobody;
  bool has_verb = false;
  bool in_relative = false;
  bool is_negated = false;
  bool has_unknown_subject = false;
  bool is_doubted = false;  ///< "no evidence that"
  double probability = 1;
  bool after_and = false;
  bool expects_complement = false;  ///< after "is"
  bool expects_course = false;      ///< after "runs"
  std::optional<Token> link;
  std::optional<Change> change;
  std::optional<Property> property;
  std::vector<int> waiting;  ///< tokens that count as read once what they lead to is read
};

/// Reads phrases from left to right, attaching each to what it speaks of.
class Listener {
 public:
  Listener(const std::vector<Phrase>& phrases, const Site& site)
      : phrases_(phrases),
        is_section_(site.view == View::section),
        width_m_(site.extent.width()),
        cast_(site) {}

  Account run();

 private:
  using Kind = Phrase::Kind;

  [[nodiscard]] int last_subject() const;
  [[nodiscard]] const Phrase& next() const;
  /// Whether a verb comes before the next break, which makes the present noun a new subject.
  [[nodiscard]] bool verb_follows() const;
  void say(const Description& more);
  /// A link must be followed by its noun, except that "cut ... by" waits for it. Says whether it
  /// waits.
  bool drop_link();
  void set_aside(const std::vector<int>& tokens);
  void turn_to(int entity, bool is_first_mention = false);
  static bool says_something(const Description& says);
  /// What is said of a part of a known thing makes a zone within it; all else belongs to the thing.
  void file_remark();
  /// "Clay is absent" denies the clay; "clay is absent in the north" only keeps it from there.
  void file_absence(Description says);
  void end_clause();
  /// After "and" or a comma, a remark that already has its place gives way to the next.
  void continue_predicate();
  std::pair<int, bool> find_or_introduce(Description noun);
  /// "From the top down: sand, clay, then gravel". Says whether the noun was the next of such a
  /// list.
  bool hear_listed(const Description& noun);
  void hear_noun(Description noun);
  /// "lenses of clay", "the permeability of the sand", "a network of channels".
  bool hear_of(const Description& noun);
  /// "... finer eastward, from gravel to silt".
  bool hear_end_of_trend(const Description& noun, const Token& link);
  void hear_object(Description noun, const Token& link);
  /// Puts one of `outer` above `middle`, and another below.
  void sandwich(int middle, int outer);
  void relate(int from, Link link, int object, bool is_new, bool is_both_sides = false);
  void hear_property(const Phrase& phrase);
  void hear_quality(const Phrase& phrase);
  /// "40 m thick at the western end" and "silt at the toe" of a trend give one value of many, and
  /// do not confine the thing to that place.
  [[nodiscard]] bool only_locates_a_value() const;
  void hear_place(Description where);
  /// Whether more of the subject means more conductivity (1), less (-1), or says nothing (0).
  [[nodiscard]] double sense_of_more();
  void hear_change_alone();
  void hear_change(Change change, const Phrase& way, const Description& where);
  void hear_way(const Phrase& way);
  void hear_verb();
  [[nodiscard]] bool comes_after_exception() const;
  void hear_break(const Token& token);
  void hear_grammar(const Phrase& phrase);
  void hear_word(const Phrase& phrase);

  const std::vector<Phrase>& phrases_;
  bool is_section_;
  double width_m_;
  std::size_t at_ = 0;
  Cast cast_;
  Clause clause_;
  Remark remark_;
  Description setting_;      ///< a place that opened the sentence, and holds for all of it
  Description last_place_;   ///< "there"
  int topic_ = the_aquifer;  ///< "it"
  int previous_subject_ = nobody;
  int first_of_sentence_ = 1;
  int between_ = nobody;
  int last_source_ = nobody;
  std::optional<Token> last_link_;
  std::optional<Link> fronted_link_;  ///< "Below it lies ..."
  std::optional<Link> listing_;       ///< how each of a list of beds lies to the next
  int listed_ = nobody;
  bool awaits_dip_ = false;
};

}  // namespace stratarank::prose
