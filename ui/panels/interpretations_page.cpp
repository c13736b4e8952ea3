#include "panels/interpretations_page.h"

#include "base/section.h"
#include "panels/drawing_dialog.h"
#include "panels/interpretation_preview.h"
#include "panels/model_dialog.h"
#include "panels/settings.h"
#include "report/wording.h"
#include "theme.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace stratarank::ui {
namespace {

/// The keys that take the place of a text.
constexpr std::array picture_keys{"images", "sketch", "training_image"};

/// One to a line.
std::optional<Node> wordings_in(const QString& lines) {
  Node list = Node::array();
  for (const auto& line : lines.split('\n')) {
    if (!line.trimmed().isEmpty())
      list.children.push_back(Node::of_text(line.simplified().toStdString()));
  }
  return list.children.empty() ? std::nullopt : std::optional(list);
}

QTextCharFormat format_of(Passage::Use use) {
  QTextCharFormat format;
  QColor tint = use == Passage::Use::read     ? colour::sky
                : use == Passage::Use::unread ? colour::orange
                                              : QColor(Qt::gray);
  tint.setAlpha(use == Passage::Use::unread ? 110 : 55);
  format.setBackground(tint);
  if (use == Passage::Use::unread) {
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(colour::vermilion);
  }
  return format;
}

QWidget* make_legend() {
  const auto sample = [](Passage::Use use, const QString& text) {
    return QString("<span style='background: %1'>&nbsp;%2&nbsp;</span> &nbsp;")
        .arg(format_of(use).background().color().name(QColor::HexArgb), text);
  };
  return new QLabel(
      sample(Passage::Use::read, QObject::tr("used")) +
      sample(Passage::Use::untestable, QObject::tr("understood, but not part of the field")) +
      sample(Passage::Use::unread, "<u>" + QObject::tr("not read") + "</u>"));
}

QString remark_on(const InterpretationPreview& preview, const std::filesystem::path& study) {
  if (!preview.problems.empty()) return text_of(preview.problems.front(), study);
  if (preview.scene.find("read_by")) {
    return QObject::tr(
               "Read by a language model (%1). Check the scene. It holds until the text changes.")
        .arg(qt(preview.scene.text_at("read_by")));
  }
  return preview.is_edited
             ? QObject::tr("The scene has been edited. It holds until the text changes.")
             : "";
}

}  // namespace

InterpretationsPage::InterpretationsPage(Document& document)
    : document_(document),
      list_(new AddressList(tr("Interpretations"))),
      form_(new SettingsForm),
      tabs_(new QTabWidget),
      text_(new QPlainTextEdit),
      wordings_(new QPlainTextEdit),
      pictures_(new SettingsForm),
      service_buttons_(make_service_buttons()),
      remarks_(make_label()),
      samples_(new FigureView(tr("Sample realisations"))),
      scene_(new ScenePanel),
      gallery_(new GalleryPanel),
      side_(new QStackedWidget) {
  setObjectName("interpretations");
  setChildrenCollapsible(false);
  addWidget(make_list());
  addWidget(make_editor());
  side_->addWidget(scene_);
  side_->addWidget(gallery_);
  addWidget(side_);
  setStretchFactor(1, 1);
  setSizes({220, 760, 340});

  pause_.setSingleShot(true);
  pause_.setInterval(70);
  connect(&pause_, &QTimer::timeout, this, &InterpretationsPage::start_preview);
  connect(&document, &Document::edited, this, &InterpretationsPage::show_selected);
  connect(&document, &Document::understood, &pause_, qOverload<>(&QTimer::start));
  connect(list_, &AddressList::selection_moved, this, &InterpretationsPage::show_selected);
  connect(list_, &AddressList::selection_moved, gallery_, [this] { gallery_->show_items({}); });
  connect(scene_, &ScenePanel::edited, this,
          [this](const std::optional<Node>& scene) { set_key("scene", scene); });
  connect(form_, &SettingsForm::changed, this, &InterpretationsPage::set_key);
  connect(pictures_, &SettingsForm::changed, this, &InterpretationsPage::set_key);
  connect(gallery_, &GalleryPanel::dismissed, this, [this] { set_key("drawn_images", {}); });
  connect(gallery_, &GalleryPanel::struck, this, &InterpretationsPage::strike);
  connect(wordings_, &QPlainTextEdit::textChanged, this, [this] {
    const Address address = *list_->selected();
    document_.set(address, "wordings", wordings_in(wordings_->toPlainText()),
                  qt("wordings " + address[1]));
  });
  connect(text_, &QPlainTextEdit::textChanged, this, [this] {
    const Address address = *list_->selected();
    document_.set(address, "text", Node::of_text(text_->toPlainText().toStdString()),
                  qt("text " + address[1]));
  });
  show_selected();
}

