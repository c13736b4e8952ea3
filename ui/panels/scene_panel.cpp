#include "panels/scene_panel.h"

#include "panels/settings.h"
#include "report/wording.h"
#include "theme.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

#include <ranges>

namespace stratarank::ui {
namespace {

QString label_of_place(const Node& place) {
  const Node* azimuth = place.find("azimuth_deg");
  const bool has_azimuth = azimuth || place.text_at("relation") == "toward";
  const Node* inverted = place.find("inverted");
  const QStringList words{inverted && inverted->number != 0 ? ScenePanel::tr("not") : "",
                          term(place.text_at("relation")), qt(place.text_at("anchor")),
                          has_azimuth ? number(azimuth ? azimuth->number : 0) + "°" : ""};
  return "      " + words.join(' ').simplified();
}

/// Of an element or an inflow.
QString label_of_part(const Node& part) {
  const QString name = qt(part.text_at("name"));
  const QString sort = term(part.text_at(part.find("kind") ? "kind" : "form"));
  return name.isEmpty() || name == sort ? sort : QString("%1 (%2)").arg(name, sort);
}

}  // namespace

ScenePanel::ScenePanel()
    : parts_(new AddressList(tr("Parts of the scene"))),
      words_(make_label({}, Emphasis::faint)),
      form_(new SettingsForm),
      reset_(new QPushButton(tr("Back to the text"))),
      remove_(new QPushButton(tr("Remove"))) {
  const Node in_the_north = Node::table({{"relation", Node::of_text("toward")}});
  auto* menu = new QMenu(this);
  menu->addAction(tr("Element"), this, [=, this] {
    edit([&](Node& scene, const Address&) {
      append_table(scene, {"element"},
                   Node::table({{"form", Node::of_text("zone")},
                                {"name", Node::of_text(unused_name(scene, "element", "zone"))},
                                {"log10_value", Node::of_number(1)},
                                {"contrast", Node::of_boolean(true)},
                                {"place", Node::array({in_the_north})}}));
    });
  });
  menu->addAction(tr("Recharge or leakage"), this, [this] {
    edit([](Node& scene, const Address&) {
      append_table(scene, {"inflow"},
                   Node::table({{"kind", Node::of_text("recharge")},
                                {"rate_m_s", Node::of_numbers({1e-10, 3e-9})}}));
    });
  });
  menu->addAction(tr("Place of this part"), this, [=, this] {
    edit([&](Node& scene, const Address& selected) {
      if (!selected.empty()) append_table(scene, {selected[0], selected[1], "place"}, in_the_north);
    });
  });
  auto* add = new QPushButton(tr("Add"));
  add->setMenu(menu);

  auto* buttons = new QHBoxLayout;
  for (auto* button : {add, remove_, reset_}) buttons->addWidget(button);
  auto* column = new QVBoxLayout(this);
  column->addWidget(make_label(tr("How it was read"), Emphasis::heading));
  column->addWidget(parts_, 2);
  column->addLayout(buttons);
  column->addWidget(words_);
  column->addWidget(form_, 4);

  connect(parts_, &AddressList::selection_moved, this, &ScenePanel::show_selected);
  connect(reset_, &QPushButton::clicked, this, [this] { emit edited(std::nullopt); });
  connect(remove_, &QPushButton::clicked, this, [this] { edit(erase_at); });
  connect(form_, &SettingsForm::changed, this,
          [this](const std::string& key, const std::optional<Node>& value) {
            edit([&](Node& scene, const Address& selected) { put(scene, selected, key, value); });
          });
}

void ScenePanel::show_scene(const Node& scene, bool is_edited, const QStringList& features) {
  scene_ = scene;
  features_ = features;
  setEnabled(!scene.children.empty());
  reset_->setEnabled(is_edited);
  std::vector<AddressList::Entry> entries{{tr("Background"), {}}};
  for (const auto* list : {"element", "inflow"}) {
    for (const auto& [index, part] : std::views::enumerate(scene.items(list))) {
      const auto number = std::to_string(index);
      entries.push_back({label_of_part(part), {list, number}});
      for (const auto& [place_index, place] : std::views::enumerate(part.items("place")))
        entries.push_back(
            {label_of_place(place), {list, number, "place", std::to_string(place_index)}});
    }
  }
  parts_->show_entries(entries);
  show_selected();
}

void ScenePanel::show_selected() {
  const Address address = parts_->selected().value_or(Address{});
  const Node* table = node_at(scene_, address);
  const QString words = table ? qt(table->text_at("words")) : "";
  words_->setText(tr("From: “%1”").arg(words));
  words_->setVisible(!words.isEmpty());
  remove_->setEnabled(!address.empty());
  // An inflow is placed only by features.
  const bool is_of_inflow = !address.empty() && address[0] == "inflow";
  form_->show_table(
      settings_for(address.empty() ? "scene" : table_key(address),
                   is_of_inflow ? features_ : features_ + names_in(scene_, "element")),
      table);
}

void ScenePanel::edit(const std::function<void(Node&, const Address&)>& change) {
  change(scene_, parts_->selected().value_or(Address{}));
  emit edited(scene_);
}

}  // namespace stratarank::ui
