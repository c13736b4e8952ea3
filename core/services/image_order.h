#pragma once

#include "base/job.h"
#include "services/endpoint.h"
#include "sources/drawn_images.h"

namespace stratarank {

inline constexpr int usual_image_count = 20;
inline constexpr int most_image_count = 1000;

/// The images that one service and model draw for one text and outline. Making this sends nothing
/// and writes nothing, and finds the images that were bought before.
class ImageOrder {
 public:
  /// Throws BadInput if there is nothing to draw, or nowhere to keep it.
  ImageOrder(Endpoint endpoint, const Study& study, const Interpretation& interpretation);

  [[nodiscard]] const std::string& prompt() const { return prompt_; }
  [[nodiscard]] const Gallery& gallery() const { return gallery_; }
  /// One for each image that is missing, not counting retries.
  [[nodiscard]] int requests_for(int image_count) const;

  /// Sends so many requests and no more, and stores each image as it arrives. Gives the reason for
  /// each that brought nothing to keep, and throws ServiceFailure after three of those in a row.
  /// A stop waits for the image under way; `abandon` does not.
  std::vector<Message> buy(int requests, const Job& job, const std::stop_token& abandon = {});

  /// Makes these images the source of an interpretation's table, if enough of them are kept.
  void apply_to(Node& interpretation, const std::filesystem::path& study_file) const;

 private:
  [[nodiscard]] std::expected<void, Message> keep(const std::string& bytes, int number);

  Endpoint endpoint_;
  Site site_;
  std::string text_;
  std::string prompt_;
  std::filesystem::path folder_;  ///< named by the program, so that no study can direct a write
  Gallery gallery_;
};

}  // namespace stratarank
