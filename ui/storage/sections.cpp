#include "storage/sections.h"

#include "base/installation.h"
#include "ranking/ranking.h"
#include "report/charts.h"
#include "report/wording.h"
#include "storage/names.h"
#include "storage/siting_map.h"
#include "storage/storage_charts.h"

#include <ranges>

namespace stratarank::ui {
namespace {

QStringList texts_of(const std::vector<Message>& messages) {
  QStringList texts;
  for (const auto& message : messages) texts << text_of(message);
  return texts;
}

QString listed(std::span<const double> values) {
  QStringList texts;
  for (const double value : values) texts << number(value);
  return texts.join("; ");
}

/// What a result rests on, and any doubts of that.
QStringList basis_of(const co2::Findings& findings) {
  if (!findings.posterior) return {QObject::tr("This rests on the prior, with no measurements.")};
  return texts_of(findings.posterior->doubts(findings.site->study));
}

ResultSection of_training(const co2::Site& site, const co2::Training& training) {
  Figure losses = loss_curves(training.training_losses, training.validation_losses,
                              static_cast<int>(training.training_losses.size()));
  losses.size = {660, 200};
  return {
      .headline = QObject::tr("A transformer with %1 weights has learnt from %2 runs on %3 cells.")
                      .arg(training.weight_count)
                      .arg(site.study.surrogate.runs)
                      .arg(site.layout.grid.cells()),
      .remarks = {QObject::tr("Its errors are against the simulator on this grid. Those of the "
                              "grid itself are not included in any result.")},
      .figures = {error_boxes(site, training), surrogate_cross_plots(site, training), losses}};
}

ResultSection of_posterior(const co2::Findings& findings) {
  const co2::Study& study = findings.site->study;
  const co2::Posterior& posterior = *findings.posterior;
  const QStringList doubts = basis_of(findings);
  Rows table{{QString(), QObject::tr("Prior"), "P5", "P50", "P95", QObject::tr("R-hat")}};
  const auto bands =
      co2::quantiles_of(co2::metaparameters_of(posterior.belief.cases), {0.05, 0.5, 0.95});
  for (int name = 0; name < co2::meta::count; ++name) {
    table.push_back(
        {name_of(static_cast<co2::meta::Name>(name)),
         QObject::tr("%1 to %2").arg(number(study.prior[name].low), number(study.prior[name].high)),
         number(bands(name, 0)), number(bands(name, 1)), number(bands(name, 2)),
         number(posterior.r_hat[name], 'f', 3)});
  }
  return {
      .headline =
          doubts.isEmpty()
              ? QObject::tr("The chains converged, and the posterior explains the %1 measurements.")
                    .arg(posterior.measurements.size())
              : QObject::tr("This posterior should not be relied on."),
      .remarks = doubts + QStringList{QObject::tr("%1 chains made %2 iterations each. The mean "
                                                  "squared misfit is %3; about 1 is expected.")
                                          .arg(co2::chain_count)
                                          .arg(posterior.iterations)
                                          .arg(number(posterior.misfit))},
      .table = table,
      .figures = {marginals(study, posterior), prediction_bands(findings), sensor_bands(findings)}};
}

ResultSection of_ranking(const co2::Study& study, const co2::Ranking& ranking) {
  Rows table{{QObject::tr("Interpretation"), QObject::tr("Rank"), QObject::tr("Weight"),
              QObject::tr("Log evidence"), QObject::tr("Misfit")}};
  QStringList remarks = texts_of(ranking.reasons);
  remarks << text_of(meaning_of_weights());
  for (const auto& [each, view] : std::views::zip(ranking.standings, study.interpretations)) {
    table.push_back({qt(each.name), QString::number(each.rank),
                     number(each.weight, 'f', 2) + " ± " + number(each.weight_error, 'f', 2),
                     number(each.log_evidence, 'f', 1), number(each.misfit)});
    QStringList ranges;
    for (int name = 0; name < co2::meta::count; ++name) {
      if (view.ranges[name] == study.prior[name]) continue;
      ranges << QObject::tr("%1 from %2 to %3")
                    .arg(name_of(static_cast<co2::meta::Name>(name)), number(view.ranges[name].low),
                         number(view.ranges[name].high));
    }
    if (!ranges.isEmpty())
      remarks << QObject::tr("“%1” was read as: %2.").arg(qt(each.name), ranges.join("; "));
  }
  const QString winner = qt(std::ranges::find(ranking.standings, 1, &co2::Standing::rank)->name);
  return {
      .headline =
          ranking.verdict == Verdict::none_fits
              ? QObject::tr("None of these interpretations explains the measurements well enough.")
          : ranking.verdict == Verdict::clear
              ? QObject::tr("The measurements clearly favour “%1”.").arg(winner)
              : QObject::tr("The measurements do not settle it. “%1” leads, but not reliably.")
                    .arg(winner),
      .remarks = remarks,
      .table = table};
}

ResultSection of_optimum(const co2::Findings& findings) {
  const co2::Study& study = findings.site->study;
  const co2::Optimum& optimum = *findings.optimum;
  Rows table{{QString(), QObject::tr("Stages (years)"), QObject::tr("Well I1 (Mt a year)"),
              name_of_row(study, co2::row::injected), name_of_row(study, co2::row::mobile)}};
  for (const auto& [name, checked] : {std::pair{QObject::tr("Optimised"), optimum.best},
                                      {QObject::tr("Present"), optimum.present}}) {
    table.push_back(
        {name, listed(checked.strategy.stage_years), listed(checked.strategy.first_well_mt_year),
         number(checked.outcome.injected_mt, 'g', 4), number(checked.outcome.mobile_mt, 'g', 4)});
  }
  QStringList remarks = basis_of(findings);
  remarks << QObject::tr(
                 "The masses are the simulator's, at the end, as means over %1 draws of the rock "
                 "that the search did not see.")
                 .arg(co2::checked_rocks);
  if (optimum.fixed_years > 0)
    remarks << QObject::tr("The first %1 years are past, and were kept as they were.")
                   .arg(number(optimum.fixed_years));
  return {.headline = optimum.is_better(study)
                          ? QObject::tr("The simulator confirms a better schedule.")
                          : QObject::tr("No better schedule was found. Keep the present one."),
          .remarks = remarks,
          .table = table,
          .figures = {schedule_chart(study, optimum.best.strategy),
                      schedule_curves(findings, findings.predict(optimum.best.strategy, 128))}};
}

ResultSection of_siting(const co2::Findings& findings) {
  Rows table{{QObject::tr("Place"), QObject::tr("East (m)"), QObject::tr("North (m)"),
              QObject::tr("Variance removed")}};
  for (const auto& [position_m, worth] : findings.siting->best)
    table.push_back({QString::number(table.size()), number(position_m[0]), number(position_m[1]),
                     percent(worth)});
  return {.headline = QObject::tr("One more monitoring well would teach the most at these places."),
          .remarks = basis_of(findings) << QObject::tr("Each is judged alone, and differences of a "
                                                       "few points are within the sampling error."),
          .table = table,
          .figures = {siting_map(findings.site, *findings.siting)}};
}

}  // namespace

QString title_of(co2::Step step) {
  switch (step) {
    case co2::Step::train: return QObject::tr("Surrogate");
    case co2::Step::assimilate: return QObject::tr("Posterior");
    case co2::Step::rank: return QObject::tr("Ranking");
    case co2::Step::optimise: return QObject::tr("Best schedule");
    case co2::Step::advise: return QObject::tr("Where to monitor");
  }
  std::unreachable();
}

std::optional<ResultSection> section_of(const co2::Findings& findings, co2::Step step) {
  using enum co2::Step;
  std::optional<ResultSection> section;
  if (step == train && findings.training) section = of_training(*findings.site, *findings.training);
  if (step == assimilate && findings.posterior) section = of_posterior(findings);
  if (step == rank && findings.ranking)
    section = of_ranking(findings.site->study, *findings.ranking);
  if (step == optimise && findings.optimum) section = of_optimum(findings);
  if (step == advise && findings.siting) section = of_siting(findings);
  if (section) section->title = title_of(step);
  return section;
}

Report compose_report(const co2::Findings& findings) {
  using enum co2::Step;
  const co2::Study& study = findings.site->study;
  Page page;
  page.report.title = study.title.empty() ? QObject::tr("CO₂ storage") : qt(study.title);
  page.add("h1", page.report.title);
  page.add("p", QObject::tr("Stratarank %1, seed %2.").arg(program_version()).arg(findings.seed),
           "caption");
  for (const co2::Step step : {rank, assimilate, optimise, advise, train}) {
    auto section = section_of(findings, step);
    if (!section) continue;
    page.add("h2", section->title);
    page.add("p", section->headline);
    page.add_list(section->remarks);
    if (!section->table.empty()) page.add_table(section->table, 1);
    for (auto& figure : section->figures) page.add_figure(std::move(figure));
  }
  return page.report;
}

}  // namespace stratarank::ui
