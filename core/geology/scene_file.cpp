#include "geology/scene_file.h"

#include "base/limits.h"
#include "base/section.h"
#include "base/text.h"

#include <algorithm>
#include <functional>

namespace stratarank {
namespace {

// Each of these lists the keys of one table, for writing and for reading alike.

void visit_keys(auto& visit, Place& place) {
  visit("relation", place.relation);
  visit.unless("azimuth_deg", place.azimuth_deg, 0.0);
  visit.unless("anchor", place.anchor, std::string());
  visit.unless("second_anchor", place.second_anchor, std::string());
  visit("share", place.share);
  visit("reach_m", place.reach_m);
  visit.unless("inverted", place.is_inverted, false);
}

void visit_keys(auto& visit, Element& element) {
  visit("form", element.form);
  visit("name", element.name);
  visit.unless("words", element.words, std::string());
  visit("log10_value", element.log10_value);
  visit.unless("contrast", element.is_contrast, false);
  visit.unless("probability", element.probability, 1.0);
  visit.unless("follows", element.follows, std::string());
  visit("azimuth_deg", element.azimuth_deg);
  visit("count", element.count);
  visit("share", element.share);
  visit("width_m", element.width_m);
  visit("length_m", element.length_m);
  visit("swing_deg", element.swing_deg);
  visit("offset_m", element.offset_m);
  visit("downthrown_deg", element.downthrown_deg);
  visit("strands", element.strands);
  visit("thinning", element.thinning);
  visit.unless("thins_toward_deg", element.thins_toward_deg, 90.0);
  visit.unless("flat", element.is_flat, false);
  visit.unless("branching", element.is_branching, false);
  visit.unless("whole", element.is_whole, false);
  visit.list("place", element.places);
}

void visit_keys(auto& visit, Inflow& inflow) {
  visit("kind", inflow.kind);
  visit.unless("words", inflow.words, std::string());
  visit("rate_m_s", inflow.rate_m_s);
  visit.list("place", inflow.places);
}

void visit_keys(auto& visit, SavedScene& saved) {
  auto& [background, texture, structure, elements, inflows] = saved.scene;
  visit("text", saved.text);
  visit("log10_background", background);
  visit("texture_log10_sd", texture.log10_sd);
  visit("texture_length_m", texture.length_m);
  visit.unless("texture_elongation", texture.elongation, Range::exactly(1));
  visit("texture_azimuth_deg", texture.azimuth_deg);
  visit.unless("dip_deg", structure.dip_deg, Range{});
  visit.unless("fold_height_m", structure.fold_height_m, Range{});
  visit.unless("fold_count", structure.fold_count, Range::exactly(1));
  // Inflows come first, while only features are known as anchors.
  visit.list("inflow", inflows);
  visit.list("element", elements);
}

// And each of these the values of one table that have bounds.

constexpr Range logarithms{-30, 30};
constexpr Range lengths{1e-6, 1e8};

void visit_bounds(auto&& bound, Place& place) { bound("share", place.share, Range{0, 1}); }

void visit_bounds(auto&& bound, Element& element) {
  bound("log10_value", element.log10_value, logarithms);
  bound("count", element.count, Range{0, limits::bodies});
  bound("share", element.share, Range{0.001, 1});
  bound("width_m", element.width_m, lengths);
  bound("length_m", element.length_m, lengths);
  bound("swing_deg", element.swing_deg, Range{0, 110});
  bound("strands", element.strands, Range{1, 20});
}

void visit_bounds(auto&& bound, Inflow& inflow) {
  bound("rate_m_s", inflow.rate_m_s, Range{-1e-3, 1e-3});
}

void visit_bounds(auto&& bound, SavedScene& saved) {
  Scene& scene = saved.scene;
  bound("log10_background", scene.log10_background, logarithms);
  bound("texture_log10_sd", scene.texture.log10_sd, Range{0, 5});
  bound("texture_length_m", scene.texture.length_m, lengths);
  bound("texture_elongation", scene.texture.elongation, Range{1e-3, 1e4});
  bound("dip_deg", scene.structure.dip_deg, Range{-89, 89});
}

struct Clamp {
  void operator()(const char*, Range& value, Range allowed) const {
    for (double* end : {&value.low, &value.high})
      *end = std::clamp(*end, allowed.low, allowed.high);
  }
  void operator()(const char* key, std::optional<Range>& value, Range allowed) const {
    if (value) (*this)(key, *value, allowed);
  }
};

struct Writer {
  Node node;

