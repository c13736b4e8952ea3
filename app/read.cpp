#include "command.h"
#include "geology/scene_file.h"
#include "pipeline/reading.h"
#include "services/model_reader.h"
#include "sources/saved_scene.h"
#include "study_edit.h"
#include "terminal.h"

namespace stratarank::app {
namespace {

void read_by_service(const Arguments& arguments, const Study& study,
                     const Interpretation& interpretation) {
  if (arguments.save && interpretation.scene &&
      is_made_for(*interpretation.scene, interpretation.text)) {
    throw BadInput({{{"'{}' has a scene already, which may hold edits. Remove it to save another.",
                      interpretation.name},
                     study.file,
                     interpretation.scene->line}});
  }
  const auto endpoint =
      or_throw(choose_endpoint(Service::chat, *arguments.address, arguments.model));
  const Node scene = read_with_model(endpoint, interpretation.text, study.site, study.field, {});
  for (const auto& remark : remarks_on_model_reading(scene, interpretation.name))
    print_notes({{remark}});
  fmt::print("{}", format_toml(scene));
  if (arguments.save)
    edit_in_file(study, interpretation, [&](Node& table) { table.set("scene", scene); });
}

}  // namespace

void read(const Arguments& arguments) {
  const Study study = or_throw(load_study(arguments.file));
  const Interpretation& interpretation =
      *or_throw(study.find_interpretation(arguments.interpretation));
  if (!interpretation.images.empty())
    throw BadInput(
        {{{"'{}' takes its fields from pictures, so it has no scene.", interpretation.name},
          study.file}});
  if (arguments.address) return read_by_service(arguments, study, interpretation);
  Problems notes;
  const Scene scene = or_throw(scene_of(study, interpretation, notes));
  print_notes(notes);
  fmt::print("{}", format_toml(scene_to_node({interpretation.text, scene})));
}

}  // namespace stratarank::app
