#pragma once

#include "report/exports.h"
#include "runner.h"

#include <QWidget>

class QPlainTextEdit;
class QTabWidget;

namespace stratarank::ui {

class InterpretationsPage;
class ResultsPage;
class SitePage;

/// One open study: its four pages, the controls of the run, and its messages.
class Workspace : public QWidget {
  Q_OBJECT

 public:
  enum Page { site, interpretations, training, results };

  explicit Workspace(std::unique_ptr<Document> document);
  ~Workspace() override;

  [[nodiscard]] Document& document() const { return *document_; }
  [[nodiscard]] Runner& runner() { return runner_; }
  [[nodiscard]] SitePage& site_page() const { return *site_; }

  void turn_to(Page page);
  void run();
  void tell(const Problems& problems);
  /// Whether there are finished results that are up to date.
  [[nodiscard]] bool can_export() const;
  void export_report(const std::filesystem::path& file);
  void export_files(Export what, const std::filesystem::path& folder);

 signals:
  void status_changed(const QString& status);

 private:
  QWidget* make_controls();
  void show_messages();
  /// Shows the setting that would mend a problem.
  void go_to(const Problem& problem);
  void write(const std::filesystem::path& target,
             const std::function<Problems(const Findings&)>& writing);

  std::unique_ptr<Document> document_;
  Runner runner_;
  QTabWidget* pages_;
  SitePage* site_;
  InterpretationsPage* interpretations_;
  ResultsPage* results_;
  QPlainTextEdit* messages_;
  Problems told_;
  Background writer_{Background::Keep::all};
};

}  // namespace stratarank::ui
