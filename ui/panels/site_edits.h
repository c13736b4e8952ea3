#pragma once

#include "document.h"
#include "import/tracing.h"

// What the site page does to the document. An address returned is that of the thing made.
namespace stratarank::ui {

enum class Tool { select, outline, zone, line, edge, river, recharge, pumping, control_point };

/// Points in metres as the study file has them, rounded to what a mouse can mean.
[[nodiscard]] Node coordinates(Path points, const Site& site);

void set_outline(Node& root, const Node& outline);
Address add_drawn(Node& root, Tool tool, const Path& points, const Site& site);
/// Whether a file that the user offers is best taken for wells.
[[nodiscard]] bool is_well_table(const Node& root, const std::filesystem::path& file);
/// A picture goes under the map. The first polygons are the outline, and later shapes are features.
Address add_file(Node& root, const std::filesystem::path& file);
Address add_stress(Node& root, const std::string& kind, Node table = {});
/// Takes the outline, zones and lines of a traced picture into the study, where they can be edited.
void adopt_tracing(Node& root, const Tracing& traced, const Site& site);
/// Renames a feature wherever a boundary or a source names it.
void rename_feature(Node& root, const std::string& from, const std::string& to);
/// Moves a stress to an interpretation or, with -1, to the study.
Address give_to(Node& root, const Address& stress, int interpretation);

/// The key that holds the points of the table at an address; empty if they cannot be dragged.
[[nodiscard]] std::string points_key(const Node& root, const Address& address);
/// The shapes of the table at an address, in metres.
[[nodiscard]] Shapes shapes_at(const Study& study, const Address& address);

}  // namespace stratarank::ui
