#include "panels/form.h"

#include "file_choice.h"
#include "report/wording.h"
#include "report/written_values.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStyle>
#include <QToolTip>

namespace stratarank::ui {
namespace {

using Kind = Setting::Kind;

QString text_for(const Node* value, Kind kind) {
  if (value == nullptr) return {};
  if (kind != Kind::pairs) return written(*value, kind != Kind::list);
  QStringList pairs;
  for (const auto& entry : value->children) pairs << qt(entry.key) + " = " + written(entry, false);
  return pairs.join("; ");
}

std::optional<Node> value_for(const QString& text, const Setting& setting) {
  if (setting.kind == Kind::text || setting.kind == Kind::folder ||
      (setting.kind == Kind::file && !text.startsWith('['))) {
    return Node::of_text(text.toStdString());
  }
  if (setting.kind != Kind::pairs) return parse_written(text, setting.kind != Kind::list);
  Node table;
  for (const auto& pair : text.split(';', Qt::SkipEmptyParts)) {
    const QString right = pair.section('=', 1).trimmed();
    const auto value = setting.key.ends_with("where") ? parse_written(right, false)
                                                      : Node::of_text(right.toStdString());
    if (!pair.contains('=') || !value) return std::nullopt;
    table.set(pair.section('=', 0, 0).trimmed().toStdString(), *value);
  }
  return table;
}

}  // namespace

SettingsForm::SettingsForm() {
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SettingsForm::show_table(const std::vector<Setting>& settings, const Node* table) {
  QStringList signature;
  for (const auto& setting : settings)
    signature << qt(setting.key) << setting.label << setting.choices;
  if (std::exchange(signature_, signature) != signature) {
    refreshers_.clear();
    auto* page = new QWidget;
    auto* rows = new QFormLayout(page);
    rows->setContentsMargins(2, 6, 6, 2);
    rows->setVerticalSpacing(5);
    for (const auto& setting : settings) {
      QWidget* row = make_row(setting);
      row->setObjectName(qt(setting.key));
      row->setAccessibleName(setting.label);
      row->setToolTip(setting.hint);
      rows->addRow(setting.label, row);
    }
    // The old rows may be in the middle of sending the edit that led here.
    if (QWidget* old = takeWidget()) {
      for (auto* row : old->findChildren<QWidget*>()) row->disconnect(this);
      old->deleteLater();
    }
    setWidget(page);
  }
  for (std::size_t row = 0; row < settings.size(); ++row)
    refreshers_[row](table ? table->find(settings[row].key) : nullptr);
}

void SettingsForm::focus_on(const std::string& key) {
  auto* line = widget()->findChild<QLineEdit*>(qt(key));
  if (line == nullptr) return;
  line->setFocus();
  line->selectAll();
}

QWidget* SettingsForm::make_row(const Setting& setting) {
  if (setting.kind == Kind::flag) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, key = setting.key](bool is_set) {
      emit changed(key, Node::of_boolean(is_set));
    });
    refreshers_.emplace_back(
        [box](const Node* value) { box->setChecked(value && value->number != 0); });
    return box;
  }
  if (setting.kind != Kind::choice) return make_line(setting);
  auto* box = new QComboBox;
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->addItems(QStringList{setting.hint} + setting.choices);
  box->setItemData(0, palette().brush(QPalette::PlaceholderText), Qt::ForegroundRole);
  connect(box, &QComboBox::activated, this, [this, box, key = setting.key](int index) {
    emit changed(key, index == 0
                          ? std::nullopt
                          : std::optional(Node::of_text(box->itemText(index).toStdString())));
  });
  refreshers_.emplace_back([box](const Node* value) {
    box->setCurrentIndex(value ? std::max(0, box->findText(qt(value->text), Qt::MatchFixedString))
                               : 0);
  });
  return box;
}

QWidget* SettingsForm::make_line(const Setting& setting) {
  auto* line = new QLineEdit;
  line->setPlaceholderText(setting.hint);
  line->setMaxLength(INT_MAX);
  connect(line, &QLineEdit::editingFinished, this, [this, line, setting] {
    if (!line->isModified()) return;
    const QString text = line->text().trimmed();
    const auto value = text.isEmpty() ? std::nullopt : value_for(text, setting);
    if (!text.isEmpty() && !value)
      return QToolTip::showText(line->mapToGlobal(QPoint()),
                                tr("This cannot be read. For example: %1").arg(setting.hint), line);
    line->setModified(false);
    emit changed(setting.key, value);
  });
  refreshers_.emplace_back([line, kind = setting.kind](const Node* value) {
    const QString text = text_for(value, kind);
    if (line->text() == text || (line->hasFocus() && line->isModified())) return;
    line->setText(text);
    if (kind != Kind::file) line->setCursorPosition(0);
  });

  const auto browse = [this, setting](const QString& filter, const char* table_key) {
    choose_path(this, setting.label, Purpose::open, filter,
                [this, key = setting.key, table_key](const std::filesystem::path& path) {
                  Node value = Node::of_text(path.string());
                  emit changed(key, table_key ? Node::table({{table_key, value}}) : value);
                });
  };
  if (setting.kind == Kind::file || setting.kind == Kind::folder) {
    connect(
        line->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition),
        &QAction::triggered, this,
        [=] { browse(setting.kind == Kind::file ? tr("All files (*)") : QString(), nullptr); });
  }
  if (setting.kind == Kind::varying) {
    auto* menu = new QMenu(line);
    const auto start_with = [line](const QString& pattern) {
      line->setText(pattern);
      line->setModified(true);
      line->setFocus();
    };
    menu->addAction(tr("From a raster…"), [=] { browse(tr("All files (*)"), "raster"); });
    menu->addAction(tr("From an attribute of the feature"),
                    [=] { start_with("{ attribute = \"name\" }"); });
    menu->addAction(tr("Changing along the line"), [=] { start_with("{ start = 0, end = 0 }"); });
    connect(line->addAction(style()->standardIcon(QStyle::SP_ToolBarVerticalExtensionButton),
                            QLineEdit::TrailingPosition),
            &QAction::triggered, menu, [menu] { menu->popup(QCursor::pos()); });
  }
  return line;
}

}  // namespace stratarank::ui
