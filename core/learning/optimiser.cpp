#include "learning/optimiser.h"

#include <torch/utils.h>

namespace stratarank::learning {
namespace {

using torch::Tensor;

/// Five Newton-Schulz steps, with the coefficients of Jordan and others (2024).
Tensor orthogonalised(const Tensor& matrix) {
  if (matrix.size(0) > matrix.size(1)) return orthogonalised(matrix.t()).t();
  Tensor rows = matrix / (matrix.norm() + 1e-7);
  for (int step = 0; step < 5; ++step) {
    const Tensor gram = rows.mm(rows.t());
    rows = rows.addmm(gram.addmm(gram, gram, -4.775, 2.0315), rows, 3.4445);
  }
  return rows;
}

void take_muon_step(const Tensor& matrix, const Tensor& gradient, const Tensor& momentum,
                    double learning_rate) {
  constexpr double memory = 0.95;
  momentum.mul_(memory).add_(gradient);
  // This size matches a typical step of Adam's, so one learning rate serves both.
  const double size = 0.2 * std::sqrt(std::max(matrix.size(0), matrix.size(1)));
  matrix.sub_(orthogonalised(gradient.add(momentum, memory)), learning_rate * size);
}

}  // namespace

Tensors zeros_like(const Tensors& tensors) {
  Tensors zeros;
  for (const auto& tensor : tensors) zeros.push_back(torch::zeros_like(tensor));
  return zeros;
}

Optimiser::Optimiser(Tensors tuned, const OptimiserSettings& chosen)
    : settings(chosen),
      parameters(std::move(tuned)),
      first_moments(zeros_like(parameters)),
      second_moments(zeros_like(parameters)) {}

void Optimiser::step(const Tensors& gradients, std::int64_t number, double learning_rate) const {
  const torch::NoGradGuard no_gradients;
  if (settings.largest_gradient > 0) {
    const Tensor norm = torch::stack(at::_foreach_norm(gradients)).norm();
    at::_foreach_mul_(gradients, (settings.largest_gradient / (norm + 1e-6)).clamp_max(1));
  }
  Tensors by_adam, adam_gradients, firsts, seconds;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Tensor& parameter = parameters[index];
    if (settings.weight_decay > 0 && parameter.dim() > 1)
      parameter.mul_(1 - learning_rate * settings.weight_decay);
    if (settings.orthogonalises && parameter.dim() == 2) {
      take_muon_step(parameter, gradients[index], first_moments[index], learning_rate);
      continue;
    }
    by_adam.push_back(parameter);
    adam_gradients.push_back(gradients[index]);
    firsts.push_back(first_moments[index]);
    seconds.push_back(second_moments[index]);
  }
  const Tensors steps(by_adam.size(),
                      torch::full({}, static_cast<double>(number), parameters[0].options()));
  at::_fused_adam_(by_adam, adam_gradients, firsts, seconds, {}, steps, learning_rate, 0.9, 0.999,
                   0, 1e-8, false, false);
}

}  // namespace stratarank::learning
