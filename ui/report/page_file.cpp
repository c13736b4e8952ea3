#include "report/page_file.h"

#include "base/files.h"
#include "report/language.h"
#include "report/pdf.h"

#include <ranges>

namespace stratarank::ui {
namespace {

std::string html_of(const Report& report) {
  QString body = report.body;
  for (const auto& [index, figure] : std::views::enumerate(report.figures)) {
    body.replace(QString("<img src=\"%1\"").arg(index),
                 "<img src=\"data:image/svg+xml;base64," + figure.to_svg().toBase64() + '"');
  }
  return QString(
             "<!DOCTYPE html>\n<html lang=\"%4\"><head><meta charset=\"utf-8\">"
             "<meta name=\"viewport\" content=\"width=device-width\"><title>%1</title>\n<style>%2\n"
             "body { font: 15px/1.45 sans-serif; max-width: 820px; margin: 2em auto; padding: 0 "
             "1em; background: white; }\n"
             "img { width: 100%; height: auto; } td, th, .caption { font-size: 13px; } td { "
             "overflow-wrap: anywhere; }</style></head>\n<body>\n%3</body></html>\n")
      .arg(report.title.toHtmlEscaped(), report_style, body, language_in_use().replace('_', '-'))
      .toStdString();
}

}  // namespace

void write_page(const Report& report, const std::filesystem::path& file) {
  const auto extension = extension_of(file);
  if (extension != ".pdf" && extension != ".html")
    throw BadInput({{"A report's name ends in .pdf or .html.", file}});
  write_text(file, extension == ".html" ? html_of(report) : pdf_of(report).toStdString());
}

}  // namespace stratarank::ui
