#include "pipeline/preset.h"

namespace stratarank {

Preset preset_of(PresetName name) {
  if (name == PresetName::paper) {
    return {.name = name,
            .realisations = 1600,
            .cells = 128 * 128,
            .architecture = {.image_side = 256, .pixels = 256 * 256, .latent = 128},
            .autoencoder = {.epochs = 3000,
                            .batch = 32,
                            .learning_rate = 1e-4,
                            .validation_share = 0.2,
                            .warm_up_epochs = 100},
            .inverse = {.epochs = 2000,
                        .batch = 32,
                        .learning_rate = 1e-4,
                        .validation_share = 50.0 / 1600,
                        .samples_an_epoch = 500}};
  }
  const bool is_quick = name == PresetName::quick;
  return {.name = name,
          .realisations = is_quick ? 400 : 1600,
          .cells = is_quick ? 64 * 64 : 128 * 128,
          .architecture = {.pixels = is_quick ? 32 * 32 : 56 * 56,
                           .hidden = is_quick ? 128 : 256,
                           .latent = is_quick ? 16 : 32},
          .autoencoder = {.epochs = is_quick ? 30 : 60,
                          .batch = is_quick ? 32 : 64,
                          .learning_rate = 1e-3,
                          .decays = true,
                          .validation_share = 0.1,
                          .warm_up_epochs = 10},
          .inverse = {.epochs = is_quick ? 30 : 60,
                      .batch = is_quick ? 32 : 64,
                      .learning_rate = 2e-3,
                      .decays = true,
                      .validation_share = 0.1}};
}

}  // namespace stratarank
