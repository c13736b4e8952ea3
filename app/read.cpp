#include "command.h"
#include "geology/scene_file.h"
#include "pipeline/plan.h"
#include "terminal.h"

namespace stratarank::app {

void read(const Arguments& arguments) {
  const Study study = or_throw(load_study(arguments.file));
  const Interpretation& interpretation =
      *or_throw(study.find_interpretation(arguments.interpretation));
  if (!interpretation.images.empty())
    throw BadInput({{{"'{}' has images, and no text to read.", interpretation.name}, study.file}});
  Problems notes;
  const Scene scene = or_throw(scene_of(study, interpretation, notes));
  print_notes(notes);
  fmt::print("{}", format_toml(scene_to_node({interpretation.text, scene})));
}

}  // namespace stratarank::app
