#pragma once

#include "base/files.h"
#include "flow/measurements.h"

#include <QTest>

#include <functional>

#define VERIFY_NEAR(actual, expected, tolerance)                             \
  do {                                                                       \
    const double got = (actual);                                             \
    const double wanted = (expected);                                        \
    QVERIFY2(std::abs(got - wanted) <= (tolerance),                          \
             fmt::format("{} is {}, not {}", #actual, got, wanted).c_str()); \
  } while (false)

#define VERIFY_CONTAINS(text, part)                \
  do {                                             \
    const std::string& whole = (text);             \
    QVERIFY2(whole.contains(part), whole.c_str()); \
  } while (false)

#define SKIP_WITHOUT_SHARED_DATA() \
  if (!std::filesystem::exists(shared_data())) QSKIP("The shared data folder is absent.")

namespace stratarank::testing {

[[nodiscard]] std::filesystem::path source_folder();
[[nodiscard]] std::filesystem::path shared_data();

/// A scratch folder to write studies and their files in.
class Desk : public ScratchFolder {
 public:
  std::filesystem::path write(const std::string& name, std::string_view content) const;
  [[nodiscard]] Study study(const std::string& toml) const;
  /// The description of all that is wrong with a study, or with its flow model.
  [[nodiscard]] std::string faults(const std::string& toml) const;
};

/// A study's flow model, solved for one field with every range at its middle.
struct Solved {
  Solved(const Study& study, const std::function<double(Point)>& log10_value, int cells = 1600);
  Solved(const Study& study, const Domain& domain, const Field& field);

  [[nodiscard]] double head_at(Point point) const;
  [[nodiscard]] double largest_error(const std::function<double(Point)>& exact_head) const;

  FlowModel model;
  Conditions conditions;
  Solution solution;
};

/// Rough, with about the given standard deviation in decades.
[[nodiscard]] std::function<double(Point)> rough_field(double log10_mean, double log10_sd,
                                                       std::uint64_t seed);

/// A small study with two plainly different texts, and 25 wells whose heads favour the first.
[[nodiscard]] std::filesystem::path write_small_study(const Desk& desk, double datum = 0);

}  // namespace stratarank::testing
