#include "panels/start_page.h"

#include "document.h"
#include "report/wording.h"
#include "theme.h"

#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

#include <ranges>

namespace stratarank::ui {

StartPage::StartPage(const QStringList& recent) {
  auto* sheet = new QWidget;
  sheet->setFixedWidth(760);
  auto* column = new QVBoxLayout(sheet);
  column->addWidget(make_label("Stratarank", Emphasis::title));
  column->addWidget(
      make_label(tr("Write down each view of a site. Stratarank tests them against the measured "
                    "heads, and ranks them.")));

  const auto add_heading = [&](const QString& text) {
    column->addSpacing(14);
    column->addWidget(make_label(text, Emphasis::heading));
  };
  const auto add_choice = [&](QString name, const QString& detail,
                              const std::function<void()>& choose) {
    auto* button =
        new QPushButton(fontMetrics().elidedText(name.replace('&', "&&"), Qt::ElideRight, 200));
    button->setFixedSize(220, fontMetrics().height() + 16);
    button->setAccessibleDescription(detail);
    connect(button, &QPushButton::clicked, this, choose);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(button);
    row->addWidget(make_label(detail, Emphasis::faint), 1);
    column->addLayout(row);
    return row;
  };
  add_heading(tr("Begin"));
  add_choice(tr("New study"), tr("From a well table and two paragraphs."),
             [this] { emit new_chosen(); });
  add_choice(tr("Open…"), tr("Or drop a study or a well table on this window."),
             [this] { emit open_chosen(); });

  const auto unsaved = Draft::abandoned();
  if (!unsaved.empty()) add_heading(tr("Work that was not saved"));
  for (const auto& each : unsaved | std::views::take(4)) {
    auto* row = add_choice(tr("Recover %1").arg(title_of(each.document, each.file)),
                           each.file.empty() ? tr("It has no file yet.") : qt(each.file),
                           [this, each] { emit recovery_chosen(each); });
    auto* discard = new QPushButton(tr("Discard"));
    row->addWidget(discard);
    connect(discard, &QPushButton::clicked, this, [row, folder = each.folder] {
      std::error_code ignored;
      std::filesystem::remove_all(folder, ignored);
      for (int i = 0; i < row->count(); ++i) row->itemAt(i)->widget()->setEnabled(false);
    });
  }

  if (!recent.isEmpty()) add_heading(tr("Recent"));
  for (const auto& file : recent)
    add_choice(QFileInfo(file).fileName(), QFileInfo(file).path(),
               [this, file] { emit file_chosen(file.toStdString()); });

  add_heading(tr("Examples"));
  add_choice(tr("Culebra Dolomite"), tr("Two published conceptual models, against 32 real heads."),
             [this] { emit example_chosen("culebra"); });
  add_choice(tr("Johansen-style section"),
             tr("Three readings of a faulted sandstone, against 250 synthetic heads."),
             [this] { emit example_chosen("johansen"); });
  add_choice(tr("CO₂ storage"), tr("Three faulted aquifers, with 80 synthetic measurements."),
             [this] { emit example_chosen("co2"); });
  (new QVBoxLayout(this))->addWidget(sheet, 0, Qt::AlignCenter);
}

}  // namespace stratarank::ui
