#pragma once

#include "base/geometry.h"
#include "base/node.h"
#include "base/range.h"

#include <array>
#include <functional>
#include <optional>

namespace stratarank {

/// Gives a raster's values at points in metres; NaN where it has none.
using Surface = std::function<std::vector<double>(std::span<const Point>)>;

/// A number of the flow model, in SI: base x factor + offset. The base is 1, or varies from place
/// to place. Each realisation draws its own factor and offset.
struct Value {
  Range factor = Range::exactly(1);
  Range offset = Range::exactly(0);
  bool is_logarithmic = false;  ///< the factor is drawn evenly in its logarithm
  bool is_fitted = false;       ///< a head that is estimated from the observations
  Surface surface;
  std::vector<double> of_shapes;                 ///< one for each shape of its stress
  std::optional<std::array<double, 2>> profile;  ///< at the start and the end of each line
  Problem origin;                                ///< where the study file sets it

  [[nodiscard]] static Value constant(double value) { return {.factor = Range::exactly(value)}; }
};

enum class StressKind {
  fixed_head,
  flux,
  head_dependent,
  river,
  drain,
  recharge,
  leakage,
  pumping
};

/// Whether the flow is strength x (level - head), and not a given one or whatever holds a head.
[[nodiscard]] constexpr bool depends_on_head(StressKind kind) {
  return kind == StressKind::head_dependent || kind == StressKind::river ||
         kind == StressKind::drain || kind == StressKind::leakage;
}

/// Whether it ties the heads to a level of its own.
[[nodiscard]] constexpr bool has_level(StressKind kind) {
  return kind == StressKind::fixed_head || depends_on_head(kind);
}

/// A way for water to enter or leave.
struct Stress {
  StressKind kind = StressKind::fixed_head;
  std::string name;
  Shapes shapes;
  Value level = Value::constant(0);  ///< a head or a stage
  /// A conductance or a recharge, per point, metre of line or square metre of polygon. For a flux
  /// or pumping, the whole inflow.
  Value strength = Value::constant(0);
  std::optional<Value> bed;   ///< a river's bottom, below which it loses no faster
  bool bed_is_depth = false;  ///< below the stage, and not an elevation
  Problem origin;
  Node table;                        ///< of the study file, that it was read from
  std::optional<Message> stated_as;  ///< the name that was made up for one that a text states
};

enum class FaceMean { harmonic, geometric };

/// All of the flow model but the field.
struct Aquifer {
  FaceMean face_mean = FaceMean::harmonic;
  bool is_unconfined = false;
  std::optional<Value> thickness;
  std::optional<Value> top;
  std::optional<Value> bottom;
  Value anisotropy = Value::constant(1);  ///< north-south (in a section, vertical) over east-west
  std::vector<Stress> stresses;
};

}  // namespace stratarank
