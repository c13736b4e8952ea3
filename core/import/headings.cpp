#include "import/headings.h"

#include "base/text.h"

#include <unicode/translit.h>
#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>

namespace stratarank {
namespace {

struct Names {
  Column column;
  int certainty;
  std::string_view spellings;  ///< in lower case, with units, spaces and punctuation left out
};

constexpr auto usual_names = std::to_array<Names>({
    {Column::name, 5, "name wellname"},
    {Column::name, 4, "well wellid borehole boreholeid bore boreid piezometer siteno pozo puits"},
    {Column::name, 3,
     "wellno wellnumber wellnum wellcode siteid sitenumber stationid station locationid locid "
     "monitoringwell observationwell obswell boreholename boreholeno borename bh bhid targetname "
     "commonname monitoringlocationid locatie nombre nom messstelle brunnen"},
    {Column::name, 2,
     "id site sitename stationname stationnm location point pointid obsnme obsname obsid label "
     "identifier code"},
    {Column::screen, 3, "filternummer filterno screenno"},
    {Column::x, 5, "pointx"},
    {Column::y, 5, "pointy"},
    {Column::x, 3,
     "x easting eastings east xcoord xcoordinate coordx coordinatex xcoordinaat rechtswert este"},
    {Column::y, 3,
     "y northing northings north ycoord ycoordinate coordy coordinatey ycoordinaat hochwert norte"},
    {Column::x, 2, "e utme utmx xutm"},
    {Column::y, 2, "n utmn utmy yutm"},
    {Column::longitude, 3, "longitude lon long lng declongva longitud"},
    {Column::latitude, 3, "latitude lat declatva latitud"},
    {Column::head, 4,
     "head heads hydraulichead observedhead obshead headobs measuredhead freshwaterhead "
     "piezometrichead waterlevelelevation waterlevelelev waterelevation groundwaterelevation "
     "gwelevation gwelev gwe wlelev wlelevation wle wse watertableelevation sllevva"},
    {Column::head, 3,
     "waterlevel groundwaterlevel gwlevel gwl wl watertable piezometriclevel potentiometriclevel "
     "targval stand grondwaterstand grundwasserstand wasserstand nivelpiezometrico carga "
     "niveaupiezometrique"},
    {Column::head, 2, "level h observed obsval"},
    {Column::head, 1, "value"},
    {Column::depth, 3,
     "depthtowater dtw waterdepth depthtogroundwater depthtowaterlevel depthtowatertable "
     "waterleveldepth swl staticwaterlevel dip levva"},
    {Column::ground, 3,
     "ground groundelevation groundelev groundlevel groundsurface groundsurfaceelevation gse "
     "landsurface landsurfaceelevation landsurfacealtitude lse lsd surfaceelevation altva "
     "maaiveld"},
    {Column::ground, 2, "elevation elev altitude wellelev wellelevation"},
    {Column::measuring_point, 3,
     "toc tocelevation tocelev topofcasing topofcasingelevation casingelevation mpelev mpelevation "
     "measuringpoint measuringpointelevation referenceelevation refelev refelevation "
     "referencepoint collar collarelevation meetpunt"},
    {Column::stickup, 3, "stickup casingstickup stickupheight casingheight mpheight"},
    {Column::x, 1, "distance chainage"},
    {Column::y, 1, "screenelevation screenelev midscreenelevation"},
    {Column::datum, 3, "altdatumcd verticaldatum"},
    {Column::date, 3,
     "date datetime levdt measured measurementdate datemeasured sampledate readingdate peildatum "
     "fecha"},
    {Column::date, 2, "datum time timestamp"},
    {Column::sigma, 3, "sigma headsigma"},
    {Column::sigma, 2, "sd std stdev stddev standarddeviation error uncertainty headerror"},
    {Column::case_name, 3, "case"},
    {Column::aquifer, 3, "aquifer aquifername aquifercode aquifercl aqfrnm aqfrcd"},
    {Column::aquifer, 2, "formation hsu"},
    {Column::aquifer, 1, "layer"},
    {Column::conductivity, 3, "k kh hk conductivity hydraulicconductivity"},
    {Column::transmissivity, 3, "t transmissivity"},
});

constexpr std::string_view in_feet_by_standard = "levva sllevva altva";  // USGS NWIS
constexpr std::string_view below_ground = "bgs bgl bls blsd bg mv";
constexpr std::string_view below_casing = "btoc bmp btc mp";
constexpr std::string_view vertical_datums = "asl amsl msl aod ahd nap nhn navd navd88 ngvd ngvd29";
constexpr std::string_view months =
    "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july "
    "august september october november december";
constexpr std::string_view words_of_no_weight =
    "88 29 tov utm deg degrees dd decimal wgs84 nad83 nad27 above in";

bool among(std::string_view list, std::string_view word) {
  return std::ranges::contains(split(list, " "), word);
}

std::string without_accents(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
    return std::string(text);
  }
  static std::mutex in_use;
  const std::scoped_lock lock(in_use);
  UErrorCode status = U_ZERO_ERROR;
  static const std::unique_ptr<icu::Transliterator> to_ascii(
      icu::Transliterator::createInstance("NFKC; Latin-ASCII", UTRANS_FORWARD, status));
  auto unicode = icu::UnicodeString::fromUTF8(text);
  to_ascii->transliterate(unicode);
  std::string plain;
  return unicode.toUTF8String(plain);
}

std::vector<std::string> words_of(std::string_view text) {
  auto plain = replaced(lower_case(without_accents(text)), "^", "");
  for (const auto& [phrase, short_form] :
       std::to_array<std::array<const char*, 2>>({{"t.o.v.", "tov"},
                                                  {"a.s.l", " asl"},
                                                  {"b.g.l", " bgl"},
                                                  {"_", " "},
                                                  {"mean sea level", "msl"},
                                                  {"sea level", "msl"},
                                                  {"below ground surface", "bgs"},
                                                  {"below ground level", "bgs"},
                                                  {"below land surface", "bgs"},
                                                  {"below ground", "bgs"},
                                                  {"below surface", "bgs"},
                                                  {"below top of casing", "btoc"},
                                                  {"below toc", "btoc"},
                                                  {"below measuring point", "btoc"}})) {
    plain = replaced(plain, phrase, short_form);
  }
  std::vector<std::string> words;
  for (auto& word : split(plain, " \t\n.,;:()[]{}/-#*'\"")) {
    // "masl" and "ftbgs" are a unit and a reference in one word.
    const std::size_t unit_size = word.starts_with("ft") ? 2 : word.starts_with('m') ? 1 : 0;
    const auto rest = word.substr(unit_size);
    if (unit_size > 0 && rest.size() > 2 &&
        (among(below_ground, rest) || among(below_casing, rest) || among(vertical_datums, rest))) {
      words.push_back(word.substr(0, unit_size));
      word = rest;
    }
    if (word != "per") words.push_back(std::move(word));
  }
  return words;
}

/// Takes the unit out of the words after the first: a length, or a rate such as m2/d.
std::optional<Unit> take_unit(std::vector<std::string>& words) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    for (std::size_t count = std::min<std::size_t>(3, words.size() - i); count > 0; --count) {
      const auto first = words.begin() + i;
      const auto unit = parse_unit(joined({first, first + count}, "/"));
      if (!unit || unit->dimension.length <= 0 || (*first == "in" && i + 1 < words.size()))
        continue;
      words.erase(first, first + count);
      return unit;
    }
  }
  return std::nullopt;
}

