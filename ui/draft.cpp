#include "draft.h"

#include "base/files.h"
#include "base/text.h"
#include "report/wording.h"
#include "sources/drawn_images.h"

#include <QStandardPaths>
#include <QUuid>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

constexpr const char* autosave_name = "autosave.toml";
constexpr const char* file_key = "autosave_of";

fs::path drafts_folder() {
  return fs::path(
             QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation).toStdString()) /
         "drafts";
}

std::unique_ptr<QLockFile> lock_of(const fs::path& folder) {
  auto lock = std::make_unique<QLockFile>(qt(folder / "lock"));
  lock->setStaleLockTime(0);  // only the end of its program frees a draft
  return lock;
}

/// A name that holds this content, or none yet.
fs::path place_for_copy(const fs::path& source, const fs::path& folder) {
  fs::path target = folder / source.filename();
  for (int number = 2; fs::exists(target) && read_bytes(target) != read_bytes(source); ++number) {
    target = folder /
             fmt::format("{}-{}{}", source.stem().string(), number, source.extension().string());
  }
  return target;
}

/// Images that were paid for go with the study, where another order will find them. Nothing else
/// is copied, whatever folder the study names.
fs::path copy_drawn_images(const fs::path& folder, const fs::path& new_file) {
  auto copy = new_file.parent_path() / drawn_images_folder / folder.filename();
  if (!fs::exists(folder / drawing_record) || fs::is_symlink(copy) ||
      fs::is_symlink(copy.parent_path()))
    return folder;
  auto files = or_throw(image_files(folder));
  files.push_back(folder / drawing_record);
  for (const auto& file : files) {
    if (!fs::is_symlink(file) && !fs::exists(copy / file.filename()))
      write_text(copy / file.filename(), or_throw(read_bytes(file)));
  }
  return copy;
}

void for_each_path(Node& node, const std::function<void(Node&)>& visit) {
  static const auto path_keys = split(
      "file locations outline base_map raster images scene drawn_images training_image sketch "
      "vocabulary",
      " ");
  if (node.type == Node::Type::text && std::ranges::contains(path_keys, node.key)) visit(node);
  if (node.key == "where" || node.key == "outline_where" || node.key == "exclude") return;
  for (auto& child : node.children) for_each_path(child, visit);
}

}  // namespace

Draft::Draft(fs::path folder)
    : folder_(folder.empty()
                  ? drafts_folder() / QUuid::createUuid().toString(QUuid::Id128).toStdString()
                  : std::move(folder)),
      lock_(lock_of(folder_)) {
  fs::create_directories(folder_);
  if (!lock_->tryLock()) throw BadInput({{"This work is open in another window."}});
}

Draft::~Draft() {
  lock_.reset();
  std::error_code ignored;
  if (!fs::exists(folder_ / autosave_name, ignored)) fs::remove_all(folder_, ignored);
}

std::vector<Draft::Unsaved> Draft::abandoned() {
  std::vector<Unsaved> found;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(drafts_folder(), none_yet)) {
    auto document = read_document(entry.path() / autosave_name);
    if (!document || !lock_of(entry.path())->tryLock()) continue;
    const fs::path file = document->text_at(file_key);
    document->erase(file_key);
    found.push_back({entry.path(), *document, file});
  }
  return found;
}

void Draft::keep(const Node& document, const fs::path& file) const {
  Node marked = document;
  marked.set(file_key, Node::of_text(file.string()));
  write_text(folder_ / autosave_name, format_toml(marked));
}

void Draft::discard() const { fs::remove(folder_ / autosave_name); }

Node moved_document(Node document, const fs::path& old_file, const fs::path& new_file,
                    const Draft& draft) {
  for_each_path(document, [&](Node& path) {
    fs::path target = (old_file.parent_path() / path.text).lexically_normal();
    if (path.key == "drawn_images" && new_file.parent_path() != old_file.parent_path())
      target = copy_drawn_images(target, new_file);
    if (target.parent_path() == draft.folder() && fs::is_regular_file(target)) {
      const auto copy =
          place_for_copy(target, new_file.parent_path() / (new_file.stem().string() + "_files"));
      write_text(copy, or_throw(read_bytes(target)));
      target = copy;
    }
    path.text = target.lexically_proximate(new_file.parent_path()).generic_string();
  });
  return document;
}

}  // namespace stratarank::ui
