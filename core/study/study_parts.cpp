#include "study/study_parts.h"

#include "base/text.h"
#include "study/surface.h"

#include <algorithm>

namespace stratarank {
namespace {

std::optional<Point> point_of(const Node& node) {
  const auto is_number = [](const Node& item) {
    return item.type == Node::Type::number && std::abs(item.number) < 1e12;
  };
  if (node.type != Node::Type::array || node.children.size() != 2 ||
      !std::ranges::all_of(node.children, is_number)) {
    return std::nullopt;
  }
  return Point{node.children[0].number, node.children[1].number};
}

/// 25, or "25 mm/yr".
std::optional<double> amount_of(const Node& node, const ValueRules& rules) {
  if (node.type == Node::Type::number && std::isfinite(node.number))
    return node.number * rules.unit;
  if (node.type != Node::Type::text) return std::nullopt;
  const auto text = trimmed(node.text);
  const auto space = text.find(' ');
  const auto number = to_number(text.substr(0, space));
  const auto unit =
      space == text.npos ? rules.unit : unit_in_si(text.substr(space + 1), rules.dimension);
  return number && unit ? std::optional(*number * *unit) : std::nullopt;
}

std::string si_name(Dimension dimension) {
  if (dimension == dimension::none) return "no unit";
  const std::array<std::string, 4> lengths{"1", "m", "m2", "m3"};
  return lengths.at(dimension.length) + (dimension.time == 0 ? "" : "/s");
}

std::optional<Range> read_amounts(Section& section, std::string_view key, const ValueRules& rules) {
  const Node* node = section.node(key);
  if (node == nullptr) return std::nullopt;
  const bool is_pair = node->type == Node::Type::array && node->children.size() == 2;
  const auto first = amount_of(is_pair ? node->children[0] : *node, rules);
  const auto second = amount_of(is_pair ? node->children[1] : *node, rules);
  if (first && second) return Range::between(*first, *second);
  section.complain(
      key,
      {key == "conductance"
           ? "'{}' is per metre of a line, per point, or per square metre of a zone. Here it is a "
             "number in {}, one with a unit like that, or a range [low, high]."
       : rules.may_be_fitted ? "'{}' must be a number, a number with a unit like {}, a range "
                               "[low, high] of either, or \"fitted\"."
                             : "'{}' must be a number, a number with a unit like {}, or a range "
                               "[low, high] of either.",
       key, si_name(rules.dimension)});
  return std::nullopt;
}

std::vector<double> read_attribute(Section& table, const std::string& name, const Shapes& shapes) {
  std::vector<double> values;
  for (const auto& shape : shapes) {
    const auto found = shape.attributes.find(lower_case(name));
    const auto number = found == shape.attributes.end() ? std::nullopt : to_number(found->second);
    if (!number) {
      table.complain("attribute", {"Shape {} of the feature has no number for the attribute '{}'.",
                                   values.size() + 1, name});
      return {};
    }
    values.push_back(*number);
  }
  return values;
}

/// { raster = ... }, { attribute = ... } or { start = ..., end = ... }, with unit, factor and
/// offset.
Value read_varying(Section& table, const ValueRules& rules, Study& study) {
  Value value;
  const double unit = read_unit(table, "unit", rules.dimension).value_or(rules.unit);
  value.factor = table.range("factor").value_or(Range::exactly(1)) * unit;
  value.offset = read_amounts(table, "offset", rules).value_or(Range::exactly(0));
  const auto raster = input_path(table, "raster", study);
  const auto attribute = rules.shapes ? table.text("attribute") : std::nullopt;
  const auto start = rules.shapes ? table.number("start") : std::nullopt;
  const auto end = rules.shapes ? table.number("end") : std::nullopt;
  if (raster.has_value() + attribute.has_value() + (start && end) != 1) {
    table.complain({}, "Give one of: raster; attribute; start and end.");
  } else if (raster) {
    value.surface = table.take(read_surface(*raster, study.site), "raster").value_or(nullptr);
  } else if (attribute) {
    value.of_shapes = read_attribute(table, *attribute, *rules.shapes);
  } else {
    value.profile = {*start, *end};
  }
  return value;
}

}  // namespace

std::optional<std::filesystem::path> input_path(Section& section, std::string_view key,
                                                Study& study) {
  auto path = section.path(key);
  std::error_code missing;
  if (path) study.inputs[*path] = std::filesystem::last_write_time(*path, missing);
  return path;
}

Problem default_note(const Section& section, Message message) {
  Problem note = section.locate(std::move(message));
  note.is_default = true;
  return note;
}

std::optional<Path> read_coordinates(Section& section, std::string_view key) {
  const Node* node = section.node(key);
  if (node == nullptr) return std::nullopt;
  if (const auto single = point_of(*node)) return Path{*single};
  Path points;
  for (const auto& item : node->children) {
    if (const auto point = point_of(item)) points.push_back(*point);
  }
  if (!points.empty() && points.size() == node->children.size()) return points;
  section.complain(key, {"'{}' must be a point [x, y], or a list of points.", key});
  return std::nullopt;
}

std::optional<Path> read_points(Section& section, std::string_view key, const Site& site) {
  auto points = read_coordinates(section, key);
  return points && section.take(site.frame.to_metres(*points), key) ? points : std::nullopt;
}

std::optional<Shapes> read_feature_name(Section& section, std::string_view key, const Site& site) {
  const auto name = section.text(key);
  if (!name) return std::nullopt;
  if (const auto* feature = site.find_feature(*name)) return feature->shapes;
  section.complain(key, site.features.empty()
                            ? Message("There is no feature named '{}'.", *name)
                            : Message("There is no feature named '{}'. Did you mean '{}'?", *name,
                                      nearest_word(*name, site.feature_names())));
  return std::nullopt;
}

std::optional<double> read_unit(Section& section, std::string_view key, Dimension dimension) {
  const auto name = section.text(key);
  if (!name) return std::nullopt;
  const auto unit = unit_in_si(*name, dimension);
  if (!unit)
    section.complain(key, {"'{}' is not a known unit like {}.", *name, si_name(dimension)});
  return unit;
}

std::optional<Value> read_value(Section& section, std::string_view key, const ValueRules& rules,
                                Study& study) {
  const Node* node = section.node(key);
  if (node == nullptr) return std::nullopt;
  Value value = Value::constant(0);
  if (rules.may_be_fitted && lower_case(node->text) == "fitted") {
    value.is_fitted = true;
  } else if (node->type == Node::Type::table) {
    value = read_varying(section.section(key), rules, study);
  } else {
    value.factor = read_amounts(section, key, rules).value_or(Range::exactly(1));
  }
  if (rules.is_positive && (value.factor.low <= 0 || value.offset.low < 0)) {
    section.complain(key, {"'{}' must be above zero.", key});
  }
  value.is_logarithmic = rules.is_positive;
  value.origin = section.locate({"{}", key}, key);
  return value;
}

}  // namespace stratarank
