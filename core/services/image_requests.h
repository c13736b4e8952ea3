#pragma once

#include "base/job.h"
#include "services/endpoint.h"

// What each image service is sent, and how its reply is read.
namespace stratarank {

/// The side, in pixels, of the square picture that a service is sent and is asked for.
[[nodiscard]] int picture_side(Service service);

struct ImageRequest {
  std::string prompt;
  std::string outline_png;  ///< white inside the outline, and black outside
  int seed = 0;             ///< for the service that takes one
};

/// The bytes of one image file, or why the service gave none. Any fault that would also meet the
/// next request throws ServiceFailure. See `post` for `abandon`.
[[nodiscard]] std::expected<std::string, Message> request_image(const Endpoint& endpoint,
                                                                const ImageRequest& request,
                                                                const Job& job,
                                                                const std::stop_token& abandon);

}  // namespace stratarank
