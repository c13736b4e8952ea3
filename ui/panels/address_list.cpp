#include "panels/address_list.h"

#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {

AddressList::AddressList(const QString& name) {
  setAccessibleName(name);
  setSpacing(1);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(this, &QListWidget::currentRowChanged, this, &AddressList::selection_moved);
}

void AddressList::show_entries(std::vector<Entry> entries) {
  if (entries == entries_) return;
  const QSignalBlocker quiet(this);
  const auto before = selected();
  const int row = currentRow();
  entries_ = std::move(entries);
  clear();
  for (const auto& entry : entries_) addItem(entry.label);
  setCurrentRow(std::min(std::max(row, 0), count() - 1));
  if (before) select(*before);
}

void AddressList::select(const Address& address) {
  const auto found = std::ranges::find(entries_, address, &Entry::address);
  if (found != entries_.end()) setCurrentRow(static_cast<int>(found - entries_.begin()));
}

std::string AddressList::select_holder_of(const Address& address) {
  const Entry* holder = holder_of(address, entries_);
  if (holder == nullptr) return {};
  const auto depth = holder->address.size();
  select(holder->address);
  return depth < address.size() ? address[depth] : "";
}

const AddressList::Entry* holder_of(const Address& address,
                                    const std::vector<AddressList::Entry>& entries) {
  const auto found = std::ranges::find_if(entries, [&](const AddressList::Entry& entry) {
    return !entry.address.empty() &&
           std::ranges::equal(entry.address, address | std::views::take(entry.address.size()));
  });
  return found == entries.end() ? nullptr : &*found;
}

std::optional<Address> AddressList::selected() const {
  return currentRow() < 0 ? std::nullopt : std::optional(entries_[currentRow()].address);
}

QStringList names_in(const Node& root, const std::string& list) {
  QStringList names;
  for (const auto& item : root.items(list)) names << qt(item.text_at("name"));
  return names;
}

}  // namespace stratarank::ui
