#include "sources/saved_scene.h"

#include "base/text.h"
#include "geology/scene_file.h"

#include <ranges>

namespace stratarank {

bool is_made_for(const Node& saved, const std::string& text) {
  return single_spaced(saved.text_at("text")) == single_spaced(text);
}

Result<Scene> read_saved_scene(Node saved, const Site& site, const std::filesystem::path& file) {
  for (const char* key : {"read_by", "unread", "invented"}) saved.erase(key);
  return scene_from_node(saved, site, file).transform([](const SavedScene& read) {
    return read.scene;
  });
}

std::vector<Message> remarks_on_model_reading(const Node& saved,
                                              const std::string& interpretation) {
  if (!saved.find("read_by")) return {};
  std::vector<Message> remarks{{"'{}' was read by a language model ({}). Check its scene.",
                                interpretation, saved.text_at("read_by")}};
  const auto plain = [](const std::string& text) { return lower_case(single_spaced(text)); };
  const auto text = plain(saved.text_at("text"));
  std::vector<std::string> misquoted;
  for (const auto& element : saved.items("element")) {
    if (!text.contains(plain(element.text_at("words"))))
      misquoted.push_back(element.text_at("name"));
  }
  const auto texts_at = [&](const char* key) {
    return std::vector(std::from_range, saved.items(key) | std::views::transform(&Node::text));
  };
  for (const auto& [pattern, items] :
       {std::pair{"In '{}', these cite words that the text does not have: \"{}\".", misquoted},
        {"In '{}', the model invented these, and they are left out: \"{}\".", texts_at("invented")},
        {"Not read in '{}': \"{}\".", texts_at("unread")}}) {
    if (!items.empty()) remarks.emplace_back(pattern, interpretation, joined(items, "\", \""));
  }
  return remarks;
}

}  // namespace stratarank
