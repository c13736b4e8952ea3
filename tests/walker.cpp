#include "panels/address_list.h"
#include "pilot.h"
#include "views/figure_view.h"

#include <QAccessible>
#include <QComboBox>
#include <QMenuBar>
#include <QProgressBar>
#include <QTabWidget>
#include <QToolButton>

namespace stratarank::testing {
namespace {

/// Those that show in a scope, and not on a page of some tabs within it.
template <class Widget>
QList<Widget*> own_widgets(QWidget& scope) {
  auto found = scope.findChildren<Widget*>();
  found.removeIf([&](const Widget* widget) {
    for (auto* above = widget->parentWidget(); above != &scope; above = above->parentWidget()) {
      if (qobject_cast<QTabWidget*>(above)) return true;
    }
    return !widget->isVisible() || widget->window() != scope.window();
  });
  return found;
}

/// Where pressing Tab leads. Empty if it never comes back.
QSet<QWidget*> tab_stops(QWidget& window) {
  const auto next = [&] {
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
    return window.focusWidget();
  };
  QSet<QWidget*> stops;
  QWidget* const first = next();
  for (QWidget* stop = first; !stops.contains(stop);) {
    stops << stop;
    stop = next();
  }
  return window.focusWidget() == first ? stops : QSet<QWidget*>();
}

bool has_name(QWidget* widget) {
  // On Linux a list's name is its chosen item, which does not say what is being chosen.
  if (qobject_cast<QComboBox*>(widget)) return !widget->accessibleName().isEmpty();
  return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

bool has_shortcut(const QWidget* widget) {
  const auto* button = qobject_cast<const QToolButton*>(widget);
  return button && button->defaultAction() && !button->defaultAction()->shortcut().isEmpty();
}

QString description_of(const QWidget* widget) {
  const auto* button = qobject_cast<const QAbstractButton*>(widget);
  return QString("%1 '%2%3' in %4")
      .arg(widget->metaObject()->className(), widget->objectName(),
           button ? button->text() : widget->accessibleName(),
           widget->parentWidget()->metaObject()->className());
}

}  // namespace

void walk_views(QWidget& scope, const std::function<void()>& visit) {
  QTest::qWait(20);
  visit();
  for (auto* list : own_widgets<ui::AddressList>(scope)) {
    for (int row = 0; row < list->count(); ++row) {
      list->setCurrentRow(row);
      QTest::qWait(150);
      visit();
    }
  }
  for (auto* tabs : own_widgets<QTabWidget>(scope)) {
    for (int page = 0; page < tabs->count(); ++page) {
      tabs->setCurrentIndex(page);
      walk_views(*tabs->widget(page), visit);
    }
  }
}

QStringList access_faults(QWidget& window) {
  QStringList faults;
  for (const auto* bar : window.findChildren<QMenuBar*>()) {
    for (const auto* menu : bar->actions()) {
      if (QKeySequence::mnemonic(menu->text()).isEmpty()) faults << "no key opens " + menu->text();
    }
  }
  walk_views(window, [&] {
    const auto stops = tab_stops(window);
    for (auto* widget : window.findChildren<QWidget*>()) {
      if (!widget->isVisible() || !widget->isEnabled() || widget->window() != &window) continue;
      const bool is_control = qobject_cast<QAbstractButton*>(widget) ||
                              (widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy());
      const bool is_display =
          qobject_cast<ui::FigureView*>(widget) || qobject_cast<QProgressBar*>(widget);
      if ((is_control || is_display) && !has_name(widget))
        faults << "no name: " + description_of(widget);
      if (is_control && !stops.contains(widget) && !has_shortcut(widget))
        faults << "out of reach: " + description_of(widget);
    }
  });
  faults.removeDuplicates();
  return faults;
}

}  // namespace stratarank::testing
