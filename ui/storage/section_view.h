#pragma once

#include "storage/sections.h"

#include <QScrollArea>

namespace stratarank::ui {

/// What a step found, or until then what it would do.
class SectionView : public QScrollArea {
 public:
  explicit SectionView(const QString& name);
  void show_section(const ResultSection& section);
};

}  // namespace stratarank::ui
