#pragma once

#include "learning/learning.h"

namespace stratarank {

enum class PresetName { quick, standard, paper };

/// How much work a run does.
struct Preset {
  PresetName name = PresetName::standard;
  int realisations = 0;
  int cells = 0;                        ///< active ones, unless the study sets its grid
  learning::Architecture architecture;  ///< a dense VAE's `pixels` is the number aimed at
  learning::Schedule autoencoder;
  learning::Schedule inverse;
};

[[nodiscard]] Preset preset_of(PresetName name);

}  // namespace stratarank
