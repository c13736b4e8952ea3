#include "pipeline/plan.h"

#include "base/statistics.h"
#include "base/text.h"
#include "flow/gridding.h"
#include "geology/scene_file.h"
#include "geology/scene_sampler.h"
#include "pipeline/reading.h"
#include "sources/drawn_images.h"
#include "sources/single_picture.h"

#include <ranges>

namespace stratarank {
namespace {

constexpr int fewest_wells = 3;
constexpr int few_realisations = 200;

Problems check_contents(const Study& study) {
  Problems problems;
  const auto ask_for = [&](const std::vector<std::string>& keys, const Message& message) {
    problems.push_back({.message = message, .file = study.file, .missing_at = keys});
  };
  const std::vector<std::string> wells{"observations", "file"};
  if (study.interpretations.empty())
    ask_for({"interpretation"}, "There is no interpretation to rank.");
  if (study.observations.cases.empty())
    ask_for(wells, "There are no observations to rank against.");
  for (const auto& set : study.observations.cases) {
    if (set.head_count >= fewest_wells) continue;
    ask_for(wells, set.name.empty()
                       ? Message("A ranking needs at least {} wells with a head.", fewest_wells)
                       : Message("Case '{}' has fewer than {} wells with a head.", set.name,
                                 fewest_wells));
  }
  return problems;
}

/// Halfway between the geometric and the arithmetic mean, where the effective value of a field with
/// connected bodies lies. Whole decades, so that similar interpretations share a baseline.
double typical_level(const Candidate& candidate) {
  const int count = std::min(candidate.size, 16);
  double sum = 0;
  for (int number = 0; number < count; ++number) {
    const Field field = candidate.ensemble.field(number);
    sum += (field.mean() + std::log10(Eigen::pow(10.0, field.array()).mean())) / 2;
  }
  return std::round(sum / count);
}

bool is_written(const Interpretation& interpretation) {
  return interpretation.source == Interpretation::Source::text;
}

/// The text of drawn images is read only for its recharge, so how it was read is not noted.
Result<Scene> read_once(const Study& study, const Interpretation& interpretation, Problems& notes) {
  Problems unnoted;
  return scene_of(study, interpretation, is_written(interpretation) ? notes : unnoted);
}

Result<Ensemble> ensemble_with(const Result<Scene>& scene, const Study& study,
                               const Interpretation& interpretation, const Domain& domain,
                               std::uint64_t seed, Problems& notes) {
  using enum Interpretation::Source;
  switch (interpretation.source) {
    case images: return image_ensemble(interpretation.images, study.site, study.field, domain);
    case drawn_images: return drawn_ensemble(study, interpretation, domain, seed, notes);
    case training_image: return training_image_ensemble(study, interpretation, domain, seed);
    case sketch: return sketch_ensemble(study, interpretation, domain, seed);
    case text: break;
  }
  return scene.transform([&](const Scene& read) {
    return scene_ensemble(read, study.site, study.field, domain, seed);
  });
}

Result<Candidate> candidate_with(const Result<Scene>& scene, const Study& study,
                                 const Interpretation& interpretation, const Domain& domain,
                                 const RunOptions& options, Problems& notes) {
  Problems problems;
  auto ensemble =
      collect(ensemble_with(scene, study, interpretation, domain, options.seed, notes), problems);
  auto model = collect(flow_model_of(study, interpretation, domain, scene), problems);
  if (!ensemble || !model) return std::unexpected(problems);
  append(notes, model->notes);
  const int size = std::min(ensemble->size.value_or(INT_MAX), options.preset.realisations);
  if (ensemble->size && size < few_realisations) {
    notes.push_back(about(
        interpretation,
        {"'{}' has only {} realisations, and so small an ensemble tends to lose to a large one.",
         interpretation.name, size}));
  }
  return Candidate{interpretation.name, std::move(*model),       std::move(*ensemble), size,
                   options.seed,        options.solves_on_device};
}

/// A scene without what has no effect on its fields.
Scene meaning_of(Scene scene) {
  scene.inflows.clear();
  const auto anchors = anchors_of(scene);
  for (auto& element : scene.elements) {
    element.words.clear();
    if (!std::ranges::contains(anchors, lower_case(element.name))) element.name.clear();
  }
  return scene;
}

void note_equal_scenes(const Study& study, const std::vector<Result<Scene>>& read, Plan& plan) {
  std::vector<std::optional<Scene>> scenes;
  for (const auto& [interpretation, as_read] : std::views::zip(study.interpretations, read)) {
    const auto& scene = scenes.emplace_back(
        is_written(interpretation) ? std::optional(meaning_of(*as_read)) : std::nullopt);
    const Candidate& own = plan.candidates[scenes.size() - 1];
    const Candidate& first = plan.candidates[std::ranges::find(scenes, scene) - scenes.begin()];
    if (!scene || &first == &own) continue;
    plan.notes.push_back(
        about(interpretation,
              {first.model.fingerprint().hex() == own.model.fingerprint().hex()
                   ? "'{}' and '{}' yield the same scene, so no observation can tell them apart."
                   : "'{}' and '{}' yield the same scene, and differ only in their flow models.",
               first.name, own.name}));
  }
}

}  // namespace

Realisation Candidate::realisation(int number) const {
  Random random = Random(~seed).branch(number);
  Eigen::VectorXd quantiles(model.quantile_count);
  for (double& quantile : quantiles) quantile = random.uniform();
  return {ensemble.field(number), quantiles, model.first_guess};
}

Fingerprint Candidate::fingerprint() const {
  Fingerprint print = model.fingerprint().add(ensemble.fingerprint.hex(), seed);
  // The two solvers round differently.
  if (solves_on_device && model.is_linear()) print.add("on device");
  return print;
}

Result<Ensemble> ensemble_of(const Study& study, const Interpretation& interpretation,
                             const Domain& domain, std::uint64_t seed, Problems& notes) {
  return ensemble_with(read_once(study, interpretation, notes), study, interpretation, domain, seed,
                       notes);
}

Result<Domain> domain_of(const Study& study, const Preset& preset) {
  return build_domain(study.site, study.observations, preset.cells)
      .transform_error([&](Problems problems) {
        for (auto& problem : problems) problem.file = study.file;
        return problems;
      });
}

Result<Candidate> candidate_of(const Study& study, const Interpretation& interpretation,
                               const Domain& domain, const RunOptions& options, Problems& notes) {
  return candidate_with(read_once(study, interpretation, notes), study, interpretation, domain,
                        options, notes);
}

Result<Plan> make_plan(Study study, const RunOptions& options) {
  Plan plan{.options = options, .notes = study.notes};
  Problems problems = check_contents(study);
  auto domain = collect(domain_of(study, options.preset), problems);
  if (!domain) return std::unexpected(problems);
  plan.domain = std::move(*domain);
  const Grid& grid = plan.domain.grid();
  if (!study.site.columns_and_rows && !study.site.cell_size_m) {
    plan.notes.push_back({.message = {"Default: grid = [{}, {}], with {} active cells.",
                                      grid.columns, grid.rows, plan.domain.size()},
                          .file = study.file,
                          .is_default = true});
  }
  std::vector<Result<Scene>> scenes;
  for (const auto& interpretation : study.interpretations) {
    const auto& scene = scenes.emplace_back(read_once(study, interpretation, plan.notes));
    auto candidate = collect(
        candidate_with(scene, study, interpretation, plan.domain, options, plan.notes), problems);
    if (candidate) plan.candidates.push_back(std::move(*candidate));
  }
  if (!problems.empty()) return std::unexpected(problems);
  note_equal_scenes(study, scenes, plan);
  plan.study = std::move(study);
  return plan;
}

Candidate baseline_for(const Plan& plan, const Candidate& candidate) {
  const Study& study = plan.study;
  const Range level = candidate.model.depends_on_scale()
                          ? Range{-1, 1} + typical_level(candidate)
                          : Range::exactly(study.field.log10_range.middle());
  const Scene scene = structureless_scene(study.site, study.field, level);
  return {"baseline",
          candidate.model,
          scene_ensemble(scene, study.site, study.field, plan.domain, candidate.seed),
          plan.options.preset.realisations,
          candidate.seed,
          candidate.solves_on_device};
}

}  // namespace stratarank
