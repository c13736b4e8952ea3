#include "panels/site_page.h"

#include "base/files.h"
#include "file_choice.h"
#include "panels/settings.h"
#include "panels/site_items.h"
#include "panels/site_tools.h"
#include "panels/well_import.h"
#include "report/site_maps.h"
#include "report/wording.h"
#include "report/written_values.h"
#include "theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

/// What a stress that was not drawn must be given first.
std::string first_need_of(const std::string& kind) {
  if (kind == "river" || kind == "drain") return "along";
  return kind == "boundary" ? "side" : settings_for(kind, {}).front().key;
}

bool is_stress(const Address& address) {
  return std::ranges::contains(stress_kinds(), table_key(address),
                               &std::pair<std::string, QString>::first);
}

}  // namespace

SitePage::SitePage(Document& document)
    : document_(document),
      items_(new AddressList(tr("Parts of the site"))),
      form_(new SettingsForm),
      owner_(new QComboBox),
      remove_(new QPushButton(tr("Remove"))),
      map_(new MapEditor(tr("Map of the site"))),
      hint_(make_label({}, Emphasis::faint)),
      tools_(new QActionGroup(this)) {
  setObjectName("site");
  setChildrenCollapsible(false);
  addWidget(make_side());
  addWidget(make_map());
  setStretchFactor(1, 1);
  setSizes({370, 900});

  connect(&document, &Document::edited, this, &SitePage::show_items);
  connect(&document, &Document::understood, this, &SitePage::show_map);
  connect(items_, &AddressList::selection_moved, this, &SitePage::show_selected);
  connect(form_, &SettingsForm::changed, this, &SitePage::change_setting);
  connect(map_, &MapEditor::drawn, this, &SitePage::take_drawing);
  connect(map_, &MapEditor::clicked, this, &SitePage::select_near);
  connect(map_, &MapEditor::cancelled, this, [this] { use_tool(Tool::select); });
  connect(map_, &MapEditor::reshaped, this, [this](const Path& points) {
    change_setting(points_key(document_.root(), *items_->selected()),
                   coordinates(points, document_.understanding()->study.site));
  });
  show_items();
  use_tool(Tool::select);
}

QWidget* SitePage::make_side() {
  auto* import = new QPushButton(tr("Import wells…"));
  import->setObjectName("import_wells");
  connect(import, &QPushButton::clicked, this, [this] {
    choose_path(this, tr("Import wells"), Purpose::open, tr("All files (*)"),
                [this](const fs::path& file) { (new WellImport(document_, file, this))->show(); });
  });
  auto* add = new QPushButton(tr("Add"));
  add->setMenu(make_add_menu());
  connect(remove_, &QPushButton::clicked, this, [this] {
    document_.edit(tr("Remove"),
                   [address = *items_->selected()](Node& root) { erase_at(root, address); });
  });
  owner_->setAccessibleName(tr("Whose it is"));
  connect(owner_, &QComboBox::activated, this, [this](int index) {
    make(tr("Change whose it is"), [&, address = *items_->selected()](Node& root) {
      return give_to(root, address, index - 1);
    });
  });

  auto* buttons = new QHBoxLayout;
  for (auto* button : {import, add, remove_}) buttons->addWidget(button);
  auto* side = new QWidget;
  auto* column = new QVBoxLayout(side);
  column->addLayout(buttons);
  column->addWidget(items_, 2);
  column->addWidget(owner_);
  column->addWidget(form_, 3);
  return side;
}

QMenu* SitePage::make_add_menu() {
  auto* menu = new QMenu(this);
  menu->addAction(tr("Wells from the clipboard"), this, &SitePage::paste_wells);
  menu->addAction(tr("Picture, outline or feature from a file…"), this,
                  [this] {
                    choose_path(this, tr("Add to the site"), Purpose::open, tr("All files (*)"),
                                [this](const fs::path& file) { take_file(file); });
                  })
      ->setObjectName("add_file");
  menu->addSeparator();
  for (const auto& [key, name] : stress_kinds()) {
    menu->addAction(name, this, [this, key] {
      make(tr("Add"), [&](Node& root) { return add_stress(root, key); }, first_need_of(key));
    });
  }
  menu->addSeparator();
  const auto add_table = [this](const Address& address) {
    make(tr("Add"), [&](Node& root) { return reach(root, address), address; });
  };
  menu->addAction(tr("Well tests"), this, [=] { add_table({"well_tests"}); });
  menu->addAction(tr("River gain"), this, [this] {
    make(tr("Add"), [](Node& root) { return append_table(root, {"gain"}, {}); });
  });
  auto* own_flow = menu->addMenu(tr("Flow settings of one interpretation"));
  connect(own_flow, &QMenu::aboutToShow, this, [=, this] {
    own_flow->clear();
    for (int index = 0; const auto& name : names_in(document_.root(), "interpretation")) {
      own_flow->addAction(name, this, [add_table, number = std::to_string(index++)] {
        add_table({"interpretation", number, "flow"});
      });
    }
  });
  return menu;
}

