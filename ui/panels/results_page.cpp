#include "panels/results_page.h"

#include "report/charts.h"
#include "report/wording.h"
#include "theme.h"

#include <QComboBox>
#include <QSplitter>
#include <QVBoxLayout>

namespace stratarank::ui {
namespace {

QWidget* stacked(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* pane = new QWidget;
  auto* column = new QVBoxLayout(pane);
  column->setContentsMargins({});
  column->setSpacing(spacing);
  for (auto* widget : widgets) column->addWidget(widget);
  return pane;
}

}  // namespace

ResultsPage::ResultsPage(Runner& runner)
    : runner_(runner),
      headline_(make_label({}, Emphasis::title)),
      reasons_(make_label()),
      notice_(make_label({}, Emphasis::heading)),
      cases_(new QComboBox),
      bars_(new FigureView(tr("Ranking"), FigureView::Height::fixed)),
      maps_(new MapView(tr("Inferred fields"))),
      key_(new FigureView(tr("Key to the maps"), FigureView::Height::fixed)),
      plots_(new FigureView(tr("Cross-plots"))),
      spread_(new FigureView(tr("Distributions over the cases"))),
      views_(new QSplitter),
      tabs_(new ResultTabs(views_)) {
  headline_->setObjectName("headline");
  notice_->setObjectName("notice");
  reasons_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  reasons_->setFocusPolicy(Qt::StrongFocus);
  cases_->setAccessibleName(tr("Case"));
  auto* words = new QVBoxLayout;
  for (auto* widget : std::to_array<QWidget*>({notice_, headline_, reasons_}))
    words->addWidget(widget);
  words->addWidget(cases_, 0, Qt::AlignLeft);
  words->addStretch();
  auto* top = new QHBoxLayout;
  top->setSpacing(18);
  top->addLayout(words, 5);
  top->addWidget(bars_, 4, Qt::AlignTop);

  views_->setObjectName("results");
  views_->addWidget(stacked({maps_, key_}, 0));
  views_->addWidget(stacked({plots_, spread_}, 4));
  views_->setSizes({6000, 4000});
  auto* column = new QVBoxLayout(this);
  column->addLayout(top);
  column->addWidget(tabs_, 1);

  connect(&runner, &Runner::found, this, &ResultsPage::show_findings);
  connect(&runner, &Runner::staleness_changed, this, &ResultsPage::show_verdict);
  connect(&runner, &Runner::staleness_changed, this, &ResultsPage::show_maps);
  connect(cases_, &QComboBox::activated, this, &ResultsPage::show_case);
  connect(maps_, &MapView::well_picked, this, &ResultsPage::well_picked);
  connect(plots_, &FigureView::well_picked, this, &ResultsPage::well_picked);
  show_findings();
}

int ResultsPage::case_number() const { return std::max(0, cases_->currentIndex() - 1); }

void ResultsPage::pick(int well) {
  picked_ = well;
  maps_->pick(well);
  const auto findings = runner_.findings();
  plots_->show_figure(findings
                          ? cross_plots(findings->plan->study, findings->outcome, case_number(),
                                        fields_ ? std::span(fields_->refined_heads)
                                                : std::span<const Eigen::VectorXd>(),
                                        well)
                          : Figure{});
}

void ResultsPage::show_findings() {
  const auto findings = runner_.findings();
  const bool has_cases = findings && findings->outcome.ranking.cases.size() > 1;
  cases_->clear();
  cases_->setVisible(has_cases);
  spread_->setVisible(has_cases);
  if (has_cases) {
    const Ranking& ranking = findings->outcome.ranking;
    cases_->addItem(tr("All %1 cases (maps of the first)").arg(ranking.cases.size()));
    for (const auto& each : ranking.cases) cases_->addItem(tr("Case %1").arg(qt(each.name)));
    spread_->show_figure(distributions(ranking, findings->plan->study.site.head_unit_m));
  }
  show_case();
}

void ResultsPage::show_case() {
  show_verdict();
  fields_.reset();
  show_maps();
  mapper_.forget();
  const auto findings = runner_.findings();
  if (!findings || !findings->outcome.is_final()) return;
  mapper_.run(
      [findings, number = case_number()] {
        return std::make_shared<const ResultMaps>(
            result_maps(*findings->plan, findings->outcome, number));
      },
      [this](Result<std::shared_ptr<const ResultMaps>> maps) {
        if (maps) fields_ = std::move(*maps);
        show_maps();
      });
}

void ResultsPage::show_verdict() {
  const auto findings = runner_.findings();
  const bool is_stale = runner_.ranking_is_stale();
  notice_->setVisible(is_stale || (findings && !findings->outcome.is_final()));
  notice_->setText(
      is_stale ? tr("⚠ Out of date: the study has changed. Run does only what the change needs.")
      : findings && findings->outcome.stage == Outcome::Stage::glimpse
          ? tr("Provisional: from a coarse grid and small ensembles. The weights will change.")
          : tr("Provisional: the claims and the maps follow once the networks are trained."));
  headline_->setEnabled(!is_stale);
  if (!findings) {
    headline_->setText(tr("No results yet"));
    reasons_->setText(tr("Set up the site, write the interpretations, and press Run."));
    bars_->show_figure({});
    return tabs_->show_ranking(nullptr, nullptr);
  }
  const Ranking& all = findings->outcome.ranking;
  const CaseRanking& ranking = cases_->currentIndex() > 0 ? all.cases[case_number()] : all.overall;
  QStringList lines;
  for (const auto& reason : ranking.reasons) lines << text_of(reason);
  headline_->setText(headline(ranking));
  reasons_->setText(lines.join(' ') + ' ' + text_of(meaning_of_weights()));
  tabs_->show_ranking(findings.get(), &ranking);
  bars_->show_figure(
      ranking_bars(ranking, findings->plan->study.site.head_unit_m, runner_.stale()));
  QStringList weights;
  for (const auto& each : ranking.standings)
    weights << tr("%1: %2").arg(qt(each.name), number(each.weight, 'f', 2));
  bars_->setAccessibleDescription(weights.join('\n'));
}

void ResultsPage::show_maps() {
  const auto findings = runner_.findings();
  pick(picked_);
  tabs_->show_posteriors(findings ? findings->plan : nullptr, fields_);
  key_->show_figure(fields_ ? field_key(findings->plan->study, *fields_) : Figure{});
  if (!fields_) return maps_->show_panels({}, {}, {{0, 0}, {1, 1}});
  auto panels = fields_->fields;
  for (auto& panel : panels) {
    if (!runner_.stale().contains(panel.title)) continue;
    panel.title = tr("%1 (out of date)").arg(panel.title);
    const QImage opacity = panel.image.convertToFormat(QImage::Format_Alpha8);
    panel.image = panel.image.convertToFormat(QImage::Format_Grayscale8);
    panel.image.setAlphaChannel(opacity);
  }
  maps_->show_panels(std::move(panels), findings->plan->study.site,
                     findings->plan->study.site.extent);
}

}  // namespace stratarank::ui
