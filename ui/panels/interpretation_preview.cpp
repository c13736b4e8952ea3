#include "panels/interpretation_preview.h"

#include "flow/gridding.h"
#include "geology/scene_file.h"
#include "pipeline/reading.h"
#include "report/site_maps.h"
#include "services/model_reader.h"
#include "study/study_parts.h"

namespace stratarank::ui {
namespace {

void read_text(const Study& study, const Interpretation& interpretation,
               InterpretationPreview& preview) {
  Problems notes;
  if (const auto edited = edited_scene_of(interpretation, notes).value_or(std::nullopt)) {
    preview.scene = *edited;
    preview.is_edited = true;
  } else if (const auto understood = scene_of(study, interpretation, notes)) {
    preview.scene = scene_to_node({preview.text, *understood});
  }
  preview.passages = preview.scene.find("read_by")
                         ? passages_cited(preview.scene, preview.text)
                         : reading_of(study, preview.text).value_or(ProseReading{}).passages;
}

/// Coarse enough to follow the typing, whatever grid the study asks for.
Domain coarse_domain(Site site) {
  constexpr int cells = 6000;
  site.columns_and_rows.reset();
  site.cell_size_m.reset();
  return or_throw(build_domain(site, {}, cells));
}

}  // namespace

InterpretationPreview preview_of(const Study& study, const Node& table, std::uint64_t seed) {
  constexpr int sample_count = 6;
  InterpretationPreview preview;
  Study scratch;
  Section section(table, study.file, preview.problems);
  const Interpretation interpretation = read_sources(section, scratch);
  preview.text = interpretation.text;
  if (interpretation.source == Interpretation::Source::text)
    read_text(study, interpretation, preview);
  if (interpretation.source == Interpretation::Source::drawn_images)
    preview.drawn = GalleryPanel::items_of(study, interpretation);

  Problems notes;
  const Domain domain = coarse_domain(study.site);
  const auto ensemble =
      collect(ensemble_of(study, interpretation, domain, seed, notes), preview.problems);
  if (ensemble) preview.samples = sample_figure(study, domain, *ensemble, sample_count);
  return preview;
}

}  // namespace stratarank::ui
