#include "storage/study_dialog.h"

#include "attempt.h"
#include "base/files.h"
#include "report/wording.h"
#include "theme.h"

#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QVBoxLayout>

namespace stratarank::ui {

StudyDialog::StudyDialog(const std::filesystem::path& file, QWidget* parent) : QDialog(parent) {
  setWindowTitle(tr("Edit the study"));
  setAttribute(Qt::WA_DeleteOnClose);
  resize(900, 620);
  auto* editor = new QPlainTextEdit(qt(read_bytes(file).value_or("")));
  editor->setAccessibleName(tr("Study file"));
  editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  editor->setLineWrapMode(QPlainTextEdit::NoWrap);
  editor->setTabChangesFocus(true);
  auto* faults = make_label();
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  auto* column = new QVBoxLayout(this);
  column->addWidget(make_label(qt(file), Emphasis::faint));
  column->addWidget(editor, 1);
  column->addWidget(faults);
  column->addWidget(buttons);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
    const std::string text = editor->toPlainText().toStdString();
    const auto study = co2::parse_study(text, file);
    if (!study) {
      const Problem& first = study.error().front();
      faults->setText(text_of(first.message));
      editor->setTextCursor(
          QTextCursor(editor->document()->findBlockByNumber(std::max(first.row - 1, 0))));
      editor->setFocus();
      return;
    }
    if (const auto written = attempt([&] { write_text(file, text); }); !written)
      return faults->setText(text_of(written.error().front().message));
    emit saved(*study);
    accept();
  });
}

}  // namespace stratarank::ui
