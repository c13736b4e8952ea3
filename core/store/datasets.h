#pragma once

#include "store/store.h"

// A result that came with a stranger's study can pass every check of the store and still not be
// what its name says. These throw BadInput for a dataset that is missing or has another shape.
namespace stratarank {

[[noreturn]] inline void refuse_dataset(const char* name) {
  throw BadInput(
      {{{"A stored result lacks '{}', or has it in another shape. Delete the study's "
         "folder of results, and run it again.",
         name}}});
}

[[nodiscard]] inline const Eigen::MatrixXd& matrix_in(const Record& record, const char* name,
                                                      Eigen::Index rows, Eigen::Index columns = 1) {
  const auto found = record.matrices.find(name);
  if (found == record.matrices.end() || found->second.rows() != rows ||
      found->second.cols() != columns)
    refuse_dataset(name);
  return found->second;
}

/// With any count of columns but none.
[[nodiscard]] inline const Eigen::MatrixXd& columns_in(const Record& record, const char* name,
                                                       Eigen::Index rows) {
  const auto found = record.matrices.find(name);
  if (found == record.matrices.end() || found->second.size() == 0) refuse_dataset(name);
  return matrix_in(record, name, rows, found->second.cols());
}

[[nodiscard]] inline const std::vector<float>& floats_in(const Record& record, const char* name) {
  const auto found = record.floats.find(name);
  if (found == record.floats.end() || found->second.empty()) refuse_dataset(name);
  return found->second;
}

}  // namespace stratarank
