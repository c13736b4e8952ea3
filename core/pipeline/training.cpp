#include "pipeline/training.h"

#include "inversion/network_inputs.h"

#include "store/datasets.h"
#include "training/stored_training.h"

#include <magic_enum/magic_enum.hpp>

#include <atomic>

namespace stratarank {
namespace {

using learning::Weights;

class Trainer {
 public:
  Trainer(const Plan& plan, const Candidate& candidate, Store& store, const Job& job,
          const std::function<void(const TrainingStep&)>& on_step)
      : preset_(plan.options.preset),
        candidate_(candidate),
        store_(store),
        job_(job),
        on_step_(on_step),
        architecture_(preset_.architecture),
        canvas_(std::make_shared<Canvas>(
            architecture_.image_side > 0
                ? Canvas::square(plan.domain, static_cast<int>(architecture_.image_side))
                : Canvas::following(plan.domain, static_cast<int>(architecture_.pixels)))) {
    architecture_.pixels = canvas_->pixels().size();
  }

  Learned infer(const Responses& responses, const Eigen::MatrixXd& readings) {
    const Grid& grid = candidate_.model.domain.grid();
    // The VAE knows nothing of wells or boundaries, and outlives a change to them.
    const auto of_images =
        with_schedule(Fingerprint(learning::version, candidate_.seed, candidate_.size,
                                  candidate_.ensemble.fingerprint.hex(), grid.columns, grid.rows,
                                  candidate_.model.domain.indices(), architecture_.image_side,
                                  architecture_.pixels, architecture_.hidden, architecture_.latent),
                      preset_.autoencoder);
    const auto autoencoder =
        trained(Network::autoencoder, of_images, [&](const learning::Control& control) {
          return learning::train_autoencoder(architecture_, images(), canvas_->neighbours(),
                                             preset_.autoencoder, control);
        });
    const Weights& coder_weights = floats_in(autoencoder, "weights");
    const auto& ends = matrix_in(autoencoder, "log10_range", 2);
    const Range log10_range{ends(0), ends(1)};

    const NetworkInputs inputs(candidate_.model, responses,
                               preset_.name == PresetName::paper
                                   ? NetworkInputs::Noise::of_mean_head
                                   : NetworkInputs::Noise::of_spread);
    // Weights depend on the machine that trained them, so all that follows is tied to them.
    const Fingerprint of_coder(of_images.hex(), coder_weights);
    const auto of_heads = with_schedule(
        Fingerprint(of_coder.hex(), candidate_.fingerprint().hex(), responses.members),
        preset_.inverse);
    const auto inverse = trained(Network::inverse, of_heads, [&](const learning::Control& control) {
      keep_only(responses.members);
      return learning::train_inverse(
          {architecture_, coder_weights, images(), log10_range.span() * std::numbers::ln10,
           std::bind_front(&NetworkInputs::draw, &inputs)},
          preset_.inverse, control);
    });

    const auto latents =
        learning::infer_latents(architecture_, floats_in(inverse, "weights"), inputs.of(readings));
    return {{std::make_shared<learning::TrainedAutoencoder>(architecture_, coder_weights), canvas_,
             log10_range},
            of_coder,
            columns_of(latents).cast<double>(),
            {matrix_in(autoencoder, "on_gpu", 1)(0) != 0 ? "CUDA" : "CPU",
             static_cast<int>(matrix_in(autoencoder, "threads", 1)(0))}};
  }

 private:
  /// The ensemble on the canvas, from black at its least value to white at its greatest.
  const learning::Samples& images() {
    if (!images_.values.empty()) return images_;
    images_ = {architecture_.pixels, std::vector<float>(architecture_.pixels * candidate_.size)};
    Eigen::Map<Eigen::MatrixXf> all(images_.values.data(), architecture_.pixels, candidate_.size);
    std::atomic done = 0;
    for_each_index(candidate_.size, [&](int number) {
      job_.throw_if_stopped();
      all.col(number) = canvas_->paint(candidate_.ensemble.field(number));
      job_.report({{"{}: drawing the ensemble", candidate_.name}, ++done, candidate_.size});
    });
    log10_range_ = {all.minCoeff(), all.maxCoeff() + 1e-3};
    if (preset_.name == PresetName::paper)
      log10_range_ = log10_range_.joined(candidate_.ensemble.log10_range);
    all = (all.array() - static_cast<float>(log10_range_.low)) /
          static_cast<float>(log10_range_.span());
    return images_;
  }

  void keep_only(const Eigen::VectorXi& members) {
    images();
    Eigen::Map<Eigen::MatrixXf> all(images_.values.data(), images_.width, images_.count());
    for (int kept = 0; kept < members.size(); ++kept) all.col(kept) = all.col(members[kept]);
    images_.values.resize(members.size() * images_.width);
  }

  Record trained(Network network, const Fingerprint& inputs,
                 const std::function<std::optional<Weights>(const learning::Control&)>& train) {
    const Message task{network == Network::autoencoder ? "{}: training the VAE"
                                                       : "{}: training the inverse network",
                       candidate_.name};
    const auto on_epoch = [&](const learning::Epoch& epoch) {
      if (on_step_) on_step_({network, epoch, *canvas_});
    };
    const auto add_range = [&](Record& result) {
      result.matrices["log10_range"] = Eigen::Vector2d(log10_range_.low, log10_range_.high);
    };
    return stored_training(magic_enum::enum_name(network), inputs,
                           {task, candidate_.seed, training_threads(), train, on_epoch, add_range},
                           store_, job_);
  }

  const Preset& preset_;
  const Candidate& candidate_;
  Store& store_;
  const Job& job_;
  const std::function<void(const TrainingStep&)>& on_step_;
  learning::Architecture architecture_;
  std::shared_ptr<const Canvas> canvas_;
  learning::Samples images_;
  Range log10_range_;
};

}  // namespace

int training_threads() {
  constexpr int most_that_help = 8;
  return std::min(core_count(), most_that_help);
}

Learned learn(const Plan& plan, const Candidate& candidate, const Responses& responses,
              const Eigen::MatrixXd& readings, Store& store, const Job& job,
              const std::function<void(const TrainingStep&)>& on_step) {
  return Trainer(plan, candidate, store, job, on_step).infer(responses, readings);
}

}  // namespace stratarank
