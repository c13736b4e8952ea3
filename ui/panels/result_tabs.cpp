#include "panels/result_tabs.h"

#include "report/scrutiny.h"
#include "report/wording.h"
#include "theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSplitter>
#include <QTextBrowser>

namespace stratarank::ui {
namespace {

QTextBrowser* make_browser(const QString& name) {
  auto* browser = new QTextBrowser;
  browser->setAccessibleName(name);
  browser->setOpenLinks(false);
  browser->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  browser->document()->setDocumentMargin(10);
  return browser;
}

void show_page(QTextBrowser& browser, const Page& page) {
  const Ink ink = ink_of(browser);
  browser.document()->setDefaultStyleSheet(
      QString(
          "h3 { margin-top: 12px; margin-bottom: 4px; } .caption { color: %1; margin-top: 2px; } "
          "table { border-collapse: collapse; } td, th { border-bottom: 1px solid %2; }")
          .arg(ink.faint().name(), ink.rule().name()));
  browser.setHtml(page.report.body);
}

}  // namespace

ResultTabs::ResultTabs(QWidget* fit)
    : spreads_(new FigureView(tr("Spread of the fields"))),
      whose_(new QComboBox),
      realisations_(new FigureView(tr("Realisations that honour the heads"))),
      sensitivity_(make_browser(tr("Sensitivity"))),
      network_(make_browser(tr("Well network"))),
      next_well_(new FigureView(tr("Where one more well would help"))) {
  setAccessibleName(tr("Views of the result"));
  setDocumentMode(true);
  auto* drawn = new QWidget;
  auto* column = new QVBoxLayout(drawn);
  auto* choice = new QFormLayout;
  whose_->setAccessibleName(tr("Interpretation"));
  choice->addRow(tr("Realisations that honour the heads:"), whose_);
  column->setContentsMargins(4, 4, 0, 0);
  column->addLayout(choice);
  column->addWidget(realisations_);
  const auto side_by_side = [](const char* name, QWidget* left, QWidget* right) {
    auto* splitter = new QSplitter;
    splitter->setObjectName(name);  // under which its layout is remembered
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({5500, 4500});
    return splitter;
  };
  addTab(fit, tr("Fit"));
  addTab(side_by_side("uncertainty", spreads_, drawn), tr("Uncertainty"));
  addTab(sensitivity_, tr("Sensitivity"));
  addTab(side_by_side("wells", network_, next_well_), tr("Wells"));
  connect(whose_, &QComboBox::activated, this, &ResultTabs::show_realisations);
}

void ResultTabs::show_ranking(const Findings* findings, const CaseRanking* ranking) {
  Page sensitivity;
  Page network;
  if (findings != nullptr) {
    add_sensitivity(sensitivity, *ranking);
    add_well_network(network, *ranking, findings->plan->study.site.head_unit_m);
  }
  show_page(*sensitivity_, sensitivity);
  show_page(*network_, network);
  const bool has_advice = findings != nullptr && findings->outcome.advice;
  next_well_->show_figure(has_advice ? drilling_figure(*findings->plan, *findings->outcome.advice)
                                     : Figure{});
  next_well_->setToolTip(next_well_->figure().caption);
}

void ResultTabs::show_posteriors(std::shared_ptr<const Plan> plan,
                                 std::shared_ptr<const ResultMaps> maps) {
  plan_ = std::move(plan);
  maps_ = std::move(maps);
  whose_->clear();
  spreads_->show_figure(maps_ ? spread_figure(plan_->study, *maps_, 0, maps_->spreads.size())
                              : Figure{});
  for (std::size_t i = 0; maps_ && i < maps_->spreads.size(); ++i)
    whose_->addItem(maps_->spreads[i].title);
  show_realisations();
}

void ResultTabs::show_realisations() {
  realisations_->show_figure(maps_ ? posterior_figure(plan_->study, *maps_, whose_->currentIndex())
                                   : Figure{});
}

}  // namespace stratarank::ui
