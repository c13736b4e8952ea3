#include "document.h"

#include "base/files.h"
#include "base/installation.h"
#include "pipeline/pipeline.h"
#include "problem_address.h"

#include <ranges>

namespace stratarank::ui {
namespace fs = std::filesystem;
namespace {

Understanding understand_document(const Node& root, const fs::path& file,
                                  const RunOptions& options) {
  Understanding found;
  found.study = read_study(with_numbered_nodes(root), file, found.problems);
  if (!found.problems.empty()) return found;
  found.plan = collect(make_plan(found.study, options), found.problems);
  Fingerprint observed(options.preset.name);
  for (const auto& set : found.study.observations.cases)
    observed.add(set.probes, set.values, set.sigmas);
  const auto add_prints = [&](const Plan& plan) {
    for (const auto& [candidate, interpretation] :
         std::views::zip(plan.candidates, plan.study.interpretations)) {
      Fingerprint print = candidate.fingerprint().add(observed.hex());
      for (const auto& wording : interpretation.wordings) print.add(wording);
      found.prints[candidate.name] = print.hex();
    }
  };
  if (found.plan) {
    add_prints(*found.plan);
    return found;
  }
  // One text that is half written leaves the results of the others as good as they were.
  for (const auto& interpretation : found.study.interpretations) {
    Study alone = found.study;
    alone.interpretations = {interpretation};
    if (const auto plan = make_plan(alone, options)) add_prints(*plan);
  }
  return found;
}

}  // namespace

std::shared_ptr<const Plan> plan_of(const std::shared_ptr<const Understanding>& understanding) {
  return {understanding, &*understanding->plan};
}

class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& name, Node after, QString merge_key)
      : QUndoCommand(name),
        document_(document),
        before_(document.root_),
        after_(std::move(after)),
        merge_key_(std::move(merge_key)) {}

  void undo() override { document_.become(before_); }
  void redo() override { document_.become(after_); }
  [[nodiscard]] int id() const override { return merge_key_.isEmpty() ? -1 : 0; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto* next = static_cast<const Step*>(other);
    if (next->merge_key_ == merge_key_) after_ = next->after_;
    return next->merge_key_ == merge_key_;
  }

 private:
  Document& document_;
  Node before_;
  Node after_;
  QString merge_key_;
};

Document::Document(Node root, fs::path file, const fs::path& draft_folder)
    : root_(std::move(root)), file_(std::move(file)), draft_(draft_folder) {
  reading_delay_.setSingleShot(true);
  autosave_delay_.setSingleShot(true);
  connect(&reading_delay_, &QTimer::timeout, this, &Document::understand);
  connect(&autosave_delay_, &QTimer::timeout, this, &Document::autosave);
  reading_delay_.start(0);
}

Document::~Document() { autosave(); }

std::unique_ptr<Document> Document::blank() {
  Node root;
  root.set("format", Node::of_number(study_format));

  return std::unique_ptr<Document>(new Document(root, {}));
}

std::unique_ptr<Document> Document::open(const fs::path& file) {
  std::unique_ptr<Document> document(
      new Document(or_throw(read_document(file)), fs::absolute(file).lexically_normal()));
  document->options_ = latest_options(file).value_or(RunOptions{});
  return document;
}

std::unique_ptr<Document> Document::copy_of_example(std::string_view name) {
  const auto example = example_study(name);
  std::unique_ptr<Document> document(new Document(or_throw(read_document(example)), {}));
  fs::copy(example.parent_path(), document->draft_.folder());
  return document;
}

std::unique_ptr<Document> Document::recover(const Draft::Unsaved& unsaved) {
  std::unique_ptr<Document> document(new Document(unsaved.document, unsaved.file, unsaved.folder));
  document->history_.resetClean();
  return document;
}

void Document::edit(const QString& name, const std::function<void(Node&)>& change,
                    const QString& merge_key) {
  Node after = root_;
  change(after);
  if (after != root_) history_.push(new Step(*this, name, std::move(after), merge_key));
}

void Document::set(const Address& table, const std::string& key, const std::optional<Node>& value,
                   const QString& merge_key) {
  edit(name_of_change(key), [&](Node& root) { put(root, table, key, value); }, merge_key);
}

QString name_of_change(const std::string& key) {
  return Document::tr("Change “%1”").arg(QString::fromStdString(key));
}

QString title_of(const Node& root, const fs::path& file) {
  const auto title = root.find("title") ? root.text_at("title") : file.stem().string();
  return title.empty() ? Document::tr("Untitled study") : QString::fromStdString(title);
}

void Document::set_options(const RunOptions& options) {
  options_ = options;
  understand();
}

void Document::become(const Node& root) {
  using namespace std::chrono_literals;
  root_ = root;
  is_understood_ = false;
  reader_.forget();
  reading_delay_.start(150ms);
  if (!autosave_delay_.isActive()) autosave_delay_.start(2s);
  emit edited();
}

void Document::understand() {
  reading_delay_.stop();
  is_understood_ = false;
  reader_.run([root = root_, path = file(),
               options = options_] { return understand_document(root, path, options); },
              [this](Result<Understanding> found) {
                understanding_ = std::make_shared<Understanding>(
                    found ? std::move(*found) : Understanding{.problems = found.error()});
                is_understood_ = true;
                emit understood();
              });
}

void Document::autosave() {
  try {
    history_.isClean() ? draft_.discard() : draft_.keep(root_, file_);
  } catch (const std::exception& error) {
    emit failed({{{"Autosave failed: {}", message_of(error)}}});
  }
}

void Document::save_as(const fs::path& target) {
  const fs::path old_file = file();
  const fs::path new_file = fs::absolute(target).lexically_normal();
  const Node moved = moved_document(root_, old_file, new_file, draft_);
  write_text(new_file, format_toml(moved));
  file_ = new_file;
  if (new_file != old_file) {
    // Results can be made again, so failing to bring them along is no reason to fail.
    std::error_code ignored;
    fs::copy(Store::folder_of(old_file), Store::folder_of(new_file),
             fs::copy_options::skip_existing | fs::copy_options::recursive |
                 fs::copy_options::skip_symlinks,
             ignored);
  }
  if (new_file.parent_path() == old_file.parent_path()) {
    edit(tr("Save"), [&](Node& root) { root = moved; });
  } else {
    history_.clear();  // its steps hold paths from the old folder
    become(moved);
  }
  history_.setClean();
  autosave();
}

}  // namespace stratarank::ui
