#include "report/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QFontDatabase>
#include <QLocale>
#include <QPointer>
#include <QTranslator>
#include <QXmlStreamReader>

#include <algorithm>
#include <clocale>

namespace stratarank::ui {
namespace {

/// Our strings all share one context, so that it does not matter whose tr() is called.
class Catalogue : public QTranslator {
 public:
  using QTranslator::QTranslator;

  QString translate(const char* context, const char* source, const char* sense,
                    int count) const override {
    const QString of_qt = QTranslator::translate(context, source, sense, count);
    return of_qt.isEmpty() ? QTranslator::translate("Stratarank", source, sense, count) : of_qt;
  }
};

/// Reports ask for it on a worker thread, which may not search the application's children.
QPointer<Catalogue> catalogue;

QString system_language() {
  for (const auto& name : QLocale::system().uiLanguages()) {
    for (const auto& language : languages) {
      const QLocale wanted(name);
      const QLocale offered(language.code);
      if (wanted.language() == offered.language() && wanted.script() == offered.script())
        return language.code;
    }
  }
  return languages.front().code;
}

/// A pattern, as an expression that captures its values.
struct Template {
  QString pattern;
  QRegularExpression expression;
  std::vector<int> value_numbers;

  explicit Template(const QString& source) : pattern(source) {
    QString text;
    qsizetype end = 0;
    for (const auto& match : placeholder().globalMatch(source)) {
      text += QRegularExpression::escape(source.mid(end, match.capturedStart() - end)) + "(.*?)";
      end = match.capturedEnd();
      value_numbers.push_back(value_number(match, static_cast<int>(value_numbers.size())));
    }
    expression.setPattern(
        QRegularExpression::anchoredPattern(text + QRegularExpression::escape(source.mid(end))));
  }
};

/// The longest first, since it says the most.
std::vector<Template> read_templates() {
  QFile file(":/translations/es.ts");
  if (!file.open(QIODevice::ReadOnly)) throw std::logic_error("no catalogue was compiled in");
  std::vector<Template> found;
  for (QXmlStreamReader xml(&file); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"source") continue;
    if (const QString source = xml.readElementText(); source.contains('{') || source.endsWith('.'))
      found.emplace_back(source);
  }
  std::ranges::stable_sort(found, std::greater(),
                           [](const Template& each) { return each.pattern.size(); });
  return found;
}

}  // namespace

void use_language(const QString& code) {
  // Qt adopts the user's C locale, in which the libraries would write decimal commas into files.
  std::setlocale(LC_NUMERIC, "C");
  const QString chosen = code.isEmpty() ? system_language() : code;
  delete catalogue;
  catalogue = new Catalogue(qApp);
  if (catalogue->load(":/translations/" + chosen)) QCoreApplication::installTranslator(catalogue);
  // Or else a font with the Japanese forms of the characters may be picked.
  if (chosen == "zh_CN")
    QFontDatabase::setApplicationFallbackFontFamilies(QChar::Script_Han, {"Noto Sans CJK SC"});
}

QString language_in_use() {
  return catalogue && !catalogue->isEmpty() ? catalogue->language() : languages.front().code;
}

std::optional<Message> message_behind(const QString& sentence) {
  constexpr int longest = 2000;
  if (!sentence.contains(' ') || sentence.size() > longest) return std::nullopt;
  static const auto templates = read_templates();
  for (const auto& [pattern, expression, value_numbers] : templates) {
    const auto match = expression.match(sentence);
    if (!match.hasMatch()) continue;
    Message message(qUtf8Printable(pattern));
    message.values.resize(value_numbers.size());
    for (int group = 0; const int number : value_numbers)
      message.values.at(number) = match.captured(++group).toStdString();
    return message;
  }
  return std::nullopt;
}

const QRegularExpression& placeholder() {
  static const QRegularExpression expression(R"(\{(\d*)(:term)?\})");
  return expression;
}

int value_number(const QRegularExpressionMatch& match, int earlier) {
  return match.captured(1).isEmpty() ? earlier : match.captured(1).toInt();
}

}  // namespace stratarank::ui
