#include "services/http.h"

#include "base/text.h"

#include <curl/curl.h>

#include <algorithm>
#include <thread>

namespace stratarank {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr int most_attempts = 6;
constexpr Seconds longest_wait = 2min;
constexpr long connect_timeout_s = 30;
constexpr long reply_timeout_s = 900;
constexpr curl_off_t most_reply_bytes = 100'000'000;

template <auto Free, class Handle>
auto owned(Handle* handle) {
  return std::unique_ptr<Handle, decltype(Free)>(handle, Free);
}

struct Reply {
  CURLcode outcome = CURLE_OK;
  long status = 0;
  curl_off_t retry_after_s = 0;
  std::string body;
};

void fill_form(curl_mime* form, const Request& request) {
  const auto add = [&](const std::string& name, const std::string& content) {
    auto* part = curl_mime_addpart(form);
    curl_mime_name(part, name.c_str());
    curl_mime_data(part, content.data(), content.size());
    return part;
  };
  for (const auto& [name, value] : request.body.items()) add(name, value.get<std::string>());
  auto* image = add("image[]", request.png);
  curl_mime_filename(image, "outline.png");
  curl_mime_type(image, "image/png");
}

/// Redirects are not followed, so a key goes only where the user sent it.
Reply send_once(const Endpoint& endpoint, const Request& request, const std::stop_token& abandon) {
  const auto session = owned<curl_easy_cleanup>(curl_easy_init());
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(session.get(), option, value);
  };
  const auto headers = owned<curl_slist_free_all>(curl_slist_append(nullptr, "Expect:"));
  const auto form = owned<curl_mime_free>(curl_mime_init(session.get()));
  if (request.png.empty()) {
    curl_slist_append(headers.get(), "Content-Type: application/json");
    set(CURLOPT_COPYPOSTFIELDS, format_json(request.body).c_str());
  } else {
    fill_form(form.get(), request);
    set(CURLOPT_MIMEPOST, form.get());
  }
  if (!endpoint.key.empty()) {
    if (endpoint.service == Service::automatic1111) {
      set(CURLOPT_USERPWD, endpoint.key.c_str());
    } else {
      const std::string name =
          endpoint.service == Service::gemini ? "x-goog-api-key: " : "Authorization: Bearer ";
      curl_slist_append(headers.get(), (name + endpoint.key).c_str());
    }
  }
  if (endpoint.is_local) set(CURLOPT_NOPROXY, "*");
  if (const char* certificates = std::getenv("SSL_CERT_FILE")) set(CURLOPT_CAINFO, certificates);
  set(CURLOPT_URL, (endpoint.address + request.route).c_str());
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_USERAGENT, "Stratarank");
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, connect_timeout_s);
  set(CURLOPT_TIMEOUT, reply_timeout_s);
  set(CURLOPT_MAXFILESIZE_LARGE, most_reply_bytes);

  Reply reply;
  set(CURLOPT_WRITEDATA, &reply.body);
  set(
      CURLOPT_WRITEFUNCTION, +[](char* bytes, std::size_t, std::size_t count, void* body) {
        static_cast<std::string*>(body)->append(bytes, count);
        return count;
      });
  set(CURLOPT_NOPROGRESS, 0L);
  set(CURLOPT_XFERINFODATA, &abandon);
  set(
      CURLOPT_XFERINFOFUNCTION, +[](void* token, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
        return static_cast<const std::stop_token*>(token)->stop_requested() ? 1 : 0;
      });
  reply.outcome = curl_easy_perform(session.get());
  if (reply.outcome == CURLE_ABORTED_BY_CALLBACK) throw Stopped();
  curl_easy_getinfo(session.get(), CURLINFO_RESPONSE_CODE, &reply.status);
  curl_easy_getinfo(session.get(), CURLINFO_RETRY_AFTER, &reply.retry_after_s);
  return reply;
}

