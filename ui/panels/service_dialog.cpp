#include "panels/service_dialog.h"

#include "report/wording.h"
#include "theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

#include <magic_enum/magic_enum.hpp>

namespace stratarank::ui {

ServiceDialog::ServiceDialog(Document& document,
                             const std::vector<std::pair<Service, QString>>& services,
                             QWidget* parent)
    : QDialog(parent),
      document_(document),
      form_(new QWidget),
      rows_(new QFormLayout(form_)),
      services_(new QComboBox),
      address_(new QLineEdit),
      model_(new QLineEdit),
      key_(new QLineEdit),
      summary_(make_label()),
      report_(make_label()),
      progress_(new QProgressBar),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Close)),
      stop_button_(buttons_->addButton(tr("Stop"), QDialogButtonBox::ActionRole)) {
  for (const auto& [kind, name] : services) services_->addItem(name, std::to_underlying(kind));
  key_->setEchoMode(QLineEdit::Password);
  key_->setPlaceholderText(tr("never saved; from the environment if empty"));
  rows_->setContentsMargins({});
  for (const auto& [label, row] : {std::pair<QString, QWidget*>{tr("Service"), services_},
                                   {tr("Address"), address_},
                                   {tr("Model"), model_},
                                   {tr("Key"), key_}}) {
    row->setAccessibleName(label);
    rows_->addRow(label, row);
  }
  progress_->setAccessibleName(tr("Progress of the present task"));
  summary_->setObjectName("summary");
  report_->setObjectName("report");
  auto* column = new QVBoxLayout(this);
  for (auto* widget : std::array<QWidget*, 4>{form_, summary_, progress_, report_})
    column->addWidget(widget);
  column->addStretch();
  column->addWidget(buttons_);
  setMinimumSize(38 * fontMetrics().height(), 22 * fontMetrics().height());

  show_service();
  set_busy(false);
  connect(services_, &QComboBox::currentIndexChanged, this, &ServiceDialog::show_service);
  // A key that was typed for one address must not follow the user to another.
  connect(address_, &QLineEdit::textChanged, key_, &QLineEdit::clear);
  for (auto* line : {address_, model_, key_})
    connect(line, &QLineEdit::textChanged, this, &ServiceDialog::refresh);
  connect(&document, &Document::edited, this, &ServiceDialog::refresh);
  connect(&document, &Document::understood, this, &ServiceDialog::refresh);
  connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(this, &QDialog::rejected, stop_button_, &QPushButton::click);
  connect(stop_button_, &QPushButton::clicked, this, [this] {
    stop_.request_stop();
    report_->setText(tr("Stopping…"));
  });
}

ServiceDialog::~ServiceDialog() {
  stop_.request_stop();
  abandon_.request_stop();
}

void ServiceDialog::open_for(const std::string& interpretation) {
  if (!is_busy_) {
    name_ = interpretation;
    report_->clear();
  }
  show();
  raise();
  refresh();
}

Service ServiceDialog::service() const {
  return static_cast<Service>(services_->currentData().toInt());
}

QString ServiceDialog::setting_name(const char* part) const {
  return QString("services/%1/%2").arg(qt(magic_enum::enum_name(service())), part);
}

void ServiceDialog::show_service() {
  key_->clear();
  address_->setText(
      QSettings().value(setting_name("address"), qt(usual_address(service()))).toString());
  model_->setText(QSettings().value(setting_name("model")).toString());
  refresh();
}

void ServiceDialog::refresh() {
  preparer_.forget();
  for (auto* button : senders_) button->setEnabled(false);
  if (is_busy_ || !isVisible() || !document_.is_understood()) return;
  const auto understanding = document_.understanding();
  const auto interpretation = understanding->study.find_interpretation(name_);
  if (!interpretation)
    return explain(understanding->study.site.outline.empty() ? understanding->problems
                                                             : interpretation.error());
  const auto endpoint = choose_endpoint(service(), address_->text().toStdString(),
                                        model_->text().toStdString(), key_->text().toStdString());
  if (!endpoint) return explain(endpoint.error());
  prepare(choice_.emplace(*endpoint, understanding, **interpretation));
}

void ServiceDialog::offer(const QString& what) {
  summary_->setText(what);
  for (auto* button : senders_) button->setEnabled(true);
}

void ServiceDialog::explain(const Problems& problems) {
  summary_->setText(text_of(problems.front(), document_.file()));
}

QPushButton* ServiceDialog::add_sender(const QString& name,
                                       const std::function<void(const Choice&)>& send) {
  auto* button = senders_.emplace_back(buttons_->addButton(name, QDialogButtonBox::ActionRole));
  button->setAutoDefault(false);  // Enter in a row must not spend money
  connect(button, &QPushButton::clicked, this, [this, send] { send(*choice_); });
  return button;
}

void ServiceDialog::set_busy(bool is_busy) {
  is_busy_ = is_busy;
  form_->setEnabled(!is_busy);
  stop_button_->setEnabled(is_busy);
  progress_->setVisible(is_busy);
  progress_->setRange(0, 0);
  refresh();
}

void ServiceDialog::start(const QString& undo_name, const Work& work) {
  QSettings().setValue(setting_name("address"), qt(choice_->endpoint.address));
  QSettings().setValue(setting_name("model"), qt(choice_->endpoint.model));
  report_->clear();
  set_busy(true);
  stop_ = {};
  const Job job{stop_.get_token(), [this](const Progress& progress) {
                  QMetaObject::invokeMethod(this, [this, progress] {
                    progress_->setRange(0, progress.total);
                    progress_->setValue(progress.done);
                    progress_->setFormat(text_of(progress.task) + ": %p%");
                  });
                }};
  worker_.run(
      [work, job, abandon = abandon_.get_token()] { return work(job, abandon); },
      [this, undo_name, interpretation = choice_->interpretation](const Result<Answer>& answer) {
        if (answer) {
          finish(undo_name, interpretation, *answer);
        } else {
          report_->setText(stop_.stop_requested()
                               ? tr("Stopped.")
                               : text_of(answer.error().front(), document_.file()));
        }
        set_busy(false);
      });
}

void ServiceDialog::finish(const QString& undo_name, const Interpretation& interpretation,
                           const Answer& answer) {
  report_->setText(answer.report);
  document_.edit(undo_name, [&](Node& root) {
    if (Node* table = table_of(root, interpretation)) return answer.edit(*table);
    report_->setText(tr("“%1” was changed meanwhile, so the study is left as it is.")
                         .arg(qt(interpretation.name)));
  });
  document_.understand();  // files may have changed, even if the document has not
}

}  // namespace stratarank::ui
