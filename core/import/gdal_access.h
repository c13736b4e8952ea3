#pragma once

#include "base/problem.h"

#include <gdal_priv.h>

namespace stratarank {

/// Starts GDAL, silent and cut off from the network. Safe to call again, from any thread.
void start_gdal();

/// Opens a local file with one of the named drivers only: others, such as VRT, can point at
/// further files or at servers.
[[nodiscard]] Result<GDALDatasetUniquePtr> open_dataset(const std::filesystem::path& path,
                                                        unsigned kind,
                                                        std::vector<const char*> drivers,
                                                        std::vector<const char*> options = {});

/// A coordinate system as text; empty for none.
[[nodiscard]] std::string crs_text(const OGRSpatialReference* system);

/// A coordinate system from text, with its axes in the order east, north.
[[nodiscard]] Result<OGRSpatialReference> parse_crs(const std::string& text);

}  // namespace stratarank
