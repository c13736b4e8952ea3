#include "panels/settings.h"

#include "geology/scene.h"
#include "import/well_table.h"
#include "report/wording.h"
#include "study/aquifer.h"
#include "study/site.h"

#include <QCoreApplication>
#include <magic_enum/magic_enum.hpp>

namespace stratarank::ui {
namespace {

using enum Setting::Kind;
using Settings = std::vector<Setting>;

struct Words {
  Q_DECLARE_TR_FUNCTIONS(Settings)

 public:
  template <class Enum>
  static Setting one_of(const std::string& key, const QString& label, const QString& unset) {
    Setting setting{key, label, choice, unset, {}, true};
    for (const auto name : magic_enum::enum_names<Enum>()) setting.choices << qt(name);
    return setting;
  }

  static Settings site() {
    return {one_of<View>("view", tr("View"), tr("map (default)")),
            {"extent", tr("Extent"), list, tr("xmin, ymin, xmax, ymax")},
            {"outline", tr("Outline"), file, tr("a file, or draw it")},
            {"outline_where", tr("Only shapes with"), pairs, tr("attribute = value")},
            {"crs", tr("Coordinate system"), text, tr("such as EPSG:26913")},
            {"length_unit", tr("Length unit"), text, tr("m, ft or km")},
            {"head_unit", tr("Head unit"), text, tr("m or ft")},
            {"grid", tr("Grid"), list, tr("columns, rows")},
            {"cell_size", tr("Cell size"), value, tr("automatic")},
            {"base_map", tr("Picture"), file, tr("a scanned map")},
            {"picture_extent", tr("Picture's extent"), list, tr("xmin, ymin, xmax, ymax")},
            {"control_points", tr("Control points"), list, tr("[[column, row, x, y], …]")},
            {"gap", tr("Close gaps up to"), value, tr("pixels; automatic")}};
  }

  static Settings flow() {
    return {{"thickness", tr("Thickness"), varying, tr("such as 10 to 30 m")},
            {"unconfined", tr("Unconfined"), flag},
            {"top", tr("Top"), varying, tr("in the unit of the heads")},
            {"bottom", tr("Bottom"), varying, tr("in the unit of the heads")},
            {"anisotropy", tr("Anisotropy"), varying, tr("Ky / Kx; 1")},
            one_of<FaceMean>("face_mean", tr("Mean between cells"), tr("harmonic (default)"))};
  }

  static Settings well_table(bool of_heads) {
    return {{"file", tr("Table"), file},
            {"sigma", tr("Measurement error"), value, of_heads ? "0.01" : tr("0.5, in log₁₀")},
            {"unit", tr("Unit"), text, tr("if the heading has none")},
            {"crs", tr("Coordinate system"), text, tr("the site's")},
            {"locations", tr("Coordinates from"), file, tr("a second table")},
            {"exclude", tr("Exclude"), pairs, tr("well = reason; …")},
            {"period", tr("Period"), value, tr("2006-10-01 to 2006-10-31")},
            one_of<Reduction>("reduce", tr("Repeated readings"), tr("median (default)")),
            {"aquifer", tr("Only aquifers"), list, tr("all")},
            {"no_data", tr("No-data codes"), list, tr("-999, -9999")},
            {"columns", tr("Columns"), pairs, tr("head = its heading; …")},
            {"sheet", tr("Sheet"), text},
            one_of<DecimalMark>("decimal", tr("Decimal mark"), tr("automatic")),
            one_of<DateOrder>("date_order", tr("Date order"), tr("automatic"))};
  }

  static Settings feature() {
    return {{"name", tr("Name"), text, tr("as the texts call it")},
            {"file", tr("File"), file, tr("if it is not drawn")},
            {"where", tr("Only shapes with"), pairs, tr("attribute = value")},
            {"crs", tr("Coordinate system"), text, tr("the file's")},
            {"region", tr("Closed region at"), list, tr("x, y in the outline image")},
            {"polygon", tr("Polygon"), list, "[[x, y], …]"},
            {"line", tr("Line"), list, "[[x, y], …]"},
            {"points", tr("Points"), list, "[[x, y], …]"}};
  }

  static Settings stress(const std::string& kind, const QStringList& names) {
    const Setting name{"name", tr("Name"), text};
    const Setting along{"along", tr("Along"), choice, "–", names};
    const Setting zone{"zone", tr("In zone"), choice,
                       kind == "recharge" || kind == "leakage" ? tr("everywhere") : "–", names};
    const QString level = tr("a number, 5 to 7, or fitted");
    const Setting conductance{"conductance", tr("Conductance"), varying,
                              tr("such as 0.1 to 10 m/d")};
    if (kind == "recharge")
      return {{"rate", tr("Rate"), varying, tr("such as 50 to 200 mm/yr")}, zone, name};
    if (kind == "leakage")
      return {{"head", tr("Head beyond"), varying, level},
              {"leakance", tr("Leakance"), varying, tr("such as 1e-4 1/d")},
              zone,
              name};
    if (kind == "pumping") {
      return {{"extraction", tr("Extraction"), varying, tr("such as 500 m3/d")},
              {"injection", tr("Or injection"), varying},
              {"at", tr("At"), list, tr("x, y, or a feature")},
              name};
    }
    if (kind == "boundary") {
      return {{"head", tr("Head"), varying, level},
              conductance,
              {"flux", tr("Or inflow"), varying, tr("such as 500 m3/d; 0 for none")},
              one_of<Side>("side", tr("Side"), "–"),
              {"from", tr("Edge from"), list, "x, y"},
              {"to", tr("Edge to"), list, "x, y"},
              {"within", tr("Edge within"), choice, "–", names},
              along,
              zone,
              name};
    }
    Settings rows{
        {"stage", tr("Stage", "of a river"), varying, level}, conductance, along, zone, name};
    if (kind == "river")
      rows.insert(rows.begin() + 2, {{"bed_depth", tr("Bed depth"), varying, tr("never perched")},
                                     {"bottom", tr("Or bed elevation"), varying}});
    return rows;
  }