QWidget* SitePage::make_map() {
  auto* bar = new QToolBar;
  for (const auto& entry : tool_entries()) {
    if (entry.tool == Tool::outline || entry.tool == Tool::edge ||
        entry.tool == Tool::control_point)
      bar->addSeparator();
    auto* action = tools_->addAction(
        bar->addAction(entry.name, this, [this, tool = entry.tool] { use_tool(tool); }));
    action->setCheckable(true);
    action->setShortcut(QString("Alt+%1").arg(tools_->actions().size()));
    action->setToolTip(with_keys(entry.hint, action->shortcut()));
  }
  trace_ = bar->addAction(tr("Trace picture"), this, &SitePage::trace_picture);
  bar->addSeparator();
  bar->addAction(tr("Show all"), map_, &MapView::fit);
  for (auto* button : bar->findChildren<QToolButton*>()) button->setFocusPolicy(Qt::TabFocus);
  bar->findChild<QToolButton*>("qt_toolbar_ext_button")->setAccessibleName(tr("More tools"));

  auto* pointer = new QLabel;
  connect(map_, &MapView::pointed_at, pointer, [this, pointer](Point point) {
    pointer->setText(
        written(coordinates({point}, document_.understanding()->study.site).children[0], false));
  });
  auto* foot = new QHBoxLayout;
  foot->addWidget(hint_, 1);
  foot->addWidget(pointer);
  pointer->setFixedWidth(pointer->fontMetrics().horizontalAdvance("0000000.0, 0000000.0"));
  pointer->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* pane = new QWidget;
  auto* column = new QVBoxLayout(pane);
  column->addWidget(bar);
  column->addWidget(map_, 1);
  column->addLayout(foot);
  return pane;
}

void SitePage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) show_map();
  QSplitter::changeEvent(event);
}

void SitePage::show_items() {
  const int rows = items_->count();
  items_->show_entries(site_items(document_.root()));
  // With a table more or fewer, its address may now lead to another.
  if (items_->count() != rows) on_map_.reset();
  show_selected();
}

void SitePage::show_selected() {
  const Address address = *items_->selected();
  const Node& root = document_.root();
  const auto understanding = document_.understanding();
  QStringList features = names_in(root, "feature");
  for (const auto& name : understanding->study.site.feature_names()) features << qt(name);
  features.removeDuplicates();
  form_->show_table(settings_for(table_key(address), features), node_at(root, address));
  remove_->setEnabled(address.size() > 1 || address == Address{"well_tests"});

  owner_->setVisible(is_stress(address));
  owner_->clear();
  owner_->addItem(tr("For every interpretation"));
  for (const auto& name : names_in(root, "interpretation"))
    owner_->addItem(tr("Only for “%1”").arg(name));
  owner_->setCurrentIndex(address.size() == 4 ? std::stoi(address[1]) + 1 : 0);
  if (document_.is_understood()) {
    on_map_ = address;
    map_->select(shapes_at(understanding->study, address), !points_key(root, address).empty());
  } else if (address != on_map_) {
    map_->deselect();
  }
}

void SitePage::show_map() {
  const auto understanding = document_.understanding();
  const Site& site = understanding->study.site;
  for (auto* action : {trace_, tools_->actions().back()})
    action->setVisible(site.picture.has_value());
  if (!site.picture && tool_ == Tool::control_point) use_tool(Tool::select);
  show_selected();
  painter_.run(
      [this, understanding, ink = ink_of(*this)] {
        MapPanel panel =
            site_map(understanding->study, understanding->study.site.picture ? Ink{} : ink);
        base_map_.put_under(panel, understanding->study);
        return panel;
      },
      [this, understanding](Result<MapPanel> panel) {
        if (!panel) return;
        const Site& shown = understanding->study.site;
        const Extent extent = !panel->image.isNull()  ? panel->image_extent
                              : shown.outline.empty() ? Extent{{0, 0}, {1000, 1000}}
                                                      : shown.extent;
        if (shown.outline.empty())
          panel->labels.push_back(
              {extent.centre(),
               {},
               tr("Begin with Import wells, or drop a well table or a map here.")});
        map_->show_panels({std::move(*panel)}, shown, extent);
      });
}