void InterpretationsPage::go_to(const Address& address) {
  const auto key = list_->select_holder_of(address);
  if (!list_->selected()) return list_buttons_.front()->setFocus();
  const auto has_key = [&](const char* table) {
    return std::ranges::contains(settings_for(table, {}), key, &Setting::key);
  };
  if (has_key("interpretation")) return form_->focus_on(key);
  if (has_key("pictures")) {
    tabs_->setCurrentWidget(pictures_);
    return pictures_->focus_on(key);
  }
  tabs_->setCurrentWidget(key == "wordings" ? wordings_ : text_);
  tabs_->currentWidget()->setFocus();
}

void InterpretationsPage::set_key(const std::string& key, const std::optional<Node>& value) {
  if (!list_->selected()) return;
  document_.edit(name_of_change(key), [&](Node& root) {
    Node& table = reach(root, *list_->selected());
    if (std::ranges::contains(picture_keys, key) && (value || table.find(key))) {
      for (const char* other : picture_keys) table.erase(other);
      table.erase("drawn_images");
      value ? table.erase("text") : table.set("text", Node::of_text(""));
    }
    put(table, {}, key, value);
  });
}

void InterpretationsPage::strike(const std::string& image, bool is_struck) {
  if (!list_->selected()) return;
  Node names = Node::array({std::from_range, selected_table()->items("struck")});
  std::erase(names.children, Node::of_text(image));
  if (is_struck) names.children.push_back(Node::of_text(image));
  document_.edit(tr("Strike an image"), [&](Node& root) {
    put(root, *list_->selected(), "struck",
        names.children.empty() ? std::nullopt : std::optional(names));
  });
}

QWidget* InterpretationsPage::make_service_buttons() {
  auto* pane = new QWidget;
  auto* row = new QHBoxLayout(pane);
  row->setContentsMargins({});
  const auto add_button = [&](const QString& name, ServiceDialog* dialog) {
    auto* button = new QPushButton(name);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this,
            [this, dialog] { dialog->open_for(selected_table()->text_at("name")); });
  };
  // The list owns them because it is never disabled, and a splitter would take them for panes.
  add_button(tr("Language model…"), new ModelDialog(document_, list_));
  add_button(tr("Draw images…"), new DrawingDialog(document_, list_));
  return pane;
}

QWidget* InterpretationsPage::make_list() {
  auto* pane = new QWidget;
  auto* grid = new QGridLayout(pane);
  const auto add_button = [&](const QString& name, int row, int column, int span,
                              const std::function<void()>& act) {
    auto* button = new QPushButton(name);
    grid->addWidget(button, row, column, 1, span);
    list_buttons_ << button;
    connect(button, &QPushButton::clicked, this, act);
  };
  add_button(tr("Add an interpretation"), 0, 0, 2, [this] {
    add(Node::table({{"name", {}}, {"text", Node::of_text("")}}), "Interpretation");
  });
  grid->addWidget(list_, 1, 0, 1, 2);
  add_button(tr("Duplicate"), 2, 0, 1, [this] {
    const Node& original = *selected_table();
    add(original, qt(original.text_at("name")));
  });
  add_button(tr("Remove"), 2, 1, 1, [this] {
    document_.edit(tr("Remove"),
                   [address = *list_->selected()](Node& root) { erase_at(root, address); });
  });
  add_button(tr("Move up"), 3, 0, 1, [this] { move_selected(-1); });
  add_button(tr("Move down"), 3, 1, 1, [this] { move_selected(1); });
  return pane;
}

QWidget* InterpretationsPage::make_editor() {
  QFont larger = font();
  larger.setPointSizeF(1.15 * larger.pointSizeF());
  text_->setFont(larger);
  text_->setAccessibleName(tr("Text of the interpretation"));
  wordings_->setAccessibleName(tr("Other wordings"));
  wordings_->setPlaceholderText(
      tr("Say the same in other words, one wording to a line. They show whether the ranking rests "
         "on the geology or on the wording."));
  for (auto* editor : {text_, wordings_}) {
    editor->setUndoRedoEnabled(false);
    editor->setTabChangesFocus(true);
    editor->installEventFilter(this);
  }
  text_->setPlaceholderText(
      tr("Describe the ground in English, as you would in a report. For example: Gravel channels "
         "run north-south through silt. A sealing fault crosses the east of the site."));
  tabs_->addTab(text_, tr("Text"));
  tabs_->addTab(wordings_, {});
  tabs_->addTab(pictures_, tr("Pictures instead"));
  tabs_->setDocumentMode(true);
  tabs_->setCornerWidget(service_buttons_);
  form_->setFixedHeight(2 * (fontMetrics().height() + 14) + 8);
  auto* pane = new QWidget;
  auto* column = new QVBoxLayout(pane);
  column->addWidget(form_);
  column->addWidget(tabs_, 3);
  column->addWidget(make_legend());
  column->addWidget(remarks_);
  column->addWidget(make_label(tr("Sample realisations"), Emphasis::heading));
  column->addWidget(samples_, 5);
  return pane;
}

