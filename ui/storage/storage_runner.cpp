#include "storage/storage_runner.h"

#include "report/charts.h"

namespace stratarank::ui {

StorageRunner::StorageRunner(const std::filesystem::path& study_file)
    : store_folder_(Store::folder_of(study_file)) {
  ticker_.setInterval(200);
  connect(&ticker_, &QTimer::timeout, this, &StorageRunner::progressed);
}

StorageRunner::Live StorageRunner::live() const {
  const std::scoped_lock lock(in_use_);
  return live_;
}

void StorageRunner::publish(const co2::Findings& findings) {
  QMetaObject::invokeMethod(this, [this, copy = std::make_shared<const co2::Findings>(findings)] {
    findings_ = copy;
    emit found();
  });
}

void StorageRunner::launch(const std::function<void(const Job&)>& work) {
  stop_ = {};
  const Job job{stop_.get_token(),
                [this](const Progress& progress) {
                  const std::scoped_lock lock(in_use_);
                  live_.pace.update(progress);
                },
                [this](const Message& remark) {
                  const std::scoped_lock lock(in_use_);
                  append(live_.remarks, {{remark}});
                }};
  ++jobs_;
  ticker_.start();
  emit progressed();
  worker_.run(
      [this, work, job] {
        {
          const std::scoped_lock lock(in_use_);
          live_ = {};
        }
        work(job);
        return true;
      },
      [this, stop = job.stop](const Result<bool>& result) {
        if (--jobs_ == 0) ticker_.stop();
        emit progressed();
        if (!result && !stop.stop_requested()) emit failed(result.error());
      });
}

void StorageRunner::take_up(const co2::Study& study) {
  stop();
  launch([this, study](const Job&) {
    co2::Findings findings{std::make_shared<co2::Site>(study)};
    publish(findings);
    findings.recall(store_folder_);
    if (findings.training) publish(findings);
  });
}

void StorageRunner::carry_out(co2::Step step) {
  if (is_busy() || !findings_) return;
  launch([this, step, so_far = findings_](const Job& job) {
    co2::Findings findings = *so_far;
    Store store(store_folder_);
    const auto show_losses = [this](const learning::Epoch& epoch) {
      const std::scoped_lock lock(in_use_);
      live_.losses = loss_curves({std::from_range, epoch.training_losses},
                                 {std::from_range, epoch.validation_losses}, epoch.total);
    };
    findings.carry_out(step, store, job, {}, show_losses, [&] { publish(findings); });
    for (const auto& note : store.notes()) job.remark(note.message);
  });
}

}  // namespace stratarank::ui
