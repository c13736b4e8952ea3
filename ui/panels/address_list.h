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
  /// Nothing while the list is empty.
  [[nodiscard]] std::optional<Address> selected() const;

 signals:
  void selection_moved();

 private:
  std::vector<Entry> entries_;
};

[[nodiscard]] QStringList names_in(const Node& root, const std::string& list);

}  // namespace stratarank::ui
