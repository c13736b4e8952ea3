#pragma once

#include "panels/site_edits.h"
#include "views/map_editor.h"

namespace stratarank::ui {

/// A drawing tool as the user meets it.
struct ToolEntry {
  Tool tool;
  MapEditor::Gesture gesture;
  QString name;
  QString hint;
  const char* first_setting;  ///< the key to type in once the shape is drawn
};

/// In the order of `Tool`.
[[nodiscard]] std::vector<ToolEntry> tool_entries();
[[nodiscard]] ToolEntry entry_of(Tool tool);

}  // namespace stratarank::ui
