#include "services/model_reader.h"

#include "base/limits.h"
#include "base/text.h"
#include "geology/scene_file.h"
#include "services/chat.h"
#include "services/prompts.h"
#include "services/scene_schema.h"
#include "sources/saved_scene.h"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <set>

namespace stratarank {
namespace {

void require_words(const std::string& text) {
  if (trimmed(text).empty()) throw BadInput({{"There is no text to send."}});
}

/// A null is a key left out.
Node node_of(const Json& json) {
  if (json.is_string()) return Node::of_text(json.get<std::string>());
  if (json.is_boolean()) return Node::of_boolean(json.get<bool>());
  if (json.is_number()) return Node::of_number(json.get<double>());
  Node node = json.is_array() ? Node::array() : Node();
  for (const auto& [key, value] : json.items()) {
    if (value.is_null()) continue;
    json.is_array() ? node.children.push_back(node_of(value)) : node.set(key, node_of(value));
  }
  return node;
}

/// The text goes as a JSON string, so nothing in it can pass for a part of the request. Rocks get
/// the built-in reader's values, so that both readers work on the study's scale.
std::string question_for(const std::string& text, const Site& site, const FieldScale& scale) {
  Json typical;
  for (const auto& rock : split(prompts().text_at("typical_rocks"), " "))
    typical[rock] =
        std::round(10 * read_prose(rock, site, scale).scene.log10_background.middle()) / 10;
  return format_json(
      {{"unit", scale.quantity == Quantity::conductivity ? "m/s" : "m2/s"},
       {"typical", typical},
       {"view", magic_enum::enum_name(site.view)},
       {"size_m", {std::lround(site.extent.width()), std::lround(site.extent.height())}},
       {"features", site.feature_names()},
       {"text", text}});
}

/// Whether most of what an element cites is absent from the text. A loose quotation is not.
bool is_invented(const Node& element, const std::string& text) {
  const auto lowered = lower_case(text);
  std::ptrdiff_t balance = 0;
  for (const auto& word : split(lower_case(element.text_at("words")), " ,.;:"))
    balance += lowered.contains(word) ? std::ssize(word) : -std::ssize(word);
  return balance < 0;
}

/// Small models repeat themselves, and copy the examples. Gives the names of what was invented.
Node remove_false_elements(Node& scene, const std::string& text) {
  std::vector<Node> kept;
  Node invented = Node::array();
  for (const auto& element : scene.items("element")) {
    const bool is_false = is_invented(element, text);
    auto& list = is_false ? invented.children : kept;
    const Node item = is_false ? Node::of_text(element.text_at("name")) : element;
    if (!std::ranges::contains(list, item)) list.push_back(item);
  }
  if (!scene.items("element").empty()) scene.set("element", Node::array(kept));
  return invented;
}

/// What the answer leaves open is as the built-in reader has it for a plain rock.
Result<Node> scene_in(const Json& answer, const std::string& text, const Site& site,
                      const FieldScale& scale) {
  if (!answer.is_object()) return refuse("The answer must be one JSON object.");
  Node scene = scene_to_node({text, {.texture = read_prose("sand", site, scale).scene.texture}});
  scene.erase("log10_background");
  for (const auto& entry : node_of(answer).children) {
    if (entry.key != "has_geology" && entry.key != "text") scene.set(entry.key, entry);
  }
  const Node invented = remove_false_elements(scene, text);
  if (!invented.children.empty() && scene.items("element").empty())
    return refuse("Each element's 'words' must be copied from the text, in its own language.");
  return read_saved_scene(scene, site, {}).transform([&](const Scene& checked) {
    Node saved = scene_to_node({text, checked});
    for (const auto& phrase : scene.items("unread")) {
      if (!phrase.text.empty())
        saved.entry("unread", Node::Type::array).children.push_back(Node::of_text(phrase.text));
    }
    if (!invented.children.empty()) saved.set("invented", invented);
    return saved;
  });
}

/// They may hold the model's words. A lone fault that is fit to show can still be translated.
Message quoted_faults(const Endpoint& endpoint, const Problems& faults) {
  const auto quoted = quoted_from(endpoint, describe(faults));
  const Message& first = faults.front().message;
  return quoted == first.text() ? first : Message("{}", quoted);
}

}  // namespace

Node read_with_model(const Endpoint& endpoint, const std::string& text, const Site& site,
                     const FieldScale& scale, const Job& job) {
  require_words(text);
  Chat chat(endpoint, prompts().text_at("read"), scene_schema());
  for (const auto& example : prompts().items("example")) {
    const Json question = parse_json(example.text_at("question"));
    if (text_at(question, "/view") == magic_enum::enum_name(site.view))
      chat.add_example(format_json(question), format_json(parse_json(example.text_at("answer"))));
  }
  const auto ask = [&](const std::string& question) {
    const Json answer = chat.ask(question, job);
    if (json_at(answer, "/has_geology") == false)
      throw BadInput({{"The model found no geology in the text."}});
    return scene_in(answer, text, site, scale);
  };
  auto scene = ask(question_for(text, site, scale));
  if (!scene) scene = ask(prompts().text_at("mend") + describe(scene.error()));
  if (!scene)
    throw UnusableAnswer(
        {"The model gave no valid scene in two tries. {}", quoted_faults(endpoint, scene.error())});
  scene->set("read_by", Node::of_text(chat.model().empty() ? "unnamed" : chat.model()));
  return *scene;
}

std::vector<Passage> passages_cited(const Node& scene, const std::string& text) {
  std::vector<Passage> passages;
  const auto mark = [&](Passage::Use use, const std::string& words) {
    const auto begin = lower_case(text).find(lower_case(words));
    if (!words.empty() && begin != std::string::npos)
      passages.push_back({use, static_cast<int>(begin), static_cast<int>(begin + words.size())});
  };
  for (const char* list : {"element", "inflow"}) {
    for (const auto& part : scene.items(list)) mark(Passage::Use::read, part.text_at("words"));
  }
  for (const auto& phrase : scene.items("unread")) mark(Passage::Use::unread, phrase.text);
  return passages;
}

std::vector<std::string> propose_wordings(const Endpoint& endpoint,
                                          const Interpretation& interpretation, int count,
                                          const Job& job) {
  require_words(interpretation.text);
  Chat chat(endpoint, prompts().text_at("reword"),
            object_schema({{"wordings", list_schema({{"type", "string"}}, count, count)}}, 1));
  const Json answer = chat.ask(format_json({{"count", count}, {"text", interpretation.text}}), job);
  std::set<std::string> known{"", single_spaced(lower_case(interpretation.text))};
  for (const auto& wording : interpretation.wordings)
    known.insert(single_spaced(lower_case(wording)));
  std::vector<std::string> wordings;
  for (const auto& item : json_at(answer, "/wordings")) {
    const auto wording = single_spaced(text_at(item, ""));
    if (std::ssize(wordings) < count && wording.size() <= limits::text_bytes &&
        known.insert(lower_case(wording)).second)
      wordings.push_back(wording);
  }
  if (wordings.empty()) throw UnusableAnswer("The model proposed no new wording.");
  return wordings;
}

void add_wordings(Node& interpretation, const std::vector<std::string>& wordings) {
  Node& list = interpretation.entry("wordings", Node::Type::array);
  if (list.type != Node::Type::array)
    interpretation.set("wordings", Node::array({Node::of_text(list.text)}));
  for (const auto& wording : wordings) list.children.push_back(Node::of_text(wording));
}

}  // namespace stratarank
