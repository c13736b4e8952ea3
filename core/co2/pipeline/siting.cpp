#include "co2/pipeline/siting.h"

#include "co2/decisions/data_worth.h"
#include "store/datasets.h"

namespace stratarank::co2 {
namespace {

using Eigen::MatrixXd;

/// Raise this with any change that alters the map.
constexpr int version = 1;
constexpr int run_count = 120;
constexpr int most_readings = 5;

/// Numbered as the entries of the map.
std::vector<Pair> target_columns(const Layout& layout) {
  std::vector<Pair> centres_m;
  for (int j = layout.target_j.first; j < layout.target_j.end; ++j)
    for (int i = layout.target_i.first; i < layout.target_i.end; ++i)
      centres_m.push_back({layout.grid.x_m(i), layout.grid.y_m(j)});
  return centres_m;
}

/// What a well like the present ones would read in each column, in units of the noise.
MatrixXd readings_of(const Site& site, const Run& run, Layout::Span reports) {
  const auto wells = target_columns(site.layout);
  const MonitoredCells cells(site, wells);
  const auto& monitoring = site.study.monitoring;
  MatrixXd readings(2 * sensors_a_well * reports.size(), wells.size());
  Eigen::Index first = 0;
  for (int report = reports.first; report < reports.end; ++report) {
    for (const auto& [name, sensors, sigma] :
         {std::tuple{"field_saturation", &cells.saturation, monitoring.saturation_sigma},
          {"field_pressure_mpa", &cells.pressure, monitoring.pressure_sigma_mpa}}) {
      const int count = site.layout.grid.cells();
      const Eigen::Map<const Eigen::VectorXf> state(&run.fields.at(name)[report * count], count);
      readings.middleRows(first, sensors_a_well) =
          state(*sensors).cast<double>().reshaped(sensors_a_well, Eigen::AutoSize) / sigma;
      first += sensors_a_well;
    }
  }
  return readings;
}

MatrixXd map_worth(const Context& context, const Belief& belief, Layout::Span reports) {
  const Site& site = context.site;
  const int count = std::min(run_count, static_cast<int>(belief.cases.size()));
  std::vector<MatrixXd> readings(count);
  MatrixXd quantities(row::leaked - row::mobile + 1, count);
  const Message task = "Simulating what new wells would read";
  for_each_counted(count, task, context.job, [&](int index, const Job& own) {
    const Case& chosen = belief.cases[index * belief.cases.size() / count];
    const Run run = run_case(site, chosen, {.keeps_fields = true}, own);
    if (run.failure) throw RunFailed(*run.failure);
    readings[index] = readings_of(site, run, reports);
    quantities.col(index) = forecast_of(site, chosen.strategy, run.outputs)
                                .tail(row::count)
                                .segment(row::mobile, quantities.rows());
  });

  MatrixXd worth(site.layout.target_i.size(), site.layout.target_j.size());
  for_each_index(static_cast<int>(worth.size()), [&](int column) {
    MatrixXd here(readings.front().rows(), count);
    for (int index = 0; index < count; ++index) here.col(index) = readings[index].col(column);
    worth(column) = share_explained(here, quantities);
  });
  return worth;
}

/// Nobody drills into a fault, or beside a well that is there.
std::vector<Siting::Place> best_places(const Site& site, const MatrixXd& worth) {
  const Study& study = site.study;
  const double apart_m = std::ranges::min(study.target.size_m) / 8;
  std::vector<Siting::Place> places;
  for (int column = 0; const Pair& centre_m : target_columns(site.layout))
    places.push_back({centre_m, worth(column++)});
  std::erase_if(places, [&](const Siting::Place& place) {
    return std::ranges::any_of(study.faults.x_m, [&](double x_m) {
      return std::abs(place.position_m[0] - x_m) < study.faults.width_m / 2;
    });
  });
  const auto clear_round = [&](const Pair& well_m, double radius_m) {
    std::erase_if(places, [&](const Siting::Place& place) {
      return std::hypot(place.position_m[0] - well_m[0], place.position_m[1] - well_m[1]) <
             radius_m;
    });
  };
  for (const auto& wells : {study.wells.injectors_m, study.wells.monitors_m})
    for (const Pair& well_m : wells) clear_round(well_m, apart_m / 2);
  std::vector<Siting::Place> best;
  while (best.size() < 3 && !places.empty()) {
    best.push_back(std::ranges::max(places, {}, &Siting::Place::worth));
    clear_round(best.back().position_m, apart_m);
  }
  return best;
}

}  // namespace

Siting site_next_well(const Context& context, const Belief& belief) {
  const auto years = context.site.report_years();
  const Layout::Span reports{belief.known_reports, std::min(belief.known_reports + most_readings,
                                                            static_cast<int>(years.size()))};
  if (reports.size() == 0)
    throw BadInput({{"The measurements reach the last report, so no readings are left to plan."}});
  const auto& monitoring = context.site.study.monitoring;
  const Fingerprint inputs(version, belief.fingerprint.hex(), monitoring.saturation_sigma,
                           monitoring.pressure_sigma_mpa);
  const Record found = context.store.obtain("co2-siting", inputs, [&] {
    return Record{{{"worth", map_worth(context, belief, reports)}}};
  });
  const Layout& layout = context.site.layout;
  const MatrixXd& worth = matrix_in(found, "worth", layout.target_i.size(), layout.target_j.size());
  return {worth, best_places(context.site, worth), {years[reports.first], years[reports.end - 1]}};
}

}  // namespace stratarank::co2
