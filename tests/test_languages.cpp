#include "attempt.h"
#include "panels/settings.h"
#include "pilot.h"
#include "report/language.h"
#include "report/wording.h"
#include "report/written_values.h"

#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>

#include <clocale>

using namespace stratarank;
using namespace stratarank::testing;
using namespace stratarank::ui;
namespace fs = std::filesystem;

namespace {

/// What a window says at this moment, aloud or in sight.
QStringList words_of(const QWidget& window) {
  QStringList texts;
  for (const auto* action : window.findChildren<QAction*>()) texts << action->text();
  for (const auto* widget : window.findChildren<QWidget*>()) {
    texts << widget->accessibleName() << widget->windowTitle() << widget->toolTip()
          << widget->property("placeholderText").toString()
          << widget->property("plainText").toString().split('\n');
    if (!qobject_cast<const QLineEdit*>(widget) && !widget->inherits("QAbstractSpinBox"))
      texts << widget->property("text").toString();
    const auto* box = qobject_cast<const QComboBox*>(widget);
    for (int item = 0; box && item < box->count(); ++item) texts << box->itemText(item);
    const auto* tabs = qobject_cast<const QTabBar*>(widget);
    for (int tab = 0; tabs && tab < tabs->count(); ++tab) texts << tabs->tabText(tab);
  }
  return texts;
}

/// Those with a word in them and no Chinese, less the study's own words, which may have a weight
/// after them or be quoted as a claim.
QStringList left_in_english(QStringList texts, const std::string& study) {
  const QRegularExpression word("[A-Za-z][a-z]{3}");
  const QRegularExpression chinese(R"(\p{Han})");
  const QRegularExpression round_its_words(R"( \(\d\.\d\d\)$|^\w+: “|”$)");
  texts.removeIf([&](QString text) {
    return !text.contains(word) || text.contains(chinese) ||
           std::ranges::all_of(
               text.remove(round_its_words).split(" ... "),
               [&](const QString& run) { return study.contains(run.toStdString()); });
  });
  texts.removeDuplicates();
  texts.sort();
  return texts;
}

/// Compiles a C locale, es_ES, that has nothing but a decimal comma.
void make_comma_locale(const Desk& desk) {
  const auto numbers = desk.write(
      "numbers",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
  const auto letters = desk.write(
      "letters", "<code_set_name> ANSI_X3.4-1968\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
  QProcess::execute("localedef", {"--force", "--quiet", "-i", qt(numbers), "-f", qt(letters),
                                  qt(desk.path() / "es_ES")});
  qputenv("LOCPATH", desk.path().string());
}

int run_in_spain(const QStringList& arguments) {
  QProcess program;
  auto environment = QProcessEnvironment::systemEnvironment();
  environment.remove("LC_ALL");
  environment.insert("LANG", "C");
  environment.insert("LC_NUMERIC", "es_ES");
  environment.insert("LANGUAGE", "es_ES");
  program.setProcessEnvironment(environment);
  program.start(PROGRAM, arguments);
  return program.waitForFinished(-1) ? program.exitCode() : -1;
}

}  // namespace

class TestLanguages : public QObject {
  Q_OBJECT
 public:
  static void initMain() { choose_surface_format(); }

 private:
  Home home_;
  Desk desk_;
  fs::path study_;

 private slots:
  void initTestCase() {
    make_comma_locale(home_);
    study_ = write_study_of_all_parts(desk_);
    Pilot pilot;
    pilot.drop(study_);
    pilot.start_quick_run();
    pilot.wait_for_results();
  }

  void cleanup() {
    QLocale::setDefault(QLocale::c());
    use_language("en");
  }

  void a_message_is_translated_with_its_words_and_inner_messages_but_not_its_names() {
    QLocale::setDefault(QLocale("es_ES"));
    use_language("es");
    QCOMPARE(text_of({"{} leads with a weight of only {}.", "River", "0.55"}),
             "River va delante con un peso de solo 0,55.");
    QCOMPARE(text_of({"Well {} has no coordinates.", "1.10"}),
             "El pozo 1.10 no tiene coordenadas.");
    QCOMPARE(text_of({"'{}' in column '{}' is not a number.", "1.5", "mean"}),
             "'1.5' en la columna 'mean' no es un número.");
    QCOMPARE(text_of({"Its own {}: {}.", "recharge", Message("stated recharge {}", 1)}),
             "Su término propio de recarga: recarga del texto 1.");
    use_language("zh_CN");
    const Message inner("No interpretation fits {} of the {} cases.", 2, 9);
    QCOMPARE(text_of({"{}", inner}), "9 个工况中有 2 个没有任何解释能拟合。");
    QCOMPARE(text_of({"{}", inner.text()}), qt(inner.text()));
    const auto failed = attempt([&] { throw Failure(inner); });
    QCOMPARE(text_of(failed.error().front().message), text_of(inner));
    QCOMPARE(text_of(message_of(std::runtime_error("Odd {} words."))), "Odd {} words.");
  }

  void numbers_are_typed_and_shown_as_the_locale_has_them_data() {
    QTest::addColumn<QString>("locale");
    QTest::addColumn<bool>("is_range");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("in_file");
    QTest::addColumn<QString>("shown");
    const auto row = [](const char* locale, bool is_range, const char* typed, const char* in_file,
                        const char* shown) {
      QTest::addRow("%s %s", locale, typed) << locale << is_range << typed << in_file << shown;
    };
    row("es_ES", true, "0,5", "0.5", "0,5");
    row("es_ES", true, "0.125", "0.125", "0,125");
    row("es_ES", true, "0,1 a 10 m/d", R"(["0.1 m/d", "10 m/d"])", "0,1 m/d a 10 m/d");
    row("es_ES", true, "1 to 2,5 m/a", R"(["1 m/a", "2.5 m/a"])", "1 m/a a 2,5 m/a");
    row("es_ES", true, "ajustado", R"("fitted")", "ajustado");
    row("es_ES", false, "0; 1,5; -2", "[0, 1.5, -2]", "0; 1,5; -2");
    row("es_ES", false, "100, 200", "[100, 200]", "100, 200");
    row("es_ES", false, "[[0.5, 1], [2, 3]]", "[[0.5, 1], [2, 3]]", "[[0.5, 1], [2, 3]]");
    row("es_ES", true, "1.500 m3/d", "", "");
    row("es_MX", true, "1.500 a 2", "[1.5, 2]", "1.5 a 2");
    row("zh_CN", true, "10至30", "[10, 30]", "10 至 30");
    row("zh_CN", false, "1.5，2", "[1.5, 2]", "1.5, 2");
    row("en_GB", false, "1,5", "[1, 5]", "1, 5");
  }

  void numbers_are_typed_and_shown_as_the_locale_has_them() {
    QFETCH(QString, locale);
    QFETCH(bool, is_range);
    QFETCH(QString, typed);
    QFETCH(QString, in_file);
    QLocale::setDefault(QLocale(locale));
    use_language(locale == "zh_CN" ? locale : locale.left(2));
    const auto value = parse_written(typed, is_range);
    QCOMPARE(value.has_value(), !in_file.isEmpty());
    if (!value) return;
    Node table;
    table.set("value", *value);
    QVERIFY2(table == or_throw(parse_toml("value = " + in_file.toStdString(), {})),
             format_toml(table).c_str());
    QTEST(written(*value, is_range), "shown");
    QVERIFY(parse_written(written(*value, is_range), is_range) == value);
  }

  void a_study_typed_with_decimal_commas_is_saved_with_points() {
    QVERIFY(std::setlocale(LC_NUMERIC, "es_ES"));
    QCOMPARE(*std::localeconv()->decimal_point, ',');
    QLocale::setDefault(QLocale("es_ES"));
    use_language("es");
    QCOMPARE(*std::localeconv()->decimal_point, '.');

    const Desk desk;
    Pilot pilot;
    pilot.drop(write_small_study(desk));
    pilot.select_row("Partes del sitio", "Pozos");
    QCOMPARE(pilot.find<QLineEdit>("sigma").text(), "0,05");
    pilot.fill("sigma", "0,25");
    pilot.press(Qt::Key_S, Qt::ControlModifier);
    VERIFY_CONTAINS(or_throw(read_bytes(desk.path() / "study.toml")), "sigma = 0.25");
  }

  void the_window_and_the_report_have_no_english_left_in_chinese() {
    Pilot pilot;
    const auto actions = pilot.window.findChildren<QAction*>();
    (*std::ranges::find(actions, languages.back().name, &QAction::text))->trigger();
    QCOMPARE(QSettings().value("language"), "zh_CN");
    QTest::qWait(50);
    QStringList texts = words_of(pilot.window);
    pilot.drop(study_);
    pilot.wait_for_results();
    walk_views(pilot.window, [&] { texts << words_of(pilot.window); });
    pilot.drop(desk_.path() / "heads.csv");
    pilot.wait_until([&] { return words_of(pilot.window).contains("埋深"); }, "the preview");
    texts << words_of(pilot.window);
    for (const auto* table : {"element", "place", "inflow", "drain", "leakage", "gain"}) {
      for (const auto& setting : settings_for(table, {})) texts << setting.label << setting.hint;
    }
    const auto study = study_.string() + or_throw(read_bytes(study_));
    QCOMPARE(left_in_english(texts, study).join('|'),
             (QStringList{languages[0].name, languages[1].name, "Gemini", "Stratarank"}.join('|')));

    const Report report = compose_report(*pilot.workspace().runner().findings());
    QString all = report.body;
    for (const auto& figure : report.figures) all += figure.to_svg();
    texts.clear();
    for (const auto& match :
         QRegularExpression("<(h[23]|p|li|th|text)\\b[^>]*>([^<]+)").globalMatch(all))
      texts << match.captured(2).trimmed();
    QVERIFY(texts.size() > 100);
    QCOMPARE(left_in_english(texts, study).join('|'), "");
  }

  void reports_follow_the_system_or_the_option_and_data_files_follow_neither() {
    const Desk here;
    const Desk there;
    const auto findings = latest_findings(study_);
    write_report(findings, here.path() / "ranking.csv");
    QCOMPARE(run_in_spain({"report", qt(study_), "--out", qt(there.path() / "ranking.csv")}), 0);
    for (const auto& [what, name] :
         {std::pair{Export::modflow, "modflow"}, std::pair{Export::fields, "fields"}}) {
      QVERIFY(write_export(findings, what, 0, 0, here.path()).empty());
      QCOMPARE(run_in_spain({"export", qt(study_), "--format", name, "--interpretation",
                             "Tight east", "--out", qt(there.path())}),
               0);
    }
    for (const auto& file : fs::directory_iterator(here.path())) {
      QVERIFY2(read_bytes(file) == read_bytes(there.path() / file.path().filename()),
               file.path().c_str());
    }

    const auto page = there.path() / "report.html";
    QCOMPARE(run_in_spain({"report", qt(study_), "--out", qt(page)}), 0);
    for (const auto* part : {"traducida del inglés por un modelo", "sigma: 0,05"})
      QVERIFY2(read_bytes(page)->contains(part), part);
    QCOMPARE(run_in_spain({"report", qt(study_), "--language", "zh_CN", "--out", qt(page)}), 0);
    QVERIFY(read_bytes(page)->contains("由模型从英语译出"));
    QCOMPARE(run_in_spain({"report", qt(study_), "--language", "xx", "--out", qt(page)}), 2);
  }
};

QTEST_MAIN(TestLanguages)
#include "test_languages.moc"