void SitePage::make(const QString& name, const std::function<Address(Node&)>& change,
                    const std::string& focus) {
  Address made;
  document_.edit(name, [&](Node& root) { made = change(root); });
  items_->select(made);
  form_->focus_on(focus);
}

void SitePage::change_setting(const std::string& key, const std::optional<Node>& value) {
  const Address address = *items_->selected();
  // The box that was put round the wells would cut it, unseen.
  if (key == "outline" && value && !node_at(document_.root(), {"site", "outline"}) &&
      !is_image_file(value->text))
    return document_.edit(name_of_change(key), [&](Node& root) { set_outline(root, *value); });
  if (table_key(address) != "feature" || key != "name" || !value)
    return document_.set(address, key, value);
  document_.edit(tr("Rename"), [&](Node& root) {
    rename_feature(root, reach(root, address).text_at(key), value->text);
    reach(root, address).set(key, *value);
  });
}

void SitePage::go_to(const Address& address) {
  if (address == Address{"boundary"}) return use_tool(Tool::edge);
  const auto key = items_->select_holder_of(address);
  items_->setFocus();
  form_->focus_on(key);
}

void SitePage::use_tool(Tool tool) {
  tool_ = tool;
  tools_->actions()[static_cast<int>(tool)]->setChecked(true);
  hint_->setText(entry_of(tool).hint);
  map_->set_gesture(entry_of(tool).gesture);
  map_->setFocus();
}

void SitePage::take_drawing(const Path& points) {
  const ToolEntry entry = entry_of(tool_);
  use_tool(Tool::select);
  if (entry.tool == Tool::control_point) return add_control_point(points[0]);
  make(
      entry.name,
      [&](Node& root) {
        return add_drawn(root, entry.tool, points, document_.understanding()->study.site);
      },
      entry.first_setting);
}

void SitePage::select_near(Point point, double reach) {
  std::optional<Address> nearest;
  for (const auto& entry : site_items(document_.root())) {
    // Of things that lie on one another, such as a river and its line, the later is picked.
    if (nearest_on(shapes_at(document_.understanding()->study, entry.address), point).distance <=
        reach)
      nearest = entry.address;
  }
  if (nearest) items_->select(*nearest);
}

void SitePage::take_file(const fs::path& file) {
  if (is_well_table(document_.root(), file)) return (new WellImport(document_, file, this))->show();
  make(tr("Add a file"), [&](Node& root) { return add_file(root, file); }, "name");
}

void SitePage::paste_wells() {
  const auto text = QApplication::clipboard()->text().toStdString();
  const auto file = document_.draft().folder() /
                    fmt::format("pasted-wells-{}.txt", Fingerprint(text).hex().substr(0, 6));
  const auto pasted = attempt([&] {
    write_text(file, "\uFEFF" + text);
    take_file(file);
  });
  if (!pasted) emit failed(pasted.error());
}

void SitePage::add_control_point(Point on_picture) {
  const Point pixel = document_.understanding()->study.site.picture->placement.to_pixel(on_picture);
  auto* question = new QInputDialog(this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setWindowTitle(tr("Control point"));
  question->setLabelText(tr("The coordinates of this point, as x, y:"));
  connect(question, &QInputDialog::textValueSelected, this, [this, pixel](const QString& text) {
    Node point = Node::of_numbers({std::round(10 * pixel.x) / 10, std::round(10 * pixel.y) / 10});
    point.children.append_range(parse_written(text, false).value_or(Node{}).children);
    make(tr("Add control point"), [&](Node& root) {
      return append_table(root, {"site", "control_points"}, point), Address{"site"};
    });
  });
  question->show();
}

void SitePage::trace_picture() {
  const auto understanding = document_.understanding();
  tracer_.run(
      [understanding] { return or_throw(trace_picture_of(understanding->study.site)); },
      [this, understanding](const Result<Tracing>& traced) {
        if (!traced) return emit failed(traced.error());
        make(tr("Trace picture"), [&](Node& root) {
          return adopt_tracing(root, *traced, understanding->study.site), Address{"site"};
        });
        if (traced->outline.size() > 1)
          emit failed({{{"The picture has {} separate shapes, and the largest is now the outline.",
                         traced->outline.size()}}});
      });
}

}  // namespace stratarank::ui
