#include "learning/forecast_networks.h"

#include <torch/nn/modules/linear.h>
#include <torch/utils.h>

namespace stratarank::learning {
namespace nn = torch::nn;
namespace {

constexpr std::int64_t width = 64;
constexpr std::int64_t heads = 2;
constexpr int encoder_layers = 1;
constexpr int decoder_layers = 2;

Tensor normalised(const Tensor& tokens) { return torch::layer_norm(tokens, {width}); }

class TwoLayers : public nn::Module {
 public:
  TwoLayers(std::int64_t inputs, std::int64_t hidden, std::int64_t outputs)
      : first_(register_module("first", nn::Linear(inputs, hidden))),
        second_(register_module("second", nn::Linear(hidden, outputs))) {}
  Tensor operator()(const Tensor& inputs) { return second_(torch::silu(first_(inputs))); }

 private:
  nn::Linear first_, second_;
};

/// A feed-forward layer with a gate, which lets it multiply: a rate by a time, say.
class GatedLayer : public nn::Module {
 public:
  Tensor operator()(const Tensor& tokens) {
    const auto halves = widen_(normalised(tokens)).chunk(2, -1);
    return tokens + narrow_(torch::silu(halves[0]) * halves[1]);
  }

 private:
  static constexpr std::int64_t hidden = 3 * width / 2;
  nn::Linear widen_ = register_module("widen", nn::Linear(width, 2 * hidden));
  nn::Linear narrow_ = register_module("narrow", nn::Linear(hidden, width));
};

class Attention : public nn::Module {
 public:
  struct Memory {
    Tensor keys, values;
  };

  /// Of normalised tokens, after any that are remembered already.
  Memory remember(const Tensor& tokens, const Memory& earlier = {}) {
    const auto both = memory_(tokens)
                          .view({tokens.size(0), -1, 2 * heads, width / heads})
                          .transpose(1, 2)
                          .chunk(2, 1);
    if (!earlier.keys.defined()) return {both[0], both[1]};
    return {torch::cat({earlier.keys, both[0]}, 2), torch::cat({earlier.values, both[1]}, 2)};
  }

  Tensor consult(const Tensor& tokens, const Memory& memory) {
    const Tensor queries =
        query_(tokens).view({tokens.size(0), -1, heads, width / heads}).transpose(1, 2);
    return mix_(torch::scaled_dot_product_attention(queries, memory.keys, memory.values)
                    .transpose(1, 2)
                    .flatten(2));
  }

 private:
  nn::Linear query_ = register_module("query", nn::Linear(width, width));
  nn::Linear memory_ = register_module("memory", nn::Linear(width, 2 * width));
  nn::Linear mix_ = register_module("mix", nn::Linear(width, width));
};

/// An encoder's layer, or with `encoded` a decoder's.
class Layer : public nn::Module {
 public:
  explicit Layer(bool decodes)
      : across(decodes ? register_module("across", std::make_shared<Attention>()) : nullptr) {}

  /// The tokens attend to each other and to those in `seen`, to which they are added.
  Tensor operator()(Tensor tokens, Attention::Memory& seen, const Attention::Memory& encoded = {}) {
    const Tensor plain = normalised(tokens);
    seen = own_->remember(plain, seen);
    tokens = tokens + own_->consult(plain, seen);
    if (across) tokens = tokens + across->consult(normalised(tokens), encoded);
    return (*gated_)(tokens);
  }

  std::shared_ptr<Attention> across;

 private:
  std::shared_ptr<Attention> own_ = register_module("own", std::make_shared<Attention>());
  std::shared_ptr<GatedLayer> gated_ = register_module("gated", std::make_shared<GatedLayer>());
};

/// Encoders for the geomodel, the curves and the controls, fused by self-attention, and a decoder
/// that goes on from its own outputs, one step at a time.
class Transformer : public ForecastNetwork {
 public:
  explicit Transformer(const ForecasterShape& given) : ForecastNetwork(given) {
    for (int layer = 0; layer < encoder_layers + decoder_layers; ++layer) {
      const bool decodes = layer >= encoder_layers;
      (decodes ? decoder_ : encoder_)
          .push_back(
              register_module("layer_" + std::to_string(layer), std::make_shared<Layer>(decodes)));
    }
  }

