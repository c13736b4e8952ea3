#include "import/raster.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "import/gdal_access.h"

#include <algorithm>
#include <climits>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

constexpr float no_data = std::numeric_limits<float>::quiet_NaN();

/// As many rows from the top as `values` holds.
template <class Value>
bool transfer(GDALRasterBand& band, GDALRWFlag direction, std::vector<Value>& values,
              GDALDataType type) {
  const int width = band.GetXSize();
  const auto height = static_cast<int>(values.size() / width);
  return band.RasterIO(direction, 0, 0, width, height, values.data(), width, height, type, 0, 0) ==
         CE_None;
}

float luma(float red, float green, float blue) {
  return 0.299F * red + 0.587F * green + 0.114F * blue;
}

/// Turns the first band of a picture into its gray, from 0 to 1.
bool convert_to_gray(GDALDataset& picture, std::vector<float>& values) {
  auto& first = *picture.GetRasterBand(1);
  const char* bits = first.GetMetadataItem("NBITS", "IMAGE_STRUCTURE");
  const double depth =
      to_number(bits ? bits : "").value_or(GDALGetDataTypeSizeBits(first.GetRasterDataType()));
  auto white = static_cast<float>(std::exp2(depth) - 1);
  if (const auto* palette = first.GetColorTable()) {
    white = 255;
    for (float& value : values) {
      const auto* colour = palette->GetColorEntry(static_cast<int>(value));
      value = colour ? luma(colour->c1, colour->c2, colour->c3) : no_data;
    }
  } else if (picture.GetRasterCount() >= 3) {
    std::vector<float> green(values.size());
    std::vector<float> blue(values.size());
    if (!transfer(*picture.GetRasterBand(2), GF_Read, green, GDT_Float32) ||
        !transfer(*picture.GetRasterBand(3), GF_Read, blue, GDT_Float32)) {
      return false;
    }
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = luma(values[i], green[i], blue[i]);
  }
  for (float& value : values) value /= white;
  return true;
}

bool read_values(GDALDataset& dataset, Raster& raster) {
  auto& band = *dataset.GetRasterBand(1);
  raster.values.resize(raster.grid.size());
  std::vector<GByte> has_data(raster.values.size());
  if (!transfer(band, GF_Read, raster.values, GDT_Float32) ||
      !transfer(*band.GetMaskBand(), GF_Read, has_data, GDT_Byte) ||
      (raster.is_image && !convert_to_gray(dataset, raster.values))) {
    return false;
  }
  const double scale = band.GetScale();
  const double offset = band.GetOffset();
  for (std::size_t i = 0; i < has_data.size(); ++i) {
    raster.values[i] = has_data[i] == 0 ? no_data : raster.values[i] * scale + offset;
  }
  return true;
}

Result<GDALDatasetUniquePtr> open_raster(const fs::path& path) {
  auto opened = open_dataset(path, GDAL_OF_RASTER,
                             {"GTiff", "AAIGrid", "EHdr", "AIG", "GSAG", "GSBG", "GS7BG", "PNG",
                              "JPEG", "BMP", "GIF", "WEBP"});
  if (opened && std::int64_t{(*opened)->GetRasterXSize()} * (*opened)->GetRasterYSize() >
                    limits::raster_pixels) {
    return refuse({"The raster has more than the limit of {} cells.", limits::raster_pixels}, path);
  }
  return opened;
}

GDALDatasetUniquePtr in_memory(const Grid& grid, int bands, GDALDataType type) {
  start_gdal();
  return GDALDatasetUniquePtr(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
      "", grid.columns, grid.rows, bands, type, nullptr));
}

void save(GDALDataset& dataset, const char* driver, const fs::path& path) {
  replace_file(path, [&](const fs::path& partial) {
    auto* copy = GetGDALDriverManager()->GetDriverByName(driver)->CreateCopy(
        fs::absolute(partial).string().c_str(), &dataset, FALSE, nullptr, nullptr, nullptr);
    if (copy == nullptr || GDALClose(copy) != CE_None)
      throw std::runtime_error(CPLGetLastErrorMsg());
  });
}

void flip_rows(Raster& raster) {
  const auto row = [&](int number) { return raster.values.begin() + number * raster.grid.columns; };
  for (int top = 0, bottom = raster.grid.rows - 1; top < bottom; ++top, --bottom) {
    std::swap_ranges(row(top), row(top + 1), row(bottom));
  }
}

