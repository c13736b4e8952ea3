#include "co2/study/read_interpretations.h"

#include "co2/study/fault_prose.h"

namespace stratarank::co2 {
namespace {

constexpr std::size_t most_interpretations = 12;

void narrow_by_text(Section& table, Interpretation& view) {
  const auto faults = table.take(read_fault_prose(view.text), "text");
  for (int fault = 0; faults && fault < 2; ++fault) {
    if (!(*faults)[fault]) continue;
    Range& range = view.ranges[meta::log10_k_fault_1 + fault];
    const Range stated = log10_k_md_of(*(*faults)[fault]);
    range = {std::max(range.low, stated.low), std::min(range.high, stated.high)};
    if (range.span() < 0)
      table.complain("text", {"The study's prior does not allow this of fault {}.", fault + 1});
  }
}

Interpretation read_interpretation(Section& table, const Prior& prior) {
  table.require("name");
  Interpretation view{table.text("name").value_or(""), table.text("text").value_or(""), prior,
                      table.positive("prior").value_or(1)};
  narrow_by_text(table, view);
  for (const auto& [index, name] : magic_enum::enum_entries<meta::Name>()) {
    view.ranges[index] = table.range(name).value_or(view.ranges[index]);
    if (prior[index].joined(view.ranges[index]) != prior[index] && table.has(name))
      table.complain(name, {"'{}' must lie within the study's prior, from {} to {}.", name,
                            prior[index].low, prior[index].high});
  }
  return view;
}

}  // namespace

std::vector<Interpretation> read_interpretations(Section& root, const Prior& prior) {
  std::vector<Interpretation> views;
  for (Section* table : root.sections("interpretation")) {
    Interpretation view = read_interpretation(*table, prior);
    if (std::ranges::contains(views, view.name, &Interpretation::name))
      table->complain("name", {"Two interpretations are named '{}'.", view.name});
    if (views.size() == most_interpretations) {
      table->complain("name", {"The limit is {} interpretations.", most_interpretations});
      break;
    }
    views.push_back(std::move(view));
  }
  return views;
}

}  // namespace stratarank::co2
