#pragma once

#include "prose/phrases.h"

namespace stratarank::prose {

/// Tries each kind of phrase in turn at the next token.
class Chunker {
 public:
  Chunker(const std::vector<Token>& tokens, const Site& site, const FieldScale& scale)
      : tokens_(tokens),
        is_section_(site.view == View::section),
        height_m_(site.extent.height()),
        top_m_(site.extent.high.y),
        quantity_(scale.quantity) {}

  std::vector<Phrase> run();

 private:
  using Kind = Phrase::Kind;
  using Relation = Place::Relation;

  [[nodiscard]] const Token& peek(int ahead = 0) const;
  const Token& next() { return tokens_[at_++]; }
  bool skip(auto... meanings) { return peek().is_any(meanings...) && (++at_, true); }
  void skip_articles();
  /// Whether a word for a part gives its size, as "half" does and "part" does not.
  static bool gives_share(const Token& part) {
    return part.value.low != look_up("part")->value.low;
  }
  /// A compass point, or a word for a side of the picture.
  [[nodiscard]] std::optional<double> azimuth_of(const Token& token) const;
  /// "north-eastern corner", "upper half", "centre".
  std::optional<Description> region();
  /// Skips "of the site" after a part of it, and says whether there was one.
  bool skip_of_the_site();
  /// Whether "of the silt plain" follows, which both places a thing and names its surroundings.
  bool of_a_terrain();
  /// A noun that a place refers to. Any word may name a place that the study lacks.
  std::optional<Description> anchor();
  std::optional<Phrase> anchored(Kind kind, const Place& place, int anchors = 1);
  /// "between elevations 70 and 75 m", "at an elevation of 70 m".
  std::optional<Phrase> elevations();
  /// In a section: "at 40 m depth", "between 800 and 1000 m", "600 m from the west end".
  std::optional<Phrase> interval();
  std::optional<Phrase> way();
  std::optional<Phrase> place();
  void state_conductivity(Description& says, Range value, Dimension unit) const;
  /// A length, from its unit on: "m thick", "km apart", "m of clay".
  bool extent(Description& says, Range value, bool may_be_offset);
  /// A number with what follows it: "20 m thick", "30%", "1e-4 m/s", "ten times".
  bool amount(Description& says);

  struct Modifiers {
    double intensity = 1;
    double comparison = 0;
    double grain = 0;
    std::optional<Rock> tinge;
  };

  void add_trait(Description& says, const Token& token, const Modifiers& pending);
  /// Reads one word that qualifies a noun or stands as a predicate.
  bool modifier(Description& says, Modifiers& pending);
  static void add_rock(Description& says, const Token& token, Modifiers& pending);
  /// Whether "and" or a comma goes on with the same noun: "sand and gravel", "thin, tight beds".
  [[nodiscard]] bool continues_noun(const Description& says) const;
  std::optional<Phrase> noun();
  std::optional<Phrase> quality();
  std::optional<Phrase> word();

  const std::vector<Token>& tokens_;
  bool is_section_;
  double height_m_;
  double top_m_;
  Quantity quantity_;
  int at_ = 0;
  bool after_verb_ = false;
  std::optional<Property> property_;  ///< the last that the sentence named
  std::vector<Phrase> phrases_;
};

}  // namespace stratarank::prose
