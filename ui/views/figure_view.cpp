#include "views/figure_view.h"

#include "theme.h"

#include <QMouseEvent>

namespace stratarank::ui {

FigureView::FigureView(const QString& name, Height height) : height_(height) {
  setAccessibleName(name);
  setMinimumSize(200, 150);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FigureView::show_figure(Figure figure) {
  figure_ = std::move(figure);
  setAccessibleDescription(figure_.caption);
  if (height_ == Height::fixed)
    setFixedHeight(figure_.draw ? static_cast<int>(figure_.size.height()) + 2 * margin : 0);
  update();
}

void FigureView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.fillRect(rect(), ink_of(*this).paper);
  figure_.paint(painter, area(), ink_of(*this));
}

void FigureView::mousePressEvent(QMouseEvent* event) {
  if (figure_.well_at) emit well_picked(figure_.well_at(area(), event->position()));
}

}  // namespace stratarank::ui
