#include "services/image_requests.h"

#include "base/text.h"
#include "services/http.h"
#include "services/prompts.h"

#include <cpl_conv.h>
#include <cpl_string.h>

namespace stratarank {
namespace {

std::string to_base64(const std::string& bytes) {
  const std::unique_ptr<char, decltype(&VSIFree)> text(
      CPLBase64Encode(static_cast<int>(bytes.size()), reinterpret_cast<const GByte*>(bytes.data())),
      VSIFree);
  return text.get();
}

/// Some servers send a data URL, whose content follows a comma.
std::string from_base64(std::string text) {
  text.erase(0, text.find(',') + 1);
  text.resize(CPLBase64DecodeInPlace(reinterpret_cast<GByte*>(text.data())));
  return text;
}

/// To AUTOMATIC1111, brackets weight words, <...> loads a network, # hides the rest of a line, and
/// AND and BREAK split the prompt.
std::string as_plain_words(std::string prompt) {
  for (const auto& [mark, plain] : {std::pair{"\\", "\\\\"},
                                    {"(", "\\("},
                                    {")", "\\)"},
                                    {"[", "\\["},
                                    {"]", "\\]"},
                                    {"<", " under "},
                                    {">", " over "},
                                    {"#", " no. "},
                                    {"AND", "and"},
                                    {"BREAK", "break"}}) {
    prompt = replaced(prompt, mark, plain);
  }
  return prompt;
}

Request openai_request(const Endpoint& endpoint, const ImageRequest& image) {
  return {"/images/edits",
          {{"model", endpoint.model},
           {"prompt", image.prompt},
           {"n", "1"},
           {"size", fmt::format("{0}x{0}", picture_side(endpoint.service))}},
          image.outline_png};
}

Request gemini_request(const Endpoint& endpoint, const ImageRequest& image) {
  const Json outline{{"mimeType", "image/png"}, {"data", to_base64(image.outline_png)}};
  Json body;
  body["contents"][0]["parts"] = Json::array({{{"text", image.prompt}}, {{"inlineData", outline}}});
  body["generationConfig"] = {{"responseModalities", Json::array({"TEXT", "IMAGE"})},
                              {"imageConfig", {{"aspectRatio", "1:1"}}}};
  return {fmt::format("/models/{}:generateContent", endpoint.model), body};
}

/// The outline is also the mask, whose white is painted anew from noise.
Request automatic1111_request(const Endpoint& endpoint, const ImageRequest& image) {
  constexpr int latent_noise = 2;
  const auto outline = to_base64(image.outline_png);
  Json body{{"prompt", as_plain_words(image.prompt)},
            {"negative_prompt", prompts().text_at("not_drawn")},
            {"init_images", Json::array({outline})},
            {"mask", outline},
            {"inpainting_fill", latent_noise},
            {"inpaint_full_res", false},
            {"denoising_strength", 1.0},
            {"width", picture_side(endpoint.service)},
            {"height", picture_side(endpoint.service)},
            {"steps", 25},
            {"seed", image.seed}};
  if (!endpoint.model.empty()) body["override_settings"]["sd_model_checkpoint"] = endpoint.model;
  return {"/sdapi/v1/img2img", body};
}

using Encoded = std::expected<std::string, Message>;

/// The last image is the answer: a model that thinks may send drafts before it.
Encoded image_from_gemini(const Endpoint& endpoint, const Json& reply) {
  std::string image;
  std::string said =
      text_at(reply, "/promptFeedback/blockReason") + text_at(reply, "/candidates/0/finishReason");
  for (const auto& part : json_at(reply, "/candidates/0/content/parts")) {
    if (part.contains("inlineData")) image = text_at(part, "/inlineData/data");
    said += ' ' + text_at(part, "/text");
  }
  if (!image.empty()) return image;
  return std::unexpected(Message("{}", quoted_from(endpoint, said)));
}

/// A link is not followed, since it could lead anywhere.
Encoded image_from(const Endpoint& endpoint, const Json& reply) {
  if (endpoint.service == Service::gemini) return image_from_gemini(endpoint, reply);
  auto image =
      text_at(reply, endpoint.service == Service::openai ? "/data/0/b64_json" : "/images/0");
  if (!image.empty()) return image;
  return std::unexpected(
      text_at(reply, "/data/0/url").empty() ? Message() : Message("It holds only a link to one."));
}

}  // namespace

int picture_side(Service service) { return service == Service::automatic1111 ? 512 : 1024; }

std::expected<std::string, Message> request_image(const Endpoint& endpoint,
                                                  const ImageRequest& request, const Job& job,
                                                  const std::stop_token& abandon) {
  const auto write = endpoint.service == Service::openai   ? openai_request
                     : endpoint.service == Service::gemini ? gemini_request
                                                           : automatic1111_request;
  try {
    return image_from(endpoint, post(endpoint, write(endpoint, request), job, abandon))
        .transform(from_base64)
        .transform_error(
            [](const Message& said) { return Message("The reply has no image. {}", said); });
  } catch (const ServiceFailure& failure) {
    if (failure.code != "moderation_blocked" && failure.code != "content_policy_violation") throw;
    return std::unexpected(failure.message());
  }
}

}  // namespace stratarank
