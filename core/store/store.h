#pragma once

#include "base/fingerprint.h"
#include "base/problem.h"

#include <Eigen/Core>

#include <functional>
#include <map>
#include <memory>

namespace stratarank {

/// The content of one result.
struct Record {
  std::map<std::string, Eigen::MatrixXd> matrices;
  std::map<std::string, std::vector<float>> floats;
};

/// Thrown for a result that is missing or damaged, by a store that only reads.
struct NotStored : BadInput {
  using BadInput::BadInput;
};

/// A folder of results: one HDF5 file for each, named by the hash of all that went into it, and put
/// in place by rename. docs/store.md describes the format. In a team, a result counts as stored
/// only if every member finds it, and only the leader writes.
class Store {
 public:
  static constexpr int format = 1;

  enum class Access { read_and_write, only_read };

  explicit Store(std::filesystem::path folder, Access access = Access::read_and_write)
      : folder_(std::move(folder)), access_(access) {}
  /// The folder beside a study file.
  [[nodiscard]] static std::filesystem::path folder_of(std::filesystem::path study);

  /// Nothing if the result is missing or damaged. Throws BadInput if its format is newer.
  [[nodiscard]] std::optional<Record> load(std::string_view kind, const Fingerprint& inputs);
  /// What `load` finds, or else what `compute` gives, which is then saved.
  Record obtain(std::string_view kind, const Fingerprint& inputs,
                const std::function<Record()>& compute);
  [[nodiscard]] bool has(std::string_view kind, const Fingerprint& inputs) const {
    return std::filesystem::exists(file_of(kind, inputs));
  }
  void save(std::string_view kind, const Fingerprint& inputs, const Record& record) const;
  void remove(std::string_view kind, const Fingerprint& inputs) const;

  /// Space for numbers. A large one is a nameless file in the folder, which the system pages in as
  /// it is read, so it may be larger than memory.
  [[nodiscard]] std::shared_ptr<double[]> room_for(std::size_t count) const;

  [[nodiscard]] bool only_reads() const { return access_ == Access::only_read; }
  /// The damaged files that were met.
  [[nodiscard]] const Problems& notes() const { return notes_; }

 private:
  [[nodiscard]] std::optional<Record> find(std::string_view kind, const Fingerprint& inputs);
  [[nodiscard]] std::filesystem::path file_of(std::string_view kind,
                                              const Fingerprint& inputs) const;

  std::filesystem::path folder_;
  Access access_;
  Problems notes_;
};

}  // namespace stratarank
