#include "import/layer.h"

#include "base/files.h"
#include "base/text.h"
#include "import/frame.h"
#include "import/gdal_access.h"
#include "import/text_file.h"

#include <ogrsf_frmts.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

using Attributes = std::map<std::string, std::string>;

Path path_of(const OGRSimpleCurve& curve) {
  Path path;
  for (const auto& point : curve) path.push_back({point.getX(), point.getY()});
  return path;
}

Shape shape_of(Path path, const Attributes& attributes) {
  const bool closed = path.size() > 3 && path.front() == path.back();
  const auto kind = path.size() == 1 ? Shape::Kind::point
                    : closed         ? Shape::Kind::polygon
                                     : Shape::Kind::line;
  return {kind, {std::move(path)}, attributes};
}

void add_shapes(const OGRGeometry& geometry, const Attributes& attributes, Shapes& shapes) {
  if (geometry.IsEmpty()) return;
  const auto type = wkbFlatten(geometry.getGeometryType());
  if (geometry.hasCurveGeometry()) {
    add_shapes(*std::unique_ptr<OGRGeometry>(geometry.getLinearGeometry()), attributes, shapes);
  } else if (type == wkbPoint) {
    shapes.push_back(
        shape_of({{geometry.toPoint()->getX(), geometry.toPoint()->getY()}}, attributes));
  } else if (type == wkbLineString) {
    shapes.push_back(shape_of(path_of(*geometry.toLineString()), attributes));
  } else if (type == wkbPolygon) {
    Shape shape{Shape::Kind::polygon, {}, attributes};
    for (const auto* ring : *geometry.toPolygon()) {
      if (!ring->IsEmpty()) shape.paths.push_back(polygon(path_of(*ring)).paths.front());
    }
    shapes.push_back(std::move(shape));
  } else if (OGR_GT_IsSubClassOf(type, wkbGeometryCollection)) {
    for (const auto* part : *geometry.toGeometryCollection()) add_shapes(*part, attributes, shapes);
  }
}

/// Surfer's blanking file: a line with the count of points, a flag and perhaps a name; the points.
Result<Layer> read_blanking_file(const fs::path& path) {
  const auto text = read_text(path);
  if (!text) return std::unexpected(text.error());
  Layer layer;
  Path points;
  Attributes attributes;
  double expected = 0;
  int row = 0;
  for (const auto line : std::views::split(*text, '\n')) {
    ++row;
    const auto cells = split(std::string_view(line), " \t,;\"");
    if (cells.empty()) continue;
    const auto first = to_number(cells[0]);
    if (expected == 0) {
      if (!first || *first < 1 || *first != std::floor(*first)) {
        return refuse("A count of points should stand here.", path, row);
      }
      expected = *first;
      attributes["name"] = joined(std::vector(std::from_range, cells | std::views::drop(2)), " ");
      continue;
    }
    const auto second = cells.size() == 2 || cells.size() == 3 ? to_number(cells[1]) : std::nullopt;
    if (!first || !second) {
      return refuse("An x and a y, with decimal points, should stand here.", path, row);
    }
    points.push_back({*first, *second});
    if (--expected == 0) layer.shapes.push_back(shape_of(std::exchange(points, {}), attributes));
  }
  if (expected > 0) return refuse({"The file ends {} points too soon.", expected}, path);
  return layer;
}

Result<Layer> read_with_gdal(const fs::path& path) {
  constexpr std::uintmax_t most_bytes = 2'000'000'000;
  const auto dataset = check_file(path, most_bytes).and_then([&] {
    return open_dataset(path, GDAL_OF_VECTOR,
                        {"ESRI Shapefile", "GeoJSON", "ESRIJSON", "GPKG", "KML", "DXF"});
  });
  if (!dataset) return std::unexpected(dataset.error());
  Layer layer;
  CPLErrorReset();
  for (auto* source : (*dataset)->GetLayers()) {
    const auto crs = crs_text(source->GetSpatialRef());
    if (!layer.shapes.empty() && crs != layer.crs && source->GetGeomType() != wkbNone) {
      return refuse("The layers of this file are in different coordinate systems.", path);
    }
    if (layer.shapes.empty()) layer.crs = crs;
    for (const auto& feature : source) {
      Attributes attributes{{"layer", source->GetName()}};
      for (const auto& field : *feature) {
        attributes[lower_case(field.GetName())] = field.GetAsString();
      }
      if (const auto* geometry = feature->GetGeometryRef()) {
        add_shapes(*geometry, attributes, layer.shapes);
      }
    }
  }
  if (CPLGetLastErrorType() >= CE_Failure) {
    return refuse({"The file is damaged: {}", CPLGetLastErrorMsg()}, path);
  }
  // GeoJSON claims degrees by default, but is often saved in other coordinates.
  if (is_in_degrees(layer.crs) && !could_be_degrees(bounds(layer.shapes))) layer.crs.clear();
  return layer;
}

