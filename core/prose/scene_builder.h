#pragma once

#include "geology/picture.h"
#include "prose/conductivity.h"
#include "prose/shapes.h"

#include <ranges>

namespace stratarank::prose {

struct BuiltScene {
  Scene scene;
  std::vector<std::vector<int>> tokens_of_elements;
  std::vector<std::vector<int>> tokens_of_inflows;
  std::vector<int> read;  ///< tokens that shaped the scene, or that rule something out
  std::vector<int> untestable;
  bool has_geology = false;
};

/// Turns an account into a scene.
class SceneBuilder {
 public:
  SceneBuilder(Account account, const Site& site, const FieldScale& scale)
      : account_(std::move(account)),
        entities_(account_.entities),
        site_(site),
        is_section_(site.view == View::section),
        scale_(scale) {}

  BuiltScene build();

 private:
  struct Part {
    Element element;
    std::vector<int> tokens;
    int rank = 0;
    bool is_cement = false;
  };

  /// The numbers of the real entities, after the first, that fit.
  [[nodiscard]] std::vector<int> those(const std::function<bool(const Entity&)>& fits) const;
  int add_entity(Entity entity) { return account_.add(std::move(entity), site_); }
  [[nodiscard]] std::optional<double> middle_of(int entity) const;
  [[nodiscard]] bool is_in_stack(int entity) const { return std::ranges::contains(stack_, entity); }

  // tidy_account.cpp: what is put in order before any element is made.
  /// "The cover", "the valley": a body that is taken as known, and of which nothing is said, is not
  /// drawn.
  void drop_bare_bodies();
  /// Which entities are real, of what kind, and which are the same.
  void settle_kinds();
  void settle_faults();
  /// Caves follow the joints, and hollows the dunes between which they lie.
  void share_strike();
  /// A map has one layer: the more conductive of two. The other only confines it.
  void flatten_stacking();

  // tidy_groups.cpp
  /// "Sand and clay" becomes sand, with beds or patches of clay in it.
  void separate_mixtures();
  /// In "the beds dip east" or "beds are 10 m thick", the beds are those that other words describe.
  void merge_plain_beds();
  /// "Three sands. The upper lies ...": each member has the rock of its group.
  void share_out_groups();
  /// A rock that is named again, with nothing to set it apart, is the same rock.
  void merge_repeats();
  /// "In the north and the south" is two places, unless a long body runs from one to the other.
  void split_unions();

  // build_trends.cpp
  [[nodiscard]] std::optional<double> azimuth_of_change(int owner,
                                                        const std::vector<int>& stages) const;
  /// The stages of a change with no direction are zones, or just a range of rocks.
  void loosen_stages(int owner, const std::vector<int>& stages);
  void fit_trend(int owner, std::vector<int> stages, double azimuth_deg);
  /// Beds that were all given one range of depths each take a part of it.
  void share_depths(const std::vector<int>& beds);
  /// A trend between two values or rocks runs from one to the other, about their middle.
  void resolve_trends();
  bool add_trend(const Entity& entity, bool is_everywhere);

  // build_structure.cpp
  [[nodiscard]] static bool is_tilted(const Entity& entity);
  /// Sets the dip or the folds, and turns the soundings of each bed into its depths and thinning.
  void set_structure();

  // build_blocks.cpp
  /// The faults of a graben are at its sides, and it lies between them.
  void settle_graben();
  void add_bounding_faults(const Entity& block);
  /// Where a bed is absent, or has a window, the rock next to it takes its place.
  void open_windows();

  // build_strata.cpp
  [[nodiscard]] bool is_bed(const Entity& entity) const;
  /// Lenses and valleys are not beds: they lie in one, or above or below it.
  void unstack_bodies();
  /// Two rocks at one level, one in the west and one in the east, are one bed.
  void join_facies();
  [[nodiscard]] std::vector<int> beds_to_stack() const;
  /// Lists the beds from the top.
  void order_stack();
  /// Puts ground into the stack wherever the stated depths leave room.
  void fill_stack(double first_level);
  void measure_stack();
  void settle_units();

  // build_background.cpp
  [[nodiscard]] double claim_to_background(int number) const;
  /// "Sand in the west and clay in the east" leaves no third rock between them.
  bool choose_among_zones();
  void choose_background();
  /// A rock with no place of its own fills a body that has no rock, or lies beside it.
  void place_loose_rocks();
  /// "Tighter than either", "more permeable than A but less so than B".
  bool bound_by_two(Entity& entity) const;
  /// "The contrast is three orders of magnitude", between the two rocks that differ most.
  void resolve_contrast();
  void resolve_comparisons();
  void set_background();
  [[nodiscard]] static bool describes_texture(const Entity& entity);
  void set_texture();

  // build_values.cpp
  /// How many decades above (+) or below (-) another its comparison puts an entity.
  [[nodiscard]] Range step_of(const Entity& compared) const;
  /// The contrast that a body of this kind has, if nothing is said of it.
  [[nodiscard]] std::optional<std::pair<Range, bool>> usual_value(const Entity& entity, Form form,
                                                                  Range around) const;
  /// An entity's own value, or else a contrast: the one it states, or the usual one of its kind.
  [[nodiscard]] std::optional<std::pair<Range, bool>> value_of(const Entity& entity,
                                                               Form form) const;

  // scene_builder.cpp
  /// Keeps a body inside the thing that it was said to lie in.
  [[nodiscard]] Entity confined(Entity entity) const;
  bool add_element(const Entity& entity, Form form, int rank = 0);
  /// "Fractured", "faulted" and "layered" bring bodies of their own into the thing they describe.
  bool add_implied(const Entity& entity, bool is_everywhere);
  bool add_body(const Entity& entity, int number);
  void draw_entity(int number);
  void add_inflow(const Entity& entity);
  /// Puts the elements in geological order, with each after those that it refers to.
  void finish_elements();
  /// The user is told wherever the scene rests on a guess, or leaves out a stated size or place.
  void withhold_guesses(const std::vector<int>& unordered);
  void mark_unread(const std::vector<int>& tokens);

  Account account_;
  std::deque<Entity>& entities_;
  const Site& site_;
  bool is_section_;
  ConductivityScale scale_;
  std::vector<int> stack_;
  int background_ = nobody;
  std::vector<Part> parts_;
  BuiltScene built_;
};

}  // namespace stratarank::prose
