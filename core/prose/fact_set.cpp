#include "prose/fact_set.h"

#include "base/section.h"
#include "base/text.h"
#include "study/study.h"

namespace stratarank {
namespace {

enum class Sense { higher, lower };
enum class Edge { bottom, west, top, east, south, north };
enum class Statistic { lowest, median, highest };

class FactReader {
 public:
  FactReader(Section& section, const DescribedAquifer& aquifer)
      : section_(section), aquifer_(aquifer) {}

  Fact read() {
    Fact fact{.kind = required<FactKind>("kind"),
              .words = section_.text("words").value_or(aquifer_.text),
              .within = box("within").value_or(aquifer_.site.extent)};
    if (!aquifer_.text.contains(fact.words))
      section_.complain("words", "'words' must be a piece of the text.");
    fact.claim = claim_of(fact.kind);
    return fact;
  }

 private:
  template <class Enum>
  Enum required(std::string_view key) {
    section_.require(key);
    return section_.choice<Enum>(key).value_or(Enum{});
  }

  std::optional<Extent> box(std::string_view key) {
    const auto ends = section_.numbers(key, 4);
    if (!ends) return std::nullopt;
    const Extent found{{(*ends)[0], (*ends)[1]}, {(*ends)[2], (*ends)[3]}};
    if (found.width() > 0 && found.height() > 0 && found.overlaps(aquifer_.site.extent))
      return found;
    section_.complain(key, {"'{}' must be a box within the extent.", key});
    return std::nullopt;
  }

  Shapes region(std::string_view key) {
    if (!section_.require(key)) return {};
    if (section_.node(key)->type != Node::Type::text)
      return {polygon(box(key).value_or(aquifer_.site.extent).ring())};
    if (const auto* feature = aquifer_.site.find_feature(*section_.text(key)))
      return feature->shapes;
    section_.complain(key, {"'{}' must be a box or the name of a feature.", key});
    return {};
  }

  int sign() { return required<Sense>("bodies") == Sense::higher ? 1 : -1; }

  claim::Steps steps() {
    constexpr std::array azimuths{0.0, 90.0, 180.0, 270.0, 0.0, 180.0};
    claim::Steps found{azimuths[std::to_underlying(required<Edge>("from"))]};
    section_.require("steps");
    for (const auto& step : section_.texts("steps")) {
      if (step != "up" && step != "down") section_.complain("steps", "A step is up or down.");
      found.steps.push_back(step == "up" ? 1 : -1);
    }
    return found;
  }

  Claim claim_of(FactKind kind) {
    if (kind == FactKind::order && !section_.has("higher")) return steps();
    if (kind == FactKind::direction) {
      if (const auto azimuth = section_.number("azimuth")) return claim::Strike{*azimuth};
      return claim::Dip{required<Edge>("dips") == Edge::east};
    }
    if (kind == FactKind::continuity) {
      const auto across = section_.text("across");
      if (across != "west-east" && across != "north-south" && across != "top-bottom")
        section_.complain(
            "across", {"'{}' must be one of: {}.", "across", "west-east, north-south, top-bottom"});
      return claim::Connection{sign(), across == "west-east",
                               section_.flag("continuous").value_or(true)};
    }
    if (const auto value = section_.range("log10_k")) {
      constexpr std::array quantiles{0.02, 0.5, 0.98};
      const auto statistic = section_.choice<Statistic>("of").value_or(Statistic::median);
      return claim::Level{quantiles[std::to_underlying(statistic)], *value};
    }
    if (section_.has("bodies")) return claim::Bodies{sign()};
    return claim::Higher{region("higher"), region("lower"), section_.range("orders")};
  }

  Section& section_;
  const DescribedAquifer& aquifer_;
};

/// The study file that has a description's site and nothing else.
Node study_of(Section& description, Section& root) {
  Node study;
  for (const auto* key : {"view", "extent", "feature"}) {
    const Node* own = description.node(key);
    const Node* shared = root.node(key);
    if (!own && !shared) continue;
    (std::string_view(key) == "feature" ? study : study.entry("site"))
        .set(key, own ? *own : *shared);
  }
  return study;
}

}  // namespace

Result<FactSet> load_fact_set(const std::filesystem::path& file) {
  const auto document = read_document(file);
  if (!document) return std::unexpected(document.error());
  Problems problems;
  Section root(*document, file, problems);
  root.require("description");
  FactSet set;
  for (auto* section : root.sections("description")) {
    for (const auto* label : {"setting", "source"}) section->text(label);
    section->require("text");
    const Study study = read_study(study_of(*section, root), file, problems);
    const auto text = section->text("text").value_or("");
    DescribedAquifer aquifer{section->text("name").value_or(text), text, study.site, study.field};
    for (auto* fact : section->sections("fact"))
      aquifer.facts.push_back(FactReader(*fact, aquifer).read());
    set.push_back(std::move(aquifer));
  }
  root.reject_unknown_keys();
  if (!problems.empty()) return std::unexpected(problems);
  return set;
}

}  // namespace stratarank
