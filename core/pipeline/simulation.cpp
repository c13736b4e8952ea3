#include "pipeline/simulation.h"

#include "base/team.h"
#include "flow/measurements.h"
#include "pipeline/device_flow.h"
#include "store/datasets.h"
#include "training/stored_training.h"

#include <algorithm>
#include <atomic>
#include <ranges>

namespace stratarank {
namespace {

constexpr int solver_version = 2;
constexpr int batch_size = 400;
constexpr int device_batch = 50;

using Engine = std::function<std::vector<Readings>(std::span<const Conditions>)>;

void read_in_batches(const FlowModel& model, const Engine& engine, int batch, int count,
                     const std::function<Realisation(int)>& make,
                     const std::function<void(int, Readings)>& take) {
  for_each_index((count + batch - 1) / batch, [&](int which) {
    const int first = which * batch;
    std::vector<Conditions> some;
    for (int number = first; number < std::min(first + batch, count); ++number)
      some.push_back(conditions_of(model, make(number)));
    for (auto [number, readings] : std::views::zip(std::views::iota(first), engine(some)))
      take(number, std::move(readings));
  });
}

/// Each member of the team solves every so many of the realisations.
Record solve_batch(const Candidate& candidate, const FlowSolver& solver, int first, int count,
                   const Job& job, const std::function<void(int)>& on_solved) {
  const FlowModel& model = candidate.model;
  const int rank = team::rank();
  const int ranks = team::size();
  Eigen::MatrixXd terms =
      Eigen::MatrixXd::Zero(std::ssize(model.gauges) * (1 + model.surface.size()), count);
  Eigen::MatrixXd quantiles = Eigen::MatrixXd::Zero(model.quantile_count, count);
  Eigen::MatrixXd dry_cells = Eigen::MatrixXd::Zero(1, count);
  const bool on_device = candidate.solves_on_device && model.is_linear();
  const Engine engine = [&](auto some) {
    return on_device
               ? read_on_device(solver.mesh(), some,
                                [&](auto shortage) { job.remark(describe_shortage(shortage)); })
               : solver.read(some);
  };
  read_in_batches(
      model, engine, on_device ? device_batch : FlowSolver::batch,
      (count - rank + ranks - 1) / ranks,
      [&](int own) {
        auto realisation = candidate.realisation(first + rank + own * ranks);
        quantiles.col(rank + own * ranks) = realisation.quantiles;
        return realisation;
      },
      [&](int own, Readings readings) {
        const int column = rank + own * ranks;
        dry_cells(0, column) = readings.dry_cells;
        if (readings.terms.size() > 0) {
          readings.terms.col(0) -=
              readings.terms.rightCols(model.surface.size()) * model.first_guess;
          terms.col(column) = readings.terms.reshaped();
        } else {
          terms.col(column).setConstant(std::nan(""));
        }
        on_solved(ranks);
      });
  for (auto* matrix : {&terms, &quantiles, &dry_cells})
    team::sum(std::span(matrix->data(), matrix->size()));
  return {{{"terms", terms}, {"quantiles", quantiles}, {"dry_cells", dry_cells}}};
}

Fingerprint inputs_of(const Fingerprint& candidate, int first, int size) {
  return Fingerprint(candidate).add(solver_version, first, std::min(batch_size, size - first));
}

bool is_partly_dry(const FlowModel& model, const Eigen::VectorXd& quantiles, double dry_cells) {
  if (dry_cells == 0 || !std::ranges::contains(model.is_solved, false)) return dry_cells > 0;
  const Realisation any_field{Field::Zero(model.domain.size()), quantiles, model.first_guess};
  return dry_cells > unsolved_dry_cells(model, conditions_of(model, any_field));
}

struct Simulated {
  Responses responses;
  int partly_dry = 0;

