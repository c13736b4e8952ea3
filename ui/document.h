#pragma once

#include "address.h"
#include "background.h"
#include "draft.h"
#include "pipeline/plan.h"

#include <QTimer>
#include <QUndoStack>

namespace stratarank::ui {

/// The document as far as it could be understood.
struct Understanding {
  Study study;
  std::optional<Plan> plan;  ///< if it is fit to run
  Problems problems;
  /// By interpretation, a hash of all that its own results depend on.
  std::map<std::string, std::string> prints;
};

/// Its plan, which keeps the whole of it alive.
[[nodiscard]] std::shared_ptr<const Plan> plan_of(
    const std::shared_ptr<const Understanding>& understanding);

/// The open study: a TOML document with undo, autosave, and its reading on a worker thread.
class Document : public QObject {
  Q_OBJECT

 public:
  /// Each of these throws BadInput if it cannot be done.
  [[nodiscard]] static std::unique_ptr<Document> blank();
  [[nodiscard]] static std::unique_ptr<Document> open(const std::filesystem::path& file);
  [[nodiscard]] static std::unique_ptr<Document> copy_of_example(std::string_view name);
  [[nodiscard]] static std::unique_ptr<Document> recover(const Draft::Unsaved& unsaved);
  ~Document() override;

  [[nodiscard]] const Node& root() const { return root_; }
  [[nodiscard]] bool has_file() const { return !file_.empty(); }
  /// Where its paths start from; in the draft's folder until it is saved.
  [[nodiscard]] std::filesystem::path file() const {
    return has_file() ? file_ : draft_.folder() / "study.toml";
  }
  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] QUndoStack& history() { return history_; }
  [[nodiscard]] const RunOptions& options() const { return options_; }
  /// Never null. It lags a moment behind an edit.
  [[nodiscard]] std::shared_ptr<const Understanding> understanding() const {
    return understanding_;
  }
  [[nodiscard]] bool is_understood() const { return is_understood_; }

  /// One step of undo. Edits in a row with the same `merge_key`, such as keystrokes, are one step.
  void edit(const QString& name, const std::function<void(Node&)>& change,
            const QString& merge_key = {});
  /// Sets or, with no value, removes one key.
  void set(const Address& table, const std::string& key, const std::optional<Node>& value,
           const QString& merge_key = {});
  void set_options(const RunOptions& options);
  void save_as(const std::filesystem::path& file);
  /// Reads it again, with the files that it names.
  void understand();

 signals:
  void edited();
  void understood();
  void failed(const stratarank::Problems& problems);

 private:
  class Step;

  Document(Node root, std::filesystem::path file, const std::filesystem::path& draft_folder = {});
  void become(const Node& root);
  void autosave();

  Node root_;
  std::filesystem::path file_;
  Draft draft_;
  RunOptions options_;
  QUndoStack history_;
  std::shared_ptr<const Understanding> understanding_ = std::make_shared<Understanding>();
  bool is_understood_ = false;
  QTimer reading_delay_;
  QTimer autosave_delay_;
  Background reader_;
};

/// For the step of undo that changes a key.
[[nodiscard]] QString name_of_change(const std::string& key);
/// `file` is empty until the study is saved.
[[nodiscard]] QString title_of(const Node& root, const std::filesystem::path& file);

}  // namespace stratarank::ui
