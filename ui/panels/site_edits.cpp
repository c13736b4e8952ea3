#include "panels/site_edits.h"

#include "base/text.h"

namespace stratarank::ui {
namespace {

Node word(const char* text) { return Node::of_text(text); }

/// Its name is English in every language, as are the texts that will use it.
Address add_feature(Node& root, const char* stem, const char* shape, const Node& points) {
  return append_table(
      root, {"feature"},
      Node::table({{"name", Node::of_text(unused_name(root, "feature", stem))}, {shape, points}}));
}

bool begins_with(const std::filesystem::path& file, Shape::Kind kind) {
  const auto layer = read_layer(file);
  return layer && layer->shapes.front().kind == kind;
}

Node name_at(const Node& root, const Address& feature) {
  return *node_at(root, feature)->find("name");
}

}  // namespace

void set_outline(Node& root, const Node& outline) {
  Node& site = root.entry("site");
  // An extent would cut the outline, but a picture may be placed by it.
  if (const Node* extent = site.find("extent");
      extent && site.find("base_map") && !site.find("picture_extent"))
    site.set("picture_extent", *extent);
  site.erase("extent");
  if (site.find("outline")) site.erase("outline_where");
  site.set("outline", outline);
}

Node coordinates(Path points, const Site& site) {
  Path probe{points.front(),
             points.front() + Point{site.outline.empty() ? 1000 : site.extent.height(), 0}};
  if (!site.frame.from_metres(points) || !site.frame.from_metres(probe))
    return Node::array(std::vector(points.size(), Node::array()));
  const double scale = std::pow(10, 4 - std::floor(std::log10(norm(probe[1] - probe[0]))));
  Node list = Node::array();
  for (const Point point : points)
    list.children.push_back(Node::of_numbers(
        {std::round(point.x * scale) / scale, std::round(point.y * scale) / scale}));
  return list;
}

bool is_well_table(const Node& root, const std::filesystem::path& file) {
  if (!is_vector_file(file)) return !is_image_file(file);
  return !root.find("observations") && begins_with(file, Shape::Kind::point);
}

Address add_file(Node& root, const std::filesystem::path& file) {
  const Node path = Node::of_text(file.string());
  if (is_image_file(file)) {
    root.entry("site").set("base_map", path);
  } else if (!node_at(root, {"site", "outline"}) && !root.find("feature") &&
             begins_with(file, Shape::Kind::polygon)) {
    set_outline(root, path);
  } else {
    return append_table(
        root, {"feature"},
        Node::table({{"name", Node::of_text(file.stem().string())}, {"file", path}}));
  }
  return {"site"};
}

Address add_stress(Node& root, const std::string& kind, Node table) {
  const auto range = [](const char* low, const char* high) {
    return Node::array({word(low), word(high)});
  };
  if (kind == "boundary" || kind == "leakage") table.set("head", word("fitted"));
  if (kind == "river" || kind == "drain") {
    table.set("stage", word("fitted"));
    table.set("conductance", range("0.1 m/d", "10 m/d"));
  }
  return append_table(root, {kind}, table);
}

Address add_drawn(Node& root, Tool tool, const Path& points, const Site& site) {
  const Node drawn = coordinates(points, site);
  switch (tool) {
    case Tool::outline: set_outline(root, drawn); return {"site"};
    case Tool::zone: return add_feature(root, "Zone", "polygon", drawn);
    case Tool::line: return add_feature(root, "Line", "line", drawn);
    case Tool::edge:
      return add_stress(root, "boundary",
                        Node::table({{"from", drawn.children[0]}, {"to", drawn.children[1]}}));
    case Tool::river:
      return add_stress(
          root, "river",
          Node::table({{"along", name_at(root, add_feature(root, "River", "line", drawn))}}));
    case Tool::recharge:
      return add_stress(
          root, "recharge",
          Node::table({{"zone", name_at(root, add_feature(root, "Area", "polygon", drawn))}}));
    default: return add_stress(root, "pumping", Node::table({{"at", drawn.children[0]}}));
  }
}

void adopt_tracing(Node& root, const Tracing& traced, const Site& site) {
  const auto corners = [&](const Shape& shape) {
    const Path& path = shape.paths[0];
    return coordinates({path.begin(), path.end() - (shape.kind == Shape::Kind::polygon ? 1 : 0)},
                       site);
  };
  const auto& largest = *std::ranges::max_element(
      traced.outline, {}, [](const Shape& part) { return area({&part, 1}); });
  if (const auto picture = root.entry("site").text_at("outline");
      !picture.empty() && !root.entry("site").find("base_map")) {
    root.entry("site").set("base_map", Node::of_text(picture));
  }
  set_outline(root, corners(largest));
  for (const auto& zone : traced.zones) add_feature(root, "Zone", "polygon", corners(zone));
  for (const auto& line : traced.lines) add_feature(root, "Line", "line", corners(line));
}

void rename_feature(Node& root, const std::string& from, const std::string& to) {
  static const auto naming_keys =
      split("along within zone at reach river anchor second_anchor follows", " ");
  if (root.type == Node::Type::text && std::ranges::contains(naming_keys, root.key) &&
      lower_case(root.text) == lower_case(from))
    root.text = to;
  for (auto& child : root.children) rename_feature(child, from, to);
}

Address give_to(Node& root, const Address& stress, int interpretation) {
  const Node table = *node_at(root, stress);
  erase_at(root, stress);
  return append_table(root,
                      interpretation < 0 ? Address{table_key(stress)}
                                         : Address{"interpretation", std::to_string(interpretation),
                                                   table_key(stress)},
                      table);
}

std::string points_key(const Node& root, const Address& address) {
  const Node* table = node_at(root, address);
  for (const auto* key : {"outline", "polygon", "line", "points", "at"}) {
    if (table && table->find(key) && table->find(key)->type == Node::Type::array) return key;
  }
  return {};
}

Shapes shapes_at(const Study& study, const Address& address) {
  const Node* table = node_at(study.document, address);
  if (table == nullptr || address.empty()) return {};
  if (address[0] == "site") return study.site.has_own_outline ? study.site.outline : Shapes{};
  if (address[0] == "feature") {
    const auto* feature = study.site.find_feature(table->text_at("name"));
    return feature ? feature->shapes : Shapes{};
  }
  const bool is_own = address[0] == "interpretation";
  if (is_own && std::stoul(address[1]) >= study.interpretations.size()) return {};
  const auto& stresses =
      (is_own ? study.interpretations[std::stoul(address[1])].aquifer : study.aquifer).stresses;
  const auto found =
      std::ranges::find_if(stresses, [&](const Stress& stress) { return stress.table == *table; });
  return found == stresses.end() ? Shapes{} : found->shapes;
}

}  // namespace stratarank::ui
