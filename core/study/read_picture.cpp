#include "base/files.h"
#include "base/fingerprint.h"
#include "study/study_parts.h"

#include <algorithm>
#include <mutex>

namespace stratarank {
namespace {

std::optional<Placement> read_control_points(Section& section) {
  const Node* list = section.node("control_points");
  Path pixels;
  Path ground;
  for (const auto& point : list ? list->children : std::vector<Node>{}) {
    const auto& numbers = point.children;
    if (std::ranges::count(numbers, Node::Type::number, &Node::type) != 4) {
      section.complain("control_points", "Each control point is [column, row, x, y].");
      return std::nullopt;
    }
    pixels.push_back({numbers[0].number, numbers[1].number});
    ground.push_back({numbers[2].number, numbers[3].number});
  }
  if (pixels.size() == 1)
    section.complain("control_points", "One control point cannot place a picture. Add a second.");
  return pixels.size() < 2 ? std::nullopt
                           : section.take(Placement::through(pixels, ground), "control_points");
}

}  // namespace

std::optional<SitePicture> read_picture(Section& section, Study& study) {
  const auto by_points = read_control_points(section);
  const auto own_extent = read_extent(section, "picture_extent");
  const auto gap = section.positive("gap");
  const Node* outline = section.node("outline");
  const bool is_outline =
      outline && outline->type == Node::Type::text && is_drawing(*section.path("outline"));
  if (is_outline && section.has("base_map"))
    section.complain("base_map", "The outline is a picture already. Give one picture, not two.");
  const char* key = section.has("base_map") && !is_outline ? "base_map" : "outline";
  const auto file =
      is_outline || section.has("base_map") ? input_path(section, key, study) : std::nullopt;
  const auto header = file ? section.take(read_picture_header(*file), key) : std::nullopt;
  if (!header) return std::nullopt;

  SitePicture picture{.file = *file, .gap = gap, .is_outline = is_outline};
  const auto extent = own_extent || header->placement ? own_extent : read_extent(section, "extent");
  if (by_points) {
    picture.placement = *by_points;
  } else if (extent) {
    picture.placement = Placement::over(*extent, header->pixels);
  } else if (header->placement) {
    picture.placement = *header->placement;
    picture.crs = header->crs;
  } else {
    // Shown a pixel to the unit, so that control points can be picked on it.
    picture.placement.origin.y = header->pixels.y;
    section.complain(
        key, "The picture has no place yet. Give it control points, an extent, or a world file.");
  }
  return picture;
}

/// The window reads its study again after every edit, so the latest tracing is kept. It is known by
/// all that it depends on, so another study can displace it but never be given it by mistake.
Result<Tracing> trace_picture_of(const Site& site) {
  static std::mutex in_use;
  static std::string latest_inputs;
  static Result<Tracing> latest;

  const SitePicture& picture = site.picture.value();
  const auto bytes = read_bytes(picture.file);
  if (!bytes) return std::unexpected(bytes.error());
  const auto& [origin, across, down] = picture.placement;
  const Fingerprint inputs(picture.file.string(), *bytes, std::array{origin, across, down},
                           picture.gap.value_or(0));
  const std::scoped_lock lock(in_use);
  if (inputs.hex() != latest_inputs) {
    latest = read_raster(picture.file, true).and_then([&](const Raster& raster) {
      return trace_drawing(raster, picture.placement, picture.gap);
    });
    latest_inputs = inputs.hex();
  }
  return latest;
}

}  // namespace stratarank
