#pragma once

#include "co2/study/study.h"

#include <QDialog>

namespace stratarank::ui {

/// Edits the text of a storage study's file, and saves it only if it is sound.
class StudyDialog : public QDialog {
  Q_OBJECT

 public:
  StudyDialog(const std::filesystem::path& file, QWidget* parent);

 signals:
  void saved(const stratarank::co2::Study& study);
};

}  // namespace stratarank::ui
