#pragma once

#include "panels/gallery_panel.h"
#include "panels/scene_panel.h"
#include "views/figure_view.h"

#include <QSplitter>

class QPlainTextEdit;
class QStackedWidget;
class QTabWidget;

namespace stratarank::ui {

struct InterpretationPreview;

/// The texts, with how each was read and what it looks like.
class InterpretationsPage : public QSplitter {
  Q_OBJECT

 public:
  explicit InterpretationsPage(Document& document);

  /// Puts the cursor on a key of an interpretation.
  void go_to(const Address& address);

 signals:
  void previewed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* make_list();
  QWidget* make_editor();
  QWidget* make_service_buttons();
  void set_key(const std::string& key, const std::optional<Node>& value);
  void strike(const std::string& image, bool is_struck);
  void show_texts(const Node* table);
  [[nodiscard]] const Node* selected_table() const;
  void show_selected();
  void start_preview();
  void show_preview(const InterpretationPreview& preview);
  void add(Node interpretation, const QString& stem);
  void move_selected(int by);

  Document& document_;
  AddressList* list_;
  QWidgetList list_buttons_;  ///< the one that adds, then those that need an interpretation
  SettingsForm* form_;
  QTabWidget* tabs_;
  QPlainTextEdit* text_;
  QPlainTextEdit* wordings_;
  SettingsForm* pictures_;
  QWidget* service_buttons_;
  QLabel* remarks_;
  FigureView* samples_;
  ScenePanel* scene_;
  GalleryPanel* gallery_;
  QStackedWidget* side_;
  QTimer pause_;
  Background sampler_;
};

}  // namespace stratarank::ui
