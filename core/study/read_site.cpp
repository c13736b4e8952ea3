#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/point_table.h"
#include "study/study_parts.h"

#include <algorithm>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

Selection read_selection(Section& section, std::string_view key) {
  Selection selection;
  auto& table = section.section(key);
  for (const auto& attribute : table.keys()) selection[attribute] = table.texts(attribute);
  return selection;
}

Result<Layer> read_shapes(const fs::path& path, const Selection& selection) {
  const auto extension = extension_of(path);
  const bool is_raster = is_image_file(path) || extension == ".asc" || extension == ".grd";
  const auto around_data = [&](const Raster& raster) -> Result<Layer> {
    if (raster.is_image) return refuse("A picture can be the outline, but not a feature.", path);
    return outline_of(raster);
  };
  return (is_vector_file(path) ? read_layer(path)
          : is_raster          ? read_raster(path).and_then(around_data)
                               : read_point_table(path))
      .and_then([&](Layer layer) { return select(std::move(layer), selection, path); });
}

std::optional<Layer> read_outline(Section& section, Study& study) {
  const auto selection = read_selection(section, "outline_where");
  const Node* node = section.node("outline");
  if (node == nullptr) return std::nullopt;
  std::optional<Layer> layer;
  fs::path path;
  if (node->type == Node::Type::text) {
    path = *input_path(section, "outline", study);
    layer = section.take(read_shapes(path, selection), "outline");
  } else if (const auto ring = read_coordinates(section, "outline")) {
    layer = Layer{{polygon(*ring)}};
  }
  if (!layer) return std::nullopt;
  auto merged = section.take(merge_polygons(layer->shapes, path), "outline");
  if (!merged) return std::nullopt;
  layer->shapes = std::move(*merged);
  return layer;
}

void read_grid(Section& section, Site& site) {
  if (const auto counts = section.numbers("grid", 2)) {
    const auto is_count = [](double count) { return count >= 1 && count == std::floor(count); };
    if (!std::ranges::all_of(*counts, is_count)) {
      section.complain("grid", "'grid' is [columns, rows], in whole numbers.");
    } else if ((*counts)[0] * (*counts)[1] > limits::grid_cells) {
      section.complain("grid",
                       {"The grid has more than the limit of {} cells.", limits::grid_cells});
    } else {
      site.columns_and_rows = {static_cast<int>((*counts)[0]), static_cast<int>((*counts)[1])};
    }
  }
  if (const auto size = section.positive("cell_size")) {
    site.cell_size_m = size;
    if (section.has("grid")) section.complain("cell_size", "Give grid or cell_size, not both.");
  }
}

/// Takes the picture to metres, and makes features of its regions and lines.
void place_picture(Section& section, Site& site, std::optional<Tracing>& drawing) {
  constexpr double span = 1000;  // pixels
  auto& [file, placement, crs, gap, is_outline] = *site.picture;
  Path corners{placement.origin, placement.to_ground({span, 0}), placement.to_ground({0, span})};
  if (!section.take(site.frame.to_metres(corners, crs), "base_map")) return;
  placement = {corners[0], 1 / span * (corners[1] - corners[0]),
               1 / span * (corners[2] - corners[0])};
  if (!drawing) return;
  for (const auto& [stem, shapes] :
       {std::pair{"zone", &drawing->zones}, std::pair{"line", &drawing->lines}}) {
    section.take(site.frame.to_metres(*shapes, crs), "outline");
    for (int number = 0; const auto& shape : *shapes)
      site.features.push_back({fmt::format("{} {}", stem, ++number), {shape}});
  }
  site.regions = drawing->zones;
}

/// Far from the origin for its size, and within the globe: nobody's local coordinates.
bool looks_like_degrees(const Extent& extent) {
  return could_be_degrees(extent) && norm(extent.centre()) > 4 * (extent.width() + extent.height());
}

std::optional<Shapes> read_drawn_shapes(Section& section, const Site& site) {
  if (const auto inside = read_points(section, "region", site)) {
    const auto region = std::ranges::find_if(
        site.regions, [&](const Shape& shape) { return contains({&shape, 1}, inside->front()); });
    if (region != site.regions.end()) return Shapes{*region};
    section.complain("region", "No closed region of the outline image holds this point.");
  }
  if (const auto ring = read_points(section, "polygon", site)) {
    if (ring->size() >= 3) return Shapes{polygon(*ring)};
    section.complain("polygon", "A polygon needs three points.");
  }
  if (const auto path = read_points(section, "line", site)) {
    if (length(*path) > 0) return Shapes{{Shape::Kind::line, {*path}}};
    section.complain("line", "A line needs two points.");
  }
  return read_points(section, "points", site).transform([](const Path& points) {
    Shapes shapes;
    for (const Point point : points) shapes.push_back({Shape::Kind::point, {{point}}});
    return shapes;
  });
}

std::optional<Shapes> read_feature_file(Section& section, Study& study) {
  const auto selection = read_selection(section, "where");
  const auto crs = section.text("crs");
  const auto path = input_path(section, "file", study);
  auto layer = path ? section.take(read_shapes(*path, selection), "file") : std::nullopt;
  if (!layer ||
      !section.take(study.site.frame.to_metres(layer->shapes, crs.value_or(layer->crs)), "file")) {
    return std::nullopt;
  }
  return layer->shapes;
}

}  // namespace