const Names* find_names(const std::string& spelling) {
  static const auto by_spelling = [] {
    std::map<std::string, const Names*> index;
    for (const auto& names : usual_names) {
      for (const auto& each : split(names.spellings, " ")) index[each] = &names;
    }
    return index;
  }();
  const auto found = by_spelling.find(spelling);
  return found == by_spelling.end() ? nullptr : found->second;
}

}  // namespace

std::string key_of(Column column) {
  return column == Column::case_name ? "case" : std::string(magic_enum::enum_name(column));
}

Heading read_heading(std::string_view text) {
  constexpr std::size_t longest_heading = 80;
  if (text.size() > longest_heading || to_number(text)) return {};
  auto words = words_of(text);
  Heading heading;
  bool names_datum = false;
  const auto* names = find_names(joined(words, ""));
  if (names == nullptr) {
    if (!words.empty() && words[0].starts_with("log10")) {
      heading.is_log10 = true;
      words[0].erase(0, 5);
      std::erase(words, "");
    }
    heading.unit = take_unit(words);
    std::erase_if(words, [&](const std::string& word) {
      if (among(below_ground, word)) heading.below = Column::ground;
      if (among(below_casing, word) && word != words.front())
        heading.below = Column::measuring_point;
      names_datum = names_datum || among(vertical_datums, word);
      const bool is_date = among(months, word) || (word.size() == 4 && to_number(word) > 1800);
      return among(words_of_no_weight, word) || among(vertical_datums, word) || is_date;
    });
    if (heading.below) {
      std::erase_if(words, [](const std::string& word) {
        return among(below_ground, word) || among(below_casing, word);
      });
    }
    names = find_names(
        heading.below && words == std::vector<std::string>{"depth"} ? "dtw" : joined(words, ""));
  }
  if (names == nullptr) return heading;

  const auto spelling = joined(words, "");
  if (among(in_feet_by_standard, spelling)) heading.unit = parse_unit("ft");
  if (spelling == "levva") heading.below = Column::ground;
  if (heading.below && names->column != Column::head && names->column != Column::depth) return {};
  heading.column = heading.below ? Column::depth : names->column;
  heading.certainty = names_datum && heading.column == Column::head ? Heading::surely_an_elevation
                                                                    : names->certainty;
  return heading;
}

}  // namespace stratarank
