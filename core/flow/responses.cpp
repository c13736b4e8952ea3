#include "flow/responses.h"

#include <algorithm>

namespace stratarank {

Eigen::MatrixXd Responses::at(const Eigen::VectorXd& coefficients) const {
  Eigen::MatrixXd readings(probe_count, size());
  Eigen::VectorXd factors(1 + coefficient_count);
  factors << 1, coefficients;
  for (int column = 0; column < size(); ++column)
    readings.col(column).noalias() = terms_of(column) * factors;
  return readings;
}

Eigen::MatrixXd Responses::combined(const Eigen::VectorXd& weights) const {
  Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(probe_count, 1 + coefficient_count);
  for (int column = 0; column < size(); ++column) {
    if (weights[column] != 0) sum += weights[column] * terms_of(column);
  }
  return sum;
}

int Responses::column_of(int member) const {
  return static_cast<int>(std::lower_bound(members.begin(), members.end(), member) -
                          members.begin());
}

Responses Responses::numbered(int first, int end) const {
  const int start = column_of(first);
  const int count = column_of(end) - start;
  return {{terms, terms_of(start).data()},
          probe_count,
          coefficient_count,
          quantiles.middleCols(start, count),
          members.segment(start, count),
          {std::ranges::lower_bound(unsteady, first), std::ranges::lower_bound(unsteady, end)}};
}

Responses Responses::beyond(const Responses& plain, const std::shared_ptr<double[]>& room) const {
  std::vector<int> shared;
  std::set_intersection(members.begin(), members.end(), plain.members.begin(), plain.members.end(),
                        std::back_inserter(shared));
  const auto count = std::ssize(shared);
  for (int column = 0; column < count; ++column) {
    Eigen::MatrixXd::Map(room.get() + column * plain.terms_each(), plain.probe_count,
                         1 + coefficient_count) =
        terms_of(column_of(shared[column])).topRows(plain.probe_count) -
        plain.terms_of(plain.column_of(shared[column]));
  }
  return {room, plain.probe_count, coefficient_count, Eigen::MatrixXd(0, count),
          Eigen::VectorXi::Map(shared.data(), count)};
}

}  // namespace stratarank
