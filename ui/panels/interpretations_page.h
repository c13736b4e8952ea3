#pragma once

#include "panels/scene_panel.h"
#include "views/figure_view.h"

#include <QSplitter>

class QPlainTextEdit;

namespace stratarank::ui {

/// The texts, with how each was read and what it looks like.
class InterpretationsPage : public QSplitter {
  Q_OBJECT

 public:
  explicit InterpretationsPage(Document& document);

 signals:
  void previewed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Preview;

  QWidget* make_list();
  QWidget* make_editor();
  [[nodiscard]] const Node* selected_table() const;
  void show_selected();
  void start_preview();
  void show_preview(const Preview& preview);
  void add(Node interpretation, const QString& stem);
  void move_selected(int by);

  Document& document_;
  AddressList* list_;
  SettingsForm* form_;
  QPlainTextEdit* text_;
  QLabel* remarks_;
  FigureView* samples_;
  ScenePanel* scene_;
  QTimer pause_;
  Background sampler_;
};

}  // namespace stratarank::ui
