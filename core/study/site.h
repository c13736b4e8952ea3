#pragma once

#include "base/geometry.h"
#include "base/range.h"
#include "import/frame.h"
#include "import/tracing.h"

#include <array>
#include <optional>

namespace stratarank {

enum class View { map, section };
enum class Side { north, south, east, west, all };
enum class Quantity { conductivity, transmissivity };

/// A polygon, line or set of points that prose and boundaries can name.
struct Feature {
  std::string name;
  Shapes shapes;
};

/// A scanned map or a line drawing under the site.
struct SitePicture {
  std::filesystem::path file;
  Placement placement;
  std::string crs;            ///< of the placement as it was given, if not the site's
  std::optional<double> gap;  ///< the widest, in pixels, that tracing closes
  bool is_outline = false;
};

/// The ground to be modelled. Every coordinate is in metres.
struct Site {
  Frame frame;
  View view = View::map;
  Extent extent;
  Shapes outline;  ///< the extent's rectangle if the study gives none
  bool has_own_outline = false;
  bool has_stated_unit = false;  ///< by length_unit, or by a coordinate system
  std::optional<std::array<int, 2>> columns_and_rows;
  std::optional<double> cell_size_m;
  double head_unit_m = 1;
  std::vector<Feature> features;
  std::optional<SitePicture> picture;
  Shapes regions;  ///< the closed regions of an outline image

  [[nodiscard]] const Feature* find_feature(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> feature_names() const;
  /// Inside the outline or on it.
  [[nodiscard]] bool holds(Point point) const;
  /// The outline between two of its four corners, or every outer ring.
  [[nodiscard]] Shapes edge(Side side) const;
  /// The shorter way along the outline between two points.
  [[nodiscard]] Shape edge_between(Point from, Point to) const;
  /// The stretches of the outline that lie in the polygons.
  [[nodiscard]] Shapes edge_within(const Shapes& polygons) const;
};

[[nodiscard]] Result<Tracing> trace_picture_of(const Site& site);

/// What a field's values mean.
struct FieldScale {
  /// The conductivities of earth materials, from unfractured shale to gravel, in log10 m/s.
  static constexpr Range natural{-11, -2};

  Quantity quantity = Quantity::conductivity;
  Range log10_range = natural;
};

}  // namespace stratarank
