#include "application.h"
#include "command.h"
#include "report/exports.h"

namespace stratarank::app {

void report(const Arguments& arguments) {
  const auto findings = ui::latest_findings(arguments.file);
  ui::with_fonts([&] { ui::write_report(findings, arguments.out); });
}

}  // namespace stratarank::app
