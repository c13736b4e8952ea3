#include "training/stored_training.h"

#include "base/team.h"
#include "learning/diverged.h"
#include "store/datasets.h"

namespace stratarank {
namespace {

using learning::Checkpoint;

constexpr std::array checkpoint_parts{
    std::pair{"weights", &Checkpoint::weights},
    std::pair{"best_weights", &Checkpoint::best_weights},
    std::pair{"first_moments", &Checkpoint::first_moments},
    std::pair{"second_moments", &Checkpoint::second_moments},
    std::pair{"training_losses", &Checkpoint::training_losses},
    std::pair{"validation_losses", &Checkpoint::validation_losses},
};

/// The networks build without `Message`, so their failure becomes one here.
std::optional<learning::Weights> train(const TrainingTask& task, const learning::Control& control) {
  try {
    return task.train(control);
  } catch (const learning::Diverged& failure) {
    throw Failure(failure.what());
  }
}

}  // namespace

Fingerprint with_schedule(Fingerprint print, const learning::Schedule& schedule) {
  return print.add(schedule.epochs, schedule.batch, schedule.learning_rate, schedule.decays,
                   schedule.validation_share, schedule.samples_an_epoch, schedule.warm_up_epochs);
}

Message describe_shortage(learning::Shortage shortage) {
  return shortage == learning::Shortage::split_batches
             ? "The GPU ran out of memory, so its batches were made smaller."
             : "The GPU ran out of memory, so the work moved to the CPU.";
}

Record stored_training(std::string_view kind, const Fingerprint& inputs, const TrainingTask& task,
                       Store& store, const Job& job) {
  if (auto stored = store.load(kind, inputs)) return std::move(*stored);

  Record result;
  bool is_on_gpu = learning::device_name() != "CPU";
  learning::Control control{
      .seed = task.seed,
      .threads = task.threads,
      .stop = job.stop,
      .on_shortage =
          [&](learning::Shortage shortage) {
            job.remark(describe_shortage(shortage));
            is_on_gpu = shortage != learning::Shortage::moved_to_cpu;
          },
      .team = {team::rank(), team::size(), [](std::span<float> values) { team::sum(values); }}};
  if (const auto saved = store.load("checkpoint", inputs)) {
    control.resume.emplace();
    for (const auto& [name, part] : checkpoint_parts)
      *control.resume.*part = floats_in(*saved, name);
  }
  control.on_checkpoint = [&](const Checkpoint& checkpoint) {
    Record record;
    for (const auto& [name, part] : checkpoint_parts) record.floats[name] = checkpoint.*part;
    store.save("checkpoint", inputs, record);
  };
  control.on_epoch = [&](const learning::Epoch& epoch) {
    result.floats["training_losses"].assign_range(epoch.training_losses);
    result.floats["validation_losses"].assign_range(epoch.validation_losses);
    if (task.on_epoch) task.on_epoch(epoch);
    job.report({task.task, static_cast<int>(epoch.training_losses.size()), epoch.total});
  };
  auto weights = train(task, control);
  if (!weights) throw Stopped();
  result.floats["weights"] = std::move(*weights);
  result.matrices["threads"].setConstant(1, 1, control.threads);
  result.matrices["on_gpu"].setConstant(1, 1, is_on_gpu ? 1 : 0);
  if (task.complete) task.complete(result);
  store.save(kind, inputs, result);
  store.remove("checkpoint", inputs);
  return result;
}

}  // namespace stratarank
