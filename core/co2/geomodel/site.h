#pragma once

#include "co2/geomodel/case.h"
#include "co2/geomodel/field_basis.h"
#include "co2/model/model.h"

namespace stratarank::co2 {

/// What all the cases of a study share, worked out once.
class Site {
 public:
  /// Raise this with any change that alters a model.
  static constexpr int version = 1;

  explicit Site(Study settings);

  [[nodiscard]] Case draw(std::uint64_t seed, int number) const {
    return draw_case(study, basis.size(), seed, number);
  }
  [[nodiscard]] Model build_model(const Case& chosen) const;
  [[nodiscard]] double initial_pressure_pa(double depth_m) const;
  [[nodiscard]] std::vector<double> report_years() const;

  Study study;
  Layout layout;
  FieldBasis basis;

 private:
  void fill_with_brine();
  [[nodiscard]] std::vector<Rock> build_rocks(const Case& chosen) const;
  [[nodiscard]] std::vector<Stage> build_stages(const Model& model, const Strategy& strategy) const;

  std::vector<double> pressure_by_metre_pa_;
  Model shared_;
};

}  // namespace stratarank::co2
