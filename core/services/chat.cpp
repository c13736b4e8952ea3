#include "services/chat.h"

#include <algorithm>

namespace stratarank {
namespace {

/// A model that is not held to the schema may think aloud first, or put its answer in a fence.
Json object_in(std::string_view answer) {
  if (const auto thought = answer.rfind("</think>"); thought != std::string_view::npos)
    answer.remove_prefix(thought);
  const auto first = answer.find('{');
  return first == std::string_view::npos
             ? Json()
             : parse_json(answer.substr(first, answer.rfind('}') - first + 1));
}

}  // namespace

Chat::Chat(Endpoint endpoint, const std::string& instructions, const Json& schema)
    : endpoint_(std::move(endpoint)), model_(endpoint_.model) {
  request_.route = "/chat/completions";
  request_.body = {
      {"temperature", 0},
      {"response_format",
       {{"type", "json_schema"}, {"json_schema", {{"name", "answer"}, {"schema", schema}}}}}};
  if (!model_.empty()) request_.body["model"] = model_;
  add_message("system", instructions);
}

void Chat::add_message(const char* role, const std::string& content) {
  request_.body["messages"].push_back({{"role", role}, {"content", content}});
}

void Chat::add_example(const std::string& question, const std::string& answer) {
  add_message("user", question);
  add_message("assistant", answer);
}

/// Some models reject a temperature, and some services a schema. They are asked again without.
Json Chat::send(const Job& job) {
  while (true) {
    try {
      return post(endpoint_, request_, job, job.stop);
    } catch (const ServiceFailure& failure) {
      const auto drop_if_named = [&](const char* setting) {
        return std::string_view(failure.what()).contains(setting) &&
               request_.body.erase(setting) > 0;
      };
      if (failure.status != 400 ||
          !(drop_if_named("temperature") || drop_if_named("response_format")))
        throw;
    }
  }
}

Json Chat::ask(const std::string& question, const Job& job) {
  add_message("user", question);
  const Json reply = send(job);
  const auto ending = text_at(reply, "/choices/0/finish_reason");
  const auto refusal = text_at(reply, "/choices/0/message/refusal");
  if (!refusal.empty() || ending == "content_filter")
    throw UnusableAnswer({"The model refused. {}", quoted_from(endpoint_, refusal)});
  if (ending == "length")
    throw UnusableAnswer("The model's answer was cut off at the server's limit of length.");
  const auto answer = endpoint_.without_key(text_at(reply, "/choices/0/message/content"));
  if (answer.empty())
    throw UnusableAnswer({"The reply from {} holds no answer.", endpoint_.address});
  add_message("assistant", answer);
  // llama.cpp may give the whole path of its model's file.
  if (model_.empty())
    model_ =
        std::filesystem::path(quoted_from(endpoint_, text_at(reply, "/model"))).filename().string();
  return object_in(answer);
}

}  // namespace stratarank
