#include "runner.h"

#include "report/charts.h"
#include "report/map.h"
#include "report/wording.h"

#include <sys/resource.h>

namespace stratarank::ui {
namespace {

/// On Linux this holds for the calling thread, and for the threads that it starts.
void yield_to_the_window() { setpriority(PRIO_PROCESS, 0, 5); }

TrainingView view_of(const TrainingStep& step, const QString& name, double aspect) {
  const auto example = step.epoch.example();
  const Eigen::Map<const Eigen::MatrixXf> pair(example.values.data(), example.width, 2);
  const auto picture = [&](int column) {
    return image_of(step.canvas.pixels(), pair.col(column).cast<double>(), {0, 1});
  };
  const bool is_vae = step.network == Network::autoencoder;
  return {(is_vae ? QObject::tr("%1: the VAE learns the ensemble")
                  : QObject::tr("%1: the inverse network learns to read heads"))
              .arg(name),
          loss_curves({std::from_range, step.epoch.training_losses},
                      {std::from_range, step.epoch.validation_losses}, step.epoch.total),
          gallery({picture(0), picture(1)},
                  {QObject::tr("Original"),
                   is_vae ? QObject::tr("Reconstruction") : QObject::tr("Inferred from its heads")},
                  aspect)};
}

}  // namespace

Runner::Runner(Document& document) : document_(document) {
  connect(&ticker_, &QTimer::timeout, this, [this] {
    std::unique_lock lock(in_use_);
    shown_ = live_;
    lock.unlock();
    emit progressed();
  });
  connect(&document, &Document::understood, this, [this] {
    const Staleness before = std::exchange(staleness_, find_staleness());
    if (staleness_ != before) emit staleness_changed();
  });
  connect(&document, &Document::understood, this, [this] {
    if (!std::exchange(awaits_understanding_, false)) return;
    const auto understanding = document_.understanding();
    if (understanding->plan && !stop_.stop_requested()) return launch(understanding);
    set_state(State::idle);
    if (!understanding->plan) emit failed(understanding->problems);
  });
  connect(&document, &Document::understood, this, &Runner::recall, Qt::SingleShotConnection);
}

Runner::~Runner() { stop_.request_stop(); }

Runner::Staleness Runner::find_staleness() const {
  if (!basis_) return {};
  const auto now = document_.understanding();
  Staleness found;
  for (const auto& [name, print] : basis_->prints) {
    if (!now->prints.contains(name) || now->prints.at(name) != print) found.names << qt(name);
  }
  found.of_ranking = !now->plan || now->prints != basis_->prints ||
                     !std::ranges::equal(now->study.interpretations, basis_->study.interpretations,
                                         {}, &Interpretation::prior, &Interpretation::prior);
  return found;
}

void Runner::set_state(State state) {
  state_ = state;
  state == State::running ? ticker_.start(200) : ticker_.stop();
  {
    const std::scoped_lock lock(in_use_);
    if (is_paused_ && state != State::paused) live_.pace.restart();
    is_paused_ = state == State::paused;
  }
  resumed_.notify_all();
  emit state_changed();
}

void Runner::start() {
  if (state_ == State::paused) set_state(State::running);
  if (is_busy()) return;
  stop_ = {};
  shown_ = live_ = {};
  // The files that the study names may have changed since they were last read.
  awaits_understanding_ = true;
  document_.understand();
  set_state(State::running);
}

void Runner::pause() {
  if (state_ == State::running) set_state(State::paused);
}

void Runner::stop() {
  if (!is_busy()) return;
  stop_.request_stop();
  set_state(State::stopping);
}

Job Runner::job() {
  return {stop_.get_token(), [this, stop = stop_.get_token()](const Progress& progress) {
            std::unique_lock lock(in_use_);
            live_.pace.update(progress);
            resumed_.wait(lock, stop, [this] { return !is_paused_; });
          }};
}

Observer Runner::observer(const std::shared_ptr<const Understanding>& understanding) {
  return {.on_early_ranking =
              [this, understanding](const Outcome& outcome) {
                QMetaObject::invokeMethod(
                    this, [this, understanding, outcome] { publish(understanding, outcome); });
              },
          .on_training =
              [this, understanding](int number, const TrainingStep& step) {
                auto view = view_of(step, qt(understanding->study.interpretations[number].name),
                                    drawn_aspect(understanding->study.site));
                const std::scoped_lock lock(in_use_);
                live_.training = std::move(view);
              }};
}

void Runner::launch(const std::shared_ptr<const Understanding>& understanding) {
  worker_.run(
      [understanding, work = job(), watcher = observer(understanding)]() -> std::optional<Outcome> {
        yield_to_the_window();
        Store store(Store::folder_of(understanding->study.file));
        try {
          return run_study(*understanding->plan, store, work, watcher);
        } catch (const Stopped&) {
          return std::nullopt;
        }
      },
      [this, understanding](Result<std::optional<Outcome>> outcome) {
        if (outcome && *outcome) publish(understanding, std::move(**outcome));
        set_state(outcome && !*outcome ? State::stopped : State::idle);
        if (!outcome) emit failed(outcome.error());
      });
}

void Runner::recall() {
  const auto understanding = document_.understanding();
  if (!understanding->plan || is_busy()) return;
  worker_.run(
      [understanding, stop = stop_.get_token()] {
        yield_to_the_window();
        return recall_study(*understanding->plan, {stop});
      },
      [this, understanding](Result<Outcome> outcome) {
        if (outcome) publish(understanding, std::move(*outcome));
      });
}

void Runner::publish(const std::shared_ptr<const Understanding>& understanding, Outcome outcome) {
  basis_ = understanding;
  staleness_ = find_staleness();
  findings_ = std::make_shared<Findings>(plan_of(understanding), std::move(outcome));
  emit found();
}

}  // namespace stratarank::ui
