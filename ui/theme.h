#pragma once

#include "report/colours.h"

#include <QLabel>

namespace stratarank::ui {

enum class Theme { system, light, dark };

void apply_theme(Theme theme);
[[nodiscard]] Ink ink_of(const QWidget& widget);

enum class Emphasis { plain, faint, heading, title };

/// A tool tip that ends in the keys which do the same.
[[nodiscard]] QString with_keys(const QString& tip, const QKeySequence& keys);

/// A wrapping label that never takes its text for markup.
[[nodiscard]] QLabel* make_label(const QString& text = {}, Emphasis emphasis = Emphasis::plain);

}  // namespace stratarank::ui
