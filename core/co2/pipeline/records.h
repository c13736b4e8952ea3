#pragma once

#include "co2/pipeline/runs.h"

// The stored form of sites and runs, as docs/co2.md lists it.
namespace stratarank::co2 {

inline constexpr const char* site_kind = "co2-site";
[[nodiscard]] Fingerprint site_fingerprint(const Site& site);
[[nodiscard]] Record site_record(const Site& site);

[[nodiscard]] Record run_record(const Case& chosen, const Run& run);
/// Without its fields.
[[nodiscard]] Run run_from(const Record& record, const Site& site);

}  // namespace stratarank::co2
