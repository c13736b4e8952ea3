#pragma once

#include "report/map.h"
#include "study/study.h"

namespace stratarank::ui {

/// The site's picture, turned north up and paled. It is read again only when its file or its place
/// has changed, and belongs on one worker thread.
class BaseMap {
 public:
  void put_under(MapPanel& panel, const Study& study);

 private:
  struct Source {
    std::filesystem::path file;
    std::filesystem::file_time_type written_at;
    std::array<Point, 3> placement;
    bool operator==(const Source&) const = default;
  };

  void read(const SitePicture& given);

  Source source_;
  QImage image_;
  Extent extent_;
};

}  // namespace stratarank::ui
