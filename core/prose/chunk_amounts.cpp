// Numbers, and what they measure.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {

Range Chunker::length() {
  const Range value = next().value;
  return value * next().unit.in_si;
}

bool Chunker::state_conductivity(Description& says, Range value, Dimension unit) const {
  // As in a study's default range, the aquifer is taken to be ten metres thick.
  constexpr double thickness_m = 10;
  constexpr Dimension area{2, 0};
  if (unit == area && value.high < 1e-7) {
    value = value * (parse_unit("darcy")->in_si / 9.869e-13);
  } else if (unit == dimension::area_rate) {
    value = value * (quantity_ == Quantity::conductivity ? 1 / thickness_m : 1);
  } else if (unit != dimension::velocity) {
    return false;
  }
  if (unit != dimension::area_rate && quantity_ == Quantity::transmissivity)
    value = value * thickness_m;
  if (value.low <= 1e-25 || value.high >= 1e3) return false;
  says.stated = {std::log10(value.low), std::log10(value.high)};
  return true;
}

bool Chunker::extent(Description& says, Range value) {
  const Range metres = value * next().unit.in_si;
  if (metres.low < 1e-6 || metres.high > 1e8) return false;
  if (peek().is_any(Link::by, Measure::times) && peek(1).is(Role::number) && peek(2).is_length() &&
      !peek(3).dimension()) {
    const Range other = (++at_, length());  // "24 km by 8 km"
    says.length_m = std::ranges::max(metres, other, {}, &Range::high);
    (is_section_ ? says.width_m : says.breadth_m) =
        std::ranges::min(metres, other, {}, &Range::high);
    return other.low >= 1e-6 && other.high <= 1e8;
  }
  if (peek().is_any(Link::in, Link::of) && peek(1).dimension()) ++at_;
  auto measured = peek().dimension();
  if (measured && measured > Property::resistance &&
      !(peek().is(Link::across) && peek(1).is_article())) {
    ++at_;
  } else if (peek().is(Link::of) && !peek(1).is(Grammar::definite)) {
    measured = is_section_ ? Property::thickness : Property::width;
    ++at_;
  } else {
    measured = peek(-3).may_be(Cue::every) ? Property::spacing : property_;
  }
  switch (measured.value_or(Property::conductivity)) {
    case Property::thickness:
    case Property::depth: says.width_m = metres; break;
    case Property::width: says.breadth_m = metres; break;
    case Property::length:
    case Property::correlation: says.length_m = metres; break;
    case Property::spacing: says.spacing_m = metres; break;
    case Property::displacement: says.offset_m = metres; break;
    case Property::elevation:
    case Property::other: break;
    default: says.size_m = metres;
  }
  return true;
}

bool Chunker::bare_number(Description& says, Range value) {
  if (is_about(Property::share) && value.low > 0 && value.high < 1) {
    says.share = value;
  } else if ((peek(-2).is(Grammar::runs) || is_about(Property::bearing)) && value.high <= 360 &&
             !peek().is_head() && peek(-1).is(Role::number)) {
    says.azimuth_deg = value.middle();  // "striking 070"
  } else if ((is_about(Property::variance) || is_about(Property::deviation)) && value.low >= 0) {
    // A variance is by custom that of ln K, and a standard deviation that of log10 K.
    says.log10_sd =
        is_about(Property::variance)
            ? Range{std::sqrt(value.low), std::sqrt(value.high)} * (1 / std::numbers::ln10)
            : value;
    return says.log10_sd->high < 5;
  } else if (is_about(Property::conductivity) && value.high < 0.1) {
    if (value.high < 0 && value.low > -20)
      value = {std::pow(10, value.low), std::pow(10, value.high)};
    return state_conductivity(
        says, value,
        quantity_ == Quantity::conductivity ? dimension::velocity : dimension::area_rate);
  } else {
    says.count = value;
    return value.low >= 1 && value.high <= 500 && value.low == std::floor(value.low);
  }
  return true;
}

bool Chunker::amount(Description& says) {
  const bool is_factor = skip(Measure::factor);
  if (is_factor && !peek().is_amount()) return false;
  // "An order of magnitude", "orders of magnitude"
  const Range value = peek().is_amount()           ? next().value
                      : peek().may_be(Cue::plural) ? Range{2, 3}
                                                   : Range{1, 1};
  if (is_factor || peek().is(Measure::times)) {
    if (value.low < 1) return false;
    says.decades = {std::min(std::log10(value.low), 12.0), std::min(std::log10(value.high), 12.0)};
    if (is_factor) return true;
  } else if (peek().is(Measure::degrees)) {
    const bool is_dip = (is_section_ && !is_about(Property::bearing)) || is_about(Property::dip) ||
                        std::ranges::any_of(std::array{-2, -3, -4, 1}, [&](int offset) {
                          return peek(offset).is(Trait::dipping);
                        });
    if (value.low < 0 || value.high > 360) return false;
    if (!is_dip) says.azimuth_deg = value.middle();
    if (is_dip && value.high <= 90) says.dip_deg = value;
  } else if (peek().is(Measure::percent)) {
    if (!is_about(Property::other) && !peek(1).is(Property::other))
      says.share = {std::clamp(value.low / 100, 0.001, 0.99),
                    std::clamp(value.high / 100, 0.001, 0.99)};
  } else if (peek().is(Measure::decades)) {
    // "Many" orders of magnitude are not as many as many faults.
    says.decades = value.low >= 9 && value.span() > 0
                       ? Range{3, 5}
                       : Range{std::clamp(value.low, 0.0, 12.0), std::clamp(value.high, 0.0, 12.0)};
  } else if (peek().is_length()) {
    return extent(says, value);
  } else if (peek().is(Role::unit)) {
    const Unit& unit = peek().unit;
    if (unit.dimension == dimension::velocity) says.rate_m_s = value * unit.in_si;
    // Nobody gives a conductivity in millimetres a year.
    const bool is_slow = unit.in_si < 1e-9 && unit.dimension == dimension::velocity;
    if (!is_about(Property::other) && !is_slow)
      state_conductivity(says, value * unit.in_si, unit.dimension);
  } else {
    return bare_number(says, value);
  }
  ++at_;
  return true;
}

}  // namespace stratarank::prose
