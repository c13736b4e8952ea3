#pragma once

namespace stratarank::learning {

/// Refinements of a schedule. With none, the optimiser is plain Adam.
struct OptimiserSettings {
  double weight_decay = 0;      ///< decoupled, and of matrices alone
  double largest_gradient = 0;  ///< its norm is clipped to this; 0 for no limit
  int rising_epochs = 0;        ///< over which the learning rate warms up
  double least_learning_rate = 0;
  int patience = 0;  ///< ends after this many epochs with no new best; 0 never to
  /// Muon: matrices step along their momentum with all its singular values made equal.
  bool orthogonalises = false;
};

}  // namespace stratarank::learning
