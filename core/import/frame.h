#pragma once

#include "base/geometry.h"
#include "base/problem.h"

#include <optional>
#include <span>
#include <string>

namespace stratarank {

inline constexpr const char* longitude_latitude = "EPSG:4326";

[[nodiscard]] Result<void> reproject(std::span<Point> points, const std::string& from,
                                     const std::string& to);
[[nodiscard]] bool could_be_degrees(const Extent& extent);
[[nodiscard]] bool is_in_degrees(const std::string& crs);

/// The site's coordinates. All work is done in metres on a plane; this takes coordinates there
/// from each file's own system, and back.
class Frame {
 public:
  Frame() = default;

  /// `crs` (empty for local coordinates) and `unit_m` hold for coordinates that state no system.
  /// Degrees and Mercator distort lengths, so they give way to the UTM zone of `inside`.
  [[nodiscard]] static Result<Frame> create(const std::string& crs, std::optional<double> unit_m,
                                            Point inside);

  /// Moves points from `crs`, or from the site's own system if that is empty, to metres.
  [[nodiscard]] Result<void> to_metres(std::span<Point> points, const std::string& crs = {}) const;
  [[nodiscard]] Result<void> to_metres(Shapes& shapes, const std::string& crs = {}) const;
  [[nodiscard]] Result<void> from_metres(std::span<Point> points,
                                         const std::string& crs = {}) const;

  /// The plane's system; empty for local coordinates.
  [[nodiscard]] const std::string& working_crs() const { return working_crs_; }
  /// The length of one unit of the plane's system.
  [[nodiscard]] double working_unit_m() const { return working_unit_m_; }
  /// The length of the study file's unit of length.
  [[nodiscard]] double unit_m() const { return unit_m_; }
  /// Whether the study file's coordinates are in another system than the plane.
  [[nodiscard]] bool is_reprojected() const { return stated_crs_ != working_crs_; }

 private:
  std::string stated_crs_;
  std::string working_crs_;
  double working_unit_m_ = 1;
  double unit_m_ = 1;
};

}  // namespace stratarank
