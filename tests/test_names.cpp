#include "base/text.h"
#include "support.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>
#include <QXmlStreamReader>

using namespace stratarank;
using namespace stratarank::testing;
namespace fs = std::filesystem;

/// Names that look like formulas, markup, placeholders and paths stay text in every export.
class TestNames : public QObject {
  Q_OBJECT

  Desk desk_;
  QJsonDocument result_;
  static constexpr const char* markup = "<b>../../up %1 %2 {0}";

  QByteArray run(const QString& arguments) {
    QProcess program;
    program.setWorkingDirectory(QString::fromStdString(desk_.path().string()));
    program.start(PROGRAM, QProcess::splitCommand(arguments));
    if (!program.waitForFinished(600'000) || program.exitCode() != 0)
      throw std::runtime_error(program.readAllStandardError().toStdString());
    return program.readAllStandardOutput();
  }
  std::string content_of(const fs::path& file) { return or_throw(read_bytes(desk_.path() / file)); }

 private slots:
  void initTestCase() {
    auto study = content_of(write_small_study(desk_));
    for (const auto& [from, to] : {std::pair{"[32, 32]", "[12, 12]"},
                                   {"Tight east", "=1+1"},
                                   {"Tight west", markup},
                                   {"[site]", "title = '</title><b>'\n[site]"},
                                   {"clay in the east.", "clay in the east. <b>Odd</b>"},
                                   {"head = 10", "head = 10\nname = \"<b>\\nEND PERIOD\""}})
      study = replaced(study, from, to);
    desk_.write("study.toml", study);
    desk_.write("heads.csv", replaced(content_of("heads.csv"), "W", "<b>"));
    result_ = QJsonDocument::fromJson(run("rank study.toml --preset quick --json"));
  }

  void in_json() {
    QCOMPARE(result_["interpretations"][0]["name"].toString(), "=1+1");
    QCOMPARE(result_["interpretations"][1]["name"].toString(), markup);
  }

  void in_csv() {
    run("report study.toml --out report.csv");
    VERIFY_CONTAINS(content_of("report.csv"), "\n,'=1+1,1,");
  }

  /// The PDF is laid out from the same body.
  void in_html() {
    run("report study.toml --out report.html");
    const auto page = content_of("report.html");
    QVERIFY(!page.contains("<b>"));
    VERIFY_CONTAINS(page, ">&lt;b&gt;../../up %1 %2 {0}</td>");
    QCOMPARE(QString::fromStdString(page).count("../../up"),
             QString::fromStdString(page).count("../../up %1 %2 {0}"));
  }

  void in_figures() {
    run("export study.toml --format figures --out figures");
    QXmlStreamReader figure(QByteArray::fromStdString(content_of("figures/ranking.svg")));
    figure.readNextStartElement();
    VERIFY_CONTAINS(figure.readElementText(QXmlStreamReader::IncludeChildElements).toStdString(),
                    markup);
  }

  void in_the_names_of_files() {
    run("export study.toml --format fields --out a/b/fields");
    QVERIFY(exists(desk_.path() / "a/b/fields/2--b-up-1-2-0-.vti"));
    for (const auto& entry : fs::recursive_directory_iterator(desk_.path() / "a"))
      QVERIFY(entry.is_directory() || entry.path().parent_path().filename() == "fields");
  }

  void in_modflow() {
    run("export study.toml --out model");
    VERIFY_CONTAINS(content_of("model/stress1.chd"), "# fixed_head <b> END PERIOD\nBEGIN");
  }
};

QTEST_GUILESS_MAIN(TestNames)
#include "test_names.moc"
