#include "pipeline/inverting.h"

#include "base/statistics.h"
#include "pipeline/simulation.h"
#include "pipeline/variants.h"
#include "store/datasets.h"

#include <Eigen/Cholesky>

#include <atomic>
#include <ranges>

namespace stratarank {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Realisations that the VAE has not seen, if there are more to be had.
Candidate unseen(Candidate candidate) {
  const int first = candidate.ensemble.size ? 0 : candidate.size;
  candidate.ensemble.field = [all = candidate.ensemble.field, first](int number) {
    return all(first + number);
  };
  candidate.ensemble.fingerprint.add("from", first);
  candidate.size = std::min(variant_size(candidate), 200);
  return candidate;
}

Record describe_latents(const Candidate& sample, const FieldCoder& coder, Eigen::Index size,
                        const Job& job) {
  MatrixXd latents(size, sample.size);
  VectorXd lost = VectorXd::Zero(sample.model.domain.size());
  for (int number = 0; number < sample.size; ++number) {
    job.throw_if_stopped();
    const Field field = sample.ensemble.field(number);
    latents.col(number) = coder.encode(field);
    lost += (field - coder.decode(latents.col(number))).cwiseAbs2() / sample.size;
  }
  const VectorXd mean = latents.rowwise().mean();
  MatrixXd covariance = outer_products(latents.colwise() - mean, 1.0 / sample.size);
  covariance.diagonal().array() += 0.01 * covariance.diagonal().mean() + 1e-6;
  return {{{"mean", mean}, {"root", covariance.llt().matrixL()}, {"detail_sd", lost.cwiseSqrt()}}};
}

}  // namespace

Inversion::Inversion(const Plan& plan, int number, const Responses& responses,
                     const std::vector<CaseEvidence>& evidence, Store& store, const Job& job,
                     const std::function<void(const TrainingStep&)>& on_step)
    : candidate_(plan.candidates[number]),
      solver_(candidate_.model),
      unwritten_log10_sd_(unwritten_log10_sd(plan.study).middle()),
      observations_(plan.study.observations) {
  // The network reads every probe, so the ensemble fills in what a case lacks.
  MatrixXd readings(observations_.probes.size(), evidence.size());
  for (const auto& [column, weighed] : std::views::enumerate(evidence)) {
    readings.col(column) = evidence_.emplace_back(weighed.of_interpretations[number]).readings;
    Case& set = observations_.cases[column] = weighed.screened.kept;
    for (const int row : weighed.screened.set_aside) {
      set.values[row] = readings(set.probes[row], column);
      evidence_.back().held_out_residuals[row] = 0;
    }
    readings(set.probes, column) = set.values;
  }
  auto learned = learn(plan, candidate_, responses, readings, store, job, on_step);
  latents_ = std::move(learned.latents);
  hardware_ = learned.hardware;
  prior_.coder = std::move(learned.coder);
  measure_decoder(learned.of_coder, store, job);
}

void Inversion::measure_decoder(const Fingerprint& of_decoder, Store& store, const Job& job) {
  Candidate sample = unseen(candidate_);
  const Record record = store.obtain("latents", of_decoder, [&] {
    return describe_latents(sample, prior_.coder, latents_.rows(), job);
  });
  prior_.mean = matrix_in(record, "mean", latents_.rows());
  prior_.root = matrix_in(record, "root", latents_.rows(), latents_.rows());
  prior_.detail_sd = matrix_in(record, "detail_sd", candidate_.model.domain.size());

  const Message task{"{}: measuring the decoder's error", candidate_.name};
  const auto originals = simulate_if_steady(sample, task, store, job);
  sample.ensemble.field = [original = sample.ensemble.field, coder = prior_.coder](int number) {
    return coder.decode(coder.encode(original(number)));
  };
  sample.ensemble.fingerprint.add(of_decoder.hex());
  const auto redrawn = simulate_if_steady(sample, task, store, job);
  if (originals && redrawn)
    decoder_errors_ =
        originals->beyond(*redrawn, store.room_for(redrawn->size() * redrawn->terms_each()));
}

Field Inversion::inferred_field(int case_number) const {
  return prior_.coder.decode(latents_.col(case_number));
}

std::vector<VectorXd> Inversion::inferred_heads(const Job& job) const {
  const auto& cases = observations_.cases;
  std::vector<VectorXd> heads(cases.size());
  std::atomic done = 0;
  read_each(
      solver_, static_cast<int>(cases.size()),
      [&](int set) {
        job.throw_if_stopped();
        Realisation inferred{inferred_field(set), evidence_[set].quantiles,
                             evidence_[set].coefficients};
        inferred.coefficients = fit_surface(solver_, inferred, observations_, cases[set]);
        return inferred;
      },
      [&](int set, const Readings& readings) {
        if (readings.terms.size() > 0) heads[set] = readings.terms(cases[set].wells(), 0);
        if (cases.size() > 1)
          job.report({{"{}: solving the inferred fields", candidate_.name},
                      ++done,
                      static_cast<int>(cases.size())});
      });
  return heads;
}

Posterior Inversion::posterior(int case_number, const Job& job, int realisations) const {
  const Case& observed = observations_.cases[case_number];
  const Evidence& evidence = evidence_[case_number];
  MatrixXd errors = observed.sigmas.cwiseAbs2().asDiagonal();
  errors.diagonal().head(observed.head_count).array() += std::pow(evidence.model_error_m, 2);
  if (decoder_errors_ && decoder_errors_->size() > 1) {
    const MatrixXd lost = typical_covariance(
        decoder_errors_->at(evidence.coefficients)(observed.probes, Eigen::placeholders::all),
        observed.head_count);
    // With sources, a blurred conduit can lift every head by tens of metres. The field must make up
    // for that, so no pattern of heads is excused by more than the ensemble's own held-out error.
    const VectorXd most =
        observed.sigmas.cwiseAbs2() +
        VectorXd::Constant(observed.size(),
                           evidence.held_out_residuals.head(observed.head_count).squaredNorm());
    errors += lost - lost * GaussianFit(lost + MatrixXd(most.asDiagonal()), lost,
                                        GaussianFit::Detail::weighted)
                                .weighted;
  }
  return refine(
      {.solver = solver_,
       .prior = prior_,
       .observed = observed,
       .error_covariance = errors,
       .surface = candidate_.model.surface.prior(observations_.positions(observed.wells()),
                                                 observed.heads()),
       .unwritten_log10_sd = std::hypot(unwritten_log10_sd_ * std::sqrt(evidence.roughening),
                                        root_mean_square(prior_.detail_sd) / 2),
       .quantiles = evidence.quantiles,
       .first_latent = latents_.col(case_number),
       .first_coefficients = evidence.coefficients},
      realisations, candidate_.seed, job);
}

}  // namespace stratarank
