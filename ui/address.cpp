#include "address.h"

#include "base/text.h"

#include <algorithm>

namespace stratarank::ui {

const Node* node_at(const Node& root, const Address& address) {
  const Node* node = &root;
  for (const auto& step : address) {
    const auto position = node->type == Node::Type::array ? to_number(step) : std::nullopt;
    node = !position                           ? node->find(step)
           : *position < node->children.size() ? &node->children[std::stoul(step)]
                                               : nullptr;
    if (node == nullptr) break;
  }
  return node;
}

Node& reach(Node& root, const Address& address) {
  Node* node = &root;
  for (const auto& step : address)
    node = node->type == Node::Type::array && to_number(step) ? &node->children.at(std::stoul(step))
                                                              : &node->entry(step);
  return *node;
}

Address append_table(Node& root, const Address& list, const Node& table) {
  Node& holder = reach(root, {list.begin(), list.end() - 1});
  if (holder.entry(list.back(), Node::Type::array).type != Node::Type::array) {
    Node lone = holder.entry(list.back());
    lone.key.clear();
    holder.set(list.back(), Node::array({lone}));
  }
  auto& items = holder.entry(list.back()).children;
  items.push_back(table);
  Address address = list;
  address.push_back(std::to_string(items.size() - 1));
  return address;
}

void erase_at(Node& root, const Address& address) {
  const Address parent(address.begin(), address.end() - 1);
  Node& holder = reach(root, parent);
  if (holder.type != Node::Type::array) return holder.erase(address.back());
  holder.children.erase(holder.children.begin() + std::stoi(address.back()));
  if (holder.children.empty()) erase_at(root, parent);
}

void put(Node& root, const Address& table, const std::string& key,
         const std::optional<Node>& value) {
  if (value) return reach(root, table).set(key, *value);
  if (node_at(root, table)) reach(root, table).erase(key);
}

std::string unused_name(const Node& root, const std::string& list, const std::string& stem) {
  for (int number = 1;; ++number) {
    auto name = fmt::format("{} {}", stem, number);
    const auto has_it = [&](const Node& item) {
      return lower_case(item.text_at("name")) == lower_case(name);
    };
    if (std::ranges::none_of(root.items(list), has_it)) return name;
  }
}

std::string table_key(const Address& address) {
  if (address.empty()) return {};
  return to_number(address.back()) ? address[address.size() - 2] : address.back();
}

}  // namespace stratarank::ui
