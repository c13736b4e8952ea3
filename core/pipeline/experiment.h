#pragma once

#include "pipeline/pipeline.h"

namespace stratarank {

/// How well known truths are recovered. Shares are of all cases; errors are means over them.
struct Recovery {
  int cases = 0;
  int wells = 0;
  double true_first = 0;
  double true_first_by_paper = 0;
  double clear = 0;
  double clear_and_wrong = 0;
  double none_fits = 0;
  double held_out_rmse = 0;  ///< this and those below, of the true interpretation
  double kriging_rmse = 0;
  double paper_rmse = 0;
  double inferred_log10_rmse = 0;
  double ensemble_mean_log10_rmse = 0;
  double inferred_relative_error = 0;  ///< equation 16
  double ensemble_mean_relative_error = 0;
};

/// The paper's experiment: truths are drawn from each interpretation in turn, apart from the
/// realisations that it learns from, and their heads get 1% noise (equation 8). The study's own
/// heads are not used, only its wells.
[[nodiscard]] Recovery recover_known_truths(const Study& study, const RunOptions& options,
                                            int cases, Store& store, const Job& job);

}  // namespace stratarank