/// Undo belongs to the whole study, so the editor must not keep the shortcut for itself.
bool InterpretationsPage::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride) return QSplitter::eventFilter(watched, event);
  const auto* key = static_cast<QKeyEvent*>(event);
  return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

void InterpretationsPage::add(Node interpretation, const QString& stem) {
  Address added;
  document_.edit(tr("Add an interpretation"), [&](Node& root) {
    interpretation.set("name",
                       Node::of_text(unused_name(root, "interpretation", stem.toStdString())));
    added = append_table(root, {"interpretation"}, interpretation);
  });
  list_->select(added);
  tabs_->setCurrentWidget(text_);
  text_->setFocus();
}

void InterpretationsPage::move_selected(int by) {
  const int row = list_->currentRow();
  if (row + by < 0 || row + by >= list_->count()) return;
  document_.edit(tr("Reorder"), [&](Node& root) {
    auto& all = root.entry("interpretation").children;
    std::swap(all[row], all[row + by]);
  });
  list_->setCurrentRow(row + by);
}

const Node* InterpretationsPage::selected_table() const {
  return list_->selected() ? node_at(document_.root(), *list_->selected()) : nullptr;
}

void InterpretationsPage::show_selected() {
  std::vector<AddressList::Entry> entries;
  for (const auto& name : names_in(document_.root(), "interpretation"))
    entries.push_back({name, {"interpretation", std::to_string(entries.size())}});
  list_->show_entries(entries);
  const Node* table = selected_table();
  widget(1)->setEnabled(table != nullptr);
  for (auto* button : list_buttons_.sliced(1)) button->setEnabled(table != nullptr);
  form_->show_table(settings_for("interpretation", {}), table);
  pictures_->show_table(settings_for("pictures", {}), table);
  show_texts(table);
  sampler_.forget();
  pause_.start();
}

void InterpretationsPage::show_texts(const Node* table) {
  const bool has_pictures = table && std::ranges::any_of(picture_keys, [&](const char* key) {
                              return table->find(key) != nullptr;
                            });
  for (auto* widget : std::array<QWidget*, 2>{text_, wordings_}) widget->setEnabled(!has_pictures);
  for (auto* button : service_buttons_->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
    button->setEnabled(!has_pictures);
  if (has_pictures) tabs_->setCurrentWidget(pictures_);
  const auto show = [](QPlainTextEdit* editor, const QString& text) {
    const QSignalBlocker quiet(editor);
    editor->setPlainText(text);
    editor->moveCursor(QTextCursor::End);
  };
  if (const QString text = table ? qt(table->text_at("text")) : ""; text != text_->toPlainText())
    show(text_, text);

  QStringList lines;
  if (Problems shown_elsewhere; table) {
    for (const auto& wording : Section(*table, {}, shown_elsewhere).texts("wordings"))
      lines << qt(wording).simplified();
  }
  if (wordings_in(lines.join('\n')) != wordings_in(wordings_->toPlainText()))
    show(wordings_, lines.join("\n\n"));
  tabs_->setTabText(tabs_->indexOf(wordings_), tr("Other wordings (%1)").arg(lines.size()));
}

void InterpretationsPage::start_preview() {
  const auto understanding = document_.understanding();
  const Node* table = selected_table();
  if (table == nullptr) return show_preview({});
  if (understanding->study.site.outline.empty()) {
    return show_preview(
        {.problems =
             refuse("Set up the site first, by importing wells or drawing an outline.").error()});
  }
  sampler_.run(
      [understanding, copy = *table, seed = document_.options().seed] {
        return preview_of(understanding->study, copy, seed);
      },
      [this](const Result<InterpretationPreview>& preview) {
        show_preview(preview ? *preview : InterpretationPreview{.problems = preview.error()});
      });
}

void InterpretationsPage::show_preview(const InterpretationPreview& preview) {
  QList<QTextEdit::ExtraSelection> marks;
  for (const auto& [use, begin, end] : preview.passages) {
    QTextCursor cursor(text_->document());
    cursor.setPosition(static_cast<int>(qt(preview.text.substr(0, begin)).size()));
    cursor.setPosition(static_cast<int>(qt(preview.text.substr(0, end)).size()),
                       QTextCursor::KeepAnchor);
    marks << QTextEdit::ExtraSelection{cursor, format_of(use)};
  }
  text_->setExtraSelections(marks);
  remarks_->setText(remark_on(preview, document_.file()));
  remarks_->setVisible(!remarks_->text().isEmpty());
  if (preview.drawn) gallery_->show_items(*preview.drawn);
  side_->setCurrentIndex(preview.drawn ? 1 : 0);
  samples_->show_figure(preview.samples);
  QStringList features;
  for (const auto& name : document_.understanding()->study.site.feature_names())
    features << qt(name);
  scene_->show_scene(preview.scene, preview.is_edited, features);
  emit previewed();
}

}  // namespace stratarank::ui
