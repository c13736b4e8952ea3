#pragma once

#include "base/geometry.h"
#include "base/problem.h"

namespace stratarank {

/// Shapes in the coordinates of their file.
struct Layer {
  Shapes shapes;
  std::string crs;  ///< empty if the file states none
};

/// Attribute names, each with the values that it may have. Letter case is ignored.
using Selection = std::map<std::string, std::vector<std::string>>;

[[nodiscard]] bool is_vector_file(const std::filesystem::path& path);

/// Reads a Shapefile, GeoJSON, GeoPackage, KML, DXF or Surfer BLN file. A closed line is a polygon.
/// Each shape has the name of its layer as the attribute "layer".
[[nodiscard]] Result<Layer> read_layer(const std::filesystem::path& path);

[[nodiscard]] Result<Layer> select(Layer layer, const Selection& selection,
                                   const std::filesystem::path& path);

/// Joins polygons that touch or overlap, and leaves out points and lines.
[[nodiscard]] Result<Shapes> merge_polygons(const Shapes& shapes,
                                            const std::filesystem::path& path);

/// The parts of merged polygons that lie in an extent.
[[nodiscard]] Shapes clip_polygons(const Shapes& polygons, const Extent& extent);

}  // namespace stratarank
