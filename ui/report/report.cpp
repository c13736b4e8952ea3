#include "report/report.h"

#include "base/files.h"
#include "base/installation.h"
#include "geology/scene_file.h"
#include "pipeline/reading.h"
#include "report/charts.h"
#include "report/language.h"
#include "report/result_maps.h"
#include "report/scrutiny.h"
#include "report/site_maps.h"
#include "report/wording.h"
#include "report/written_values.h"

#include <QCryptographicHash>
#include <QDate>
#include <magic_enum/magic_enum.hpp>

#include <ranges>

namespace stratarank::ui {
namespace {

QString settings_of(const Node& table, const QStringList& left_out = {}) {
  QStringList parts;
  for (const auto& entry : table.children) {
    const bool is_geometry = entry.type == Node::Type::array && entry.children.size() > 3 &&
                             !entry.children[0].children.empty() &&
                             entry.children[0].type == Node::Type::array &&
                             entry.key != "control_points";
    if (left_out.contains(qt(entry.key))) continue;
    parts << qt(entry.key) + ": " +
                 (is_geometry ? QObject::tr("%1 points").arg(entry.children.size())
                              : written(entry, entry.key != "grid"));
  }
  return parts.join("; ");
}

void add_verdict(Page& page, const Study& study, const Outcome& outcome) {
  const CaseRanking& overall = outcome.ranking.overall;
  page.add("h2", headline(overall));
  QStringList reasons;
  for (const auto& reason : overall.reasons) reasons << text_of(reason);
  page.add_list(reasons);
  page.add_figure(ranking_bars(overall, study.site.head_unit_m));
  if (outcome.ranking.cases.size() > 1)
    page.add_figure(distributions(outcome.ranking, study.site.head_unit_m));
}

void add_fit(Page& page, const Plan& plan, const Outcome& outcome, const ResultMaps& maps) {
  constexpr std::size_t maps_abreast = 3;
  const Study& study = plan.study;
  if (outcome.ranking.cases.size() > 1) {
    page.add("p", QObject::tr("The maps, cross-plots and well table are of the first case, “%1”.")
                      .arg(qt(outcome.ranking.cases[0].name)));
  }
  const auto add_maps = [&](const auto& figure_of) {
    for (std::size_t first = 0; first < maps.fields.size(); first += maps_abreast)
      page.add_figure(
          figure_of(study, maps, first, std::min(first + maps_abreast, maps.fields.size())));
  };
  add_maps(field_figure);
  page.add_figure(cross_plots(study, outcome, 0, maps.refined_heads));
  add_maps(spread_figure);
}

void add_interpretation(Page& page, const Plan& plan, const ResultMaps& maps, int index) {
  const Study& study = plan.study;
  const Interpretation& interpretation = study.interpretations[index];
  page.add("h3", qt(interpretation.name));
  Problems notes;
  if (interpretation.images.empty()) {
    page.add("blockquote", qt(interpretation.text));
    const Node scene = scene_to_node({{}, or_throw(scene_of(study, interpretation, notes))});
    Rows rows{{QObject::tr("Element"), QObject::tr("From the words"), QObject::tr("Read as")},
              {QObject::tr("background"), "", settings_of(scene, {"text", "element", "inflow"})}};
    const auto add_part = [&](const QString& name, const Node& part) {
      QString reading = settings_of(part, {"name", "kind", "words", "place"});
      for (const auto& place : part.items("place"))
        reading += QObject::tr("; place (%1)").arg(settings_of(place));
      rows.push_back({name, qt(part.text_at("words")), reading});
    };
    for (const auto& element : scene.items("element"))
      add_part(qt(element.text_at("name")), element);
    for (const auto& inflow : scene.items("inflow")) add_part(term(inflow.text_at("kind")), inflow);
    page.add_table(rows);
  } else {
    if (!interpretation.text.empty()) page.add("blockquote", qt(interpretation.text));
    page.add("p", (is_directory(interpretation.images)
                       ? QObject::tr("%1 realisations from the images in “%2”.")
                       : QObject::tr("%1 realisations from the picture “%2”."))
                      .arg(plan.candidates[index].size)
                      .arg(qt(interpretation.images.filename())));
  }
  for (const auto& note : notes) page.add("p", text_of(note, study.file), "caption");
  Figure samples = sample_figure(study, plan.domain, plan.candidates[index].ensemble, 5);
  samples.name += QString("-%1").arg(index + 1);
  samples.caption = QObject::tr("Realisations of the interpretation alone.");
  page.add_figure(samples);
  if (!maps.realisations[index].empty()) page.add_figure(posterior_figure(study, maps, index));
}

void add_wells(Page& page, const Study& study, const Outcome& outcome) {
  const Case& observed = study.observations.cases[0];
  const double unit_m = study.site.head_unit_m;
  page.add("p",
           QObject::tr("Heads in %1. Under each interpretation: the observed head less its "
                       "prediction from all the other wells.")
               .arg(length_unit(unit_m)),
           "caption");
  Rows rows{{QObject::tr("Well"), "x", "y", QObject::tr("Head")}};
  for (const auto& interpretation : study.interpretations) rows[0] << qt(interpretation.name);
  Path positions = study.observations.positions(observed.wells());
  or_throw(study.site.frame.from_metres(positions));
  for (int row = 0; row < observed.head_count; ++row) {
    rows.push_back({qt(study.observations.probes[observed.probes[row]].name),
                    number(positions[row].x, 'g', 9), number(positions[row].y, 'g', 9),
                    number(observed.values[row] / unit_m, 'f', 2)});
    for (const auto& each : outcome.evidence[0].of_interpretations)
      rows.back() << number(each.held_out_residuals[row] / unit_m, 'f', 2);
  }
  page.add_table(rows, 1);
}

void add_settings(Page& page, const Plan& plan, const Outcome& outcome) {
  const Study& study = plan.study;
  const Grid& grid = plan.domain.grid();
  Rows rows{{QObject::tr("Setting"), QObject::tr("Value")},
            {QObject::tr("run"), QObject::tr("preset: %1; seed: %2; realisations: %3; grid: %4 × "
                                             "%5, %6 active; trained on the %7 with %8 threads")
                                     .arg(term(magic_enum::enum_name(plan.options.preset.name)))
                                     .arg(plan.options.seed)
                                     .arg(plan.options.preset.realisations)
                                     .arg(grid.columns)
                                     .arg(grid.rows)
                                     .arg(plan.domain.size())
                                     .arg(qt(outcome.inversions.front()->hardware().device))
                                     .arg(outcome.inversions.front()->hardware().threads)}};
  for (const auto& entry : study.document.children) {
    if (entry.type == Node::Type::table) rows.push_back({qt(entry.key), settings_of(entry)});
    for (const auto& item : study.document.items(entry.key))
      rows.push_back({qt(entry.key), settings_of(item, {"text", "scene"})});
  }
  page.add_table(rows);
  QStringList notes;
  for (const auto& note : study.notes) notes << text_of(note, study.file);
  for (const auto& note : outcome.notes) notes << text_of(note, study.file);
  if (!notes.isEmpty()) page.add_list(notes);

  const auto sha256 = [](std::string_view bytes) {
    return QString(
        QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex());
  };
  Rows hashes{{QObject::tr("Input"), "SHA-256"}};
  const auto on_disk = read_document(study.file);
  const auto as_run = format_toml(study.document);
  const bool is_saved = on_disk && format_toml(*on_disk) == as_run;
  hashes.push_back(
      {is_saved ? qt(study.file.filename()) : QObject::tr("the study, as it would be saved"),
       sha256(is_saved ? or_throw(read_bytes(study.file)) : as_run)});
  for (const auto& [file, written_at] : study.inputs) {
    std::error_code missing;
    const bool is_as_read = std::filesystem::last_write_time(file, missing) == written_at;
    hashes.push_back({qt(file.filename()), is_as_read ? sha256(or_throw(read_bytes(file)))
                                                      : QObject::tr("changed since the run")});
  }
  for (const auto& [interpretation, candidate] :
       std::views::zip(study.interpretations, plan.candidates)) {
    if (interpretation.images.empty()) continue;
    hashes.push_back(
        {qt(interpretation.images.filename()),
         QObject::tr("XXH3 of the fields: %1").arg(qt(candidate.ensemble.fingerprint.hex()))});
  }
  page.add("h3", QObject::tr("Inputs"));
  page.add_table(hashes);
}

void add_paper_scores(Page& page, const CaseRanking& ranking) {
  page.add("p", QObject::tr("The score of Rashid and O'Malley (2026) rests on one inferred field "
                            "for each interpretation, and on the datum of the heads. It is given "
                            "for comparison, and sets no rank."));
  Rows rows{{QObject::tr("Interpretation"), QObject::tr("Weight"), QObject::tr("Log evidence"),
             QObject::tr("Paper's weight"), QObject::tr("Paper's RMSE")}};
  for (const auto& each : ranking.standings) {
    rows.push_back({qt(each.name), number(each.weight, 'f', 3), number(each.log_evidence, 'f', 1),
                    number(each.paper_weight, 'f', 3),
                    each.paper ? number(each.paper->rmse) : "–"});
  }
  rows.push_back({QObject::tr("Random fields (baseline)"), "",
                  number(ranking.baseline_log_evidence, 'f', 1), "", ""});
  page.add_table(rows, 1);
}

}  // namespace

Findings latest_findings(const std::filesystem::path& study) {
  const auto plan = std::make_shared<Plan>(or_throw(
      make_plan(or_throw(load_study(study)), latest_options(study).value_or(RunOptions{}))));
  return {plan, recall_study(*plan, {})};
}

Report compose_report(const Findings& findings) {
  const Plan& plan = *findings.plan;
  const Study& study = plan.study;
  const Outcome& outcome = findings.outcome;
  Page page{{.title = qt(study.title)}};
  page.add("h1", page.report.title);
  page.add("p",
           QObject::tr("Ranking of geological interpretations. Stratarank %1, %2.")
               .arg(program_version(), QDate::currentDate().toString(Qt::ISODate)),
           "caption");
  if (language_in_use() != languages.front().code) {
    page.add("p",
             QObject::tr("This wording was translated from English by a model. Settings have their "
                         "names in the study file."),
             "caption");
  }
  add_verdict(page, study, outcome);
  const ResultMaps maps = result_maps(plan, outcome, 0);
  add_fit(page, plan, outcome, maps);
  page.add("h2", QObject::tr("How firm the ranking is"));
  add_sensitivity(page, outcome.ranking.overall);
  add_well_network(page, outcome.ranking.overall, study.site.head_unit_m);
  if (outcome.advice) page.add_figure(drilling_figure(plan, *outcome.advice));
  page.add("h2", QObject::tr("Interpretations"));
  for (int index = 0; index < std::ssize(plan.candidates); ++index)
    add_interpretation(page, plan, maps, index);
  page.add("h2", QObject::tr("Site and wells"));
  page.add_figure(site_figure(study));
  add_wells(page, study, outcome);
  page.add("h2", QObject::tr("Settings"));
  add_settings(page, plan, outcome);
  page.add("h2", QObject::tr("Appendix: the paper's score"));
  add_paper_scores(page, outcome.ranking.overall);
  return page.report;
}

}  // namespace stratarank::ui