 private:
  Tensor encode(const Modalities& given) {
    // The first token starts with the gist of the whole case, and each step starts from it.
    const Tensor gist = torch::cat(
        {given.rock, given.curves, given.regions.slice(2, -summary_features).flatten(1)}, 1);
    const Tensor singles = torch::stack({(*rock_)(given.rock) + gist_(gist),
                                         (*curves_)(given.curves), (*controls_)(given.controls)},
                                        1);
    Tensor tokens = torch::cat({singles, (*regions_)(given.regions)}, 1) + places_;
    for (const auto& layer : encoder_) {
      Attention::Memory seen;
      tokens = (*layer)(tokens, seen);
    }
    return tokens;
  }

  Tensor forecast(const Modalities& given, std::int64_t steps, const Teacher& teacher) override {
    const Tensor encoded = encode(given);
    const Tensor plain = normalised(encoded);
    std::vector<Attention::Memory> memories, seen(decoder_.size());
    for (const auto& layer : decoder_) memories.push_back(layer->across->remember(plain));
    const auto starts = (encoded.slice(1, 0, 1) + times_.slice(1, 0, steps) +
                         step_controls_(given.step_controls.slice(1, 0, steps)))
                            .split(1, 1);
    std::vector<Tensor> outputs;
    for (std::int64_t step = 0; step < steps; ++step) {
      Tensor token = starts[step];
      if (step > 0) {
        const auto before = [&](const Tensor& all) { return all.slice(1, step - 1, step); };
        token = token +
                last_outputs_(
                    teacher.outputs.defined()
                        ? before(teacher.outputs).where(before(teacher.is_given), outputs.back())
                        : outputs.back());
      }
      for (std::size_t layer = 0; layer < decoder_.size(); ++layer)
        token = (*decoder_[layer])(token, seen[layer], memories[layer]);
      outputs.push_back((linear_head_(token) + (*head_)(token)).to(torch::kFloat));
    }
    return torch::cat(outputs, 1);
  }

  std::shared_ptr<TwoLayers> two_layers(const char* name, std::int64_t inputs,
                                        std::int64_t hidden = width, std::int64_t outputs = width) {
    return register_module(name, std::make_shared<TwoLayers>(inputs, hidden, outputs));
  }

  Tensor places_ = register_parameter("places", torch::zeros({1, 3 + shape.regions, width}));
  Tensor times_ = register_parameter("times", torch::zeros({1, shape.steps, width}));
  std::shared_ptr<TwoLayers> rock_ = two_layers("rock", shape.rock);
  std::shared_ptr<TwoLayers> regions_ = two_layers("regions", region_features());
  std::shared_ptr<TwoLayers> curves_ = two_layers("curves", shape.curves);
  std::shared_ptr<TwoLayers> controls_ = two_layers("controls", shape.controls);
  nn::Linear gist_ = register_module(
      "gist", nn::Linear(shape.rock + shape.curves + shape.regions * summary_features, width));
  nn::Linear step_controls_ =
      register_module("step_controls", nn::Linear(shape.step_controls, width));
  nn::Linear last_outputs_ = register_module("last_outputs", nn::Linear(shape.step_outputs, width));
  nn::Linear linear_head_ = register_module("linear_head", nn::Linear(width, shape.step_outputs));
  std::shared_ptr<TwoLayers> head_ = two_layers("head", width, 2 * width, shape.step_outputs);
  std::vector<std::shared_ptr<Layer>> encoder_, decoder_;
};

/// Three hidden layers, from all the inputs to all the steps at once.
class Perceptron : public ForecastNetwork {
 public:
  explicit Perceptron(const ForecasterShape& given) : ForecastNetwork(given) {}

 private:
  Tensor forecast(const Modalities& given, std::int64_t steps, const Teacher&) override {
    const Tensor inputs =
        torch::cat({given.rock, given.curves, given.controls, given.regions.flatten(1)}, 1);
    return (*last_)(torch::silu((*first_)(inputs)))
        .view({-1, shape.steps, shape.step_outputs})
        .slice(1, 0, steps)
        .to(torch::kFloat);
  }

