#include "report/scrutiny.h"

#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {
namespace {

QString weight_text(double weight) { return number(weight, 'f', 2); }

QStringList with_names(QStringList header, const CaseRanking& ranking) {
  for (const auto& each : ranking.standings) header << qt(each.name);
  return header;
}

QStringList with_weights(QStringList row, const Eigen::VectorXd& weights) {
  for (const double weight : weights) row << weight_text(weight);
  return row;
}

QString finding(const VariationResult& result) {
  if (result.kind == Variation::Kind::wording)
    return result.weight ? QObject::tr("rank %1").arg(result.rank) : QObject::tr("not read");
  if (result.support == Support::untested) return QObject::tr("untested");
  return result.support == Support::supported ? QObject::tr("supported")
                                              : QObject::tr("contradicted");
}

/// False if there are none of the kind.
bool add_variations(Page& page, const CaseRanking& ranking, Variation::Kind kind,
                    const QString& title, const QStringList& header) {
  Rows rows{header};
  for (const auto& each : ranking.standings) {
    QString name = QString("%1 (%2)").arg(qt(each.name), weight_text(each.weight));
    for (const auto& result : each.variations) {
      if (result.kind != kind) continue;
      rows.push_back({std::exchange(name, {}), text_of(result.what), finding(result),
                      result.weight.transform(weight_text).value_or("–")});
    }
  }
  if (rows.size() == 1) return false;
  page.add("h3", title);
  page.add_table(rows, 3);
  return true;
}

void add_weights_under(Page& page, const CaseRanking& ranking, const QString& heading,
                       const std::vector<WeightsUnder>& settings, const auto& label_of) {
  Rows rows{with_names({heading, QObject::tr("Support")}, ranking)};
  for (const auto& each : settings)
    rows.push_back(with_weights({label_of(each.setting), percent(each.support)}, each.weights));
  page.add_table(rows, 1);
}

void add_errors(Page& page, const CaseRanking& ranking, double head_unit_m) {
  page.add("h3", QObject::tr("Errors in head (%1)").arg(length_unit(head_unit_m)));
  Rows rows{{"", QObject::tr("Fitted"), QObject::tr("One well held out"),
             QObject::tr("A block held out")}};
  for (const auto& each : ranking.standings)
    rows.push_back({qt(each.name), number(each.fitted_rmse), number(each.held_out_rmse),
                    number(each.block_rmse)});
  if (ranking.kriging_rmse && ranking.kriging_block_rmse)
    rows.push_back({QObject::tr("Kriging"), "", number(*ranking.kriging_rmse),
                    number(*ranking.kriging_block_rmse)});
  page.add_table(rows, 1);
  page.add("p",
           QObject::tr("Root mean squares. Close wells flatter the error of one held out, so whole "
                       "blocks of neighbours are held out too."),
           "caption");
}

void add_drivers(Page& page, const CaseRanking& ranking) {
  constexpr std::size_t most_shown = 8;
  Rows rows{with_names({QObject::tr("Without"), QObject::tr("Influence")}, ranking)};
  for (const auto& role : ranking.roles) {
    if (role.is_unexplained) {
      rows.push_back(with_weights({qt(role.name), QObject::tr("⚠ unexplained, set aside")},
                                  role.weights_without));
    } else if (rows.size() <= most_shown && ranking.standings.size() > 1) {
      rows.push_back(with_weights(
          {qt(role.name), with_decimal_mark(QString::asprintf("%+.2f", role.influence))},
          role.weights_without));
    }
  }
  if (rows.size() == 1) return;
  page.add("h3", QObject::tr("The wells that drive the ranking"));
  page.add_table(rows, 1);
  page.add(
      "p",
      QObject::tr("The weights without each well. Its influence is what it adds to the log odds "
                  "of the leader over the runner-up."),
      "caption");
}

void add_power(Page& page, const CaseRanking& ranking) {
  const Calibration& trials = ranking.calibration;
  if (trials.trials == 0) return;
  page.add("h3", QObject::tr("What these wells can tell"));
  page.add(
      "p",
      QObject::tr("In %1 simulated trials, these wells put the true interpretation first %2 of the "
                  "time, and give it a weight of at least %3 in %4. Half of the trials have "
                  "heterogeneity that no text mentions.")
          .arg(trials.trials)
          .arg(percent(trials.right_share()), number(clear_weight), percent(trials.clear_share)));
  Rows rows{with_names({QObject::tr("Truth ↓, first →")}, ranking)};
  for (const auto& [truth, each] : std::views::enumerate(ranking.standings)) {
    rows.push_back({qt(each.name)});
    for (const double share : trials.wins.row(truth)) rows.back() << percent(share);
  }
  page.add_table(rows, 1);
}

}  // namespace

void add_sensitivity(Page& page, const CaseRanking& ranking) {
  const QString whose = QObject::tr("Interpretation (weight)");
  if (add_variations(page, ranking, Variation::Kind::claim,
                     QObject::tr("Each claim, dropped in turn"),
                     {whose, QObject::tr("Claim"), QObject::tr("By these wells"),
                      QObject::tr("Weight without")})) {
    page.add("p",
             QObject::tr("A claim is supported or contradicted if it changes the odds on its "
                         "interpretation threefold, and the same way in every resampling."),
             "caption");
  }
  add_variations(page, ranking, Variation::Kind::wording, QObject::tr("Other wordings"),
                 {whose, QObject::tr("Wording"), "", QObject::tr("Weight")});
  page.add("h3", QObject::tr("Weights under other assumptions"));
  add_weights_under(page, ranking, QObject::tr("Model error"), ranking.by_floor, [](double floor) {
    return QObject::tr("%1% of the spread of heads").arg(number(100 * floor));
  });
  page.add("p", {}, "caption");
  add_weights_under(page, ranking, QObject::tr("Range of conductivity"), ranking.by_contrast,
                    [](double factor) {
                      return factor == 1 ? QObject::tr("as read")
                                         : QObject::tr("%1 times the decades").arg(number(factor));
                    });
  page.add("p",
           QObject::tr("Support is the share that the heads give each value. A clear lead holds "
                       "wherever that is 5% or more."),
           "caption");
}

void add_well_network(Page& page, const CaseRanking& ranking, double head_unit_m) {
  add_errors(page, ranking, head_unit_m);
  add_drivers(page, ranking);
  add_power(page, ranking);
}

}  // namespace stratarank::ui
