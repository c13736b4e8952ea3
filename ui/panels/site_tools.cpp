#include "panels/site_tools.h"

namespace stratarank::ui {

std::vector<ToolEntry> tool_entries() {
  using Gesture = MapEditor::Gesture;
  const QString corners = QObject::tr(
      "Click each corner. Double-click or press Enter to finish, Backspace to take one back, "
      "Esc to cancel.");
  return {
      {Tool::select, Gesture::select, QObject::tr("Select"),
       QObject::tr("Click to select, drag to pan, scroll to zoom. Drag a corner to move it, "
                   "double-click an edge to add one, right-click to remove one."),
       ""},
      {Tool::outline, Gesture::polygon, QObject::tr("Outline"), corners, ""},
      {Tool::zone, Gesture::polygon, QObject::tr("Zone"), corners, "name"},
      {Tool::line, Gesture::line, QObject::tr("Fault or contact"), corners, "name"},
      {Tool::edge, Gesture::two_points, QObject::tr("Boundary"),
       QObject::tr("Click the two ends of a stretch of the edge where water enters or leaves."),
       "head"},
      {Tool::river, Gesture::line, QObject::tr("River"), corners, "stage"},
      {Tool::recharge, Gesture::polygon, QObject::tr("Recharge"), corners, "rate"},
      {Tool::pumping, Gesture::point, QObject::tr("Pumping"),
       QObject::tr("Click where the well is."), "extraction"},
      {Tool::control_point, Gesture::point, QObject::tr("Control point"),
       QObject::tr(
           "Click a point of the picture whose coordinates you know. Two place the picture; three "
           "also correct its skew."),
       ""}};
}

ToolEntry entry_of(Tool tool) { return tool_entries()[static_cast<std::size_t>(tool)]; }

}  // namespace stratarank::ui
