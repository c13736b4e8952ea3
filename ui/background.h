#pragma once

#include "attempt.h"

#include <QObject>
#include <QThreadPool>

namespace stratarank::ui {

/// Does work on a thread of its own, one piece at a time, and hands results to the window's thread.
class Background : public QObject {
 public:
  enum class Keep { all, latest };

  explicit Background(Keep keep = Keep::latest) : keep_(keep) { pool_.setMaxThreadCount(1); }
  ~Background() override {
    if (keep_ == Keep::latest) pool_.clear();
    pool_.waitForDone();
  }

  /// `deliver` gets a Result: the value of `work`, or what it threw.
  template <class Work, class Deliver>
  void run(Work work, Deliver deliver) {
    if (keep_ == Keep::latest) pool_.clear();
    pool_.start([this, number = ++started_, work = std::move(work), deliver = std::move(deliver)] {
      auto result = std::make_shared<Result<std::invoke_result_t<Work>>>(attempt(work));
      QMetaObject::invokeMethod(this, [this, number, result, deliver] {
        if (keep_ == Keep::all || number == started_) deliver(std::move(*result));
      });
    });
  }

  /// Makes sure that no earlier result is delivered.
  void forget() { ++started_; }

 private:
  Keep keep_;
  int started_ = 0;
  QThreadPool pool_;
};

}  // namespace stratarank::ui
