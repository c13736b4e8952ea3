#include "panels/drawing_dialog.h"

#include "report/wording.h"
#include "services/image_order.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace stratarank::ui {

DrawingDialog::DrawingDialog(Document& document, QWidget* parent)
    : ServiceDialog(document,
                    {{Service::openai, tr("OpenAI-style")},
                     {Service::gemini, "Gemini"},
                     {Service::automatic1111, tr("AUTOMATIC1111-style")}},
                    parent),
      count_(new QSpinBox),
      prompt_(new QPlainTextEdit),
      send_(add_sender(tr("Send"), [this](const Choice&) { send(); })) {
  setWindowTitle(tr("Draw images"));
  count_->setRange(fewest_drawn_images, most_image_count);
  count_->setValue(usual_image_count);
  count_->setAccessibleName(tr("Images in all"));
  prompt_->setReadOnly(true);
  prompt_->setAccessibleName(tr("Prompt"));
  rows().addRow(count_->accessibleName(), count_);
  rows().addRow(prompt_->accessibleName(), prompt_);
  connect(count_, &QSpinBox::valueChanged, this, [this] { refresh(); });
}

void DrawingDialog::prepare(const Choice& choice) {
  if (!document().has_file())
    return explain({{"Save the study first, so that its images can be kept beside it."}});
  preparer().run(
      [choice] {
        return std::make_shared<ImageOrder>(choice.endpoint, choice.understanding->study,
                                            choice.interpretation);
      },
      [this, choice](const Result<std::shared_ptr<ImageOrder>>& order) {
        if (!order) return explain(order.error());
        order_ = *order;
        const int requests = order_->requests_for(count_->value());
        prompt_->setPlainText(qt(order_->prompt()));
        send_->setText(requests == 0   ? tr("Use these images")
                       : requests == 1 ? tr("Send 1 request")
                                       : tr("Send %1 requests").arg(requests));
        offer(tr("“%1” has %2 usable images from this model. Each further one is a request to %3, "
                 "with the outline "
                 "and the prompt, and may cost money.")
                  .arg(qt(choice.interpretation.name),
                       QString::number(order_->gallery().kept_count()),
                       qt(choice.endpoint.address)));
      });
}

void DrawingDialog::send() {
  start(tr("Draw images"), [this, order = order_, count = count_->value()](
                               const Job& job, const std::stop_token& abandon) {
    QStringList report;
    // What was paid for before a stop or a failure is used all the same.
    try {
      if (const auto failures = order->buy(order->requests_for(count), job, abandon);
          !failures.empty())
        report << tr("Requests that brought nothing to keep: %1. The last: %2")
                      .arg(failures.size())
                      .arg(text_of(failures.back()));
    } catch (const ServiceFailure& failure) {
      report << text_of(failure.message());
    } catch (const Stopped&) {
      report << tr("Stopped.");
    }
    report << tr("%1 of %2 images are here.").arg(order->gallery().kept_count()).arg(count);
    return Answer{report.join('\n'),
                  [this, order](Node& table) { order->apply_to(table, document().file()); }};
  });
}

}  // namespace stratarank::ui
