#pragma once

#include "base/random.h"
#include "geology/picture.h"
#include "geology/scene.h"

namespace stratarank {

/// Draws realisations of a scene. Any thread may call `sample`.
class SceneSampler {
 public:
  /// Changes whenever a seed would give another field, so that stored results are not reused.
  static constexpr int version = 1;

  SceneSampler(Scene scene, const Site& site, const Domain& domain);

  [[nodiscard]] Field sample(const Random& stream) const;

 private:
  class Painter;

  Scene scene_;
  Picture picture_;
  std::map<std::string, Anchor> features_;  ///< those that the scene names, in lower case
};

/// The names that a scene's elements refer to, in lower case.
[[nodiscard]] std::vector<std::string> anchors_of(const Scene& scene);

/// Random fields with no geology in them: the baseline that an interpretation has to beat.
[[nodiscard]] Scene structureless_scene(const Site& site, const FieldScale& scale,
                                        Range log10_mean);

}  // namespace stratarank
