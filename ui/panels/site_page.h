#pragma once

#include "panels/address_list.h"
#include "panels/base_map.h"
#include "panels/form.h"
#include "panels/site_edits.h"
#include "views/map_editor.h"

#include <QSplitter>

class QActionGroup;
class QComboBox;
class QLabel;
class QPushButton;

namespace stratarank::ui {

/// The map, with the list of all that is on the site and the form of the one selected.
class SitePage : public QSplitter {
  Q_OBJECT

 public:
  explicit SitePage(Document& document);

  /// Takes a well table, a picture or a file of shapes for what it is.
  void take_file(const std::filesystem::path& file);
  void paste_wells();
  /// Selects the part that holds an address, and puts the cursor on its key.
  void go_to(const Address& address);
  [[nodiscard]] MapEditor& map() const { return *map_; }

 signals:
  void failed(const stratarank::Problems& problems);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  QWidget* make_side();
  QWidget* make_map();
  QMenu* make_add_menu();

  void show_items();
  void show_selected();
  void show_map();
  void make(const QString& name, const std::function<Address(Node&)>& change,
            const std::string& focus = {});
  void change_setting(const std::string& key, const std::optional<Node>& value);
  void use_tool(Tool tool);
  void take_drawing(const Path& points);
  void select_near(Point point, double reach);
  void add_control_point(Point on_picture);
  void trace_picture();

  Document& document_;
  AddressList* items_;
  SettingsForm* form_;
  QComboBox* owner_;
  QPushButton* remove_;
  MapEditor* map_;
  QLabel* hint_;
  QActionGroup* tools_;
  QAction* trace_ = nullptr;
  Tool tool_ = Tool::select;
  std::optional<Address> on_map_;  ///< the table whose shape has the handles
  BaseMap base_map_;               ///< used only by the painter's thread
  Background painter_;
  Background tracer_;
};

}  // namespace stratarank::ui