OGRGeometryUniquePtr union_of(const Shapes& shapes) {
  start_gdal();
  OGRGeometryCollection parts;
  for (const auto& shape : shapes) {
    if (shape.kind != Shape::Kind::polygon) continue;
    OGRPolygon part;
    for (const auto& points : shape.paths) {
      OGRLinearRing ring;
      for (const Point point : points) ring.addPoint(point.x, point.y);
      part.addRing(&ring);
    }
    // Digitised outlines often touch or cross themselves at a vertex.
    if (auto* valid = part.MakeValid()) parts.addGeometryDirectly(valid);
  }
  return OGRGeometryUniquePtr(parts.UnaryUnion());
}

Shapes polygons_in(const OGRGeometry* geometry) {
  Shapes shapes;
  if (geometry != nullptr) add_shapes(*geometry, {}, shapes);
  std::erase_if(shapes, [](const Shape& shape) { return shape.kind != Shape::Kind::polygon; });
  return shapes;
}

bool same_value(const std::string& a, const std::string& b) {
  return lower_case(trimmed(a)) == lower_case(trimmed(b)) ||
         (to_number(a) && to_number(a) == to_number(b));
}

}  // namespace

bool is_vector_file(const fs::path& path) {
  return std::ranges::contains(split(".shp .geojson .json .gpkg .kml .dxf .bln", " "),
                               extension_of(path));
}

Result<Layer> read_layer(const fs::path& path) {
  auto layer = extension_of(path) == ".bln" ? read_blanking_file(path) : read_with_gdal(path);
  if (layer && layer->shapes.empty()) return refuse("The file holds no shapes.", path);
  return layer;
}

Result<Layer> select(Layer layer, const Selection& selection, const fs::path& path) {
  for (const auto& [attribute, wanted] : selection) {
    std::set<std::string> names;
    std::set<std::string> values;
    std::erase_if(layer.shapes, [&](const Shape& shape) {
      names.insert_range(std::views::keys(shape.attributes));
      const auto found = shape.attributes.find(lower_case(attribute));
      if (found == shape.attributes.end()) return true;
      values.insert(found->second);
      return std::ranges::none_of(wanted, std::bind_front(same_value, found->second));
    });
    if (values.empty()) {
      return refuse({"There is no attribute '{}'. The file has: {}.", attribute,
                     joined({names.begin(), names.end()})},
                    path);
    }
    for (const auto& value : wanted) {
      if (std::ranges::any_of(values, std::bind_front(same_value, value))) continue;
      return refuse({"No shape has {} = '{}'. The nearest value is '{}'.", attribute, value,
                     nearest_word(value, {values.begin(), values.end()})},
                    path);
    }
  }
  return layer;
}

Result<Shapes> merge_polygons(const Shapes& shapes, const fs::path& path) {
  auto merged = polygons_in(union_of(shapes).get());
  if (merged.empty()) return refuse("An outline needs a polygon or a closed line.", path);
  return merged;
}

Shapes clip_polygons(const Shapes& polygons, const Extent& extent) {
  const Extent box = bounds(polygons);
  if (extent.contains(box.low) && extent.contains(box.high)) return polygons;
  const OGRPolygon window(extent.low.x, extent.low.y, extent.high.x, extent.high.y);
  return polygons_in(OGRGeometryUniquePtr(window.Intersection(union_of(polygons).get())).get());
}

}  // namespace stratarank
