#include "study/study.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "study/study_parts.h"

#include <algorithm>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

void read_field_scale(Section& section, Study& study) {
  study.vocabulary = input_path(section, "vocabulary", study).value_or("");
  auto& field = study.field;
  field.quantity = section.choice<Quantity>("quantity").value_or(field.quantity);
  if (const auto range = section.range("log10_range")) {
    if (range->span() > 0 && range->low > -30 && range->high < 30) {
      field.log10_range = *range;
    } else {
      section.complain("log10_range", "'log10_range' is two different logarithms, as in [-8, -3].");
    }
    return;
  }
  // Rocks keep their typical conductivities, through an aquifer ten metres thick.
  if (field.quantity == Quantity::transmissivity) field.log10_range = FieldScale::natural + 1;
  study.notes.push_back(
      {.message = {"Default: log10_range = [{}, {}], so rocks have their typical values.",
                   field.log10_range.low, field.log10_range.high},
       .file = study.file,
       .is_default = true});
}

bool is_boundary(const Stress& stress) {
  return stress.kind == StressKind::fixed_head || stress.kind == StressKind::flux ||
         stress.kind == StressKind::head_dependent;
}

/// Says whether the default was needed.
bool add_default_boundaries(const Site& site, Aquifer& aquifer) {
  if (site.has_own_outline || std::ranges::any_of(aquifer.stresses, is_boundary)) return false;
  for (const Side side :
       site.view == View::map ? std::vector{Side::all} : std::vector{Side::west, Side::east}) {
    aquifer.stresses.push_back({.name = std::string(magic_enum::enum_name(side)),
                                .shapes = site.edge(side),
                                .level = {.factor = {}, .is_fitted = true}});
  }
  return true;
}

void read_pictures(Section& section, Interpretation& interpretation) {
  using enum Interpretation::Source;
  for (const auto source : {images, drawn_images, training_image, sketch}) {
    const auto key = magic_enum::enum_name(source);
    const auto path = section.path(key);
    if (!path) continue;
    if (interpretation.source != text) {
      section.complain(
          key, {"Give '{}' or '{}', not both.", magic_enum::enum_name(interpretation.source), key});
    }
    interpretation.source = source;
    interpretation.images = *path;
  }
  if (interpretation.source == drawn_images) {
    section.require("text");
  } else if (section.has("text") != (interpretation.source == text)) {
    section.complain({},
                     "An interpretation needs a text or a folder of images, or else a training "
                     "image or a sketch: one of the four.");
  }
  interpretation.struck = section.texts("struck");
  if (const auto size = section.numbers("training_image_size", 2)) {
    if (std::ranges::min(*size) > 0) {
      interpretation.training_image_size = {(*size)[0], (*size)[1]};
    } else {
      section.complain("training_image_size",
                       "'training_image_size' is a width and a height above zero.");
    }
  }
}

void read_interpretation(Section& section, Study& study) {
  Interpretation interpretation = read_sources(section, study);
  interpretation.aquifer = read_aquifer(section, study, study.aquifer);
  if (study.find_interpretation(interpretation.name)) {
    section.complain("name", {"Two interpretations are named '{}'.", interpretation.name});
  }
  if (add_default_boundaries(study.site, interpretation.aquifer)) {
    append(study.notes,
           {{.message = study.site.view == View::map
                            ? "Default: heads are fitted all round the edge."
                            : "Default: heads are fitted at the two ends of the section.",
             .file = study.file,
             .is_default = true}});
  }
  study.interpretations.push_back(std::move(interpretation));
}

/// A gain is measured on a river that at least one interpretation has.
void check_gains(Section& root, const Study& study) {
  std::vector<std::string> names;
  for (const auto& stress : study.aquifer.stresses) names.push_back(stress.name);
  for (const auto& interpretation : study.interpretations) {
    for (const auto& stress : interpretation.aquifer.stresses) names.push_back(stress.name);
  }
  for (const auto& probe : study.observations.probes) {
    if (probe.kind != ObservationKind::flow || std::ranges::contains(names, probe.name)) continue;
    root.complain("gain", {"No river, drain or boundary is named '{}'. Did you mean '{}'?",
                           probe.name, nearest_word(probe.name, names)});
  }
}

}  // namespace

Result<const Interpretation*> Study::find_interpretation(std::string_view name) const {
  std::vector<std::string> names;
  for (const auto& interpretation : interpretations) {
    if (lower_case(interpretation.name) == lower_case(name)) return &interpretation;
    names.push_back(interpretation.name);
  }
  return refuse({"There is no interpretation '{}'. The study has: {}.", name, joined(names)}, file);
}

Interpretation read_sources(Section& section, Study& study) {
  Interpretation interpretation{
      .name = section.require("name") ? section.text("name").value_or("") : "",
      .text = section.text("text").value_or(""),
      .wordings = section.texts("wordings"),
      .prior = section.positive("prior").value_or(1),
      .origin = section.locate({}, "text")};
  if (const Node* scene = section.node("scene"); scene && scene->type == Node::Type::table) {
    interpretation.scene = *scene;
  } else {
    interpretation.scene_file = input_path(section, "scene", study).value_or("");
  }
  read_pictures(section, interpretation);
  const auto is_too_long = [](const std::string& text) { return text.size() > limits::text_bytes; };
  if (std::erase_if(interpretation.wordings, is_too_long) > 0) {
    section.complain("wordings",
                     {"A wording is longer than the limit of {} characters.", limits::text_bytes});
  }
  if (is_too_long(interpretation.text)) {
    section.complain("text",
                     {"The text is longer than the limit of {} characters.", limits::text_bytes});
    interpretation.text.clear();
  }
  return interpretation;
}

Study read_study(const Node& document, const fs::path& file, Problems& problems) {
  Study study{.file = file, .document = document};
  Section root(document, file, problems);
  if (const auto format = root.number("format"); format > study_format) {
    root.complain("format",
                  {"The study is in format {}, which needs a newer Stratarank.", *format});
    return study;
  }
  study.title = root.text("title").value_or(file.stem().string());
  read_field_scale(root.section("field"), study);
  read_site(root, study);
  if (study.site.outline.empty()) {
    // With no site nothing else can be placed, so only the tables read so far are checked.
    for (const auto& key : split("feature flow boundary river drain recharge leakage pumping "
                                 "observations well_tests gain interpretation",
                                 " ")) {
      root.has(key);
    }
  } else {
    read_features(root, study);
    study.aquifer = read_aquifer(root, study, {});
    read_observations(root, study);
    for (auto* section : root.sections("interpretation")) read_interpretation(*section, study);
    add_default_boundaries(study.site, study.aquifer);
    check_gains(root, study);
  }
  root.reject_unknown_keys();
  return study;
}

Node* table_of(Node& document, const Interpretation& interpretation) {
  if (!document.find("interpretation")) return nullptr;
  for (auto& table : document.entry("interpretation").children) {
    if (table.text_at("name") == interpretation.name &&
        table.text_at("text") == interpretation.text)
      return &table;
  }
  return nullptr;
}

Result<Node> read_document(const fs::path& file) {
  return read_bytes(file, limits::table_bytes).and_then([&](const std::string& text) {
    return parse_toml(text, file);
  });
}

Result<Study> load_study(const fs::path& file) {
  return read_document(file).and_then([&](const Node& document) -> Result<Study> {
    Problems problems;
    auto study = read_study(document, file, problems);
    if (!problems.empty()) return std::unexpected(problems);
    return study;
  });
}

}  // namespace stratarank
