#pragma once

#include "background.h"
#include "base/pace.h"
#include "co2/pipeline/findings.h"
#include "report/figure.h"

#include <QTimer>

#include <mutex>

namespace stratarank::ui {

/// Carries out the steps of a storage study on a worker thread, and keeps what they find.
class StorageRunner : public QObject {
  Q_OBJECT

 public:
  struct Live {
    Pace pace;
    Figure losses;
    Problems remarks;
  };

  explicit StorageRunner(const std::filesystem::path& study_file);
  ~StorageRunner() override { stop(); }

  [[nodiscard]] bool is_busy() const { return jobs_ > 0; }
  [[nodiscard]] Live live() const;
  /// Null until a study has been taken up.
  [[nodiscard]] std::shared_ptr<const co2::Findings> findings() const { return findings_; }

  /// Starts afresh, with the results that are stored for this study.
  void take_up(const co2::Study& study);
  void carry_out(co2::Step step);
  /// Keeps every finished run, and the training so far.
  void stop() { stop_.request_stop(); }

 signals:
  void progressed();
  void found();
  void failed(const stratarank::Problems& problems);

 private:
  void launch(const std::function<void(const Job&)>& work);
  /// From the worker.
  void publish(const co2::Findings& findings);

  std::filesystem::path store_folder_;
  std::shared_ptr<const co2::Findings> findings_;
  int jobs_ = 0;
  QTimer ticker_;
  mutable std::mutex in_use_;
  Live live_;
  std::stop_source stop_;
  Background worker_{Background::Keep::all};
};

}  // namespace stratarank::ui
