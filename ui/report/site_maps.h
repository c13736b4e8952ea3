#pragma once

#include "pipeline/pipeline.h"
#include "report/map.h"

namespace stratarank::ui {

/// The outline, features, boundaries, sources and wells of a study.
[[nodiscard]] MapPanel site_map(const Study& study, const Ink& ink);

/// The inferred fields of one case on one scale, with head contours and residuals.
struct FieldMaps {
  std::vector<MapPanel> panels;
  Range log10_range;
  double largest_residual = 0;  ///< these two in the study's unit of head
  double contour_step = 0;
};

/// Solves each field, so it belongs on a worker thread.
[[nodiscard]] FieldMaps field_maps(const Plan& plan, const Outcome& outcome, int case_number);
[[nodiscard]] Figure field_key(const Study& study, const FieldMaps& maps);
/// The panels from `first` to before `end`, with their key.
[[nodiscard]] Figure field_figure(const Study& study, const FieldMaps& maps, std::size_t first,
                                  std::size_t end);
[[nodiscard]] Figure site_figure(const Study& study);

/// The first few realisations of an ensemble.
[[nodiscard]] Figure sample_figure(const Study& study, const Domain& domain,
                                   const Ensemble& ensemble, int count);

}  // namespace stratarank::ui
