#pragma once

#include "runner.h"

#include <QWidget>

namespace stratarank::ui {

/// The run as it goes: progress, losses, reconstructions and the provisional ranking.
class TrainingPage : public QWidget {
  Q_OBJECT

 public:
  explicit TrainingPage(Runner& runner);
};

/// What the run is doing, and the time that its task has left.
[[nodiscard]] QString activity_of(const Runner& runner);

}  // namespace stratarank::ui
