#pragma once

#include "prose/cast.h"
#include "prose/syntax.h"

#include <map>

namespace stratarank::prose {

[[nodiscard]] Account give_account(const std::vector<Sentence>& sentences, const Site& site);

/// Branches that are heard together.
using Parts = std::vector<const Branch*>;

/// One thing that is said of one entity. "The aquifer is sand in the west and clay in the east" has
/// one subject and two of these.
struct Remark {
  int about = the_aquifer;
  std::optional<Property> property;  ///< that it gives the value of
  const Branch* verb = nullptr;
  bool is_defining = false;    ///< it tells what a new thing is, and not how a part of it differs
  bool is_contrasted = false;  ///< it is one of several on different places
  bool is_loose = false;       ///< it names a property, and not whose it is
  int governor = nobody;       ///< what the noun that it describes was said of
  double sense = 0;            ///< of the comparison that "than" completes
  Description says;

  [[nodiscard]] bool has_verb(auto... meanings) const {
    return verb && verb->token.is_any(meanings...);
  }
  [[nodiscard]] bool is_denied() const { return verb && verb->is_negated; }
};

/// How the entity of a remark lies to some nouns.
struct Tie {
  Link link = Link::in;
  bool is_inverse = false;  ///< as in the passive: it is they that lie so to it
  const Branch* word = nullptr;
  Parts objects;
};

/// Walks the clauses of a text, and files what each says under the entity that it speaks of.
class Listener {
 public:
  explicit Listener(const Site& site)
      : is_section_(site.view == View::section), site_(site), cast_(site) {}

  Account run(const std::vector<Sentence>& sentences);

 private:
  using Kind = Phrase::Kind;

  /// What holds throughout one clause.
  struct Context {
    int first_entity = 0;  ///< the number of the first that the clause brought in
    int antecedent = nobody;
    int subject = nobody;
    int last_subject = nobody;
    int partner = nobody;     ///< the other of two subjects that something separates
    Description setting;      ///< the place that it speaks of
    bool is_foreign = false;  ///< it speaks of water, and not of rock
    bool has_place = false;
    bool has_outline = false;  ///< it gives a size or a course
    bool is_fronted = false;   ///< a link comes before its subject
    bool is_stacking = false;  ///< it puts one thing above another
    double probability = 1;
  };

  // hear_clauses.cpp
  [[nodiscard]] bool is_new(int entity) const { return entity >= first_of_sentence_; }
  void set_aside(const std::vector<int>& tokens) { cast_.account.untestable.append_range(tokens); }
  /// Takes in the places before a subject, and gives back the rest.
  Parts hear_opening(const Clause& clause);
  /// Gives the clause's place to the things that it brought in.
  void spread_setting(const Clause& clause);
  void hear_clause(const Clause& clause, Context context);
  void hear_relatives(const Branch& branch, int antecedent);
  void order_list();

  // hear_subjects.cpp
  /// Whose property it is, and what else is said of it.
  std::vector<Remark> owners_of(const Branch& property, Parts& held);
  std::vector<Remark> hear_subjects(const Clause& clause, Parts& held);

  // hear_nouns.cpp
  /// A noun with all that "of" adds to it. Its other branches are added to `parts`.
  Description composed(const Branch& noun, Parts& parts);
  void add_owner(Description& noun, const Branch& owner, Parts& parts);
  [[nodiscard]] Description mention_of(const Description& noun, int entity) const;
  /// The entities that a noun means, which may be new. `governor` is what it was said of.
  std::vector<int> hear_noun(const Branch& noun, int governor = nobody,
                             const Description& more = {});
  [[nodiscard]] bool is_own_thing(const Remark& remark, const Description& noun,
                                  bool has_others) const;
  void hear_complement(Remark& remark, const Branch& noun, Parts& later, bool has_others);

  // references.cpp
  [[nodiscard]] int last_mentioned(const std::function<bool(const Entity&)>& fits) const;
  [[nodiscard]] std::vector<int> meant_by_pronoun(const Branch& pronoun, int other_than) const;
  /// "The lower aquifer", "the top unit", of those that the text has put in order.
  [[nodiscard]] int bed_at_tier(const Description& noun) const;
  [[nodiscard]] int known_in_general(const Description& noun) const;
  [[nodiscard]] int known_as(const Description& noun, bool is_subject, bool is_located) const;
  int split_off_member(const Description& noun);
  void merge(int from, int into);

