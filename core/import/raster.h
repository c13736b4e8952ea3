#pragma once

#include "base/grid.h"
#include "base/problem.h"
#include "base/range.h"
#include "import/layer.h"
#include "import/placement.h"

namespace stratarank {

/// A grid of values in the coordinates of its file.
struct Raster {
  Grid grid;                  ///< an image's grid is its pixels, and says nothing of its place
  std::vector<float> values;  ///< NaN where there are no data; an image's gray runs from 0 to 1
  std::string crs;
  bool is_image = false;

  /// The value of the cell at a point; NaN outside.
  [[nodiscard]] double at(Point point) const;
};

/// Whether the extension is that of a picture: PNG, JPEG, TIFF, BMP, GIF or WebP.
[[nodiscard]] bool is_image_file(const std::filesystem::path& path);

/// Reads a GeoTIFF, an ESRI or Surfer grid, or an image. Colour is turned to gray.
[[nodiscard]] Result<Raster> read_raster(const std::filesystem::path& path, bool as_image = false);

struct PictureHeader {
  Point pixels;
  std::optional<Placement> placement;  ///< from a world file, or the file's own
  std::string crs;
};
[[nodiscard]] Result<PictureHeader> read_picture_header(const std::filesystem::path& path);

/// Whether a file is a picture on light paper. A TIFF may instead be a mask of zeros and ones.
[[nodiscard]] bool is_drawing(const std::filesystem::path& path);

/// The polygons around the cells that have data other than zero, as in MODFLOW's IBOUND.
[[nodiscard]] Layer outline_of(const Raster& raster);

/// Writes a gray PNG from black at `scale.low` to white at `scale.high`. NaN is transparent.
void write_png(const std::filesystem::path& path, const Grid& grid,
               const std::vector<double>& values, Range scale);
/// NaN is no data.
void write_geotiff(const std::filesystem::path& path, const Grid& grid, std::vector<double> values,
                   const std::string& crs);

}  // namespace stratarank
