#include "pipeline/variants.h"

#include "geology/scene_sampler.h"
#include "pipeline/reading.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

Candidate with_fields(Candidate candidate, Ensemble ensemble) {
  candidate.ensemble = std::move(ensemble);
  candidate.size = variant_size(candidate);
  return candidate;
}

Message claim_of(const Element& element) {
  return element.words.empty() ? Message("{}", element.name)
                               : Message("{}: “{}”", element.name, element.words);
}

/// The element stays where it is, since others may be placed by it, but no longer shows.
void mute(Scene& scene, std::size_t number) {
  Element& element = scene.elements[number];
  const auto is_another_unit = [&](const Element& other) {
    return other.form == Form::unit && &other != &element &&
           other.log10_value != element.log10_value;
  };
  // A unit is replaced by the next unlike one above it, or else below.
  auto above = scene.elements | std::views::take(number) | std::views::reverse;
  const auto higher = std::ranges::find_if(above, is_another_unit);
  const auto lower = std::ranges::find_if(scene.elements, is_another_unit);
  if (element.form == Form::unit && lower != scene.elements.end()) {
    const Element& neighbour = higher != above.end() ? *higher : *lower;
    element.log10_value = neighbour.log10_value;
    element.is_contrast = neighbour.is_contrast;
    return;
  }
  element.log10_value = {};
  element.is_contrast = true;
}

std::vector<std::pair<Message, Scene>> without_each_claim(const Scene& scene) {
  std::vector<std::pair<Message, Scene>> all;
  const auto drop = [&](Message claim) -> Scene& {
    return all.emplace_back(std::move(claim), scene).second;
  };
  if (scene.structure.dip_deg != Range{}) drop("The beds dip.").structure.dip_deg = {};
  if (scene.structure.fold_height_m != Range{})
    drop("The beds are folded.").structure.fold_height_m = {};
  for (const auto& [number, element] : std::views::enumerate(scene.elements)) {
    mute(drop(claim_of(element)), number);
    if (element.thinning) drop({"{}: it thins.", element.name}).elements[number].thinning = Range{};
    if (element.offset_m)
      drop({"{}: it offsets the beds.", element.name}).elements[number].offset_m = Range{};
  }
  return all;
}

/// Those that the study does not share, whether set for the interpretation or stated in its text.
void add_own_stresses(const Plan& plan, int number, std::vector<Variant>& variants) {
  const Candidate& candidate = plan.candidates[number];
  const auto& set = plan.study.interpretations[number].aquifer.stresses;
  for (const auto& [place, stress] : std::views::enumerate(candidate.model.stresses)) {
    const bool is_shared =
        place < std::ssize(set) &&
        std::ranges::contains(plan.study.aquifer.stresses, set[place].table, &Stress::table);
    if (is_shared || stress.kind == StressKind::fixed_head) continue;
    Candidate without = with_fields(candidate, candidate.ensemble);
    without.model.stresses[place].shares.setZero();
    const auto kind = magic_enum::enum_name(stress.kind);
    const Message name = stress.stated_as.value_or(Message("{}", stress.name));
    variants.push_back({{.what = stress.name.empty() ? Message("Its own {}.", kind)
                                                     : Message("Its own {}: {}.", kind, name)},
                        std::move(without)});
  }
}

}  // namespace

int variant_size(const Candidate& candidate) {
  return std::max(candidate.size / 4, std::min(candidate.size, 100));
}

Range unwritten_log10_sd(const Study& study) {
  return Range{0.15, 0.55} * structureless_scene(study.site, study.field, {}).texture.log10_sd.high;
}

Candidate roughened(const Plan& plan, const Candidate& candidate, std::span<const int> more_cells) {
  const Study& study = plan.study;
  Scene scene = structureless_scene(study.site, study.field, {});
  scene.texture.log10_sd = unwritten_log10_sd(study);
  scene.texture.length_m = scene.texture.length_m * 0.65;
  const Ensemble added =
      scene_ensemble(scene, study.site, study.field, plan.domain, Random(candidate.seed).bits());
  Ensemble both = candidate.ensemble;
  both.field = [written = both.field, added](int number) -> Field {
    return written(number) + added.field(number);
  };
  both.fingerprint.add(added.fingerprint.hex());
  Candidate rough = with_fields(candidate, both);
  for (const int cell : more_cells) rough.model.gauges.push_back({.cells = {{cell, 1}}});
  return rough;
}

Candidate stretched(const Candidate& candidate, double factor) {
  Ensemble wider = candidate.ensemble;
  wider.field = [written = wider.field, factor](int number) -> Field {
    const Field field = written(number);
    return factor * field.array() + (1 - factor) * field.mean();
  };
  wider.fingerprint.add("stretched", factor);
  return with_fields(candidate, wider);
}

std::vector<Variant> variants_of(const Plan& plan, int number, Problems& notes) {
  const Study& study = plan.study;
  const Interpretation& interpretation = study.interpretations[number];
  const Candidate& candidate = plan.candidates[number];
  std::vector<Variant> variants;
  Problems noted_already;
  if (interpretation.images.empty()) {
    for (const auto& [claim, scene] :
         without_each_claim(or_throw(scene_of(study, interpretation, noted_already)))) {
      variants.push_back({{.what = claim},
                          with_fields(candidate, scene_ensemble(scene, study.site, study.field,
                                                                plan.domain, candidate.seed))});
    }
  }
  add_own_stresses(plan, number, variants);
  for (const auto& wording : interpretation.wordings) {
    const Interpretation reworded{.name = interpretation.name,
                                  .text = wording,
                                  .aquifer = interpretation.aquifer,
                                  .origin = interpretation.origin};
    auto other = collect(candidate_of(study, reworded, plan.domain, plan.options, noted_already),
                         noted_already);
    if (other) {
      other->size = variant_size(candidate);
    } else {
      notes.push_back(about(interpretation, {"No geology was found in a wording of '{}': {}",
                                             interpretation.name, wording}));
    }
    variants.push_back({{Variation::Kind::wording, {"{}", wording}}, other});
  }
  return variants;
}

}  // namespace stratarank
