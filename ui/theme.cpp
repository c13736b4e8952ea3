#include "theme.h"

#include <QApplication>
#include <QStyleHints>

namespace stratarank::ui {

void apply_theme(Theme theme) {
  const bool is_dark =
      theme == Theme::dark || (theme == Theme::system &&
                               QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark);
  const Ink ink = is_dark ? Ink{{0x1e, 0x21, 0x25}, {0xe6, 0xe8, 0xea}} : Ink{};
  QPalette palette(ink.blend(is_dark ? 0.11 : 0.03), ink.blend(0.05));
  palette.setColor(QPalette::Base, ink.paper);
  palette.setColor(QPalette::AlternateBase, ink.blend(0.04));
  palette.setColor(QPalette::PlaceholderText, ink.blend(0.6));
  palette.setColor(QPalette::Highlight, colour::blue);
  palette.setColor(QPalette::Accent, colour::blue);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
    palette.setColor(role, ink.text);
    palette.setColor(QPalette::Disabled, role, ink.blend(0.4));
  }
  QApplication::setPalette(palette);
}

Ink ink_of(const QWidget& widget) {
  return {widget.palette().color(QPalette::Base),
          widget.palette().color(QPalette::Active, QPalette::Text)};
}

QString with_keys(const QString& tip, const QKeySequence& keys) {
  return QString("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText));
}

QLabel* make_label(const QString& text, Emphasis emphasis) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  if (emphasis == Emphasis::faint) label->setForegroundRole(QPalette::PlaceholderText);
  if (emphasis == Emphasis::heading || emphasis == Emphasis::title) {
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * (emphasis == Emphasis::title ? 1.55 : 1.05));
    label->setFont(font);
  }
  return label;
}

}  // namespace stratarank::ui