std::optional<Extent> read_extent(Section& section, std::string_view key) {
  const auto corners = section.numbers(key, 4);
  if (!corners) return std::nullopt;
  const Extent extent{{(*corners)[0], (*corners)[1]}, {(*corners)[2], (*corners)[3]}};
  if (extent.width() > 0 && extent.height() > 0) return extent;
  section.complain(key, {"'{}' is [xmin, ymin, xmax, ymax], each min below its max.", key});
  return std::nullopt;
}

void read_site(Section& root, Study& study) {
  auto& section = root.section("site");
  Site& site = study.site;
  site.view = section.choice<View>("view").value_or(View::map);
  const auto unit_m = read_unit(section, "length_unit", dimension::length);
  const auto head_unit_m = read_unit(section, "head_unit", dimension::length);
  const auto extent = read_extent(section, "extent");
  site.picture = read_picture(section, study);
  const bool is_drawn = site.picture && site.picture->is_outline;
  auto drawing = is_drawn ? section.take(trace_picture_of(site), "outline") : std::nullopt;
  auto outline = drawing    ? Layer{drawing->outline, site.picture->crs}
                 : is_drawn ? std::optional<Layer>()
                            : read_outline(section, study);
  auto crs = section.text("crs").value_or(outline && !outline->crs.empty() ? outline->crs
                                          : site.picture                   ? site.picture->crs
                                                                           : "");
  read_grid(section, site);
  if (!section.has("extent") && !section.has("outline")) {
    section.complain({}, "The site needs an extent or an outline.");
  }
  if (!extent && !outline && !site.picture) return;

  const Extent stated =
      extent    ? *extent
      : outline ? bounds(outline->shapes)
                : Extent{site.picture->placement.origin, site.picture->placement.origin};
  if (site.view == View::section && !section.has("crs")) crs.clear();
  if (crs.empty() && !unit_m && site.view == View::map && looks_like_degrees(stated)) {
    section.complain("extent",
                     "The site looks as if it is in degrees. Set crs = \"EPSG:4326\" if so, and "
                     "length_unit if not.");
    return;
  }
  Point inside = stated.centre();
  if (!extent && outline && !outline->crs.empty() && outline->crs != crs) {
    if (!section.take(reproject({&inside, 1}, outline->crs, crs), "crs")) return;
  }
  const auto frame = section.take(Frame::create(crs, unit_m, inside), "crs");
  if (!frame) return;
  site.frame = *frame;
  site.has_stated_unit = unit_m || !crs.empty();
  if (!site.has_stated_unit)
    study.notes.push_back(default_note(section, "Default: lengths are in metres."));
  if (site.cell_size_m) *site.cell_size_m *= frame->unit_m();
  const bool in_feet = std::abs(frame->unit_m() - 0.3048) < 1e-5;
  site.head_unit_m = head_unit_m.value_or(in_feet ? frame->unit_m() : 1);
  if (frame->is_reprojected()) {
    study.notes.push_back(section.locate({"The work is done in {}.", frame->working_crs()}, "crs"));
  }

  if (site.picture) place_picture(section, site, drawing);
  if (!extent && !outline) return;

  Shapes rectangle{polygon(stated.ring())};
  if ((extent && !section.take(frame->to_metres(rectangle), "extent")) ||
      (outline && !section.take(frame->to_metres(outline->shapes, outline->crs), "outline"))) {
    return;
  }
  site.extent = bounds(extent ? rectangle : outline->shapes);
  constexpr Range sides_m{1e-3, 1e8};
  if (sides_m.joined(Range::between(site.extent.width(), site.extent.height())) != sides_m) {
    section.complain("extent", "Each side of the site must be between 1 mm and 100,000 km long.");
    return;
  }
  site.has_own_outline = outline.has_value();
  site.outline = outline ? clip_polygons(outline->shapes, site.extent) : rectangle;
  if (site.outline.empty()) section.complain("outline", "The outline lies outside the extent.");
}

void read_features(Section& root, Study& study) {
  for (auto* section : root.sections("feature")) {
    const auto name = section->require("name") ? section->text("name") : std::nullopt;
    auto shapes = read_feature_file(*section, study);
    if (auto drawn = read_drawn_shapes(*section, study.site)) shapes = std::move(drawn);
    const auto sources =
        std::ranges::count_if(std::array{"file", "polygon", "line", "points", "region"},
                              [&](const char* key) { return section->has(key); });
    if (sources != 1)
      section->complain({}, "A feature needs one of: file, polygon, line, points, region.");
    if (!name) continue;
    if (study.site.find_feature(*name)) {
      section->complain("name", {"Two features are named '{}'.", *name});
    } else if (shapes && !bounds(*shapes).overlaps(study.site.extent)) {
      section->complain("name", {"The feature '{}' lies outside the site. Check its coordinate "
                                 "system, and the site's crs.",
                                 *name});
    }
    study.site.features.push_back({*name, shapes.value_or(Shapes{})});
  }
}

}  // namespace stratarank
