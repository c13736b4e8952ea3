#include "application.h"
#include "command.h"
#include "report/exports.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>

namespace stratarank::app {

void export_model(const Arguments& arguments) {
  const auto findings = ui::latest_findings(arguments.file);
  const Study& study = findings.plan->study;
  const auto& cases = study.observations.cases;
  const auto set = arguments.case_name.empty()
                       ? 0
                       : std::ranges::find(cases, arguments.case_name, &Case::name) - cases.begin();
  if (set == std::ssize(cases))
    throw BadInput({{{"There is no case '{}'.", arguments.case_name}, study.file}});
  const auto number = arguments.interpretation.empty()
                          ? findings.outcome.ranking.cases[set].winner()
                          : or_throw(study.find_interpretation(arguments.interpretation)) -
                                study.interpretations.data();
  const auto what = magic_enum::enum_cast<ui::Export>(arguments.format).value();
  ui::with_fonts([&] {
    print_notes(ui::write_export(findings, what, static_cast<int>(number), static_cast<int>(set),
                                 arguments.out));
  });
  if (what == ui::Export::modflow)
    fmt::println("Wrote the model of '{}' to {}", study.interpretations[number].name,
                 arguments.out.string());
}

}  // namespace stratarank::app
