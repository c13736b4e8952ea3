#pragma once

#include "base/pace.h"
#include "document.h"
#include "report/report.h"

#include <QSet>

#include <condition_variable>

namespace stratarank::ui {

/// The latest epoch of the network in training.
struct TrainingView {
  QString title;
  Figure losses;
  Figure pictures;
};

/// Runs the open study on a worker thread, and keeps what it finds.
class Runner : public QObject {
  Q_OBJECT

 public:
  enum class State { idle, running, paused, stopping, stopped };

  explicit Runner(Document& document);
  ~Runner() override;

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_busy() const { return state_ != State::idle && state_ != State::stopped; }
  [[nodiscard]] const Pace& pace() const { return shown_.pace; }
  [[nodiscard]] const TrainingView& training() const { return shown_.training; }
  /// Null until a run has given its first ranking.
  [[nodiscard]] std::shared_ptr<const Findings> findings() const { return findings_; }
  /// The interpretations whose own results an edit has put out of date.
  [[nodiscard]] const QSet<QString>& stale() const { return staleness_.names; }
  /// Whether the ranking is out of date, which a new rival or prior also makes it.
  [[nodiscard]] bool ranking_is_stale() const { return staleness_.of_ranking; }

  /// Starts, or goes on after a pause or a stop.
  void start();
  void pause();
  /// Keeps every finished stage, and the training so far.
  void stop();
  /// Shows the results of an earlier run, if the store has them all.
  void recall();

 signals:
  void state_changed();
  void progressed();
  void found();
  void staleness_changed();
  void failed(const stratarank::Problems& problems);

 private:
  struct Live {
    Pace pace;
    TrainingView training;
  };

  struct Staleness {
    QSet<QString> names;
    bool of_ranking = false;
    bool operator==(const Staleness&) const = default;
  };

  [[nodiscard]] Staleness find_staleness() const;
  void launch(const std::shared_ptr<const Understanding>& understanding);
  Job job();
  Observer observer(const std::shared_ptr<const Understanding>& understanding);
  void publish(const std::shared_ptr<const Understanding>& understanding, Outcome outcome);
  void set_state(State state);

  Document& document_;
  State state_ = State::idle;
  bool awaits_understanding_ = false;
  std::shared_ptr<const Findings> findings_;
  std::shared_ptr<const Understanding> basis_;
  Staleness staleness_;
  Live shown_;
  QTimer ticker_;

  std::mutex in_use_;  ///< guards the three below, which the worker shares
  Live live_;
  bool is_paused_ = false;
  std::condition_variable_any resumed_;
  std::stop_source stop_;
  Background worker_{Background::Keep::all};
};

}  // namespace stratarank::ui