  // hear_remarks.cpp
  /// Hears what is said of an entity, one place at a time. Returns the entity that it ends on.
  int describe(const Remark& about, const Parts& parts);
  int hear_remark(Remark remark, const Parts& parts);
  /// "Gouge makes it a barrier" is about the fault, which the gouge is a part of.
  void hear_result(Remark& remark, Parts& parts);
  void hear_quality(Remark& remark, const Branch& quality);
  void hear_property(const Remark& remark, const Branch& property);

  // hear_filing.cpp
  /// What is said of a part of a known thing makes a zone within it; all else belongs to the thing.
  int file(Remark remark);
  int file_part(int host, const Description& says);
  /// "Clay is absent" denies the clay; "clay is absent in the north" only keeps it from there.
  void file_absence(int entity, Description says);

  // hear_places.cpp
  /// The names that a noun stands for as the anchor of a place; or else the side that it is on.
  std::vector<std::string> anchors_for(const Branch& noun, Description& unnamed);
  Description anchored(Description where, const Parts& objects, const Token& link);
  Description locate(const Branch& place);
  /// The place that a noun is: a mapped area, or a part of the site.
  [[nodiscard]] std::optional<Description> as_place(const Branch& noun) const;
  void hear_place(Remark& remark, Description where, bool is_negated = false);
  /// Takes out of `parts` each depth or thickness that is given for one point of a section.
  void hear_soundings(Remark& remark, Parts& parts);

  // hear_courses.cpp
  /// The azimuth of a way, which "toward the hills in the west" has too.
  std::optional<double> azimuth_of(const Branch& way);
  /// Takes out of `parts` the two ends of "from the northern edge to the spring".
  void hear_ends(Remark& remark, Parts& parts);
  void hear_way(Remark& remark, const Branch& way);
  /// Takes out of `parts` the side and the size of a fault's throw.
  void hear_throw(Remark& remark, Parts& parts);

  // hear_changes.cpp
  [[nodiscard]] std::optional<Change> change_in(const Remark& remark, Change change) const;
  void hear_stage(int owner, const Branch& stage, const Description& where, bool is_origin);
  /// Takes the stages of a change out of `parts`, and says whether there were any.
  bool hear_stages(Remark& remark, Parts& parts, int owner);
  /// Makes the remark one on the property that a part names.
  void take_changing_property(Remark& remark, Parts& parts, const Branch& part);
  /// False if the change is toward a place that cannot be found.
  bool hear_trend(Remark& remark, Parts& parts, const Branch* way, std::optional<double> azimuth,
                  double strength);
  void hear_thinning(Remark& remark, Parts& parts, Change change, const Branch* way,
                     std::optional<double> azimuth);
  /// Takes out of `parts` all that tells of a gradual change.
  void hear_change(Remark& remark, Parts& parts);

  // hear_ties.cpp
  /// Takes the links and objects out of `parts`.
  std::vector<Tie> ties_in(const Remark& remark, Parts& parts) const;
  bool hear_tie_as_place(Remark& remark, const Tie& tie);
  void hear_comparison(int compared, const Tie& tie, double sense);
  void hear_ties(int source, const Remark& remark, const std::vector<Tie>& ties,
                 const Description& where);

  // hear_fillings.cpp
  /// "Gravel fills a valley", "the fault is smeared with clay".
  bool hear_tie_as_filling(Remark& remark, const Tie& tie, Parts& later);

  // relations.cpp
  void stack(int upper, int lower);
  int twin_of(int entity);
  /// Puts a bed between two others, or between two of one rock.
  bool put_between(int middle, const std::vector<int>& outer);
  void separate(int divider, const std::vector<int>& divided);
  void flank(int source, int object, Link link);
  void put_in(int guest, int host);
  /// Says whether the relation tells anything.
  bool relate(int source, Link link, int object);

  bool is_section_;
  const Site& site_;
  Cast cast_;
  Context context_;
  std::map<const Branch*, std::vector<int>> heard_;  ///< so that two subjects share their objects
  std::deque<Branch> rewritten_;  ///< nouns that were heard with some of their words left out
  std::vector<int> mentions_;
  int topic_ = the_aquifer;                 ///< "it"
  std::optional<Property> topic_property_;  ///< if "it" is a property of the topic
  Description last_place_;                  ///< "there"
  std::string last_anchor_;
  int first_of_sentence_ = 1;
  std::optional<std::size_t> list_start_;   ///< among the mentions, while a list goes on
  std::optional<double> list_azimuth_deg_;  ///< the way that it runs
};

/// Whether a clause has such a branch outside its nouns, or just behind its subject.
[[nodiscard]] bool has_part(const Clause& clause, const std::function<bool(const Branch&)>& fits);

/// The branches as parts.
[[nodiscard]] Parts parts_of(const std::vector<Branch>& branches);

}  // namespace stratarank::prose
