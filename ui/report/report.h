#pragma once

#include "pipeline/pipeline.h"
#include "report/figure.h"

namespace stratarank::ui {

/// A finished run, with the study that it was of.
struct Findings {
  std::shared_ptr<const Plan> plan;
  Outcome outcome;
};

/// The latest finished run of a study, from its stored results. Throws BadInput if there is none.
[[nodiscard]] Findings latest_findings(const std::filesystem::path& study);

/// A report's body as HTML that a browser and Qt both lay out. Its images are named by their
/// numbers among the figures.
struct Report {
  QString title;
  QString body;
  std::vector<Figure> figures;
};

[[nodiscard]] Report compose_report(const Findings& findings);

}  // namespace stratarank::ui
