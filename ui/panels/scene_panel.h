#pragma once

#include "panels/address_list.h"
#include "panels/form.h"

class QLabel;
class QPushButton;

namespace stratarank::ui {

/// A scene as a list of its elements and their places, with the form of the one selected.
class ScenePanel : public QWidget {
  Q_OBJECT

 public:
  ScenePanel();
  void show_scene(const Node& scene, bool is_edited, const QStringList& features);

 signals:
  /// With no scene: go back to the text.
  void edited(const std::optional<stratarank::Node>& scene);

 private:
  void show_selected();
  void edit(const std::function<void(Node&, const Address&)>& change);

  Node scene_;
  QStringList features_;
  AddressList* parts_;
  QLabel* words_;
  SettingsForm* form_;
  QPushButton* reset_;
  QPushButton* remove_;
};

}  // namespace stratarank::ui