  static Settings scene() {
    return {{"log10_background", tr("log₁₀ value")},
            {"texture_log10_sd", tr("Texture strength")},
            {"texture_length_m", tr("Texture length (m)")},
            {"texture_elongation", tr("Elongation"), value, "1"},
            {"texture_azimuth_deg", tr("Azimuth (°)"), value, tr("any")},
            {"dip_deg", tr("Dip to the east (°)"), value, "0"},
            {"fold_height_m", tr("Fold height (m)"), value, "0"},
            {"fold_count", tr("Folds"), value, "1"}};
  }

  static Settings element(const QStringList& names) {
    return {{"name", tr("Name"), text},
            one_of<Form>("form", tr("Form"), "–"),
            {"log10_value", tr("log₁₀ value")},
            {"contrast", tr("Added to the rest"), flag},
            {"probability", tr("Probability"), value, "1"},
            {"azimuth_deg", tr("Azimuth (°)"), value, tr("any")},
            {"count", tr("Count")},
            {"share", tr("Share")},
            {"width_m", tr("Width (m)")},
            {"length_m", tr("Length (m)")},
            {"swing_deg", tr("Swing (°)")},
            {"strands", tr("Strands")},
            {"offset_m", tr("Offset (m)")},
            {"downthrown_deg", tr("Downthrown side (°)")},
            {"thinning", tr("Thinning")},
            {"thins_toward_deg", tr("Thins toward (°)"), value, "90"},
            {"follows", tr("Follows"), choice, "–", names},
            {"branching", tr("Branching"), flag},
            {"whole", tr("Not cut by its place"), flag},
            {"flat", tr("Flat-lying"), flag}};
  }

  static Settings place(const QStringList& names) {
    return {one_of<Place::Relation>("relation", tr("Relation"), "–"),
            {"azimuth_deg", tr("Azimuth (°)"), value, "0"},
            {"anchor", tr("Of"), choice, "–", names},
            {"second_anchor", tr("And"), choice, "–", names},
            {"share", tr("Share of the site")},
            {"reach_m", tr("Distance (m)")},
            {"inverted", tr("Everywhere else"), flag}};
  }

  static Settings of(const std::string& table, const QStringList& names) {
    if (table.empty()) return {{"title", tr("Title"), text}};
    if (table == "site") return site();
    if (table == "flow") return flow();
    if (table == "feature") return feature();
    if (table == "scene") return scene();
    if (table == "element") return element(names);
    if (table == "place") return place(names);
    if (table == "inflow") {
      return {one_of<Inflow::Kind>("kind", tr("Kind"), "–"),
              {"rate_m_s", tr("Rate (m/s)"), value, tr("100 mm/yr is 3.2e-9; a loss is negative")}};
    }
    if (table == "observations" || table == "well_tests")
      return well_table(table == "observations");
    if (table == "field") {
      return {one_of<Quantity>("quantity", tr("Quantity"), tr("conductivity (default)")),
              {"log10_range", tr("log₁₀ range"), value, tr("-11 to -2: typical values")},
              {"vocabulary", tr("Own words"), file, tr("for the reader")}};
    }
    if (table == "gain") {
      return {{"river", tr("River"), text, tr("its name")},
              {"flow", tr("Gain"), value, tr("such as 0.5 m3/s; a loss is negative")},
              {"sigma", tr("Error"), value, tr("such as 0.1 m3/s")},
              {"reach", tr("Reach"), choice, tr("all of it"), names}};
    }
    if (table == "interpretation")
      return {{"name", tr("Name"), text}, {"prior", tr("Prior"), value, "1"}};
    if (table == "pictures")
      return {
          {"images", tr("Folder of images"), folder, tr("each is one realisation")},
          {"sketch", tr("Or a sketch"), file, tr("of this site: its bodies stay in place")},
          {"training_image", tr("Or a training image"), file, tr("its patterns may fall anywhere")},
          {"training_image_size", tr("Its size on the ground"), list,
           tr("width, height; as large as the site")}};
    return stress(table, names);
  }
};

}  // namespace

std::vector<Setting> settings_for(const std::string& table, const QStringList& names) {
  auto settings = Words::of(table, names);
  for (auto& setting : settings) setting.hint = with_decimal_mark(setting.hint);
  return settings;
}

std::vector<std::pair<std::string, QString>> stress_kinds() {
  return {{"boundary", Words::tr("Boundary")}, {"river", Words::tr("River")},
          {"drain", Words::tr("Drain")},       {"recharge", Words::tr("Recharge")},
          {"leakage", Words::tr("Leakage")},   {"pumping", Words::tr("Pumping")}};
}

}  // namespace stratarank::ui
