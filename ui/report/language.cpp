#include "report/language.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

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

}  // namespace stratarank::ui
