#pragma once

#include "document.h"
#include "import/readings.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace stratarank::ui {

/// Previews a well table as the importer understands it, lets the user correct its columns and
/// units, and adds it to the study.
class WellImport : public QDialog {
  Q_OBJECT

 public:
  WellImport(Document& document, const std::filesystem::path& file, QWidget* parent);

 private:
  struct Preview;

  void refresh();
  QComboBox* role_box(int position);
  void show_preview(const Preview& preview);
  void add_to_study();
  [[nodiscard]] Node settings() const;

  Document& document_;
  std::filesystem::path file_;
  std::filesystem::path locations_;
  std::map<std::string, std::string> columns_;
  Extent wells_extent_;
  WellPlace first_place_;
  QTableWidget* table_;
  QComboBox* unit_;
  QComboBox* decimal_;
  QLineEdit* crs_;
  QLineEdit* sheet_;
  QLabel* summary_;
  QDialogButtonBox* buttons_;
  QPushButton* accept_ = nullptr;
  Background reader_;
};

}  // namespace stratarank::ui
