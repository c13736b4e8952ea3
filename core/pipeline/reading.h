#pragma once

#include "flow/flow_model.h"
#include "prose/reader.h"

namespace stratarank {

/// A text as the built-in reader takes it, with the study's own words if it has any.
[[nodiscard]] Result<ProseReading> reading_of(const Study& study, const std::string& text);

/// The edited scene, if there is one and it was made for this text.
[[nodiscard]] Result<std::optional<Node>> edited_scene_of(const Interpretation& interpretation,
                                                          Problems& notes);
/// That, or else the built-in reader's.
[[nodiscard]] Result<Scene> scene_of(const Study& study, const Interpretation& interpretation,
                                     Problems& notes);

/// With the recharge and leakage that the text states.
[[nodiscard]] Result<FlowModel> flow_model_of(const Study& study,
                                              const Interpretation& interpretation,
                                              const Domain& domain);
/// The same, for a text that has been read already.
[[nodiscard]] Result<FlowModel> flow_model_of(const Study& study,
                                              const Interpretation& interpretation,
                                              const Domain& domain, const Result<Scene>& scene);

/// A message placed at an interpretation in its study file.
[[nodiscard]] inline Problem about(const Interpretation& interpretation, Message message) {
  return {std::move(message), interpretation.origin.file, interpretation.origin.row};
}

}  // namespace stratarank