  template <class T>
  void operator()(const char* key, const T& value) {
    if constexpr (std::is_same_v<T, std::optional<Range>>) {
      if (value) (*this)(key, *value);
    } else if constexpr (std::is_same_v<T, Range>) {
      node.set(key, value.span() == 0 ? Node::of_number(value.low)
                                      : Node::of_numbers({value.low, value.high}));
    } else if constexpr (std::is_enum_v<T>) {
      node.set(key, Node::of_text(std::string(magic_enum::enum_name(value))));
    } else if constexpr (std::is_same_v<T, std::string>) {
      node.set(key, Node::of_text(value));
    } else {
      node.set(key,
               std::is_same_v<T, bool> ? Node::of_boolean(value != 0) : Node::of_number(value));
    }
  }
  template <class T>
  void unless(const char* key, const T& value, const T& usual) {
    if (value != usual) (*this)(key, value);
  }
  template <class T>
  void list(const char* key, std::vector<T>& items) {
    for (auto& item : items) {
      Writer inner;
      visit_keys(inner, item);
      node.entry(key, Node::Type::array).children.push_back(std::move(inner.node));
    }
  }
};

class Reader {
 public:
  Reader(Section& section, std::vector<std::string>& anchors)
      : section_(section), anchors_(anchors) {}

  template <class T>
  void operator()(const char* key, T& value) {
    if constexpr (std::is_same_v<T, std::optional<Range>>) {
      value = section_.range(key);
    } else if (section_.require(key)) {
      unless(key, value, value);
    }
  }
  template <class T>
  void unless(const char* key, T& value, const T& usual) {
    if constexpr (std::is_same_v<T, Range>) {
      value = section_.range(key).value_or(usual);
    } else if constexpr (std::is_enum_v<T>) {
      value = section_.choice<T>(key).value_or(usual);
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = section_.text(key).value_or(usual);
    } else if constexpr (std::is_same_v<T, bool>) {
      value = section_.flag(key).value_or(usual);
    } else {
      value = section_.number(key).value_or(usual);
    }
  }
  template <class T>
  void list(const char* key, std::vector<T>& items) {
    for (auto* inner : section_.sections(key)) Reader(*inner, anchors_).read(items.emplace_back());
  }
  void read(auto& item) {
    visit_keys(*this, item);
    if constexpr (requires { check(item); }) check(item);
    visit_bounds(std::bind_front(&Reader::bound, this), item);
  }

 private:
  void bound(const char* key, std::optional<Range> value, Range allowed) {
    if (!value || allowed.joined(*value) == allowed) return;
    section_.complain(key, {"'{}' must lie between {} and {}.", key, allowed.low, allowed.high});
  }
  void check_anchor(const char* key, const std::string& name) {
    if (std::ranges::contains(anchors_, lower_case(name), lower_case)) return;
    section_.complain(
        key, {"'{}' must name a feature or an earlier element: {}.", key, joined(anchors_)});
  }
  void check(const Place& place) {
    using enum Place::Relation;
    if (place.relation >= inside) check_anchor("anchor", place.anchor);
    if (place.relation == between) check_anchor("second_anchor", place.second_anchor);
  }

  void check(const Element& element) {
    if (!element.follows.empty()) check_anchor("follows", element.follows);
    bound("probability", Range::exactly(element.probability), {0, 1});
    anchors_.push_back(element.name);
  }

  Section& section_;
  std::vector<std::string>& anchors_;
};

}  // namespace

Scene within_bounds(Scene scene) {
  SavedScene saved{.scene = std::move(scene)};
  const auto clamp_all = [](auto& items) {
    for (auto& item : items) {
      visit_bounds(Clamp(), item);
      for (Place& place : item.places) visit_bounds(Clamp(), place);
    }
  };
  visit_bounds(Clamp(), saved);
  clamp_all(saved.scene.elements);
  clamp_all(saved.scene.inflows);
  return std::move(saved.scene);
}

Node scene_to_node(const SavedScene& saved) {
  Writer writer;
  auto copy = saved;
  visit_keys(writer, copy);
  return writer.node;
}

Result<SavedScene> scene_from_node(const Node& document, const Site& site,
                                   const std::filesystem::path& file) {
  Problems problems;
  Section root(document, file, problems);
  auto anchors = site.feature_names();
  SavedScene saved;
  Reader(root, anchors).read(saved);
  root.reject_unknown_keys();
  if (!problems.empty()) return std::unexpected(problems);
  return saved;
}

}  // namespace stratarank
