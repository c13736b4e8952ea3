#include "base/files.h"
#include "base/text.h"
#include "command.h"
#include "import/well_table.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

namespace stratarank::app {
namespace {

void print_header(bool has_cases) { fmt::println("name,x,y,head{}", has_cases ? ",case" : ""); }

std::string case_cell(bool has_cases, const std::string& name) {
  return has_cases ? "," + csv_cell(name) : "";
}

void print_wells_of(const Study& study) {
  const bool has_cases = study.observations.has_named_cases;
  print_notes(study.notes);
  print_header(has_cases);
  for (const auto& set : study.observations.cases)
    print_heads(study, set.wells(), set.heads(), case_cell(has_cases, set.name));
}

}  // namespace

void wells(const Arguments& arguments) {
  if (extension_of(arguments.file) == ".toml")
    return print_wells_of(or_throw(load_study(arguments.file)));

  const auto table = or_throw(read_well_table(
      {.file = arguments.file,
       .locations = arguments.locations,
       .table = {.sheet = arguments.sheet,
                 .decimal = magic_enum::enum_cast<DecimalMark>(arguments.decimal)}}));
  print_notes(table.notes);
  print_header(table.has_cases);
  for (const auto& well : table.values) {
    const Point position = well.place.unit_m.value_or(1) * well.place.position;
    fmt::println("{},{:.12g},{:.12g},{:.12g}{}", csv_cell(well.name), position.x, position.y,
                 well.value, case_cell(table.has_cases, well.case_name));
  }
}

}  // namespace stratarank::app
