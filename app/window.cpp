#include "application.h"
#include "co2/study/study.h"
#include "command.h"
#include "study/study.h"

namespace stratarank::app {

void open_window(const Arguments& arguments) {
  if (co2::is_storage_study(arguments.file)) {
    or_throw(co2::load_study(arguments.file));
  } else if (!arguments.file.empty()) {
    or_throw(read_document(arguments.file));
  }
  ui::show_window(arguments.file, arguments.example);
}

}  // namespace stratarank::app
