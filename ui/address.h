#pragma once

#include "base/node.h"

namespace stratarank::ui {

/// The way to a table of the document: keys, and positions in lists.
using Address = std::vector<std::string>;

[[nodiscard]] const Node* node_at(const Node& root, const Address& address);
/// Adds any tables that are missing on the way.
Node& reach(Node& root, const Address& address);
/// Adds a table to a list of them, and gives its address. A `[table]` that was meant as a
/// `[[table]]` becomes the first of the list.
Address append_table(Node& root, const Address& list, const Node& table);
void erase_at(Node& root, const Address& address);
/// Sets or, with no value, removes one key of the table at an address.
void put(Node& root, const Address& table, const std::string& key,
         const std::optional<Node>& value);
[[nodiscard]] std::string unused_name(const Node& root, const std::string& list,
                                      const std::string& stem);

/// The key of the table at an address, or of the list that holds it.
[[nodiscard]] std::string table_key(const Address& address);

}  // namespace stratarank::ui
