#pragma once

#include "base/node.h"
#include "geology/scene.h"
#include "study/site.h"

namespace stratarank {

/// A scene with the text that it is a reading of.
struct SavedScene {
  std::string text;
  Scene scene;
};

/// With each value held to what a file may have.
[[nodiscard]] Scene within_bounds(Scene scene);

[[nodiscard]] Node scene_to_node(const SavedScene& saved);
[[nodiscard]] Result<SavedScene> scene_from_node(const Node& document, const Site& site,
                                                 const std::filesystem::path& file);

}  // namespace stratarank
