#include "support.h"

#include "base/random.h"
#include "flow/gridding.h"

namespace stratarank::testing {
namespace fs = std::filesystem;
namespace {

Solved solve_on(const Study& study, const Domain& domain,
                const std::function<double(Point)>& log10_value) {
  Field field(domain.size());
  std::ranges::transform(domain.centres(), field.begin(), log10_value);
  return {study, domain, field};
}

}  // namespace

fs::path source_folder() { return SOURCE_FOLDER; }
fs::path shared_data() { return source_folder().parent_path() / "shared/data"; }

fs::path Desk::write(const std::string& name, std::string_view content) const {
  write_text(path() / name, content);
  return path() / name;
}

Study Desk::study(const std::string& toml) const {
  return or_throw(load_study(write("study.toml", toml)));
}

std::string Desk::faults(const std::string& toml) const {
  const auto model = load_study(write("study.toml", toml)).and_then([](const Study& loaded) {
    return build_domain(loaded.site, loaded.observations, 400).and_then([&](const Domain& domain) {
      return build_flow_model(loaded, loaded.aquifer, domain);
    });
  });
  return model ? "" : describe(model.error());
}

Solved::Solved(const Study& study, const std::function<double(Point)>& log10_value, int cells)
    : Solved(solve_on(study, or_throw(build_domain(study.site, study.observations, cells)),
                      log10_value)) {}

Solved::Solved(const Study& study, const Domain& domain, const Field& field)
    : model(or_throw(build_flow_model(study, study.aquifer, domain))),
      conditions(conditions_of(
          model, {field, Eigen::VectorXd::Constant(model.quantile_count, 0.5), model.first_guess})),
      solution(FlowSolver(model).solve(conditions)) {
  if (!solution.is_steady) throw std::runtime_error("There is no steady state.");
}

double Solved::head_at(Point point) const {
  return solution.heads(model.domain.cell_near(point), 0);
}

double Solved::largest_error(const std::function<double(Point)>& exact_head) const {
  Eigen::VectorXd exact(model.domain.size());
  std::ranges::transform(model.domain.centres(), exact.begin(), exact_head);
  return (solution.heads.col(0) - exact).lpNorm<Eigen::Infinity>();
}

std::function<double(Point)> rough_field(double log10_mean, double log10_sd, std::uint64_t seed) {
  return
      [=, random = Random(seed)](Point) mutable { return log10_mean + log10_sd * random.normal(); };
}

fs::path write_small_study(const Desk& desk, double datum) {
  // Tight in the east, so nearly all of the fall is there.
  std::string heads = "name,x,y,head\n";
  for (int well = 0; well < 25; ++well) {
    const int row = well / 5;
    const double x = 100 + 200 * (well % 5) + 7 * row;
    const double head = x < 550 ? 10 - 0.0001 * x : 9.95 * (990 - x) / 440;
    heads += fmt::format("W{},{},{},{}\n", well, x, 100 + 200 * row,
                         datum + head + 0.02 * std::sin(7 * well));
  }
  desk.write("heads.csv", heads);
  return desk.write("study.toml", fmt::format(R"(
[site]
extent = [0, 0, 1000, 1000]
grid = [32, 32]
[field]
log10_range = [-7, -3]
[[boundary]]
side = "west"
head = {}
[[boundary]]
side = "east"
head = {}
[observations]
file = "heads.csv"
sigma = 0.05
[[interpretation]]
name = "Tight east"
text = "The aquifer is gravel in the west and clay in the east."
[[interpretation]]
name = "Tight west"
text = "The aquifer is clay in the west and gravel in the east."
)",
                                              datum + 10, datum));
}

}  // namespace stratarank::testing
