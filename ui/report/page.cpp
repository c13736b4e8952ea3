#include "report/page.h"

#include <ranges>

namespace stratarank::ui {

void Page::add(const char* tag, const QString& text, const char* style) {
  report.body += QString("<%1 class=\"%2\">%3</%1>\n").arg(tag, style, text.toHtmlEscaped());
}

void Page::add_list(const QStringList& items) {
  report.body += "<ul>";
  for (const auto& item : items) add("li", item);
  report.body += "</ul>\n";
}

void Page::add_table(const Rows& rows, int first_number) {
  report.body += R"(<table width="100%" cellspacing="0" cellpadding="3"><thead>)";
  for (const auto& row : rows) {
    const char* tag = &row == rows.data() ? "th" : "td";
    report.body += "<tr>";
    for (const auto& [column, cell] : std::views::enumerate(row)) {
      report.body += QString("<%1 align=\"%2\">%3</%1>")
                         .arg(tag, column >= first_number ? "right" : "left", cell.toHtmlEscaped());
    }
    report.body += &row == rows.data() ? "</tr></thead>\n" : "</tr>\n";
  }
  report.body += "</table>\n";
}

void Page::add_figure(Figure figure) {
  report.body +=
      QString("<p><img src=\"%1\" width=\"%2\" height=\"%3\" alt=\"%4\"></p>\n")
          .arg(report.figures.size())
          .arg(figure.size.width())
          .arg(std::ceil(figure.size.height()))
          .arg((figure.caption.isEmpty() ? figure.name : figure.caption).toHtmlEscaped());
  if (!figure.caption.isEmpty()) add("p", figure.caption, "caption");
  report.figures.push_back(std::move(figure));
}

}  // namespace stratarank::ui
