#include "report/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace stratarank::ui {
namespace {

/// Stands in for the document's images, and draws the figures in their places.
class FigurePainter : public QObject, public QTextObjectInterface {
  Q_OBJECT
  Q_INTERFACES(QTextObjectInterface)

 public:
  explicit FigurePainter(const Report& report) : report_(report) {}

  QSizeF intrinsicSize(QTextDocument*, int, const QTextFormat& format) override {
    return figure_of(format).size + QSizeF(0, padding);
  }
  void drawObject(QPainter* painter, const QRectF& area, QTextDocument*, int,
                  const QTextFormat& format) override {
    figure_of(format).paint(*painter, area.adjusted(0, padding, 0, 0));
  }

 private:
  /// Qt lets an image at the top of a page reach a little into the page before.
  static constexpr double padding = 6;

  [[nodiscard]] const Figure& figure_of(const QTextFormat& format) const {
    return report_.figures.at(format.toImageFormat().name().toInt());
  }

  const Report& report_;
};

void keep_headings_with_their_text(QTextDocument& document) {
  constexpr double least_below = 130;
  const double page = document.pageSize().height();
  for (auto block = document.begin(); block.isValid(); block = block.next()) {
    const auto top_of = [&](const QTextBlock& each) {
      return document.documentLayout()->blockBoundingRect(each).top();
    };
    const double needed =
        std::max(top_of(block) + least_below,
                 document.documentLayout()->blockBoundingRect(block.next()).bottom());
    if (block.blockFormat().headingLevel() == 0 ||
        std::floor(top_of(block) / page) == std::floor(needed / page))
      continue;
    auto format = block.blockFormat();
    format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextCursor(block).setBlockFormat(format);
    // Qt's partial layout loses the blocks that follow tables.
    document.setPageSize(document.pageSize());
  }
}

}  // namespace

QByteArray pdf_of(const Report& report) {
  constexpr double footer = 28;
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(report.title);
  writer.setCreator("Stratarank");
  writer.setResolution(96);
  writer.setPageLayout(
      {QPageSize(QPageSize::A4), QPageLayout::Portrait, {17, 16, 17, 10}, QPageLayout::Millimeter});
  const QSizeF page(writer.width(), writer.height() - footer);

  FigurePainter figures(report);
  QTextDocument document;
  QFont font;
  font.setPixelSize(12);
  document.setDefaultFont(font);
  document.setDocumentMargin(0);
  document.setDefaultStyleSheet(report_style);
  document.documentLayout()->setPaintDevice(&writer);
  document.documentLayout()->registerHandler(QTextFormat::ImageObject, &figures);
  document.setPageSize(page);
  document.setHtml(report.body);

  keep_headings_with_their_text(document);

  QPainter painter(&writer);
  font.setPixelSize(10);
  for (int number = 0; number < document.pageCount(); ++number) {
    if (number > 0) writer.newPage();
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = {QPointF(0, number * page.height()), page};
    context.palette.setColor(QPalette::Text, Ink().text);
    painter.save();
    painter.translate(0, -context.clip.top());
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
    painter.setFont(font);
    const QRectF line(0, page.height() + 8, page.width(), footer - 8);
    draw_text(painter, line.adjusted(0, 0, -80, 0), Qt::AlignLeft, report.title, Ink().faint());
    draw_text(painter, line, Qt::AlignRight,
              QString("%1 / %2").arg(number + 1).arg(document.pageCount()), Ink().faint());
  }
  painter.end();
  return buffer.data();
}

}  // namespace stratarank::ui

#include "pdf.moc"
