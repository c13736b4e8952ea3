#include "application.h"
#include "command.h"
#include "study/study.h"

namespace stratarank::app {

void open_window(const Arguments& arguments) {
  if (!arguments.file.empty()) or_throw(read_document(arguments.file));
  ui::show_window(arguments.file, arguments.example);
}

}  // namespace stratarank::app
