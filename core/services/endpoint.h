#pragma once

#include "base/problem.h"

#include <chrono>

namespace stratarank {

/// The kinds of interface: one for language, and three for images.
enum class Service { chat, openai, gemini, automatic1111 };

/// A service as the user chose it. No part of it is ever taken from a study.
struct Endpoint {
  Service service = Service::chat;
  std::string address;  ///< with no slash at the end
  std::string model;
  std::string key;
  bool is_local = false;
  std::chrono::milliseconds first_wait{1000};  ///< before a retry; it doubles with each

  /// Text from the service, fit to show or to keep.
  [[nodiscard]] std::string without_key(const std::string& text) const;
};

[[nodiscard]] std::string usual_address(Service service);

/// An empty address is the usual one. With no typed key, it is `STRATARANK_API_KEY`, or else a
/// provider's own variable if the address is that provider's.
[[nodiscard]] Result<Endpoint> choose_endpoint(Service service, const std::string& address,
                                               const std::string& model,
                                               const std::string& typed_key = {});

/// A service could not be reached, refused, or gave nothing of use. The message holds no key.
struct ServiceFailure : Failure {
  explicit ServiceFailure(Message cause, int http_status = 0, std::string error_code = {})
      : Failure(std::move(cause)), status(http_status), code(std::move(error_code)) {}

  int status;
  std::string code;
};

/// The service works, but its model refused or gave an answer that cannot be used.
struct UnusableAnswer : ServiceFailure {
  using ServiceFailure::ServiceFailure;
};

}  // namespace stratarank
