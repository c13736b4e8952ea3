#pragma once

#include "document.h"

#include <QListWidget>

namespace stratarank::ui {

/// A list of tables of a document, which keeps its selection while the document changes.
class AddressList : public QListWidget {
  Q_OBJECT

 public:
  struct Entry {
    QString label;
    Address address;
    bool operator==(const Entry&) const = default;
  };

  explicit AddressList(const QString& name);

  void show_entries(std::vector<Entry> entries);
  void select(const Address& address);
  /// Selects the entry that holds an address, and gives the key within it that the address goes on
  /// to.
  std::string select_holder_of(const Address& address);
  /// Nothing while the list is empty.
  [[nodiscard]] std::optional<Address> selected() const;

 signals:
  void selection_moved();

 private:
  std::vector<Entry> entries_;
};

/// The entry that an address lies in, other than that of the whole document. Null if there is none.
[[nodiscard]] const AddressList::Entry* holder_of(const Address& address,
                                                  const std::vector<AddressList::Entry>& entries);

[[nodiscard]] QStringList names_in(const Node& root, const std::string& list);

}  // namespace stratarank::ui
