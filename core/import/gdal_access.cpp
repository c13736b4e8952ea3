#include "import/gdal_access.h"

#include "base/files.h"
#include "base/text.h"

#include <cpl_http.h>
#include <ogr_spatialref.h>

#include <algorithm>
#include <mutex>

namespace stratarank {
namespace {

CPLHTTPResult* refuse_request(const char*, CSLConstList, GDALProgressFunc, void*,
                              CPLHTTPFetchWriteFunc, void*, void*) {
  auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
  result->nStatus = 1;
  return result;
}

/// GDAL opens a raster's side files, such as its mask, with any driver that it has and at any path
/// that they name. So only the drivers in use are kept, and no file system that leaves the machine.
void remove_ways_out() {
  const auto in_use = split(
      "AAIGrid,AIG,BMP,CSV,DXF,EHdr,ESRI Shapefile,ESRIJSON,GeoJSON,GIF,GPKG,GS7BG,GSAG,GSBG,GTiff,"
      "JPEG,KML,MEM,ODS,PNG,WEBP,XLSX",
      ",");
  auto& drivers = *GetGDALDriverManager();
  for (int number = drivers.GetDriverCount() - 1; number >= 0; --number) {
    GDALDriver* driver = drivers.GetDriver(number);
    if (std::ranges::contains(in_use, driver->GetDescription())) continue;
    drivers.DeregisterDriver(driver);
    GDALDestroyDriver(driver);
  }
  CPLStringList prefixes(VSIGetFileSystemsPrefixes());
  prefixes.AddString("/vsicurl?");  // which GDAL does not list
  for (const std::string prefix : prefixes) {
    if (prefix != "/vsimem/" && prefix != "/vsizip/") VSIRemovePluginHandler(prefix.c_str());
  }
}

}  // namespace

void start_gdal() {
  static std::once_flag started;
  std::call_once(started, [] {
    CPLSetErrorHandler(CPLQuietErrorHandler);
    CPLHTTPSetFetchCallback(refuse_request, nullptr);
    OSRSetPROJEnableNetwork(FALSE);
    // A relocated PROJ has its folder's name padded with zeros, and then takes the folder itself
    // for every datum grid, which fails the transformation. Setting the name again trims it.
    OSRSetPROJSearchPaths(CPLStringList(OSRGetPROJSearchPaths()).List());
    CPLSetConfigOption("GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE");  // a cut-off image is an error
    CPLSetConfigOption("AAIGRID_DATATYPE", "Float64");
    GDALAllRegister();
    remove_ways_out();
  });
}

Result<GDALDatasetUniquePtr> open_dataset(const std::filesystem::path& path, unsigned kind,
                                          std::vector<const char*> drivers,
                                          std::vector<const char*> options) {
  if (auto checked = check_file(path); !checked) return std::unexpected(checked.error());
  start_gdal();
  drivers.push_back(nullptr);
  options.push_back(nullptr);
  CPLErrorReset();
  GDALDatasetUniquePtr dataset(GDALDataset::Open(std::filesystem::absolute(path).string().c_str(),
                                                 kind | GDAL_OF_VERBOSE_ERROR, drivers.data(),
                                                 options.data()));
  if (!dataset) return refuse({"The file cannot be opened: {}", CPLGetLastErrorMsg()}, path);
  return dataset;
}

std::string crs_text(const OGRSpatialReference* system) {
  if (system == nullptr || !(system->IsProjected() || system->IsGeographic())) return {};
  const char* authority = system->GetAuthorityName(nullptr);
  const char* code = system->GetAuthorityCode(nullptr);
  if (authority != nullptr && code != nullptr) return fmt::format("{}:{}", authority, code);
  const std::array<const char*, 2> format{"FORMAT=WKT2", nullptr};
  return system->exportToWkt(format.data());
}

Result<OGRSpatialReference> parse_crs(const std::string& text) {
  start_gdal();
  OGRSpatialReference system;
  system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  if (system.SetFromUserInput(text.c_str(),
                              OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) !=
          OGRERR_NONE ||
      !(system.IsProjected() || system.IsGeographic())) {
    return refuse({"'{}' is not a known coordinate system. Give a code such as EPSG:26913.", text});
  }
  return system;
}

}  // namespace stratarank
