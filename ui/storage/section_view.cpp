#include "storage/section_view.h"

#include "theme.h"
#include "views/figure_view.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

#include <ranges>

namespace stratarank::ui {
namespace {

QTableWidget* table_of(const Rows& rows, const QString& name) {
  auto* table =
      new QTableWidget(static_cast<int>(rows.size()) - 1, static_cast<int>(rows.front().size()));
  table->setAccessibleName(name);
  table->setHorizontalHeaderLabels(rows.front());
  table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->setTabKeyNavigation(false);
  for (int row = 0; row < table->rowCount(); ++row) {
    for (int column = 0; column < table->columnCount(); ++column) {
      table->setItem(row, column, new QTableWidgetItem(rows[row + 1][column]));
      if (column > 0) table->item(row, column)->setTextAlignment(Qt::AlignCenter);
    }
  }
  table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                        table->verticalHeader()->length() + 4);
  return table;
}

}  // namespace

SectionView::SectionView(const QString& name) {
  setAccessibleName(name);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
}

void SectionView::show_section(const ResultSection& section) {
  auto* sheet = new QWidget;
  sheet->setMaximumWidth(1100);
  auto* column = new QVBoxLayout(sheet);
  column->addWidget(make_label(section.headline, Emphasis::heading));
  for (const auto& remark : section.remarks) column->addWidget(make_label(remark));
  if (!section.table.empty()) column->addWidget(table_of(section.table, section.title));
  for (Figure figure : section.figures) {
    auto* view = new FigureView(figure.caption.isEmpty() ? section.title : figure.caption,
                                FigureView::Height::fixed);
    column->addWidget(view);
    column->addWidget(make_label(figure.caption, Emphasis::faint));
    figure.size *= 1.2;
    view->show_figure(std::move(figure));
  }
  column->addStretch();
  setWidget(sheet);
}

}  // namespace stratarank::ui
