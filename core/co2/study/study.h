#pragma once

#include "base/fingerprint.h"
#include "base/problem.h"
#include "base/range.h"

#include <array>

// A storage study. The defaults are the site of Han and Durlofsky (2026); docs/co2.md says which
// of them the paper gives and which are ours.
namespace stratarank::co2 {

/// East and north.
using Pair = std::array<double, 2>;

namespace meta {
/// Permeabilities are in millidarcies, and porosity is porosity_slope ln k + porosity_offset.
enum Name : int {
  mean_ln_k,
  sd_ln_k,
  log10_anisotropy,
  porosity_slope,
  porosity_offset,
  log10_k_fault_1,
  log10_k_fault_2,
  irreducible_brine,
  residual_co2,
  co2_end_point
};
inline constexpr int count = 10;
}  // namespace meta
using Metaparameters = std::array<double, meta::count>;
/// Uniform and independent.
using Prior = std::array<Range, meta::count>;

inline constexpr int stage_count = 3;
inline constexpr int fewest_runs = 20;
inline constexpr int most_runs = 100'000;

/// Stage n opens the lowest n thirds of the target. The second well takes the rest of the rate.
struct Strategy {
  std::array<double, stage_count> stage_years;
  std::array<double, stage_count> first_well_mt_year;

  bool operator==(const Strategy&) const = default;
};

/// A view of the site, as a part of the study's prior.
struct Interpretation {
  std::string name;
  std::string text;
  Prior ranges;
  double prior = 1;
};

/// AdamW comes with the paper's settings.
enum class Optimiser { muon, adamw };

enum class GridPreset { coarse, medium, fine, paper };

namespace stratum {
/// From the top down.
enum Name : int { overburden, upper, upper_seal, middle, lower_seal, target, underburden };
inline constexpr int count = 7;
}  // namespace stratum

struct Resolution {
  std::array<int, 2> cells;
  std::array<int, 2> target_cells;  ///< with those of the faults
  int fault_cells;
  std::array<int, stratum::count> layers;
};
[[nodiscard]] Resolution resolution_of(GridPreset preset);

struct UniformRock {
  double k_md;
  double porosity;
};

struct Aquifer {
  double depth_m;  ///< of its middle, on average
  double thickness_m = 102.5;
  UniformRock rock{300, 0.2};
};

struct Study {
  std::string title;
  Resolution grid = resolution_of(GridPreset::coarse);

  struct {
    Pair size_m{12'500, 12'500};
    double overburden_m = 200;
    double underburden_m = 200;
    double edge_pore_multiplier = 1;
  } site;
  Aquifer upper{563};
  Aquifer middle{1717};
  struct {
    Pair size_m{8'100, 9'700};  ///< in the centre of the site
    double top_m = 1854;        ///< on average
    double thickness_m = 425;
    std::array<double, 3> correlation_m{1'500, 1'500, 60};
    std::array<int, 3> lattice{48, 48, 25};
    double energy = 0.95;
    Pair k_limits_md{0.001, 10'000};
    Pair porosity_limits{0.02, 0.4};
  } target;
  UniformRock surroundings{300, 0.2};  ///< the target's layer beyond its sides
  UniformRock caprock{1e-4, 0.08};
  struct {
    double relief_m = 200;
    Pair crest_m{6'250, 6'250};
    Pair width_m{3'000, 5'000};
  } anticline;
  struct {
    std::array<double, 2> x_m{5'250, 7'250};
    double width_m = 60;
    double porosity = 0.15;
  } faults;
  struct {
    double surface_c = 20;
    double gradient_c_km = 30;
    double salinity = 0.05;
    double rock_compressibility_per_mpa = 5e-4;
    double brine_exponent = 9;
    double co2_exponent = 4;
    double pore_size_index = 0.55;
    double entry_pressure_kpa = 10;  ///< at 100 md and a porosity of 0.2
    bool dissolution = true;
    bool hysteresis = true;
  } physics;
  struct {
    std::array<Pair, 2> injectors_m{{{4'200, 5'900}, {8'300, 6'600}}};
    std::array<Pair, 2> monitors_m{{{4'900, 5'900}, {7'600, 6'600}}};
    double radius_m = 0.1;
    double pressure_limit = 1.5;  ///< times the initial pressure
  } wells;
  struct {
    double injection_years = 50;
    double rest_years = 50;
    double total_mt_year = 2;
    Pair first_well_share{0.1, 0.9};
    double shortest_stage_years = 0.25;
    double longest_step_years = 1;
  } schedule;
  struct {
    double every_years = 5;
    /// Levels are shares of the target's thickness, from its top.
    std::array<double, 4> saturation_levels{0.02, 0.26, 0.5, 0.74};
    std::array<double, 2> pressure_levels{0.02, 0.5};
    double mobile_permeability = 1e-4;
    double footprint_saturation = 0.05;
  } outputs;

  Prior prior{{{4, 6.5},
               {1, 2.5},
               {-2, 0},
               {0.02, 0.04},
               {0.06, 0.08},
               {-2, 2},
               {-2, 2},
               {0.2, 0.4},
               {0.1, 0.3},
               {0.5, 1}}};
  Metaparameters base{5.8, 1.75, -1, 0.02, 0.074, -1.699, 1.948, 0.39, 0.2, 0.75};
  Strategy base_strategy{{0, 0, 50}, {1, 1, 1}};

  struct {
    int runs = 300;
    int test_runs = 60;
    int epochs = 120;
    Optimiser optimiser = Optimiser::muon;
  } surrogate;
  struct {
    std::filesystem::path file;  ///< empty if nothing has been measured
    Strategy strategy{{0, 0, 50}, {1, 1, 1}};
    double saturation_sigma = 0.02;
    double pressure_sigma_mpa = 0.095;
    int check_runs = 40;
  } monitoring;
  std::vector<Interpretation> interpretations;

  /// The depths between the strata before folding, from the top of the overburden down.
  [[nodiscard]] std::array<double, stratum::count + 1> horizons_m() const;
  /// Along x or y.
  [[nodiscard]] Range target_span_m(int axis) const {
    return {(site.size_m[axis] - target.size_m[axis]) / 2,
            (site.size_m[axis] + target.size_m[axis]) / 2};
  }
  [[nodiscard]] double temperature_c(double depth_m) const {
    return physics.surface_c + physics.gradient_c_km * depth_m / 1000;
  }
  /// Of the site's own settings. The others reach a run only through its case.
  [[nodiscard]] Fingerprint fingerprint() const;
};

/// Whether the stages fill the injection, and the rates lie within the total.
[[nodiscard]] Result<void> check_strategy(const Study& study, const Strategy& strategy);

/// Whether a file says that it is a storage study.
[[nodiscard]] bool is_storage_study(const std::filesystem::path& file);

/// `grid` replaces the file's own.
[[nodiscard]] Result<Study> parse_study(const std::string& text, const std::filesystem::path& file,
                                        std::optional<GridPreset> grid = {});
[[nodiscard]] Result<Study> load_study(const std::filesystem::path& file,
                                       std::optional<GridPreset> grid = {});

}  // namespace stratarank::co2
