#pragma once

#include "base/node.h"
#include "geology/scene.h"
#include "study/site.h"

// A scene as a study keeps it. If a language model read it, it has more keys than a scene file:
// `read_by`, the model's name; `unread`, the phrases that it could not express; and `invented`, the
// names of elements that had no ground in the text and were left out.
namespace stratarank {

/// Whether the `text` of a saved scene, or of a record of drawn images, has the words of this one.
[[nodiscard]] bool is_made_for(const Node& saved, const std::string& text);

[[nodiscard]] Result<Scene> read_saved_scene(Node saved, const Site& site,
                                             const std::filesystem::path& file);

/// What a user must know to trust a language model's scene; nothing for any other scene.
[[nodiscard]] std::vector<Message> remarks_on_model_reading(const Node& saved,
                                                            const std::string& interpretation);

}  // namespace stratarank
