#include "problem_address.h"

#include <ranges>

namespace stratarank::ui {
namespace {

void number_children(Node& node, int& last) {
  for (auto& child : node.children) {
    child.line = ++last;
    number_children(child, last);
  }
}

Address search(const Node& node, const std::function<bool(const Node&)>& fits) {
  for (const auto& [index, child] : std::views::enumerate(node.children)) {
    Address address = search(child, fits);
    if (address.empty() && !fits(child)) continue;
    address.insert(address.begin(),
                   node.type == Node::Type::array ? std::to_string(index) : child.key);
    return address;
  }
  return {};
}

}  // namespace

Node with_numbered_nodes(Node root) {
  int last = root.line = 0;
  number_children(root, last);
  return root;
}

Address address_of(const Problem& problem, const Study& study) {
  if (!problem.file.empty() && problem.file != study.file) {
    return search(study.document, [&](const Node& node) {
      return node.type == Node::Type::text &&
             (study.file.parent_path() / node.text).lexically_normal() ==
                 problem.file.lexically_normal();
    });
  }
  if (problem.row == 0) return problem.missing_at;
  return search(study.document, [&](const Node& node) { return node.line == problem.row; });
}

}  // namespace stratarank::ui
