#pragma once

#include "co2/pipeline/findings.h"
#include "report/page.h"

namespace stratarank::ui {

/// What one step found, as the window and the report both show it.
struct ResultSection {
  QString title;
  QString headline;
  QStringList remarks;
  Rows table;  ///< the first row is the header
  std::vector<Figure> figures;
};

[[nodiscard]] QString title_of(co2::Step step);
/// Nothing if the step has not been done.
[[nodiscard]] std::optional<ResultSection> section_of(const co2::Findings& findings,
                                                      co2::Step step);

/// Of every step that has been done.
[[nodiscard]] Report compose_report(const co2::Findings& findings);

}  // namespace stratarank::ui
