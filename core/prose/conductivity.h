#pragma once

#include "prose/description.h"
#include "study/site.h"

namespace stratarank::prose {

/// Turns rocks and words such as "tight" into values of the field. The natural range of
/// conductivities is mapped onto the study's `log10_range`; a stated value is kept as it is.
class ConductivityScale {
 public:
  explicit ConductivityScale(const FieldScale& scale) : range_(scale.log10_range) {}

  [[nodiscard]] Range of_level(double level) const;
  /// The step, in decades, that "more permeable" (1) or "tighter" (-1) stands for.
  [[nodiscard]] Range of_comparison(double comparison) const;
  /// Nothing if the description only compares, or is silent.
  [[nodiscard]] std::optional<Range> of(const Description& description) const;
  [[nodiscard]] double span() const { return range_.span(); }

 private:
  [[nodiscard]] Range from_natural(Range log10_k) const;

  Range range_;
};

}  // namespace stratarank::prose
