#include "panels/well_import.h"

#include "base/text.h"
#include "file_choice.h"
#include "report/figure.h"
#include "report/wording.h"
#include "study/study_parts.h"
#include "theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

#include <ranges>

namespace stratarank::ui {
namespace {

constexpr int rows_shown = 40;

/// The file's table or, if no header was recognised, its widest sheet with the first row as one.
Table table_to_show(const WellTableOptions& options) {
  if (auto tables = read_tables(options.file, options.table)) return tables->back();
  auto sheets = or_throw(read_sheets(options.file));
  std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
  if (sheets.empty()) return {};
  const auto& rows = std::ranges::max_element(sheets, {}, [](const Sheet& sheet) {
                       return sheet.separator == ' ' ? 1 : sheet.rows[0].cells.size();
                     })->rows;
  return {.header = rows.front(), .rows = {rows.begin() + 1, rows.end()}};
}

}  // namespace

struct WellImport::Preview {
  Table table;
  Result<WellTable> wells;
};

WellImport::WellImport(Document& document, const std::filesystem::path& file, QWidget* parent)
    : QDialog(parent),
      document_(document),
      file_(file),
      table_(new QTableWidget),
      unit_(new QComboBox),
      decimal_(new QComboBox),
      crs_(new QLineEdit),
      sheet_(new QLineEdit),
      summary_(make_label()),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Import wells from %1").arg(qt(file.filename())));
  resize(860, 520);
  table_->setAccessibleName(tr("The table as it was read"));
  table_->setTabKeyNavigation(false);
  table_->setCornerButtonEnabled(false);
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->horizontalHeader()->setMinimumSectionSize(135);
  unit_->addItems({tr("as the headings say, or m"), "m", "ft", "cm"});
  decimal_->addItem(tr("automatic"));
  for (const auto* mark : {"point", "comma"}) decimal_->addItem(term(mark), mark);
  crs_->setPlaceholderText(tr("the site's"));
  auto* locations =
      buttons_->addButton(tr("Coordinates from a second table…"), QDialogButtonBox::ResetRole);
  accept_ = buttons_->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
  for (auto* other : {locations, buttons_->button(QDialogButtonBox::Cancel)})
    other->setAutoDefault(false);
  accept_->setDefault(true);

  auto* options = new QHBoxLayout;
  for (const auto& [label, widget] :
       std::to_array<std::pair<QString, QWidget*>>({{tr("Unit of heads"), unit_},
                                                    {tr("Decimal mark"), decimal_},
                                                    {tr("Coordinate system"), crs_},
                                                    {tr("Sheet"), sheet_}})) {
    options->addWidget(new QLabel(label));
    options->addWidget(widget);
    widget->setAccessibleName(label);
  }
  auto* column = new QVBoxLayout(this);
  column->addWidget(make_label(tr("Check what each column holds."), Emphasis::heading));
  column->addWidget(table_, 1);
  column->addLayout(options);
  column->addWidget(summary_);
  column->addWidget(buttons_);

  for (auto* box : {unit_, decimal_})
    connect(box, &QComboBox::activated, this, &WellImport::refresh);
  connect(sheet_, &QLineEdit::textEdited, this, &WellImport::refresh);
  connect(locations, &QPushButton::clicked, this, [this] {
    choose_path(this, tr("The table of coordinates"), Purpose::open, tr("All files (*)"),
                [this](const auto& path) {
                  locations_ = path;
                  refresh();
                });
  });
  connect(buttons_, &QDialogButtonBox::accepted, this, &WellImport::add_to_study);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
  refresh();
}

Node WellImport::settings() const {
  Node table;
  const auto set = [&](const char* key, bool is_given, const QString& text) {
    if (is_given) table.set(key, Node::of_text(text.toStdString()));
  };
  set("file", true, qt(file_));
  set("locations", !locations_.empty(), qt(locations_));
  set("unit", unit_->currentIndex() > 0, unit_->currentText());
  set("decimal", decimal_->currentIndex() > 0, decimal_->currentData().toString());
  set("crs", !crs_->text().isEmpty(), crs_->text());
  set("sheet", !sheet_->text().isEmpty(), sheet_->text());
  for (const auto& [column, title] : columns_)
    table.entry("columns").set(column, Node::of_text(title));
  return table;
}

void WellImport::refresh() {
  accept_->setEnabled(false);
  reader_.run(
      [table = settings()] {
        Problems problems;
        Section section(table, {}, problems);
        Study unused;
        const auto options = read_table_options(section, unused, Measured::head);
        return Preview{table_to_show(options), read_well_table(options)};
      },
      [this](const Result<Preview>& preview) {
        show_preview(preview ? *preview : Preview{{}, std::unexpected(preview.error())});
      });
}

