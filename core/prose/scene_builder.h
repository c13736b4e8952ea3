#pragma once

#include "geology/picture.h"
#include "prose/conductivity.h"
#include "prose/shapes.h"

namespace stratarank::prose {

struct BuiltScene {
  Scene scene;
  std::vector<std::vector<int>> tokens_of_elements;
  std::vector<int> read;  ///< tokens that shaped the scene, or that rule something out
  std::vector<int> untestable;
  bool has_geology = false;
};

/// Turns an account into a scene.
class SceneBuilder {
 public:
  SceneBuilder(Account account, const Site& site, const FieldScale& scale)
      : entities_(std::move(account.entities)),
        stacking_(std::move(account.stacking)),
        site_(site),
        is_section_(site.view == View::section),
        scale_(scale) {
    built_.untestable = std::move(account.untestable);
  }

  BuiltScene build();

 private:
  struct Part {
    Element element;
    std::vector<int> tokens;
    int rank = 0;
    bool is_cement = false;
  };

  [[nodiscard]] static bool is_real(const Entity& entity);
  /// How conductive an entity is, for putting entities in order.
  [[nodiscard]] double rough_value(const Entity& entity) const;
  /// A map has one layer: the more conductive of two. The other only confines it.
  void flatten_stacking();
  /// "Sand and clay" becomes sand, with beds or patches of clay in it.
  void separate_mixtures();
  /// A trend between two values or rocks runs from one to the other, about their middle.
  void resolve_trends();
  /// In "the beds dip east" or "beds are 10 m thick", the beds are those that other words describe.
  void merge_plain_beds();
  /// Lists the stacked beds from the top.
  void order_stack();
  /// "Sand in the west and clay in the east" leaves no third rock between them.
  bool split_between_two_zones();
  void choose_background();
  /// An entity's own value, or else a contrast: the one it states, or the usual one of its kind.
  [[nodiscard]] std::optional<std::pair<Range, bool>> value_of(const Entity& entity,
                                                               Form form) const;
  /// Keeps a body inside the thing that it was said to lie in.
  [[nodiscard]] Entity confined(Entity entity) const;
  bool add_element(const Entity& entity, Form form, int rank = 0);
  /// "Fractured", "faulted" and "layered" bring bodies of their own into the thing they describe.
  bool add_implied(const Entity& entity, bool is_everywhere);
  bool add_trend(const Entity& entity, bool is_everywhere);
  /// A unit's thickness, from the depths that the text gives for it or for the unit below it.
  [[nodiscard]] std::optional<Range> width_from_depths(int number) const;
  void add_entity(int number);
  [[nodiscard]] static bool describes_texture(const Entity& entity);
  void set_texture();
  /// Puts the elements in geological order, with each after those that it refers to.
  void finish_elements();

  std::vector<Entity> entities_;
  std::vector<std::array<int, 2>> stacking_;
  const Site& site_;
  bool is_section_;
  ConductivityScale scale_;
  std::vector<int> stack_;
  int background_ = -1;
  std::vector<Part> parts_;
  BuiltScene built_;
};

}  // namespace stratarank::prose