Result<Raster> read_top_rows(const fs::path& path, bool as_image, int most_rows) {
  const auto opened = open_raster(path);
  if (!opened) return std::unexpected(opened.error());
  auto& dataset = **opened;
  const int columns = dataset.GetRasterXSize();
  const int rows = std::min(dataset.GetRasterYSize(), most_rows);
  if (dataset.GetRasterCount() == 0) return refuse("The file holds no raster.", path);

  GDALGeoTransform place;
  const bool is_placed = dataset.GetGeoTransform(place) == CE_None;
  const bool is_tiff = extension_of(path).starts_with(".tif");
  Raster raster{.grid = {.columns = columns, .rows = rows},
                .crs = crs_text(dataset.GetSpatialRef()),
                .is_image = as_image || (is_image_file(path) && !(is_tiff && is_placed))};
  if (raster.is_image && GDALDataTypeIsFloating(dataset.GetRasterBand(1)->GetRasterDataType())) {
    return refuse("This grid of values has no coordinates.", path);
  }
  if (!read_values(dataset, raster)) {
    return refuse({"The file is damaged: {}", CPLGetLastErrorMsg()}, path);
  }
  if (raster.is_image) {
    raster.grid.extent = {{0, 0}, Point(columns, rows)};
    return raster;
  }
  if (place[2] != 0 || place[4] != 0 || place[1] <= 0) {
    return refuse("The raster is rotated. Save it with north up.", path);
  }
  raster.grid.extent.include({place[0], place[3]});
  raster.grid.extent.include({place[0] + columns * place[1], place[3] + rows * place[5]});
  if (place[5] > 0) flip_rows(raster);
  return raster;
}

}  // namespace

double Raster::at(Point point) const {
  return grid.extent.contains(point) ? values[grid.index_at(point)] : no_data;
}

bool is_image_file(const fs::path& path) {
  return std::ranges::contains(split(".png .jpg .jpeg .tif .tiff .bmp .gif .webp", " "),
                               extension_of(path));
}

Result<Raster> read_raster(const fs::path& path, bool as_image) {
  return read_top_rows(path, as_image, INT_MAX);
}

Result<PictureHeader> read_picture_header(const fs::path& path) {
  return open_raster(path).transform([](const GDALDatasetUniquePtr& dataset) {
    PictureHeader header{.pixels = Point(dataset->GetRasterXSize(), dataset->GetRasterYSize()),
                         .crs = crs_text(dataset->GetSpatialRef())};
    if (GDALGeoTransform place; dataset->GetGeoTransform(place) == CE_None) {
      header.placement = {{place[0], place[3]}, {place[1], place[4]}, {place[2], place[5]}};
    }
    return header;
  });
}

bool is_drawing(const fs::path& path) {
  if (!extension_of(path).starts_with(".tif")) return is_image_file(path);
  // Paper nearly always shows in the first row, and the rest need not be decoded.
  return std::ranges::any_of(std::array{1, INT_MAX}, [&](int rows) {
    const auto picture = read_top_rows(path, true, rows);
    return picture && std::ranges::any_of(picture->values, [](float gray) { return gray > 0.5; });
  });
}

Layer outline_of(const Raster& raster) {
  const Grid& grid = raster.grid;
  const auto inside = [&](int index) {
    return !std::isnan(raster.values[index]) && raster.values[index] != 0;
  };
  const auto corner = [&](int column, int row) {
    return Point{grid.extent.low.x + column * grid.dx(), grid.extent.high.y - row * grid.dy()};
  };
  Layer runs{.crs = raster.crs};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const int start = column;
      while (column < grid.columns && inside(row * grid.columns + column)) ++column;
      if (column == start) continue;
      runs.shapes.push_back(polygon(Extent{corner(start, row + 1), corner(column, row)}.ring()));
    }
  }
  runs.shapes = merge_polygons(runs.shapes, {}).value_or(Shapes{});
  return runs;
}

void write_png(const fs::path& path, const Grid& grid, const std::vector<double>& values,
               Range scale) {
  std::vector<GByte> gray;
  std::vector<GByte> opacity;
  for (const double value : values) {
    const bool known = !std::isnan(value);
    gray.push_back(known ? std::lround(255 * std::clamp(scale.fraction_of(value), 0.0, 1.0)) : 0);
    opacity.push_back(known ? 255 : 0);
  }
  const int bands = std::ranges::contains(opacity, 0) ? 2 : 1;
  const auto image = in_memory(grid, bands, GDT_Byte);
  transfer(*image->GetRasterBand(1), GF_Write, gray, GDT_Byte);
  if (bands == 2) transfer(*image->GetRasterBand(2), GF_Write, opacity, GDT_Byte);
  save(*image, "PNG", path);
}

void write_geotiff(const fs::path& path, const Grid& grid, std::vector<double> values,
                   const std::string& crs) {
  const auto raster = in_memory(grid, 1, GDT_Float64);
  raster->SetGeoTransform({grid.extent.low.x, grid.dx(), 0, grid.extent.high.y, 0, -grid.dy()});
  if (const auto system = parse_crs(crs)) raster->SetSpatialRef(&*system);
  raster->GetRasterBand(1)->SetNoDataValue(no_data);
  transfer(*raster->GetRasterBand(1), GF_Write, values, GDT_Float64);
  save(*raster, "GTiff", path);
}

}  // namespace stratarank
