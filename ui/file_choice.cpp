#include "file_choice.h"

#include <QFileDialog>

namespace stratarank::ui {

void choose_path(QWidget* parent, const QString& title, Purpose purpose, const QString& filter,
                 const std::function<void(const std::filesystem::path&)>& chosen,
                 const QString& suggestion) {
  auto* dialog = new QFileDialog(parent, title, {}, filter);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(purpose == Purpose::save && !filter.isEmpty() ? QFileDialog::AcceptSave
                                                                      : QFileDialog::AcceptOpen);
  dialog->setFileMode(filter.isEmpty()           ? QFileDialog::Directory
                      : purpose == Purpose::save ? QFileDialog::AnyFile
                                                 : QFileDialog::ExistingFile);
  dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
  dialog->selectFile(suggestion);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                   [chosen](const QString& path) { chosen(path.toStdString()); });
  dialog->show();
}

}  // namespace stratarank::ui
