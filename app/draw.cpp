#include "command.h"
#include "services/image_order.h"
#include "study_edit.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

namespace stratarank::app {

void draw(const Arguments& arguments) {
  const Study study = or_throw(load_study(arguments.file));
  const Interpretation& interpretation =
      *or_throw(study.find_interpretation(arguments.interpretation));
  const auto endpoint = or_throw(choose_endpoint(*magic_enum::enum_cast<Service>(arguments.service),
                                                 arguments.address.value_or(""), arguments.model));
  ImageOrder order(endpoint, study, interpretation);
  const int wanted = arguments.count > 0 ? arguments.count : usual_image_count;
  const int requests = order.requests_for(wanted);
  fmt::println(stderr,
               "{} of {} images are here. Requests to {}: {}, each with the outline and this "
               "prompt.\n\n{}\n",
               order.gallery().kept_count(), wanted, endpoint.address, requests, order.prompt());
  if (!arguments.confirmed) return print_notes({{"Nothing was sent. Add --yes to go ahead."}});

  Terminal terminal;
  for (const auto& failure : order.buy(requests, terminal.job()))
    fmt::println(stderr, "{}", failure.text());
  for (const auto& image : order.gallery().images())
    fmt::println("{},{}", image.file.filename().string(), magic_enum::enum_name(image.verdict));
  if (const int missing = order.requests_for(wanted); missing > 0)
    fmt::println(stderr, "Images still missing: {}. The same command asks for only those.",
                 missing);
  edit_in_file(study, interpretation, [&](Node& table) { order.apply_to(table, study.file); });
}

}  // namespace stratarank::app
