#pragma once

#include "prose/phrases.h"

namespace stratarank::prose {

/// Tries each kind of phrase in turn at the next token.
class Chunker {
 public:
  Chunker(const Tokens& tokens, const Site& site, const FieldScale& scale)
      : tokens_(tokens),
        site_(site),
        is_section_(site.view == View::section),
        quantity_(scale.quantity) {}

  std::vector<Phrase> run();

 private:
  using Kind = Phrase::Kind;
  using Relation = Place::Relation;

  // phrases.cpp
  [[nodiscard]] const Token& peek(int ahead = 0) const { return token_at(tokens_, at_ + ahead); }
  const Token& next() { return token_at(tokens_, at_++); }
  bool skip(auto... meanings) { return peek().is_any(meanings...) && (++at_, true); }
  void skip_articles();
  [[nodiscard]] bool sentence_has(auto... meanings) const {
    int ahead = 0;
    while (!peek(ahead).is_any(Role::stop, meanings...)) ++ahead;
    return !peek(ahead).is(Role::stop);
  }
  void begin_sentence();
  std::optional<Phrase> property();
  /// Turns "a tenth" into a ratio before "as permeable" or "of that".
  void read_as_ratio(Description& says);
  std::optional<Phrase> quality();
  std::optional<Phrase> word();

  // chunk_amounts.cpp
  [[nodiscard]] bool is_about(auto... properties) const {
    return ((property_ == properties) || ...);
  }
  [[nodiscard]] bool at_length() const { return peek().is(Role::number) && peek(1).is_length(); }
  /// Reads a number and its unit, in metres.
  Range length();
  bool state_conductivity(Description& says, Range value, Dimension unit) const;
  /// A length, from its unit on: "m thick", "km apart", "m of clay".
  bool extent(Description& says, Range value);
  /// A number with no unit, which takes its meaning from the words before it.
  bool bare_number(Description& says, Range value);
  /// A number with what follows it: "20 m thick", "30%", "1e-4 m/s", "ten times".
  bool amount(Description& says);

  // chunk_modifiers.cpp
  struct Modifiers {
    double intensity = 1;
    double comparison = 0;
    double grain = 0;
    std::optional<Rock> tinge;
  };
  void add_trait(Description& says, const Token& token, const Modifiers& pending);
  /// "eastward-thinning", "fining-upward", "NE-trending".
  bool directed_adjective(Description& says);
  /// Reads one word that qualifies a noun or stands as a predicate.
  bool modifier(Description& says, Modifiers& pending);
  /// Puts a grain size or a tinge that found no rock into the description.
  static void settle(Description& says, const Modifiers& pending);

  // chunk_nouns.cpp
  void add_rock(Description& says, Modifiers& pending);
  void add_thing(Description& says);
  /// Whether "and" or a comma goes on with the same noun: "sand and gravel", "thin, tight beds".
  [[nodiscard]] bool continues_noun(const Description& says) const;
  /// Skips "the trace of" before a noun, and says whether it was there.
  bool skip_locus();
  std::optional<Phrase> noun();
  /// The noun that comes next, which is left unread.
  std::optional<Description> noun_ahead();

  // chunk_regions.cpp
  [[nodiscard]] static Phrase place_of(Description says, bool takes_object = false);
  /// A compass point, or a word for a side of the picture.
  [[nodiscard]] std::optional<double> azimuth_of(const Token& token) const;
  void add_position(Description& says, const Token& token) const;
  /// "north-eastern corner", "upper half", "centre", "top 20 m".
  std::optional<Description> region();
  /// Skips "of the site" after a part of it, and says whether there was one.
  bool skip_of_the_site();
  /// "elsewhere", "on either side", "throughout".
  std::optional<Phrase> rest();
  /// "in the north", "the upper half of", "east of".
  std::optional<Phrase> part();
  /// "near", "between" or "in", before a noun that makes a place of it.
  std::optional<Phrase> preposition();

  // chunk_distances.cpp
  [[nodiscard]] static Phrase interval(double azimuth_deg, Range reach_m);
  /// Skips "to the base of the section" or "to the surface".
  bool skip_to_edge();
  /// Skips "depth", "below ground" or "above sea level" after a length.
  std::optional<Property> datum(bool has_link);
  /// Of a level that has just been read, and that no word calls a depth or an elevation.
  [[nodiscard]] bool must_be_elevation(Range metres, const Token& link) const;
  /// "at 40 m depth", "between elevations 70 and 75 m", "from the surface to 30 m".
  std::optional<Phrase> depth();
  /// "two thirds of the way across".
  std::optional<Phrase> fraction();
  /// "within 300 m of", "600 m from the west end".
  std::optional<Phrase> distance();

  // chunk_ways.cpp
  /// "from top to bottom", which orders a list or tells how far a body reaches.
  std::optional<Phrase> order();
  std::optional<Phrase> way();

  const Tokens& tokens_;
  const Site& site_;
  bool is_section_;
  Quantity quantity_;
  int at_ = 0;
  bool after_verb_ = false;
  bool in_list_ = false;        ///< the sentence lists beds in order
  bool has_listed_ = false;     ///< it has had a comma after a rock
  bool is_respective_ = false;  ///< the sentence pairs off two lists
  int elevation_sign_ = 0;      ///< once the sentence has given one: -1 if it was "below sea level"
  std::optional<Property> property_;  ///< the last that the sentence named
  double last_depth_m_ = 0;
};

}  // namespace stratarank::prose
