#pragma once

#include "base/section.h"
#include "base/units.h"
#include "import/well_table.h"
#include "study/study.h"

// The readers of the study file's tables. Each adds to the study what it can, and reports the rest
// through its section. They run in this order, and the later ones need a site with an outline.
namespace stratarank {

void read_site(Section& root, Study& study);
void read_features(Section& root, Study& study);
void read_observations(Section& root, Study& study);

/// The site's picture, placed in the coordinates that it is given in.
[[nodiscard]] std::optional<SitePicture> read_picture(Section& section, Study& study);
[[nodiscard]] std::optional<Extent> read_extent(Section& section, std::string_view key);
[[nodiscard]] WellTableOptions read_table_options(Section& section, Study& study,
                                                  Measured measured);
/// An interpretation without its own boundaries and sources.
[[nodiscard]] Interpretation read_sources(Section& section, Study& study);

/// `aquifer` with the [flow] settings and the stresses of `section` added.
[[nodiscard]] Aquifer read_aquifer(Section& section, Study& study, Aquifer aquifer);

/// A path from the study file, recorded among the study's inputs.
[[nodiscard]] std::optional<std::filesystem::path> input_path(Section& section,
                                                              std::string_view key, Study& study);
/// A note, placed at a table, of what was taken for something that it leaves unsaid.
[[nodiscard]] Problem default_note(const Section& section, Message message);
/// A point [x, y] or a list of them, in the coordinates of the study file.
[[nodiscard]] std::optional<Path> read_coordinates(Section& section, std::string_view key);
/// The same in metres.
[[nodiscard]] std::optional<Path> read_points(Section& section, std::string_view key,
                                              const Site& site);
[[nodiscard]] std::optional<Shapes> read_feature_name(Section& section, std::string_view key,
                                                      const Site& site);
/// The size in SI of the unit that `key` names.
[[nodiscard]] std::optional<double> read_unit(Section& section, std::string_view key,
                                              Dimension dimension);

/// What a value of the flow model may be.
struct ValueRules {
  Dimension dimension;
  double unit = 1;  ///< of a bare number, in SI
  bool is_positive = false;
  bool may_be_fitted = false;
  const Shapes* shapes = nullptr;  ///< whose attributes it may take
};

[[nodiscard]] std::optional<Value> read_value(Section& section, std::string_view key,
                                              const ValueRules& rules, Study& study);

}  // namespace stratarank
