#include "base/text.h"
#include "study/study_parts.h"

#include <algorithm>
#include <ranges>

namespace stratarank {
namespace {

/// The one place that a stress names, from those that its kind allows.
std::optional<Shapes> read_location(Section& section, const Site& site,
                                    const std::vector<std::string>& allowed) {
  std::optional<Shapes> shapes;
  int given = 0;
  for (const auto& key : allowed) {
    if (key == "from") section.has("to");
    if (!section.has(key)) continue;
    ++given;
    if (key == "side") {
      shapes = section.choice<Side>(key).transform([&](Side side) { return site.edge(side); });
    } else if (key == "from") {
      const auto from = read_points(section, "from", site);
      const auto to = section.require("to") ? read_points(section, "to", site) : std::nullopt;
      if (from && to) shapes = Shapes{site.edge_between(from->front(), to->front())};
    } else if (key == "at" && section.node(key)->type == Node::Type::array) {
      if (const auto at = read_points(section, key, site)) {
        shapes.emplace();
        for (const Point point : *at) shapes->push_back({Shape::Kind::point, {{point}}});
      }
    } else {
      shapes = read_feature_name(section, key, site);
    }
    if (!shapes || shapes->empty()) continue;
    if (key == "within") shapes = site.edge_within(*shapes);
    for (auto& shape : *shapes) {
      if (key == "along" && shape.kind == Shape::Kind::polygon) shape.kind = Shape::Kind::line;
      if (key == "zone" && shape.kind != Shape::Kind::polygon) {
        section.complain(key, "A zone must be a feature of polygons.");
      }
    }
  }
  if (given == 0 && allowed == std::vector<std::string>{"zone"}) return site.outline;
  if (given != 1) section.complain({}, {"Say where, with one of: {}.", joined(allowed)});
  return shapes;
}

/// A number, or a range of them, with no unit.
bool is_bare(const Node* value) {
  if (value == nullptr) return false;
  return value->type == Node::Type::number || to_number(trimmed(value->text)) ||
         (value->type == Node::Type::array &&
          std::ranges::any_of(value->children, [](const Node& end) { return is_bare(&end); }));
}

/// The stretch of a section's top that lies over a zone.
Path stretch_over(const Path& top, const Shape& zone) {
  const Extent box = bounds({&zone, 1});
  Path stretch;
  for (const auto& [from, to] : std::views::pairwise(top)) {
    const double first = std::clamp(from.x, box.low.x, box.high.x);
    const double last = std::clamp(to.x, box.low.x, box.high.x);
    if (first == last) continue;
    for (const double x : {first, last})
      stretch.push_back(from + (x - from.x) / (to.x - from.x) * (to - from));
  }
  return stretch.empty() ? Path{top.front()} : stretch;
}

class StressReader {
 public:
  StressReader(Section& section, Study& study, StressKind kind,
               const std::vector<std::string>& locations)
      : section_(section), study_(study) {
    stress_.kind = kind;
    stress_.shapes = read_location(section, study.site, locations).value_or(Shapes{});
    stress_.origin = section.locate({});
    stress_.table = section.table();
    stress_.name = section.text("name").value_or("");
    for (const auto& key : locations) {
      if (stress_.name.empty() && section.has(key)) stress_.name = section.node(key)->text;
    }
  }

  Stress boundary() {
    if (section_.has("flux") == section_.has("head")) {
      section_.complain({}, "A boundary needs a head or a flux.");
    }
    if (section_.has("conductance")) stress_.kind = StressKind::head_dependent;
    if (section_.has("flux")) {
      stress_.kind = StressKind::flux;
      if (section_.has("conductance"))
        section_.complain("conductance", "A flux takes no conductance.");
      stress_.strength = required("flux", {dimension::volume_rate});
    } else if (section_.has("head")) {
      stress_.level = level("head");
      if (section_.has("conductance")) stress_.strength = conductance("conductance");
    }
    return stress_;
  }

  Stress watercourse() {
    stress_.level = level("stage");
    stress_.strength = conductance("conductance");
    if (stress_.kind == StressKind::river) {
      stress_.bed_is_depth = section_.has("bed_depth");
      if (section_.has("bottom") && stress_.bed_is_depth) {
        section_.complain("bottom", "Give bottom or bed_depth, not both.");
      }
      stress_.bed = optional(stress_.bed_is_depth ? "bed_depth" : "bottom",
                             {dimension::length, study_.site.head_unit_m, stress_.bed_is_depth});
    }
    return stress_;
  }

  Stress recharge() {
    stress_.strength = required("rate", {dimension::velocity});
    enter_from_above();
    // Nearly a metre a day. A rate that was meant in metres a day is usually above it.
    constexpr double beyond_belief_m_per_s = 1e-5;
    if (is_bare(section_.node("rate")) && stress_.strength.factor.high > beyond_belief_m_per_s) {
      section_.complain("rate", "A bare number is in m/s. Give the unit, as in \"25 mm/yr\".");
    }
    return stress_;
  }

  Stress leakage() {
    stress_.level = level("head");
    stress_.strength = conductance("leakance");
    enter_from_above();
    return stress_;
  }