  static constexpr std::int64_t hidden = 160;
  std::shared_ptr<TwoLayers> first_ = register_module(
      "first", std::make_shared<TwoLayers>(
                   shape.rock + shape.curves + shape.controls + shape.regions * region_features(),
                   hidden, hidden));
  std::shared_ptr<TwoLayers> last_ = register_module(
      "last", std::make_shared<TwoLayers>(hidden, hidden, shape.steps* shape.step_outputs));
};

}  // namespace

std::shared_ptr<ForecastNetwork> ForecastNetwork::make(const ForecasterShape& shape) {
  if (shape.kind == Forecaster::perceptron) return std::make_shared<Perceptron>(shape);
  return std::make_shared<Transformer>(shape);
}

ForecastNetwork::ForecastNetwork(const ForecasterShape& given)
    : shape(given),
      output_means_(
          register_buffer("output_means", torch::zeros({shape.steps, shape.step_outputs}))),
      output_scales_(register_buffer("output_scales", torch::ones_like(output_means_))) {
  for (const auto size :
       {shape.rock, shape.curves, shape.controls, region_features(), shape.step_controls}) {
    const auto number = std::to_string(input_means_.size());
    input_means_.push_back(register_buffer("input_means_" + number, torch::zeros({size})));
    input_scales_.push_back(register_buffer("input_scales_" + number, torch::ones({size})));
  }
}

std::vector<Tensor> ForecastNetwork::features_of(const Tensor& inputs) const {
  auto parts =
      inputs.split_with_sizes({shape.rock, shape.curves, shape.controls,
                               shape.regions * shape.levels, shape.steps * shape.step_controls},
                              1);
  // Flow shares itself among the levels as k does, and a well takes the sum of those that are open.
  const Tensor ln_k = parts[3].unflatten(1, {shape.regions, shape.levels});
  std::vector features{ln_k - ln_k.mean(2, true), ln_k.softmax(2)};
  for (std::int64_t shut = 0; shut < summary_features; ++shut)
    features.push_back(ln_k.slice(2, shut * shape.levels / summary_features).logsumexp(2, true));
  parts[3] = torch::cat(features, 2);
  parts[4] = parts[4].unflatten(1, {shape.steps, shape.step_controls});
  return parts;
}

void ForecastNetwork::standardise_on(const Tensor& inputs, const Tensor& outputs) {
  const torch::NoGradGuard no_gradients;
  const auto spread_of = [](const Tensor& rows) { return rows.std({0}, true).clamp_min(1e-4); };
  const auto parts = features_of(inputs);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const Tensor rows = parts[part].flatten(0, -2);
    input_means_[part].copy_(rows.mean(0));
    input_scales_[part].copy_(spread_of(rows));
  }
  // The many features of single levels are turned down, or a few thousand runs are learnt by heart.
  input_scales_[3].slice(0, 0, -summary_features).div_(0.3);

  const Tensor by_step = outputs.unflatten(1, {shape.steps, shape.step_outputs});
  const Tensor spreads = spread_of(by_step);
  output_means_.copy_(by_step.mean(0));
  // A step at which an output hardly varies must not magnify its last digits.
  output_scales_.copy_(torch::maximum(spreads, 0.3 * spreads.amax(0)));
}

Tensor ForecastNetwork::standardised(const Tensor& rows_of_outputs) const {
  return (rows_of_outputs.unflatten(1, {shape.steps, shape.step_outputs}) - output_means_) /
         output_scales_;
}

Tensor ForecastNetwork::restored(const Tensor& outputs) const {
  const auto steps = outputs.size(1);
  return (outputs * output_scales_.slice(0, 0, steps) + output_means_.slice(0, 0, steps))
      .relu()
      .flatten(1);
}

Tensor ForecastNetwork::forward(const Tensor& inputs, std::int64_t steps, const Teacher& teacher) {
  auto parts = features_of(inputs);
  for (std::size_t part = 0; part < parts.size(); ++part)
    parts[part] = (parts[part] - input_means_[part]) / input_scales_[part];
  return forecast({parts[0], parts[1], parts[2], parts[3], parts[4]}, steps, teacher);
}

}  // namespace stratarank::learning
