#include "co2.h"

#include "application.h"
#include "base/files.h"
#include "base/team.h"
#include "co2/bench/comparison.h"
#include "co2/bench/experiments.h"
#include "co2/opm/deck.h"
#include "co2/opm/opm_flow.h"
#include "co2_json.h"
#include "co2_tables.h"
#include "report/page_file.h"
#include "storage/sections.h"
#include "terminal.h"

#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::app {
namespace {

struct Co2Arguments {
  std::filesystem::path study;
  std::filesystem::path out;
  std::optional<co2::GridPreset> grid;
  std::optional<co2::Engine> engine;
  std::optional<int> first_case;
  std::optional<int> runs;
  std::uint64_t seed = 1;
  bool fields = false;
  bool json = false;
  double years = 25;
  std::optional<std::array<double, co2::stage_count>> stage_years, rates;
  std::optional<co2::Sampler> sampler;
  int most_iterations = 0;
  bool from_start = false;

  [[nodiscard]] co2::StepOptions options() const {
    return {{sampler.value_or(co2::Sampler::hamiltonian), most_iterations}, from_start};
  }

  [[nodiscard]] co2::Site site() const { return co2::Site(or_throw(co2::load_study(study, grid))); }
};

/// Under mpirun, each process runs its share, and the leader then gathers them from the store.
/// Nothing for the others.
std::optional<co2::Ensemble> run_in_team(const co2::Site& site, const co2::EnsembleOptions& options,
                                         Store& store) {
  const bool is_leader = team::is_leader();
  std::vector<bool> were_stored;
  if (is_leader && team::size() > 1) were_stored = co2::find_stored(site, options, store);
  std::ignore = team::holds_for_all(true);  // nobody starts before the leader has looked
  team::finish_apart([&](int rank, int ranks) {
    auto share = options;
    std::tie(share.rank, share.ranks) = std::pair(rank, ranks);
    if (ranks > 1)
      std::ignore = co2::run_ensemble(site, share, store, is_leader ? Terminal().job() : Job{});
  });
  if (!is_leader) return std::nullopt;
  auto ensemble = co2::run_ensemble(site, options, store, Terminal().job());
  for (auto [run, was_stored] : std::views::zip(ensemble.runs, were_stored))
    run.was_computed = run.was_computed || !was_stored;
  return ensemble;
}

void simulate(const Co2Arguments& given) {
  const team::Membership membership;
  const co2::Site site = given.site();
  const co2::EnsembleOptions options{
      .seed = given.seed,
      .first = given.first_case.value_or(given.runs ? 1 : 0),
      .count = given.runs.value_or(1),
      .run = {given.engine.value_or(co2::Engine::stratarank), given.fields}};
  if (options.run.engine == co2::Engine::flow) or_throw(co2::find_opm_flow());
  const auto folder = Store::folder_of(given.study);
  Store store(folder);
  const auto gathered = run_in_team(site, options, store);
  if (!gathered) return;
  const co2::Ensemble& ensemble = *gathered;
  print_notes(store.notes());
  if (given.json) {
    print_runs_as_json(ensemble);
  } else {
    print_runs(ensemble, !given.runs);
  }

  for (const auto& run : ensemble.runs)
    if (run.failure) fmt::println(stderr, "Case {}: {}", run.number, run.failure->text());
  const auto count = std::ssize(ensemble.runs);
  fmt::println(stderr, "{} cells. Runs: {} computed, {} found in {}.", site.layout.grid.cells(),
               ensemble.computed(), count - ensemble.computed(), folder.string());
  if (ensemble.failed() > 0)
    throw std::runtime_error(fmt::format("{} of {} runs failed.", ensemble.failed(), count));
}

void export_deck(const Co2Arguments& given) {
  const co2::Site site = given.site();
  write_text(given.out, co2::eclipse_deck(
                            site.build_model(site.draw(given.seed, given.first_case.value_or(0)))));
}

void compare(const Co2Arguments& given) {
  const auto figures =
      co2::compare_with_flow(given.site(), given.seed, given.runs.value_or(10), Terminal().job());
  print_result(json_of(figures), given.json);
}

void measure(const Co2Arguments& given) {
  const co2::Site site = given.site();
  const auto years = site.report_years();
  const auto reports = std::ranges::upper_bound(years, given.years) - years.begin();
  if (reports == 0) throw BadInput({{{"The first report is at {} years.", years.front()}}});
  Store store(Store::folder_of(given.study));
  Terminal terminal;
  const auto truth = co2::invent_truth({site, given.seed, store, terminal.job()},
                                       given.first_case.value_or(0), static_cast<int>(reports));
  fmt::print("{}", co2::measurements_as_csv(site, truth.measurements));
}

co2::Findings nothing_yet(const Co2Arguments& given) {
  return {std::make_shared<co2::Site>(given.site()), given.seed};
}

void carry_out(co2::Step step, const Co2Arguments& given, co2::Findings& findings) {
  Store store(Store::folder_of(given.study));
  Terminal terminal;
  Job job = terminal.job();
  job.on_remark = [](const Message& remark) { print_notes({{remark}}); };
  findings.carry_out(step, store, job, given.options());
  print_notes(store.notes());
  if (findings.posterior)
    for (const auto& doubt : findings.posterior->doubts(findings.site->study)) job.remark(doubt);
}

template <co2::Step step>
void print_step(const Co2Arguments& given) {
  co2::Findings findings = nothing_yet(given);
  carry_out(step, given, findings);
  print_result(json_of(findings, step), given.json);
}

void report(const Co2Arguments& given) {
  co2::Findings findings = nothing_yet(given);
  findings.recall(Store::folder_of(given.study), given.options());
  if (!findings.training)
    throw BadInput({{"There are no finished results for the study as it stands. Train it first.",
                     given.study}});
  ui::with_fonts([&] { ui::write_page(ui::compose_report(findings), given.out); });
}

void predict(const Co2Arguments& given) {
  co2::Findings findings = nothing_yet(given);
  const co2::Study& study = findings.site->study;
  const co2::Strategy strategy{given.stage_years.value_or(study.monitoring.strategy.stage_years),
                               given.rates.value_or(study.monitoring.strategy.first_well_mt_year)};
  or_throw(co2::check_strategy(study, strategy));
  carry_out(study.monitoring.file.empty() ? co2::Step::train : co2::Step::assimilate, given,
            findings);
  if (!co2::is_within_training(study, strategy)) print_notes({{co2::outside_training(study)}});
  print_result(json_of(findings, strategy), given.json);
}

template <class Enum>
void add_choice(CLI::App* command, const char* name, std::optional<Enum>& chosen,
                const char* purpose) {
  constexpr auto names = magic_enum::enum_names<Enum>();
  const auto choose = [&chosen](const std::string& word) {
    chosen = magic_enum::enum_cast<Enum>(word);
  };
  command->add_option_function<std::string>(name, choose, purpose)
      ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

}  // namespace

void add_co2_commands(CLI::App& program) {
  auto* workspace =
      program.add_subcommand("co2", "The CO2 storage workspace")->require_subcommand(1);
  const auto given = std::make_shared<Co2Arguments>();
  const auto add = [&](const char* name, const char* purpose, void (*run)(const Co2Arguments&)) {
    auto* command =
        workspace->add_subcommand(name, purpose)->callback([run, given] { run(*given); });
    command->add_option("STUDY", given->study, "The storage study file")->required();
    add_choice(command, "--grid", given->grid, "A grid in place of the study's");
    command->add_option("--seed", given->seed, "The seed of all random numbers")
        ->capture_default_str();
    return command;
  };
  const auto add_case = [&](CLI::App* command, const char* purpose) {
    command->add_option("--case", given->first_case, purpose)->check(CLI::Range(0, 1'000'000'000));
  };
  const auto add_runs = [&](CLI::App* command, const char* purpose) {
    command->add_option("--runs", given->runs, purpose)->check(CLI::Range(1, co2::most_runs));
    command->add_flag("--json", given->json, "Print JSON");
  };

  auto* command =
      add("simulate", "Simulate one case or an ensemble, and store the results", simulate);
  add_case(command, "Which case (0, the base case), or the first of an ensemble (1)");
  add_runs(command, "Simulate an ensemble of this many cases");
  add_choice(command, "--engine", given->engine, "The simulator: Stratarank's own, or OPM Flow");
  command->add_flag("--fields", given->fields, "Also store the state of every cell");

  command = add("export", "Write a case as an Eclipse-format deck", export_deck);
  add_case(command, "Which case (0, the base case)");
  command->add_option("--out", given->out, "The file to write, such as CASE.DATA")->required();

  command =
      add("compare", "Run random cases here and in OPM Flow, and print how they differ", compare);
  add_runs(command, "How many cases (10)");

  command = add("measure", "Print a synthetic monitoring table, from a case with noise", measure);
  add_case(command, "Which case (0, the base case)");
  command->add_option("--years", given->years, "Up to which year")->capture_default_str();

  const auto add_step = [&](const char* name, const char* purpose,
                            void (*run)(const Co2Arguments&)) {
    auto* step = add(name, purpose, run);
    step->add_flag("--json", given->json, "Print JSON");
    return step;
  };
  const auto add_sampler = [&](CLI::App* step) {
    add_choice(step, "--sampler", given->sampler, "How to sample the posterior (hamiltonian)");
    step->add_option("--iterations", given->most_iterations, "The most iterations of each chain")
        ->check(CLI::Range(1, 1'000'000));
    return step;
  };
  using enum co2::Step;
  add_step("train", "Simulate runs, train the surrogate, and print its errors", print_step<train>);
  add_sampler(add_step("assimilate", "Print the posterior for the study's measurements",
                       print_step<assimilate>));
  add_step("rank", "Rank the study's interpretations by their evidence", print_step<rank>);
  command =
      add_sampler(add_step("predict", "Print P10, P50 and P90 curves for a schedule", predict));
  command->add_option("--stage-years", given->stage_years, "The length of each stage");
  command->add_option("--rates", given->rates, "The first well's Mt a year in each stage");
  add_sampler(add_step("optimise", "Find the schedule that injects all and leaves least mobile",
                       print_step<optimise>))
      ->add_flag("--from-start", given->from_start, "Also plan the years that were measured");
  add_sampler(
      add_step("advise", "Find the best places for another monitoring well", print_step<advise>));
  command = add_sampler(add("report", "Write a report of the finished steps", report));
  command->add_option("--out", given->out, "A .pdf or .html file")->required();
  command->add_flag("--from-start", given->from_start, "Report the schedule that was planned so");
}

}  // namespace stratarank::app
