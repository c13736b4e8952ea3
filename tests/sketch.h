#pragma once

#include <QImage>
#include <QPainter>

#include <filesystem>

namespace stratarank::testing {

/// A pencil sketch of 550 x 550 pixels: a box from 50 to 500 with a gap in its edge, a contact down
/// x = 275 that stops just short, a fault in the eastern half, some lettering and a speck.
inline std::filesystem::path write_sketch(const std::filesystem::path& file, int scale = 1) {
  QImage image(550 * scale, 550 * scale, QImage::Format_RGB32);
  image.fill(QColor(240, 235, 220));
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale, scale);
  painter.setPen(QPen(QColor(60, 50, 70), 3));
  painter.drawPolyline(
      QPolygon({{150, 50}, {500, 50}, {500, 500}, {50, 500}, {50, 50}, {141, 50}}));
  painter.drawLine(275, 50, 275, 493);
  painter.drawLine(330, 130, 440, 400);
  painter.drawPoint(20, 300);
  painter.setFont(QFont("sans-serif", 13));
  painter.drawText(100, 300, "Qal GRAVEL");
  painter.end();
  image.save(QString::fromStdString(file.string()));
  return file;
}

}  // namespace stratarank::testing
