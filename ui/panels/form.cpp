#include "panels/form.h"

#include "file_choice.h"
#include "report/wording.h"
#include "report/written_values.h"
#include "theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStyle>
#include <QToolTip>

#include <ranges>

namespace stratarank::ui {
namespace {

using Kind = Setting::Kind;

QString text_for(const Node* value, Kind kind) {
  if (value == nullptr) return {};
  if (value->type == Node::Type::text && kind != Kind::value && kind != Kind::varying)
    return qt(value->text);
  if (kind != Kind::pairs) return written(*value, kind != Kind::list);
  // Pairs quote what a file says, which is the same in every locale.
  QStringList pairs;
  for (const auto& entry : value->children)
    pairs << qt(entry.key) + " = " + written(entry, false, QLocale::c());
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
    const auto value = setting.key.ends_with("where") ? parse_written(right, false, QLocale::c())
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
  setFocusPolicy(Qt::NoFocus);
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
    QWidgetList in_order{this};
    for (const auto& setting : settings) {
      QWidget* row = make_row(setting);
      row->setObjectName(qt(setting.key));
      row->setAccessibleName(setting.label);
      row->setToolTip(setting.hint);
      rows->addRow(setting.label, row);
      in_order << row;
    }
    // The old rows may be in the middle of sending the edit that led here.
    if (QWidget* old = takeWidget()) {
      for (auto* row : old->findChildren<QWidget*>()) row->disconnect(this);
      old->deleteLater();
    }
    setWidget(page);
    // Tab would otherwise come to new rows last of all, and only a stop on its way can be followed.
    setFocusPolicy(Qt::TabFocus);
    for (const auto& [first, second] : std::views::pairwise(in_order)) setTabOrder(first, second);
    setFocusPolicy(Qt::NoFocus);
  }
  for (std::size_t row = 0; row < settings.size(); ++row)
    refreshers_[row](table ? table->find(settings[row].key) : nullptr);
}

void SettingsForm::focus_on(const std::string& key) {
  auto* row = key.empty() ? nullptr : widget()->findChild<QWidget*>(qt(key));
  if (row == nullptr) return;
  row->setFocus();
  ensureWidgetVisible(row);
  if (auto* line = qobject_cast<QLineEdit*>(row)) line->selectAll();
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
  box->addItem(setting.hint);
  for (const auto& choice : setting.choices)
    box->addItem(setting.choices_are_terms ? term(choice.toStdString()) : choice, choice);
  box->setItemData(0, palette().brush(QPalette::PlaceholderText), Qt::ForegroundRole);
  connect(box, &QComboBox::activated, this, [this, box, key = setting.key](int index) {
    emit changed(key,
                 index == 0
                     ? std::nullopt
                     : std::optional(Node::of_text(box->itemData(index).toString().toStdString())));
  });
  refreshers_.emplace_back([box](const Node* value) {
    box->setCurrentIndex(
        value ? std::max(0, box->findData(qt(value->text), Qt::UserRole, Qt::MatchFixedString))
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
      return QToolTip::showText(
          line->mapToGlobal(QPoint()),
          tr("This cannot be read. Write numbers with no separator of thousands. For example: %1")
              .arg(setting.hint),
          line);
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
  const auto add_button = [&](QStyle::StandardPixmap icon, const QString& name,
                              const std::function<void()>& act) {
    auto* action = new QAction(style()->standardIcon(icon), name, line);
    action->setShortcut(Qt::ALT | Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(with_keys(name, action->shortcut()));
    line->addAction(action, QLineEdit::TrailingPosition);
    connect(action, &QAction::triggered, this, act);
  };
  if (setting.kind == Kind::file || setting.kind == Kind::folder) {
    add_button(QStyle::SP_DirOpenIcon, tr("Choose…"), [=] {
      browse(setting.kind == Kind::file ? tr("All files (*)") : QString(), nullptr);
    });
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
                    [=] { start_with(R"({ attribute = "name" })"); });
    menu->addAction(tr("Changing along the line"),
                    [=] { start_with(R"({ start = 0, end = 0 })"); });
    add_button(QStyle::SP_ToolBarVerticalExtensionButton, tr("Values that vary"),
               [=] { menu->popup(line->mapToGlobal(line->rect().bottomLeft())); });
  }
  return line;
}

}  // namespace stratarank::ui
