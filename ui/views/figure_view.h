#pragma once

#include "report/figure.h"

#include <QWidget>

namespace stratarank::ui {

class FigureView : public QWidget {
  Q_OBJECT

 public:
  /// A view of fixed height takes that of its figure.
  enum class Height { fixed, free };

  explicit FigureView(const QString& name, Height height = Height::free);
  void show_figure(Figure figure);
  [[nodiscard]] const Figure& figure() const { return figure_; }
  [[nodiscard]] QRectF area() const {
    return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
  }

 signals:
  void well_picked(int well);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  static constexpr int margin = 8;
  Height height_;
  Figure figure_;
};

}  // namespace stratarank::ui