  /// Two keys, because conventions for the sign of one rate differ.
  Stress pumping() {
    const bool extracts = section_.has("extraction");
    if (extracts == section_.has("injection")) {
      section_.complain({}, "Pumping needs an extraction or an injection.");
      return stress_;
    }
    auto& rate = stress_.strength;
    rate = required(extracts ? "extraction" : "injection", {dimension::volume_rate});
    if (extracts) {
      const double least = rate.of_shapes.empty() ? 1 : std::ranges::min(rate.of_shapes);
      if (least * rate.factor.low < 0) {
        section_.complain("extraction",
                          "An extraction is positive. Use injection for signed rates.");
      }
      rate.factor = rate.factor * -1;
      rate.offset = rate.offset * -1;
    }
    return stress_;
  }

 private:
  /// A rate is per square metre of ground. In a section that is a metre of its top, and not a
  /// square metre of its face.
  void enter_from_above() {
    if (study_.site.view != View::section) return;
    const Shapes top = study_.site.edge(Side::north);
    if (!section_.has("zone")) {
      stress_.shapes = top;
      return;
    }
    for (auto& zone : stress_.shapes)
      zone = {Shape::Kind::line, {stretch_over(top.front().paths.front(), zone)}};
  }

  std::optional<Value> optional(std::string_view key, ValueRules rules) {
    rules.shapes = &stress_.shapes;
    return read_value(section_, key, rules, study_);
  }

  Value required(std::string_view key, const ValueRules& rules) {
    section_.require(key);
    return optional(key, rules).value_or(Value{});
  }

  Value level(std::string_view key) {
    return required(
        key,
        {.dimension = dimension::length, .unit = study_.site.head_unit_m, .may_be_fitted = true});
  }

  /// Per point, per metre of line, or per square metre of polygon.
  Value conductance(std::string_view key) {
    const auto kind = stress_.shapes.empty() ? Shape::Kind::line : stress_.shapes.front().kind;
    if (std::ranges::any_of(stress_.shapes,
                            [&](const Shape& shape) { return shape.kind != kind; })) {
      section_.complain(key,
                        "The feature mixes points, lines and polygons. Pick one kind with where.");
    }
    return required(key, {.dimension = kind == Shape::Kind::point  ? dimension::area_rate
                                       : kind == Shape::Kind::line ? dimension::velocity
                                                                   : dimension::per_time,
                          .is_positive = true});
  }

  Section& section_;
  Study& study_;
  Stress stress_;
};

void read_flow(Section& flow, Study& study, Aquifer& aquifer) {
  aquifer.face_mean = flow.choice<FaceMean>("face_mean").value_or(aquifer.face_mean);
  aquifer.is_unconfined = flow.flag("unconfined").value_or(aquifer.is_unconfined);
  const auto read = [&](std::string_view key, std::optional<Value>& target, bool is_positive) {
    auto value =
        read_value(flow, key, {dimension::length, study.site.head_unit_m, is_positive}, study);
    if (value) target = std::move(value);
  };
  read("thickness", aquifer.thickness, true);
  read("top", aquifer.top, false);
  read("bottom", aquifer.bottom, false);
  aquifer.anisotropy = read_value(flow, "anisotropy", {dimension::none, 1, true}, study)
                           .value_or(aquifer.anisotropy);
  if (!aquifer.is_unconfined) return;
  if (!aquifer.bottom) flow.complain("unconfined", "Unconfined flow needs the aquifer's bottom.");
  if (study.field.quantity == Quantity::transmissivity || study.site.view == View::section) {
    flow.complain("unconfined", "Unconfined flow needs a map of conductivity.");
  }
}

}  // namespace

Aquifer read_aquifer(Section& section, Study& study, Aquifer aquifer) {
  read_flow(section.section("flow"), study, aquifer);
  const auto inherited = std::ssize(aquifer.stresses);
  std::vector<std::string> replaced_names;
  const auto read_all = [&](std::string_view key, StressKind kind,
                            const std::vector<std::string>& locations,
                            Stress (StressReader::*read)()) {
    for (auto* entry : section.sections(key)) {
      StressReader reader(*entry, study, kind, locations);
      aquifer.stresses.push_back((reader.*read)());
      if (entry->has("name")) replaced_names.push_back(aquifer.stresses.back().name);
    }
  };
  using enum StressKind;
  read_all("boundary", fixed_head, {"side", "along", "within", "from", "zone"},
           &StressReader::boundary);
  read_all("river", river, {"along", "zone"}, &StressReader::watercourse);
  read_all("drain", drain, {"along", "zone"}, &StressReader::watercourse);
  read_all("recharge", recharge, {"zone"}, &StressReader::recharge);
  read_all("leakage", leakage, {"zone"}, &StressReader::leakage);
  read_all("pumping", pumping, {"at"}, &StressReader::pumping);

  // An interpretation's stress takes the place of the study's that has the same name.
  const auto own = aquifer.stresses.begin() + inherited;
  aquifer.stresses.erase(std::remove_if(aquifer.stresses.begin(), own,
                                        [&](const Stress& stress) {
                                          return std::ranges::contains(replaced_names, stress.name);
                                        }),
                         own);
  return aquifer;
}

}  // namespace stratarank