/// The boxes outlast a preview, so that the one in use keeps the focus.
QComboBox* WellImport::role_box(int position) {
  if (auto* role = qobject_cast<QComboBox*>(table_->cellWidget(0, position))) return role;
  auto* role = new QComboBox;
  connect(role, &QComboBox::activated, this, [this, role, position] {
    const auto title = table_->horizontalHeaderItem(position)->text().toStdString();
    std::erase_if(columns_, [&](const auto& entry) { return entry.second == title; });
    if (role->currentIndex() > 0) columns_[role->currentData().toString().toStdString()] = title;
    refresh();
  });
  table_->setCellWidget(0, position, role);
  setTabOrder(position == 0 ? table_ : table_->cellWidget(0, position - 1), role);
  return role;
}

void WellImport::show_preview(const Preview& preview) {
  const auto& [header, rows] = std::tie(preview.table.header.cells, preview.table.rows);
  table_->setColumnCount(static_cast<int>(header.size()));
  table_->setRowCount(1 + std::min(rows_shown, static_cast<int>(rows.size())));
  table_->setVerticalHeaderItem(0, new QTableWidgetItem(tr("Holds")));
  for (int position = 0; position < table_->columnCount(); ++position) {
    table_->setHorizontalHeaderItem(position, new QTableWidgetItem(qt(header[position])));
    QComboBox* role = role_box(position);
    role->setAccessibleName(tr("What “%1” holds").arg(qt(header[position])));
    role->clear();
    role->addItem("–");
    for (const Column column : magic_enum::enum_values<Column>()) {
      const bool is_here =
          preview.table.has(column) && preview.table.columns.at(column).position == position;
      const auto unit = is_here ? preview.table.heading(column).unit : std::nullopt;
      role->addItem(
          term(key_of(column)) + (unit ? QString(" (%1)").arg(length_unit(unit->in_si)) : ""),
          qt(key_of(column)));
      if (is_here) role->setCurrentIndex(role->count() - 1);
    }
  }
  for (const auto& [index, row] : std::views::enumerate(rows | std::views::take(rows_shown))) {
    const int line = static_cast<int>(index) + 1;
    table_->setVerticalHeaderItem(line, new QTableWidgetItem(QString::number(row.number)));
    for (int position = 0; position < table_->columnCount(); ++position) {
      table_->setItem(
          line, position,
          new QTableWidgetItem(position < std::ssize(row.cells) ? qt(row.cells[position]) : ""));
    }
  }

  QStringList lines;
  if (preview.wells) {
    const auto& wells = preview.wells->values;
    const auto [lowest, highest] =
        std::ranges::minmax(wells | std::views::transform(&WellValue::value));
    lines << tr("%1 heads, from %2 to %3 m.")
                 .arg(wells.size())
                 .arg(number(lowest, 'g', 6), number(highest, 'g', 6));
    wells_extent_ = {};
    for (const auto& well : wells) wells_extent_.include(well.place.position);
    first_place_ = wells.front().place;
  }
  const Problems& remarks = preview.wells ? preview.wells->notes : preview.wells.error();
  for (const auto& remark : remarks | std::views::take(4)) lines << text_of(remark, {}).left(300);
  if (remarks.size() > 4) lines << tr("… and %1 more.").arg(remarks.size() - 4);
  summary_->setText(lines.join('\n'));
  // Some faults, such as one bad row, are mended afterwards by excluding a well.
  accept_->setEnabled(preview.wells || !preview.table.columns.empty());

  table_->resizeColumnsToContents();
}

void WellImport::add_to_study() {
  document_.edit(tr("Import wells"), [this](Node& root) {
    root.set("observations", settings());
    Node& site = root.entry("site");
    if (site.find("extent") || site.find("outline") || wells_extent_.width() < 0) return;
    // A first site: the wells, with a margin.
    const double step = round_step(std::max(wells_extent_.width(), wells_extent_.height()), 40);
    const auto outward = [&](double edge, double sign) {
      return *to_number(fmt::format("{:.12g}", step * std::round(edge / step + sign * 4)));
    };
    site.set("extent", Node::of_numbers(
                           {outward(wells_extent_.low.x, -1), outward(wells_extent_.low.y, -1),
                            outward(wells_extent_.high.x, 1), outward(wells_extent_.high.y, 1)}));
    if (first_place_.unit_m)
      site.set("length_unit", Node::of_text(length_unit_name(*first_place_.unit_m)));
    const auto crs = first_place_.crs.empty() ? crs_->text().toStdString() : first_place_.crs;
    if (!crs.empty()) site.set("crs", Node::of_text(crs));
  });
  accept();
}

}  // namespace stratarank::ui
