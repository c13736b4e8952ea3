#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>

namespace stratarank::ui {

enum class Purpose { open, save };

/// Asks for a file, or with no `filter` for a folder, without blocking the window.
void choose_path(QWidget* parent, const QString& title, Purpose purpose, const QString& filter,
                 const std::function<void(const std::filesystem::path&)>& chosen,
                 const QString& suggestion = {});

}  // namespace stratarank::ui
