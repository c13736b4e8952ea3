#include "services/image_order.h"

#include "base/files.h"
#include "base/text.h"
#include "services/image_requests.h"
#include "services/prompts.h"
#include "sources/saved_scene.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

constexpr int most_failures_in_a_row = 3;

std::string drawer_of(const Endpoint& endpoint) {
  return std::string(
      trimmed(fmt::format("{} {}", magic_enum::enum_name(endpoint.service), endpoint.model)));
}

/// The ground that the whole square picture covers.
Extent picture_extent(const Site& site) {
  const Extent window = site_window(site);
  const Point half{site.extent.width() / window.width() / 2,
                   site.extent.height() / window.height() / 2};
  return {site.extent.centre() - half, site.extent.centre() + half};
}

/// A service cannot know where the features that a text names lie, so it is told.
std::string prompt_for(const std::string& text, const Site& site) {
  std::string prompt =
      prompts().text_at(site.view == View::map ? "draw_map" : "draw_section") + text + '\n';
  const Grid percent{picture_extent(site), 100, 100};
  for (const auto& feature : site.features) {
    if (!lower_case(text).contains(lower_case(feature.name))) continue;
    const Extent box = bounds(feature.shapes);
    const int first = percent.index_at({box.low.x, box.high.y});
    const int last = percent.index_at({box.high.x, box.low.y});
    prompt += fmt::format("{} spans {}% to {}% from the left, and {}% to {}% from the top.\n",
                          feature.name, first % 100, last % 100 + 1, first / 100, last / 100 + 1);
  }
  return prompt + prompts().text_at("draw_rules");
}

std::string outline_png(const Site& site, int side) {
  const Domain inside = pixels_inside({picture_extent(site), side, side}, site);
  const ScratchFolder scratch;
  const auto file = scratch.path() / "outline.png";
  write_png(file, inside.grid(), inside.spread(Field::Ones(inside.size()), 0), {0, 1});
  return or_throw(read_bytes(file));
}

fs::path folder_for(const Endpoint& endpoint, const Site& site,
                    const Interpretation& interpretation) {
  const auto words = single_spaced(interpretation.text);
  if (words.empty()) throw BadInput({{{"'{}' has no text to draw.", interpretation.name}}});
  const Fingerprint print(drawer_of(endpoint), words, outline_print(site));
  return fs::path(drawn_images_folder) /
         fmt::format("{}-{:.10}", magic_enum::enum_name(endpoint.service), print.hex());
}

fs::path folder_of(const fs::path& study_file) {
  return fs::absolute(study_file).lexically_normal().parent_path();
}

fs::path beside_study(const Study& study, const fs::path& folder) {
  auto full = folder_of(study.file) / folder;
  if (fs::is_symlink(full) || fs::is_symlink(full.parent_path()))
    throw BadInput(
        {{"Images are not written through a link, which could lead out of the study's folder.",
          full}});
  return full;
}

/// By the file's first bytes; empty for any other kind.
std::string_view extension_for(std::string_view bytes) {
  return bytes.starts_with("\x89PNG")    ? ".png"
         : bytes.starts_with("\xff\xd8") ? ".jpg"
         : bytes.starts_with("RIFF")     ? ".webp"
                                         : "";
}

}  // namespace

ImageOrder::ImageOrder(Endpoint endpoint, const Study& study, const Interpretation& interpretation)
    : endpoint_(std::move(endpoint)),
      site_(study.site),
      text_(interpretation.text),
      prompt_(prompt_for(text_, site_)),
      folder_(beside_study(study, folder_for(endpoint_, site_, interpretation))),
      gallery_(folder_, site_, interpretation.struck) {}

int ImageOrder::requests_for(int image_count) const {
  return std::max(0, image_count - gallery_.kept_count());
}

std::expected<void, Message> ImageOrder::keep(const std::string& bytes, int number) {
  if (extension_for(bytes).empty())
    return std::unexpected(Message("The reply is not a PNG, JPEG or WebP image."));
  // With a hash in the name, an image that was struck in one folder strikes none in another.
  const auto file = folder_ / fmt::format("{:04}-{:.6}{}", number, Fingerprint(bytes).hex(),
                                          extension_for(bytes));
  write_text(file, bytes);
  const auto verdict = gallery_.add(file);
  if (verdict == DrawnImage::Verdict::kept) return {};
  return std::unexpected(
      Message("{} is rejected: {}.", file.filename().string(), magic_enum::enum_name(verdict)));
}

std::vector<Message> ImageOrder::buy(int requests, const Job& job, const std::stop_token& abandon) {
  if (requests == 0) return {};
  // Written first, so that a folder that cannot be written is found before anything is paid for.
  write_text(folder_ / drawing_record,
             format_toml(Node::table({{"text", Node::of_text(text_)},
                                      {"drawn_by", Node::of_text(drawer_of(endpoint_))},
                                      {"prompt", Node::of_text(prompt_)},
                                      {"outline", Node::of_text(outline_print(site_))}})));
  ImageRequest request{prompt_, outline_png(site_, picture_side(endpoint_.service))};
  for (const auto& image : gallery_.images()) {
    const auto number = to_number(image.file.filename().string().substr(0, 4));
    request.seed =
        std::max(request.seed, static_cast<int>(std::clamp(number.value_or(0), 0.0, 9999.0)));
  }
  std::vector<Message> failures;
  for (int done = 0, in_a_row = 0; done < requests; ++done) {
    job.report({"Drawing images", done, requests});
    ++request.seed;
    const auto kept =
        request_image(endpoint_, request, job, abandon).and_then([&](const std::string& bytes) {
          return keep(bytes, request.seed);
        });
    in_a_row = kept ? 0 : in_a_row + 1;
    if (!kept) failures.push_back(kept.error());
    if (in_a_row == most_failures_in_a_row)
      throw ServiceFailure({"Stopped after {} requests in a row that brought nothing to keep. {}",
                            in_a_row, kept.error()});
  }
  job.report({"Drawing images", requests, requests});
  return failures;
}

void ImageOrder::apply_to(Node& interpretation, const fs::path& study_file) const {
  if (gallery_.kept_count() < fewest_drawn_images) return;
  interpretation.set(
      "drawn_images",
      Node::of_text(folder_.lexically_proximate(folder_of(study_file)).generic_string()));
}

}  // namespace stratarank
