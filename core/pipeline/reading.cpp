#include "pipeline/reading.h"

#include "geology/scene_stresses.h"
#include "sources/saved_scene.h"

namespace stratarank {

Result<ProseReading> reading_of(const Study& study, const std::string& text) {
  if (study.vocabulary.empty()) return read_prose(text, study.site, study.field);
  return Vocabulary::extended_by(study.vocabulary).transform([&](const Vocabulary& words) {
    return read_prose(text, study.site, study.field, words);
  });
}

Result<std::optional<Node>> edited_scene_of(const Interpretation& interpretation, Problems& notes) {
  if (!interpretation.scene && interpretation.scene_file.empty()) return std::nullopt;
  const auto edited =
      interpretation.scene ? *interpretation.scene : read_document(interpretation.scene_file);
  if (!edited) return std::unexpected(edited.error());
  if (is_made_for(*edited, interpretation.text)) return *edited;
  notes.push_back(
      about(interpretation,
            {"The text of '{}' has changed since its scene was edited, so it is read anew.",
             interpretation.name}));
  return std::nullopt;
}

Result<Scene> scene_of(const Study& study, const Interpretation& interpretation, Problems& notes) {
  const auto& text = interpretation.text;
  const auto edited = edited_scene_of(interpretation, notes);
  if (!edited) return std::unexpected(edited.error());
  if (*edited) {
    for (auto& remark : remarks_on_model_reading(**edited, interpretation.name))
      notes.push_back(about(interpretation, std::move(remark)));
    return read_saved_scene(**edited, study.site,
                            interpretation.scene ? study.file : interpretation.scene_file);
  }
  const auto reading = reading_of(study, text);
  if (!reading) return std::unexpected(reading.error());
  if (!reading->has_geology) {
    return std::unexpected(Problems{
        about(interpretation, {"No geology was found in the text of '{}'. Name a rock, a body such "
                               "as a channel or a fault, or how conductive a part of the site is.",
                               interpretation.name})});
  }
  for (const auto& [use, pattern] :
       {std::pair{Passage::Use::unread, "Not read in '{}': {}."},
        std::pair{Passage::Use::untestable,
                  "Understood in '{}', but not part of the field: {}."}}) {
    const auto words = quote_passages(text, *reading, use);
    if (!words.empty())
      notes.push_back(about(interpretation, {pattern, interpretation.name, words}));
  }
  for (const auto& remark : reading->remarks) notes.push_back(about(interpretation, remark));
  return reading->scene;
}

Result<FlowModel> flow_model_of(const Study& study, const Interpretation& interpretation,
                                const Domain& domain) {
  Problems noted_already;
  return flow_model_of(study, interpretation, domain,
                       scene_of(study, interpretation, noted_already));
}

Result<FlowModel> flow_model_of(const Study& study, const Interpretation& interpretation,
                                const Domain& domain, const Result<Scene>& scene) {
  auto as_set = build_flow_model(study, interpretation.aquifer, domain);
  if (!as_set || interpretation.text.empty() || !scene || scene->inflows.empty()) return as_set;
  const Aquifer stated = with_inflows(interpretation.aquifer, *scene, study.site);
  auto as_stated = build_flow_model(study, stated, domain);
  if (as_stated) return as_stated;
  // A remark on rainfall must not make a complete study incomplete.
  as_set->notes.push_back(
      about(interpretation, {"What '{}' says of recharge or leakage is not simulated. {}",
                             interpretation.name, as_stated.error().front().message}));
  return as_set;
}

}  // namespace stratarank
