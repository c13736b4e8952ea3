#pragma once

#include "panels/gallery_panel.h"
#include "prose/reader.h"
#include "report/figure.h"

namespace stratarank::ui {

/// How one interpretation is read, and what it looks like.
struct InterpretationPreview {
  std::string text;
  std::vector<Passage> passages;
  Node scene;
  bool is_edited = false;
  std::optional<std::vector<GalleryPanel::Item>> drawn;
  Figure samples;
  Problems problems;
};

/// Of an interpretation's table as it stands, which the document's own reading lags behind. Draws
/// realisations, so it belongs on a worker thread.
[[nodiscard]] InterpretationPreview preview_of(const Study& study, const Node& table,
                                               std::uint64_t seed);

}  // namespace stratarank::ui