ServiceFailure failure_of(const Endpoint& endpoint, const Reply& reply, const Json& body) {
  if (reply.outcome != CURLE_OK)
    return ServiceFailure(
        {"No reply came from {}: {}.", endpoint.address, curl_easy_strerror(reply.outcome)});
  const auto status = static_cast<int>(reply.status);
  // The service's own words are left out, because they may quote a part of the key.
  if (status == 401) {
    return ServiceFailure(
        {endpoint.key.empty() ? "{} needs a key. Type one, or set STRATARANK_API_KEY."
                              : "{} did not accept the key.",
         endpoint.address},
        status);
  }
  std::string said;
  for (const char* pointer : {"/error/message", "/detail", "/errors", "/error"}) {
    if (said.empty()) said = text_at(body, pointer);
  }
  return ServiceFailure(
      {"{} answered with status {}. {}", endpoint.address, status, quoted_from(endpoint, said)},
      status, text_at(body, "/error/code"));
}

bool may_pass(const Reply& reply, const ServiceFailure& failure) {
  if (reply.outcome != CURLE_OK) {
    return std::ranges::contains(std::array{CURLE_GOT_NOTHING, CURLE_PARTIAL_FILE, CURLE_RECV_ERROR,
                                            CURLE_SEND_ERROR, CURLE_HTTP2, CURLE_HTTP2_STREAM},
                                 reply.outcome);
  }
  return failure.code != "insufficient_quota" &&
         (reply.status >= 500 || std::ranges::contains(std::array{408, 409, 429}, reply.status));
}

/// Gemini states it in the body, as in "12s".
Seconds wait_asked_for(const Reply& reply, const Json& body) {
  auto seconds = static_cast<double>(reply.retry_after_s);
  for (const auto& detail : json_at(body, "/error/details"))
    seconds = to_number(replaced(text_at(detail, "/retryDelay"), "s", "")).value_or(seconds);
  return Seconds(seconds);
}

void wait_to_retry(Seconds wait, int attempt, const Job& job) {
  constexpr auto tick = 50ms;
  const int ticks = static_cast<int>(std::ceil(wait / tick));
  for (int done = 1; done <= ticks; ++done) {
    job.throw_if_stopped();
    std::this_thread::sleep_for(tick);
    job.report({{"Waiting for the service before attempt {}", attempt + 1}, done, ticks});
  }
}

}  // namespace

Json parse_json(std::string_view text) {
  constexpr int deepest = 32;  // code that walks the tree is recursive
  auto json = Json::parse(text, [](int depth, auto, auto&) { return depth <= deepest; }, false);
  return json.is_discarded() ? Json() : json;
}

std::string format_json(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& json_at(const Json& json, const std::string& pointer) {
  static const Json nothing;
  const Json::json_pointer path(pointer);
  return json.contains(path) ? json.at(path) : nothing;
}

std::string text_at(const Json& json, const std::string& pointer) {
  const Json& value = json_at(json, pointer);
  return value.is_string() ? value.get<std::string>() : "";
}

std::string quoted_from(const Endpoint& endpoint, const std::string& text) {
  constexpr std::size_t longest = 300;
  auto line = endpoint.without_key(text).substr(0, longest);
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return line;
}

Json post(const Endpoint& endpoint, const Request& request, const Job& job,
          const std::stop_token& abandon) {
  for (int attempt = 1;; ++attempt) {
    job.throw_if_stopped();
    const Reply reply = send_once(endpoint, request, abandon);
    Json body = parse_json(reply.body);
    if (reply.outcome == CURLE_OK && reply.status / 100 == 2) return body;
    const Seconds wait =
        std::max<Seconds>(wait_asked_for(reply, body), endpoint.first_wait * (1 << (attempt - 1)));
    if (attempt == most_attempts || wait > longest_wait ||
        !may_pass(reply, failure_of(endpoint, reply, body)))
      throw failure_of(endpoint, reply, body);
    wait_to_retry(wait, attempt, job);
  }
}

}  // namespace stratarank
