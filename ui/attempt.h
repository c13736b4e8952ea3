#pragma once

#include "base/problem.h"

namespace stratarank::ui {

/// The value of `work`, or what it threw. No exception may pass through Qt's event loop.
template <class Work>
[[nodiscard]] Result<std::invoke_result_t<Work>> attempt(const Work& work) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
      work();
      return {};
    } else {
      return work();
    }
  } catch (const BadInput& error) {
    return std::unexpected(error.problems());
  } catch (const std::exception& error) {
    return refuse(message_of(error));
  }
}

}  // namespace stratarank::ui