  [[nodiscard]] bool has_enough_of(const Candidate& candidate) const {
    constexpr int fewest_steady = 8;
    return responses.size() >= std::max(fewest_steady, candidate.size / 10);
  }
};

Simulated solve_all(const Candidate& candidate, const Message& task, Store& store, const Job& job) {
  const FlowModel& model = candidate.model;
  const auto probes = static_cast<int>(model.gauges.size());
  Simulated all{{{},
                 probes,
                 model.surface.size(),
                 Eigen::MatrixXd(model.quantile_count, candidate.size),
                 Eigen::VectorXi(candidate.size)}};
  Responses& responses = all.responses;
  const auto room = store.room_for(responses.terms_each() * candidate.size);
  responses.terms = room;
  auto terms = Eigen::MatrixXd::Map(room.get(), responses.terms_each(), candidate.size);
  const Fingerprint print = candidate.fingerprint();
  std::optional<FlowSolver> solver;
  int kept = 0;
  for (int first = 0; first < candidate.size; first += batch_size) {
    const int count = std::min(batch_size, candidate.size - first);
    const auto inputs = inputs_of(print, first, candidate.size);
    const Record record = store.obtain("responses", inputs, [&] {
      job.throw_if_stopped();
      if (!solver) solver.emplace(model);
      std::atomic done = first;
      job.report({task, first, candidate.size});
      return solve_batch(candidate, *solver, first, count, job, [&](int solved) {
        job.throw_if_stopped();
        job.report({task, std::min(done += solved, first + count), candidate.size});
      });
    });
    const auto& own_terms = matrix_in(record, "terms", terms.rows(), count);
    const auto& quantiles = matrix_in(record, "quantiles", model.quantile_count, count);
    const auto& dry_cells = matrix_in(record, "dry_cells", 1, count);
    for (int column = 0; column < count; ++column) {
      if (!own_terms.col(column).allFinite()) {
        responses.unsteady.push_back(first + column);
        continue;
      }
      terms.col(kept) = own_terms.col(column);
      responses.quantiles.col(kept) = quantiles.col(column);
      responses.members[kept++] = first + column;
      all.partly_dry += is_partly_dry(model, quantiles.col(column), dry_cells(0, column)) ? 1 : 0;
    }
  }

  responses.quantiles.conservativeResize(Eigen::NoChange, kept);
  responses.members.conservativeResize(kept);
  return all;
}

}  // namespace

void read_each(const FlowSolver& solver, int count, const std::function<Realisation(int)>& make,
               const std::function<void(int, Readings)>& take) {
  read_in_batches(solver.model(), std::bind_front(&FlowSolver::read, &solver), FlowSolver::batch,
                  count, make, take);
}

bool is_stored(const Candidate& candidate, const Store& store) {
  const int last = (candidate.size - 1) / batch_size * batch_size;
  return team::holds_for_all(
      store.has("responses", inputs_of(candidate.fingerprint(), last, candidate.size)));
}

Responses simulate(const Candidate& candidate, const Message& task, Store& store, const Job& job,
                   Problems& notes) {
  Simulated all = solve_all(candidate, task, store, job);
  const int kept = all.responses.size();
  if (!all.has_enough_of(candidate)) {
    throw BadInput(
        {{{"Only {} of the {} realisations of '{}' have a steady state. Check that as much water "
           "can enter as leaves.",
           kept, candidate.size, candidate.name}}});
  }
  if (kept < candidate.size) {
    append(notes, {{{"{} of the {} realisations of '{}' have no steady state, and are left out.",
                     candidate.size - kept, candidate.size, candidate.name}}});
  }
  if (all.partly_dry > 0)
    append(notes, {{{"{} of the {} realisations of '{}' have dry cells.", all.partly_dry,
                     candidate.size, candidate.name}}});
  return std::move(all.responses);
}

std::optional<Responses> simulate_if_steady(const Candidate& candidate, const Message& task,
                                            Store& store, const Job& job) {
  Simulated all = solve_all(candidate, task, store, job);
  if (!all.has_enough_of(candidate)) return std::nullopt;
  return std::move(all.responses);
}

Simulation simulate_one(const FlowSolver& solver, const Realisation& realisation) {
  Simulation result{conditions_of(solver.model(), realisation)};
  result.solution = solver.solve(result.conditions);
  if (result.solution.is_steady)
    result.readings = read_gauges(solver.model(), result.conditions, result.solution).col(0);
  return result;
}

Eigen::VectorXd fit_surface(const FlowSolver& solver, const Realisation& realisation,
                            const Observations& observations, const Case& observed) {
  const FlowModel& model = solver.model();
  if (model.surface.size() == 0) return {};
  const auto [conditions, solution, readings] = simulate_one(solver, realisation);
  if (!solution.is_steady) return realisation.coefficients;
  const Eigen::MatrixXd slopes = read_gauges(model, conditions, solution)(
      observed.wells(), Eigen::seqN(1, model.surface.size()));
  const Eigen::VectorXd unexplained =
      observed.heads() - readings(observed.wells()) + slopes * realisation.coefficients;
  return model.surface.prior(observations.positions(observed.wells()), observed.heads())
      .fit(slopes, unexplained);
}

}  // namespace stratarank
