#include "panels/gallery_panel.h"

#include "report/wording.h"
#include "theme.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>
#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::ui {
namespace {

using Verdict = DrawnImage::Verdict;

constexpr int thumbnail_side = 108;

QImage thumbnail_of(const GrayImage& gray, const Domain& pixels) {
  QImage image(pixels.grid().columns, pixels.grid().rows, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  for (const int index : pixels.indices()) {
    if (gray.size() == 0 || std::isnan(gray(index))) continue;
    const int level = qRound(255 * gray(index));
    image.setPixel(index % image.width(), index / image.width(), qRgb(level, level, level));
  }
  return image.scaled(thumbnail_side, thumbnail_side, Qt::KeepAspectRatio,
                      Qt::SmoothTransformation);
}

QString word_for(Verdict verdict) {
  return verdict == Verdict::kept ? QString() : term(magic_enum::enum_name(verdict));
}

}  // namespace

std::vector<GalleryPanel::Item> GalleryPanel::items_of(const Study& study,
                                                       const Interpretation& interpretation) {
  const Gallery gallery(interpretation.images, study.site, interpretation.struck);
  std::vector<Item> items;
  for (const auto& [file, verdict, gray] : gallery.images())
    items.push_back({file.filename().string(), verdict, thumbnail_of(gray, gallery.pixels())});
  return items;
}

GalleryPanel::GalleryPanel() : list_(new QListWidget) {
  list_->setAccessibleName(tr("Drawn images"));
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setIconSize({thumbnail_side, thumbnail_side});
  list_->setSpacing(8);
  auto* back = new QPushButton(tr("Read the text instead"));
  auto* column = new QVBoxLayout(this);
  column->addWidget(make_label(tr("Drawn images"), Emphasis::heading));
  column->addWidget(make_label(
      tr("Clear the box of any with lettering, a legend or the wrong geology."), Emphasis::faint));
  column->addWidget(list_);
  column->addWidget(back);
  connect(back, &QPushButton::clicked, this, &GalleryPanel::dismissed);
  connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    emit struck(item->data(Qt::UserRole).toString().toStdString(),
                item->checkState() == Qt::Unchecked);
  });
}

/// The rows are reused, so that the list keeps its place while the user works down it.
void GalleryPanel::show_items(const std::vector<Item>& items) {
  const QSignalBlocker quiet(list_);
  while (list_->count() > std::ssize(items)) delete list_->takeItem(list_->count() - 1);
  while (list_->count() < std::ssize(items)) list_->addItem(QString());
  for (const auto& [number, item] : std::views::enumerate(items)) {
    auto* row = list_->item(static_cast<int>(number));
    const bool is_usable = item.verdict == Verdict::kept || item.verdict == Verdict::struck;
    row->setData(Qt::UserRole, qt(item.name));
    row->setText(QString("%1 %2").arg(qt(item.name).section('-', 0, 0), word_for(item.verdict)));
    row->setIcon(QPixmap::fromImage(item.image));
    row->setFlags(is_usable ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::NoItemFlags);
    row->setCheckState(item.verdict == Verdict::kept ? Qt::Checked : Qt::Unchecked);
  }
}

}  // namespace stratarank::ui
