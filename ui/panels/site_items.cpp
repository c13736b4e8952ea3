#include "panels/site_items.h"

#include "panels/settings.h"
#include "report/wording.h"

#include <ranges>

namespace stratarank::ui {
namespace {

using Entries = std::vector<AddressList::Entry>;

void add_list(Entries& entries, const Node& holder, const Address& at, const std::string& key,
              const QString& kind, const QString& owner = {}) {
  for (const auto& [index, table] : std::views::enumerate(holder.items(key))) {
    QString label = QString("%1 %2").arg(kind).arg(index + 1);
    for (const auto* naming : {"side", "river", "at", "within", "zone", "along", "name"}) {
      if (!table.text_at(naming).empty())
        label = QString("%1: %2").arg(kind, qt(table.text_at(naming)));
    }
    Address address = at;
    address.append_range(std::array{key, std::to_string(index)});
    entries.push_back(
        {owner.isEmpty() ? label : QObject::tr("%1 (%2 only)").arg(label, owner), address});
  }
}

}  // namespace

Entries site_items(const Node& root) {
  Entries entries{{QObject::tr("Site"), {"site"}},
                  {QObject::tr("Wells"), {"observations"}},
                  {QObject::tr("Field"), {"field"}},
                  {QObject::tr("Flow"), {"flow"}},
                  {QObject::tr("Title"), {}}};
  if (root.find("well_tests")) entries.push_back({QObject::tr("Well tests"), {"well_tests"}});
  add_list(entries, root, {}, "feature", QObject::tr("Feature"));
  for (const auto& [key, kind] : stress_kinds()) add_list(entries, root, {}, key, kind);
  add_list(entries, root, {}, "gain", QObject::tr("River gain"));
  for (const auto& [index, interpretation] : std::views::enumerate(root.items("interpretation"))) {
    const Address at{"interpretation", std::to_string(index)};
    const QString owner = qt(interpretation.text_at("name"));
    if (interpretation.find("flow"))
      entries.push_back({QObject::tr("Flow (%1 only)").arg(owner), {at[0], at[1], "flow"}});
    for (const auto& [key, kind] : stress_kinds())
      add_list(entries, interpretation, at, key, kind, owner);
  }
  return entries;
}

}  // namespace stratarank::ui
