#include "panels/interpretations_page.h"

#include "flow/gridding.h"
#include "geology/scene_file.h"
#include "panels/settings.h"
#include "report/site_maps.h"
#include "report/wording.h"
#include "study/study_parts.h"
#include "theme.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stratarank::ui {
namespace {

constexpr int preview_cells = 6000;
constexpr int preview_count = 6;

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

}  // namespace

struct InterpretationsPage::Preview {
  std::string text;
  std::vector<Passage> passages;
  Node scene;
  bool is_edited = false;
  Figure samples;
  Problems problems;

  /// Of the interpretation's table as it stands, which the document's own reading lags behind.
  static Preview of(const Study& study, const Node& table, std::uint64_t seed) {
    Preview preview;
    Study scratch;
    Section section(table, study.file, preview.problems);
    const Interpretation interpretation = read_sources(section, scratch);
    preview.text = interpretation.text;
    preview.passages = read_prose(preview.text, study.site, study.field).passages;
    Problems notes;
    const auto edited = edited_scene_of(interpretation, notes).value_or(std::nullopt);
    preview.is_edited = edited.has_value();
    if (const auto scene = scene_of(study, interpretation, notes); edited || scene)
      preview.scene = edited ? *edited : scene_to_node({preview.text, *scene});

    Site site = study.site;
    site.columns_and_rows.reset();
    site.cell_size_m.reset();
    const Domain domain = or_throw(build_domain(site, {}, preview_cells));
    const auto ensemble =
        collect(ensemble_of(study, interpretation, domain, seed, notes), preview.problems);
    if (ensemble) preview.samples = sample_figure(study, domain, *ensemble, preview_count);
    return preview;
  }
};

InterpretationsPage::InterpretationsPage(Document& document)
    : document_(document),
      list_(new AddressList(tr("Interpretations"))),
      form_(new SettingsForm),
      text_(new QPlainTextEdit),
      remarks_(make_label()),
      samples_(new FigureView(tr("Sample realisations"))),
      scene_(new ScenePanel) {
  setObjectName("interpretations");
  setChildrenCollapsible(false);
  addWidget(make_list());
  addWidget(make_editor());
  addWidget(scene_);
  setStretchFactor(1, 1);
  setSizes({220, 760, 340});

  pause_.setSingleShot(true);
  pause_.setInterval(70);
  connect(&pause_, &QTimer::timeout, this, &InterpretationsPage::start_preview);
  connect(&document, &Document::edited, this, &InterpretationsPage::show_selected);
  connect(&document, &Document::understood, &pause_, qOverload<>(&QTimer::start));
  connect(list_, &AddressList::selection_moved, this, &InterpretationsPage::show_selected);
  connect(scene_, &ScenePanel::edited, this, [this](const std::optional<Node>& scene) {
    document_.set(*list_->selected(), "scene", scene);
  });
  connect(form_, &SettingsForm::changed, this,
          [this](const std::string& key, const std::optional<Node>& value) {
            document_.edit(tr("Change %1").arg(qt(key)), [&](Node& root) {
              Node& table = reach(root, *list_->selected());
              value ? table.set(key, *value) : table.erase(key);
              if (key == "images")
                value ? table.erase("text") : table.set("text", Node::of_text(""));
            });
          });
  connect(text_, &QPlainTextEdit::textChanged, this, [this] {
    const Address address = *list_->selected();
    document_.set(address, "text", Node::of_text(text_->toPlainText().toStdString()),
                  qt("text " + address[1]));
  });
  show_selected();
}

QWidget* InterpretationsPage::make_list() {
  auto* pane = new QWidget;
  auto* grid = new QGridLayout(pane);
  const auto add_button = [&](const QString& name, int row, int column, int span,
                              const std::function<void()>& act) {
    auto* button = new QPushButton(name);
    grid->addWidget(button, row, column, 1, span);
    connect(button, &QPushButton::clicked, this, [this, act, needs_one = row > 0] {
      if (!needs_one || list_->selected()) act();
    });
  };
  add_button(tr("Add an interpretation"), 0, 0, 2, [this] {
    add(Node::table({{"name", {}}, {"text", Node::of_text("")}}), tr("Interpretation"));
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
  text_->setUndoRedoEnabled(false);
  text_->setTabChangesFocus(true);
  text_->installEventFilter(this);
  text_->setPlaceholderText(
      tr("Describe the ground as you would in a report. For example: Gravel channels run "
         "north-south through silt. A sealing fault crosses the east of the site."));
  form_->setFixedHeight(3 * (fontMetrics().height() + 14) + 8);
  auto* pane = new QWidget;
  auto* column = new QVBoxLayout(pane);
  column->addWidget(form_);
  column->addWidget(text_, 2);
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
  form_->show_table(settings_for("interpretation", {}), table);
  text_->setEnabled(table && !table->find("images"));
  if (const QString text = table ? qt(table->text_at("text")) : ""; text != text_->toPlainText()) {
    const QSignalBlocker quiet(text_);
    text_->setPlainText(text);
    text_->moveCursor(QTextCursor::End);
  }
  sampler_.forget();
  pause_.start();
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
        return Preview::of(understanding->study, copy, seed);
      },
      [this](const Result<Preview>& preview) {
        show_preview(preview ? *preview : Preview{.problems = preview.error()});
      });
}

void InterpretationsPage::show_preview(const Preview& preview) {
  QList<QTextEdit::ExtraSelection> marks;
  for (const auto& [use, begin, end] : preview.passages) {
    QTextCursor cursor(text_->document());
    cursor.setPosition(static_cast<int>(qt(preview.text.substr(0, begin)).size()));
    cursor.setPosition(static_cast<int>(qt(preview.text.substr(0, end)).size()),
                       QTextCursor::KeepAnchor);
    marks << QTextEdit::ExtraSelection{cursor, format_of(use)};
  }
  text_->setExtraSelections(marks);
  const bool has_remark = !preview.problems.empty() || preview.is_edited;
  remarks_->setVisible(has_remark);
  remarks_->setText(preview.problems.empty()
                        ? tr("The scene has been edited. It holds until the text changes.")
                        : text_of(preview.problems.front(), document_.file()));
  samples_->show_figure(preview.samples);
  QStringList features;
  for (const auto& name : document_.understanding()->study.site.feature_names())
    features << qt(name);
  scene_->show_scene(preview.scene, preview.is_edited, features);
  emit previewed();
}

}  // namespace stratarank::ui
