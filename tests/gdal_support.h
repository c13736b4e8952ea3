#pragma once

#include "import/gdal_access.h"

#include <gdal_utils.h>

namespace stratarank::testing {

/// Saves a vector file or a table in another format, with the arguments of ogr2ogr.
inline std::filesystem::path convert_vector(const std::filesystem::path& source,
                                            const std::string& name,
                                            const std::string& arguments = {},
                                            const std::vector<const char*>& open_options = {}) {
  const auto input =
      or_throw(open_dataset(source, GDAL_OF_VECTOR, {"CSV", "GeoJSON"}, open_options));
  auto target = source.parent_path() / name;
  CPLStringList words(CSLTokenizeString(arguments.c_str()));
  auto* options = GDALVectorTranslateOptionsNew(words.List(), nullptr);
  GDALDatasetH handle = input.get();
  GDALClose(GDALVectorTranslate(target.c_str(), nullptr, 1, &handle, options, nullptr));
  GDALVectorTranslateOptionsFree(options);
  return target;
}

}  // namespace stratarank::testing
