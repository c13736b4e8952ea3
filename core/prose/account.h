#pragma once

#include "prose/description.h"
#include "study/site.h"

#include <deque>
#include <functional>

namespace stratarank::prose {

/// A thing that the text speaks of, however often.
struct Entity : Description {
  std::string name;  ///< unique, so that places can refer to it
  int number = nobody;
  int host = nobody;  ///< the entity that it lies in
  /// What it is more (1) or less (-1) conductive than. `comparison` is with the first.
  std::vector<std::pair<int, double>> compared_with;
  int station_of = nobody;     ///< the entity whose gradual change it is a stage of
  int twin_of = nobody;        ///< the same rock, on the other side of a bed
  std::string flanks;          ///< the name of a body that it lies beside, however far it reaches
  bool is_origin = false;      ///< of a station: the change starts from it
  bool is_part = false;        ///< it is its host, where that differs from the rest
  bool is_background = false;  ///< other things lie in it
  bool is_interbedded = false;
  bool is_incidental = false;  ///< named only in speaking of water, or as a cover
  bool is_pinned = false;      ///< a bed that lies above or below some body
  bool is_gone = false;        ///< merged into another

  /// Whether it is a rock or a structure that the text affirms.
  [[nodiscard]] bool is_real() const {
    return !is_negated && !is_gone && !is_foreign() && !(is(Thing::unnamed) && !has_conductivity());
  }
};

/// What a text says, with its sentences taken apart and its references followed.
struct Account {
  std::deque<Entity> entities;               ///< the first is the aquifer as a whole
  std::vector<std::array<int, 2>> stacking;  ///< an upper entity, and a lower one
  std::vector<int> untestable;  ///< tokens that were understood, but say nothing of the field

  /// Adds an entity, with a number after its name if another or a feature has that name.
  int add(Entity entity, const Site& site);
  /// Moves all that is said of one entity, and every reference to it, to another.
  void merge(int from, int into);
  /// Has every bed that lies above or below one entity do so to another.
  void restack(int from, int into);
  [[nodiscard]] bool is_stacked(int entity) const;
  [[nodiscard]] bool has_parts(int entity) const;
  /// The beds, each after all that lie on it. `level` orders those that the text does not.
  [[nodiscard]] std::vector<int> from_the_top(std::vector<int> beds,
                                              const std::function<double(int)>& level) const;
  [[nodiscard]] std::vector<int> stacked() const;
};

}  // namespace stratarank::prose
